#pragma once

#include "lms/sheet_layout.hpp"
#include "lms/table.hpp"

namespace judge::lms {

// Fills in the sheet's decimal mark, and each column's points or the reason why it has none. Throws
// UserError if the maximum that the teacher gave is not one.
void read_maximums(const Table& table, const TableOptions& options, SheetLayout& layout);

}  // namespace judge::lms
