#include <algorithm>
#include <bit>

#include "explain/shrink/shrinker.hpp"

namespace judge::explain {
namespace {

// An input that may hold several test cases. They may follow their count, come before an end mark
// such as "0 0", or have neither. A run of lines is taken as a case if it is legal as the only one.
class CaseList {
 public:
  enum class Layout { counted, end_mark, none };

  CaseList(Shrinker& shrinker, Layout layout)
      : shrinker_{shrinker},
        base_{shrinker.document()},
        layout_{layout},
        bounds_{layout == Layout::counted ? std::size_t{1} : 0},
        end_{base_.size() - (layout == Layout::end_mark ? 1 : 0)} {}

  // Returns whether the input turned out to be such a list.
  bool reduce() {
    while (bounds_.back() < end_) {
      const Trial alone = find_next_case();
      if (alone != Trial::passes) return alone == Trial::fails;
      // A program that forgets to reset its state fails only on a case after others.
      const std::size_t found = bounds_.size() - 1;
      if (found > 1 && std::has_single_bit(found) && offer(indexes_below(found)) == Trial::fails) {
        break;
      }
    }
    reduce_items(bounds_.size() - 1, 3, [&](const auto& kept) { return offer(kept); });
    return true;
  }

 private:
  Trial offer(const std::vector<std::size_t>& cases) {
    Document document;
    if (layout_ == Layout::counted) document.push_back({std::to_string(cases.size())});
    for (const std::size_t i : cases) {
      for (std::size_t line = bounds_[i]; line < bounds_[i + 1]; ++line) {
        document.push_back(base_[line]);
      }
    }
    if (layout_ == Layout::end_mark) document.push_back(base_.back());
    return shrinker_.offer(document);
  }

  // Finds where the next case ends, and returns the result of trying that case alone.
  Trial find_next_case() {
    const std::size_t start = bounds_.back();
    const auto ends = likely_ends(start);
    // The cases of one input tend to be alike, so start with the rule that worked last.
    for (std::size_t i = 0; i < ends.size(); ++i) {
      const std::size_t rule = (last_rule_ + i) % ends.size();
      const std::size_t end = ends[rule];
      if (end <= start || !can_end(start, end)) continue;
      bounds_.push_back(end);
      const Trial trial = offer({bounds_.size() - 2});
      if (trial != Trial::illegal) {
        last_rule_ = rule;
        return trial;
      }
      bounds_.pop_back();
    }
    return Trial::illegal;
  }

  [[nodiscard]] bool can_end(std::size_t start, std::size_t line) const {
    return line == end_ || (line < end_ && same_shape(base_[line], base_[start]));
  }

  // Returns guesses at where the case at `start` ends. First come the lines that are about as far
  // away as a sum of its first numbers, and then the nearest lines that look like its first line.
  [[nodiscard]] std::vector<std::size_t> likely_ends(std::size_t start) const {
    constexpr std::size_t most_numbers = 3;
    std::vector<std::size_t> sums{0};
    for (std::size_t token = 0; token < std::min(base_[start].size(), most_numbers); ++token) {
      const std::size_t n = std::min(count_at(base_, {start, token}), end_);
      for (std::size_t i = 0, known = sums.size(); i < known; ++i) sums.push_back(sums[i] + n);
    }
    std::vector<std::size_t> ends;
    for (const std::size_t more : {1U, 2U, 0U, 3U}) {
      for (const std::size_t sum : sums) ends.push_back(start + sum + more);
      if (layout_ == Layout::none && more == 2) return ends;
    }
    const std::size_t most = ends.size() + 12;
    for (std::size_t line = start + 1; line <= end_ && ends.size() < most; ++line) {
      if (can_end(start, line)) ends.push_back(line);
    }
    return ends;
  }

  Shrinker& shrinker_;
  Document base_;
  Layout layout_;
  std::vector<std::size_t> bounds_;  // Case i is the lines from bounds_[i] to bounds_[i + 1].
  std::size_t end_;
  std::size_t last_rule_ = 0;
};

bool is_end_mark(const Line& line) {
  return !line.empty() && std::ranges::all_of(line, [&](const std::string& token) {
    return token == "0" || token == "-1" ||
           (line.size() == 1 && token.size() <= 4 && !integer_of(token));
  });
}

}  // namespace

void drop_test_cases(Shrinker& shrinker) {
  const Document& document = shrinker.document();
  if (document.size() < 3) return;
  const std::size_t cases = document[0].size() == 1 ? count_at(document, {0, 0}) : 0;
  // Cases of one line each are counted items like any other.
  if (cases + 1 == document.size()) return;
  if (cases > 1 && cases < document.size() &&
      CaseList{shrinker, CaseList::Layout::counted}.reduce()) {
    return;
  }
  if (is_end_mark(document.back()) && CaseList{shrinker, CaseList::Layout::end_mark}.reduce()) {
    return;
  }
  CaseList{shrinker, CaseList::Layout::none}.reduce();
}

}  // namespace judge::explain
