#include "course/write/splice.hpp"

#include <algorithm>

#include "support/decoder.hpp"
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

std::size_t column_of(const yaml::Source& source, const Element& node) {
  return static_cast<std::size_t>(source.line_at(node.begin).indent());
}

// Returns the start of the first line after `node` and the comments that are indented under it.
std::size_t line_below(const yaml::Source& source, const Element& node, std::size_t column) {
  yaml::Line last = source.line_at(node.end);
  for (auto line = source.line_after(last); line; line = source.line_after(*line)) {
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
  const yaml::Source& source = document.source();
  const Element* cases = cases_of(document);
  std::vector<std::string> spelled;
  for (const auto& item : items) spelled.push_back(flow_item(item));

  if (cases == nullptr) {
    const Element& root = document.root();
    return {root.begin + 1,
            "\"cases\": [" + join(spelled, ", ") + (root.items.empty() ? "]" : "], ")};
  }
  if (cases->is(Element::Kind::nothing)) {
    return {source.text().find(':', cases->begin) + 1, " [" + join(spelled, ", ") + "]"};
  }
  const Element* last = cases->items.empty() ? nullptr : cases->items.back();
  const bool one_line = source.line_at(cases->begin).end() >= cases->end;
  const std::size_t column = column_of(source, last != nullptr && !one_line ? *last : *cases);
  const std::string gap = "\n" + std::string(column + (one_line || last == nullptr ? 2 : 0), ' ');
  return {cases->items_end, (last == nullptr ? "" : ",") + gap + join(spelled, "," + gap)};
}

Insertion into_block(const yaml::Document& document, const Items& items) {
  const yaml::Source& source = document.source();
  const Element& root = document.root();
  const Element* cases = cases_of(document);
  if (root.is(Element::Kind::nothing))
    return {source.text().size(), "cases:\n" + block_items(items, 2, "")};
  if (cases != nullptr && cases->is(Element::Kind::list)) {
    const std::size_t column = column_of(source, *cases);
    const bool spaced = contains(source.between(cases->begin, cases->end),
                                 "\n\n" + std::string(column, ' ') + "- ");
    return {line_below(source, *cases, column), block_items(items, column, spaced ? "\n" : "")};
  }
  const std::size_t column = column_of(source, root);
  const std::string text = block_items(items, column + 2, "");
  if (cases != nullptr) return {line_below(source, *cases, column), text};
  return {line_below(source, root, column), std::string(column, ' ') + "cases:\n" + text};
}

// Maps an offset in the source to the same line and column of the text with its own line ends.
std::size_t offset_in(std::string_view original, const yaml::Source& source, std::size_t offset) {
  const yaml::Line line = source.line_at(offset);
  std::size_t at = 0;
  for (int number = 1; number < line.number; ++number) {
    at = original.find_first_of("\r\n", at);
    if (at == std::string_view::npos) return original.size();
    at += original.substr(at, 2) == "\r\n" ? 2 : 1;
  }
  return at + offset - line.begin;
}

// Maps an offset in the decoded text to one in the file's bytes.
std::size_t byte_offset(std::string_view bytes, const DecodedText& decoded, std::size_t offset) {
  if (offset == decoded.text.size()) return bytes.size();
  Decoder decoder{decoded.encoding};
  std::size_t used = 0;
  for (std::size_t length = 0; length < offset && used < bytes.size(); ++used) {
    length += decoder.decode(bytes.substr(used, 1)).size();
  }
  return used;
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
                                        const DecodedText& decoded, const Items& items) {
  const bool flow = has_flow_cases(document);
  auto [offset, text] = flow ? into_flow(document, items) : into_block(document, items);

  const std::size_t at = offset_in(decoded.text, document.source(), offset);
  const bool starts_line = at == 0 || contains("\r\n", decoded.text.substr(at - 1, 1));
  if (!flow && !starts_line) text.insert(0, "\n");
  const std::string padding = document.source().padded() ? " " : "";
  text = replace_all(text, "\n", padding + std::string{line_end_of(decoded.text)});

  // Text written in a wrongly guessed encoding would change once the right one is declared.
  if (decoded.guessed && !is_ascii(text)) return std::nullopt;
  const auto added = convert_encoding(text, "UTF-8", decoded.encoding);
  if (!added) return std::nullopt;
  return std::string{bytes}.insert(byte_offset(bytes, decoded, at), *added);
}

}  // namespace judge::course
