#include "grade/sanitizers/leaks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "support/text.hpp"

namespace judge::grade {
namespace {

// Takes a number and the space after it. Anything else is 0. The bound keeps sums from overflowing.
std::uint64_t take_count(std::string_view& text) {
  constexpr long long largest = 1LL << 40;
  const std::string_view word = text.substr(0, text.find(' '));
  text.remove_prefix(std::min(text.size(), word.size() + 1));
  return static_cast<std::uint64_t>(
      std::clamp<long long>(parse_integer(word).value_or(0), 0, largest));
}

}  // namespace

LeakReport read_leak_report(std::string_view errors, const OwnSources& sources) {
  constexpr std::string_view mark = "==memory check== ";
  LeakReport report;
  std::uint64_t all_bytes = 0;
  std::uint64_t all_blocks = 0;
  std::uint64_t most_bytes = 0;
  for (std::string_view text : split_lines(errors)) {
    if (!text.starts_with(mark)) continue;
    text.remove_prefix(mark.size());
    report.started = report.started || text == "started";
    report.ended = report.ended || text == "ended";
    report.lacks_lines = report.lacks_lines || text == "no lines";
    if (!text.starts_with("leak ")) continue;
    text.remove_prefix(text.find(' ') + 1);
    const std::uint64_t bytes = take_count(text);
    const std::uint64_t blocks = take_count(text);
    const std::uint64_t line = take_count(text);
    const std::string file = std::filesystem::path{text}.lexically_normal();
    if (!sources.contains(file) || line == 0 || line > INT32_MAX) continue;
    all_bytes += bytes;
    all_blocks += blocks;
    // The files come in no fixed order, so a tie goes by the name.
    if (report.leak && (bytes < most_bytes || (bytes == most_bytes && file > report.leak->file)))
      continue;
    most_bytes = bytes;
    report.leak = {file, static_cast<int>(line)};
  }
  if (report.leak) {
    report.leak->words =
        fmt::format("allocates memory that is never freed; the program leaks {} in {}",
                    plural(all_bytes, "byte"), plural(all_blocks, "block"));
  }
  return report;
}

}  // namespace judge::grade
