#pragma once

#include <optional>

#include "explain/repair/budget.hpp"
#include "explain/repair/draft.hpp"
#include "explain/stress/input_pool.hpp"

namespace judge::explain {

struct RepairSearch {
  enum class Ending { repaired, nothing_helps, nothing_fails, out_of_time, out_of_time_in_proof };

  Ending ending = Ending::nothing_helps;
  std::optional<Repair> repair{};
};

// Searches for edits with which the program passes a proof. `graded` is its result. Candidates are
// judged in a fixed order, so the number of jobs changes only the time that this takes.
RepairSearch search_for_repair(InputPool& pool, const Draft& program,
                               const SubmissionResult& graded, Budget& budget);

}  // namespace judge::explain
