#include "explain/shrink/shrink.hpp"

#include "explain/shrink/shrinker.hpp"
#include "explain/shrink/variation.hpp"

namespace judge::explain {
namespace {

void drop_trailing_spaces(Shrinker& shrinker) {
  Document document = shrinker.document();
  for (Line& line : document) {
    while (!line.empty() && line.back().empty()) line.pop_back();
  }
  shrinker.offer(document);
}

template <typename Work>
void until_stable(Shrinker& shrinker, const Work& work) {
  for (std::string before; before != shrinker.text();) {
    before = shrinker.text();
    work();
  }
}

void drop_items(Shrinker& shrinker) {
  until_stable(shrinker, [&] {
    until_stable(shrinker, [&] { drop_vertices(shrinker); });
    drop_counted_items(shrinker);
  });
}

// The passes that remove the most come first, since that makes every later trial cheaper.
void run_shrink_passes(Shrinker& shrinker) {
  until_stable(shrinker, [&] {
    drop_test_cases(shrinker);
    halve_long_lists(shrinker);
    drop_items(shrinker);
    drop_uncounted_items(shrinker);
    drop_single_lines(shrinker);
    lower_numbers(shrinker);
    make_characters_plain(shrinker);
  });
}

// Moves to random failing variations of at most the same length, and tries to drop items from each.
// Returns whether it found a shorter input.
bool try_variations(Shrinker& shrinker, Random& random, std::size_t most_variations) {
  const std::size_t size = shrinker.best().size();
  // An input of a few bytes has little left to gain.
  const std::size_t variations = std::min(most_variations, size * size / 4);
  const std::size_t last_trial = shrinker.trials() + variations;
  for (std::size_t i = 0; i < 4 * variations && shrinker.trials() < last_trial; ++i) {
    if (shrinker.best().size() < size) break;
    if (shrinker.offer_variation(vary(shrinker.document(), random))) drop_counted_items(shrinker);
  }
  shrinker.return_to_best();
  return shrinker.best().size() < size;
}

}  // namespace

std::string shrink(const std::string& failing, const TryInput& trial, const Deadline& deadline,
                   const ShrinkOptions& options) {
  constexpr std::size_t largest_for_variations = 1024;
  Shrinker shrinker{failing, trial, deadline};
  Random random{options.seed};
  try {
    drop_trailing_spaces(shrinker);
    run_shrink_passes(shrinker);
    for (bool improved = shrinker.best().size() <= largest_for_variations; improved;) {
      improved = try_variations(shrinker, random, options.variations);
      run_shrink_passes(shrinker);
    }
  } catch (const Shrinker::BudgetExhausted&) {
    return shrinker.best();
  }
  return shrinker.best();
}

}  // namespace judge::explain
