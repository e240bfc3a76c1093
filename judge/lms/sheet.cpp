#include "lms/sheet.hpp"

#include <algorithm>
#include <utility>

#include "lms/maximums.hpp"
#include "lms/numbers.hpp"
#include "lms/text.hpp"
#include "model/score.hpp"
#include "support/text.hpp"

namespace judge::lms {
namespace {

constexpr auto export_advice = "export the gradebook from the LMS again, as CSV";

}  // namespace

Sheet::Sheet(std::string_view bytes, std::filesystem::path file, const TableOptions& options)
    : table_{bytes, std::move(file), options.encoding, {"a quote never closes", export_advice}} {
  const auto reject = [&](const char* what) {
    throw UserError{{table_.file()}, what, export_advice};
  };
  if (!table_.edited({})) reject("this is not text, or is cut short");
  if (table_.filled_rows().size() < 2) reject("this lists no students");
  TableOptions named = options;
  if (named.option.empty()) named.option = "--gradebook";
  layout_ = read_layout(table_, named);
  if (layout_.columns.empty()) {
    throw UserError{{table_.file(), 1},
                    "this sheet has no headings",
                    "add a first line that names the columns, such as \"id,hw1\""};
  }
  read_maximums(table_, named, layout_);
  rows_ = read_student_rows(table_, layout_);
  if (rows_.empty()) reject("this lists no students");
  warnings_ = warnings_about(table_, layout_);
}

int Sheet::heading_line() const { return table_.rows()[layout_.first_row - 1].line; }

Sheet::Cell Sheet::read_score(std::size_t row, std::size_t column) const {
  Cell score{.kind = Cell::Kind::other, .text = cell(row, column)};
  const std::string value = table_.value(row, column);
  if (value.empty() || value == "-" || std::ranges::count(layout_.no_score_marks, value) > 0) {
    score.kind = Cell::Kind::empty;
  } else if (is_listed(ascii_lower(value), "ex excused exempt exempted")) {
    score.kind = Cell::Kind::excused;
  } else if (const auto number = read_number(value, layout_.decimal_mark)) {
    score.kind = Cell::Kind::number;
    score.number = *number;
  }
  return score;
}

void Sheet::set_score(std::size_t row, std::size_t column, double score) {
  scores_[{row, column}] =
      replace_all(format_score(score), ".", layout_.decimal_mark == ',' ? "," : ".");
}

std::string Sheet::bytes() const {
  if (auto filled = table_.edited(scores_)) return std::move(*filled);
  throw JudgeError{"cannot write the scores in the gradebook's encoding"};
}

}  // namespace judge::lms
