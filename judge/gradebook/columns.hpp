#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lms/sheet.hpp"
#include "model/result.hpp"

namespace judge::gradebook {

struct GradeColumn {
  lms::Sheet::Column column{};
  std::string problem{};  // The problem whose score goes into it. Empty for the total.
};

// Each of `wanted` is COLUMN or PROBLEM=COLUMN. If there are none, the total goes to the column of
// the report's assignment, or without one, to the sheet's only column for grades. Throws UserError
// rather than guess.
std::vector<GradeColumn> choose_columns(const lms::Sheet& sheet,
                                        const std::vector<std::string>& wanted,
                                        const Report& report);

// A user's text in quotation marks and on one line, for a message.
std::string in_quotes(std::string_view text);

}  // namespace judge::gradebook
