#include "author/verify.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <unordered_map>

#include "author/doubts.hpp"
#include "course/loader.hpp"
#include "grade/grader.hpp"
#include "grade/sitting.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author {
namespace {

class Verifier {
 public:
  Verifier(grade::Workspace& workspace, grade::Secrecy secrecy, Verification& found)
      : workspace_{workspace}, secrecy_{secrecy}, found_{found} {}

  void check(const Problem& problem) {
    const auto samples = samples_present(problem);
    found_.warnings = doubts_about(problem, workspace_.toolchain);
    grade::Exam exam{workspace_, problem, secrecy_};
    warn_of_duplicates(exam);
    warn_of_empty_answers(exam);
    if (problem.reference) check_reference(exam, *problem.reference);
    check_samples(exam, samples);
  }

 private:
  [[nodiscard]] bool is_secret(const grade::ExamCase& item) const {
    return item.set->hidden && secrecy_ == grade::Secrecy::keep;
  }

  [[nodiscard]] std::string label(const grade::ExamCase& item) const {
    return item.set->name + "/" +
           (is_secret(item) ? std::to_string(item.number) : item.written->name);
  }

  std::vector<SampleSubmission> samples_present(const Problem& problem) {
    std::vector<SampleSubmission> present;
    for (const auto& sample : problem.submissions) {
      if (fs::is_regular_file(sample.file)) {
        present.push_back(sample);
        continue;
      }
      found_.mistakes.push_back({sample.where, "there is no file " + display_path(sample.file),
                                 "put it there, or remove it from `submissions:`"});
    }
    return present;
  }

  void warn_of_duplicates(const grade::Exam& exam) {
    std::unordered_map<Digest, const grade::ExamCase*> first_with;
    for (const auto& item : exam.cases()) {
      const auto [first, is_new] = first_with.emplace(item.digest, &item);
      if (is_new) continue;
      found_.warnings.push_back(
          {item.written->where,
           fmt::format("case {} is a duplicate of {}", label(item), label(*first->second)),
           "remove one of them, unless it is meant to count twice"});
    }
  }

  void warn_of_empty_answers(const grade::Exam& exam) {
    const auto& problem = exam.problem();
    const auto unanswered = [](const grade::ExamCase& item) {
      return !item.written->output && item.question.answer.size() == 0;
    };
    if (!problem.reference || problem.comparison.checker || problem.comparison.interactor ||
        !std::ranges::all_of(exam.cases(), unanswered)) {
      return;
    }
    found_.warnings.push_back({{*problem.reference},
                               "the reference prints nothing on any case",
                               "print the answer to standard output, and flush it"});
  }

  // Under the students' limits, and judged like them: by the checker or interactor, if any.
  void check_reference(grade::Exam& exam, const fs::path& file) {
    exam.examiner().program(file);  // Says why, if it does not compile.
    const auto source = workspace_.toolchain.course_source(file);
    SubmissionResult result;
    grade::Sitting{workspace_, exam, source, {.all_cases = true}}.complete(result,
                                                                           workspace_.progress);

    ReferenceTiming timing{.limits =
                               workspace_.toolchain.limits_for(source.language, exam.problem())};
    std::vector<Verdict> reported;
    for (std::size_t index = 0; index < result.cases.size(); ++index) {
      const auto& run = result.cases[index];
      const auto& item = exam.cases()[index];
      timing.most_memory = std::max(timing.most_memory, run.usage.memory);
      if (run.usage.cpu >= timing.slowest) {
        timing.slowest = run.usage.cpu;
        timing.slowest_case = label(item);
      }
      if (is_failure(run.verdict) && std::ranges::count(reported, run.verdict) == 0) {
        reported.push_back(run.verdict);
        report_reference_failure(item, run, result.message);
      }
    }
    if (reported.empty() && 2 * timing.slowest > timing.limits.time) {
      found_.warnings.push_back(
          {exam.problem().where,
           fmt::format("the reference needs {} of the {} limit on case {}",
                       to_string(timing.slowest), to_string(timing.limits.time),
                       timing.slowest_case),
           "allow at least twice the reference's time, so that a slower machine is fair too"});
    }
    found_.reference = timing;
  }

  void report_reference_failure(const grade::ExamCase& item, const CaseResult& run,
                                const std::string& cause) {
    const auto& where = item.written->where;
    const auto what = fmt::format("the reference gets {} on case {}{}", code_of(run.verdict),
                                  label(item), is_secret(item) ? "" : ": " + run.message);
    if (run.verdict == Verdict::judge_error) {
      found_.failures.push_back({where, is_secret(item) ? what + ": " + cause : what});
    } else if (run.verdict == Verdict::wrong_answer || run.verdict == Verdict::runtime_error) {
      found_.surprises.push_back(
          {where, what, "correct the reference or the checker; a reference must not be random"});
    } else {
      found_.warnings.push_back(
          {where, what, "raise the limit or improve the reference; its answers are still used"});
    }
  }

  void check_samples(grade::Exam& exam, const std::vector<SampleSubmission>& samples) {
    std::vector<Submission> submissions;
    std::vector<toolchain::Source> sources;
    for (const auto& sample : samples) {
      submissions.push_back({.path = display_path(sample.file),
                             .file_name = sample.file.filename(),
                             .content = Blob::from_file(sample.file)});
      auto source = grade::source_of(workspace_, exam.problem(), submissions.back());
      if (source) sources.push_back(std::move(*source));
    }
    workspace_.toolchain.anticipate(sources);

    found_.samples.resize(samples.size());
    std::atomic<std::size_t> done = 0;
    workspace_.workers.for_each(samples.size(), [&](std::size_t index) {
      auto result = grade::grade_submission(workspace_, exam, submissions[index]);
      if (secrecy_ == grade::Secrecy::keep) grade::redact(result);
      const bool as_expected = std::ranges::count(samples[index].expected, result.verdict) > 0;
      found_.samples[index] = {samples[index], std::move(result), as_expected};
      workspace_.progress("Grading the samples of " + found_.id, ++done, samples.size());
    });
    for (const auto& check : found_.samples) {
      if (!check.as_expected) report_sample(check);
    }
  }

  void report_sample(const SampleCheck& check) {
    const auto& [sample, result, as_expected] = check;
    const auto what = fmt::format("{} gets {}, not {}", result.file_name, code_of(result.verdict),
                                  verdicts_in_words(sample.expected));
    if (result.verdict == Verdict::judge_error) {
      found_.failures.push_back({sample.where, what + ": " + result.message});
    } else if (result.verdict == Verdict::accepted) {
      found_.surprises.push_back(
          {sample.where, what,
           fmt::format("add a case that catches it; `judge stress {} --save` looks for one",
                       result.path)});
    } else {
      found_.surprises.push_back(
          {sample.where, what, fmt::format("`judge grade {}` shows why", result.path)});
    }
  }

  grade::Workspace& workspace_;
  grade::Secrecy secrecy_;
  Verification& found_;
};

}  // namespace

std::string verdicts_in_words(const std::vector<Verdict>& verdicts) {
  std::vector<std::string> codes;
  codes.reserve(verdicts.size());
  for (const auto verdict : verdicts) codes.emplace_back(code_of(verdict));
  return join(codes, " or ");
}

Verification verify(grade::Workspace& workspace, const std::string& id, grade::Secrecy secrecy) {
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
