#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lms/format.hpp"
#include "lms/numbers.hpp"
#include "lms/text.hpp"
#include "lms/written_time.hpp"
#include "support/text.hpp"

namespace judge::lms {
namespace {

// Some of Moodle's words in several languages, as name_key() writes them.
constexpr std::string_view participant_words =
    "participant participante partecipante teilnehmer teilnehmerin deelnemer участник 참가자 "
    "参加者";
constexpr std::string_view status_words =
    "status estado statut stato état статус 상태 ステータス 状态";
constexpr std::string_view group_words =
    "group team gruppe grupo groupe gruppo groep grupp grupa grup ryhmä skupina csoport группа "
    "група 그룹 모둠 팀 グループ 小组 群組";

bool is_participant_word(std::string_view text) {
  return is_listed(name_key(text), participant_words);
}

// Returns the text before the number, as in "Participant 7312".
std::string participant_label(const std::string& cell) {
  return cell.substr(0, cell.find_last_not_of("0123456789") + 1);
}

bool is_worksheet_time(const std::string& cell) { return cell == "-" || looks_like_time(cell); }

// A name is NAME_NUMBER_assignsubmission_PLUGIN[_[ORIGINAL]]. In team work, the name and the number
// are the group's, and the group of those who are in no other has no number.
std::optional<UploadName> read_moodle_name(std::string_view name) {
  constexpr std::string_view marker = "_assignsubmission_";
  constexpr auto npos = std::string_view::npos;
  const std::size_t at = name.find(marker);
  if (at == npos || at == 0) return std::nullopt;
  const std::string head{name.substr(0, at)};
  const std::size_t split = head.rfind('_');
  const std::string number = split == npos ? "" : head.substr(split + 1);
  if (split != npos && !is_number(number)) return std::nullopt;

  Student student =
      lms_student(Lms::moodle, number, head.substr(0, split), head + "_assignsubmission_file");
  if (number.empty()) {
    student.id = head;
  } else if (is_participant_word(student.name)) {
    student.name.clear();  // Marking is anonymous, but the worksheet has the same number.
  }
  const std::size_t plugin_end = name.find('_', at + marker.size());
  return UploadName{.student = student,
                    .original = std::string{plugin_end == npos ? "" : name.substr(plugin_end + 1)}};
}

// A grading worksheet is in the teacher's language, so it is read by its shape. Its columns are the
// participant, the name and other ids unless marking is anonymous, the status, any group, the
// grade, the maximum or the scale, and further on the times of the submission and of the grade.
class Worksheet {
 public:
  Worksheet(const Table& table, const SheetLayout& layout) : table_{table}, layout_{layout} {
    const std::vector<std::size_t> filled = table.filled_rows(layout.first_row);
    if (filled.empty()) return;
    label_ = participant_label(table.value(filled[0], 0));
    if (label_.empty() || has_digit(label_) || layout.columns[0].heading.starts_with(label_))
      return;
    for (const std::size_t row : filled) {
      const std::string cell = table.value(row, 0);
      if (cell.starts_with(label_) && is_serial_number(cell.substr(label_.size()))) {
        rows_.push_back(row);
      }
    }
    if (!rows_.empty() && rows_[0] != filled[0]) rows_.clear();
  }

  // Each row starts with a label and a number, as in "Participant 7312".
  [[nodiscard]] bool has_participants() const { return !rows_.empty(); }
  [[nodiscard]] const std::string& label() const { return label_; }

  [[nodiscard]] std::set<std::string> values(std::size_t column) const {
    std::set<std::string> found;
    for (const std::size_t row : rows_) found.insert(table_.value(row, column));
    return found;
  }

  [[nodiscard]] std::optional<std::size_t> grade_column() const {
    // A school's own field about its students may be headed "Grade" too.
    if (const auto maximum = layout_.find_column("maximumgrade"); maximum && *maximum > 1) {
      if (name_key(layout_.columns[*maximum - 1].heading) == "grade") return *maximum - 1;
    }
    if (const auto column = layout_.find_column("grade")) return column;
    // All students may share a grade as they share the maximum, so the last column that fits is
    // taken. The teacher may have added others after the time of the grade.
    const ColumnList times = time_columns_after(0);
    const bool has_times = times.size() > 1;
    ColumnList fitting;
    for (std::size_t column = 1; column < (has_times ? times.back() : layout_.columns.size() - 1);
         ++column) {
      if (precedes_maximum(column)) fitting.push_back(column);
    }
    if (fitting.empty() || (!has_times && fitting.back() - fitting.front() > 1))
      return std::nullopt;
    return fitting.back();
  }

