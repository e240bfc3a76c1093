#include "explain/search.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "grade/cutoff.hpp"

namespace judge::explain {
namespace {

// Runs a program on the pool's inputs, from several tasks, and keeps the earliest failure.
class Sweep {
 public:
  Sweep(InputPool& pool, const Suspect& suspect, const Deadline& deadline)
      : pool_{pool}, suspect_{suspect}, deadline_{deadline} {}

  void try_input(std::size_t index) {
    if (const std::lock_guard lock{mutex_}; index > failed_index_) return;
    const auto question = pool_.at(index, deadline_);
    if (!question) return;
    const Digest& digest = question->input.digest();
    if (const std::lock_guard lock{mutex_}; tried_.contains(digest) && tried_[digest] < index)
      return;
    const Duration time_left = deadline_.left();
    auto failure = failure_on(pool_, suspect_, *question, deadline_);
    const std::lock_guard lock{mutex_};
    if (!failure && deadline_.passed()) {
      longest_unfinished_ = std::max(longest_unfinished_, time_left);
      return;
    }
    auto& earliest = tried_.try_emplace(digest, index).first->second;
    earliest = std::min(earliest, index);
    if (failure && index < failed_index_) {
      failed_index_ = index;
      failure_ = std::move(failure);
    }
  }

  [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }
  // Leaves out what other tasks tried beyond the failure, which differs from run to run.
  [[nodiscard]] std::size_t inputs_tried() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        tried_, [&](const auto& entry) { return entry.second <= failed_index_; }));
  }

  // Why finding nothing may mean less than it seems to.
  [[nodiscard]] std::string caveat() const {
    if (failure_) return "";
    if (longest_unfinished_ >
        std::min<Duration>(suspect_.limits.time / 2, std::chrono::seconds{1})) {
      return "Time ran out during a run that had gone on for " + to_string(longest_unfinished_) +
             "; a longer search may show it to be too slow.";
    }
    if (const auto trouble = pool_.trouble())
      return "Inputs were left out, since " + *trouble + ".";
    return tried_.empty() && deadline_.passed() ? "Time ran out before the first input." : "";
  }

 private:
  InputPool& pool_;
  const Suspect& suspect_;
  Deadline deadline_;
  std::mutex mutex_;
  std::map<Digest, std::size_t> tried_;  // To the first index with that input.
  std::size_t failed_index_ = SIZE_MAX;
  std::optional<Failure> failure_;
  Duration longest_unfinished_{};
};

std::string shown_part(const Excerpt& excerpt) {
  const bool cut_before = excerpt.first_line > 1 || excerpt.first_column > 1;
  return (cut_before ? "…" : "") + excerpt.text + (excerpt.cut_after ? "…" : "");
}

}  // namespace

std::optional<Failure> failure_on(InputPool& pool, const Suspect& suspect,
                                  const grade::Question& question, const Deadline& deadline) {
  const grade::Cutoff cutoff{deadline.moment()};
  auto attempt = pool.exam().examiner().attempt(*suspect.program, suspect.limits, question);
  if (attempt.verdict == Verdict::judge_error && !deadline.passed())
    pool.note_trouble(attempt.cause);
  if (attempt.verdict == Verdict::accepted || attempt.verdict == Verdict::judge_error) return {};
  return Failure{question, std::move(attempt)};
}

SearchResult find_failure(InputPool& pool, const Suspect& suspect, const Deadline& deadline) {
  constexpr std::size_t round_size = 128;
  // After so many rounds with nothing new, the problem has no more inputs to give.
  constexpr std::size_t most_barren_rounds = 6;
  if (const auto obstacle = pool.obstacle()) {
    return {.summary = {pool.seed(), 0, "No search was made, since " + *obstacle + "."}};
  }

  Sweep sweep{pool, suspect, deadline};
  std::size_t barren_rounds = 0;
  for (std::size_t first = 0;
       !sweep.failure() && !deadline.passed() && barren_rounds < most_barren_rounds;
       first += round_size) {
    const std::size_t before = sweep.inputs_tried();
    pool.workspace().workers.for_each(round_size,
                                      [&](std::size_t i) { sweep.try_input(first + i); });
    barren_rounds = sweep.inputs_tried() == before ? barren_rounds + 1 : 0;
  }
  return {sweep.failure(), {pool.seed(), sweep.inputs_tried(), sweep.caveat()}};
}

Counterexample counterexample_of(const Failure& failure) {
  const auto& attempt = failure.attempt;
  const Evidence evidence = attempt.evidence ? *attempt.evidence : Evidence{};
  return {.input = failure.question.input.text(),
          .expected = shown_part(evidence.expected),
          .output = shown_part(evidence.output),
          .verdict = attempt.verdict,
          .message = attempt.message};
}

}  // namespace judge::explain
