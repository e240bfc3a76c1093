#include "support/encoding.hpp"

#include <iconv.h>
#include <uchardet.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <memory>

#include "support/decoder.hpp"
#include "support/text.hpp"

namespace judge {
namespace {

const utf8proc_uint8_t* as_unsigned(std::string_view bytes) {
  return reinterpret_cast<const utf8proc_uint8_t*>(bytes.data());
}

// As in the YAML standard, a zero byte in the first character marks UTF-16. Returns "" otherwise.
std::string utf16_by_first_character(std::string_view bytes) {
  if (bytes.size() < 2 || (bytes[0] == '\0') == (bytes[1] == '\0')) return "";
  return bytes[0] == '\0' ? "UTF-16BE" : "UTF-16LE";
}

// Returns "" if uchardet has no answer.
std::string detected_encoding(std::string_view bytes) {
  const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector{uchardet_new(),
                                                                       uchardet_delete};
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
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

bool is_utf8(std::string_view bytes) { return valid_utf8_length(bytes) == bytes.size(); }

std::optional<std::string> convert_encoding(std::string_view bytes, const std::string& from,
                                            const std::string& to) {
  const Converter converter = open_converter(from, to);
  if (!converter) return std::nullopt;
  std::string result(4 * bytes.size() + 8, '\0');
  char* in = const_cast<char*>(bytes.data());  // iconv does not write to it.
  char* out = result.data();
  auto in_left = bytes.size();
  auto out_left = result.size();
  if (iconv(converter.get(), &in, &in_left, &out, &out_left) == SIZE_MAX) return std::nullopt;
  iconv(converter.get(), nullptr, nullptr, &out, &out_left);
  result.resize(result.size() - out_left);
  return result;
}

bool is_known_encoding(const std::string& name) {
  // iconv also accepts options, as in "CP949//IGNORE", and takes a blank name for the locale's.
  const auto is_allowed = [](char c) {
    return is_letter(c) || is_digit(c) || contains("-_.:", {&c, 1});
  };
  return !name.empty() && std::ranges::all_of(name, is_allowed) &&
         open_converter(iconv_name(name), "UTF-8") != nullptr;
}

DecodedText decode_text(std::string_view bytes, const std::string& declared) {
  std::string encoding = utf16_by_first_character(bytes);
  if (encoding.empty()) encoding = choose_encoding(Blob::from_text(std::string{bytes}), declared);
  const bool detected = encoding.empty();
  if (detected) encoding = iconv_name(detected_encoding(bytes));
  if (!is_known_encoding(encoding)) encoding = "UTF-8";

  Decoder decoder{encoding};
  std::string text = decoder.decode(bytes);
  text += decoder.finish();
  return {std::move(text), std::move(encoding), detected || decoder.invalid_line() > 0};
}

Diagnostic encoding_warning(const std::filesystem::path& file, const std::string& encoding,
                            std::string_view affected) {
  return {{file},
          std::string{affected} + " were read as " + encoding + ", which may be the wrong encoding",
          "name the right one with `encoding:` in course.yaml or with --encoding, or save the "
          "file as UTF-8"};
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
