#include "grade/grader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "grade/score.hpp"
#include "grade/sitting.hpp"
#include "support/text.hpp"

namespace judge::grade {
namespace {

constexpr std::size_t longest_source_kept = 128 << 10;

SubmissionResult blank_result(const Problem& problem, const Submission& submission) {
  return {.path = submission.path,
          .file_name = submission.file_name,
          .student = submission.student,
          .late = submission.late,
          .note = submission.note,
          .problem = problem.id,
          .limits = problem.limits};
}

std::vector<std::string> languages_taken(const Workspace& workspace, const Problem& problem) {
  return problem.languages.empty() ? workspace.toolchain.language_ids() : problem.languages;
}

std::string names_of_languages(const Workspace& workspace, const Problem& problem) {
  auto names = languages_taken(workspace, problem);
  for (auto& name : names) name = workspace.toolchain.language_name(name);
  return join(names, ", ");
}

void examine(Workspace& workspace, Exam& exam, const Submission& submission, const Options& options,
             const Progress& progress, SubmissionResult& result) {
  const auto& problem = exam.problem();
  auto& toolchain = workspace.toolchain;
  result.digest = submission.content->digest();
  result.verdict = Verdict::compile_error;
  const auto source = source_of(workspace, problem, submission);
  if (!source) {
    result.message = fmt::format(
        "{} is {}. Hand in a source file, with its usual extension, in one of: {}",
        submission.file_name, toolchain::describe_file(submission.file_name, *submission.content),
        names_of_languages(workspace, problem));
    return;
  }

  result.language = source->language;
  if (std::ranges::count(languages_taken(workspace, problem), source->language) == 0) {
    result.message = fmt::format("{} is in {}, but this problem takes only {}",
                                 submission.file_name, toolchain.language_name(source->language),
                                 names_of_languages(workspace, problem));
    return;
  }
  result.limits = toolchain.limits_for(source->language, problem);
  result.toolchain = toolchain.version(workspace.workers.runner(), source->language);
  Sitting{workspace, exam, *source, options}.complete(result, progress);

  const bool refused = result.verdict == Verdict::compile_error && !result.message.empty();
  if (!refused) result.source = clip(toolchain::source_text(source->content), longest_source_kept);
}

}  // namespace

std::optional<toolchain::Source> source_of(const Workspace& workspace, const Problem& problem,
                                           const Submission& submission) {
  auto language = submission.language;
  if (language.empty()) {
    const auto& toolchain = workspace.toolchain;
    language = toolchain.language_of(submission.file_name, problem.languages)
                   .value_or(toolchain.language_of(submission.file_name).value_or(""));
  }
  if (!submission.content || language.empty()) return std::nullopt;
  return toolchain::Source{submission.file_name, language, *submission.content};
}

SubmissionResult grade_submission(Workspace& workspace, Exam& exam, const Submission& submission,
                                  const Options& options, const Progress& progress) {
  auto result = blank_result(exam.problem(), submission);
  result.verdict = Verdict::missing;
  try {
    if (submission.content) examine(workspace, exam, submission, options, progress, result);
  } catch (const std::exception& error) {
    result.verdict = Verdict::judge_error;
    result.message = error.what();
    result.cases.clear();
  }
  score(exam.problem(), result);
  return result;
}

SubmissionResult failed_to_grade(const Problem& problem, const Submission& submission,
                                 const std::string& cause) {
  auto result = blank_result(problem, submission);
  result.verdict = submission.content ? Verdict::judge_error : Verdict::missing;
  if (submission.content) result.message = cause;
  score(problem, result);
  return result;
}

void redact(SubmissionResult& result) {
  std::set<std::string_view> hidden;
  for (const auto& set : result.sets) {
    if (set.hidden) hidden.insert(set.name);
  }
  for (auto& item : result.cases) {
    if (!hidden.contains(item.set)) continue;
    // Built anew, so that a field added later is hidden unless it is named here.
    item = {.set = item.set,
            .number = item.number,
            .name = std::to_string(item.number),
            .verdict = item.verdict,
            .usage = item.usage};
  }
}

}  // namespace judge::grade
