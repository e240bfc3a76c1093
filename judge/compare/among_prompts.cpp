#include "compare/among_prompts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "compare/describe.hpp"
#include "compare/phrase.hpp"
#include "compare/words.hpp"

namespace judge::compare {
namespace {

std::uint64_t count_words(const Blob& text) {
  return WordReader{text, false, std::numeric_limits<std::uint64_t>::max()}.index();
}

// Reads the answer and the output side by side, each from a word of its own.
class WordPairs {
 public:
  WordPairs(const Comparison& rule, const Blob& expected, std::uint64_t first_expected,
            const Blob& output, std::uint64_t first_output)
      : rule_{rule},
        expected_text_{expected},
        output_text_{output},
        first_expected_{first_expected},
        expected_{expected, rule.ignore_case, first_expected},
        output_{output, rule.ignore_case, first_output} {}

  std::uint64_t count_agreeing() {
    std::uint64_t count = 0;
    for (; !expected_.ended() && !output_.ended(); next()) count += agree() ? 1 : 0;
    return count;
  }

  // There must be a difference.
  Mismatch first_difference() {
    while (agree()) next();
    if (!spaced_alike()) return describe(expected_.end_of_previous(), output_.end_of_previous());
    const auto differs = std::ranges::mismatch(expected_.text(), output_.text()).in1;
    const auto same = static_cast<std::uint64_t>(differs - expected_.text().begin());
    return describe(expected_.offset() + same, output_.offset() + same);
  }

 private:
  void next() {
    expected_.next();
    output_.next();
  }
  [[nodiscard]] bool spaced_alike() const {
    return expected_.index() == first_expected_ || expected_.after_space() == output_.after_space();
  }
  [[nodiscard]] bool agree() const {
    return !expected_.ended() && spaced_alike() &&
           words_agree(rule_, expected_.text(), output_.text());
  }
  [[nodiscard]] Mismatch describe(std::uint64_t in_expected, std::uint64_t in_output) const {
    return describe_mismatch(Comparison::Mode::tokens, {expected_text_, in_expected},
                             {output_text_, in_output});
  }

  const Comparison& rule_;
  const Blob& expected_text_;
  const Blob& output_text_;
  std::uint64_t first_expected_;
  WordReader expected_;
  WordReader output_;
};

Phrase::Match find_start_of_answer(const Comparison& rule, const Blob& expected,
                                   const Blob& output) {
  constexpr std::size_t most_words = 100'000;
  Phrase start{rule};
  WordReader wanted{expected, rule.ignore_case};
  for (; !wanted.ended() && start.size() < most_words; wanted.next()) start.add(wanted);
  WordReader got{output, rule.ignore_case};
  return start.find_in(got);
}

}  // namespace

bool accepts_any_output(const Comparison& rule, const Blob& expected) {
  using Mode = Comparison::Mode;
  return (rule.mode == Mode::ending || rule.mode == Mode::contains) &&
         WordReader{expected, false}.ended();
}

std::optional<Mismatch> find_wrong_ending(const Comparison& rule, const Blob& expected,
                                          const Blob& output) {
  const auto wanted = count_words(expected);
  const auto got = count_words(output);
  auto first = got - std::min(got, wanted);
  const auto agreeing = WordPairs{rule, expected, 0, output, first}.count_agreeing();
  if (agreeing == wanted) return std::nullopt;
  // After a missing or an extra word the texts do not line up at their ends. The difference is then
  // shown from where the answer seems to start.
  const auto start = find_start_of_answer(rule, expected, output);
  if (start.length > agreeing) first = start.first;
  return WordPairs{rule, expected, 0, output, first}.first_difference();
}

std::optional<Mismatch> find_missing_line(const Comparison& rule, const Blob& expected,
                                          const Blob& output) {
  WordReader wanted{expected, rule.ignore_case};
  WordReader got{output, rule.ignore_case};
  while (!wanted.ended()) {
    const auto first_word = wanted.index();
    const auto line_start = wanted.offset();
    const auto searched_from = got.end_of_previous();
    Phrase line{rule};
    do {
      line.add(wanted);
      wanted.next();
    } while (!wanted.ended() && !wanted.after_line_break());
    const auto match = line.find_in(got);
    if (match.length == line.size()) continue;

    auto missing = describe_missing({expected, line_start}, wanted.end_of_previous() - line_start,
                                    {output, searched_from});
    if (match.length == 0) return missing;
    const auto closest =
        WordPairs{rule, expected, first_word, output, match.first}.first_difference();
    return Mismatch{closest.difference,
                    fmt::format("{}; the closest is at {}", missing.message, closest.message)};
  }
  return std::nullopt;
}

}  // namespace judge::compare
