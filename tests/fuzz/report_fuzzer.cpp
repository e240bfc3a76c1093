// A report that opens can be written in every format, and its JSON opens again as the same report.
#include <cstdint>
#include <cstdlib>

#include "gradebook/counted_files.hpp"
#include "report/formats.hpp"
#include "report/json/reader.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace {

std::string render_report(const judge::Report& report, judge::report::Format format) {
  return judge::report::render({report, judge::gradebook::compute_grades(report)}, format);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using judge::report::Format;
  judge::Report report;
  try {
    report = judge::report::parse_report({reinterpret_cast<const char*>(data), size}, "a.json");
    judge::Report chosen = report;
    judge::gradebook::keep_counted_files(chosen);
    judge::gradebook::compute_grades(chosen);
  } catch (const judge::UserError&) {
    return 0;
  }
  for (const auto& name : judge::report::format_names()) {
    const auto text =
        render_report(report, judge::report::format_named(name).value_or(Format::text));
    if (!judge::is_utf8(text) || judge::contains(text, "\x1b") || judge::contains(text, "##[") ||
        judge::contains(text, "\n::")) {
      std::abort();
    }
  }
  const auto json = render_report(report, Format::json);
  if (render_report(judge::report::parse_report(json, "a.json"), Format::json) != json) {
    std::abort();
  }
  return 0;
}
