#include "author/verify.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <unordered_map>

#include "author/endless_loop.hpp"
#include "author/lint.hpp"
#include "author/repeatability.hpp"
#include "author/samples.hpp"
#include "course/loader.hpp"
#include "explain/grading.hpp"
#include "explain/stress/searchable.hpp"
#include "grade/submission_run.hpp"
#include "model/file_patterns.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author {
namespace {

class Verifier {
 public:
  Verifier(grade::Workspace& workspace, Secrecy secrecy, Verification& found)
      : workspace_{workspace}, secrecy_{secrecy}, found_{found} {}

  void check(const Problem& problem) {
    const auto samples = read_samples(problem);
    found_.warnings = problem.warnings;
    std::ranges::copy(lint(problem, workspace_.toolchain), std::back_inserter(found_.warnings));
    const auto prepared = std::make_shared<grade::PreparedProblem>(workspace_, problem, secrecy_);
    // Only now is it known which cases a file of unit tests has.
    if (found_.problem) found_.problem->sets = prepared->problem().sets;
    // Listing them may also have added warnings after those that the problem had.
    const auto& warnings = prepared->problem().warnings;
    found_.warnings.insert(found_.warnings.end(), warnings.begin() + std::ssize(problem.warnings),
                           warnings.end());
    const auto prepared_at = std::chrono::system_clock::now();
    warn_of_duplicates(*prepared);
    if (prepared->cases().empty()) {
      found_.warnings.push_back({problem.where,
                                 "every case is void, so any program that compiles gets full marks",
                                 "add a case, unless that is what you want"});
    } else if (problem.reference) {
      warn_of_empty_answers(*prepared);
      check_reference(*prepared, *problem.reference);
    }
    if (auto suggestion = suggest_after_timeouts(workspace_.toolchain, *prepared)) {
      found_.suggestions.push_back(std::move(*suggestion));
    }
    check_samples(prepared, samples);
    found_.constant_output = best_constant_output(workspace_, *prepared, secrecy_);
    // This comes last, so that it has less to wait. Its warning comes first, because such a
    // generator also makes many duplicates, and only the first few warnings are printed.
    if (auto warning = check_repeatability(workspace_, *prepared, prepared_at, secrecy_)) {
      found_.warnings.insert(found_.warnings.begin(), std::move(*warning));
    }
  }

 private:
  struct Samples {
    std::vector<SampleSubmission> listed;
    std::vector<Submission> submissions;  // One for each of those.
  };

  Samples read_samples(const Problem& problem) {
    Samples samples;
    for (const auto& sample : problem.submissions) {
      try {
        samples.submissions.push_back(
            read_sample(sample, problem, workspace_.course, workspace_.toolchain));
        samples.listed.push_back(sample);
      } catch (const UserError& error) {
        std::ranges::copy(error.diagnostics(), std::back_inserter(found_.mistakes));
      }
    }
    return samples;
  }

  void warn_of_duplicates(const grade::PreparedProblem& prepared) {
    std::unordered_map<Digest, const grade::PreparedCase*> first_with;
    for (const auto& item : prepared.cases()) {
      const auto [first, is_new] = first_with.emplace(item.digest, &item);
      if (is_new) continue;
      found_.warnings.push_back({item.written->where,
                                 fmt::format("case {} is a duplicate of {}", item.label(secrecy_),
                                             first->second->label(secrecy_)),
                                 "remove one of them, unless it is meant to count twice"});
    }
  }

  void warn_of_empty_answers(const grade::PreparedProblem& prepared) {
    const auto& problem = prepared.problem();
    const auto has_answer = [&](const grade::PreparedCase& item) {
      const Case& one = *item.written;
      const bool asks_for_more = one.unit || one.matches || one.exit_code || !one.writes.empty();
      return asks_for_more || one.output || item.data.answer.size() > 0;
    };
    const auto runs = [](const grade::PreparedCase& item) { return item.data.runs_program(); };
    if (!problem.judging_programs().empty() || std::ranges::none_of(prepared.cases(), runs) ||
        std::ranges::any_of(prepared.cases(), has_answer)) {
      return;
    }
    found_.warnings.push_back({{*problem.reference},
                               "the reference prints nothing on any case",
                               "print the answer to standard output, and flush it"});
  }

