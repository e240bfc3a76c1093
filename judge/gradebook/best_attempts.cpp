#include "gradebook/best_attempts.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "gradebook/deadlines.hpp"
#include "model/score.hpp"

namespace judge::gradebook {

void keep_best_attempts(Report& report) {
  const Decisions decisions{report};
  const Deadlines deadlines{report, decisions};
  const auto rank = [&](const SubmissionResult& attempt) {
    const Lateness lateness = deadlines.of(attempt.student.id, attempt);
    // After a judge error the attempt might have had full marks. It wins, and leaves the total
    // unknown, unless another one is as good as that.
    const double score = attempt.score.value_or(attempt.max_score);
    const double left = std::max(0.0, score - attempt.max_score * lateness.percent / 100);
    return std::tuple{!lateness.too_late,
                      to_hundredths(left),
                      attempt.score.has_value(),
                      -lateness.percent,
                      attempt.verdict == Verdict::accepted,
                      attempt.hand_in.upload};
  };

  std::set<std::string> kept;
  std::map<std::pair<std::string, std::string>, const SubmissionResult*> best;
  for (SubmissionResult& attempt : report.submissions) {
    if (decisions.is_claimed(attempt.path) || decisions.is_ignored(attempt.path)) {
      attempt.role = Role::rival;
      kept.insert(attempt.path);
      continue;
    }
    const SubmissionResult*& known = best[{attempt.student.id, attempt.problem}];
    if (known == nullptr || rank(*known) < rank(attempt)) known = &attempt;
  }
  for (const auto& [key, attempt] : best) kept.insert(attempt->path);
  std::erase_if(report.submissions, [&](const auto& one) { return !kept.contains(one.path); });
}

}  // namespace judge::gradebook
