#include "toolchain/unit_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "support/text.hpp"

namespace judge::toolchain {
namespace {

struct DriverLine {
  std::string_view kind;
  std::string_view text;
};

// The program's own output may end without a newline, so a driver's line can start anywhere. All
// other text is added to `rest`.
std::vector<DriverLine> driver_lines(std::string_view text, std::string_view token,
                                     std::string& rest) {
  std::vector<DriverLine> lines;
  for (auto at = text.find(token); at != std::string_view::npos; at = text.find(token)) {
    rest += text.substr(0, at);
    const auto end = std::min(text.find('\n', at), text.size());
    const std::string_view line = trim(text.substr(at, end - at).substr(token.size()));
    const auto space = std::min(line.find(' '), line.size());
    lines.push_back({line.substr(0, space), trim(line.substr(space))});
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  rest += text;
  return lines;
}

}  // namespace

std::string new_unit_token() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
}

Blob unit_request(const std::string& token, const std::string& test) {
  return Blob::from_text(token + "\n" + test);
}

UnitReport take_unit_report(std::string& errors, std::string_view token) {
  using Result = UnitReport::Result;
  constexpr std::pair<std::string_view, Result> results[] = {{"passed", Result::passed},
                                                             {"failed", Result::failed},
                                                             {"crashed", Result::crashed},
                                                             {"skipped", Result::skipped},
                                                             {"missing", Result::missing}};
  UnitReport report;
  std::string rest;
  for (const auto& [kind, text] : driver_lines(errors, token, rest)) {
    if (kind == "started" && !report.start) {
      const long long count = std::clamp(parse_integer(text).value_or(0), 0LL, 3'600'000'000LL);
      report.start = Duration{count};
    }
    for (const auto& [word, result] : results) {
      if (kind != word) continue;
      report.result = result;
      report.message = text;
    }
  }
  errors = std::move(rest);
  return report;
}

std::vector<ListedTest> listed_tests(std::string_view output, std::string_view token) {
  std::vector<ListedTest> tests;
  std::string rest;
  for (const auto& [kind, text] : driver_lines(output, token, rest)) {
    if (!text.empty()) tests.push_back({std::string{text}, kind == "disabled"});
  }
  return tests;
}

}  // namespace judge::toolchain
