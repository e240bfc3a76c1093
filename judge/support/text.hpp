#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool is_ascii(std::string_view text);

std::string_view trim(std::string_view text);
std::string ascii_lower(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
// The lines without their "\n". A final newline does not add an empty line.
std::vector<std::string_view> split_lines(std::string_view text);
// Keeps empty parts: "a//b" split at '/' gives "a", "" and "b".
std::vector<std::string_view> split_at(std::string_view text, char separator);
std::vector<std::string_view> split_tokens(std::string_view text);
// The whole text as a decimal number.
std::optional<long long> parse_integer(std::string_view text);

// "1 case", "2 cases".
std::string plural(std::size_t count, std::string_view noun);
// How many bytes must be added, removed or changed. A swap of two neighbours counts as one edit.
std::size_t edit_distance(std::string_view a, std::string_view b);
// The choice that `word` is most likely a typo of, if any is close.
std::optional<std::string> closest(std::string_view word, const std::vector<std::string>& choices);

// Makes any bytes safe to show. Invalid UTF-8 and invisible characters, except "\n" and "\t",
// become escapes such as \x1b and \r. Applying it twice changes nothing.
std::string printable(std::string_view bytes);
// The longest start of at most `limit` bytes that does not end inside a UTF-8 character.
std::string_view clip(std::string_view text, std::size_t limit);
// The width in terminal columns. A Hangul syllable, for example, takes two.
std::size_t display_width(std::string_view text);

}  // namespace judge
