#include "gradebook/fill_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <utility>

#include "gradebook/sheet_rows.hpp"
#include "model/score.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace judge::gradebook {
namespace {

using Cell = lms::Sheet::Cell;

// Scales a total to a column's points, from its value before rounding. Like any score, the result
// has two decimals and is never rounded up to full marks.
double scaled(double score, const Total& total, double points) {
  if (points == total.max_score || total.max_score == 0) return score;
  if (score == total.max_score) return points;
  const double hundredths = std::round((score + total.rounding) / total.max_score * points * 100);
  const double most = score > total.max_score ? HUGE_VAL : std::max(0.0, points * 100 - 1);
  return std::clamp(hundredths, 0.0, most) / 100;
}

const Total& total_for(const Grade& grade, const GradeColumn& column) {
  return column.problem.empty() ? grade.total : grade.problems.at(column.problem).total;
}

// A student who is excused from a problem has a lower maximum than the column, even one that states
// none.
double points_of(const GradeColumn& column, const Grade& grade) {
  return column.column.points.value_or(column.problem.empty() ? grade.earned.max_score
                                                              : total_for(grade, column).max_score);
}

bool is_excused(const Grade& grade, const GradeColumn& column) {
  return column.problem.empty() ? grade.excused : grade.problems.at(column.problem).excused;
}

bool is_by_hand(const Change& change) {
  return change.kind == Change::Kind::add || change.kind == Change::Kind::score;
}

// Whether neither a file nor an adjustment says anything about the column's work.
bool has_no_basis(const Grade& grade, const GradeColumn& column) {
  const auto is_in_column = [&](const std::string& problem) {
    return column.problem.empty() || column.problem == problem;
  };
  return std::ranges::none_of(grade.submissions,
                              [&](const auto* one) {
                                return is_in_column(one->problem) &&
                                       one->verdict != Verdict::missing;
                              }) &&
         std::ranges::none_of(grade.changes, [&](const Change& change) {
           return is_in_column(change.problem) && is_by_hand(change);
         });
}

class Filler {
 public:
  Filler(lms::Sheet& sheet, const std::vector<GradeColumn>& columns, Grades& grades,
         const std::string& assignment)
      : sheet_{sheet}, columns_{columns}, grades_{grades}, assignment_{assignment} {}

  FillResult fill() {
    for (const auto& [column, problem] : columns_) {
      if (problem.empty() || grades_.problems.contains(problem)) continue;
      throw UserError{fmt::format("--gradebook-column: no file counts for {}", in_quotes(problem)),
                      "give --assignment, so that it is MISSING for everybody"};
    }
    match_rows();
    for (const auto& [row, grade] : rows_) add_doubts(row, *grade);
    std::vector<std::string> summaries;
    summaries.reserve(columns_.size());
    for (const GradeColumn& column : columns_) summaries.push_back(fill_column(column));
    result_.summary = join(summaries, ", ");
    for (const auto& [remark, labels] : remarks_) {
      result_.remarks.push_back(
          fmt::format("{} ({}): {}", remark, labels.size(), join(labels, "; ")));
    }
    return std::move(result_);
  }

 private:
  void note(const std::string& remark, const Grade& grade) {
    auto& labels = remarks_[remark];
    if (columns_.size() == 1 || std::ranges::count(labels, grade.label()) == 0) {
      labels.push_back(grade.label());
    }
  }

  void match_rows() {
    struct Claims {
      std::vector<const Grade*> by_id{};
      std::vector<const Grade*> by_name{};
    };
    const auto leave_out = [&](const Grade* grade) {
      note("Graded, but no single row is theirs", *grade);
    };
    std::vector<const Student*> students;
    students.reserve(grades_.all.size());
    for (const Grade& grade : grades_.all) students.push_back(&grade.student());
    const SheetRows rows{sheet_, students};
    std::vector<Claims> claims(sheet_.rows().size());
    for (const Grade& grade : grades_.all) {
      const auto match = rows.find(grade.student());
      const auto row = sole_row(match);
      if (row && grade.has_owner() && grade.student().is_identified()) {
        (match.is_by_id() ? claims[*row].by_id : claims[*row].by_name).push_back(&grade);
      } else {
        leave_out(&grade);
      }
    }
    for (std::size_t row = 0; row < claims.size(); ++row) {
      auto& [by_id, by_name] = claims[row];
      auto& best = by_id.empty() ? by_name : by_id;
      if (best.size() == 1) {
        if (by_id.empty()) note("Matched by name", *best[0]);
        rows_[row] = best[0];
        best.clear();
      } else if (!sheet_.rows()[row].placeholder) {
        Student student = rows.student_in(row);
        if (!sheet_.rows()[row].ids.empty()) student.id = sheet_.rows()[row].ids.front();
        remarks_["Rows without a grade, left as they were"].push_back(label_of(student));
      }
      std::ranges::for_each(by_id, leave_out);
      std::ranges::for_each(by_name, leave_out);
    }
  }

  [[nodiscard]] Cell cell_at(std::size_t row, const GradeColumn& column) const {
    return sheet_.read_score(sheet_.rows()[row].index, column.column.index);
  }

