#include "report/terminal/reflow.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "report/terminal/paint.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

// Where a paragraph is in the source. Lines and columns count from 1.
struct ParagraphSpan {
  int first_line = 0;
  int last_line = 0;
  int column = 1;  // Where its text starts in the first line, after any list marker.
};

ParagraphSpan span_of(cmark_node* paragraph) {
  if (cmark_node_get_start_line(paragraph) > 0) {
    return {cmark_node_get_start_line(paragraph), cmark_node_get_end_line(paragraph),
            cmark_node_get_start_column(paragraph)};
  }
  // If a table follows with no blank line, cmark-gfm counts the paragraph's lines as the table's.
  // The table itself takes one line for each row, and one for the rule under its heading.
  auto* table = cmark_node_next(paragraph);
  int last_line = cmark_node_get_end_line(table) - 1;
  for (auto* row = cmark_node_first_child(table); row != nullptr; row = cmark_node_next(row)) {
    --last_line;
  }
  return {cmark_node_get_start_line(table), last_line, cmark_node_get_start_column(table)};
}

// Returns the paragraphs in order, with those in lists but not those in block quotes.
std::vector<ParagraphSpan> find_paragraphs(const std::string& markdown) {
  cmark_gfm_core_extensions_ensure_registered();
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser{
      cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free};
  cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
  cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document{
      cmark_parser_finish(parser.get()), cmark_node_free};
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk{cmark_iter_new(document.get()),
                                                                     cmark_iter_free};
  std::vector<ParagraphSpan> spans;
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    if (cmark_iter_get_event_type(walk.get()) != CMARK_EVENT_ENTER) continue;
    auto* node = cmark_iter_get_node(walk.get());
    const auto type = cmark_node_get_type(node);
    if (type == CMARK_NODE_PARAGRAPH) spans.push_back(span_of(node));
    if (type == CMARK_NODE_BLOCK_QUOTE) cmark_iter_reset(walk.get(), node, CMARK_EVENT_EXIT);
  }
  return spans;
}

}  // namespace

std::string reflow(const Style& style, std::string_view markdown) {
  const auto safe = printable(markdown);
  const auto lines = split_lines(safe);
  const int line_count = static_cast<int>(lines.size());
  std::string text;
  int next = 1;  // The first line that is not yet in `text`.
  const auto line = [&] { return lines[static_cast<std::size_t>(next - 1)]; };
  for (const auto& span : find_paragraphs(safe)) {
    const int last = std::min(span.last_line, line_count);
    // A table without a rule under its heading is a paragraph to the parser, but stays as typed.
    while (next <= last && (next < span.first_line || display_width(line()) <= style.width ||
                            line().starts_with('|'))) {
      text.append(line()).append("\n");
      ++next;
    }
    if (next > last) continue;
    const auto lead =
        line().substr(0, next == span.first_line ? static_cast<std::size_t>(span.column - 1)
                                                 : line().find_first_not_of(' '));
    std::string prose{line().substr(lead.size())};
    for (++next; next <= last; ++next) prose.append(" ").append(trim(line()));
    text += paragraph(style, replace_all(lead, "\t", " "), prose, Colour::plain);
  }
  for (; next <= line_count; ++next) text.append(line()).append("\n");
  return text;
}

}  // namespace judge::report
