#include "grade/batch.hpp"

#include <fmt/core.h>

#include <atomic>
#include <map>

#include "grade/fingerprint.hpp"
#include "support/files.hpp"
#include "support/version.hpp"

namespace judge::grade {
namespace {

struct Preparedness {
  const Problem* problem = nullptr;
  std::unique_ptr<Exam> exam{};
  std::string failure{};  // Why there is no exam.
};

std::map<std::string, Preparedness> prepare_all(Workspace& workspace,
                                                const std::vector<Problem>& problems,
                                                Secrecy secrecy) {
  std::map<std::string, Preparedness> prepared;
  std::vector<Diagnostic> mistakes;
  for (const auto& problem : problems) {
    auto& entry = prepared[problem.id];
    entry.problem = &problem;
    try {
      entry.exam = std::make_unique<Exam>(workspace, problem, secrecy);
    } catch (const UserError& error) {
      mistakes.insert(mistakes.end(), error.diagnostics().begin(), error.diagnostics().end());
    } catch (const ToolFailure& error) {
      // Its details may quote the reference, and this message reaches students.
      entry.failure = fmt::format("{}; `judge verify {}` says more", error.what(), problem.id);
    } catch (const std::exception& error) {
      entry.failure = error.what();
    }
  }
  if (!mistakes.empty()) throw UserError{std::move(mistakes)};
  return prepared;
}

// Leaves out the paths, which may differ from one shard's machine to another's.
Digest digest_of_class(const std::vector<Submission>& submissions) {
  Hasher hasher;
  for (const auto& submission : submissions) {
    hasher.add(submission.student.id).add(submission.problem).add(submission.file_name);
    hasher.add(submission.content ? submission.content->digest() : "missing");
  }
  return hasher.finish();
}

}  // namespace

std::vector<Submission> share_of(const std::vector<Submission>& submissions, const Shard& shard) {
  std::vector<Submission> share;
  for (auto index = static_cast<std::size_t>(shard.index - 1); index < submissions.size();
       index += static_cast<std::size_t>(shard.count)) {
    share.push_back(submissions[index]);
  }
  return share;
}

Report grade_batch(Workspace& workspace, const std::vector<Problem>& problems,
                   const std::vector<Submission>& submissions, const BatchOptions& options) {
  Report report{.judge_version = std::string{version()},
                .sandbox = workspace.sandbox_level,
                .shard = options.shard,
                .course = workspace.course.folder.string(),
                .revealed = options.secrecy == Secrecy::reveal};
  if (report.shard) report.shard->class_digest = digest_of_class(submissions);
  const auto share = share_of(submissions, options.shard.value_or(Shard{}));

  const auto prepared = prepare_all(workspace, problems, options.secrecy);
  for (const auto& [id, entry] : prepared) {
    report.problems[id] = {
        .digest = entry.exam ? entry.exam->digest() : fingerprint(workspace.course, *entry.problem),
        .title = entry.problem->title,
        .points = entry.problem->points};
  }

  std::vector<toolchain::Source> sources;
  for (const auto& submission : share) {
    auto source = source_of(workspace, *prepared.at(submission.problem).problem, submission);
    if (source) sources.push_back(std::move(*source));
  }
  workspace.toolchain.anticipate(sources);

  // One submission's progress is its cases; a class's is its submissions.
  const bool single = share.size() == 1;
  const Progress case_progress = single ? workspace.progress : Progress{ignore_progress};
  const Progress class_progress = single ? Progress{ignore_progress} : workspace.progress;
  std::atomic<std::size_t> done = 0;
  report.submissions.resize(share.size());
  class_progress("Grading", 0, share.size());
  workspace.workers.for_each(share.size(), [&](std::size_t index) {
    const auto& submission = share[index];
    const auto& [problem, exam, failure] = prepared.at(submission.problem);
    auto& result = report.submissions[index];
    result = exam ? grade_submission(workspace, *exam, submission, options.grading, case_progress)
                  : failed_to_grade(*problem, submission, failure);
    if (exam && options.annotate) options.annotate(*exam, submission, result);
    if (options.secrecy == Secrecy::keep) redact(result);
    class_progress("Grading", ++done, share.size());
  });
  return report;
}

}  // namespace judge::grade
