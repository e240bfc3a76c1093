#include "explain/stress/search.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include "support/text.hpp"

namespace judge::explain {
namespace {

grade::CaseRun run_on(InputPool& pool, const TestedProgram& tested, const grade::CaseData& data,
                      const Deadline& deadline) {
  auto run = pool.prepared().tools().run_case(*tested.program, tested.limits, data, deadline);
  if (run.verdict == Verdict::judge_error && !deadline.passed()) {
    pool.note_trouble(run.cause, data.input);
  }
  return run;
}

// Runs a program on the pool's inputs, from several tasks, and keeps the earliest failure.
class FailureSearch {
 public:
  FailureSearch(InputPool& pool, const TestedProgram& tested, Deadline& deadline)
      : pool_{pool}, tested_{tested}, deadline_{deadline} {}

  // Tries the next inputs. Returns whether any of them was new.
  bool run_round(std::size_t round_size) {
    const std::size_t before = inputs_tried();
    pool_.workspace().workers.for_each(round_size, [&](std::size_t i) { try_input(next_ + i); });
    next_ += round_size;
    if (!failure_) return inputs_tried() > before;
    if (!stands(*failure_)) {
      dropped_.insert(failure_->data.input.digest());
      std::erase_if(tried_, [&](const auto& entry) { return entry.second >= failed_index_; });
      next_ = failed_index_ + 1;
      failed_index_ = SIZE_MAX;
      failure_.reset();
    }
    return true;
  }

  // Starts again, one input at a time, until one has been tried.
  void try_first_input(const Deadline& deadline) {
    deadline_ = deadline;
    next_ = 0;
    while (tried_.empty() && !deadline_.passed()) run_round(1);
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
    std::vector<std::string> sentences;
    if (tried_.empty()) {
      sentences.emplace_back(deadline_.passed() ? "No input was tried before time ran out."
                                                : "No input was tried: no legal one was found.");
    }
    if (longest_unfinished_ >
        std::min<Duration>(tested_.limits.time / 2, std::chrono::seconds{1})) {
      sentences.push_back("Time ran out during a run that had gone on for " +
                          to_string(longest_unfinished_) +
                          "; a longer search may show it to be too slow.");
    }
    if (was_borderline_) {
      sentences.emplace_back(
          "It went over the time limit on an input, but by too little to count.");
    }
    if (pool_.trouble()) sentences.push_back(describe_trouble(pool_));
    return join(sentences, " ");
  }

 private:
  void try_input(std::size_t index) {
    if (const std::lock_guard lock{mutex_}; index > failed_index_) return;
    const auto data = pool_.at(index, deadline_);
    if (!data) return;
    const Digest& digest = data->input.digest();
    if (dropped_.contains(digest)) return;
    if (const std::lock_guard lock{mutex_}; tried_.contains(digest) && tried_[digest] < index)
      return;
    const Duration time_left = deadline_.left();
    auto run = run_on(pool_, tested_, *data, deadline_);
    const std::lock_guard lock{mutex_};
    if (run.verdict == Verdict::judge_error) {
      if (deadline_.passed()) longest_unfinished_ = std::max(longest_unfinished_, time_left);
      return;
    }
    auto& earliest = tried_.try_emplace(digest, index).first->second;
    earliest = std::min(earliest, index);
    if (run.verdict != Verdict::accepted && index < failed_index_) {
      failed_index_ = index;
      failure_ = Failure{*data, std::move(run)};
    }
  }

  // Only the runs that show a failure to be unfair count towards the budget, since there may be
  // any number of those.
  bool stands(const Failure& failure) {
    const Duration left = deadline_.left();
    pool_.right_programs().build();
    deadline_ = Deadline::after(left);
    if (!is_confirmed(pool_, tested_, failure)) return false;
    if (is_borderline(pool_, tested_, failure)) {
      was_borderline_ = true;
      return false;
    }
    deadline_ = Deadline::after(left);
    return true;
  }

  InputPool& pool_;
  const TestedProgram& tested_;
  Deadline& deadline_;
  std::size_t next_ = 0;
  std::set<Digest> dropped_;  // Inputs on which a failure did not stand.
  bool was_borderline_ = false;
  std::mutex mutex_;                     // For the rest, during a round.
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
  auto run = run_on(pool, tested, data, deadline);
  if (!is_rejection(run.verdict)) return {};
  return Failure{data, std::move(run)};
}

bool is_confirmed(InputPool& pool, const TestedProgram& tested, const Failure& failure) {
  const auto objection =
      pool.right_programs().objection(failure.data, failure.run.verdict, tested.source);
  if (objection) pool.note_trouble(*objection, failure.data.input);
  return !objection;
}

bool is_borderline(InputPool& pool, const TestedProgram& tested, const Failure& failure) {
  if (!tested.passes_tests || failure.run.verdict != Verdict::time_limit) return false;
  TestedProgram with_more_time = tested;
  with_more_time.limits.time += tested.limits.time / 2;
  return !failure_on(pool, with_more_time, failure.data, Deadline::never());
}

SearchSummary summary_of_no_search(const InputPool& pool) {
  return {pool.seed(), 0, "No search was made, since " + pool.obstacle().value_or("") + "."};
}

SearchResult find_failure(InputPool& pool, const TestedProgram& tested, Deadline& deadline) {
  constexpr std::size_t round_size = 128;
  // After this many rounds without a new input, the problem is taken to have no more.
  constexpr std::size_t most_empty_rounds = 6;
  if (pool.obstacle()) return {.summary = summary_of_no_search(pool)};

  const Deadline for_first_input = Deadline::after(time_for_first_input);
  FailureSearch search{pool, tested, deadline};
  std::size_t empty_rounds = 0;
  while (!search.failure() && !deadline.passed() && empty_rounds < most_empty_rounds) {
    empty_rounds = search.run_round(round_size) ? 0 : empty_rounds + 1;
  }
  if (search.inputs_tried() == 0 && deadline.passed()) search.try_first_input(for_first_input);
  return {search.failure(),
          {.seed = pool.seed(),
           .inputs_tried = search.inputs_tried(),
           .note = search.caveat(),
           .blocked = search.inputs_tried() == 0 && pool.trouble()}};
}

std::string describe_trouble(const InputPool& pool) {
  const auto trouble = pool.trouble();
  return trouble ? "Inputs were left out, since " + *trouble + "." : "";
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
