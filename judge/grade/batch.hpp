#pragma once

#include <functional>
#include <vector>

#include "grade/grader.hpp"

namespace judge::grade {

struct BatchOptions {
  Options grading{};
  Secrecy secrecy = Secrecy::keep;
  // Of `submissions`, grades only this share.
  std::optional<Shard> shard{};
  // Called from a task with each result that was graded, before it is redacted.
  std::function<void(Exam&, const Submission&, SubmissionResult&)> annotate{};
};

// The submissions that fall to one shard: every count-th one.
std::vector<Submission> share_of(const std::vector<Submission>& submissions, const Shard& shard);

// Grades submissions to `problems`, in parallel, and redacts the results unless told to reveal.
// A problem whose own programs fail gives its submissions a JE; a mistake in one throws UserError.
Report grade_batch(Workspace& workspace, const std::vector<Problem>& problems,
                   const std::vector<Submission>& submissions, const BatchOptions& options);

}  // namespace judge::grade
