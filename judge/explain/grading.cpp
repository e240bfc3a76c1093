#include "explain/grading.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <numeric>
#include <set>
#include <utility>

#include "compare/compare.hpp"
#include "explain/failure.hpp"
#include "explain/hints/hints.hpp"
#include "explain/stress/stress.hpp"
#include "grade/fingerprint.hpp"
#include "grade/shard.hpp"
#include "grade/submission.hpp"
#include "support/version.hpp"

namespace judge::explain {
namespace {

// The seed is fixed, so that feedback does not change when a class is graded again.
constexpr std::uint32_t explain_seed = 1;

// One call of grade_submissions().
class Grading {
 public:
  Grading(grade::Workspace& workspace, const ProblemsToGrade& problems,
          const GradingOptions& options)
      : workspace_{workspace}, problems_{problems}, options_{options} {
    if (options.explanation == Explanation::hints && !options.repair) return;
    const auto seed = options.explanation == Explanation::stress ? options.seed : explain_seed;
    for (const auto& [id, entry] : problems) {
      if (!entry.prepared) continue;
      pools_.try_emplace(id, workspace, *entry.prepared, seed,
                         options.budget.value_or(default_budget));
    }
  }

  std::vector<SubmissionResult> grade_all(const std::vector<Submission>& submissions) {
    announce_sources(submissions);
    std::vector<SubmissionResult> results(submissions.size());
    std::vector<std::size_t> unfinished(submissions.size());
    std::iota(unfinished.begin(), unfinished.end(), 0);
    grade::RunOptions run = options_.run;
    if (submissions.size() > 1) run.on_first_failure = {};
    // One that has used up its share of the time goes on, from the cache, if others leave some.
    do {
      grade_some(submissions, unfinished, run, results);
      std::erase_if(unfinished,
                    [&](std::size_t index) { return results[index].cases_not_run == 0; });
      run.fresh = false;
    } while (!unfinished.empty() && !run.deadline.passed());
    share_counterexamples(submissions, results);
    if (options_.repair) repair_all(*options_.repair, submissions, results);
    return results;
  }

 private:
  void grade_some(const std::vector<Submission>& submissions,
                  const std::vector<std::size_t>& indexes, const grade::RunOptions& run,
                  std::vector<SubmissionResult>& results) {
    // For one submission the progress counts its cases. For a class it counts the submissions.
    const bool single = submissions.size() == 1;
    const Progress of_one = single ? workspace_.progress : Progress{ignore_progress};
    const Progress of_class = single ? Progress{ignore_progress} : workspace_.progress;
    std::atomic<std::size_t> done = 0;
    of_class("Grading", 0, indexes.size());
    workspace_.workers.for_each(indexes.size(), [&](std::size_t position) {
      const std::size_t index = indexes[position];
      const auto jobs = static_cast<std::size_t>(workspace_.workers.jobs());
      grade::RunOptions own = run;
      own.last_start = run.deadline.share((indexes.size() - position + jobs - 1) / jobs);
      SubmissionResult result = grade_one(submissions[index], own, of_one);
      // The cache does not keep every result, so a second try with no time left may earn less.
      if (result.cases_not_run == 0 || result.score >= results[index].score) {
        results[index] = std::move(result);
      }
      of_class("Grading", ++done, indexes.size());
    });
  }

  // This lets the toolchain precompile the headers that many of the sources include.
  void announce_sources(const std::vector<Submission>& submissions) {
    std::vector<toolchain::Source> sources;
    for (const auto& submission : submissions) {
      auto source =
          grade::source_of(workspace_, problems_.at(submission.problem).problem, submission);
      if (source) sources.push_back(std::move(*source));
    }
    // Building a header cannot be stopped, and pays only if the whole class then gets its turn.
    if (options_.run.deadline.left() < std::chrono::minutes{1}) sources.clear();
    workspace_.toolchain.start_batch(sources);
  }

