#include "compare/phrase.hpp"

#include <algorithm>

#include "compare/numbers.hpp"

namespace judge::compare {
namespace {

// Two numbers that are close to a third need not be close to each other, so the table of overlaps
// does not hold under a tolerance. Each match is then followed by itself, and only this many at
// once, or an output that repeats one number would take quadratic time.
constexpr std::size_t most_close_matches = 16;

}  // namespace

bool words_agree(const Comparison& rule, std::string_view expected, std::string_view output) {
  return expected == output ||
         ((rule.absolute || rule.relative) && numbers_agree(rule, expected, output));
}

void Phrase::add(const WordReader& word) {
  const auto overlap = overlaps_.empty() ? 0 : extend_exact(overlaps_.back(), word);
  overlaps_.push_back(static_cast<std::uint32_t>(overlap));
  bytes_ += word.text();
  ends_.push_back(static_cast<std::uint32_t>(bytes_.size()));
  after_space_.push_back(word.after_space());
}

std::string_view Phrase::word(std::size_t index) const {
  const std::size_t start = index == 0 ? 0 : ends_[index - 1];
  return std::string_view{bytes_}.substr(start, ends_[index] - start);
}

// The first word may follow a prompt directly.
bool Phrase::spaced_as(std::size_t index, const WordReader& other) const {
  return index == 0 || after_space_[index] == other.after_space();
}

std::size_t Phrase::extend_exact(std::size_t length, const WordReader& next) const {
  while (word(length) != next.text() || !spaced_as(length, next)) {
    if (length == 0) return 0;
    length = overlaps_[length - 1];
  }
  return length + 1;
}

void Phrase::extend_close(std::vector<std::size_t>& lengths, const WordReader& next) const {
  if (lengths.size() < most_close_matches) lengths.push_back(0);
  std::erase_if(lengths, [&](std::size_t length) {
    return !spaced_as(length, next) || !words_agree(rule_, word(length), next.text());
  });
  for (std::size_t& length : lengths) ++length;
}

Phrase::Match Phrase::find_in(WordReader& output) const {
  Match best;
  std::size_t exact = 0;
  std::vector<std::size_t> close;  // The longest is first.
  for (; best.length < size() && !output.ended(); output.next()) {
    exact = extend_exact(exact, output);
    if (rule_.absolute || rule_.relative) extend_close(close, output);
    const auto length = std::max(exact, close.empty() ? 0 : close.front());
    if (length > best.length) best = {output.index() + 1 - length, length};
  }
  return best;
}

}  // namespace judge::compare
