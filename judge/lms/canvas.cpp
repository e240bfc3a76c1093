#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lms/format.hpp"
#include "lms/text.hpp"
#include "support/text.hpp"

namespace judge::lms {
namespace {

bool is_date(std::string_view year, std::string_view month) {
  return year.size() == 4 && year.starts_with("20") && month.size() == 2;
}

// A name is NAME[_LATE]_USERID_FILEID_ORIGINAL, or [LATE_]anon_ANONID_FILEID_ORIGINAL. Work that
// was typed into the page has "text.html" or "link.html" in place of the last two fields.
std::optional<UploadName> read_canvas_name(std::string_view name) {
  const auto fields = split_at(name, '_');
  const auto start_of = [&](std::size_t i) {
    return static_cast<std::size_t>(fields[i].data() - name.data());
  };
  for (std::size_t user = 1; user + 1 < fields.size(); ++user) {
    const bool anonymous =
        fields[user - 1] == "anon" && (user == 1 || (user == 2 && fields[0] == "LATE"));
    const std::string_view id = fields[user];
    const std::string_view next = fields[user + 1];
    const bool uploaded = user + 2 < fields.size() && is_serial_number(next) && !is_date(id, next);
    const bool typed = next == "text.html" || next == "link.html";
    if (id.empty() || !(anonymous || is_serial_number(id)) || !(uploaded || typed)) continue;

    const bool late = user > 1 && (anonymous || ascii_lower(fields[user - 1]) == "late");
    const std::size_t original = start_of(uploaded ? user + 2 : user + 1);
    const auto person = anonymous ? "" : name.substr(0, start_of(late ? user - 1 : user) - 1);
    UploadName upload{.student = lms_student(Lms::canvas, id, person, name.substr(0, original - 1)),
                      .late = late,
                      .upload = parse_integer(next).value_or(0),
                      .original = std::string{name.substr(original)}};
    if (anonymous) upload.student.identity = Identity::anonymous;
    return upload;
  }
  return std::nullopt;
}

// The headings look like "Student,ID,SIS User ID,Homework 1 (5501)".
bool read_canvas_layout(const Table& table, SheetLayout& layout) {
  const auto id = layout.find_column("id");
  const auto student = layout.find_column("student");
  const bool has_sis_ids = layout.find_column("sisuserid sisloginid").has_value();
  if (!id || !(student || layout.find_column("lastname") || has_sis_ids)) return false;
  for (SheetColumn& column : layout.columns) {
    const auto open = column.heading.rfind(" (");
    if (open == std::string::npos || !column.heading.ends_with(')')) continue;
    if (!is_number(column.heading.substr(open + 2, column.heading.size() - open - 3))) continue;
    column.takes_grades = true;
    column.title = column.heading.substr(0, open);
  }
  // A teacher's own list may be headed "Student,ID" too, and its ids are not Canvas's.
  if (!has_sis_ids && std::ranges::none_of(layout.columns, &SheetColumn::takes_grades)) {
    return false;
  }
  // Rows without an id come before the students. The one with numbers is "Points Possible".
  for (const std::size_t row : table.filled_rows(layout.first_row)) {
    if (!table.cell(row, *id).empty()) break;
    const auto has_points = [&](const SheetColumn& column) {
      return column.takes_grades && has_digit(table.cell(row, column.index));
    };
    if (!layout.maximum_row && std::ranges::any_of(layout.columns, has_points)) {
      layout.maximum_row = row;
    }
  }
  layout.lms_id_column = id;
  if (student) layout.name_columns = {*student};
  layout.placeholder_names = {"Student, Test", "Test Student"};
  return true;
}

}  // namespace

constinit const Format canvas{
    .lms = Lms::canvas,
    .name = "Canvas",
    .id_kind = IdKind::user_number,
    .ambiguous_names = true,
    .marks_late_work = true,
    .name_reader = [](const Download&) { return NameReader{read_canvas_name}; },
    .read_layout = read_canvas_layout};

}  // namespace judge::lms
