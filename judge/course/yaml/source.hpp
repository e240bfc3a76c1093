#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge::course::yaml {

struct Line {
  int number = 0;           // From 1.
  std::size_t begin = 0;    // Its offset in the source.
  std::string_view text{};  // Without its "\n".

  [[nodiscard]] std::size_t end() const { return begin + text.size(); }
  [[nodiscard]] int indent() const;                // The number of leading spaces.
  [[nodiscard]] std::string_view content() const;  // The text without blanks at either end.
  [[nodiscard]] bool is_blank() const { return content().empty(); }
  [[nodiscard]] bool is_comment() const { return content().starts_with('#'); }
  [[nodiscard]] bool is_document_marker() const;  // "---" or "..."
};

// The text of a YAML file, with LF line ends. yaml-cpp says where a node starts, but not what its
// style is, where it ends or which comments are near it, so those are looked up here.
class Source {
 public:
  // `text` is UTF-8 with any line ends.
  explicit Source(std::string_view text);

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::string_view between(std::size_t begin, std::size_t end) const {
    return text().substr(begin, end - begin);
  }
  // Whether every line ended in blanks, as text copied from a terminal does. They were removed.
  [[nodiscard]] bool padded() const { return padded_; }

  [[nodiscard]] Line line_at(std::size_t offset) const;
  [[nodiscard]] std::optional<Line> line_after(const Line& line) const;

  // Returns the first offset from `offset` on that is neither white space nor in a comment.
  [[nodiscard]] std::size_t next_token(std::size_t offset) const;
  // Returns the "|" or ">" at `begin` with the indicators that follow it, as in "|2+".
  [[nodiscard]] std::string_view block_header(std::size_t begin) const;
  // These return the offset just past the scalar that starts at `begin` and was parsed as `value`.
  // A block ends before the "\n" of its last line.
  [[nodiscard]] std::size_t end_of_plain(std::size_t begin, std::string_view value) const;
  [[nodiscard]] std::size_t end_of_block(std::size_t begin, std::string_view value) const;

 private:
  std::string text_;
  std::vector<std::size_t> line_starts_{0};
  bool padded_ = false;
};

// Returns the length of the quoted scalar at the start of `text`, or nothing if it is never closed.
std::optional<std::size_t> quoted_length(std::string_view text);

}  // namespace judge::course::yaml
