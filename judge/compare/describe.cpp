#include "compare/describe.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/characters.hpp"
#include "support/text.hpp"

namespace judge::compare {
namespace {

constexpr std::size_t context_before = 24;
constexpr std::size_t context_after = 40;
constexpr std::string_view spaces = " \t\n\v\f\r";

constexpr bool continues_character(char c) { return (c & 0xC0) == 0x80; }

// The bytes around a mismatch, which is at text[at].
struct Context {
  std::string text;
  std::size_t at = 0;
  std::uint64_t offset = 0;  // Where `text` starts in the whole text.

  [[nodiscard]] bool ended() const { return at == text.size(); }
  [[nodiscard]] bool at_space_or_end() const { return ended() || is_space(text[at]); }
  // Returns the index after the last of `separators` before the mismatch, or 0. With spaces as
  // separators, that is the start of the token.
  [[nodiscard]] std::size_t start_after(std::string_view separators) const {
    return std::string_view{text}.substr(0, at).find_last_of(separators) + 1;
  }
  // Returns the index of the first byte of the UTF-8 character at `index`.
  [[nodiscard]] std::size_t character_start(std::size_t index) const {
    for (int step = 0; step < 3 && index > 0 && continues_character(text[index]); ++step) --index;
    return index;
  }
};

Context context_of(const MismatchPoint& point) {
  const auto at = std::min<std::size_t>(point.offset, 2 * context_before);
  const auto offset = point.offset - at;
  return {point.text.slice(offset, at + 2 * context_after), at, offset};
}

TextPosition position_of(const Blob& text, std::uint64_t offset) {
  TextPosition position{.offset = offset};
  std::uint64_t line_start = 0;
  BlobReader reader{text};
  for (std::uint64_t passed = 0; passed < offset;) {
    const auto piece = reader.next().substr(0, offset - passed);
    if (piece.empty()) break;
    position.line += static_cast<std::uint64_t>(std::ranges::count(piece, '\n'));
    if (const auto last = piece.rfind('\n'); last != std::string_view::npos) {
      line_start = passed + last + 1;
    }
    passed += piece.size();
  }
  position.column = offset - line_start + 1;
  return position;
}

// Returns whether to point at the exact byte instead of the start of the wrong token. That helps
// when the difference is hard to see: an unprintable or non-ASCII byte, spacing, or a byte far into
// a long token.
bool points_at_byte(const Context& expected, const Context& output) {
  const auto unusual = [](const Context& side) {
    return !side.at_space_or_end() && (side.text[side.at] < ' ' || side.text[side.at] > '~');
  };
  return unusual(expected) || unusual(output) ||
         (expected.at_space_or_end() && output.at_space_or_end()) ||
         output.at - output.start_after(spaces) > context_before;
}

// Returns the position of the bytes from side.text[start] to the end of the token.
TextPosition span_from(const Blob& text, const Context& side, std::size_t start) {
  auto position = position_of(text, side.offset + start);
  const auto stop = std::min(side.text.find_first_of(spaces, side.at), side.text.size());
  position.length = start == side.text.size() ? 0 : std::max<std::size_t>(stop - start, 1);
  return position;
}

// A quote starts after one of these. In `tokens` mode the lines of the two texts need not
// correspond, so quoting from the start of the line would mislead.
std::string_view unit_separators(Comparison::Mode mode) {
  return mode == Comparison::Mode::tokens ? spaces : "\n";
}

enum class LineEnd { shown, left_out };

std::string quote_around(const Context& side, Comparison::Mode mode, LineEnd line_end) {
  const auto unit_start = side.start_after(unit_separators(mode));
  const auto start = side.at - unit_start > context_before
                         ? side.character_start(side.at - context_before)
                         : unit_start;
  auto stop = std::min(side.text.find('\n', side.at), side.text.size());
  if (line_end == LineEnd::shown) stop = std::min(stop + 1, side.text.size());
  const bool cut = stop > side.at + context_after;
  if (cut) stop = side.character_start(side.at + context_after);
  if (mode != Comparison::Mode::exact && !cut) {
    while (stop > start && is_space(side.text[stop - 1])) --stop;
  }
  const auto shown = with_blanks_escaped(std::string_view{side.text}.substr(start, stop - start));
  return fmt::format(R"({}"{}"{})", start > unit_start ? "..." : "",
                     replace_all(replace_all(shown, "\n", "\\n"), "\t", "\\t"), cut ? "..." : "");
}

// Returns whether `side` ends where `other` starts another token or line. That is true for "1"
// against "1 2", and false for "1" against "12".
bool ends_before(Comparison::Mode mode, const Context& side, const Context& other) {
  return side.ended() && other.start_after(unit_separators(mode)) == other.at;
}

// Web pages and wrapped text do not keep the length of a run of spaces, so it is given in words.
std::string count_spaces(const Context& expected, const Context& output) {
  const auto spaces_from = [](const Context& side, std::size_t at) {
    return std::min(side.text.find_first_not_of(' ', at), side.text.size()) - at;
  };
  const auto wanted = spaces_from(expected, expected.at);
  const auto got = spaces_from(output, output.at);
  const bool after_space = output.at > 0 && output.text[output.at - 1] == ' ';
  if (wanted == got || !after_space) return {};
  const auto count = std::max(wanted, got) - std::min(wanted, got);
  return fmt::format("; the output has {}{} too {}", count >= 2 * context_after ? "at least " : "",
                     plural(count, "space"), got > wanted ? "many" : "few");
}

// No table could list all the characters that some font draws alike, so any two may look the same
// unless both are in ASCII. A backslash may look like the escape of another character.
bool may_look_alike(std::int32_t a, std::int32_t b) {
  const auto [low, high] = std::minmax(a, b);
  if (high > '~') return true;
  if (low < ' ') return high == '\\';
  const auto both_in = [&](std::string_view group) {
    return std::ranges::count(group, a) > 0 && std::ranges::count(group, b) > 0;
  };
  return both_in("1lI|") || both_in("0O");
}

// Names the first characters that differ, if the quotes may not show the difference.
std::string name_characters(const Context& expected, const Context& output) {
  const auto rest_of = [](const Context& side) {
    return std::string_view{side.text}.substr(side.character_start(side.at));
  };
  const auto wanted = first_character(rest_of(expected)).code;
  const auto got = first_character(rest_of(output)).code;
  // A broken byte is quoted as an escape.
  const bool broken = (wanted < 0 && !expected.ended()) || (got < 0 && !output.ended());
  if (broken || !may_look_alike(wanted, got)) return {};
  const auto is_over = [](std::int32_t code) { return code < 0 || code == '\n' || code == '\r'; };
  if (is_over(got)) return "; the output lacks " + name_first_character(rest_of(expected));
  const auto has = "; the output has " + name_first_character(rest_of(output));
  return is_over(wanted) ? has : has + " in place of " + name_first_character(rest_of(expected));
}

std::string describe_difference(Comparison::Mode mode, const Context& expected,
                                const Context& output) {
  const bool at_space_or_end = expected.at_space_or_end() || output.at_space_or_end();
  const auto line_end =
      mode == Comparison::Mode::exact && at_space_or_end ? LineEnd::shown : LineEnd::left_out;
  const auto wanted = quote_around(expected, mode, line_end);
  const auto got = quote_around(output, mode, line_end);
  if (ends_before(mode, output, expected)) {
    return fmt::format("expected {}, but the output {}", wanted,
                       output.text.empty() ? "is empty" : "ends");
  }
  if (ends_before(mode, expected, output)) {
    return fmt::format("expected the output to end, got {}", got);
  }
  auto remark = name_characters(expected, output);
  if (remark.empty() && mode != Comparison::Mode::tokens) remark = count_spaces(expected, output);
  return fmt::format("expected {}, got {}{}", wanted, got, remark);
}

}  // namespace

Mismatch describe_mismatch(Comparison::Mode mode, const MismatchPoint& expected,
                           const MismatchPoint& output) {
  const auto wanted = context_of(expected);
  const auto got = context_of(output);
  const bool at_byte = points_at_byte(wanted, got);
  const auto focus = [&](const Context& side, const Context& other) {
    const bool between_tokens = side.ended() && other.start_after(spaces) == other.at;
    if (between_tokens) return side.at;
    return at_byte ? side.character_start(side.at) : side.start_after(spaces);
  };
  const Difference difference{span_from(expected.text, wanted, focus(wanted, got)),
                              span_from(output.text, got, focus(got, wanted))};
  const auto& shown = ends_before(mode, got, wanted) ? difference.expected : difference.output;
  auto place = fmt::format("line {}", shown.line);
  if (shown.column > 1) place += fmt::format(", column {}", shown.column);
  return {difference, fmt::format("{}: {}", place, describe_difference(mode, wanted, got))};
}

Mismatch describe_missing(const MismatchPoint& expected, std::uint64_t length,
                          const MismatchPoint& output) {
  Difference difference{position_of(expected.text, expected.offset),
                        position_of(output.text, output.text.size())};
  difference.expected.length = length;
  auto message = "the output lacks " +
                 quote_around(context_of(expected), Comparison::Mode::tokens, LineEnd::left_out);
  if (output.offset > 0) {
    message += fmt::format(" after what matched in its line {}",
                           position_of(output.text, output.offset).line);
  }
  return {difference, std::move(message)};
}

}  // namespace judge::compare
