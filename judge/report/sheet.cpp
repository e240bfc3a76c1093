#include "report/sheet.hpp"

#include <algorithm>
#include <charconv>

#include "report/paint.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

constexpr auto export_advice = "export the gradebook from the LMS again, as CSV";

bool all_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

std::string trailing_digits(const std::string& text) {
  return text.substr(text.find_last_not_of("0123456789") + 1);
}

bool names_an_id(const std::string& heading) {
  const auto lower = fold_case(heading);
  for (const auto word : split_tokens(lower)) {
    for (const auto* known : {"id", "student_id", "username", "login", "email", "e-mail", "number",
                              "student", "학번", "아이디", "이메일"}) {
      if (word == known) return true;
    }
  }
  return false;
}

}  // namespace

Sheet::Sheet(std::string_view bytes, std::filesystem::path file) : file_{std::move(file)} {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw UserError{{file_}, "this is a workbook, not a CSV file", export_advice};
  }
  decode(bytes);
  table_ = parse_csv(text_);
  if (table_.unclosed_quote != 0) {
    throw UserError{{file_, table_.unclosed_quote}, "a quote never closes", export_advice};
  }
  if (table_.rows.size() < 2) throw UserError{{file_}, "this lists no students", export_advice};
  for (std::size_t index = 0; index < table_.rows[0].cells.size(); ++index) {
    columns_.push_back({.index = index, .heading = cell(0, index), .title = cell(0, index)});
  }
  if (!read_canvas() && !read_blackboard() && !read_moodle_worksheet()) read_other();
  if (rows_.empty()) {
    throw UserError{{file_, 1}, "no column holds students' ids or names", export_advice};
  }
}

void Sheet::decode(std::string_view bytes) {
  const auto encoding = detect_encoding(bytes);
  const auto text = convert_encoding(bytes, encoding);
  if (text && convert_encoding(*text, "UTF-8", encoding) == bytes) {
    encoding_ = encoding;
    text_ = *text;
  } else if (contains(bytes, {"\0", 1})) {
    throw UserError{{file_}, "this is not text, or is cut short", export_advice};
  } else {
    text_ = bytes;
  }
  if (text_.starts_with("\uFEFF")) mark_ = "\uFEFF";
  text_.erase(0, mark_.size());
}

std::string Sheet::cell(std::size_t row, std::size_t column) const {
  const auto& cells = table_.rows[row].cells;
  return column < cells.size() ? std::string{trim(cells[column].text)} : "";
}

std::optional<std::size_t> Sheet::column_titled(std::string_view title) const {
  for (const auto& column : columns_) {
    if (ascii_lower(column.heading) == title) return column.index;
  }
  return std::nullopt;
}

// "100", "100.00", "100,00", "1,000.00". Notes how the sheet writes its decimals.
std::optional<double> Sheet::read_points(std::string_view text) {
  const auto last = text.find_last_of(".,");
  const bool has_decimals = last != std::string_view::npos && text.size() - last != 4;
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '.' && text[at] != ',') plain += text[at];
    if (at == last && (has_decimals || text[at] == '.')) plain += '.';
  }
  double value = 0;
  const auto* end = plain.data() + plain.size();
  if (plain.empty() || !is_digit(plain[0]) ||
      std::from_chars(plain.data(), end, value, std::chars_format::fixed).ptr != end) {
    return std::nullopt;
  }
  if (has_decimals) decimal_comma_ = text[last] == ',';
  return value > 0 ? std::optional{value} : std::nullopt;
}

bool Sheet::read_canvas() {
  const auto id = column_titled("id");
  if (!id || !(column_titled("student") || column_titled("lastname"))) return false;
  lms_ = "canvas";
  for (auto& column : columns_) {
    const auto open = column.heading.rfind(" (");
    if (open == std::string::npos || !column.heading.ends_with(')')) continue;
    if (!all_digits(column.heading.substr(open + 2, column.heading.size() - open - 3))) continue;
    column.takes_grades = true;
    column.title.resize(open);
  }
  // Before the students come rows without an id, "Points Possible" among them.
  for (std::size_t row = 1; row < table_.rows.size() && cell(row, *id).empty(); ++row) {
    for (auto& column : columns_) {
      if (!column.points) column.points = read_points(cell(row, column.index));
    }
  }
  read_rows(id, column_titled("lastname") ? std::vector<std::size_t>{1, 0}
                                          : std::vector{column_titled("student").value_or(0)});
  return true;
}

// Its headings look like "Homework 1 [Total Pts: 100 Score] |48211".
bool Sheet::read_blackboard() {
  for (auto& column : columns_) {
    const auto& heading = column.heading;
    const auto bar = heading.rfind('|');
    if (bar == std::string::npos || !all_digits(heading.substr(bar + 1))) continue;
    lms_ = "blackboard";
    const auto open = std::min(heading.rfind('['), bar);
    column.title = trim(heading.substr(0, open));
    const auto details = heading.substr(open, bar - open);
    column.takes_grades = !contains(details, "up to");  // A calculated total.
    for (const auto word : split_tokens(details)) {
      if (!column.points) column.points = read_points(word);
    }
    if (contains(details, "Percentage")) column.points = 100;
  }
  if (lms_.empty()) return false;
  read_rows(column_titled("username").value_or(2), {1, 0});
  return true;
}

