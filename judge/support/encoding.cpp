#include "support/encoding.hpp"

#include <iconv.h>
#include <uchardet.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <memory>

#include "support/text.hpp"

namespace judge {
namespace {

using namespace std::literals;

constexpr auto utf8_mark = "\xEF\xBB\xBF"sv;

const utf8proc_uint8_t* as_unsigned(std::string_view bytes) {
  return reinterpret_cast<const utf8proc_uint8_t*>(bytes.data());
}

// Text in UTF-16 is mostly ASCII, so most bytes on one side are zero and few on the other.
std::optional<std::string> unmarked_utf16(std::string_view bytes) {
  if (bytes.size() < 4 || bytes.size() % 2 != 0) return std::nullopt;
  std::size_t even = 0;
  std::size_t odd = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) (i % 2 == 0 ? even : odd) += bytes[i] == '\0';
  if (odd > bytes.size() / 4 && even * 8 < odd) return "UTF-16LE";
  if (even > bytes.size() / 4 && odd * 8 < even) return "UTF-16BE";
  return std::nullopt;
}

// A detector needs more than the word or two of a name or a comment. The common syllables of
// Hangul have so narrow a range in CP949 that they are evidence by themselves.
bool looks_korean(std::string_view bytes) {
  std::size_t common = 0;
  std::size_t other = 0;
  for (std::size_t i = 0; i + 1 < bytes.size(); ++i) {
    const auto lead = static_cast<unsigned char>(bytes[i]);
    if (lead < 0x80) continue;
    const auto trail = static_cast<unsigned char>(bytes[++i]);
    const bool symbol = lead >= 0xA1 && lead <= 0xA3;
    const bool letter = lead == 0xA4 && trail <= 0xD3;
    if (trail >= 0xA1 && (symbol || letter)) continue;
    ++(trail >= 0xA1 && lead >= 0xB0 && lead <= 0xC8 ? common : other);
  }
  return common >= 4 * other && convert_encoding(bytes, "CP949");
}

std::string guess_code_page(std::string_view bytes) {
  const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector{uchardet_new(),
                                                                       uchardet_delete};
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  const std::string name = uchardet_get_charset(detector.get());
  // Windows' variants: they add characters, and iconv's SHIFT_JIS turns "\" into a yen sign.
  if (name == "SHIFT_JIS") return "CP932";
  if (name == "UHC" || name == "EUC-KR") return "CP949";
  // A few accents in ASCII cannot tell Latin code pages apart; the commonest is the best guess.
  const auto high = std::ranges::count_if(bytes, [](char c) { return (c & 0x80) != 0; });
  const bool single_byte = name.starts_with("ISO-8859") || name.starts_with("WINDOWS") ||
                           name.starts_with("IBM") || name.starts_with("MAC");
  return single_byte && high < 16 ? "CP1252" : name;
}

std::string map_unicode(std::string_view utf8, int options) {
  utf8proc_uint8_t* mapped = nullptr;
  const auto length = utf8proc_map(as_unsigned(utf8), static_cast<utf8proc_ssize_t>(utf8.size()),
                                   &mapped, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{mapped, std::free};
  if (length < 0) return std::string{utf8};
  return {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(length)};
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    utf8proc_int32_t code = 0;
    const auto length = (bytes.front() & 0x80) == 0
                            ? 1
                            : utf8proc_iterate(as_unsigned(bytes),
                                               static_cast<utf8proc_ssize_t>(bytes.size()), &code);
    if (length <= 0) return false;
    bytes.remove_prefix(static_cast<std::size_t>(length));
  }
  return true;
}

std::optional<std::string> convert_encoding(std::string_view bytes, const std::string& from,
                                            const std::string& to) {
  iconv_t opened = iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
  const std::unique_ptr<void, decltype(&iconv_close)> converter{opened, iconv_close};
  std::string result(4 * bytes.size() + 8, '\0');
  char* in = const_cast<char*>(bytes.data());  // iconv does not write to it.
  char* out = result.data();
  auto in_left = bytes.size();
  auto out_left = result.size();
  if (iconv(opened, &in, &in_left, &out, &out_left) == SIZE_MAX) return std::nullopt;
  iconv(opened, nullptr, nullptr, &out, &out_left);
  result.resize(result.size() - out_left);
  return result;
}

std::string detect_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  if (const auto wide = unmarked_utf16(bytes)) return *wide;
  if (bytes.starts_with(utf8_mark) || is_utf8(bytes)) return "UTF-8";
  if (looks_korean(bytes)) return "CP949";
  for (const auto& name : {guess_code_page(bytes), "CP1252"s}) {
    if (!name.empty() && convert_encoding(bytes, name)) return name;
  }
  return "ISO-8859-1";
}

std::string to_utf8(std::string_view bytes) {
  const auto encoding = detect_encoding(bytes);
  std::optional<std::string> text;
  if (encoding != "UTF-8") {
    text = convert_encoding(bytes, encoding);
  } else if (is_utf8(bytes)) {
    text = bytes;
  }
  if (!text) {
    // The mark and the content disagree, as when an editor adds legacy text to a marked file.
    if (bytes.starts_with(utf8_mark)) return to_utf8(bytes.substr(utf8_mark.size()));
    text = convert_encoding(bytes, "ISO-8859-1").value_or("");
  }
  while (text->starts_with(utf8_mark)) text->erase(0, utf8_mark.size());
  return *text;
}

std::string to_lf(std::string_view text) {
  auto result = replace_all(text, "\r\n", "\n");
  std::ranges::replace(result, '\r', '\n');
  return result;
}

std::string compose(std::string_view utf8) {
  return map_unicode(utf8, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

std::string fold_case(std::string_view utf8) {
  return map_unicode(utf8, UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

}  // namespace judge
