#include "gradebook/totals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "model/score.hpp"
#include "support/encoding.hpp"

namespace judge::gradebook {
namespace {

// Adds points as far as they fit between 0 and `most`, and returns what was added.
double add_points(Total& total, double points, double most) {
  if (!total.score) return 0;
  const double before = *total.score;
  const double exact = std::clamp(before + total.rounding + points, 0.0, most);
  total.score = to_hundredths(std::clamp(before + points, 0.0, most));
  total.rounding = exact - *total.score;
  return to_hundredths(*total.score - before);
}

std::optional<Doubt> encoding_doubt(const SubmissionResult& submission) {
  const auto verdict = submission.verdict;
  const bool failed = is_rejection(verdict) && verdict != Verdict::missing;
  if (submission.guessed_encoding.empty() || !failed) return std::nullopt;
  const auto warning =
      encoding_warning({}, submission.guessed_encoding, "its string literals and names");
  return Doubt{fmt::format("{} failed, and {}", submission.path, warning.what),
               warning.fix + "; then grade again",
               "Your file's text encoding had to be guessed, which may be why it failed. "
               "Saving it as UTF-8 settles that."};
}

std::optional<Doubt> time_doubt(const SubmissionResult& submission) {
  if (submission.cases_not_run == 0) return std::nullopt;
  return Doubt{.what = fmt::format("for {}, {}", submission.path, submission.message),
               .fix = "grade again, which goes on where it stopped, or leave out --stop-after"};
}

// A doubt about all of a student's work comes up once for each problem.
void add_doubt(Grade& grade, std::optional<Doubt> doubt) {
  const auto is_same = [&](const Doubt& known) {
    return known.fix == doubt->fix && (known.fix_is_line() || known.what == doubt->what);
  };
  if (doubt && std::ranges::none_of(grade.doubts, is_same))
    grade.doubts.push_back(std::move(*doubt));
}

// Records a decision that moves no points by itself, once however many problems it is about.
void add_note(Grade& grade, const Change& note) {
  if (std::ranges::count(grade.changes, note) == 0) grade.changes.push_back(note);
}

std::string with_reason(const std::string& fact, const Adjustment& entry) {
  return entry.why.empty() ? fact : fmt::format("{} ({})", entry.why, fact);
}

// A shard has not had its files chosen, so there the best one stands in.
const SubmissionResult* counted_in(const Grade& grade, const std::string& problem,
                                   const Choice& choice) {
  const SubmissionResult* best = nullptr;
  for (const auto* submission : grade.submissions) {
    if (submission == choice.file) return submission;
    if (submission->problem == problem && is_better(*submission, best)) best = submission;
  }
  return best;
}

}  // namespace

bool is_better(const SubmissionResult& one, const SubmissionResult* best) {
  return best == nullptr || one.score.value_or(HUGE_VAL) > best->score.value_or(HUGE_VAL);
}

void add_to(Total& total, const Total& part) {
  total.score = total.score && part.score ? std::optional{to_hundredths(*total.score + *part.score)}
                                          : std::nullopt;
  total.max_score = to_hundredths(total.max_score + part.max_score);
  total.rounding += part.rounding;
}

Totals::Totals(const Report& report)
    : assignment_{report.assignment},
      decisions_{report},
      deadlines_{report, decisions_},
      choices_{report, decisions_, deadlines_},
      files_{report, decisions_, deadlines_, choices_} {}

void Totals::note_decisions(Grade& grade, const std::string& problem, const Choice& choice) const {
  using Kind = Change::Kind;
  const std::string& id = grade.student().id;
  if (const Adjustment* entry = decisions_.due(id, problem); entry != nullptr && entry->due) {
    add_note(grade,
             {Kind::due, entry->problem, 0, with_reason("due " + to_string(*entry->due), *entry)});
  }
  if (const Adjustment* entry = decisions_.handed_in(id, problem);
      entry != nullptr && entry->handed_in) {
    add_note(grade, {Kind::handed_in, entry->problem, 0,
                     with_reason(to_string(*entry->handed_in), *entry)});
  }
  if (choice.entry != nullptr) {
    // The reason in a teammate's entry was written for that teammate.
    const std::string fact = choice.file->file_name + " counts";
    add_note(grade, {Kind::file, problem, 0,
                     choice.entry->student == id ? with_reason(fact, *choice.entry) : fact});
  }
  const std::string shared = "one member's work counts for the whole group";
  const Decisions::Entries groups = decisions_.groups(id, problem);
  for (const Adjustment* entry : groups) {
    add_note(grade, {Kind::group, entry->problem, 0, entry->why.empty() ? shared : entry->why});
  }
  if (groups.empty() && choice.file != nullptr && !choice.file->student.members.empty()) {
    add_note(grade, {Kind::group, "", 0, shared});
  }
}

void Totals::apply_deadline(Grade& grade, const std::string& problem, ProblemGrade& part) const {
  if (part.submission == nullptr) return;
  const Lateness lateness = deadlines_.of(grade.student().id, *part.submission);
  part.late = lateness.late;
  Total& total = part.total;
  if (decisions_.is_final(grade.student().id, problem) || total.score.value_or(0) == 0) return;
  add_doubt(grade, lateness.doubt);
  if (lateness.percent == 0) return;
  const double lost = add_points(total, -total.max_score * lateness.percent / 100, HUGE_VAL);
  grade.changes.push_back({Change::Kind::late, problem, lost, lateness.why});
}

// `problem` is empty for the student's total, which `add` may take past its maximum.
void Totals::adjust(Grade& grade, const std::string& problem, Total& total) const {
  const std::string& id = grade.student().id;
  if (const Adjustment* entry = decisions_.score(id, problem)) {
    const double score = to_hundredths(entry->score.value_or(0));
    grade.changes.push_back(
        {Change::Kind::score, problem, to_hundredths(score - total.score.value_or(0)), entry->why});
    total = {score, total.max_score};
    return;
  }
  // The limits apply to the sum, so that the order of the entries makes no difference.
  const Total before = total;
  double sum = 0;
  double added = 0;
  for (const Adjustment* entry : decisions_.additions(id, problem)) {
    total = before;
    sum += entry->add.value_or(0);
    const double so_far = add_points(total, sum, problem.empty() ? HUGE_VAL : total.max_score);
    grade.changes.push_back(
        {Change::Kind::add, problem, to_hundredths(so_far - added), entry->why});
    added = so_far;
  }
}

void Totals::add_problem(Grade& grade, const std::string& problem, double points) const {
  const std::string& id = grade.student().id;
  const Choice choice = choices_.choose(id, problem);
  const SubmissionResult* counted = counted_in(grade, problem, choice);
  if (counted == nullptr && !grade.has_owner()) return;
  ProblemGrade& part = grade.problems[problem];
  part = {.total = counted != nullptr ? Total{counted->score, counted->max_score, counted->rounding}
                                      : Total{0, points},
          .submission = counted};
  add_to(grade.earned, part.total);

  const Adjustment* excusal = decisions_.excusal(id, problem);
  if (excusal != nullptr && decisions_.score(id, problem) == nullptr) {
    grade.changes.push_back(
        {Change::Kind::excused, problem, 0 - part.total.score.value_or(0), excusal->why});
    part.excused = true;
    part.total.score.reset();
    return;
  }
  if (counted == nullptr) grade.missing_problems.push_back(problem);
  note_decisions(grade, problem, choice);
  if (grade.has_owner() && !decisions_.is_final(id, problem)) {
    add_doubt(grade, files_.about(grade.student(), problem, choice));
  }
  apply_deadline(grade, problem, part);
  adjust(grade, problem, part.total);
  add_to(grade.total, part.total);
}

void Totals::fill_in(Grade& grade, const std::map<std::string, double>& problems) const {
  const Student& student = grade.student();
  for (const auto& [problem, points] : problems) add_problem(grade, problem, points);
  grade.excused =
      std::ranges::all_of(grade.problems, [](auto& each) { return each.second.excused; });
  if (grade.excused) {
    grade.total = {std::nullopt, grade.earned.max_score};
    grade.changes = {{Change::Kind::excused, "", 0, grade.changes.front().why}};
    return;
  }
  adjust(grade, "", grade.total);
  for (const auto* submission : grade.submissions) {
    if (decisions_.is_final(student.id, submission->problem)) continue;
    add_doubt(grade, encoding_doubt(*submission));
    add_doubt(grade, time_doubt(*submission));
  }
  if (student.identity != Identity::unknown) return;
  if (choices_.is_in_team(student.id)) {
    add_doubt(grade,
              Doubt{"the download has them in a team, but the roster does not identify them; "
                    "correct the roster, or leave them without a grade",
                    fix_line({.student = student.id, .excused = true}, assignment_),
                    "This work has not been matched to a student of the class yet."});
  }
  for (Doubt& doubt : files_.about_owner(student.id)) add_doubt(grade, std::move(doubt));
}

}  // namespace judge::gradebook
