#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "explain/repair/budget.hpp"
#include "explain/repair/edits/edits.hpp"
#include "explain/repair/instrument.hpp"
#include "explain/stress/search.hpp"
#include "grade/solution.hpp"

namespace judge::explain {

// How a program did on one case of the search.
struct TrialResult {
  Verdict verdict = Verdict::accepted;
  std::size_t distance = 0;  // How far the text around its values is from the expected text.
  WrongOutput wrong{};
  std::set<Probe> reached{};  // Empty if that is not known.

  [[nodiscard]] bool passed() const { return verdict == Verdict::accepted; }
  [[nodiscard]] bool overran() const {
    return verdict == Verdict::time_limit || verdict == Verdict::memory_limit ||
           verdict == Verdict::output_limit;
  }
};

// The cases that candidates are tried on: some small visible ones, and those that proofs have
// failed. Many candidates never end, so each case has little more time than it should need. Cases
// are known by their index. run() and build() may be called from several threads.
class Trials {
 public:
  // `graded` is the result of the student's program.
  Trials(InputPool& pool, const SubmissionResult& graded, Budget& budget);

  [[nodiscard]] std::size_t size() const { return cases_.size(); }
  [[nodiscard]] bool starts_quickly() const { return language_.start_cost == 1; }
  // Python's driver for `code` cases reads the student's statements, so it needs them plain.
  [[nodiscard]] bool can_instrument() const;
  // Returns its index, which is an old one if the case is known.
  std::size_t add(const Failure& failure);

  // A build without optimisation. Null if it does not compile, and then `log` says why.
  std::unique_ptr<grade::Solution> build(toolchain::Source source, std::string& log) const;
  TrialResult run(grade::Solution& solution, std::size_t index,
                  const std::string& setting = {}) const;

 private:
  struct TrialCase {
    grade::CaseData data{};
    Limits limits{};
  };

  [[nodiscard]] Limits limits_for(const grade::CaseData& data, Verdict verdict, Usage usage) const;

  InputPool& pool_;
  Budget& budget_;
  const toolchain::Language& language_;
  Limits limits_;
  Duration start_time_;  // The least CPU time in which the student's program has ended.
  std::vector<TrialCase> cases_;
};

}  // namespace judge::explain
