#include "explain/shrink/shrinker.hpp"

#include <algorithm>
#include <bit>

namespace judge::explain {
namespace {

// The budget is a number of trials and not a time, so that every machine gets the same result. A
// trial of a large input counts as several.
constexpr std::size_t trial_budget = 6000;
constexpr std::size_t bytes_per_extra_trial = 16 << 10;

std::vector<std::size_t> without_piece(std::vector<std::size_t> items, std::size_t from,
                                       std::size_t count) {
  const auto start = items.begin() + static_cast<std::ptrdiff_t>(from);
  items.erase(start, start + static_cast<std::ptrdiff_t>(count));
  return items;
}

// Returns up to `probes` positions: the last, the middle, the first, and then some in between.
std::vector<std::size_t> probe_positions(std::size_t count, std::size_t probes) {
  std::vector<std::size_t> positions;
  const auto add = [&](std::size_t position) {
    if (positions.size() < probes && std::ranges::count(positions, position) == 0) {
      positions.push_back(position);
    }
  };
  for (const std::size_t position : {count - 1, count / 2, std::size_t{0}}) add(position);
  for (std::size_t i = 1; i < probes; ++i) add(i * count / probes);
  return positions;
}

// Tries the first 4, 16, 64, ... items, since a short prefix often fails too and is cheap to try.
// Returns the items to go on with, or nothing if no prefix was legal.
std::optional<std::vector<std::size_t>> probe_starts(std::size_t count, const OfferKept& offer) {
  bool legal = false;
  for (std::size_t size = 4; size <= count / 2; size *= 4) {
    const Trial trial = offer(indexes_below(size));
    if (trial == Trial::fails) return indexes_below(size);
    legal |= trial == Trial::passes;
    if (!legal && size > 4) break;
  }
  return legal ? std::optional{indexes_below(count)} : std::nullopt;
}

// Returns the items to go on with after the first legal probe, or nothing if none was legal.
std::optional<std::vector<std::size_t>> probe(std::size_t count, std::size_t probes,
                                              const OfferKept& offer) {
  constexpr std::size_t long_list = 24;
  if (auto start = count >= long_list ? probe_starts(count, offer) : std::nullopt) return start;
  const auto all = indexes_below(count);
  for (const std::size_t size : {std::size_t{1}, std::size_t{2}}) {
    if (count < 2 * size - 1) break;
    for (const std::size_t from :
         probe_positions(count - size + 1, size == 1 ? probes : probes / 3)) {
      auto fewer = without_piece(all, from, size);
      const Trial trial = offer(fewer);
      if (trial == Trial::fails) return fewer;
      if (trial == Trial::passes) return all;
    }
  }
  return {};
}

}  // namespace

Shrinker::Shrinker(std::string failing, TryInput trial, const Deadline& deadline)
    : trial_{std::move(trial)},
      deadline_{deadline},
      text_{std::move(failing)},
      best_{text_},
      document_{parse_document(text_)},
      tried_{{digest_of(text_), Trial::fails}} {}

Trial Shrinker::offer(const Document& candidate) {
  if (deadline_.passed()) throw BudgetExhausted{};
  std::string text = text_of(candidate);
  if (!is_simpler(text, text_)) return Trial::illegal;
  const auto known = tried_.find(digest_of(text));
  if (known == tried_.end()) return try_new(std::move(text));
  // An input that failed earlier was already shrunk, so it is not accepted again.
  return known->second == Trial::illegal ? Trial::illegal : Trial::passes;
}

bool Shrinker::offer_variation(const Document& candidate) {
  std::string text = text_of(candidate);
  if (text.size() > text_.size() || tried_.contains(digest_of(text))) return false;
  return try_new(std::move(text)) == Trial::fails;
}

void Shrinker::return_to_best() {
  text_ = best_;
  document_ = parse_document(text_);
}

Trial Shrinker::try_new(std::string candidate) {
  if (budget_used_ >= trial_budget || deadline_.passed()) throw BudgetExhausted{};
  budget_used_ += 1 + candidate.size() / bytes_per_extra_trial;
  const Trial trial = trial_(candidate);
  tried_.emplace(digest_of(candidate), trial);
  if (trial == Trial::fails) {
    text_ = std::move(candidate);
    document_ = parse_document(text_);
    if (is_simpler(text_, best_)) best_ = text_;
  }
  return trial;
}

bool reduce_items(std::size_t count, std::size_t probes, const OfferKept& offer) {
  constexpr std::size_t many = 128;
  if (count == 0) return false;
  auto probed = probe(count, probes, offer);
  if (!probed) return false;
  std::vector<std::size_t> kept = std::move(*probed);
  for (std::size_t size = std::bit_ceil(std::max<std::size_t>(kept.size(), 2)) / 2; size > 0;
       size /= 2) {
    // If many pieces are left, the failure probably needs a large input, so give up sooner.
    std::size_t misses_left = kept.size() / size > many / 2 ? 6 : many;
    for (std::size_t end = kept.size(); end > 0 && misses_left > 0;) {
      const std::size_t from = end - std::min(end, size);
      auto fewer = without_piece(kept, from, end - from);
      if (offer(fewer) == Trial::fails) {
        kept = std::move(fewer);
      } else {
        --misses_left;
      }
      // Pieces of two overlap, since some neighbours can only be dropped together, such as "()".
      end = std::min(kept.size(), size == 2 ? end - 1 : from);
    }
    // Every candidate is built from the original input. Once most of it is gone, it is cheaper to
    // return and let the caller start again from the smaller one.
    if (count > 8 * many && kept.size() < count / 8) break;
  }
  return true;
}

}  // namespace judge::explain
