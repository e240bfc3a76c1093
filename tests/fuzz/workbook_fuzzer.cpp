// Any input gives either a UserError, or students with ids. It is read as a whole .xlsx file, and
// also as the rows of a sound one, since a zip's checksums would stop most changes from getting in.
#include <cstdint>
#include <cstdlib>

#include "../lms/workbooks.hpp"
#include "lms/roster.hpp"
#include "support/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string input{reinterpret_cast<const char*>(data), size};
  for (const std::string& bytes :
       {"PK\x03\x04" + input, judge::test::workbook_of(input, "<si><t>id</t></si>")}) {
    try {
      for (const auto& entry : judge::lms::parse_roster(bytes, "roster.xlsx").entries) {
        if (entry.id.empty()) std::abort();
      }
    } catch (const judge::UserError&) {
      continue;
    }
  }
  return 0;
}
