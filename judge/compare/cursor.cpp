#include "compare/cursor.hpp"

#include <algorithm>
#include <cstring>

#include "support/files.hpp"

namespace judge::compare {

Cursor::Cursor(Blob text) : text_{std::move(text)} {
  if (text_.in_memory()) {
    window_ = text_.memory();
    return;
  }
  file_ = open_for_reading(text_.file());
  buffer_.resize(2 * reach + std::clamp<std::uint64_t>(text_.size(), 1, chunk));
  window_ = {buffer_.data(), 0};
}

void Cursor::refill() {
  const auto dropped = at_ - std::min(at_, reach);
  auto filled = window_.size() - dropped;
  std::memmove(buffer_.data(), buffer_.data() + dropped, filled);
  at_ -= dropped;
  window_offset_ += dropped;
  while (file_ && filled - at_ < reach) {
    // Whole chunks keep the reads aligned with the file's pages.
    const auto room = std::min(chunk, buffer_.size() - filled);
    const auto count = read_some(file_.get(), {buffer_.data() + filled, room});
    if (count == 0) file_.reset();
    filled += count;
  }
  window_ = {buffer_.data(), filled};
}

}  // namespace judge::compare
