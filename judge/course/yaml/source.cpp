#include "course/yaml/source.hpp"

#include <algorithm>

#include "support/encoding.hpp"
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

Source::Source(std::string_view text) {
  const std::string with_lf = to_lf(text);
  const auto lines = split_lines(with_lf);
  padded_ = !trim(text).empty() && std::ranges::all_of(lines, [](std::string_view line) {
    return line.empty() || is_space(line.back());
  });
  for (std::string_view line : lines) {
    // An editor may leave tabs on an empty line, which the parser would refuse.
    if (padded_ || (line.starts_with('\t') && trim(line).empty())) {
      line = line.substr(0, line.find_last_not_of(" \t") + 1);
    }
    text_.append(line).push_back('\n');
    line_starts_.push_back(text_.size());
  }
}

Line Source::line_at(std::size_t offset) const {
  const auto next = std::ranges::upper_bound(line_starts_, offset);
  const std::size_t begin = *(next - 1);
  return {static_cast<int>(next - line_starts_.begin()), begin,
          between(begin, next == line_starts_.end() ? begin : *next - 1)};
}

std::optional<Line> Source::line_after(const Line& line) const {
  if (line.end() + 1 >= text_.size()) return std::nullopt;
  return line_at(line.end() + 1);
}

std::size_t Source::next_token(std::size_t offset) const {
  while (offset < text_.size() && (is_space(text_[offset]) || text_[offset] == '#')) {
    offset = text_[offset] == '#' ? line_at(offset).end() : offset + 1;
  }
  return std::min(offset, text_.size());
}

std::string_view Source::block_header(std::size_t begin) const {
  return between(begin, text_.find_first_not_of("+-123456789", begin + 1));
}

std::size_t Source::end_of_plain(std::size_t begin, std::string_view value) const {
  // Parsing changes only white space, so the source has as many visible characters as the value.
  auto visible = std::ranges::count_if(value, [](char c) { return !is_space(c); });
  std::size_t end = begin;
  for (; visible > 0 && end < text_.size(); ++end) {
    if (!is_space(text_[end])) --visible;
  }
  return end;
}

std::size_t Source::end_of_block(std::size_t begin, std::string_view value) const {
  Line last = line_at(end_of_plain(line_at(begin).end(), value));
  // Blank lines at the end belong to the block if its value has them, as after "|+".
  std::size_t blank_lines = 0;
  for (const std::string_view row : split_lines(value)) {
    blank_lines = trim(row).empty() ? blank_lines + 1 : 0;
  }
  for (; blank_lines > 0; --blank_lines) last = line_after(last).value_or(last);
  return last.end();
}

std::optional<std::size_t> quoted_length(std::string_view text) {
  const char quote = text.front();
  for (std::size_t at = 1; at < text.size(); ++at) {
    const bool escape = quote == '"' ? text[at] == '\\' : text.substr(at, 2) == "''";
    if (escape) {
      ++at;
    } else if (text[at] == quote) {
      return at + 1;
    }
  }
  return std::nullopt;
}

}  // namespace judge::course::yaml
