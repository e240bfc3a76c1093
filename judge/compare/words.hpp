#pragma once

#include <cstdint>
#include <string>

#include "compare/cursor.hpp"

namespace judge::compare {

// Reads a text of any size as the words of `ending` and `contains`. A word is a run of letters and
// digits with the marks that belong to it, as in -3.5, or a run of one other character, as in ***.
// So "Total:15" ends in the word 15, but 115, -15 and 3.15 do not.
class WordReader {
 public:
  // It starts at the word with the index `first`.
  WordReader(const Blob& text, bool ignore_case, std::uint64_t first = 0);

  void next();
  [[nodiscard]] bool ended() const { return text_.empty(); }

  // In lower case if case is ignored. The start of a very long word is replaced by its digest.
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::uint64_t index() const { return index_; }
  [[nodiscard]] std::uint64_t offset() const { return offset_; }
  [[nodiscard]] std::uint64_t end_of_previous() const { return end_of_previous_; }
  [[nodiscard]] bool after_space() const { return ended() || offset_ > end_of_previous_; }
  [[nodiscard]] bool after_line_break() const { return after_line_break_; }

 private:
  void read();

  Cursor cursor_;
  bool ignore_case_;
  std::string text_;
  std::uint64_t index_ = 0;
  std::uint64_t offset_ = 0;
  std::uint64_t end_of_previous_ = 0;
  bool after_line_break_ = false;
};

}  // namespace judge::compare
