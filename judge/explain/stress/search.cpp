#include "explain/stress/search.hpp"

#include <algorithm>
#include <map>
#include <mutex>

namespace judge::explain {
namespace {

// Runs a program on the pool's inputs, from several tasks, and keeps the earliest failure.
class FailureSearch {
 public:
  FailureSearch(InputPool& pool, const TestedProgram& tested, const Deadline& deadline)
      : pool_{pool}, tested_{tested}, deadline_{deadline} {}

  void try_input(std::size_t index) {
    if (const std::lock_guard lock{mutex_}; index > failed_index_) return;
    const auto data = pool_.at(index, deadline_);
    if (!data) return;
    const Digest& digest = data->input.digest();
    if (const std::lock_guard lock{mutex_}; tried_.contains(digest) && tried_[digest] < index)
      return;
    const Duration time_left = deadline_.left();
    auto failure = failure_on(pool_, tested_, *data, deadline_);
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
  // Inputs after the failing one are not counted, since how many were tried depends on timing.
  [[nodiscard]] std::size_t inputs_tried() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        tried_, [&](const auto& entry) { return entry.second <= failed_index_; }));
  }

  // If nothing was found, why the program may still be wrong. Otherwise empty.
  [[nodiscard]] std::string caveat() const {
    if (failure_) return "";
    if (longest_unfinished_ >
        std::min<Duration>(tested_.limits.time / 2, std::chrono::seconds{1})) {
      return "Time ran out during a run that had gone on for " + to_string(longest_unfinished_) +
             "; a longer search may show it to be too slow.";
    }
    if (const auto trouble = pool_.trouble())
      return "Inputs were left out, since " + *trouble + ".";
    return tried_.empty() && deadline_.passed() ? "Time ran out before the first input." : "";
  }

 private:
  InputPool& pool_;
  const TestedProgram& tested_;
  Deadline deadline_;
  std::mutex mutex_;
  std::map<Digest, std::size_t> tried_;  // For each input, its first index in the pool.
  std::size_t failed_index_ = SIZE_MAX;
  std::optional<Failure> failure_;
  Duration longest_unfinished_{};
};

// "…" if the excerpt does not start where the whole text does.
std::string_view cut_mark(const Excerpt& excerpt) {
  return excerpt.first_line > 1 || excerpt.first_column > 1 ? "…" : "";
}

std::string shown_part(const Excerpt& excerpt) {
  return std::string{cut_mark(excerpt)} + excerpt.text + (excerpt.cut_after ? "…" : "");
}

// Turns a position in the whole text into the same place in shown_part(excerpt).
TextPosition shown_position(const Excerpt& excerpt, TextPosition position) {
  position.line -= excerpt.first_line - 1;
  if (position.line == 1) position.column += cut_mark(excerpt).size() + 1 - excerpt.first_column;
  const std::string shown = shown_part(excerpt);
  std::size_t line_start = 0;
  for (std::uint64_t line = 1; line < position.line; ++line) {
    line_start = shown.find('\n', line_start) + 1;
  }
  position.offset = line_start + position.column - 1;
  return position;
}

std::optional<Difference> shown_difference(const Evidence& evidence) {
  if (!evidence.difference) return std::nullopt;
  return Difference{shown_position(evidence.expected, evidence.difference->expected),
                    shown_position(evidence.output, evidence.difference->output)};
}

}  // namespace

std::optional<Failure> failure_on(InputPool& pool, const TestedProgram& tested,
                                  const grade::CaseData& data, const Deadline& deadline) {
  auto run = pool.prepared().tools().run_case(*tested.program, tested.limits, data, deadline);
  if (run.verdict == Verdict::judge_error && !deadline.passed()) pool.note_trouble(run.cause);
  if (run.verdict == Verdict::accepted || run.verdict == Verdict::judge_error) return {};
  return Failure{data, std::move(run)};
}

SearchResult find_failure(InputPool& pool, const TestedProgram& tested, const Deadline& deadline) {
  constexpr std::size_t round_size = 128;
  // After this many rounds without a new input, the problem is taken to have no more.
  constexpr std::size_t most_empty_rounds = 6;
  if (const auto obstacle = pool.obstacle()) {
    return {.summary = {pool.seed(), 0, "No search was made, since " + *obstacle + "."}};
  }

  FailureSearch search{pool, tested, deadline};
  std::size_t empty_rounds = 0;
  for (std::size_t first = 0;
       !search.failure() && !deadline.passed() && empty_rounds < most_empty_rounds;
       first += round_size) {
    const std::size_t before = search.inputs_tried();
    pool.workspace().workers.for_each(round_size,
                                      [&](std::size_t i) { search.try_input(first + i); });
    empty_rounds = search.inputs_tried() == before ? empty_rounds + 1 : 0;
  }
  return {search.failure(),
          {.seed = pool.seed(),
           .inputs_tried = search.inputs_tried(),
           .note = search.caveat(),
           .blocked = search.inputs_tried() == 0 && pool.trouble()}};
}

Counterexample counterexample_of(const Failure& failure) {
  const auto& run = failure.run;
  const Evidence evidence = run.evidence ? *run.evidence : Evidence{};
  return {.input = failure.data.input.text(),
          .expected = shown_part(evidence.expected),
          .output = shown_part(evidence.output),
          .verdict = run.verdict,
          .message = run.message,
          .difference = shown_difference(evidence)};
}

}  // namespace judge::explain