  // Throws the compiler's log if the reference does not compile, unless that is secret.
  void build_reference(grade::PreparedProblem& prepared, const fs::path& file) const {
    std::set<const grade::Harness*> built;
    for (const auto& item : prepared.cases()) {
      const grade::Harness* harness = item.data.harness.get();
      const bool is_hidden = harness != nullptr && harness->secret && secrecy_ == Secrecy::keep;
      if (item.data.runs_program() && !is_hidden && built.insert(harness).second) {
        prepared.tools().program(file, harness);
      }
    }
  }

  void warn_of_missing_files(const Problem& problem, const toolchain::Source& reference) {
    for (const std::string& name : required_files(problem.files)) {
      if (!fs::is_directory(*problem.reference) || reference.files.find(name) != nullptr) continue;
      found_.warnings.push_back(
          {{*problem.reference},
           fmt::format("the reference has no {}, which students must hand in", printable(name)),
           "add it, or correct its name under `files:`"});
    }
  }

  // Runs the reference under the students' limits, and judges it as a submission is judged.
  void check_reference(grade::PreparedProblem& prepared, const fs::path& file) {
    build_reference(prepared, file);
    const auto source = prepared.tools().source_of(file);
    warn_of_missing_files(prepared.problem(), source);
    SubmissionResult result;
    grade::SubmissionRun{workspace_, prepared, source, {.skipping = {.all_cases = true}}}.complete(
        result, workspace_.progress);
    if (result.cases.empty()) {
      throw grade::ToolFailure{display_path(file) + " does not compile",
                               result.message + result.compile_log};
    }

    ReferenceTiming timing{
        .limits = workspace_.toolchain.limits_for(source.language, prepared.problem())};
    std::vector<Verdict> reported;
    for (const auto& item : prepared.cases()) {
      const auto& run = result.cases[item.position];
      if (!item.data.runs_program()) {
        if (is_failure(run.verdict)) warn_of_broken_rule(item, run);
        continue;
      }
      timing.most_memory = std::max(timing.most_memory, run.usage.memory);
      if (run.usage.cpu >= timing.slowest) {
        timing.slowest = run.usage.cpu;
        timing.slowest_case = item.label(secrecy_);
      }
      if (is_failure(run.verdict) && std::ranges::count(reported, run.verdict) == 0) {
        reported.push_back(run.verdict);
        report_reference_failure(item, run, result.message);
      }
    }
    if (reported.empty() && 2 * timing.slowest > timing.limits.time) {
      found_.warnings.push_back(
          {prepared.problem().where,
           fmt::format("the reference needs {} of the {} limit on case {}",
                       to_string(timing.slowest), to_string(timing.limits.time),
                       timing.slowest_case),
           "allow at least twice the reference's time, so that a slower machine is fair too"});
    }
    const Duration shorter =
        workspace_.toolchain.limits_after_timeouts(source.language, prepared.problem()).time;
    if (reported.empty() && shorter < timing.limits.time && timing.slowest > shorter) {
      found_.warnings.push_back(
          {prepared.problem().where,
           fmt::format("the reference needs {} on case {}, and after_timeouts leaves only {}",
                       to_string(timing.slowest), timing.slowest_case, to_string(shorter)),
           "raise its time, or a program that loops on other cases will lose this one too"});
    }
    if (!timing.slowest_case.empty()) found_.reference = timing;
  }

  void warn_of_broken_rule(const grade::PreparedCase& item, const CaseResult& run) {
    found_.warnings.push_back(
        {item.written->where,
         fmt::format("the reference breaks the rule of case {}{}", item.label(secrecy_),
                     is_secret(*item.set, secrecy_) ? "" : ": " + run.message),
         "correct the rule or the reference, so that something shows that the rule can be kept"});
  }

