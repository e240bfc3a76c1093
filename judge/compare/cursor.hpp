#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "support/blob.hpp"
#include "support/descriptor.hpp"

namespace judge::compare {

// A place in a text of any size, with a window of bytes on both sides of it.
class Cursor {
 public:
  static constexpr int end = -1;
  // How far it sees either way, and so the length from which a token is no longer a number.
  static constexpr std::size_t reach = 4096;
  static constexpr std::size_t chunk = 128 * 1024;

  explicit Cursor(Blob text);
  Cursor(const Cursor&) = delete;
  Cursor& operator=(const Cursor&) = delete;

  // At least `reach` bytes of each, or all that the text has. Valid until ahead() is called again.
  std::string_view ahead() {
    if (file_ && window_.size() - at_ < reach) refill();
    return window_.substr(at_);
  }
  [[nodiscard]] std::string_view behind() const { return window_.substr(0, at_); }

  // The next byte, or `end`.
  int peek() {
    const auto bytes = ahead();
    return bytes.empty() ? end : static_cast<unsigned char>(bytes.front());
  }
  void advance(std::size_t count) { at_ += count; }
  [[nodiscard]] std::uint64_t offset() const { return window_offset_ + at_; }

  template <typename Predicate>
  void skip_while(Predicate wanted) {
    for (auto bytes = ahead(); !bytes.empty(); bytes = ahead()) {
      std::size_t count = 0;
      while (count < bytes.size() && wanted(bytes[count])) ++count;
      advance(count);
      if (count < bytes.size()) return;
    }
  }

 private:
  // The kernel copies three times as fast to an aligned place.
  struct alignas(64) Buffer {
    std::array<char, 2 * reach + chunk> bytes;
  };

  void refill();

  Blob text_;
  Descriptor file_;  // Open while there is more to read.
  std::unique_ptr<Buffer> buffer_;
  std::string_view window_;
  std::size_t at_ = 0;
  std::uint64_t window_offset_ = 0;
};

}  // namespace judge::compare
