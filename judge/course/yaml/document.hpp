#pragma once

#include <cstddef>
#include <deque>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "course/yaml/source.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

// A YAML tree in which every scalar is the text that was typed, and every node knows its place.
namespace judge::course::yaml {

constexpr std::size_t max_file_bytes = std::size_t{16} << 20;

struct Element {
  enum class Kind { nothing, scalar, list, map };
  enum class Style { plain, quoted, literal, folded, block, flow };

  Kind kind = Kind::nothing;
  Style style = Style::plain;
  std::string text{};
  std::vector<const Element*> items{};  // In a map: key, value, key, value and so on.

  int line = 0;
  // Offsets in Document::source(). A scalar begins after its anchor and tag.
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t items_end = 0;  // The end of a list's or map's last item.
  int parent_column = -1;     // The column of its key or dash, or -1 inside [ ] or { }.

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
};

class Document {
 public:
  // Throws UserError at the first place that is not YAML or is ambiguous. No message quotes the
  // file, because it may be a hidden set.
  Document(std::filesystem::path file, const DecodedText& decoded);
  // `declared` is the course's encoding, and may be empty.
  static Document from_file(const std::filesystem::path& file, const std::string& declared);

  Document(Document&&) = default;
  Document& operator=(Document&&) = default;

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] const Element& root() const { return nodes_.front(); }

  // Adds a warning if a key or a value may have been read in the wrong encoding. If the course has
  // declared one, it throws UserError for bytes that are not valid in it. Comments do not count.
  void check_encoding(const std::string& declared, std::vector<Diagnostic>& warnings) const;

 private:
  std::filesystem::path file_;
  std::string encoding_;
  bool guessed_;
  Source source_;
  std::deque<Element> nodes_;
};

// Returns the bytes of a YAML file. Throws UserError if it cannot be read or is too large.
std::string read_bytes(const std::filesystem::path& file);

// Returns the value of a key in a map, or null. It does not look into `<<`.
const Element* find(const Element& map, std::string_view key);

}  // namespace judge::course::yaml
