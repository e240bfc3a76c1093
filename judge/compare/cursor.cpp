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
  buffer_ = std::make_unique_for_overwrite<Buffer>();
  window_ = {buffer_->bytes.data(), 0};
}

void Cursor::refill() {
  const auto dropped = at_ - std::min(at_, lookaround);
  const auto kept = window_.substr(dropped);
  char* const fresh = &buffer_->bytes[2 * lookaround];
  std::memmove(fresh - kept.size(), kept.data(), kept.size());
  at_ -= dropped;
  window_offset_ += dropped;
  std::size_t filled = 0;
  while (file_ && filled < lookaround) {
    const auto count = read_some(file_.get(), {fresh + filled, chunk_size - filled});
    if (count == 0) file_.reset();
    filled += count;
  }
  window_ = {fresh - kept.size(), kept.size() + filled};
}

}  // namespace judge::compare
