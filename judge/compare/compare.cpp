// Both texts are read side by side while their bytes are equal. Where they differ, the comparison
// rule may allow it (letter case, spacing, or a number within the tolerance), and then both cursors
// skip past it. The first difference that is not allowed is the mismatch.
#include "compare/compare.hpp"

#include <algorithm>
#include <cstring>
#include <functional>

#include "compare/among_prompts.hpp"
#include "compare/cursor.hpp"
#include "compare/describe.hpp"
#include "compare/numbers.hpp"
#include "compare/spacing.hpp"
#include "support/text.hpp"

namespace judge::compare {
namespace {

using Mode = Comparison::Mode;

constexpr bool is_blank(char c) { return c != '\n' && is_space(c); }
constexpr bool is_space_or_end(int byte) {
  return byte == Cursor::end || is_space(static_cast<char>(byte));
}
constexpr bool is_line_end(int byte) { return byte == Cursor::end || byte == '\n'; }
constexpr bool same_letter(char a, char b) { return is_letter(a) && (a | 0x20) == (b | 0x20); }

bool after_space(const Cursor& cursor) {
  return cursor.offset() == 0 || is_space(cursor.behind().back());
}

std::size_t common_prefix(std::string_view a, std::string_view b) {
  const auto size = std::min(a.size(), b.size());
  if (std::memcmp(a.data(), b.data(), size) == 0) return size;
  std::size_t count = 0;
  while (a[count] == b[count]) ++count;
  return count;
}

struct Token {
  std::string_view text;
  std::size_t bytes_left = 0;  // How many of its bytes are after the cursor.
};

// Returns the token that the cursor is in or just after. Returns nothing if it is too long for
// the cursor to see all of it.
std::optional<Token> token_at(Cursor& cursor) {
  const auto ahead = cursor.ahead().substr(0, Cursor::lookaround);
  const auto behind = cursor.behind();
  const auto most = std::min(behind.size(), Cursor::lookaround);
  std::size_t before = 0;
  while (before < most && !is_space(behind[behind.size() - before - 1])) ++before;
  std::size_t after = 0;
  while (after < ahead.size() && !is_space(ahead[after])) ++after;
  if (before + after >= Cursor::lookaround) return {};
  return Token{{ahead.data() - before, before + after}, after};
}

// Reads a token that the cursor cannot see whole. It is empty if it is too long to be a number.
std::string long_token_at(const Cursor& cursor) {
  constexpr std::size_t longest_number = 1 << 20;
  for (auto reach = 2 * Cursor::lookaround; reach <= longest_number; reach *= 2) {
    const auto at = std::min<std::size_t>(cursor.offset(), reach);
    const auto text = cursor.text().slice(cursor.offset() - at, at + reach);
    auto start = at;
    while (start > 0 && !is_space(text[start - 1])) --start;
    auto end = at;
    while (end < text.size() && !is_space(text[end])) ++end;
    if (end - start < reach) return text.substr(start, end - start);
  }
  return {};
}

class Matcher {
 public:
  Matcher(const Comparison& rule, const Blob& expected, const Blob& output)
      : rule_{rule}, expected_{expected}, output_{output} {}

  bool texts_match() {
    do {
      skip_equal_bytes();
      if (expected_.peek() == Cursor::end && output_.peek() == Cursor::end) return true;
      mark();
    } while (skip_case_difference() || skip_spacing_difference() || skip_close_numbers());
    return false;
  }

  // After texts_match() has returned false, these say where the texts differ.
  [[nodiscard]] std::uint64_t expected_offset() const { return expected_mark_; }
  [[nodiscard]] std::uint64_t output_offset() const { return output_mark_; }

 private:
  [[nodiscard]] bool has_tolerance() const { return rule_.absolute || rule_.relative; }
  // Remembers where the current difference starts.
  void mark() {
    expected_mark_ = expected_.offset();
    output_mark_ = output_.offset();
  }
  bool moved() { return expected_.offset() != expected_mark_ || output_.offset() != output_mark_; }
  void advance(std::size_t in_expected, std::size_t in_output) {
    expected_.advance(in_expected);
    output_.advance(in_output);
  }

  void skip_equal_bytes() {
    while (expected_.peek() != Cursor::end && expected_.peek() == output_.peek()) {
      const auto count = common_prefix(expected_.ahead(), output_.ahead());
      advance(count, count);
    }
  }

  // This and the functions below return true if they moved past an allowed difference.
  bool skip_case_difference() {
    if (!rule_.ignore_case) return false;
    const auto expected = expected_.ahead();
    const auto output = output_.ahead();
    const auto stop = std::ranges::mismatch(
        expected, output, [](char a, char b) { return a == b || same_letter(a, b); });
    const auto count = static_cast<std::size_t>(stop.in1 - expected.begin());
    advance(count, count);
    return moved();
  }

  bool skip_spacing_difference() {
    if (rule_.mode == Mode::lines) return skip_space_at_line_end();
    return rule_.mode != Mode::exact && skip_space_between_tokens();
  }

  bool skip_space_between_tokens() {
    if (!after_space(expected_) &&
        !(is_space_or_end(expected_.peek()) && is_space_or_end(output_.peek()))) {
      return false;
    }
    expected_.skip_while(is_space);
    output_.skip_while(is_space);
    if (!moved()) return false;
    if (!rule_.ignore_case && !has_tolerance()) skip_equivalent_blocks(expected_, output_);
    return true;
  }

  bool skip_space_at_line_end() {
    if (!is_space_or_end(expected_.peek()) || !is_space_or_end(output_.peek())) return false;
    expected_.skip_while(is_blank);
    output_.skip_while(is_blank);
    if (!is_line_end(expected_.peek()) || !is_line_end(output_.peek())) return false;
    if (expected_.peek() != output_.peek()) {
      expected_.skip_while(is_space);
      output_.skip_while(is_space);
    }
    return true;
  }

  bool skip_close_numbers() {
    // A text with no final newline ends just after its last number, which has been compared.
    if (!has_tolerance() || moved() || after_space(expected_) != after_space(output_)) return false;
    const auto expected = token_at(expected_);
    const auto output = token_at(output_);
    if (!expected || !output) return skip_close_long_numbers();
    if (!numbers_agree(rule_, expected->text, output->text)) return false;
    advance(expected->bytes_left, output->bytes_left);
    return moved();
  }

  bool skip_close_long_numbers() {
    if (!numbers_agree(rule_, long_token_at(expected_), long_token_at(output_))) return false;
    expected_.skip_while(std::not_fn(is_space));
    output_.skip_while(std::not_fn(is_space));
    return moved();
  }

  const Comparison& rule_;
  Cursor expected_;
  Cursor output_;
  std::uint64_t expected_mark_ = 0;
  std::uint64_t output_mark_ = 0;
};

}  // namespace

std::optional<Mismatch> find_mismatch(const Comparison& rule, const Blob& expected,
                                      const Blob& output) {
  Matcher matcher{rule, expected, output};
  if (matcher.texts_match()) return std::nullopt;
  // These two accept whatever `tokens` does, and that is much quicker to find out.
  if (rule.mode == Mode::ending) return find_wrong_ending(rule, expected, output);
  if (rule.mode == Mode::contains) return find_missing_line(rule, expected, output);
  return describe_mismatch(rule.mode, {expected, matcher.expected_offset()},
                           {output, matcher.output_offset()});
}

}  // namespace judge::compare
