#include <algorithm>
#include <array>

#include "explain/dimension.hpp"
#include "explain/labels.hpp"
#include "explain/shrinker.hpp"

namespace judge::explain {
namespace {

// Numbers beside the count that were as large as it stay so.
Document with_twins(Document document, Place count, std::size_t n) {
  Line& line = document[count.line];
  const std::string lowered = line[count.token];
  std::ranges::replace(line, std::to_string(n), lowered);
  return document;
}

// Cuts items out of a dimension, and repairs the rest of the input in whichever way is legal.
class Cutter {
 public:
  Cutter(Shrinker& shrinker, Dimension dimension)
      : shrinker_{shrinker},
        base_{shrinker.document()},
        dimension_{std::move(dimension)},
        n_{count_at(base_, dimension_.count)} {}

  // Whether the guess gave any legal input.
  bool thin(std::size_t probes) {
    return thin_out(n_, probes, [&](const auto& kept) { return offer(kept); });
  }

  // Keeps a short start or either half, if that still fails.
  Trial halve() {
    hasty_ = true;
    Trial best = Trial::illegal;
    for (std::size_t size = 4; size < n_ / 2 && best != Trial::fails; size *= 4) {
      best = std::max(best, offer(indexes_below(size)));
      if (best == Trial::illegal) break;
    }
    auto half = indexes_below(n_ / 2);
    if (best != Trial::fails) best = std::max(best, offer(half));
    for (std::size_t& item : half) item += n_ - n_ / 2;
    return best == Trial::passes ? std::max(best, offer(half)) : best;
  }

 private:
  enum Repair : std::uint8_t { none, outer_labels, twins, all_labels, ranks, repair_count };

  Trial offer(const std::vector<std::size_t>& kept) {
    Trial best = Trial::illegal;
    for (const Repair repair : {none, outer_labels, twins, all_labels, ranks}) {
      if (best == Trial::fails || (repair != none && kept.empty())) break;
      // The last two change the items themselves.
      if (best == Trial::passes && (hasty_ || repair >= all_labels)) break;
      // Once some repair is known to work, one that never has is not worth a run.
      if (!worked_[repair] && std::ranges::count(worked_, true) > 0 && repair != outer_labels &&
          refusals_[repair] > 0)
        continue;
      const Trial trial = shrinker_.offer(repaired(repair, kept));
      worked_[repair] = worked_[repair] || trial != Trial::illegal;
      refusals_[repair] += trial == Trial::illegal ? 1 : 0;
      best = std::max(best, trial);
    }
    return best;
  }

  Document repaired(Repair repair, const std::vector<std::size_t>& kept) {
    if (repair == none) return with_items(base_, dimension_, kept);
    if (repair == twins)
      return with_twins(with_items(base_, dimension_, kept), dimension_.count, n_);
    if (!labels_) labels_ = labels_of(base_, dimension_.count);
    if (repair == ranks) return with_ranked_items(base_, dimension_, labels_->base, kept);
    const Labels moved =
        repair == all_labels ? *labels_ : labels_outside(*labels_, dimension_.spans);
    return with_items(relabelled(base_, moved, nearest_kept(n_, kept)), dimension_, kept);
  }

  Shrinker& shrinker_;
  Document base_;
  Dimension dimension_;
  std::size_t n_;
  bool hasty_ = false;  // Content with the first repair that is legal.
  std::optional<Labels> labels_;
  std::array<bool, repair_count> worked_{};
  std::array<int, repair_count> refusals_{};
};

// In "N Q" the queries refer to the items, so cutting the queries first frees the items.
std::vector<Place> counts_in_cutting_order(const Document& document) {
  auto places = count_places(document);
  std::ranges::sort(places, {}, [](Place place) { return std::pair{place.line, ~place.token}; });
  return places;
}

// The guess that proved legal, if any did.
std::optional<Dimension> thin_some_dimension(Shrinker& shrinker,
                                             const std::vector<Dimension>& guesses) {
  for (const Dimension& guess : guesses) {
    if (guess.exact && Cutter{shrinker, guess}.thin(2)) return guess;
  }
  // A grid may have few rows that can go, so a good guess gets more chances to prove itself.
  for (const Dimension& guess : guesses) {
    if (Cutter{shrinker, guess}.thin(guess.exact ? 10 : 2)) return guess;
  }
  return {};
}

}  // namespace

void halve_long_lists(Shrinker& shrinker) {
  constexpr std::size_t long_list = 24;
  constexpr std::size_t most_tries = 4;
  for (std::size_t i = 0; i < most_tries;) {
    const auto places = counts_in_cutting_order(shrinker.document());
    if (i >= places.size()) return;
    Trial trial = Trial::illegal;
    if (count_at(shrinker.document(), places[i]) >= long_list) {
      auto guesses = dimensions_of(shrinker.document(), places[i]);
      guesses.resize(std::min(guesses.size(), most_tries));
      for (const Dimension& guess : guesses) {
        if (trial == Trial::illegal) trial = Cutter{shrinker, guess}.halve();
      }
    }
    if (trial != Trial::fails) ++i;
  }
}

void drop_counted_items(Shrinker& shrinker) {
  // Numbers within what a count is known to cover are data.
  std::vector<Span> explained;
  for (std::size_t i = 0;; ++i) {
    const auto places = counts_in_cutting_order(shrinker.document());
    if (i >= places.size()) return;
    const Place place = places[i];
    auto guesses = dimensions_of(shrinker.document(), place);
    if (std::ranges::any_of(explained, [&](const Span& span) { return span.covers(place); })) {
      std::erase_if(guesses, [&](const Dimension& guess) {
        return !guess.exact || guess.spans[0].line != place.line;
      });
    }
    const std::size_t n = count_at(shrinker.document(), place);
    const auto proven = thin_some_dimension(shrinker, guesses);
    if (!proven) continue;
    // After a cut the spans are out of date.
    if (count_at(shrinker.document(), place) != n) {
      explained.clear();
    } else if (proven->exact) {
      explained.insert(explained.end(), proven->spans.begin(), proven->spans.end());
    }
  }
}

}  // namespace judge::explain
