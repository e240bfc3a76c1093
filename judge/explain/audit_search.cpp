#include "explain/audit_search.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "explain/audit_cover.hpp"

namespace judge::explain {
namespace {

using namespace std::literals;

bool has_failed(const Quarry* quarry) { return quarry->failure.has_value(); }

class SurvivorHunt {
 public:
  SurvivorHunt(InputPool& pool, Gauntlet& gauntlet, const Deadline& deadline)
      : pool_{pool}, gauntlet_{gauntlet}, deadline_{deadline} {}

  // The pool's next `count` inputs, less those that have come up before.
  std::vector<grade::Question> draw(std::size_t count) {
    std::vector<std::optional<grade::Question>> drawn(count);
    pool_.workspace().workers.for_each(
        count, [&](std::size_t i) { drawn[i] = pool_.at(drawn_ + i, deadline_); });
    drawn_ += count;
    std::vector<grade::Question> fresh;
    for (const auto& question : drawn) {
      if (question && seen_.insert(question->input.digest()).second) fresh.push_back(*question);
    }
    barren_ = fresh.empty() ? barren_ + count : 0;
    return fresh;
  }

  // As when the legal inputs are few.
  [[nodiscard]] bool exhausted() const { return barren_ >= 768; }

  void search(Quarry& quarry, const std::vector<grade::Question>& questions) {
    for (const auto& question : questions) {
      if (quarry.failure || deadline_.passed()) return;
      ++quarry.inputs_tried;
      quarry.failure = failure_on(pool_, quarry.survivor.suspect, question, deadline_);
      quarry.first_failure = quarry.failure;
    }
  }

  void shrink_failure(Quarry& quarry, Duration allowance) {
    if (!quarry.failure) return;
    const auto limit = Deadline::after(std::min(allowance, deadline_.left()));
    quarry.failure = minimise(pool_, quarry.survivor.suspect, *quarry.failure, limit);
  }

  // A proof takes a whole time limit and is no searching, so the clock stops for it. Otherwise a
  // few endless mutants would leave no time for the rest.
  void prove_overruns(const std::vector<Quarry*>& found) {
    const auto left = deadline_.left();
    pool_.workspace().workers.for_each(found.size(), [&](std::size_t i) { prove(*found[i]); });
    deadline_ = Deadline::after(left);
  }

  [[nodiscard]] const Deadline& deadline() const { return deadline_; }

 private:
  void prove(Quarry& quarry) {
    if (quarry.survivor.as_graded || !quarry.failure || !quarry.first_failure) return;
    if (!is_overrun(quarry.failure->attempt.verdict)) return;
    const auto questions = {quarry.failure->question, quarry.first_failure->question};
    quarry.failure = quarry.first_failure = std::nullopt;
    const auto suspect = gauntlet_.as_graded(quarry.survivor.source);
    if (!suspect.program) return;
    for (const auto& question : questions) {
      quarry.failure = failure_on(pool_, suspect, question, Deadline::after(1h));
      if (quarry.failure) return;
    }
    // Slow rather than endless, then, and the tight limit would go on raising false alarms.
    quarry.survivor.suspect = suspect;
    quarry.survivor.as_graded = true;
  }

  InputPool& pool_;
  Gauntlet& gauntlet_;
  Deadline deadline_;
  std::size_t drawn_ = 0;
  std::size_t barren_ = 0;  // Drawn since the last new one.
  std::set<Digest> seen_;
};

void try_on_the_others(InputPool& pool, const std::vector<Quarry>& quarries, Catch& known,
                       const Deadline& deadline) {
  for (std::size_t index = 0; index < quarries.size() && !deadline.passed(); ++index) {
    const auto& quarry = quarries[index];
    if (!quarry.failure || std::ranges::count(known.quarries, index) > 0) continue;
    const auto failure = failure_on(pool, quarry.survivor.suspect, known.question, deadline);
    if (failure && (quarry.survivor.as_graded || !is_overrun(failure->attempt.verdict))) {
      known.quarries.push_back(index);
    }
  }
  std::ranges::sort(known.quarries);
}

}  // namespace

void hunt_survivors(InputPool& pool, Gauntlet& gauntlet, std::vector<Quarry>& quarries,
                    const Deadline& deadline) {
  auto& workspace = pool.workspace();
  SurvivorHunt hunt{pool, gauntlet, deadline};
  const auto budget = deadline.left();
  std::vector<Quarry*> open;
  open.reserve(quarries.size());
  for (auto& quarry : quarries) open.push_back(&quarry);

  // Rounds start small, or a slow generator or reference would use up the budget on the first.
  constexpr std::size_t largest_round = 24;
  std::size_t round_size = 2;
  while (!open.empty() && !hunt.deadline().passed() && !hunt.exhausted()) {
    const auto questions = hunt.draw(round_size);
    round_size = std::min(2 * round_size, largest_round);
    workspace.workers.for_each(open.size(),
                               [&](std::size_t index) { hunt.search(*open[index], questions); });

    std::vector<Quarry*> found;
    std::ranges::copy_if(open, std::back_inserter(found), has_failed);
    // Finding matters more than shrinking, which gets a third of the time at most.
    const Duration share =
        hunt.deadline().left() * workspace.workers.jobs() / (3 * std::ssize(open));
    workspace.workers.for_each(
        found.size(), [&](std::size_t index) { hunt.shrink_failure(*found[index], share); });
    hunt.prove_overruns(found);
    std::erase_if(open, has_failed);
    workspace.progress("searching",
                       static_cast<std::size_t>((budget - hunt.deadline().left()) / 1s),
                       static_cast<std::size_t>(budget / 1s) + 1);
  }
}

std::vector<Catch> known_catches(const std::vector<Quarry>& quarries) {
  std::map<std::pair<std::uint64_t, Digest>, Catch> by_input;
  for (std::size_t index = 0; index < quarries.size(); ++index) {
    for (const auto& failure : {quarries[index].failure, quarries[index].first_failure}) {
      if (!failure) continue;
      const auto& input = failure->question.input;
      auto& known = by_input[{input.size(), input.digest()}];
      known.question = failure->question;
      if (known.quarries.empty() || known.quarries.back() != index) known.quarries.push_back(index);
    }
  }
  std::vector<Catch> catches;
  catches.reserve(by_input.size());
  for (auto& entry : by_input) catches.push_back(std::move(entry.second));
  return catches;
}

std::vector<Catch> fewest_catches(InputPool& pool, const std::vector<Quarry>& quarries,
                                  std::vector<Catch> candidates, const Deadline& deadline) {
  std::vector<std::vector<std::size_t>> sets(candidates.size());
  pool.workspace().workers.for_each(candidates.size(), [&](std::size_t index) {
    try_on_the_others(pool, quarries, candidates[index], deadline);
    sets[index] = candidates[index].quarries;
  });

  std::vector<Catch> chosen;
  std::vector<bool> listed(quarries.size());
  for (const auto index : smallest_cover(sets)) {
    auto& next = chosen.emplace_back(std::move(candidates[index]));
    std::erase_if(next.quarries, [&](std::size_t quarry) { return listed[quarry]; });
    for (const auto quarry : next.quarries) listed[quarry] = true;
  }
  return chosen;
}

}  // namespace judge::explain
