#include "explain/shrink.hpp"

#include "explain/shrinker.hpp"
#include "explain/variation.hpp"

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

// Large cuts come first, since each makes every later trial cheaper.
void descend(Shrinker& shrinker) {
  until_stable(shrinker, [&] {
    drop_test_cases(shrinker);
    halve_long_lists(shrinker);
    drop_items(shrinker);
    drop_uncounted_items(shrinker);
    drop_stray_lines(shrinker);
    lower_numbers(shrinker);
    make_characters_plain(shrinker);
  });
}

// Walks among failing inputs of the same size, some of which can be cut where this one cannot.
bool gamble(Shrinker& shrinker, Random& random, std::size_t most_gambles) {
  const std::size_t size = shrinker.best().size();
  // An input of a few bytes has little left to gain.
  const std::size_t gambles = std::min(most_gambles, size * size / 4);
  const std::size_t last_trial = shrinker.trials() + gambles;
  for (std::size_t i = 0; i < 4 * gambles && shrinker.trials() < last_trial; ++i) {
    if (shrinker.best().size() < size) break;
    if (shrinker.wander_to(vary(shrinker.document(), random))) drop_counted_items(shrinker);
  }
  shrinker.return_to_best();
  return shrinker.best().size() < size;
}

}  // namespace

std::string shrink(const std::string& failing, const TryInput& trial, const Deadline& deadline,
                   const ShrinkOptions& options) {
  constexpr std::size_t largest_to_gamble_on = 1024;
  Shrinker shrinker{failing, trial, deadline};
  Random random{options.seed};
  try {
    drop_trailing_spaces(shrinker);
    descend(shrinker);
    for (bool lucky = shrinker.best().size() <= largest_to_gamble_on; lucky;) {
      lucky = gamble(shrinker, random, options.gambles);
      descend(shrinker);
    }
  } catch (const Shrinker::Spent&) {
    return shrinker.best();
  }
  return shrinker.best();
}

}  // namespace judge::explain
