#include "report/standings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "support/text.hpp"

namespace judge::report {
namespace {

// Scores have two decimals, and so must their sums.
double add_scores(double a, double b) { return std::round((a + b) * 100) / 100; }

}  // namespace

void Total::add(std::optional<double> more, double more_max) {
  score = score && more ? std::optional{add_scores(*score, *more)} : std::nullopt;
  max_score = add_scores(max_score, more_max);
}

const std::string& Standing::key() const {
  return student().id.empty() ? submissions.front()->path : student().id;
}

const SubmissionResult* Standing::find(std::string_view problem) const {
  const auto found = std::ranges::find(submissions, problem, &SubmissionResult::problem);
  return found == submissions.end() ? nullptr : *found;
}

Total Standing::total() const {
  Total sum;
  for (const auto* submission : submissions) sum.add(submission->score, submission->max_score);
  return sum;
}

bool Standing::late() const { return std::ranges::any_of(submissions, &SubmissionResult::late); }

std::vector<Standing> standings(const Report& report) {
  std::vector<Standing> rows;
  std::map<std::string_view, std::vector<std::size_t>> rows_of_student;
  for (const auto& submission : report.submissions) {
    auto& own = rows_of_student[submission.student.id];
    if (submission.student.id.empty()) own.clear();
    const auto open = std::ranges::find_if(
        own, [&](std::size_t row) { return rows[row].find(submission.problem) == nullptr; });
    if (open != own.end()) {
      rows[*open].submissions.push_back(&submission);
    } else {
      own.push_back(rows.size());
      rows.push_back({{&submission}});
    }
  }
  return rows;
}

std::map<std::string, double> graded_problems(const Report& report) {
  std::map<std::string, double> problems;
  for (const auto& submission : report.submissions) {
    auto& points = problems[submission.problem];
    points = std::max(points, submission.max_score);
  }
  return problems;
}

Total total_in_class(const Standing& standing, const std::map<std::string, double>& problems) {
  auto sum = standing.total();
  if (standing.student().id.empty()) return sum;
  for (const auto& [problem, points] : problems) {
    if (standing.find(problem) == nullptr) sum.add(0, points);
  }
  return sum;
}

std::vector<const SubmissionResult*> counted_submissions(const Report& report) {
  std::map<std::pair<std::string_view, std::string_view>, const SubmissionResult*> best;
  for (const auto& submission : report.submissions) {
    auto& kept = best[{submission.student.id, submission.problem}];
    // A file with no score might have been the best.
    const auto rank = [](const SubmissionResult& one) { return one.score.value_or(HUGE_VAL); };
    if (kept == nullptr || rank(submission) > rank(*kept)) kept = &submission;
  }
  std::vector<const SubmissionResult*> counted;
  counted.reserve(best.size());
  for (const auto& [key, submission] : best) counted.push_back(submission);
  return counted;
}

std::vector<double> sorted_percentages(const Report& report) {
  const auto problems = graded_problems(report);
  std::vector<double> percentages;
  for (const auto& standing : standings(report)) {
    const auto [score, max_score] = total_in_class(standing, problems);
    if (score && max_score > 0) percentages.push_back(std::min(100.0, *score / max_score * 100));
  }
  std::ranges::sort(percentages);
  return percentages;
}

std::size_t whole_percent(double percent) { return static_cast<std::size_t>(percent + 1e-9); }

double mean_of(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

Tally tally(const SubmissionResult& submission, const SetResult* set) {
  Tally sum;
  for (const auto& result : submission.cases) {
    if (set != nullptr && result.set != set->name) continue;
    ++sum.cases;
    if (result.verdict == Verdict::accepted) ++sum.passed;
    if (result.verdict == Verdict::skipped) ++sum.skipped;
    sum.most = {.cpu = std::max(sum.most.cpu, result.usage.cpu),
                .wall = std::max(sum.most.wall, result.usage.wall),
                .memory = std::max(sum.most.memory, result.usage.memory)};
    if (!is_failure(result.verdict)) continue;
    const bool outranks = result.verdict == Verdict::judge_error && sum.verdict != result.verdict;
    if (sum.first_failure == nullptr || outranks) {
      sum.first_failure = &result;
      sum.verdict = result.verdict;
    }
    if (sum.first_with_evidence == nullptr && result.evidence) sum.first_with_evidence = &result;
  }
  if (sum.first_failure == nullptr && sum.passed > 0) sum.verdict = Verdict::accepted;
  if (submission.cases.empty()) sum.verdict = submission.verdict;
  return sum;
}

std::string title_of(const Report& report, const std::string& problem) {
  const auto found = report.problems.find(problem);
  return found == report.problems.end() || found->second.title.empty() ? problem
                                                                       : found->second.title;
}

std::string label_of(const Student& student) {
  if (student.name.empty() || student.name == student.id) return student.id;
  return fmt::format("{} ({})", student.id, student.name);
}

std::string label_of(const SubmissionResult& submission) {
  if (submission.student.id.empty() && !submission.path.empty()) return submission.path;
  if (submission.student.id.empty()) return submission.problem;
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

}  // namespace judge::report
