// Any input gives either a UserError, or students who can each be found by their own id.
#include <cstdint>
#include <cstdlib>

#include "intake/roster_index.hpp"
#include "lms/roster.hpp"
#include "support/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge::intake;
  try {
    const std::string_view bytes{reinterpret_cast<const char*>(data), size};
    const auto is_known_id = [](const std::string& id) { return id.ends_with('1'); };
    const RosterIndex roster{
        judge::lms::parse_roster(bytes, "roster.csv", {.is_known_id = is_known_id}).entries};
    for (std::size_t row = 0; row < roster.entries().size(); ++row) {
      if (roster.find({.id = roster.entries()[row].id}).rows != RosterIndex::Rows{row}) {
        std::abort();
      }
    }
  } catch (const judge::UserError&) {
    return 0;
  }
  return 0;
}
