#include "report/gradebook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "report/escape.hpp"
#include "report/paint.hpp"
#include "report/standings.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

// Without case, spaces or punctuation.
std::string squashed(std::string_view text) {
  auto letters = fold_case(text);
  std::erase_if(letters, [](char c) { return (c & 0x80) == 0 && !is_letter(c) && !is_digit(c); });
  return letters;
}

std::vector<Sheet::Column> columns_called(const Sheet& sheet, const std::string& name) {
  const auto loose = [](std::string_view title) {
    return replace_all(squashed(title), "homework", "hw");
  };
  std::vector<Sheet::Column> exact;
  std::vector<Sheet::Column> alike;
  for (const auto& column : sheet.columns()) {
    if (column.heading == name || column.title == name) exact.push_back(column);
    if (!loose(name).empty() && loose(column.title) == loose(name)) alike.push_back(column);
  }
  return exact.empty() ? alike : exact;
}

[[noreturn]] void refuse_column(const Sheet& sheet, const std::string& what) {
  const bool known = std::ranges::any_of(sheet.columns(), &Sheet::Column::takes_grades);
  std::vector<std::string> choices;
  for (const auto& column : sheet.columns()) {
    if (column.takes_grades || !known) choices.push_back('"' + one_line(column.heading) + '"');
  }
  throw UserError{{sheet.file(), 1},
                  one_line(what),
                  "give --gradebook-column with one of " + join(choices, ", ")};
}

// Spreadsheets drop the zeros at the start of a number.
std::string id_key(std::string_view id) {
  if (std::ranges::all_of(id, is_digit)) {
    while (id.size() > 1 && id.front() == '0') id.remove_prefix(1);
  }
  return fold_case(id);
}

// "Last, First" and "First Last", each in either order.
std::set<std::string> name_keys(const std::string& name) {
  const auto cut = contains(name, ",") ? name.find(',') : name.rfind(' ');
  if (cut == std::string::npos) return {squashed(name)};
  return {squashed(name), squashed(name.substr(cut) + name.substr(0, cut))};
}

class RowFinder {
 public:
  struct Match {
    const Sheet::Row* row = nullptr;
    bool by_name = false;
  };

  explicit RowFinder(const Sheet& sheet) : lms_{sheet.lms()} {
    for (const auto& row : sheet.rows()) {
      by_lms_id_[id_key(row.lms_id)].insert(&row);
      for (const auto& id : row.ids) {
        by_id_[id_key(id)].insert(&row);
        by_id_[id_key(id.substr(0, id.find('@')))].insert(&row);
      }
      for (const auto& key : name_keys(row.name)) by_name_[key].insert(&row);
    }
  }

  [[nodiscard]] Match find(const Student& student) const {
    // Where both sides have the LMS's own id, it alone decides.
    if (!lms_.empty() && student.lms == lms_ && !student.lms_id.empty()) {
      return {only(by_lms_id_, id_key(student.lms_id))};
    }
    // One LMS's serial number means nothing in another's sheet.
    if (student.id != student.lms_id || student.lms == "blackboard") {
      const auto key = id_key(student.id);
      if (by_id_.contains(key)) return {only(by_id_, key)};
      if (by_lms_id_.contains(key)) return {only(by_lms_id_, key)};
    }
    return {only(by_name_, squashed(student.name.empty() ? student.id : student.name)), true};
  }

 private:
  using Index = std::map<std::string, std::set<const Sheet::Row*>>;

  static const Sheet::Row* only(const Index& index, const std::string& key) {
    const auto found = index.find(key);
    if (key.empty() || found == index.end() || found->second.size() != 1) return nullptr;
    return *found->second.begin();
  }

  std::string lms_;
  Index by_lms_id_;
  Index by_id_;
  Index by_name_;
};

// Remarks, each with all of whom it is true.
using Remarks = std::map<std::string, std::vector<std::string>>;

