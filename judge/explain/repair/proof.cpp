#include "explain/repair/proof.hpp"

#include <algorithm>
#include <mutex>
#include <set>

#include "grade/solution.hpp"

namespace judge::explain {
namespace {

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
    // Variations are often illegal, and a problem may have only a few inputs.
    const std::size_t most_tries = pool_.obstacle() ? 0 : 8 * wanted;
    while (!proof.failure && proof.new_inputs < wanted && tries_ < most_tries) {
      cases = next_inputs();
      cases.resize(std::min(cases.size(), wanted - proof.new_inputs));
      proof.new_inputs += cases.size();
      proof.failure = first_failure(cases);
    }
    proof.compiles = !proof.failure || proof.failure->run.verdict != Verdict::compile_error;
    return proof;
  }

 private:
  using Cases = std::vector<grade::CaseData>;

  Cases next_inputs() {
    constexpr std::size_t round_size = 50;
    std::vector<std::optional<grade::CaseData>> made(round_size);
    pool_.workspace().workers.for_each(round_size, [&](std::size_t index) {
      const Deadline deadline = budget_.next_step();
      made[index] = pool_.at(tries_ + index, deadline);
      if (deadline.passed()) throw OutOfTime{};
    });
    tries_ += round_size;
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
      if (cases[index].runs_program()) solution_.build(cases[index].harness.get(), deadline);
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

}  // namespace

Proof prove(InputPool& pool, const toolchain::Source& source, const Limits& limits,
            Budget& budget) {
  return Prover{pool, source, limits, budget}.run();
}

}  // namespace judge::explain
