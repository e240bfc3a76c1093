#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "explain/sanitizers/report.hpp"
#include "support/text.hpp"

// The data is a source file, a form feed, and what its program wrote. A finding is one printable
// line that names a line of that file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text{reinterpret_cast<const char*>(data), size};
  const std::string_view source = text.substr(0, text.find('\f'));
  const auto finding =
      judge::explain::read_sanitizer_report(text.substr(source.size()), "a.cpp", source);
  if (!finding) return 0;
  const bool in_file =
      finding->line >= 1 && finding->line <= std::ssize(judge::split_lines(source));
  const bool is_plain =
      judge::printable(finding->text) == finding->text && !judge::contains(finding->text, "\n");
  if (!in_file || !is_plain || !finding->text.starts_with("line " + std::to_string(finding->line)))
    std::abort();
  return 0;
}
