#include <algorithm>

#include "explain/document.hpp"
#include "explain/search.hpp"
#include "explain/shrink.hpp"

namespace judge::explain {
namespace {

using namespace std::literals;

// Roughly what it costs to start a program, in starts of a compiled one. Effort is set by this and
// not by the clock, so that a seed gives the same counterexample on any machine.
int start_cost(std::string_view language) {
  if (language == "c" || language == "cpp" || language == "rust") return 1;
  return language == "python" ? 10 : 30;
}

std::size_t trial_cost(InputPool& pool, const Suspect& suspect) {
  const Problem& problem = pool.exam().problem();
  const auto cost_of = [&](const std::filesystem::path& source) {
    return start_cost(pool.workspace().toolchain.language_of(source.filename()).value_or(""));
  };
  int cost =
      std::max(start_cost(suspect.language), problem.reference ? cost_of(*problem.reference) : 1);
  for (const Tool& validator : problem.validators) cost = std::max(cost, cost_of(validator.source));
  return static_cast<std::size_t>(cost);
}

// Failures with one verdict under one set of limits, each simpler than the last.
class Descent {
 public:
  Descent(InputPool& pool, Suspect suspect, Failure start, const Deadline& deadline)
      : pool_{pool},
        suspect_{std::move(suspect)},
        deadline_{deadline},
        cost_{trial_cost(pool, suspect_)},
        best_{std::move(start)} {}

  Failure run() {
    constexpr std::uint64_t small_enough = 32;
    const bool can_shrink = !pool_.exam().problem().validators.empty();
    if (!can_shrink) {
      try_smaller_inputs(std::max<std::size_t>(600 / cost_, 60));
      return best_;
    }
    cut_down();
    if (best_.question.input.size() > small_enough && try_smaller_inputs(48 / cost_)) cut_down();
    return best_;
  }

 private:
  bool fails(const grade::Question& question) {
    auto failure = failure_on(pool_, suspect_, question, deadline_);
    if (!failure || failure->attempt.verdict != best_.attempt.verdict) return false;
    if (is_simpler(question.input.text(), best_.question.input.text())) best_ = std::move(*failure);
    return true;
  }

  void cut_down() {
    const auto trial = [&](const std::string& input) {
      const auto question = pool_.question_for(Blob::from_text(input), deadline_);
      if (!question) return Trial::illegal;
      return fails(*question) ? Trial::fails : Trial::passes;
    };
    // Failing by using up time, memory or output is too slow to gamble on.
    const Verdict verdict = best_.attempt.verdict;
    const bool is_quick = verdict == Verdict::wrong_answer || verdict == Verdict::runtime_error;
    shrink(best_.question.input.text(), trial, deadline_,
           {.seed = pool_.seed(), .gambles = is_quick ? 300 / cost_ : 0});
  }

  bool try_smaller_inputs(std::size_t count) {
    std::vector<std::optional<grade::Question>> smaller(count);
    pool_.workspace().workers.for_each(count, [&](std::size_t index) {
      auto question = pool_.at(index, deadline_.earlier_by(deadline_.left() / 8));
      if (question && question->input.size() < best_.question.input.size())
        smaller[index] = question;
    });
    std::ranges::stable_sort(
        smaller, {}, [](const auto& question) { return question ? question->input.size() : 0; });
    return std::ranges::any_of(smaller,
                               [&](const auto& question) { return question && fails(*question); });
  }

  InputPool& pool_;
  Suspect suspect_;
  Deadline deadline_;
  std::size_t cost_;
  Failure best_;
};

Suspect with_time_limit(Suspect suspect, Duration time) {
  suspect.limits.time = std::min(suspect.limits.time, time);
  return suspect;
}

// Each step would cost a whole time limit. So the steps are taken under a short one, which is as
// good for a program that never ends, and only the result is run under the real one.
Failure minimise_timeout(InputPool& pool, const Suspect& suspect, Failure failure,
                         const Deadline& deadline) {
  const Duration one_run = failure.attempt.usage.wall * 21 / 20 + 20ms;
  const Deadline last_start = deadline.earlier_by(one_run);
  for (Duration time = 10ms + 10ms * start_cost(suspect.language); !last_start.passed();
       time *= 12) {
    if (time >= suspect.limits.time)
      return Descent{pool, suspect, std::move(failure), deadline}.run();
    const Failure hasty = Descent{pool, with_time_limit(suspect, time), failure, last_start}.run();
    if (hasty.question.input.digest() == failure.question.input.digest()) break;
    auto real = failure_on(pool, suspect, hasty.question, deadline);
    if (real && real->attempt.verdict == Verdict::time_limit) return std::move(*real);
  }
  return failure;
}

}  // namespace

Failure minimise(InputPool& pool, const Suspect& suspect, Failure failure,
                 const Deadline& deadline) {
  if (!pool.has_answers()) return failure;
  if (failure.attempt.verdict == Verdict::time_limit) {
    return minimise_timeout(pool, suspect, std::move(failure), deadline);
  }
  // A smaller input that sends the program into an endless loop is of no use, and must be cheap.
  const Duration enough = 4 * failure.attempt.usage.cpu + 30ms * start_cost(suspect.language);
  return Descent{pool, with_time_limit(suspect, enough), std::move(failure), deadline}.run();
}

}  // namespace judge::explain