std::vector<Standing> students_of(const Report& report) {
  std::vector<Standing> students;
  for (const auto* submission : counted_submissions(report)) {
    if (students.empty() || students.back().student().id != submission->student.id) {
      students.emplace_back();
    }
    students.back().submissions.push_back(submission);
  }
  return students;
}

bool handed_in_nothing(const Standing& student) {
  return std::ranges::all_of(student.submissions,
                             [](const auto* one) { return one->verdict == Verdict::missing; });
}

// A MISSING has a note only where a namesake's work may be this student's.
bool may_have_handed_in(const Standing& student) {
  return handed_in_nothing(student) && !student.submissions.front()->note.empty();
}

// A student whom the roster failed to recognise is in the report twice: with their work, and as
// MISSING under the roster's id. Where the sheet shows the two to be one, the work counts.
void prefer_work(std::vector<Standing>& by_id, std::vector<Standing>& by_name) {
  if (std::ranges::all_of(by_id, handed_in_nothing) &&
      std::ranges::all_of(by_name, handed_in_nothing)) {
    return;
  }
  const auto only_on_roster = [](const Standing& one) {
    return handed_in_nothing(one) && one.student().lms.empty();
  };
  std::erase_if(by_id, only_on_roster);
  std::erase_if(by_name, only_on_roster);
}

// By the index of the row.
std::map<std::size_t, Standing> seat_students(const Sheet& sheet, const Report& report,
                                              Remarks& remarks) {
  const RowFinder finder{sheet};
  std::map<const Sheet::Row*, std::vector<Standing>> by_id;
  std::map<const Sheet::Row*, std::vector<Standing>> by_name;
  const auto unseated = [&](const Standing& one) {
    remarks["Graded, but no single row is theirs"].push_back(
        one.student().id.empty() ? one.key() : label_of(one.student()));
  };
  for (auto& student : students_of(report)) {
    if (may_have_handed_in(student)) continue;
    const auto match = finder.find(student.student());
    if (match.row == nullptr) {
      unseated(student);
    } else {
      (match.by_name ? by_name : by_id)[match.row].push_back(std::move(student));
    }
  }
  std::map<std::size_t, Standing> seats;
  for (const auto& row : sheet.rows()) {
    prefer_work(by_id[&row], by_name[&row]);
    auto& claims = by_id[&row].empty() ? by_name[&row] : by_id[&row];
    if (claims.size() == 1) {
      if (by_id[&row].empty()) remarks["Matched by name"].push_back(label_of(claims[0].student()));
      seats[row.index] = claims[0];
      claims.clear();
    } else {
      const auto& id = row.ids.empty() ? row.lms_id : row.ids.front();
      remarks["Rows without a grade, left as they were"].push_back(
          id.empty() ? row.name : label_of(Student{.id = id, .name = row.name}));
    }
    std::ranges::for_each(by_id[&row], unseated);
    std::ranges::for_each(by_name[&row], unseated);
  }
  return seats;
}

// Zeros that the teacher may not mean to give.
void remark_on_zeros(const std::map<std::size_t, Standing>& seats, const Report& report,
                     Remarks& remarks) {
  std::set<std::string> with_skipped;
  for (const auto& file : report.skipped) with_skipped.insert(file.student);
  const auto problems = graded_problems(report);
  for (const auto& [row, student] : seats) {
    const auto label = label_of(student.student());
    if (handed_in_nothing(student) && with_skipped.contains(student.student().id)) {
      remarks["MISSING, though they handed in a file that was not graded"].push_back(label);
    }
    for (const auto& [problem, points] : problems) {
      if (student.find(problem) != nullptr) continue;
      remarks[fmt::format("0 for {}, with no file; if it was not due, give --assignment or -p",
                          problem)]
          .push_back(label);
    }
  }
}

