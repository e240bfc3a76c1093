#include "explain/audit/survivor_search.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "explain/audit/set_cover.hpp"

namespace judge::explain {
namespace {

using namespace std::literals;

bool has_failed(const SurvivorSearch* search) { return search->failure.has_value(); }

// Draws inputs from the pool and tries each on every survivor.
class SharedSearch {
 public:
  SharedSearch(InputPool& pool, MutantTester& tester, const Deadline& deadline)
      : pool_{pool}, tester_{tester}, deadline_{deadline} {}

  // The pool's next `count` inputs, without those that have come up before.
  std::vector<grade::CaseData> draw(std::size_t count) {
    std::vector<std::optional<grade::CaseData>> drawn(count);
    pool_.workspace().workers.for_each(
        count, [&](std::size_t i) { drawn[i] = pool_.at(drawn_ + i, deadline_); });
    drawn_ += count;
    std::vector<grade::CaseData> fresh;
    for (const auto& data : drawn) {
      if (data && seen_.insert(data->input.digest()).second) fresh.push_back(*data);
    }
    repeats_ = fresh.empty() ? repeats_ + count : 0;
    return fresh;
  }

  // Whether new inputs have stopped coming, as happens when a problem has few legal ones.
  [[nodiscard]] bool exhausted() const { return repeats_ >= 768; }

  void search(SurvivorSearch& search, const std::vector<grade::CaseData>& inputs) {
    for (const auto& data : inputs) {
      if (!search.survivor.tested.program || search.failure || deadline_.passed()) return;
      const auto failure = failure_on(pool_, search.survivor.tested, data, deadline_);
      if (failure ? !is_confirmed(pool_, search.survivor.tested, *failure) : deadline_.passed()) {
        continue;
      }
      ++search.inputs_tried;
      search.first_failure = search.failure = failure;
    }
  }

  void shrink_failure(SurvivorSearch& search, Duration allowance) {
    if (!search.failure) return;
    const auto limit = Deadline::after(std::min(allowance, deadline_.left()));
    search.failure = minimise(pool_, search.survivor.tested, *search.failure, limit);
  }

  // Reruns under the real limits each mutant that only overran the tight ones. That takes a whole
  // time limit, so it does not count towards the budget. Otherwise a few endless mutants would
  // leave no time for the rest.
  void confirm_overruns(const std::vector<SurvivorSearch*>& found) {
    const auto left = deadline_.left();
    pool_.workspace().workers.for_each(found.size(), [&](std::size_t i) { confirm(*found[i]); });
    deadline_ = Deadline::after(left);
  }

  [[nodiscard]] const Deadline& deadline() const { return deadline_; }
  void move_deadline(const Deadline& deadline) { deadline_ = deadline; }

 private:
  void confirm(SurvivorSearch& search) {
    if (search.survivor.as_graded || !search.failure || !search.first_failure) return;
    if (!is_overrun(search.failure->run.verdict)) return;
    const auto inputs = {search.failure->data, search.first_failure->data};
    search.failure = search.first_failure = std::nullopt;
    const auto tested = tester_.as_graded(search.survivor.source);
    if (!tested.program) return;
    for (const auto& data : inputs) {
      search.failure = failure_on(pool_, tested, data, Deadline::never());
      if (search.failure) return;
    }
    // The mutant is slow but not endless. From now on it runs under the real limits.
    search.survivor.tested = tested;
    search.survivor.as_graded = true;
  }

