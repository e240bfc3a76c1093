#include "course/source_text.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace judge::course::yaml {

int Line::indent() const {
  return static_cast<int>(std::min(text.find_first_not_of(' '), text.size()));
}

std::string_view Line::content() const { return trim(text); }

bool Line::is_document_marker() const {
  return (text.starts_with("---") || text.starts_with("...")) &&
         (text.size() == 3 || is_space(text[3]));
}

Line line_at(std::string_view source, std::size_t offset) {
  offset = std::min(offset, source.size());
  const std::size_t begin = offset == 0 ? 0 : source.rfind('\n', offset - 1) + 1;
  return {begin, source.substr(begin, source.find('\n', offset) - begin)};
}

std::optional<Line> line_after(std::string_view source, const Line& line) {
  if (line.end() + 1 >= source.size()) return std::nullopt;
  return line_at(source, line.end() + 1);
}

int line_number(std::string_view source, std::size_t offset) {
  return 1 + static_cast<int>(std::ranges::count(source.substr(0, offset), '\n'));
}

std::size_t skip_gaps(std::string_view source, std::size_t offset) {
  while (offset < source.size() && (is_space(source[offset]) || source[offset] == '#')) {
    offset = source[offset] == '#' ? source.find('\n', offset) : offset + 1;
  }
  return std::min(offset, source.size());
}

std::size_t end_of_plain(std::string_view source, std::size_t begin, std::string_view value) {
  // Folding changes nothing but white space.
  auto visible = std::ranges::count_if(value, [](char c) { return !is_space(c); });
  std::size_t end = begin;
  for (; visible > 0 && end < source.size(); ++end) {
    if (!is_space(source[end])) --visible;
  }
  return end;
}

std::optional<std::size_t> end_of_quoted(std::string_view source, std::size_t begin) {
  const char quote = source[begin];
  for (std::size_t at = begin + 1; at < source.size(); ++at) {
    const bool escape = quote == '"' ? source[at] == '\\' : source.substr(at, 2) == "''";
    if (escape) {
      ++at;
    } else if (source[at] == quote) {
      return at + 1;
    }
  }
  return std::nullopt;
}

std::string_view block_header(std::string_view source, std::size_t begin) {
  return source.substr(begin, source.find_first_not_of("+-123456789", begin + 1) - begin);
}

std::size_t end_of_block(std::string_view source, std::size_t begin, int parent_column) {
  const std::string_view header = block_header(source, begin);
  const auto digit = std::ranges::find_if(header, is_digit);
  bool settled = digit != header.end();
  int indent = std::max(parent_column, 0) + (settled ? *digit - '0' : 1);

  const Line first = line_at(source, begin);
  std::size_t end = first.end();
  for (auto line = line_after(source, first); line; line = line_after(source, *line)) {
    if (!settled) indent = std::max(indent, line->indent());
    const int width = static_cast<int>(line->text.size());
    if (line->indent() == width && width <= indent) {
      if (contains(header, "+")) end = line->end();
      continue;
    }
    if (line->indent() < indent) break;
    settled = true;
    end = line->end();
  }
  return end;
}

}  // namespace judge::course::yaml
