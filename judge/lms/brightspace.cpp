#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lms/format.hpp"
#include "lms/text.hpp"
#include "lms/written_time.hpp"
#include "support/text.hpp"

namespace judge::lms {
namespace {

// A name is "USERID-FOLDERID - NAME - TIME" for the folder of one attempt, or has " - ORIGINAL"
// after that for a file. NAME and ORIGINAL may contain " - " too, so the first time ends NAME.
std::optional<UploadName> read_brightspace_name(std::string_view name) {
  constexpr std::string_view dash = " - ";
  constexpr auto npos = std::string_view::npos;
  const std::size_t ids_end = name.find(dash);
  const auto ids = split_at(name.substr(0, ids_end), '-');
  if (ids_end == npos || ids.size() != 2 || !std::ranges::all_of(ids, is_serial_number)) return {};

  const std::size_t person = ids_end + dash.size();
  for (std::size_t at = name.find(dash, person); at != npos; at = name.find(dash, at + 1)) {
    const std::size_t start = at + dash.size();
    const std::size_t end = name.find(dash, start);
    const std::string_view time = name.substr(start, end - start);
    if (!looks_like_time(time)) continue;
    UploadName upload{.student = lms_student(Lms::brightspace, ids[0],
                                             trim(name.substr(person, at - person)), ""),
                      .handed_in = read_written_time(time),
                      .original = std::string{end == npos ? "" : name.substr(end + dash.size())}};
    upload.student.upload_prefix = std::string{trim(name.substr(0, end))}.append(dash);
    return upload;
  }
  return std::nullopt;
}

// A heading is like "Homework 1 Points Grade <Numeric MaxPoints:20 Weight:5>".
void mark_brightspace_grades(SheetColumn& column, SheetLayout& layout) {
  const std::string_view heading = column.heading;
  const std::size_t open = heading.ends_with('>') ? heading.rfind('<') : std::string_view::npos;
  const std::string_view label = trim(heading.substr(0, open));
  const std::string_view details =
      open == std::string_view::npos ? "" : heading.substr(open + 1, heading.size() - open - 2);
  const bool in_points = label.ends_with(" Points Grade");
  if (in_points || label.ends_with(" Grade Symbol")) {
    column.title = label.substr(0, label.size() - std::string_view{" Points Grade"}.size());
    column.takes_grades = !details.starts_with("Calculated") && !details.starts_with("Formula");
    if (!in_points) layout.stated_maximums[column.index] = "Grade Symbol";
  }
  if (details.empty()) return;
  constexpr std::string_view numeric = "Numeric MaxPoints:";
  const std::size_t end = details.find(' ', numeric.size());
  const bool usable = in_points && details.starts_with(numeric);
  layout.stated_maximums[column.index] =
      usable ? details.substr(0, end).substr(numeric.size()) : details;
}

// Each row ends in a cell with "#", and each id starts with one.
bool read_brightspace_layout(const Table& table, SheetLayout& layout) {
  const std::vector<std::size_t> rows = table.filled_rows(layout.first_row);
  if (rows.empty()) return false;
  ColumnList ids;
  bool has_end = false;
  for (SheetColumn& column : layout.columns) {
    const std::string first = table.value(rows[0], column.index);
    if (first.size() > 1 && first.starts_with('#') && column.index < 2) ids.push_back(column.index);
    has_end = has_end || (first == "#" && column.index > 1 && !column.heading.empty());
    mark_brightspace_grades(column, layout);
  }
  const bool has_headings = layout.find_column("orgdefinedid endoflineindicator") ||
                            (layout.find_column("username") &&
                             std::ranges::any_of(layout.columns, &SheetColumn::takes_grades));
  if (!has_headings && (!has_end || ids.empty())) return false;
  if (!layout.find_column("orgdefinedid username")) layout.id_columns = ids;
  layout.id_mark = "#";
  return true;
}

}  // namespace

constinit const Format brightspace{
    .lms = Lms::brightspace,
    .name = "Brightspace",
    .id_kind = IdKind::user_number,
    .folder_per_student = true,
    .name_reader = [](const Download&) { return NameReader{read_brightspace_name}; },
    .read_layout = read_brightspace_layout};

}  // namespace judge::lms