  SubmissionResult grade_one(const Submission& submission, grade::RunOptions run,
                             const Progress& progress) {
    const auto& [problem, prepared, failure] = problems_.at(submission.problem);
    if (!prepared) return grade::failed_to_grade(problem, submission, failure);

    for (auto* listener : {&run.on_first_failure, &run.after_case}) {
      if (!*listener) continue;
      *listener = [this, tell = *listener, &of = problem](const CaseResult& ended) {
        tell(grade::redacted({.cases = {ended}}, of, options_.secrecy).cases.front());
      };
    }
    auto result = grade::grade_submission(workspace_, *prepared, submission, run, progress);
    if (result.verdict != Verdict::accepted) {
      // Hints are for the student, so even under --reveal they are made without the hidden cases.
      result.hints =
          hints_for(problem, grade::redacted(result, problem, Secrecy::keep), workspace_.toolchain);
      if (options_.explanation == Explanation::failures && result.cases_not_run == 0) {
        explain_failure(pools_.at(problem.id), submission, result);
      }
    }
    if (options_.explanation == Explanation::stress) {
      progress("Searching", 0, 1);
      InputPool& pool = pools_.at(problem.id);
      // With several problems this is no error, because the others can still be searched.
      if (problems_.size() == 1) require_something_to_search(pool, result);
      if (const auto found = stress(pool, submission, result, options_.budget)) {
        const std::lock_guard lock{mutex_};
        counterexamples_[problem.id].push_back(found->data);
      }
    }
    return grade::redacted(std::move(result), problem, options_.secrecy);
  }

  // A search depends on luck and on its budget, and students often make the same mistake.
  void share_counterexamples(const std::vector<Submission>& submissions,
                             std::vector<SubmissionResult>& results) {
    for (auto& [id, cases] : counterexamples_) cases = distinct_cases(cases);
    workspace_.workers.for_each(submissions.size(), [&](std::size_t index) {
      const auto found = counterexamples_.find(submissions[index].problem);
      if (found == counterexamples_.end()) return;
      try_counterexamples(pools_.at(found->first), found->second, submissions[index],
                          results[index]);
    });
  }

  // This comes last, so that it takes no time from grading.
  void repair_all(const RepairOptions& repair, const std::vector<Submission>& submissions,
                  std::vector<SubmissionResult>& results) {
    std::vector<std::size_t> failing;
    std::vector<toolchain::Source> sources;
    for (std::size_t index = 0; index < results.size(); ++index) {
      if (!needs_repair(results[index])) continue;
      const Submission& submission = submissions[index];
      auto source =
          grade::source_of(workspace_, problems_.at(submission.problem).problem, submission);
      if (!source) continue;
      failing.push_back(index);
      sources.push_back(std::move(*source));
    }
    if (failing.empty()) return;
    workspace_.toolchain.start_batch(sources, toolchain::BuildMode::quick);
    std::atomic<std::size_t> done = 0;
    workspace_.progress("Repairing", 0, failing.size());
    workspace_.workers.for_each(failing.size(), [&](std::size_t position) {
      const std::size_t index = failing[position];
      add_repair(pools_.at(submissions[index].problem), sources[position], results[index], repair);
      workspace_.progress("Repairing", ++done, failing.size());
    });
  }

