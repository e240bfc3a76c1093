#include "explain/audit/set_cover.hpp"

#include <algorithm>
#include <map>
#include <optional>

namespace judge::explain {
namespace {

// Branch and bound: some set has to hold the rarest element that is still uncovered.
class CoverSearch {
 public:
  using Indexes = std::vector<std::size_t>;

  explicit CoverSearch(const std::vector<Indexes>& sets) : sets_{sets} {
    for (std::size_t set = 0; set < sets.size(); ++set) {
      for (const auto element : sets[set]) elements_[element].holders.push_back(set);
    }
  }

  Indexes run() {
    extend();
    auto cover = best_.value_or(Indexes{});
    std::ranges::sort(cover);
    return cover;
  }

 private:
  struct Element {
    Indexes holders;
    int times_covered = 0;
  };

  void cover(std::size_t set, int change) {
    for (const auto element : sets_[set]) elements_[element].times_covered += change;
  }

  std::ptrdiff_t count_covered(std::size_t set, int times) {
    return std::ranges::count(
        sets_[set], times, [&](std::size_t element) { return elements_[element].times_covered; });
  }

  [[nodiscard]] const Element* rarest_uncovered() const {
    const Element* rarest = nullptr;
    for (const auto& [id, element] : elements_) {
      if (element.times_covered > 0) continue;
      if (rarest == nullptr || element.holders.size() < rarest->holders.size()) rarest = &element;
    }
    return rarest;
  }

  // Keeps the chosen sets as the best cover, without any whose elements the others all hold.
  void record() {
    Indexes needed;
    Indexes spare;
    for (const auto set : chosen_) {
      const bool has_its_own = count_covered(set, 1) > 0;
      (has_its_own ? needed : spare).push_back(set);
      if (!has_its_own) cover(set, -1);
    }
    for (const auto set : spare) cover(set, 1);
    best_ = needed;
  }

  void extend() {
    const auto* rarest = rarest_uncovered();
    if (rarest == nullptr) return record();
    auto options = rarest->holders;
    std::ranges::stable_sort(options, std::greater{},
                             [&](std::size_t set) { return count_covered(set, 0); });
    for (const auto set : options) {
      if (best_ && (chosen_.size() + 1 >= best_->size() || ++steps_ > most_steps)) return;
      chosen_.push_back(set);
      cover(set, 1);
      extend();
      cover(set, -1);
      chosen_.pop_back();
    }
  }

  static constexpr int most_steps = 5000;

  const std::vector<Indexes>& sets_;
  std::map<std::size_t, Element> elements_;
  Indexes chosen_;
  std::optional<Indexes> best_;
  int steps_ = 0;
};

}  // namespace

std::vector<std::size_t> smallest_cover(const std::vector<std::vector<std::size_t>>& sets) {
  return CoverSearch{sets}.run();
}

}  // namespace judge::explain
