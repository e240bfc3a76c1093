#pragma once

#include "model/result.hpp"

namespace judge::report {

// Points into the submission that it summarises.
struct CaseSummary {
  // That of `first_failure`, if there is one. It is AC if all cases are void: they earn the points.
  Verdict verdict = Verdict::skipped;
  std::size_t passed = 0;
  std::size_t partial = 0;  // Failed, but earned some credit.
  std::size_t skipped = 0;
  std::size_t cases = 0;
  std::size_t voided = 0;                     // These are in none of the counts above.
  Usage peak{};                               // The most time and memory that any case used.
  const CaseResult* first_failure = nullptr;  // A judge error comes before any other failure.
  const CaseResult* first_with_evidence = nullptr;

  [[nodiscard]] bool any_ran() const { return cases > skipped; }
  // False if the cases only checked the source or did not compile.
  [[nodiscard]] bool has_usage() const { return peak.cpu.count() > 0 || peak.memory.count > 0; }
  [[nodiscard]] bool all_void() const { return voided > 0 && cases == 0; }
  // A judge error, else the first failure with evidence, else the first failure. May be null.
  [[nodiscard]] const CaseResult* failure_to_show() const;
};

inline bool has_partial_credit(const CaseResult& result) {
  return result.verdict == Verdict::wrong_answer && result.credit > 0;
}

// Summarises the cases of one set, or without a set, all of the submission's cases.
CaseSummary summarise_cases(const SubmissionResult& submission, const SetResult* set = nullptr);

bool passed_in_full(const SetResult& set, const CaseSummary& sum);

// False for a submission that never ran. One whose verdict is CE may have compiled for some cases.
bool has_set_results(const SubmissionResult& submission);

}  // namespace judge::report
