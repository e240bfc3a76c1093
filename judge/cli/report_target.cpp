#include "cli/report_target.hpp"

#include <fmt/core.h>

#include "support/error.hpp"
#include "support/text.hpp"

namespace judge::cli {

report::Format format_called(const std::string& name) {
  if (const auto format = report::format_named(name)) return *format;
  const auto guess = closest(name, report::format_names());
  throw UserError{fmt::format("there is no format \"{}\"", name),
                  guess ? fmt::format("did you mean {}?", *guess)
                        : "the formats are " + join(report::format_names(), ", ")};
}

ReportTarget parse_report_target(const std::string& argument) {
  const auto equals = argument.find('=');
  if (equals != std::string::npos && argument.find_first_of("./") > equals) {
    return {format_called(argument.substr(0, equals)), argument.substr(equals + 1)};
  }
  if (const auto format = report::format_for_file(argument)) return {*format, argument};
  throw UserError{
      fmt::format("--report cannot tell a format from the name \"{}\"", argument),
      "end it in .json, .csv, .html, .xml, .md or .txt, or write FORMAT=FILE, as in junit=results"};
}

}  // namespace judge::cli
