#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

// yaml-cpp tells where a node starts, but not its style or where it ends. These read the source.
namespace judge::course::yaml {

struct Line {
  std::size_t begin = 0;
  std::string_view text{};  // Without its "\n".

  [[nodiscard]] std::size_t end() const { return begin + text.size(); }
  [[nodiscard]] int indent() const;                // Leading spaces.
  [[nodiscard]] std::string_view content() const;  // Without blanks at either end.
  [[nodiscard]] bool is_blank() const { return content().empty(); }
  [[nodiscard]] bool is_comment() const { return content().starts_with('#'); }
  [[nodiscard]] bool is_document_marker() const;  // "---" or "..."
};

Line line_at(std::string_view source, std::size_t offset);
std::optional<Line> line_after(std::string_view source, const Line& line);
// From 1. Takes time in proportion to `offset`, so it is for messages only.
int line_number(std::string_view source, std::size_t offset);

// The first offset from `offset` on that is neither white space nor in a comment.
std::size_t skip_gaps(std::string_view source, std::size_t offset);

// Each gives the offset just past the scalar that starts at `begin`.
std::size_t end_of_plain(std::string_view source, std::size_t begin, std::string_view value);
std::optional<std::size_t> end_of_quoted(std::string_view source, std::size_t begin);
// The end of the last line that belongs to it, before that line's "\n".
std::size_t end_of_block(std::string_view source, std::size_t begin, int parent_column);

// The "|" or ">" at `begin` with the indicators that follow it, as in "|2+".
std::string_view block_header(std::string_view source, std::size_t begin);

}  // namespace judge::course::yaml