  [[nodiscard]] ColumnList time_columns_after(std::size_t grade) const {
    ColumnList found;
    for (std::size_t column = grade + 2; column < layout_.columns.size(); ++column) {
      if (std::ranges::all_of(values(column), is_worksheet_time)) found.push_back(column);
    }
    return found;
  }

 private:
  [[nodiscard]] bool precedes_maximum(std::size_t column) const {
    const std::set<std::string> maximums = values(column + 1);
    const std::string& maximum = *maximums.begin();
    const auto scale = split_lines(maximum);  // A scale has one grade on each line.
    if (maximums.size() > 1 || (scale.size() < 2 && !read_maximum(maximum, '.'))) return false;
    return std::ranges::any_of(values(column), [&](const std::string& grade) {
      return grade.empty() || read_number(grade, '.') || read_number(grade, ',') ||
             std::ranges::count(scale, grade, trim) > 0;
    });
  }

  const Table& table_;
  const SheetLayout& layout_;
  std::string label_;
  std::vector<std::size_t> rows_;
};

void mark_worksheet_grade(const Worksheet& worksheet, std::size_t grade, SheetLayout& layout) {
  layout.columns[grade].takes_grades = layout.columns[grade].is_only_assignment = true;
  layout.student_columns_end = grade;
  const auto maximum = layout.find_column("maximumgrade scale").value_or(grade + 1);
  const std::set<std::string> stated = worksheet.values(maximum);
  layout.stated_maximums[grade] = join({stated.begin(), stated.end()}, " or ");
  // Moodle does not group thousands, so "10,000" is ten.
  const std::string& first = *stated.begin();
  if (const auto mark = first.find_first_of(".,");
      mark != std::string::npos && read_number(first, first[mark])) {
    layout.decimal_mark = first[mark];
  }
}

// Read as a teacher's own sheet, such a worksheet would have no maximum to scale the scores to.
void refuse_moved_columns(const Table& table, const SheetLayout& layout) {
  if (layout.first_row == table.rows().size()) return;
  bool has_participant = false;
  bool has_time = false;
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    const std::string cell = table.value(layout.first_row, column);
    const std::string label = participant_label(cell);
    has_participant =
        has_participant || (column > 0 && label != cell && is_participant_word(label));
    has_time = has_time || is_worksheet_time(cell);
  }
  if (!has_participant || !has_time) return;
  throw UserError{table.location(layout.first_row - 1),
                  "the columns of this Moodle worksheet have been moved",
                  "download the grading worksheet again, and use it as it is"};
}

bool read_worksheet_layout(const Table& table, SheetLayout& layout) {
  const Worksheet worksheet{table, layout};
  if (!worksheet.has_participants()) {
    refuse_moved_columns(table, layout);
    return false;
  }
  const auto grade = worksheet.grade_column();
  const ColumnList times = grade ? worksheet.time_columns_after(*grade) : ColumnList{};
  // An id such as s1 is a label and a number too, so an unknown label needs the whole shape.
  if (!is_participant_word(worksheet.label()) && times.size() < 2) return false;

  layout.lms_id_column = 0;
  layout.lms_id_label = worksheet.label();
  if (grade) {
    mark_worksheet_grade(worksheet, *grade, layout);
  } else {
    // Every Moodle assignment has a maximum, so a column that the teacher names needs one too.
    for (const SheetColumn& column : layout.columns) layout.stated_maximums[column.index] = "?";
  }
  if (layout.find_column(status_words) != 1 && grade != 1) layout.name_columns = {1};
  layout.group_column = layout.find_column(group_words);
  layout.time_column = layout.find_column("lastmodifiedsubmission");
  if (!layout.time_column && times.size() > 1) layout.time_column = times[0];
  return true;
}

}  // namespace

constinit const Format moodle{
    .lms = Lms::moodle,
    .name = "Moodle",
    .id_kind = IdKind::participant_number,
    .folder_per_student = true,
    .name_reader = [](const Download&) { return NameReader{read_moodle_name}; },
    .read_layout = read_worksheet_layout};

}  // namespace judge::lms