  InputPool& pool_;
  MutantTester& tester_;
  Deadline deadline_;
  std::size_t drawn_ = 0;
  std::size_t repeats_ = 0;  // Inputs drawn since the last new one.
  std::set<Digest> seen_;
};

void try_on_the_others(InputPool& pool, const std::vector<SurvivorSearch>& searches,
                       FailingInput& known, const Deadline& deadline) {
  for (std::size_t index = 0; index < searches.size() && !deadline.passed(); ++index) {
    const auto& search = searches[index];
    if (!search.failure || std::ranges::count(known.searches, index) > 0) continue;
    const auto failure = failure_on(pool, search.survivor.tested, known.data, deadline);
    if (failure && (search.survivor.as_graded || !is_overrun(failure->run.verdict))) {
      known.searches.push_back(index);
    }
  }
  std::ranges::sort(known.searches);
}

}  // namespace

void search_survivors(InputPool& pool, MutantTester& tester, std::vector<SurvivorSearch>& searches,
                      const Deadline& deadline) {
  auto& workspace = pool.workspace();
  SharedSearch shared{pool, tester, deadline};
  const auto budget = deadline.left();
  std::vector<SurvivorSearch*> open;
  open.reserve(searches.size());
  for (auto& search : searches) open.push_back(&search);

  // Rounds start small, or a slow generator or reference would use up the budget on the first.
  constexpr std::size_t largest_round = 24;
  std::size_t round_size = 2;
  const Deadline for_first_input = Deadline::after(time_for_first_input);
  const auto is_untried = [](const SurvivorSearch& search) { return search.inputs_tried == 0; };
  while (!open.empty() && !shared.exhausted()) {
    const Deadline of_budget = shared.deadline();
    const bool overtime = of_budget.passed();
    if (overtime) {
      if (for_first_input.passed() || !std::ranges::all_of(searches, is_untried)) return;
      shared.move_deadline(for_first_input);
      round_size = 1;
    }
    const auto inputs = shared.draw(round_size);
    round_size = std::min(2 * round_size, largest_round);
    workspace.workers.for_each(open.size(),
                               [&](std::size_t index) { shared.search(*open[index], inputs); });

    std::vector<SurvivorSearch*> found;
    std::ranges::copy_if(open, std::back_inserter(found), has_failed);
    // Finding matters more than shrinking, which gets a third of the time at most.
    const Duration share =
        shared.deadline().left() * workspace.workers.jobs() / (3 * std::ssize(open));
    workspace.workers.for_each(
        found.size(), [&](std::size_t index) { shared.shrink_failure(*found[index], share); });
    shared.confirm_overruns(found);
    std::erase_if(open, has_failed);
    if (overtime) shared.move_deadline(of_budget);
    workspace.progress("searching",
                       static_cast<std::size_t>((budget - shared.deadline().left()) / 1s),
                       static_cast<std::size_t>(budget / 1s) + 1);
  }
}

std::vector<FailingInput> inputs_found(const std::vector<SurvivorSearch>& searches) {
  std::map<std::pair<std::uint64_t, Digest>, FailingInput> by_input;
  for (std::size_t index = 0; index < searches.size(); ++index) {
    for (const auto& failure : {searches[index].failure, searches[index].first_failure}) {
      if (!failure) continue;
      const auto& input = failure->data.input;
      auto& known = by_input[{input.size(), input.digest()}];
      known.data = failure->data;
      if (known.searches.empty() || known.searches.back() != index) known.searches.push_back(index);
    }
  }
  std::vector<FailingInput> found;
  found.reserve(by_input.size());
  for (auto& entry : by_input) found.push_back(std::move(entry.second));
  return found;
}

std::vector<FailingInput> fewest_inputs(InputPool& pool,
                                        const std::vector<SurvivorSearch>& searches,
                                        std::vector<FailingInput> candidates,
                                        const Deadline& deadline) {
  std::vector<std::vector<std::size_t>> sets(candidates.size());
  pool.workspace().workers.for_each(candidates.size(), [&](std::size_t index) {
    try_on_the_others(pool, searches, candidates[index], deadline);
    sets[index] = candidates[index].searches;
  });

  std::vector<FailingInput> chosen;
  std::vector<bool> listed(searches.size());
  for (const auto index : smallest_cover(sets)) {
    auto& next = chosen.emplace_back(std::move(candidates[index]));
    std::erase_if(next.searches, [&](std::size_t search) { return listed[search]; });
    for (const auto search : next.searches) listed[search] = true;
  }
  return chosen;
}

}  // namespace judge::explain
