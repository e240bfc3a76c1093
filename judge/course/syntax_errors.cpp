#include "course/syntax_errors.hpp"

#include <fmt/format.h>
#include <yaml-cpp/exceptions.h>

#include <algorithm>
#include <optional>

#include "course/source_text.hpp"
#include "course/yaml.hpp"
#include "support/text.hpp"

namespace judge::course::yaml {
namespace {

// Where the value starts in a line such as "  - input: value".
std::size_t value_column(std::string_view line) {
  std::size_t at = 0;
  while (at < line.size() && (line[at] == ' ' || line.substr(at, 2) == "- ")) ++at;
  std::size_t key_end = at;
  while (key_end < line.size() && (is_letter(line[key_end]) || line[key_end] == '_')) ++key_end;
  if (line.substr(key_end, 2) == ": ") at = key_end + 2;
  return std::min(line.find_first_not_of(' ', at), line.size());
}

std::optional<Mistake> suspect(const Line& line) {
  if (line.is_blank() || line.is_comment()) return std::nullopt;
  if (is_oddly_indented(line.text)) {
    return odd_indentation(line.begin, line.text[line.indent()]);
  }
  if (line.text.starts_with("<<<<<<< ")) {
    return Mistake{line.begin, "this is the marker of a merge conflict",
                   "keep one side of the conflict and delete the markers"};
  }
  if (line.text.starts_with("```")) {
    return Mistake{line.begin, "this is a Markdown fence, which is not YAML", "delete both fences"};
  }
  if (contains(line.text, ":\u00a0")) {
    return Mistake{line.begin, "a no-break space follows the colon, as in text from a web page",
                   "type an ordinary space there"};
  }
  const std::string_view value = line.text.substr(value_column(line.text));
  if (value.empty()) return std::nullopt;
  if (contains("\"'", value.substr(0, 1)) && !end_of_quoted(value, 0)) {
    return unclosed_quote(line.begin);
  }
  return std::nullopt;
}

Mistake explain_message(const Line& line, std::string_view message) {
  namespace said = YAML::ErrorMsg;
  const auto is = [&](std::string_view known) { return message.starts_with(known); };
  const std::string_view value = line.text.substr(value_column(line.text));

  if (is("the referenced anchor is not defined")) return special_character(line.begin, '*');
  if (is(said::INVALID_ESCAPE) || is(said::INVALID_HEX) || is(said::INVALID_UNICODE)) {
    return {line.begin, "between double quotes a backslash starts an escape, and this is none",
            fmt::format("double the backslash, or {}", use_a_block)};
  }
  if (is(said::TAB_IN_INDENTATION)) return odd_indentation(line.begin, '\t');
  if (is(said::CHAR_IN_BLOCK) || is(said::ZERO_INDENT_IN_BLOCK)) {
    return {line.begin, "nothing may follow | or > on its line", std::string{use_a_block}};
  }
  if (is(said::END_OF_SEQ_FLOW) || is(said::END_OF_MAP_FLOW) || is(said::FLOW_END)) {
    return {line.begin, "a [ or { at or before this line is not closed, or a comma is missing",
            "close it; inside brackets, put quotes around text that has , [ ] { } or #"};
  }
  if (!value.empty() && contains("*!&@`%", value.substr(0, 1))) {
    return special_character(line.begin, value.front());
  }
  if (is(said::MAP_VALUE)) {
    return {line.begin, "this line has a colon where no key can stand",
            "line a key up with the keys around it; put quotes around text that has \": \"; "
            "for an input of several rows, write `input: |`"};
  }
  if (is(said::END_OF_MAP) || is(said::END_OF_SEQ) || is(said::BLOCK_ENTRY)) {
    return stray_text(line.begin);
  }
  // What follows a colon in the parser's message is quoted from the file.
  return {line.begin, fmt::format("this is not YAML: {}", message.substr(0, message.find(':'))),
          fmt::format("put quotes around the text, or {}", use_a_block)};
}

}  // namespace

bool is_oddly_indented(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
  return line.starts_with('\t') || line.starts_with("\u00a0") || line.starts_with("\u3000");
}

Mistake unclosed_quote(std::size_t offset) {
  return {offset, "the quote that opens on this line is never closed",
          fmt::format("close it, or {}", use_a_block)};
}

Mistake special_character(std::size_t offset, char character) {
  const std::string_view meaning = character == '*'   ? "is an alias, and no anchor has that name"
                                   : character == '!' ? "is a tag"
                                   : character == '&' ? "is an anchor"
                                                      : "is reserved";
  return {offset, fmt::format("in YAML, unquoted text that starts with {} {}", character, meaning),
          fmt::format("put quotes around the text, or {}", use_a_block)};
}

Mistake odd_indentation(std::size_t offset, char first_byte) {
  return {offset,
          fmt::format("this line is indented with {}, which YAML does not allow",
                      first_byte == '\t' ? "a tab" : "a no-break or wide space"),
          "indent with ordinary spaces"};
}

Mistake uneven_block(std::size_t offset) {
  return {offset, "this row is indented less than the first row of its block",
          "indent all rows alike; if the first row really starts with spaces, write `input: |2` "
          "and indent the block 2 further than `input`"};
}

Mistake unindented_row(std::size_t offset) {
  return {offset, "this row is not indented under its key, so it is outside the block",
          "indent all rows alike, and further than the `input` or `output` above them"};
}

Mistake stray_text(std::size_t offset) {
  return {offset, "this line does not fit under the one before it",
          fmt::format("check its indentation, its dash and the space after its colon; for an "
                      "input of several rows, {}",
                      use_a_block)};
}

Mistake too_deep(std::size_t offset) {
  return {offset, fmt::format("lists and maps are nested more than {} deep", max_depth),
          "if the brackets are a case's input, put it in a file and name that with input_file"};
}

Mistake too_wide(std::size_t offset) {
  return {offset, fmt::format("one pair of brackets holds over {} items", max_flow_items),
          "if they are a case's input, put it in a file and name that with input_file"};
}

Mistake explain_syntax_error(std::string_view source, std::size_t understood, std::size_t offset,
                             std::string_view message) {
  if (offset >= source.size() && !source.empty()) offset = source.size() - 1;
  const Line failed = line_at(source, offset);
  // The parser often notices a mistake some lines after it was made.
  std::optional line = line_at(source, std::min(understood, offset));
  for (; line && line->begin <= failed.begin; line = line_after(source, *line)) {
    if (auto mistake = suspect(*line)) return *mistake;
  }
  return explain_message(failed, message);
}

}  // namespace judge::course::yaml
