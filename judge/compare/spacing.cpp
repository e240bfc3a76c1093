#include "compare/spacing.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace judge::compare {
namespace {

// A block of text with each run of spacing reduced to one space. Its loops have fixed lengths and
// no branches, so that compilers turn them into vector code on any processor.
class CollapsedBlock {
 public:
  static constexpr std::size_t size = 2048;

  // `text` has at least `size` bytes; `previous` is the byte before them.
  void load(char previous, std::string_view text) {
    raw_[0] = static_cast<Byte>(previous);
    std::memcpy(&raw_[1], text.data(), size);
    Byte all_kept = 1;
    for (std::size_t i = 0; i < size; ++i) {
      const Byte space = space_flag(raw_[i + 1]);
      bytes_[i] = space != 0 ? Byte{' '} : raw_[i + 1];
      kept_[i] = (space & space_flag(raw_[i])) ^ 1;
      all_kept &= kept_[i];
    }
    length_ = all_kept != 0 ? size : remove_extra_spaces();
  }

  [[nodiscard]] std::size_t common_length(const CollapsedBlock& other) const {
    const auto length = std::min(length_, other.length_);
    if (std::memcmp(bytes_.data(), other.bytes_.data(), length) == 0) return length;
    return static_cast<std::size_t>(std::ranges::mismatch(bytes_, other.bytes_).in1 -
                                    bytes_.begin());
  }

  // Returns how many of the original bytes make up the first `length` collapsed ones.
  [[nodiscard]] std::size_t raw_length(std::size_t length) const {
    if (length == length_) return size;
    if (length_ == size) return length;
    std::size_t count = 0;
    for (; length > group; count += group) length -= kept_in_group(count);
    for (; length > 0; ++count) length -= kept_[count];
    return count;
  }

 private:
  using Byte = unsigned char;
  static constexpr std::size_t group = 16;

  static Byte space_flag(Byte c) {
    return static_cast<Byte>(c == ' ') |
           static_cast<Byte>(static_cast<Byte>(c - '\t') <= '\r' - '\t');
  }

  std::size_t remove_extra_spaces() {
    std::size_t length = 0;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < size; ++i) {
      bytes_[length] = bytes_[i];
      length += kept_[i];
    }
    return length;
  }

  [[nodiscard]] Byte kept_in_group(std::size_t start) const {
    Byte count = 0;
    for (std::size_t i = 0; i < group; ++i) count += kept_[start + i];
    return count;
  }

  // raw_ is the byte before the block and then the block. bytes_ holds the `length_` collapsed
  // bytes. kept_ is 1 for each byte of the block that was kept, and 0 for an extra space.
  std::array<Byte, size + 1> raw_;
  std::array<Byte, size> bytes_;
  std::array<Byte, size> kept_;
  std::size_t length_ = 0;
};

bool load_block(CollapsedBlock& block, Cursor& cursor) {
  const auto text = cursor.ahead();
  if (text.size() < CollapsedBlock::size) return false;
  block.load(cursor.offset() == 0 ? ' ' : cursor.behind().back(), text);
  return true;
}

}  // namespace

void skip_equivalent_blocks(Cursor& expected, Cursor& output) {
  CollapsedBlock wanted;
  CollapsedBlock got;
  while (load_block(wanted, expected) && load_block(got, output)) {
    const auto length = wanted.common_length(got);
    if (length == 0) return;
    expected.advance(wanted.raw_length(length));
    output.advance(got.raw_length(length));
  }
}

}  // namespace judge::compare
