#include <algorithm>
#include <bit>

#include "explain/shrinker.hpp"

namespace judge::explain {
namespace {

// An input that may hold several test cases: after their number, before an end mark such as "0 0",
// or just one after another. A stretch of lines is a case if it is a legal input by itself.
class CaseList {
 public:
  enum class Frame { counted, end_mark, none };

  CaseList(Shrinker& shrinker, Frame frame)
      : shrinker_{shrinker},
        base_{shrinker.document()},
        frame_{frame},
        bounds_{frame == Frame::counted ? std::size_t{1} : 0},
        end_{base_.size() - (frame == Frame::end_mark ? 1 : 0)} {}

  // Whether the input turned out to be such a list.
  bool thin() {
    while (bounds_.back() < end_) {
      const Trial alone = find_next_case();
      if (alone != Trial::passes) return alone == Trial::fails;
      // A program that forgets to reset its state fails only on a case after others.
      const std::size_t found = bounds_.size() - 1;
      if (found > 1 && std::has_single_bit(found) && offer(indexes_below(found)) == Trial::fails) {
        break;
      }
    }
    thin_out(shrinker_, bounds_.size() - 1, 3, [&](const auto& kept) { return offer(kept); });
    return true;
  }

 private:
  Trial offer(const std::vector<std::size_t>& cases) {
    Document document;
    if (frame_ == Frame::counted) document.push_back({std::to_string(cases.size())});
    for (const std::size_t i : cases) {
      for (std::size_t line = bounds_[i]; line < bounds_[i + 1]; ++line) {
        document.push_back(base_[line]);
      }
    }
    if (frame_ == Frame::end_mark) document.push_back(base_.back());
    return shrinker_.offer(document);
  }

  Trial find_next_case() {
    for (const std::size_t end : likely_ends(bounds_.back())) {
      bounds_.push_back(end);
      const Trial trial = offer({bounds_.size() - 2});
      if (trial != Trial::illegal) return trial;
      bounds_.pop_back();
    }
    return Trial::illegal;
  }

  // Lines that look like the start of a case: those that the numbers at `start` point to, and the
  // nearest. In ascending order, since a lax validator accepts a case with more after it.
  [[nodiscard]] std::vector<std::size_t> likely_ends(std::size_t start) const {
    constexpr std::size_t most_numbers = 3;
    const std::size_t nearest = frame_ == Frame::none ? 3 : 12;
    const auto can_end = [&](std::size_t line) {
      return line == end_ || (line < end_ && same_shape(base_[line], base_[start]));
    };
    std::vector<std::size_t> sums{0};
    for (std::size_t token = 0; token < std::min(base_[start].size(), most_numbers); ++token) {
      const std::size_t n = std::min(count_at(base_, {start, token}), end_);
      for (std::size_t i = sums.size(); i-- > 0;) sums.push_back(sums[i] + n);
    }
    std::vector<std::size_t> ends{end_};
    for (std::size_t line = start + 1; line < end_ && ends.size() <= nearest; ++line) {
      if (can_end(line)) ends.push_back(line);
    }
    for (const std::size_t sum : sums) {
      for (std::size_t line = start + sum; line <= start + sum + 3; ++line) {
        if (line > start && can_end(line)) ends.push_back(line);
      }
    }
    std::ranges::sort(ends);
    ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
    return ends;
  }

  Shrinker& shrinker_;
  Document base_;
  Frame frame_;
  std::vector<std::size_t> bounds_;  // Case i is the lines from bounds_[i] to bounds_[i + 1].
  std::size_t end_;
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
  if (document.size() < 3 || shrinker.spent()) return;
  const std::size_t cases = document[0].size() == 1 ? count_at(document, {0, 0}) : 0;
  // Cases of one line each are counted items like any other.
  if (cases + 1 == document.size()) return;
  if (cases > 1 && cases < document.size() && CaseList{shrinker, CaseList::Frame::counted}.thin()) {
    return;
  }
  if (is_end_mark(document.back()) && CaseList{shrinker, CaseList::Frame::end_mark}.thin()) return;
  CaseList{shrinker, CaseList::Frame::none}.thin();
}

}  // namespace judge::explain
