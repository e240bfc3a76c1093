#include "compare/describe.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace judge::compare {
namespace {

constexpr std::size_t context_before = 24;
constexpr std::size_t context_after = 40;
constexpr std::string_view spaces = " \t\n\v\f\r";

constexpr bool continues_character(char c) { return (c & 0xC0) == 0x80; }

// The bytes on both sides of a departure, which is at text[at].
struct Vicinity {
  std::string text;
  std::size_t at = 0;
  std::uint64_t offset = 0;  // Of text[0].

  [[nodiscard]] bool ended() const { return at == text.size(); }
  [[nodiscard]] bool at_gap() const { return ended() || is_space(text[at]); }
  // Where the run of bytes that holds the departure starts, if `separators` end such runs.
  [[nodiscard]] std::size_t start_after(std::string_view separators) const {
    return std::string_view{text}.substr(0, at).find_last_of(separators) + 1;
  }
  [[nodiscard]] std::size_t character_start(std::size_t index) const {
    for (int step = 0; step < 3 && index > 0 && continues_character(text[index]); ++step) --index;
    return index;
  }
};

Vicinity vicinity_of(const Departure& departure) {
  const auto at = std::min<std::size_t>(departure.offset, 2 * context_before);
  const auto offset = departure.offset - at;
  return {departure.text.slice(offset, at + 2 * context_after), at, offset};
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

// People look for the token that is wrong, unless the fault is hard to see within it.
bool points_at_byte(const Vicinity& expected, const Vicinity& output) {
  const auto unusual = [](const Vicinity& side) {
    return !side.at_gap() && (side.text[side.at] < ' ' || side.text[side.at] > '~');
  };
  return unusual(expected) || unusual(output) || (expected.at_gap() && output.at_gap()) ||
         output.at - output.start_after(spaces) > context_before;
}

TextPosition span_from(const Blob& text, const Vicinity& side, std::size_t start) {
  auto position = position_of(text, side.offset + start);
  const auto stop = std::min(side.text.find_first_of(spaces, side.at), side.text.size());
  position.length = start == side.text.size() ? 0 : std::max<std::size_t>(stop - start, 1);
  return position;
}

// Under `tokens` the lines need not correspond, so what precedes a token would mislead.
std::string_view unit_separators(Comparison::Mode mode) {
  return mode == Comparison::Mode::tokens ? spaces : "\n";
}

enum class LineEnd { shown, left_out };

std::string quote_around(const Vicinity& side, Comparison::Mode mode, LineEnd line_end) {
  const auto natural = side.start_after(unit_separators(mode));
  const auto start =
      side.at - natural > context_before ? side.character_start(side.at - context_before) : natural;
  auto stop = std::min(side.text.find('\n', side.at), side.text.size());
  if (line_end == LineEnd::shown) stop = std::min(stop + 1, side.text.size());
  const bool cut = stop > side.at + context_after;
  if (cut) stop = side.character_start(side.at + context_after);
  if (mode != Comparison::Mode::exact && !cut) {
    while (stop > start && is_space(side.text[stop - 1])) --stop;
  }
  const auto shown = printable(std::string_view{side.text}.substr(start, stop - start));
  return fmt::format(R"({}"{}"{})", start > natural ? "..." : "",
                     replace_all(replace_all(shown, "\n", "\\n"), "\t", "\\t"), cut ? "..." : "");
}

// Whether `side` lacks a whole token or line of `other`, as opposed to ending in a shorter one.
bool ends_before(Comparison::Mode mode, const Vicinity& side, const Vicinity& other) {
  return side.ended() && other.start_after(unit_separators(mode)) == other.at;
}

std::string contrast(Comparison::Mode mode, const Vicinity& expected, const Vicinity& output) {
  const bool at_gap = expected.at_gap() || output.at_gap();
  const auto line_end =
      mode == Comparison::Mode::exact && at_gap ? LineEnd::shown : LineEnd::left_out;
  const auto wanted = quote_around(expected, mode, line_end);
  const auto got = quote_around(output, mode, line_end);
  if (ends_before(mode, output, expected)) {
    return fmt::format("expected {}, but the output {}", wanted,
                       output.text.empty() ? "is empty" : "ends");
  }
  if (ends_before(mode, expected, output)) {
    return fmt::format("expected the output to end, got {}", got);
  }
  return fmt::format("expected {}, got {}", wanted, got);
}

}  // namespace

Mismatch describe_mismatch(Comparison::Mode mode, const Departure& expected,
                           const Departure& output) {
  const auto wanted = vicinity_of(expected);
  const auto got = vicinity_of(output);
  const bool at_byte = points_at_byte(wanted, got);
  const auto focus = [&](const Vicinity& side, const Vicinity& other) {
    const bool between_tokens = side.ended() && other.start_after(spaces) == other.at;
    if (between_tokens) return side.at;
    return at_byte ? side.character_start(side.at) : side.start_after(spaces);
  };
  const Difference difference{span_from(expected.text, wanted, focus(wanted, got)),
                              span_from(output.text, got, focus(got, wanted))};
  const auto& shown = ends_before(mode, got, wanted) ? difference.expected : difference.output;
  auto place = fmt::format("line {}", shown.line);
  if (shown.column > 1) place += fmt::format(", column {}", shown.column);
  return {difference, fmt::format("{}: {}", place, contrast(mode, wanted, got))};
}

}  // namespace judge::compare
