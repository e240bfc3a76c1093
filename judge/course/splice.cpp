#include "course/splice.hpp"

#include <algorithm>

#include "course/source_text.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

using Items = std::vector<std::vector<Entry>>;
using yaml::Element;

struct Insertion {
  std::size_t offset = 0;  // In the document's source.
  std::string text{};
};

const Element* cases_of(const yaml::Document& document) {
  const Element& root = document.root();
  return root.is(Element::Kind::list) ? &root : yaml::find(root, "cases");
}

std::size_t column_of(std::string_view source, const Element& node) {
  return static_cast<std::size_t>(yaml::line_at(source, node.begin).indent());
}

// The start of the first line after `node` and the comments that are indented under it.
std::size_t line_below(std::string_view source, const Element& node, std::size_t column) {
  yaml::Line last = yaml::line_at(source, node.end);
  for (auto line = yaml::line_after(source, last); line; line = yaml::line_after(source, *line)) {
    if (line->is_blank()) continue;
    if (!line->is_comment() || static_cast<std::size_t>(line->indent()) <= column) break;
    last = *line;
  }
  return last.end() + 1;
}

std::string block_items(const Items& items, std::size_t column, std::string_view gap) {
  std::string text;
  for (const auto& item : items) text.append(gap).append(block_item(item, column));
  return text;
}

Insertion into_flow(const yaml::Document& document, const Items& items) {
  const std::string_view source = document.source();
  const Element* cases = cases_of(document);
  std::vector<std::string> spelled;
  for (const auto& item : items) spelled.push_back(flow_item(item));

  if (cases == nullptr) {
    const Element& root = document.root();
    return {root.begin + 1,
            "\"cases\": [" + join(spelled, ", ") + (root.items.empty() ? "]" : "], ")};
  }
  if (cases->is(Element::Kind::nothing)) {
    return {source.find(':', cases->begin) + 1, " [" + join(spelled, ", ") + "]"};
  }
  const Element* last = cases->items.empty() ? nullptr : cases->items.back();
  const bool one_line = yaml::line_at(source, cases->begin).end() >= cases->end;
  const std::size_t column = column_of(source, last != nullptr && !one_line ? *last : *cases);
  const std::string gap = "\n" + std::string(column + (one_line || last == nullptr ? 2 : 0), ' ');
  return {cases->items_end, (last == nullptr ? "" : ",") + gap + join(spelled, "," + gap)};
}

Insertion into_block(const yaml::Document& document, const Items& items) {
  const std::string_view source = document.source();
  const Element& root = document.root();
  const Element* cases = cases_of(document);
  if (root.is(Element::Kind::nothing))
    return {source.size(), "cases:\n" + block_items(items, 2, "")};
  if (cases != nullptr && cases->is(Element::Kind::list)) {
    const std::size_t column = column_of(source, *cases);
    const bool spaced = contains(source.substr(cases->begin, cases->end - cases->begin),
                                 "\n\n" + std::string(column, ' ') + "- ");
    return {line_below(source, *cases, column), block_items(items, column, spaced ? "\n" : "")};
  }
  const std::size_t column = column_of(source, root);
  const std::string text = block_items(items, column + 2, "");
  if (cases != nullptr) return {line_below(source, *cases, column), text};
  return {line_below(source, root, column), std::string(column, ' ') + "cases:\n" + text};
}

// The same line and column in a text that has its original line ends.
std::size_t offset_in(std::string_view original, std::string_view source, std::size_t offset) {
  std::size_t at = 0;
  for (int line = yaml::line_number(source, offset); line > 1; --line) {
    at = original.find_first_of("\r\n", at);
    if (at == std::string_view::npos) return original.size();
    at += original.substr(at, 2) == "\r\n" ? 2 : 1;
  }
  return at + offset - yaml::line_at(source, offset).begin;
}

std::string_view line_end_of(std::string_view text) {
  const std::size_t first = text.find_first_of("\r\n");
  if (first == std::string_view::npos) return "\n";
  return text.substr(first, text.substr(first, 2) == "\r\n" ? 2 : 1);
}

}  // namespace

bool has_flow_cases(const yaml::Document& document) {
  const Element* cases = cases_of(document);
  return document.root().style == Element::Style::flow ||
         (cases != nullptr && cases->style == Element::Style::flow);
}

std::optional<std::string> splice_cases(const yaml::Document& document, std::string_view bytes,
                                        const Items& items) {
  const bool flow = has_flow_cases(document);
  auto [offset, text] = flow ? into_flow(document, items) : into_block(document, items);

  const std::string original = to_utf8(bytes);
  const std::size_t at = offset_in(original, document.source(), offset);
  const std::string line_end = (document.padded() ? " " : "") + std::string{line_end_of(original)};
  const bool starts_line = at == 0 || contains("\r\n", original.substr(at - 1, 1));
  if (!flow && !starts_line) text.insert(0, "\n");

  // Measured from the end, where no byte order mark is in the way.
  const std::string encoding = detect_encoding(bytes);
  const auto added = convert_encoding(replace_all(text, "\n", line_end), "UTF-8", encoding);
  const auto tail = convert_encoding(original.substr(at), "UTF-8", encoding);
  if (!added || !tail || tail->size() > bytes.size()) return std::nullopt;
  return std::string{bytes}.insert(bytes.size() - tail->size(), *added);
}

}  // namespace judge::course
