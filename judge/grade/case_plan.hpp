#pragma once

#include <optional>
#include <vector>

#include "grade/prepared_problem.hpp"

namespace judge::grade {

// Which cases are skipped after a failure, apart from what the problem says.
struct Skipping {
  bool all_cases = false;  // Skip nothing, whatever `scoring: all` and `needs` say.
  bool fail_fast = false;  // Skip every case after a failure.
  // Skip every case after a TLE, MLE or OLE, for callers that need the verdict but not the score.
  bool stop_at_limit = false;

  [[nodiscard]] bool skips_all_after(Verdict verdict) const;
};

struct PlannedCase {
  std::size_t index = 0;        // Among the prepared cases.
  bool after_timeouts = false;  // It gets the shorter limit of that setting.
};

using CaseRuns = std::vector<std::optional<CaseRun>>;  // One for each prepared case.

// The cases that are not skipped, as far as the results so far tell. This depends only on the
// results and not on the order in which they came, so -j changes no verdict.
std::vector<PlannedCase> plan_cases(const PreparedProblem& prepared, const CaseRuns& runs,
                                    const Skipping& skipping);

}  // namespace judge::grade
