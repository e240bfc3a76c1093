#include "grade/submission.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "grade/languages.hpp"
#include "grade/score.hpp"
#include "model/file_patterns.hpp"
#include "model/handed_in.hpp"
#include "support/text.hpp"
#include "toolchain/source_file.hpp"

namespace judge::grade {
namespace {

SubmissionResult blank_result(const Problem& problem, const Submission& submission) {
  return {.path = submission.path,
          .file_name = submission.file_name,
          .student = submission.student,
          .late = submission.late,
          .note = submission.note,
          .hand_in = submission.hand_in,
          .role = submission.role,
          .problem = problem.id,
          .limits = problem.limits,
          .files = files_without_content(submission)};
}

std::string names_of_languages(const Workspace& workspace, const Problem& problem) {
  auto names = workspace.toolchain.language_ids(problem);
  for (auto& name : names) name = workspace.toolchain.language(name).name;
  return join(names, ", ");
}

void add_contents(std::vector<HandedInFile>& files, const Submission& submission,
                  const std::string& encoding) {
  std::size_t room = 4 * longest_source_kept;
  for (HandedInFile& file : files) {
    const Blob& content = submission.files.at(file.name);
    file.digest = content.digest();
    if (file.name == submission.file_name || content.size() > mebibytes(1).count) continue;
    const std::string text = toolchain::source_text(content, encoding);
    if (contains(text, {"\0", 1})) continue;
    file.source = clip(text, std::min(room, longest_source_kept));
    room -= file.source.size();
  }
}

void add_entry_text(SubmissionResult& result, const Submission& submission,
                    const std::string& encoding) {
  const std::string text = toolchain::source_text(submission.entry_file(), encoding);
  if (!contains(text, {"\0", 1})) result.source = clip(text, longest_source_kept);
}

// Says which of the required files were not handed in. Empty if all were.
std::string missing_files(const Problem& problem, const Submission& submission) {
  const auto required = required_files(problem.files);
  auto missing = required;
  std::erase_if(missing,
                [&](const std::string& name) { return submission.files.find(name) != nullptr; });
  if (missing.empty()) return "";
  return fmt::format("{} {} missing. Hand in {}, with exactly {}", join(missing, ", "),
                     missing.size() == 1 ? "is" : "are", join(required, ", "),
                     required.size() == 1 ? "that name" : "those names");
}

void compile_and_run(Workspace& workspace, PreparedProblem& prepared, const Submission& submission,
                     const RunOptions& options, const Progress& progress,
                     SubmissionResult& result) {
  const auto& problem = prepared.problem();
  auto& toolchain = workspace.toolchain;
  result.digest = submission.entry_file().digest();
  result.verdict = Verdict::compile_error;
  add_contents(result.files, submission, workspace.course.encoding);
  result.message = reason_not_to_compile(workspace, problem, submission);
  if (!missing_files(problem, submission).empty()) {
    return add_entry_text(result, submission, workspace.course.encoding);
  }
  const auto source = source_of(workspace, problem, submission);
  if (source) result.language = source->language;
  if (!source || !result.message.empty()) return;
  result.limits = toolchain.limits_for(source->language, problem);
  result.toolchain = workspace.version(source->language);
  SubmissionRun{workspace, prepared, *source, options}.complete(result, progress);

  // A compile error has a message only if the file was refused for not being source code.
  const bool refused = result.verdict == Verdict::compile_error && !result.message.empty();
  if (refused) return;
  const auto read = toolchain.text_of(*source);
  result.source = clip(read.text, longest_source_kept);
  result.guessed_encoding = read.guessed_encoding;
  for (const auto& [name, content] : source->files) {
    const bool is_code = toolchain::is_header(name) || toolchain.language_of(name);
    if (!result.guessed_encoding.empty() || name == source->file_name || !is_code) continue;
    result.guessed_encoding =
        toolchain.text_of({name, source->language, source->files}).guessed_encoding;
  }
}

}  // namespace

void add_sources(SubmissionResult& result, const Submission& submission,
                 const std::string& encoding) {
  add_contents(result.files, submission, encoding);
  add_entry_text(result, submission, encoding);
}

std::optional<toolchain::Source> source_of(const Workspace& workspace, const Problem& problem,
                                           const Submission& submission) {
  auto language = workspace.toolchain.language_of(submission.file_name, problem.languages);
  if (!language && toolchain::is_header(submission.file_name)) {
    language = language_of_header(workspace.toolchain, problem);
  }
  if (!submission.language.empty()) language = submission.language;
  if (!submission.handed_in() || !language) return std::nullopt;
  return as_solution(problem, {submission.file_name, *language, submission.files});
}

std::string reason_not_to_compile(const Workspace& workspace, const Problem& problem,
                                  const Submission& submission) {
  if (auto missing = missing_files(problem, submission); !missing.empty()) return missing;
  const auto source = source_of(workspace, problem, submission);
  if (!source) {
    return fmt::format("{} is {}. Hand in a source file, with its usual extension, in one of: {}",
                       submission.file_name,
                       toolchain::describe_file(submission.file_name, submission.entry_file()),
                       names_of_languages(workspace, problem));
  }
  if (std::ranges::count(workspace.toolchain.language_ids(problem), source->language) > 0)
    return "";
  return fmt::format("{} is in {}, but this problem takes only {}", submission.file_name,
                     workspace.toolchain.language(source->language).name,
                     names_of_languages(workspace, problem));
}

SubmissionResult grade_submission(Workspace& workspace, PreparedProblem& prepared,
                                  const Submission& submission, const RunOptions& options,
                                  const Progress& progress) {
  auto result = blank_result(prepared.problem(), submission);
  result.verdict = Verdict::missing;
  try {
    if (submission.handed_in())
      compile_and_run(workspace, prepared, submission, options, progress, result);
  } catch (const std::exception& error) {
    result.verdict = Verdict::judge_error;
    result.message = error.what();
    result.cases.clear();
  }
  score(prepared.problem(), result, options.skipping.fail_fast);
  return result;
}

SubmissionResult failed_to_grade(const Problem& problem, const Submission& submission,
                                 const std::string& cause) {
  auto result = blank_result(problem, submission);
  result.verdict = submission.handed_in() ? Verdict::judge_error : Verdict::missing;
  if (submission.handed_in()) result.message = cause;
  score(problem, result);
  return result;
}

SubmissionResult redacted(SubmissionResult result, const Problem& problem, Secrecy secrecy) {
  std::set<std::string_view> shown_sets;
  for (const auto& set : problem.sets) {
    if (!is_secret(set, secrecy)) shown_sets.insert(set.name);
  }
  for (auto& item : result.cases) {
    if (shown_sets.contains(item.set)) continue;
    // The case is built anew, so a field that is added later stays hidden until it is named here.
    item = {.set = item.set,
            .number = item.number,
            .name = std::to_string(item.number),
            .verdict = item.verdict,
            .credit = item.credit,
            .weight = item.weight,
            .voided = item.voided,
            .usage = item.usage};
  }
  return result;
}

}  // namespace judge::grade
