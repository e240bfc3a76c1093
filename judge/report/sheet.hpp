#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/csv.hpp"

namespace judge::report {

// A gradebook that an LMS exported. Cells can be replaced, and every other byte stays.
class Sheet {
 public:
  struct Row {
    std::size_t index = 0;
    std::string lms_id{};            // The LMS's own id, as in the names of its downloads.
    std::vector<std::string> ids{};  // Student number, login, address.
    std::string name{};
  };
  struct Column {
    std::size_t index = 0;
    std::string heading{};
    std::string title{};  // Without the id and points that the LMS adds.
    std::optional<double> points{};
    bool takes_grades = false;
  };

  // Throws UserError if it is no sheet of students. `file` only names it in errors.
  Sheet(std::string_view bytes, std::filesystem::path file);

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] const std::string& lms() const { return lms_; }  // Empty for any other sheet.
  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }
  [[nodiscard]] std::string cell(std::size_t row, std::size_t column) const;  // Trimmed.

  void set_score(std::size_t row, std::size_t column, double score);
  [[nodiscard]] std::string bytes() const;

 private:
  void decode(std::string_view bytes);
  [[nodiscard]] std::optional<std::size_t> column_titled(std::string_view title) const;
  std::optional<double> read_points(std::string_view text);
  // Each says whether the sheet is of its kind, and if so marks the columns that take grades.
  bool read_canvas();
  bool read_blackboard();
  bool read_moodle_worksheet();
  void read_other();
  void read_rows(std::optional<std::size_t> lms_id, const std::vector<std::size_t>& name_parts);

  std::filesystem::path file_;
  std::string encoding_;  // Empty if `text_` holds the file's own bytes.
  std::string mark_;      // The byte order mark, in UTF-8.
  std::string text_;
  CsvTable table_;
  std::string lms_;
  bool decimal_comma_ = false;
  std::vector<Row> rows_;
  std::vector<Column> columns_;
  std::map<std::pair<std::size_t, std::size_t>, double> scores_;  // By row and column.
};

}  // namespace judge::report
