#include "course/load/rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/yaml/source.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

using yaml::Line;

// Whether the token has two letters in a row, and no "#" but at its start.
bool is_prose_word(std::string_view token) {
  token.remove_prefix(std::min(token.find_first_not_of('#'), token.size()));
  const auto is_alphabetic = [](char c) { return is_letter(c) || (c & 0x80) != 0; };
  const auto both = [&](char a, char b) { return is_alphabetic(a) && is_alphabetic(b); };
  return !contains(token, "#") && std::ranges::adjacent_find(token, both) != token.end();
}

// Whether a comment could be a row of a grid, being neither a remark nor commented-out YAML.
bool could_be_row(std::string_view comment) {
  if (contains(comment, ":")) return false;
  const auto tokens = split_tokens(comment);
  return tokens.size() == 1 || std::ranges::none_of(tokens, is_prose_word);
}

// A stricter test, for places where comments are usual. "#..#" passes; "#TODO" and "# 3" do not.
bool is_surely_row(std::string_view comment) {
  const std::string_view first = split_tokens(comment).front();
  const bool has_cells = first.find_first_of("#.", 1) != std::string_view::npos;
  const bool has_spaced_cells = first == "#" && comment.find('#', 1) != std::string_view::npos;
  return could_be_row(comment) && (has_cells || has_spaced_cells);
}

// Whether a row of a block is really the next key or the next case, indented too far.
bool is_overindented_key(std::string_view row, std::string_view own_key) {
  row = trim(row);
  if (row.starts_with("- ")) {
    row = trim(row.substr(2));
    return row.starts_with("input:") || row.starts_with("input_file:") ||
           row.starts_with("generate:");
  }
  return row == "input: |" ||
         (own_key == "input" && (row.starts_with("output:") || row.starts_with("output_file:")));
}

class RowChecker {
  using Style = yaml::Element::Style;

 public:
  RowChecker(Reader& reader, const Field& field)
      : reader_{reader}, field_{field}, node_{*field.value}, source_{reader.document().source()} {}

  void check() {
    if (node_.is(yaml::Element::Kind::nothing)) return report_nothing();
    if (!node_.is(yaml::Element::Kind::scalar)) {
      return report(field_.line, "reads as a list or a map, because of a bracket, dash or colon");
    }
    if (joins_rows()) {
      const char* style = node_.style == Style::plain    ? "unquoted text"
                          : node_.style == Style::quoted ? "quoted text"
                                                         : "text after >";
      return report(field_.line, fmt::format("has several rows, and YAML joins the rows of {} "
                                             "into one line",
                                             style));
    }
    if (is_block()) return check_block();
    check_comments_around();
  }

 private:
  void report(int line, std::string_view what, const std::string& fix = "") {
    reader_.report(line, fmt::format("{} {}", field_.key, what),
                   !fix.empty() ? fix
                                : fmt::format("write `{0}: |` and put the rows below it, all "
                                              "indented further than `{0}`",
                                              field_.key));
  }

  void report_nothing() {
    const std::size_t next = source_.text().find_first_not_of(": \t\n", node_.end);
    if (next != std::string_view::npos && source_.text()[next] == '#') {
      report(field_.line,
             "is empty, because in YAML an unquoted row that starts with # is a comment");
    } else {
      report(field_.line, "has no value",
             fmt::format("write `{0}: |` with the rows indented below it, or `{0}: \"\"` if it is "
                         "meant to be empty",
                         field_.key));
    }
  }

  [[nodiscard]] bool is_block() const {
    return node_.style == Style::literal || node_.style == Style::folded;
  }

