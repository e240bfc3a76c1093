#include <algorithm>
#include <array>

#include "explain/shrink/dimension.hpp"
#include "explain/shrink/labels.hpp"
#include "explain/shrink/shrinker.hpp"

namespace judge::explain {
namespace {

// Gives the count's new value to the numbers on its line that equalled its old value n. In "N K"
// with K = N, this keeps K <= N.
Document with_equal_counts(Document document, Place count, std::size_t n) {
  Line& line = document[count.line];
  const std::string lowered = line[count.token];
  std::ranges::replace(line, std::to_string(n), lowered);
  return document;
}

// Removes items from a dimension. That can make other numbers illegal, so it tries several ways to
// repair them.
class ItemRemover {
 public:
  ItemRemover(Shrinker& shrinker, Dimension dimension)
      : shrinker_{shrinker},
        base_{shrinker.document()},
        dimension_{std::move(dimension)},
        n_{count_at(base_, dimension_.count)} {}

  // Returns whether the guess gave any legal input.
  bool reduce(std::size_t probes) {
    return reduce_items(n_, probes, [&](const auto& kept) { return offer(kept); });
  }

  // Keeps a short start or either half, if that still fails.
  Trial halve() {
    first_legal_repair_only_ = true;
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
  enum Repair : std::uint8_t {
    none,
    outer_labels,  // Renumbers the labels outside the dimension's own spans.
    equal_counts,  // See with_equal_counts().
    all_labels,    // Renumbers the labels inside them too.
    ranks,         // See with_ranked_items().
    repair_count,
  };

  Trial offer(const std::vector<std::size_t>& kept) {
    Trial best = Trial::illegal;
    for (const Repair repair : {none, outer_labels, equal_counts, all_labels, ranks}) {
      if (best == Trial::fails || (repair != none && kept.empty())) break;
      // The last two repairs change the items themselves, so they are only for illegal inputs.
      if (best == Trial::passes && (first_legal_repair_only_ || repair >= all_labels)) break;
      // Once some repair has given a legal input, skip those that have given only illegal ones.
      if (!worked_[repair] && std::ranges::count(worked_, true) > 0 && repair != outer_labels &&
          illegal_counts_[repair] > 0) {
        continue;
      }
      const Trial trial = shrinker_.offer(repaired(repair, kept));
      worked_[repair] = worked_[repair] || trial != Trial::illegal;
      illegal_counts_[repair] += trial == Trial::illegal ? 1 : 0;
      best = std::max(best, trial);
    }
    return best;
  }

  Document repaired(Repair repair, const std::vector<std::size_t>& kept) {
    if (repair == none) return with_items(base_, dimension_, kept);
    if (repair == equal_counts) {
      return with_equal_counts(with_items(base_, dimension_, kept), dimension_.count, n_);
    }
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
  bool first_legal_repair_only_ = false;
  std::optional<Labels> labels_;
  std::array<bool, repair_count> worked_{};
  std::array<int, repair_count> illegal_counts_{};
};

// Returns the counts from top to bottom, and from right to left within a line. In "N Q" the queries
// refer to the items, so more items can go once the queries have been reduced.
std::vector<Place> counts_in_removal_order(const Document& document) {
  auto places = count_places(document);
  std::ranges::sort(places, {}, [](Place place) { return std::pair{place.line, ~place.token}; });
  return places;
}

// Reduces the items of the first guess that gives a legal input, and returns that guess.
std::optional<Dimension> reduce_first_legal_dimension(Shrinker& shrinker,
                                                      const std::vector<Dimension>& guesses) {
  for (const Dimension& guess : guesses) {
    if (guess.exact && ItemRemover{shrinker, guess}.reduce(2)) return guess;
  }
  // Only a few rows of a grid may be removable, so an exact guess now gets more probes.
  for (const Dimension& guess : guesses) {
    if (ItemRemover{shrinker, guess}.reduce(guess.exact ? 10 : 2)) return guess;
  }
  return {};
}

}  // namespace

void halve_long_lists(Shrinker& shrinker) {
  constexpr std::size_t long_list = 24;
  constexpr std::size_t most_tries = 4;
  for (std::size_t i = 0; i < most_tries;) {
    const auto places = counts_in_removal_order(shrinker.document());
    if (i >= places.size()) return;
    Trial trial = Trial::illegal;
    if (count_at(shrinker.document(), places[i]) >= long_list) {
      auto guesses = dimensions_of(shrinker.document(), places[i]);
      guesses.resize(std::min(guesses.size(), most_tries));
      for (const Dimension& guess : guesses) {
        if (trial == Trial::illegal) trial = ItemRemover{shrinker, guess}.halve();
      }
    }
    if (trial != Trial::fails) ++i;
  }
}

void drop_counted_items(Shrinker& shrinker) {
  // The spans of legal guesses. A number inside one can only count items of its own line.
  std::vector<Span> data_spans;
  for (std::size_t i = 0;; ++i) {
    const auto places = counts_in_removal_order(shrinker.document());
    if (i >= places.size()) return;
    const Place place = places[i];
    auto guesses = dimensions_of(shrinker.document(), place);
    if (std::ranges::any_of(data_spans, [&](const Span& span) { return span.covers(place); })) {
      std::erase_if(guesses, [&](const Dimension& guess) {
        return !guess.exact || guess.spans[0].line != place.line;
      });
    }
    const std::size_t n = count_at(shrinker.document(), place);
    const auto proven = reduce_first_legal_dimension(shrinker, guesses);
    if (!proven) continue;
    // Once items have been removed, the spans are out of date.
    if (count_at(shrinker.document(), place) != n) {
      data_spans.clear();
    } else if (proven->exact) {
      data_spans.insert(data_spans.end(), proven->spans.begin(), proven->spans.end());
    }
  }
}

}  // namespace judge::explain
