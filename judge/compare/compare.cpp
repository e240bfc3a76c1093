// Both texts are walked side by side for as long as their bytes are equal. At each difference the
// rule gets a chance to excuse it and step past; the first that it cannot excuse is the mismatch.
#include "compare/compare.hpp"

#include <algorithm>
#include <cstring>

#include "compare/cursor.hpp"
#include "compare/describe.hpp"
#include "compare/numbers.hpp"
#include "compare/squeeze.hpp"
#include "support/text.hpp"

namespace judge::compare {
namespace {

using Mode = Comparison::Mode;

constexpr bool is_blank(char c) { return c != '\n' && is_space(c); }
constexpr bool is_gap(int byte) { return byte == Cursor::end || is_space(static_cast<char>(byte)); }
constexpr bool is_line_end(int byte) { return byte == Cursor::end || byte == '\n'; }
constexpr bool same_letter(char a, char b) { return is_letter(a) && (a | 0x20) == (b | 0x20); }

std::size_t common_prefix(std::string_view a, std::string_view b) {
  const auto size = std::min(a.size(), b.size());
  if (std::memcmp(a.data(), b.data(), size) == 0) return size;
  std::size_t count = 0;
  while (a[count] == b[count]) ++count;
  return count;
}

struct Token {
  std::string_view text;
  std::size_t ahead = 0;  // How much of it the cursor has yet to pass.
};

// The token that the cursor is in or just after; empty if it is too long to be seen whole.
Token token_at(Cursor& cursor) {
  const auto ahead = cursor.ahead().substr(0, Cursor::reach);
  const auto behind = cursor.behind();
  const auto most = std::min(behind.size(), Cursor::reach);
  std::size_t before = 0;
  while (before < most && !is_space(behind[behind.size() - before - 1])) ++before;
  std::size_t after = 0;
  while (after < ahead.size() && !is_space(ahead[after])) ++after;
  if (before + after >= Cursor::reach) return {};
  return {{ahead.data() - before, before + after}, after};
}

class Walk {
 public:
  Walk(const Comparison& rule, const Blob& expected, const Blob& output)
      : rule_{rule}, expected_{expected}, output_{output} {}

  bool reaches_both_ends() {
    do {
      skip_equal_bytes();
      if (expected_.peek() == Cursor::end && output_.peek() == Cursor::end) return true;
      mark();
    } while (excuse_case() || excuse_spacing() || excuse_number());
    return false;
  }

  [[nodiscard]] std::uint64_t expected_offset() const { return expected_mark_; }
  [[nodiscard]] std::uint64_t output_offset() const { return output_mark_; }

 private:
  [[nodiscard]] bool has_tolerance() const { return rule_.absolute || rule_.relative; }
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

  bool excuse_case() {
    if (!rule_.ignore_case) return false;
    const auto expected = expected_.ahead();
    const auto output = output_.ahead();
    const auto stop = std::ranges::mismatch(
        expected, output, [](char a, char b) { return a == b || same_letter(a, b); });
    const auto count = static_cast<std::size_t>(stop.in1 - expected.begin());
    advance(count, count);
    return moved();
  }

  bool excuse_spacing() {
    if (rule_.mode == Mode::tokens) return excuse_gap();
    return rule_.mode == Mode::lines && excuse_line_end();
  }

  bool excuse_gap() {
    const bool after_gap = expected_.offset() == 0 || is_space(expected_.behind().back());
    if (!after_gap && !(is_gap(expected_.peek()) && is_gap(output_.peek()))) return false;
    expected_.skip_while(is_space);
    output_.skip_while(is_space);
    if (!moved()) return false;
    if (!rule_.ignore_case && !has_tolerance()) skip_respaced_blocks(expected_, output_);
    return true;
  }

  bool excuse_line_end() {
    if (!is_gap(expected_.peek()) || !is_gap(output_.peek())) return false;
    expected_.skip_while(is_blank);
    output_.skip_while(is_blank);
    if (!is_line_end(expected_.peek()) || !is_line_end(output_.peek())) return false;
    if (expected_.peek() != output_.peek()) {
      expected_.skip_while(is_space);
      output_.skip_while(is_space);
    }
    return true;
  }

  bool excuse_number() {
    if (!has_tolerance() || moved()) return false;
    const auto expected = token_at(expected_);
    const auto output = token_at(output_);
    if (!numbers_agree(rule_, expected.text, output.text)) return false;
    advance(expected.ahead, output.ahead);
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
  Walk walk{rule, expected, output};
  if (walk.reaches_both_ends()) return std::nullopt;
  return describe_mismatch(rule.mode, {expected, walk.expected_offset()},
                           {output, walk.output_offset()});
}

}  // namespace judge::compare