  [[nodiscard]] bool joins_rows() const {
    if (node_.style == Style::literal) return false;
    const auto typed = split_lines(source_.between(node_.begin, node_.end));
    if (node_.style == Style::plain) return typed.size() > 1;
    const bool quoted = node_.style == Style::quoted;
    // Programs that write YAML break long quoted lines at 80 columns, and mean them to be joined.
    const bool may_be_wrapped = quoted && contains(node_.text, "\n");
    std::optional line = source_.line_at(node_.begin);
    for (; may_be_wrapped && line && line->end() < node_.end; line = source_.line_after(*line)) {
      if (line->text.size() >= 78) return false;
    }
    for (std::size_t i = quoted ? 0 : 1; i + 1 < typed.size(); ++i) {
      const std::string_view row = trim(typed[i]);
      const std::string_view next = trim(typed[i + 1]);
      const bool escaped = quoted && row.ends_with('\\');
      const bool only_quote = quoted && i + 2 == typed.size() && next.size() == 1;
      if (!row.empty() && !next.empty() && !escaped && !only_quote) return true;
    }
    return false;
  }

  void report_comment(const Line& line) {
    report(line.number, "loses this row: in YAML an unquoted # starts a comment");
  }

  void check_comments_around() {
    if (node_.parent_column < 0) return;
    const Line own = source_.line_at(node_.end);
    if (own.begin > 0 && own.begin + own.indent() == node_.begin) {
      const Line above = source_.line_at(own.begin - 1);
      if (is_lost_row(above, node_.text)) return report_comment(above);
    }
    const std::string_view rest = trim(source_.between(node_.end, own.end()));
    if (rest.starts_with('#') && is_surely_row(rest)) return report_comment(own);
    if (const auto lost = lost_row_below(node_.text)) report_comment(*lost);
  }

  // For a comment that is not indented under the key. It is a row if it has the shape of the last
  // row. Otherwise a line such as "#####" left of the key is taken for a separator between cases.
  [[nodiscard]] bool is_misplaced_row(const Line& line, std::string_view last_row) const {
    const std::string_view comment = line.content();
    const bool is_separator = line.indent() < node_.parent_column &&
                              comment.find_first_not_of("#-=* ") == std::string_view::npos;
    const auto spaced_alike = [](char a, char b) { return (a == ' ') == (b == ' '); };
    const bool has_same_shape = std::ranges::equal(comment, last_row, spaced_alike) &&
                                last_row.find_first_of("#.*") != std::string_view::npos &&
                                std::ranges::none_of(last_row, is_digit);
    return has_same_shape ? could_be_row(comment) : !is_separator && is_surely_row(comment);
  }

  // Whether a comment near the value is really one of its rows.
  [[nodiscard]] bool is_lost_row(const Line& line, std::string_view last_row) const {
    if (!line.is_comment()) return false;
    const bool is_empty_block = is_block() && node_.text.empty();
    return line.indent() > node_.parent_column || is_empty_block ? could_be_row(line.content())
                                                                 : is_misplaced_row(line, last_row);
  }

  [[nodiscard]] std::optional<Line> lost_row_below(std::string_view last_row) const {
    std::optional line = source_.line_at(node_.end);
    while ((line = source_.line_after(*line)) && (line->is_comment() || line->is_blank())) {
      if (is_lost_row(*line, last_row)) return line;
    }
    return std::nullopt;
  }

  void check_block() {
    if (const auto lost = lost_row_below(source_.line_at(node_.end).content())) {
      return report(lost->number,
                    "loses this row: it is indented less than its block, so # starts a comment",
                    "indent all rows alike, further than the key; if it is a comment, write it "
                    "in words");
    }
    if (node_.text.empty()) return report_nothing();
    // A digit, as in "|2", says that every line indented that far is meant as a row.
    if (std::ranges::any_of(source_.block_header(node_.begin), is_digit)) return;
    int line = node_.line;
    for (const std::string_view row : split_lines(node_.text)) {
      ++line;
      if (!is_overindented_key(row, field_.key)) continue;
      return report(line, "swallows this line, which looks like a key but is indented like a row",
                    fmt::format("indent it less; if it is a row, write `{0}: |2` and indent the "
                                "block 2 further than `{0}`",
                                field_.key));
    }
  }

  Reader& reader_;
  const Field& field_;
  const yaml::Element& node_;
  const yaml::Source& source_;
};

}  // namespace

std::optional<std::string> read_rows(Reader& reader, const Field& field) {
  const std::size_t before = reader.mistake_count();
  RowChecker{reader, field}.check();
  if (reader.mistake_count() > before) return std::nullopt;
  return field.value->text;
}

}  // namespace judge::course
