#include <cstdint>
#include <cstdlib>
#include <string>

#include "grade/sanitizers/leaks.hpp"
#include "grade/sanitizers/report.hpp"
#include "support/text.hpp"

namespace {

void require_one_printable_line(const std::string& words) {
  if (judge::printable(words) != words || judge::contains(words, "\n")) std::abort();
}

}  // namespace

// The data is a source file, a form feed, and what its program wrote. A fault is one printable line
// that names a line of that file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace grade = judge::grade;
  const std::string_view text{reinterpret_cast<const char*>(data), size};
  const std::string_view source = text.substr(0, text.find('\f'));
  const std::string_view errors = text.substr(source.size());
  const grade::OwnSources sources{{"a.cpp", std::string{source}}, {"lib/a.h", ""}};

  require_one_printable_line(grade::describe_sanitizer_report(errors));
  if (const auto fault = grade::read_sanitizer_report(errors, sources)) {
    const bool in_file = fault->line >= 1 && fault->line <= std::ssize(judge::split_lines(source));
    if (fault->file != "a.cpp" || !in_file) std::abort();
    require_one_printable_line(fault->words);
  }
  if (const auto leak = grade::read_leak_report(errors, sources).leak) {
    if (!sources.contains(leak->file) || leak->line < 1) std::abort();
    require_one_printable_line(leak->words);
  }
  return 0;
}
