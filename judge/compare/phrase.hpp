#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "compare/words.hpp"
#include "model/comparison.hpp"

namespace judge::compare {

// Whether the words are equal, or are numbers within the rule's tolerance.
bool words_agree(const Comparison& rule, std::string_view expected, std::string_view output);

// Words in a row, which can be searched for in time that grows in step with the output.
class Phrase {
 public:
  // A run of the output's words that agrees with the start of the phrase.
  struct Match {
    std::uint64_t first = 0;  // The index of its first word.
    std::size_t length = 0;
  };

  explicit Phrase(const Comparison& rule) : rule_{rule} {}

  void add(const WordReader& word);
  [[nodiscard]] std::size_t size() const { return ends_.size(); }

  // Moves `output` past the first place that has the whole phrase. If there is none, this moves it
  // to the end and returns the longest match.
  Match find_in(WordReader& output) const;

 private:
  [[nodiscard]] std::string_view word(std::size_t index) const;
  [[nodiscard]] bool spaced_as(std::size_t index, const WordReader& other) const;
  [[nodiscard]] std::size_t extend_exact(std::size_t length, const WordReader& next) const;
  void extend_close(std::vector<std::size_t>& lengths, const WordReader& next) const;

  const Comparison& rule_;
  std::string bytes_;
  std::vector<std::uint32_t> ends_;  // Of each word in `bytes_`.
  std::vector<bool> after_space_;
  // The table of Knuth, Morris and Pratt: the longest start of the phrase that ends at each word.
  std::vector<std::uint32_t> overlaps_;
};

}  // namespace judge::compare
