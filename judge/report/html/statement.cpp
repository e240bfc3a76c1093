#include "report/html/statement.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <utility>
#include <vector>

#include "report/html/template.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

// Parts of a statement that are kept from the Markdown parser, which would take a formula's
// backslashes and underscores for its own. Each is replaced by its number between two marks.
class Insertions {
 public:
  std::string add(std::string written, std::string html) {
    parts_.push_back({std::move(written), std::move(html)});
    return fmt::format("{0}{1}{0}", mark, parts_.size() - 1);
  }

  std::string take_formulas(std::string_view source) {
    // A lone $ needs text just inside it and no digit after the closing one, so prices are left.
    static const RE2 pattern{R"(\\[\\$]|\$\$\$([^`$]+)\$\$\$|\$\$([^`$]+)\$\$|\\\(([^`]+?)\\\)|)"
                             R"(\\\[(\s[^`]+?)\\\]|)"
                             R"(\$([^\s`$](?:(?:[^`$\n]|\n[^`$\n])*?[^\s`$\\])??)\$)"};
    const std::string text = replace_all(source, mark, "");
    std::string marked;
    std::size_t at = 0;
    for (re2::StringPiece found[6];
         pattern.Match(text, at, text.size(), RE2::UNANCHORED, found, 6);) {
      const auto start = static_cast<std::size_t>(found[0].data() - text.data());
      marked.append(text, at, start - at);
      at = start + found[0].size();
      const std::string written{found[0]};
      std::string tex;
      for (int group = 1; group < 6; ++group) tex += std::string{found[group]};
      const bool display = !found[2].empty() || !found[4].empty();
      marked += tex.empty() || (!found[5].empty() && is_digit(text[at]))
                    ? written
                    : add(written, fmt::format(R"(<span class="math{}">{}</span>)",
                                               display ? " display" : "", escape_html(tex)));
    }
    return marked + text.substr(at);
  }

  [[nodiscard]] std::string into_html(std::string_view html) const {
    return put_back(html, &Part::html);
  }
  // For code and the like, where a $ starts no formula.
  [[nodiscard]] std::string as_written(std::string_view text) const {
    return put_back(text, &Part::written);
  }

 private:
  // Unicode reserves this character for a program's own use.
  static constexpr std::string_view mark = "\uFDD0";

  struct Part {
    std::string written{};
    std::string html{};
  };

  [[nodiscard]] std::string put_back(std::string_view marked, std::string Part::*form) const {
    std::string text;
    for (bool is_number = false; !marked.empty(); is_number = !is_number) {
      const std::string_view piece = marked.substr(0, marked.find(mark));
      marked.remove_prefix(std::min(marked.size(), piece.size() + mark.size()));
      const auto number = static_cast<std::size_t>(parse_integer(piece).value_or(-1));
      text += is_number && number < parts_.size() ? parts_[number].*form : piece;
    }
    return text;
  }

  std::vector<Part> parts_;
};

std::vector<cmark_node*> nodes_of(cmark_node* root) {
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk{cmark_iter_new(root),
                                                                     cmark_iter_free};
  std::vector<cmark_node*> nodes;
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    if (cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_ENTER) {
      nodes.push_back(cmark_iter_get_node(walk.get()));
    }
  }
  return nodes;
}

// Comments are left out, since they may be notes for staff.
std::string harmless_html(std::string written) {
  static const RE2 comment{R"((?s)<!--.*?(?:-->|$))"};
  static const RE2 plain_tag{R"((?i)&lt;(/?(?:sub|sup|br|b|i|u|em|strong|code|kbd)) ?/?&gt;)"};
  RE2::GlobalReplace(&written, comment, "");
  std::string html = kainjow::mustache::html_escape(written);
  RE2::GlobalReplace(&html, plain_tag, R"(<\1>)");
  return html;
}

std::string picture_html(cmark_node* image, const Insertions& insertions,
                         const PictureSource& picture) {
  std::string words;
  for (cmark_node* node : nodes_of(image)) {
    if (const char* text = cmark_node_get_literal(node)) words += text;
  }
  words = escape_html(insertions.as_written(words));
  const auto url = picture(insertions.as_written(cmark_node_get_url(image)));
  return url ? fmt::format(R"(<img src="{}" alt="{}">)", *url, words) : words;
}

void replace_with_text(cmark_node* node, const std::string& text) {
  cmark_node* replacement = cmark_node_new(CMARK_NODE_TEXT);
  cmark_node_set_literal(replacement, text.c_str());
  if (cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK) {
    cmark_node* paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
    cmark_node_append_child(paragraph, std::exchange(replacement, paragraph));
  }
  cmark_node_free(cmark_node_replace(node, replacement) != 0 ? node : replacement);
}

// Afterwards only text has marks, so that no insertion lands inside a tag.
void prepare_node(cmark_node* node, Insertions& insertions, const PictureSource& picture) {
  const auto restore = [&](const auto& get, const auto& set) {
    if (const char* text = get(node)) set(node, insertions.as_written(text).c_str());
  };
  const cmark_node_type type = cmark_node_get_type(node);
  if (type == CMARK_NODE_IMAGE) {
    replace_with_text(node, insertions.add("", picture_html(node, insertions, picture)));
  } else if (type == CMARK_NODE_HTML_INLINE || type == CMARK_NODE_HTML_BLOCK) {
    const std::string html = insertions.into_html(harmless_html(cmark_node_get_literal(node)));
    replace_with_text(node, insertions.add("", html));
  } else if (type != CMARK_NODE_TEXT) {
    restore(cmark_node_get_literal, cmark_node_set_literal);
    restore(cmark_node_get_fence_info, cmark_node_set_fence_info);
    restore(cmark_node_get_url, cmark_node_set_url);
    restore(cmark_node_get_title, cmark_node_set_title);
  }
}

}  // namespace

std::string markdown_as_html(std::string_view markdown, const PictureSource& picture) {
  Insertions insertions;
  const std::string marked = insertions.take_formulas(markdown);
  cmark_gfm_core_extensions_ensure_registered();
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser{
      cmark_parser_new(CMARK_OPT_VALIDATE_UTF8), cmark_parser_free};
  for (const char* name : {"table", "strikethrough"}) {
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
  }
  cmark_parser_feed(parser.get(), marked.data(), marked.size());
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document{
      cmark_parser_finish(parser.get()), cmark_node_free};
  // Backwards, because replacing a node frees the nodes inside it.
  const auto nodes = nodes_of(document.get());
  std::for_each(nodes.rbegin(), nodes.rend(),
                [&](cmark_node* node) { prepare_node(node, insertions, picture); });
  const std::unique_ptr<char, decltype(&std::free)> html{
      cmark_render_html(document.get(), CMARK_OPT_DEFAULT, nullptr), std::free};
  return insertions.into_html(html.get());
}

std::string text_as_html(std::string_view text) {
  Insertions insertions;
  const std::string html = kainjow::mustache::html_escape(insertions.take_formulas(text));
  return R"(<div class="plain">)" + insertions.into_html(html) + "</div>";
}

}  // namespace judge::report
