#include "support/decoder.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <utility>

#include "support/error.hpp"
#include "support/text.hpp"

namespace judge {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";

std::size_t code_unit_size(const std::string& encoding) {
  if (encoding.starts_with("UTF-16")) return 2;
  return encoding.starts_with("UTF-32") ? 4 : 1;
}

}  // namespace

std::size_t valid_utf8_length(std::string_view bytes) {
  const auto* data = reinterpret_cast<const utf8proc_uint8_t*>(bytes.data());
  const auto size = static_cast<utf8proc_ssize_t>(bytes.size());
  utf8proc_ssize_t at = 0;
  for (utf8proc_int32_t code = 0; at < size;) {
    const auto length = data[at] < 0x80 ? 1 : utf8proc_iterate(data + at, size - at, &code);
    if (length <= 0) break;
    at += length;
  }
  return static_cast<std::size_t>(at);
}

bool holds_utf8(const Blob& data) {
  constexpr std::size_t longest_character = 4;
  BlobReader reader{data};
  std::string pending;
  for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) {
    pending += piece;
    pending.erase(0, valid_utf8_length(pending));
    if (pending.size() >= longest_character) return false;
  }
  return pending.empty();
}

std::string marked_encoding(std::string_view bytes) {
  using namespace std::literals;
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  return bytes.starts_with(byte_order_mark) ? "UTF-8" : "";
}

std::string choose_encoding(const Blob& data, const std::string& declared) {
  if (auto marked = marked_encoding(data.slice(0, 4)); !marked.empty()) return marked;
  return holds_utf8(data) ? "UTF-8" : iconv_name(declared);
}

// iconv's Shift-JIS reads "\" as a yen sign, which would break every "\n" in a source. CP932 is the
// Shift-JIS that editors write.
std::string iconv_name(const std::string& name) {
  const std::string lower = replace_all(ascii_lower(name), "_", "-");
  for (const char* alias : {"shift-jis", "sjis", "ms-kanji", "csshiftjis"}) {
    if (lower == alias) return "CP932";
  }
  return name;
}

Converter open_converter(const std::string& from, const std::string& to) {
  iconv_t opened = iconv_open(to.c_str(), from.c_str());
  return {reinterpret_cast<std::intptr_t>(opened) == -1 ? nullptr : opened, iconv_close};
}

Decoder::Decoder(const std::string& encoding)
    : converter_{open_converter(encoding, "UTF-8")}, unit_{code_unit_size(encoding)} {
  if (!converter_) throw_errno("read text in " + encoding);
}

std::string Decoder::decode(std::string_view piece) {
  pending_ += piece;
  char* in = pending_.data();
  std::size_t in_left = pending_.size();
  const char* last_error = nullptr;
  while (in_left > 0) {
    const int error = convert(&in, &in_left);
    if (error == EINVAL) break;  // The piece ends inside a character.
    if (error != EILSEQ) continue;
    // Skip only when iconv stops twice at one place. glibc's CP949 skips some pairs by itself.
    if (in == last_error) {
      const std::size_t skipped = std::min(unit_, in_left);
      in += skipped;
      in_left -= skipped;
    } else {
      last_error = in;
      convert(nullptr, nullptr);
      append_replacement();
    }
  }
  pending_.erase(0, pending_.size() - in_left);
  return std::exchange(text_, {});
}

std::string Decoder::finish() {
  convert(nullptr, nullptr);
  if (!pending_.empty()) append_replacement();
  return std::exchange(text_, {});
}

// Calls iconv once and returns its errno, or 0. Null arguments flush it: CP1255 and CP1258 hold a
// letter back in case an accent follows.
int Decoder::convert(char** in, std::size_t* in_left) {
  std::array<char, 64 << 10> buffer;
  char* out = buffer.data();
  std::size_t out_left = buffer.size();
  const int error = iconv(converter_.get(), in, in_left, &out, &out_left) == SIZE_MAX ? errno : 0;
  append({buffer.data(), out});
  return error;
}

void Decoder::append(std::string_view utf8) {
  while (at_start_ && utf8.starts_with(byte_order_mark)) utf8.remove_prefix(byte_order_mark.size());
  while (!utf8.empty()) {
    at_start_ = false;
    const std::string_view valid = utf8.substr(0, valid_utf8_length(utf8));
    text_ += valid;
    line_ += static_cast<std::size_t>(std::ranges::count(valid, '\n'));
    if (valid.size() == utf8.size()) return;
    // glibc lets numbers past U+10FFFF through, although they are no characters.
    append_replacement();
    utf8.remove_prefix(valid.size() + 1);
  }
}

void Decoder::append_replacement() {
  text_ += "\uFFFD";
  if (invalid_line_ == 0) invalid_line_ = line_;
}

DecodedBlob decode_blob(const Blob& data, const std::string& declared) {
  if (holds_utf8(data)) return {data, "UTF-8"};
  const std::string encoding = choose_encoding(data, declared);
  Decoder decoder{encoding};
  BlobReader reader{data};
  BlobWriter writer;
  for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) {
    writer.write(decoder.decode(piece));
    if (decoder.invalid_line() > 0) break;
  }
  writer.write(decoder.finish());
  return {decoder.invalid_line() == 0 ? writer.finish() : Blob{}, encoding, decoder.invalid_line()};
}

}  // namespace judge