// Like any score, it has two decimals and never rounds up to full marks.
double scaled(double score, double max_score, std::optional<double> points) {
  if (!points || *points == max_score || max_score == 0) return score;
  if (score >= max_score) return *points;
  return std::clamp(std::round(score / max_score * *points * 100), 0.0,
                    std::max(0.0, *points * 100 - 1)) /
         100;
}

}  // namespace

std::vector<GradeColumn> choose_columns(const Sheet& sheet, const std::vector<std::string>& wanted,
                                        const std::string& assignment) {
  if (wanted.empty()) {
    auto candidates = sheet.columns();
    if (std::ranges::count(candidates, true, &Sheet::Column::takes_grades) == 1) {
      std::erase_if(candidates, [](const auto& column) { return !column.takes_grades; });
    } else {
      candidates = assignment.empty() ? decltype(candidates){} : columns_called(sheet, assignment);
    }
    if (candidates.size() != 1) refuse_column(sheet, "which column is to take the scores?");
    return {{candidates[0]}};
  }
  std::vector<GradeColumn> chosen;
  for (const auto& argument : wanted) {
    const auto equals = argument.find('=');
    const bool for_problem = equals != std::string::npos && columns_called(sheet, argument).empty();
    const auto name = for_problem ? argument.substr(equals + 1) : argument;
    const auto found = columns_called(sheet, name);
    if (found.size() != 1) {
      refuse_column(sheet,
                    fmt::format("{} called \"{}\"",
                                found.empty() ? "no column is" : "several columns are", name));
    }
    if (std::ranges::count(chosen, found[0].index, [](auto& one) { return one.column.index; }) >
        0) {
      refuse_column(sheet, fmt::format("the column \"{}\" is chosen twice", name));
    }
    chosen.push_back({found[0], for_problem ? argument.substr(0, equals) : ""});
  }
  return chosen;
}

Filled fill_gradebook(Sheet& sheet, const std::vector<GradeColumn>& columns, const Report& report) {
  Remarks remarks;
  const auto seats = seat_students(sheet, report, remarks);
  if (seats.empty()) {
    throw UserError{
        {sheet.file()},
        "none of the graded students is on this sheet",
        "export the sheet of this assignment; --roster or --student gives students ids"};
  }
  remark_on_zeros(seats, report, remarks);
  const auto problems = graded_problems(report);
  Filled filled;
  std::vector<std::string> summaries;
  for (const auto& [column, problem] : columns) {
    if (!problem.empty() && !problems.contains(problem)) {
      throw UserError{one_line(fmt::format("--gradebook-column: \"{}\" was not graded", problem)),
                      "put a graded problem's id before the ="};
    }
    std::size_t written = 0;
    double max_score = 0;
    for (const auto& [row, student] : seats) {
      auto total = total_in_class(student, problems);
      if (!problem.empty()) {
        const auto* own = student.find(problem);
        total = {own != nullptr ? own->score : 0, problems.at(problem)};
      }
      max_score = total.max_score;
      if (ascii_lower(sheet.cell(row, column.index)) == "ex") {
        remarks["Excused, left as they were"].push_back(label_of(student.student()));
      } else if (!total.score) {
        remarks["No score after a judge error"].push_back(label_of(student.student()));
      } else {
        sheet.set_score(row, column.index, scaled(*total.score, max_score, column.points));
        ++written;
      }
    }
    summaries.push_back(fmt::format("{} in \"{}\"", plural(written, "score"), column.title));
    if (column.points && *column.points != max_score && max_score > 0) {
      filled.remarks.push_back(fmt::format("Scaled from {} points to the {} of \"{}\"",
                                           format_score(max_score), format_score(*column.points),
                                           column.title));
    }
  }
  filled.summary = join(summaries, ", ");
  for (const auto& [remark, whom] : remarks) {
    filled.remarks.push_back(fmt::format("{} ({}): {}", remark, whom.size(), join(whom, "; ")));
  }
  return filled;
}

}  // namespace judge::report
