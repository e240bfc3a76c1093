#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "support/csv.hpp"
#include "support/error.hpp"

namespace judge::lms {

struct Workbook {
  std::vector<CsvRow> rows{};  // A row's `line` is its number in the spreadsheet.
  std::vector<Diagnostic> warnings{};
};

// Reads the first sheet of an .xlsx file that is not hidden. Throws a UserError that names `file`
// if it is damaged or too large.
Workbook read_workbook(std::string_view bytes, const std::filesystem::path& file);

}  // namespace judge::lms
