#include <algorithm>

#include "compare/compare.hpp"
#include "support/text.hpp"

namespace judge::compare {
namespace {

constexpr std::size_t excerpt_size = 4096;
constexpr std::size_t excerpt_margin = 512;  // What should be seen on either side of the focus.

// Returns an offset a little before the focus, at the start of a line if one is near. Sets the
// excerpt's first line and column to match.
std::uint64_t start_near(Excerpt& excerpt, const Blob& text, const TextPosition& focus) {
  const auto margin = text.slice(focus.offset - excerpt_margin, excerpt_margin);
  std::string_view lead = margin;
  if (const auto newline = lead.find('\n'); newline != std::string_view::npos) {
    lead.remove_prefix(newline + 1);
  } else {
    while (!lead.empty() && (lead.front() & 0xC0) == 0x80) lead.remove_prefix(1);
    excerpt.first_column = focus.column - lead.size();
  }
  excerpt.first_line = focus.line - static_cast<std::uint64_t>(std::ranges::count(lead, '\n'));
  return focus.offset - lead.size();
}

}  // namespace

Excerpt excerpt_of(const Blob& text, const TextPosition& focus) {
  Excerpt excerpt{.total_bytes = text.size()};
  const bool from_start =
      text.size() <= excerpt_size || focus.offset + excerpt_margin <= excerpt_size;
  const auto start = from_start ? 0 : start_near(excerpt, text, focus);
  excerpt.text = clip(text.slice(start, excerpt_size + 1), excerpt_size);
  excerpt.cut_after = start + excerpt.text.size() < text.size();
  return excerpt;
}

}  // namespace judge::compare