  void report_reference_failure(const grade::PreparedCase& item, const CaseResult& run,
                                const std::string& cause) {
    const auto& where = item.written->where;
    const auto what =
        fmt::format("the reference gets {} on case {}{}", code_of(run.verdict),
                    item.label(secrecy_), is_secret(*item.set, secrecy_) ? "" : ": " + run.message);
    if (run.verdict == Verdict::judge_error) {
      found_.failures.push_back(
          {where, is_secret(*item.set, secrecy_) ? what + ": " + cause : what});
    } else if (run.verdict == Verdict::compile_error) {
      found_.failures.push_back({where, what,
                                 is_secret(*item.set, secrecy_)
                                     ? "--reveal shows the compiler's messages"
                                     : "correct the case's code or the reference"});
    } else if (run.verdict == Verdict::wrong_answer && run.credit > 0) {
      found_.unexpected_verdicts.push_back(
          {where, what, "make the checker give the reference the full score, or set `full_score`"});
    } else if (run.verdict == Verdict::wrong_answer || run.verdict == Verdict::runtime_error) {
      found_.unexpected_verdicts.push_back(
          {where, what, "correct the reference or the checker; a reference must not be random"});
    } else {
      found_.warnings.push_back(
          {where, what, "raise the limit or improve the reference; its answers are still used"});
    }
  }

  void check_samples(const std::shared_ptr<grade::PreparedProblem>& prepared, const Samples& all) {
    const Problem& problem = prepared->problem();
    const auto& [samples, submissions] = all;
    auto report = explain::grade_submissions(workspace_, {{problem.id, {problem, prepared}}},
                                             submissions, {.secrecy = secrecy_});
    for (std::size_t index = 0; index < samples.size(); ++index) {
      auto& result = report.submissions[index];
      const bool as_expected = std::ranges::count(samples[index].expected, result.verdict) > 0;
      found_.samples.push_back({samples[index], std::move(result), as_expected});
      if (!as_expected) report_sample(found_.samples.back());
    }
  }

  void report_sample(const SampleCheck& check) {
    const auto& [sample, result, as_expected] = check;
    const auto what = fmt::format("{} gets {}, not {}", sample.file.filename().string(),
                                  code_of(result.verdict), verdicts_in_words(sample.expected));
    if (result.verdict == Verdict::judge_error) {
      found_.failures.push_back({sample.where, what + ": " + result.message});
    } else if (result.verdict == Verdict::accepted && explain::is_searchable(*found_.problem)) {
      found_.unexpected_verdicts.push_back(
          {sample.where, what,
           fmt::format("add a case that catches it; `judge stress {} --save` looks for one",
                       result.path)});
    } else if (result.verdict == Verdict::accepted) {
      found_.unexpected_verdicts.push_back({sample.where, what, "add a case that catches it"});
    } else {
      found_.unexpected_verdicts.push_back(
          {sample.where, what, fmt::format("`judge grade {}` shows why", result.path)});
    }
  }

  grade::Workspace& workspace_;
  Secrecy secrecy_;
  Verification& found_;
};

}  // namespace

std::string verdicts_in_words(const std::vector<Verdict>& verdicts) {
  std::vector<std::string> codes;
  codes.reserve(verdicts.size());
  for (const auto verdict : verdicts) codes.emplace_back(code_of(verdict));
  return join(codes, " or ");
}

Verification verify(grade::Workspace& workspace, const std::string& id, Secrecy secrecy) {
  Verification found{.id = id};
  try {
    found.problem = course::load_problem(workspace.course, id);
    Verifier{workspace, secrecy, found}.check(*found.problem);
  } catch (const UserError& error) {
    found.mistakes.insert(found.mistakes.end(), error.diagnostics().begin(),
                          error.diagnostics().end());
  } catch (const grade::ToolFailure& error) {
    found.failures.push_back({.what = std::string{trim(fmt::format("{}\n{}", error.what(),
                                                                   clip(error.details(), 4000)))}});
  } catch (const std::exception& error) {
    found.failures.push_back({.what = error.what()});
  }
  return found;
}

}  // namespace judge::author
