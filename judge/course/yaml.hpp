#pragma once

#include <cstddef>
#include <deque>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "support/error.hpp"

// YAML with every scalar as the text that was typed, and every node's place in the file.
namespace judge::course::yaml {

constexpr std::size_t max_file_bytes = std::size_t{16} << 20;
constexpr std::size_t max_expanded_bytes = std::size_t{64} << 20;  // With aliases written out.
constexpr std::size_t max_nodes = 2'000'000;                       // Likewise.
constexpr std::size_t max_depth = 32;
constexpr std::size_t max_flow_items = 500'000;  // Within one outermost [ ] or { }.

struct Element {
  enum class Kind { nothing, scalar, list, map };
  enum class Style { plain, quoted, literal, folded, block, flow };

  Kind kind = Kind::nothing;
  Style style = Style::plain;
  std::string text{};
  std::vector<const Element*> items{};  // A map's keys and values take turns.

  int line = 0;
  // Offsets in Document::source(). A scalar begins after its anchor and tag.
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t items_end = 0;  // Before a closing bracket and the gap in front of it.
  int parent_column = -1;     // Of the key or dash that it belongs to; -1 inside [ ] or { }.

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
};

class Document {
 public:
  // `bytes` may be in any encoding and have any line ends. Throws UserError at the first place that
  // is not YAML or is ambiguous. No message quotes the file, which may be a hidden set.
  Document(std::filesystem::path file, std::string_view bytes);
  static Document from_file(const std::filesystem::path& file);

  Document(Document&&) = default;
  Document& operator=(Document&&) = default;

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] const Element& root() const { return nodes_.front(); }
  // UTF-8 with LF, and with the same lines and columns as the file.
  [[nodiscard]] std::string_view source() const { return source_; }
  // Whether every line of the file ended in blanks, as text copied from a terminal does. These
  // belong to no input, and source() is without them.
  [[nodiscard]] bool padded() const { return padded_; }

 private:
  std::filesystem::path file_;
  std::string source_;
  bool padded_ = false;
  std::deque<Element> nodes_;
};

// The bytes of a YAML file. Throws UserError if it cannot be read or is too large.
std::string read_bytes(const std::filesystem::path& file);

// The value of a map's own key, if it has one.
const Element* find(const Element& map, std::string_view key);

}  // namespace judge::course::yaml