  // Moodle's sheet has a time for such a student, and Blackboard's has "Needs Grading".
  [[nodiscard]] bool awaits_grading(std::size_t row, const Cell& cell) const {
    return sheet_.rows()[row].handed_in ||
           (cell.kind == Cell::Kind::empty && std::ranges::any_of(cell.text, is_letter));
  }

  // Returns the line that gives a student this mark in the column.
  [[nodiscard]] std::string line_for_mark(const Grade& grade, const GradeColumn& column,
                                          double mark) const {
    const double most = total_for(grade, column).max_score;
    const double score = most == 0 ? 0 : std::max(0.0, mark * most / points_of(column, grade));
    Adjustment entry{
        .student = grade.student().id, .problem = column.problem, .why = "marked by hand"};
    if (score > most && column.problem.empty()) {
      entry.add = score;
    } else {
      entry.score = std::min(score, most);
      if (grades_.problems.size() == 1) entry.problem = grades_.problems.begin()->first;
    }
    return fix_line(entry, assignment_);
  }

  void add_doubts(std::size_t row, const Grade& grade) {
    constexpr const char* notice = "Your grade is still being checked against the gradebook.";
    for (const GradeColumn& column : columns_) {
      const Cell cell = cell_at(row, column);
      if (is_excused(grade, column) || cell.kind == Cell::Kind::excused) continue;
      const std::string holds = fmt::format("their cell in {} holds {}",
                                            in_quotes(column.column.title), in_quotes(cell.text));
      if (cell.kind == Cell::Kind::other) {
        grades_.add_doubt(
            grade,
            {holds + ", which is not a score",
             "empty the cell to have it filled, or excuse them with `excused: true`", notice});
      } else if (cell.number != 0 && has_no_basis(grade, column)) {
        grades_.add_doubt(grade,
                          {holds + ", but no file of theirs was found; this line keeps that mark",
                           line_for_mark(grade, column, cell.number), notice});
      } else if (grade.doubts.empty() && has_no_basis(grade, {}) && awaits_grading(row, cell)) {
        grades_.add_doubt(grade, {"the sheet says that they handed in, but no file of theirs was "
                                  "found; download the submissions again, or give them 0",
                                  line_for_mark(grade, column, 0), notice});
      }
    }
    const auto is_for_total = [](const auto& one) { return one.problem.empty(); };
    const bool total_is_adjusted = std::ranges::any_of(grade.changes, [&](const Change& change) {
      return is_by_hand(change) && is_for_total(change);
    });
    if (total_is_adjusted && std::ranges::none_of(columns_, is_for_total)) {
      grades_.add_doubt(grade, {"their total is adjusted, but each column is for one problem",
                                "add `problem:` to their adjustment", notice});
    }
  }

  // Returns whether the cell got a score.
  bool fill_cell(std::size_t row, const Grade& grade, const GradeColumn& column) {
    const Cell cell = cell_at(row, column);
    const Total& total = total_for(grade, column);
    if (cell.kind == Cell::Kind::excused || is_excused(grade, column)) {
      note(cell.kind == Cell::Kind::number
               ? "Excused, but their cell has a score that you may want to remove"
               : "Excused, left as they were",
           grade);
      return false;
    }
    if (!total.score || !grade.doubts.empty()) {
      note(total.score ? "With a doubt to settle, left as they were"
                       : "No score after a judge error",
           grade);
      return false;
    }
    const double score = scaled(*total.score, total, points_of(column, grade));
    const bool had_score = cell.kind == Cell::Kind::number;
    if (had_score && format_score(cell.number) == format_score(score)) return true;
    sheet_.set_score(sheet_.rows()[row].index, column.column.index, score);
    if (had_score) {
      result_.changes.push_back(fmt::format("{}: {} was {}, and is now {}", grade.label(),
                                            in_quotes(column.column.title), cell.text,
                                            format_score(score)));
    }
    return true;
  }

  std::string fill_column(const GradeColumn& column) {
    std::size_t written = 0;
    double max_score = 0;
    for (const auto& [row, grade] : rows_) {
      max_score = std::max(max_score, total_for(*grade, column).max_score);
      if (!fill_cell(row, *grade, column)) continue;
      ++written;
      for (const auto& problem : grade->missing_problems) {
        if (!column.problem.empty() && column.problem != problem) continue;
        note(fmt::format("0 for {}, with no file; if it was not due, give --assignment or -p",
                         problem),
             *grade);
      }
    }
    const auto& [points, title] = std::tie(column.column.points, column.column.title);
    if (points && *points != max_score && max_score > 0) {
      result_.remarks.push_back(fmt::format("Scaled from {} points to the {} of \"{}\"",
                                            format_score(max_score), format_score(*points), title));
    }
    return fmt::format("{} in \"{}\"", plural(written, "score"), title);
  }

  lms::Sheet& sheet_;
  const std::vector<GradeColumn>& columns_;
  Grades& grades_;
  const std::string& assignment_;
  std::map<std::size_t, const Grade*> rows_;                 // By their index in Sheet::rows().
  std::map<std::string, std::vector<std::string>> remarks_;  // Each with the students it is about.
  FillResult result_;
};

}  // namespace

FillResult fill_sheet(lms::Sheet& sheet, const std::vector<GradeColumn>& columns, Grades& grades,
                      const std::string& assignment) {
  return Filler{sheet, columns, grades, assignment}.fill();
}

}  // namespace judge::gradebook
