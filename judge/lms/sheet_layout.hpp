#pragma once

#include <cstddef>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lms/table.hpp"
#include "model/lms.hpp"

namespace judge::lms {

struct SheetColumn {
  std::size_t index = 0;
  std::string heading{};
  std::string title{};  // The heading without the id and points that the LMS adds.
  std::optional<double> points{};
  // The stated maximum, if it cannot be used. `points` is then empty.
  std::string unreadable_points{};
  bool takes_grades = false;
  // The sheet is for one assignment, so the heading does not name it.
  bool is_only_assignment = false;
};

// What the rows and columns of a roster or a sheet hold. An LMS fills in what is particular to its
// own sheet, and the rest is found in the same way for all.
struct SheetLayout {
  Lms lms = Lms::none;
  std::size_t first_row = 0;           // The one after the headings, or 0 if there are none.
  std::vector<SheetColumn> columns{};  // Empty if there are no headings.

  std::optional<std::size_t> lms_id_column{};
  std::string lms_id_label{};  // What comes before the id in that column.
  ColumnList id_columns{};     // The others. The preferred one comes first.
  std::string id_mark{};       // What may come before the ids in those.
  ColumnList name_columns{};   // A full name, or the parts of one in order.
  std::optional<std::size_t> group_column{};
  std::optional<std::size_t> time_column{};
  // No column from here on says who the student is.
  std::size_t student_columns_end = std::numeric_limits<std::size_t>::max();
  std::vector<std::string_view> placeholder_names{};

  std::map<std::size_t, std::string> stated_maximums{};  // By column, as they are written.
  std::optional<std::size_t> maximum_row{};              // One such as "Points Possible".
  std::optional<char> decimal_mark{};
  std::vector<std::string_view> no_score_marks{};  // What the LMS writes in place of nothing.
  std::vector<Diagnostic> warnings{};

  // Returns the first column with one of these headings. They are separated by spaces, and are as
  // name_key() writes them.
  [[nodiscard]] std::optional<std::size_t> find_column(std::string_view keys) const;
};

// The one reader of rosters and gradebook sheets. It finds the headings below any title, the LMS
// and the columns that say who a row's student is. Throws UserError where the table and the options
// leave that open. The table must have a row that is not blank.
SheetLayout read_layout(const Table& table, const TableOptions& options);

}  // namespace judge::lms
