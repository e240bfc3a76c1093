#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "lms/sheet_layout.hpp"
#include "lms/table.hpp"
#include "model/timestamp.hpp"
#include "support/error.hpp"

namespace judge::lms {

struct StudentRow {
  std::size_t index = 0;
  std::string lms_id{};            // The LMS's own id, as in the names of its downloads.
  std::vector<std::string> ids{};  // Others, such as a student number, a login or an address.
  std::string name{};
  std::string group{};
  std::optional<Timestamp> handed_in{};
  bool placeholder = false;  // The LMS added the row, as Canvas does for its test student.
};

// Returns the rows that name a student. Throws UserError if a spreadsheet has damaged their ids.
std::vector<StudentRow> read_student_rows(const Table& table, const SheetLayout& layout);

// Returns the layout's warnings, and one if a guess at the encoding affected a heading, an id, a
// name or a group.
std::vector<Diagnostic> warnings_about(const Table& table, const SheetLayout& layout);

}  // namespace judge::lms
