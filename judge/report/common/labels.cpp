#include "report/common/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "model/score.hpp"
#include "report/common/case_summary.hpp"
#include "report/common/escape.hpp"
#include "support/text.hpp"

namespace judge::report {

std::string label_of(const SubmissionResult& submission) {
  if (submission.student.id.empty()) {
    return submission.path.empty() ? submission.problem : submission.path;
  }
  return fmt::format("{}, {}", label_of(submission.student), submission.problem);
}

std::string label_of(const CaseResult& result) {
  const auto number = fmt::to_string(result.number);
  if (result.name.empty() || result.name == number) return result.set + "/" + number;
  return fmt::format("{}/{} ({})", result.set, number, result.name);
}

std::string label_of(const SetResult& set) {
  return set.name + (set.hidden && !contains(set.name, "hidden") ? " (hidden)" : "");
}

const std::string& id_or_path(const SubmissionResult& submission) {
  return submission.student.id.empty() ? submission.path : submission.student.id;
}

std::string title_of(const Report& report, const std::string& problem) {
  const auto found = report.problems.find(problem);
  return found == report.problems.end() || found->second.title.empty() ? problem
                                                                       : found->second.title;
}

std::string format_points(const gradebook::Total& total) {
  return format_score(total.score, total.max_score) + " points";
}

std::string format_total(const Grade& grade) {
  return grade.excused ? "excused" : format_score(grade.total.score, grade.total.max_score);
}

std::size_t whole_percent(double percent) { return static_cast<std::size_t>(percent + 1e-9); }

std::string as_sentence(std::string text) {
  if (text.empty()) return text;
  if (text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text.ends_with('.') ? text : text + ".";
}

std::string search_extent(const SearchSummary& search) {
  return fmt::format("{} (seed {})", plural(search.inputs_tried, "input"), search.seed);
}

std::string describe(Verdict verdict, const std::string& message) {
  if (message.empty()) return std::string{words_of(verdict)};
  return fmt::format("{}: {}", words_of(verdict), message);
}

std::string describe(const CaseResult& result) {
  std::string text{words_of(result.verdict)};
  if (has_partial_credit(result)) text += fmt::format(", {} credit", format_credit(result.credit));
  if (result.weight != 1) text += fmt::format(" (weight {})", result.weight);
  return result.message.empty() ? text : text + ": " + result.message;
}

std::string describe_unmet_needs(const SetResult& set, const CaseSummary& sum) {
  if (set.unmet_needs.empty()) return {};
  return fmt::format("{}, because {} did not pass", sum.any_ran() ? "no points" : "not run",
                     join(set.unmet_needs, " and "));
}

std::string format_credit(double credit) {
  return format_score(std::clamp(100 * credit, 0.01, 99.99)) + "%";
}

std::string describe_passed(const CaseSummary& sum) {
  const auto text = fmt::format("{} of {} passed", sum.passed, plural(sum.cases, "case"));
  return sum.partial == 0 ? text : fmt::format("{}, {} partly right", text, sum.partial);
}

std::string describe(const gradebook::Change& change) {
  std::string text{words_of(change.kind)};
  if (!change.problem.empty()) text += " for " + change.problem;
  if (change.points != 0) text += (change.points > 0 ? ", +" : ", ") + format_score(change.points);
  return change.why.empty() ? text : text + ": " + change.why;
}

std::string describe_search(const SubmissionResult& submission) {
  if (!submission.search) return {};
  const auto& search = *submission.search;
  auto note = as_sentence(search.note);
  if (search.inputs_tried == 0 && !submission.counterexample) return note;
  return fmt::format("{} {}.{}{}",
                     submission.counterexample ? "Found after" : "No counterexample in",
                     search_extent(search), note.empty() ? "" : " ", note);
}

std::vector<std::string> facts_of(const SubmissionResult& submission) {
  std::vector<std::string> facts;
  if (!submission.toolchain.empty()) {
    facts = {submission.toolchain, to_string(submission.limits.time),
             to_string(submission.limits.memory)};
  }
  if (submission.late) facts.emplace_back("late");
  return facts;
}

std::vector<std::string> outcome_of(const Style& style, const SubmissionResult& submission) {
  std::vector<std::string> parts{
      fmt::format("{} {}", verdict_label(style, submission.verdict), words_of(submission.verdict))};
  if (submission.score) {
    parts.push_back(format_points({submission.score, submission.max_score}));
  } else {
    parts.emplace_back("no score");
    parts.emplace_back(submission.verdict == Verdict::judge_error ? "not the submission's fault"
                                                                  : "stopped at the first failure");
    return parts;
  }
  const auto sum = summarise_cases(submission);
  if (sum.any_ran()) parts.push_back(describe_passed(sum));
  if (sum.voided > 0) parts.push_back(plural(sum.voided, "void case"));
  return parts;
}

std::vector<std::string> outcome_of(const Report& report, const Grades& grades) {
  if (report.submissions.empty()) return {"No submissions"};
  std::map<Verdict, std::size_t> counts;
  for (const auto& submission : report.submissions) ++counts[submission.verdict];
  std::vector<std::string> verdicts;
  verdicts.reserve(counts.size());
  for (const auto& [verdict, count] : counts) {
    verdicts.push_back(fmt::format("{} {}", count, code_of(verdict)));
  }
  std::vector<std::string> parts;
  const auto students = grades.student_count();
  if (students > 1) parts.push_back(plural(students, "student"));
  parts.push_back(plural(report.submissions.size(), "submission") + ": " + join(verdicts, ", "));
  if (students == 1) {
    const Grade& grade = *std::ranges::find_if(grades.all, &Grade::has_owner);
    parts.push_back(grade.excused ? "excused" : format_points(grade.total));
  } else if (!grades.percentages.empty()) {
    parts.push_back(fmt::format("mean {}%", whole_percent(grades.mean())));
  }
  return parts;
}

std::vector<std::string> warnings_of(const Report& report) {
  std::vector<std::string> warnings;
  if (report.is_partial()) {
    warnings.push_back(fmt::format("This is shard {} of {}; `judge merge` joins them.",
                                   report.shard->index, report.shard->count));
  }
  if (report.sandbox == SandboxLevel::partial) {
    warnings.emplace_back("Graded in a partial sandbox.");
  }
  if (report.revealed) warnings.emplace_back("Hidden cases are shown: keep this from students.");
  for (const auto& [id, problem] : report.problems) {
    if (problem.withheld_points <= 0) continue;
    warnings.push_back(fmt::format(
        "{} also has hidden tests, worth {} of its {} points. This score leaves them out.",
        one_line(id), format_score(problem.withheld_points), format_score(problem.points)));
  }
  return warnings;
}

}  // namespace judge::report
