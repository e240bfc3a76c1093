#include "course/rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/source_text.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

using yaml::Line;

bool is_prose_word(std::string_view token) {
  token.remove_prefix(std::min(token.find_first_not_of('#'), token.size()));
  const auto is_wordy = [](char c) { return is_letter(c) || (c & 0x80) != 0; };
  const auto both = [&](char a, char b) { return is_wordy(a) && is_wordy(b); };
  return !contains(token, "#") && std::ranges::adjacent_find(token, both) != token.end();
}

// Whether a comment has nothing of a remark, or of YAML that was commented out.
bool could_be_row(std::string_view comment) {
  if (contains(comment, ":")) return false;
  const auto tokens = split_tokens(comment);
  return tokens.size() == 1 || std::ranges::none_of(tokens, is_prose_word);
}

// Stricter, for the places where comments are usual: "#..#", but neither "#TODO" nor "# 3".
bool is_surely_row(std::string_view comment) {
  const std::string_view first = split_tokens(comment).front();
  const bool has_cells = first.find_first_of("#.", 1) != std::string_view::npos;
  const bool has_spaced_cells = first == "#" && comment.find('#', 1) != std::string_view::npos;
  return could_be_row(comment) && (has_cells || has_spaced_cells);
}

// A line of a block that is the next key or the next case, indented too far.
bool is_swallowed_key(std::string_view row, std::string_view own_key) {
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
 public:
  RowChecker(Reader& reader, const Field& field)
      : reader_{reader}, field_{field}, node_{*field.value}, source_{reader.document().source()} {}

  void check() {
    using Style = yaml::Element::Style;
    if (node_.is(yaml::Element::Kind::nothing)) return report_nothing();
    if (!node_.is(yaml::Element::Kind::scalar)) {
      return report(field_.line, "reads as a list or a map, because of a bracket, dash or colon");
    }
    if (node_.style == Style::literal) return check_block();
    if (joins_rows()) {
      const char* style = node_.style == Style::plain    ? "unquoted text"
                          : node_.style == Style::quoted ? "quoted text"
                                                         : "text after >";
      return report(field_.line, fmt::format("has several rows, and YAML joins the rows of {} "
                                             "into one line",
                                             style));
    }
    if (node_.style == Style::folded) return check_block();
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

  [[nodiscard]] int number_of(const Line& line) const {
    // Counted from the value, so that a long file with many mistakes is not read once for each.
    const std::size_t from = std::min(line.begin, node_.begin);
    const auto between = source_.substr(from, std::max(line.begin, node_.begin) - from);
    const int lines = yaml::line_number(between, between.size()) - 1;
    return node_.line + (line.begin < node_.begin ? -lines : lines);
  }

  void report_nothing() {
    const std::size_t next = source_.find_first_not_of(": \t\n", node_.end);
    if (next != std::string_view::npos && source_[next] == '#') {
      report(field_.line,
             "is empty, because in YAML an unquoted row that starts with # is a comment");
    } else {
      report(field_.line, "has no value",
             fmt::format("write `{0}: |` with the rows indented below it, or `{0}: \"\"` if it is "
                         "meant to be empty",
                         field_.key));
    }
  }

  [[nodiscard]] bool joins_rows() const {
    const auto typed = split_lines(source_.substr(node_.begin, node_.end - node_.begin));
    if (node_.style == yaml::Element::Style::plain) return typed.size() > 1;
    const bool quoted = node_.style == yaml::Element::Style::quoted;
    // Programs that write YAML break long quoted lines at 80 columns, and mean them to be joined.
    if (quoted && typed.size() > 1 && contains(node_.text, "\n") && is_wrapped()) return false;
    for (std::size_t i = quoted ? 0 : 1; i + 1 < typed.size(); ++i) {
      const std::string_view row = trim(typed[i]);
      const std::string_view next = trim(typed[i + 1]);
      const bool escaped = quoted && row.ends_with('\\');
      const bool only_quote = quoted && i + 2 == typed.size() && next.size() == 1;
      if (!row.empty() && !next.empty() && !escaped && !only_quote) return true;
    }
    return false;
  }

  [[nodiscard]] bool is_wrapped() const {
    std::optional line = yaml::line_at(source_, node_.begin);
    for (; line && line->end() < node_.end; line = yaml::line_after(source_, *line)) {
      if (line->text.size() >= 78) return true;
    }
    return false;
  }

  void report_comment(const Line& line) {
    report(number_of(line), "loses this row: in YAML an unquoted # starts a comment");
  }

  void check_comments_around() {
    if (node_.parent_column < 0) return;
    const Line own = yaml::line_at(source_, node_.end);
    const auto is_lost_row = [&](const Line& line) {
      if (!line.is_comment()) return false;
      return line.indent() > node_.parent_column ? could_be_row(line.content())
                                                 : is_misplaced_row(line, node_.text);
    };
    if (own.begin > 0 && own.begin + own.indent() == node_.begin) {
      const Line above = yaml::line_at(source_, own.begin - 1);
      if (is_lost_row(above)) return report_comment(above);
    }
    const std::string_view rest = trim(source_.substr(node_.end, own.end() - node_.end));
    if (rest.starts_with('#') && is_surely_row(rest)) return report_comment(own);
    if (const auto lost = first_comment_after(own, is_lost_row)) report_comment(*lost);
  }

  // Left of the key, a run of one character is more often a rule between cases than a wall.
  [[nodiscard]] bool is_misplaced_row(const Line& line, std::string_view last_row) const {
    const std::string_view comment = line.content();
    const bool is_rule = line.indent() < node_.parent_column &&
                         comment.find_first_not_of("#-=* ") == std::string_view::npos;
    const auto spaced_alike = [](char a, char b) { return (a == ' ') == (b == ' '); };
    const bool fits = std::ranges::equal(comment, last_row, spaced_alike) &&
                      last_row.find_first_of("#.*") != std::string_view::npos &&
                      std::ranges::none_of(last_row, is_digit);
    return fits ? could_be_row(comment) : !is_rule && is_surely_row(comment);
  }

  template <typename Test>
  [[nodiscard]] std::optional<Line> first_comment_after(const Line& last, const Test& test) const {
    auto line = yaml::line_after(source_, last);
    for (; line && (line->is_comment() || line->is_blank());
         line = yaml::line_after(source_, *line)) {
      if (line->is_comment() && test(*line)) return line;
    }
    return std::nullopt;
  }

  void check_block() {
    const Line last = yaml::line_at(source_, node_.end);
    const auto lost = first_comment_after(last, [&](const Line& line) {
      return line.indent() > node_.parent_column || node_.text.empty()
                 ? could_be_row(line.content())
                 : is_misplaced_row(line, last.content());
    });
    if (lost) {
      return report(number_of(*lost),
                    "loses this row: it is indented less than its block, so # starts a comment",
                    "indent all rows alike, further than the key; if it is a comment, write it "
                    "in words");
    }
    if (node_.text.empty()) return report_nothing();
    // An indentation indicator says that the writer knows where the block ends.
    if (std::ranges::any_of(yaml::block_header(source_, node_.begin), is_digit)) return;
    int line = node_.line;
    for (const std::string_view row : split_lines(node_.text)) {
      ++line;
      if (!is_swallowed_key(row, field_.key)) continue;
      return report(line, "swallows this line, which looks like a key but is indented like a row",
                    fmt::format("indent it less; if it is a row, write `{0}: |2` and indent the "
                                "block 2 further than `{0}`",
                                field_.key));
    }
  }

  Reader& reader_;
  const Field& field_;
  const yaml::Element& node_;
  std::string_view source_;
};

}  // namespace

std::optional<std::string> read_rows(Reader& reader, const Field& field) {
  const std::size_t before = reader.mistake_count();
  RowChecker{reader, field}.check();
  if (reader.mistake_count() > before) return std::nullopt;
  return field.value->text;
}

}  // namespace judge::course
