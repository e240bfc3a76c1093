// The input is a pattern, a newline and a path. A field is always a piece of one name in the path.
#include <cstdint>
#include <cstdlib>

#include "intake/layout.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  static const intake::ProblemNames problems{{ProblemName{"coin-change", "", {"1000"}}}};
  const auto lines = split_lines({reinterpret_cast<const char*>(data), size});
  if (lines.size() < 2) return 0;
  try {
    const auto match = intake::Layout{lines[0]}.match(lines[1], problems);
    if (!match) return 0;
    for (const std::string& field : {match->student, match->name, match->problem}) {
      if (!contains(lines[1], field) || contains(field, "/")) std::abort();
    }
  } catch (const UserError&) {
    return 0;
  }
  return 0;
}
