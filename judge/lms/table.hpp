#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/csv.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

namespace judge::lms {

using ColumnList = std::vector<std::size_t>;

// What the teacher said about a roster or a sheet. A column is given by its heading, or by its
// number from 1.
struct TableOptions {
  std::string encoding{};  // The declared one, or empty.
  // "--roster" or "--gradebook". Errors name it, as in "--roster-id-column".
  std::string option{};
  std::string id_column{};
  std::string group_column{};
  std::vector<std::string> name_columns{};
  std::string max{};  // What --gradebook-max gave.
  // Returns whether the text occurs as an id in the submissions. It may be empty.
  std::function<bool(const std::string&)> is_known_id{};
};

// The cells of a roster or a gradebook sheet. Rows and columns count from 0, and row 0 is the
// file's first.
class Table {
 public:
  // The words in which the errors about a roster and about a sheet differ.
  struct Messages {
    const char* unclosed_quote;
    const char* how_to_save;
  };

  // Reads CSV, and throws UserError for anything else. `file` is only named in messages. `encoding`
  // is the declared one, or empty.
  Table(std::string_view bytes, std::filesystem::path file, const std::string& encoding,
        const Messages& messages);
  // Takes cells that were read from a workbook. Such a table cannot be edited.
  Table(std::vector<CsvRow> rows, std::filesystem::path file);

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] const std::vector<CsvRow>& rows() const { return csv_.rows; }
  [[nodiscard]] Location location(std::size_t row) const { return {file_, rows()[row].line}; }
  // Returns the cell without spaces around it, or "" if the row is too short.
  [[nodiscard]] std::string cell(std::size_t row, std::size_t column) const;
  // Returns the cell in Unicode NFC and without Excel's marks: ="007" and '007 both give 007.
  [[nodiscard]] std::string value(std::size_t row, std::size_t column) const;
  // Returns value() without the ".0" that a program adds if it takes an id for a number.
  [[nodiscard]] std::string id(std::size_t row, std::size_t column) const;
  [[nodiscard]] std::size_t filled_cells(std::size_t row) const;
  // Returns the rows from `first` on that are not blank.
  [[nodiscard]] std::vector<std::size_t> filled_rows(std::size_t first = 0) const;

  // Returns a warning if a guess at the encoding affected the first rows or these columns.
  [[nodiscard]] std::vector<Diagnostic> warnings(std::size_t heading_rows,
                                                 const ColumnList& columns) const;

  // Returns the file with some cells replaced and every other byte kept, or nothing if the file is
  // too damaged for that.
  [[nodiscard]] std::optional<std::string> edited(const CsvEdits& edits) const;

 private:
  std::filesystem::path file_;
  std::string bytes_;
  DecodedText decoded_;
  CsvTable csv_;
};

}  // namespace judge::lms
