#include "similarity/matches.hpp"

#include <algorithm>
#include <utility>

namespace judge::similarity {
namespace {

using Places = std::pair<std::size_t, std::size_t>;  // In the fingerprints of a and of b.

// Where a run is repeated, each repetition is tried only with those of about the same number, or a
// table of a thousand zeros would give a million places.
std::vector<Places> places_that_match(const Document& a, const Document& b) {
  constexpr std::size_t leeway = 3;
  const auto hash = [](const Document& one, std::size_t at) {
    return one.fingerprints[one.shared[at]].hash;
  };
  std::vector<Places> places;
  std::size_t first_in_b = 0;
  std::size_t repetition = 0;
  for (std::size_t at = 0; at < a.shared.size(); ++at) {
    const auto wanted = hash(a, at);
    repetition = at > 0 && hash(a, at - 1) == wanted ? repetition + 1 : 0;
    while (first_in_b < b.shared.size() && hash(b, first_in_b) < wanted) ++first_in_b;
    const std::size_t end = std::min(b.shared.size(), first_in_b + repetition + leeway + 1);
    for (std::size_t other = first_in_b + std::max(repetition, leeway) - leeway;
         other < end && hash(b, other) == wanted; ++other) {
      places.emplace_back(a.shared[at], b.shared[other]);
    }
  }
  std::ranges::sort(places);
  return places;
}

struct Stretch {
  MatchingLines lines{};
  double weight = 0;
};

// Goes through `a` once, and at each place takes the longest match that `b` has left.
class Tiling {
 public:
  Tiling(const Document& a, const Document& b)
      : a_{a.fingerprints}, b_{b.fingerprints}, taken_(b_.size()) {}

  std::vector<Stretch> cover(const std::vector<Places>& places) {
    std::vector<Stretch> stretches;
    for (auto next = places.begin(); next != places.end();) {
      Places best = *next;
      std::size_t longest = 0;
      for (; next != places.end() && next->first == best.first; ++next) {
        const std::size_t length = length_at(*next);
        if (length > longest) best = *next;
        longest = std::max(longest, length);
      }
      if (longest > 0) stretches.push_back(take(best, longest));
      while (next != places.end() && next->first < best.first + longest) ++next;
    }
    return stretches;
  }

 private:
  [[nodiscard]] std::size_t length_at(Places start) const {
    auto [i, j] = start;
    while (i < a_.size() && j < b_.size() && !taken_[j] && a_[i].hash == b_[j].hash &&
           a_[i].weight > 0 && a_[i].section == a_[start.first].section &&
           b_[j].section == b_[start.second].section) {
      ++i;
      ++j;
    }
    return i - start.first;
  }

  Stretch take(Places start, std::size_t length) {
    const auto lines = [&](const Fingerprint* first) {
      const int last_line = std::max(first->last_line, first[length - 1].last_line);
      return LineRange{first->file, first->first_line, last_line};
    };
    Stretch stretch{{lines(&a_[start.first]), lines(&b_[start.second])}};
    for (std::size_t step = 0; step < length; ++step) {
      taken_[start.second + step] = true;
      stretch.weight += a_[start.first + step].weight;
    }
    return stretch;
  }

  const std::vector<Fingerprint>& a_;
  const std::vector<Fingerprint>& b_;
  std::vector<bool> taken_;
};

bool continues(const LineRange& earlier, const LineRange& later) {
  constexpr int widest_gap = 4;
  return earlier.file == later.file && later.first >= earlier.first &&
         later.first <= earlier.last + widest_gap;
}

}  // namespace

std::vector<MatchingLines> matching_lines(const Document& a, const Document& b) {
  std::vector<Stretch> joined;
  double heaviest = 0;
  for (const Stretch& next : Tiling{a, b}.cover(places_that_match(a, b))) {
    if (joined.empty() || !continues(joined.back().lines.a, next.lines.a) ||
        !continues(joined.back().lines.b, next.lines.b)) {
      joined.push_back({next.lines});
    }
    Stretch& last = joined.back();
    last.lines.a.last = std::max(last.lines.a.last, next.lines.a.last);
    last.lines.b.last = std::max(last.lines.b.last, next.lines.b.last);
    last.weight += next.weight;
    heaviest = std::max(heaviest, last.weight);
  }
  constexpr double scrap = 4;
  std::vector<MatchingLines> matches;
  for (const Stretch& stretch : joined) {
    if (stretch.weight >= std::min(scrap, heaviest)) matches.push_back(stretch.lines);
  }
  return matches;
}

}  // namespace judge::similarity
