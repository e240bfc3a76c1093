#include "compare/pattern.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "compare/cursor.hpp"
#include "support/characters.hpp"
#include "support/error.hpp"

namespace judge::compare {
namespace {

RE2 compile_pattern(const std::string& pattern, bool ignore_case) {
  RE2::Options options;
  options.set_log_errors(false);
  options.set_never_capture(true);
  options.set_case_sensitive(!ignore_case);
  return {"(?m)" + pattern, options};
}

PatternMistake mistake_of(RE2::ErrorCode code) {
  switch (code) {
    case RE2::ErrorMissingParen:
    case RE2::ErrorUnexpectedParen:
      return {"has a ( or ) without its partner", R"(write \( and \) for the brackets themselves)"};
    case RE2::ErrorMissingBracket:
      return {"has a [ that is never closed", R"(write \[ for the bracket itself)"};
    case RE2::ErrorBadCharClass:
    case RE2::ErrorBadCharRange:
      return {"has a wrong range or class of characters",
              "write a range from low to high, as in [a-z], and put a plain - last"};
    case RE2::ErrorBadEscape:
    case RE2::ErrorTrailingBackslash:
      return {"has an unknown escape",
              R"(write \\ for a backslash and \z for the end; RE2 has no backreferences)"};
    case RE2::ErrorRepeatArgument:
    case RE2::ErrorRepeatOp:
      return {"has a *, + or ? with nothing to repeat",
              R"(write .* for any text, and \*, \+ or \? for the character itself)"};
    case RE2::ErrorRepeatSize:
    case RE2::ErrorPatternTooLarge:
      return {"is too large, or has a wrong count", "shorten it, and keep {counts} within 1000"};
    default:
      return {"uses a form that RE2 does not have",
              "write it without lookahead or lookbehind, or use a checker"};
  }
}

// RE2's dot does not match a byte that is not UTF-8, so each becomes the replacement character.
std::string searchable_text(const Blob& output) {
  std::string text;
  text.reserve(output.size());
  for (Cursor cursor{output}; cursor.peek() != Cursor::end;) {
    const auto rest = cursor.ahead();
    const auto special = [](char c) { return c == '\r' || (c & 0x80) != 0; };
    auto length = static_cast<std::size_t>(std::ranges::find_if(rest, special) - rest.begin());
    if (length > 0) {
      text += rest.substr(0, length);
    } else if (const auto character = first_character(rest); character.code < 0) {
      text += "\uFFFD";
      length = 1;
    } else {
      length = character.length;
      if (!rest.starts_with("\r\n")) text += rest.substr(0, length);
    }
    cursor.advance(length);
  }
  return text;
}

}  // namespace

std::optional<PatternMistake> mistake_in_pattern(const std::string& pattern) {
  // Ignoring case makes a pattern larger, so one that compiles that way compiles both ways.
  const RE2 compiled = compile_pattern(pattern, true);
  if (compiled.ok()) return std::nullopt;
  return mistake_of(compiled.error_code());
}

bool has_match(const std::string& pattern, bool ignore_case, const Blob& output) {
  const RE2 compiled = compile_pattern(pattern, ignore_case);
  if (!compiled.ok())
    throw JudgeError{"a case's pattern " + mistake_of(compiled.error_code()).what};
  return RE2::PartialMatch(searchable_text(output), compiled);
}

}  // namespace judge::compare