  grade::Workspace& workspace_;
  const ProblemsToGrade& problems_;
  const GradingOptions& options_;
  // One for each problem, so that a class shares the work of making inputs.
  std::map<std::string, InputPool> pools_;
  std::mutex mutex_;
  std::map<std::string, std::vector<grade::CaseData>> counterexamples_;  // By problem.
};

// Returns the long inputs that a report has room for. The choice does not depend on who failed
// what, so that merged shards hold the same inputs as one run.
std::vector<const grade::PreparedCase*> inputs_with_room(const grade::PreparedProblem& prepared,
                                                         Secrecy secrecy) {
  constexpr std::uint64_t largest_input = 2 << 20;
  constexpr std::uint64_t room_for_a_problem = 8 << 20;
  std::vector<const grade::PreparedCase*> cases;
  for (const auto& item : prepared.cases()) {
    if (!is_secret(*item.set, secrecy) && item.data.input.size() <= largest_input &&
        compare::excerpt_of(item.data.input).cut_after) {
      cases.push_back(&item);
    }
  }
  // The cases that --reveal adds come last, so that they take the room of no other.
  std::ranges::stable_sort(cases, {}, [](const grade::PreparedCase* item) {
    return std::pair{is_secret(*item->set), item->data.input.size()};
  });
  std::uint64_t used = 0;
  std::erase_if(cases, [&](const grade::PreparedCase* item) {
    used += item->data.input.size();
    return used > room_for_a_problem;
  });
  return cases;
}

// Stores the whole input of each failed case whose evidence has only its start.
void keep_long_inputs(Report& report, const ProblemsToGrade& problems, Secrecy secrecy) {
  std::map<std::string, std::set<std::string>> wanted;
  for (const auto& submission : report.submissions) {
    for (const auto& result : submission.cases) {
      if (!result.evidence || !result.evidence->input.cut_after) continue;
      wanted[submission.problem].insert(fmt::format("{}/{}", result.set, result.number));
    }
  }
  for (const auto& [id, names] : wanted) {
    for (const auto* item : inputs_with_room(*problems.at(id).prepared, secrecy)) {
      const auto name = fmt::format("{}/{}", item->set->name, item->number);
      if (names.contains(name)) report.problems[id].inputs[name] = item->data.input.text();
    }
  }
}

}  // namespace

ProblemsToGrade prepare_problems(grade::Workspace& workspace, std::vector<Problem> problems,
                                 Secrecy secrecy, const std::vector<Submission>& to_grade) {
  ProblemsToGrade by_id;
  std::vector<Diagnostic> mistakes;
  for (auto& problem : problems) {
    auto& entry = by_id[problem.id];
    try {
      const bool compiles_ahead =
          to_grade.size() == 1 && to_grade[0].problem == problem.id && to_grade[0].handed_in() &&
          grade::reason_not_to_compile(workspace, problem, to_grade[0]).empty();
      entry.prepared = std::make_shared<grade::PreparedProblem>(
          workspace, problem, secrecy,
          compiles_ahead ? grade::source_of(workspace, problem, to_grade[0]) : std::nullopt);
    } catch (const UserError& error) {
      mistakes.insert(mistakes.end(), error.diagnostics().begin(), error.diagnostics().end());
    } catch (const grade::ToolFailure& error) {
      // Its details may quote the reference, and this message reaches students.
      entry.failure = fmt::format("{}; `judge verify {}` says more", error.what(), problem.id);
    } catch (const std::exception& error) {
      entry.failure = error.what();
    }
    entry.problem = std::move(problem);
    if (entry.prepared) entry.problem = entry.prepared->problem();
  }
  if (!mistakes.empty()) throw UserError{std::move(mistakes)};
  return by_id;
}

Report grade_submissions(grade::Workspace& workspace, const ProblemsToGrade& problems,
                         const std::vector<Submission>& submissions,
                         const GradingOptions& options) {
  Report report{.judge_version = std::string{version()},
                .sandbox = workspace.sandbox_level,
                .shard = options.shard,
                .course = workspace.course.folder.string(),
                .revealed = options.secrecy == Secrecy::reveal};
  if (report.shard) report.shard->class_digest = grade::digest_of_class(submissions);
  const Digest environment = workspace.toolchain.environment_digest();
  for (const auto& [id, entry] : problems) {
    report.problems[id] = {.digest = entry.prepared
                                         ? entry.prepared->digest()
                                         : grade::fingerprint(workspace.course, entry.problem),
                           .title = entry.problem.title,
                           .points = entry.problem.points,
                           .aliases = entry.problem.aliases,
                           .withheld_points = entry.problem.withheld_points};
    if (!entry.prepared) continue;
    report.problems[id].dependencies_digest =
        grade::fingerprint_of_dependencies(workspace.toolchain, entry.problem, environment);
  }
  report.submissions = Grading{workspace, problems, options}.grade_all(
      grade::share_of(submissions, options.shard.value_or(Shard{})));
  keep_long_inputs(report, problems, options.secrecy);
  return report;
}

}  // namespace judge::explain
