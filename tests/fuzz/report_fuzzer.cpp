// A report that opens can be written in every format, and its JSON opens again as the same report.
#include <cstdint>
#include <cstdlib>

#include "report/formats.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using judge::report::Format;
  judge::Report report;
  try {
    report = judge::report::parse_report({reinterpret_cast<const char*>(data), size}, "a.json");
  } catch (const judge::UserError&) {
    return 0;
  }
  for (const auto& name : judge::report::format_names()) {
    const auto text =
        judge::report::render(report, judge::report::format_named(name).value_or(Format::text));
    if (!judge::is_utf8(text) || judge::contains(text, "\x1b") || judge::contains(text, "##[") ||
        judge::contains(text, "\n::")) {
      std::abort();
    }
  }
  const auto json = judge::report::render(report, Format::json);
  if (judge::report::render(judge::report::parse_report(json, "a.json"), Format::json) != json) {
    std::abort();
  }
  return 0;
}
