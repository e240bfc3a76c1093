#pragma once

#include <filesystem>
#include <string>

#include "report/formats.hpp"

// Reads the values of --format and --report. The functions throw UserError.
namespace judge::cli {

struct ReportTarget {
  report::Format format{};
  std::filesystem::path file{};
};

report::Format format_called(const std::string& name);
ReportTarget parse_report_target(const std::string& argument);

}  // namespace judge::cli
