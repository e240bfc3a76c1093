#include "course/yaml/syntax_errors.hpp"

#include <fmt/format.h>
#include <yaml-cpp/exceptions.h>

#include <algorithm>

#include "support/text.hpp"

namespace judge::course::yaml {
namespace {

// Completes a fix with the advice that suits any input of several rows.
std::string then_use_a_block(std::string_view start) {
  return fmt::format(
      "{}write `input: |` and put the rows below it, all indented further than `input`", start);
}

// Returns "value" for a line such as "  - input: value".
std::string_view value_in(std::string_view line) {
  std::size_t at = 0;
  while (at < line.size() && (line[at] == ' ' || line.substr(at, 2) == "- ")) ++at;
  std::size_t key_end = at;
  while (key_end < line.size() && (is_letter(line[key_end]) || line[key_end] == '_')) ++key_end;
  if (line.substr(key_end, 2) == ": ") at = key_end + 2;
  return line.substr(std::min(line.find_first_not_of(' ', at), line.size()));
}

std::optional<SyntaxError> find_common_mistake(const Line& line) {
  if (line.is_blank() || line.is_comment()) return std::nullopt;
  if (auto error = odd_indentation(line)) return error;
  if (line.text.starts_with("<<<<<<< ")) {
    return SyntaxError{line.begin, "this is the marker of a merge conflict",
                       "keep one side of the conflict and delete the markers"};
  }
  if (line.text.starts_with("```")) {
    return SyntaxError{line.begin, "this is a Markdown fence, which is not YAML",
                       "delete both fences"};
  }
  if (contains(line.text, ":\u00a0")) {
    return SyntaxError{line.begin, "a no-break space follows the colon, as in text from a web page",
                       "type an ordinary space there"};
  }
  const std::string_view value = value_in(line.text);
  const bool is_quoted = value.starts_with('"') || value.starts_with('\'');
  if (is_quoted && !quoted_length(value)) return unclosed_quote(line.begin);
  return std::nullopt;
}

SyntaxError explain_message(const Line& line, std::string_view message) {
  namespace said = YAML::ErrorMsg;
  const auto is = [&](std::string_view known) { return message.starts_with(known); };
  const std::string_view value = value_in(line.text);

  if (is("the referenced anchor is not defined")) return special_character(line.begin, '*');
  if (is(said::INVALID_ESCAPE) || is(said::INVALID_HEX) || is(said::INVALID_UNICODE)) {
    return {line.begin, "between double quotes a backslash starts an escape, and this is none",
            then_use_a_block("double the backslash, or ")};
  }
  if (auto error = odd_indentation(line); error && is(said::TAB_IN_INDENTATION)) return *error;
  if (is(said::CHAR_IN_BLOCK) || is(said::ZERO_INDENT_IN_BLOCK)) {
    return {line.begin, "nothing may follow | or > on its line", then_use_a_block("")};
  }
  if (is(said::END_OF_SEQ_FLOW) || is(said::END_OF_MAP_FLOW) || is(said::FLOW_END)) {
    return {line.begin, "a [ or { at or before this line is not closed, or a comma is missing",
            "close it; inside brackets, put quotes around text that has , [ ] { } or #"};
  }
  if (value.find_first_of("*!&@`%") == 0) return special_character(line.begin, value.front());
  if (is(said::MAP_VALUE)) {
    return {line.begin, "this line has a colon where no key can stand",
            "line a key up with the keys around it; put quotes around text that has \": \"; "
            "for an input of several rows, write `input: |`"};
  }
  if (is(said::END_OF_MAP) || is(said::END_OF_SEQ) || is(said::BLOCK_ENTRY)) {
    return {line.begin, "this line does not fit under the one before it",
            then_use_a_block("check its indentation, its dash and the space after its colon; for "
                             "an input of several rows, ")};
  }
  // The parser's message is cut at its colon, because what follows is quoted from the file.
  return {line.begin, fmt::format("this is not YAML: {}", message.substr(0, message.find(':'))),
          then_use_a_block("put quotes around the text, or ")};
}

}  // namespace

SyntaxError unclosed_quote(std::size_t offset) {
  return {offset, "the quote that opens on this line is never closed",
          then_use_a_block("close it, or ")};
}

SyntaxError special_character(std::size_t offset, char character) {
  const std::string_view meaning = character == '*'   ? "is an alias, and no anchor has that name"
                                   : character == '!' ? "is a tag"
                                   : character == '&' ? "is an anchor"
                                                      : "is reserved";
  return {offset, fmt::format("in YAML, unquoted text that starts with {} {}", character, meaning),
          then_use_a_block("put quotes around the text, or ")};
}

std::optional<SyntaxError> odd_indentation(const Line& line) {
  const std::string_view rest = line.text.substr(line.indent());
  const bool is_tab = rest.starts_with('\t');
  if (!is_tab && !rest.starts_with("\u00a0") && !rest.starts_with("\u3000")) return std::nullopt;
  return SyntaxError{line.begin,
                     fmt::format("this line is indented with {}, which YAML does not allow",
                                 is_tab ? "a tab" : "a no-break or wide space"),
                     "indent with ordinary spaces"};
}

SyntaxError explain_syntax_error(const Source& source, std::size_t parsed_end, std::size_t offset,
                                 std::string_view message) {
  const Line failed = source.line_at(std::min(offset, source.text().size() - 1));
  // The parser often notices a mistake some lines after it was made.
  std::optional line = source.line_at(std::min(parsed_end, failed.begin));
  for (; line && line->begin <= failed.begin; line = source.line_after(*line)) {
    if (auto error = find_common_mistake(*line)) return *error;
  }
  return explain_message(failed, message);
}

}  // namespace judge::course::yaml
