#include "explain/repair/proof.hpp"

#include <algorithm>
#include <mutex>
#include <set>

#include "grade/solution.hpp"

namespace judge::explain {
namespace {

constexpr std::size_t inputs_in_a_round = 50;
constexpr int most_rounds_in_vain = 3;

class Prover {
 public:
  Prover(InputPool& pool, const toolchain::Source& source, const Limits& limits, Budget& budget)
      : pool_{pool},
        solution_{pool.workspace(), pool.prepared().tools(), source},
        limits_{limits},
        budget_{budget} {}

  Proof run() {
    Cases cases;
    for (const grade::PreparedCase& item : pool_.prepared().cases()) {
      if (is_secret(*item.set)) continue;
      cases.push_back(item.data);
      known_.insert(item.data.input.digest());
    }
    std::ranges::stable_sort(cases, {}, [](const auto& data) { return data.input.size(); });
    Proof proof{.failure = first_failure(cases), .visible_cases = cases.size()};
    const auto& language = pool_.workspace().toolchain.language(solution_.source().language);
    const std::size_t wanted = language.start_cost == 1 ? 500 : 200;
    // A problem may have only a few legal inputs.
    for (int empty_rounds = 0;
         !proof.failure && proof.new_inputs < wanted && empty_rounds < most_rounds_in_vain;) {
      cases = next_inputs();
      empty_rounds = cases.empty() ? empty_rounds + 1 : 0;
      cases.resize(std::min(cases.size(), wanted - proof.new_inputs));
      proof.new_inputs += cases.size();
      proof.failure = first_failure(cases);
    }
    return proof;
  }

 private:
  using Cases = std::vector<grade::CaseData>;

  Cases next_inputs() {
    std::vector<std::optional<grade::CaseData>> made(inputs_in_a_round);
    pool_.workspace().workers.for_each(inputs_in_a_round, [&](std::size_t index) {
      const Deadline deadline = budget_.next_step();
      made[index] = pool_.at(tries_ + index, deadline);
      if (deadline.passed()) throw OutOfTime{};
    });
    tries_ += inputs_in_a_round;
    Cases cases;
    for (auto& data : made) {
      if (data && known_.insert(data->input.digest()).second) cases.push_back(std::move(*data));
    }
    return cases;
  }

  std::optional<Failure> first_failure(const Cases& cases) {
    std::mutex mutex;
    std::size_t failed_index = cases.size();
    std::optional<Failure> failure;
    pool_.workspace().workers.for_each(cases.size(), [&](std::size_t index) {
      if (const std::lock_guard lock{mutex}; index > failed_index) return;
      const Deadline deadline = budget_.next_step();
      solution_.build_for(cases[index], deadline);
      auto run = solution_.run(cases[index], limits_, deadline);
      if (deadline.passed()) throw OutOfTime{};
      if (run.verdict == Verdict::judge_error) throw JudgeError{run.cause};
      if (const std::lock_guard lock{mutex}; is_failure(run.verdict) && index < failed_index) {
        failed_index = index;
        failure = Failure{cases[index], std::move(run)};
      }
    });
    return failure;
  }

  InputPool& pool_;
  grade::Solution solution_;
  Limits limits_;
  Budget& budget_;
  std::set<Digest> known_;
  std::size_t tries_ = 0;
};

// Whether a proof will have any input besides the visible cases.
bool makes_new_inputs(InputPool& pool, Budget& budget) {
  if (pool.obstacle()) return false;
  for (std::size_t index = 0; index < inputs_in_a_round * most_rounds_in_vain; ++index) {
    const auto data = pool.at(index, budget.next_step());
    const auto is_the_same = [&](const grade::PreparedCase& item) {
      return !is_secret(*item.set) && item.data.input.digest() == data->input.digest();
    };
    if (data && std::ranges::none_of(pool.prepared().cases(), is_the_same)) return true;
  }
  budget.next_step();
  if (const auto trouble = pool.trouble()) throw JudgeError{*trouble};
  return false;
}

}  // namespace

Candidate::Copies most_to_copy(InputPool& pool, Budget& budget) {
  if (makes_new_inputs(pool, budget)) return Candidate::Copies::numbers;
  std::set<Digest> answers;
  bool has_input = false;
  for (const grade::PreparedCase& item : pool.prepared().cases()) {
    if (is_secret(*item.set) || !item.data.runs_program()) continue;
    answers.insert(item.data.answer.digest());
    has_input = has_input || item.data.input.size() > 1 || !item.written->is_plain();
  }
  if (!has_input) return Candidate::Copies::numbers;
  return answers.size() > 1 ? Candidate::Copies::words : Candidate::Copies::nothing;
}

Proof prove(InputPool& pool, const toolchain::Source& source, const Limits& limits,
            Budget& budget) {
  return Prover{pool, source, limits, budget}.run();
}

}  // namespace judge::explain
