// Any bytes are a UserError, or students with distinct ids by which each can be found.
#include <cstdint>
#include <cstdlib>

#include "intake/roster.hpp"
#include "support/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge::intake;
  try {
    const Roster roster{parse_roster({reinterpret_cast<const char*>(data), size}, "roster.csv")};
    for (std::size_t place = 0; place < roster.entries().size(); ++place) {
      if (roster.find({.id = roster.entries()[place].id}).places != Roster::Places{place}) {
        std::abort();
      }
    }
  } catch (const judge::UserError&) {
    return 0;
  }
  return 0;
}
