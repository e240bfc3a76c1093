#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lms/sheet_layout.hpp"
#include "lms/table.hpp"

namespace judge::lms {

// Returns the column that the teacher gave for `kind`, which is "id", "name" or "group". Throws
// UserError unless there is exactly one.
std::size_t given_column(const Table& table, const SheetLayout& layout, const TableOptions& options,
                         std::string_view kind, const std::string& given);

// Returns the one column of `candidates` with the most ids of the submissions, or nothing if none
// has any. Throws UserError if several have as many.
std::optional<std::size_t> column_of_known_ids(const Table& table, const SheetLayout& layout,
                                               const TableOptions& options,
                                               const ColumnList& candidates);

// Throws the UserError that asks which column holds the ids.
[[noreturn]] void ask_for_id_column(const Table& table, const SheetLayout& layout,
                                    const TableOptions& options, const std::string& what);

// Fills in the id, name and group columns of a layout that has its headings. What the teacher gave
// comes first, then what the LMS knows, then the well-known headings, and last the submissions.
void find_student_columns(const Table& table, const TableOptions& options, SheetLayout& layout);

}  // namespace judge::lms