// Its headings are in the teacher's language, so it is known by its shape: "Participant 7312"
// first, and the grade just before the maximum, which is the same number in every row.
bool Sheet::read_moodle_worksheet() {
  const auto in_every_row = [&](const auto& holds) {
    for (std::size_t row = 1; row < table_.rows.size(); ++row) {
      if (!cell(row, 0).empty() && !holds(row)) return false;
    }
    return true;
  };
  const auto word = cell(1, 0).substr(0, cell(1, 0).size() - trailing_digits(cell(1, 0)).size());
  const auto participant = [&](std::size_t row) {
    return cell(row, 0).starts_with(word) && all_digits(cell(row, 0).substr(word.size()));
  };
  // Ids such as s001 and CS-2026-001 have that shape too.
  const bool starts_an_id = std::ranges::all_of(word, is_letter) ||
                            std::ranges::any_of(word, is_digit) ||
                            contains("-_./", {&word.back(), 1});
  if (starts_an_id || !in_every_row(participant)) return false;

  auto grade = column_titled("grade");
  for (std::size_t index = 2; !grade && index < columns_.size(); ++index) {
    const auto same = [&](std::size_t row) { return cell(row, index) == cell(1, index); };
    const bool decimal = cell(1, index).find_first_of(".,") != std::string::npos;
    if (decimal && read_points(cell(1, index)) && in_every_row(same)) {
      const auto next = cell(1, index + 1);
      grade = read_points(next) ? index : index - 1;  // All may have the same grade already.
    }
  }
  if (!grade) return false;
  lms_ = "moodle";
  columns_[*grade].takes_grades = true;
  columns_[*grade].points = read_points(cell(1, *grade + 1));
  read_rows(0, {1});
  for (auto& row : rows_) row.lms_id = trailing_digits(row.lms_id);
  return true;
}

// Moodle's course gradebook, or a sheet of the teacher's own.
void Sheet::read_other() {
  std::vector<std::size_t> name_parts;
  for (const auto* title : {"name", "full name", "이름", "first name", "last name", "surname"}) {
    if (const auto index = column_titled(title)) name_parts.push_back(*index);
  }
  for (auto& column : columns_) {
    const std::string_view real = " (Real)";
    if (column.heading.ends_with(real)) {
      column.title.resize(column.title.size() - real.size());
      column.takes_grades = !column.title.ends_with(" total");
      column.title = trim(column.title.substr(column.title.find(':') + 1));
    }
  }
  read_rows(std::nullopt, name_parts);
}

void Sheet::read_rows(std::optional<std::size_t> lms_id,
                      const std::vector<std::size_t>& name_parts) {
  std::vector<std::size_t> id_columns;
  for (const auto& column : columns_) {
    const bool other = column.index != lms_id && std::ranges::count(name_parts, column.index) == 0;
    if (other && !column.takes_grades && names_an_id(column.heading)) {
      id_columns.push_back(column.index);
    }
  }
  for (std::size_t index = 1; index < table_.rows.size(); ++index) {
    Row row{.index = index, .lms_id = lms_id ? cell(index, *lms_id) : ""};
    for (const auto column : id_columns) row.ids.push_back(cell(index, column));
    std::erase(row.ids, "");
    for (const auto column : name_parts) row.name += " " + cell(index, column);
    row.name = std::string{trim(row.name)};
    const bool named = !row.name.empty() && !lms_id;
    if (named || !row.lms_id.empty() || !row.ids.empty()) rows_.push_back(std::move(row));
  }
}

void Sheet::set_score(std::size_t row, std::size_t column, double score) {
  scores_[{row, column}] = score;
}

std::string Sheet::bytes() const {
  auto text = mark_;
  std::size_t copied = 0;
  std::pair<std::size_t, std::size_t> last_added;  // The row and column of a cell that was absent.
  for (const auto& [place, score] : scores_) {
    const auto [row, column] = place;
    const auto& cells = table_.rows[row].cells;
    const bool present = column < cells.size();
    const auto begin = present ? cells[column].begin : cells.back().end;
    const auto end = present ? cells[column].end : begin;
    text.append(text_, copied, begin - copied);
    copied = end;
    if (!present) {
      text.append(column - (last_added.first == row ? last_added.second : cells.size() - 1),
                  table_.separator);
      last_added = place;
    }
    const auto number = replace_all(format_score(score), ".", decimal_comma_ ? "," : ".");
    const bool quoted =
        (end > begin && text_[begin] == '"') || contains(number, {&table_.separator, 1});
    text += quoted ? '"' + number + '"' : number;
  }
  text.append(text_, copied);
  if (encoding_.empty()) return text;
  if (auto encoded = convert_encoding(text, "UTF-8", encoding_)) return std::move(*encoded);
  throw JudgeError{"cannot write the gradebook in " + encoding_};
}

}  // namespace judge::report
