#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lms/sheet_layout.hpp"
#include "lms/student_rows.hpp"
#include "lms/table.hpp"
#include "model/lms.hpp"
#include "support/csv.hpp"
#include "support/error.hpp"

namespace judge::lms {

// A gradebook that an LMS exported or a teacher made. Scores can be set, and every other byte
// stays.
class Sheet {
 public:
  using Row = StudentRow;
  // What a score's cell holds.
  struct Cell {
    enum class Kind { empty, number, excused, other };
    Kind kind = Kind::empty;
    double number = 0;
    std::string text{};
  };
  using Column = SheetColumn;

  // Throws UserError if this is not a sheet of students. `file` is only named in messages.
  Sheet(std::string_view bytes, std::filesystem::path file, const TableOptions& options = {});

  [[nodiscard]] const std::filesystem::path& file() const { return table_.file(); }
  [[nodiscard]] Lms lms() const { return layout_.lms; }
  [[nodiscard]] int heading_line() const;  // From 1.
  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  [[nodiscard]] const std::vector<Column>& columns() const { return layout_.columns; }
  [[nodiscard]] std::string cell(std::size_t row, std::size_t column) const {
    return table_.cell(row, column);
  }
  // `row` is a Row::index, and `column` is a Column::index.
  [[nodiscard]] Cell read_score(std::size_t row, std::size_t column) const;
  // There is one if a guess at the encoding affected a heading, an id or a name.
  [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return warnings_; }

  void set_score(std::size_t row, std::size_t column, double score);
  // Returns the file with its new scores, in its own encoding.
  [[nodiscard]] std::string bytes() const;

 private:
  Table table_;
  SheetLayout layout_;
  std::vector<Row> rows_;
  std::vector<Diagnostic> warnings_;
  CsvEdits scores_;
};

}  // namespace judge::lms
