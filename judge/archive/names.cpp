#include "archive/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::archive {
namespace {

std::vector<std::string> split_at_slashes(std::string_view path) {
  const auto parts = split_at(path, '/');
  return {parts.begin(), parts.end()};
}

std::string percent_escaped(std::string_view bytes) {
  std::string text;
  for (const char c : bytes) {
    text += (c & 0x80) == 0 ? std::string{c} : fmt::format("%{:02X}", c & 0xFF);
  }
  return text;
}

}  // namespace

NameDecoder::NameDecoder(std::string declared) : encoding_{std::move(declared)} {}

std::string NameDecoder::decode(std::string_view path) {
  // A folder's name may be UTF-8 while the name of a file in it is not.
  std::vector<std::string> names = split_at_slashes(path);
  for (std::string& name : names) name = is_utf8(name) ? compose(name) : decode_name(name);
  return join(names, "/");
}

// Here and in detect(), a leading "/" keeps a name from being taken for a byte order mark.
std::string NameDecoder::decode_name(const std::string& name) {
  if (encoding_.empty()) {
    undecoded_.insert('/' + name);
    return percent_escaped(name);
  }
  const DecodedText decoded = decode_text('/' + name, encoding_);
  if (!decoded.guessed && decoded.text.starts_with('/')) {
    const auto known = bytes_by_text_.try_emplace(compose(decoded.text.substr(1)), name).first;
    if (known->second == name) return known->first;
  }
  guessed_ = true;
  return percent_escaped(name);
}

bool NameDecoder::detect() {
  if (undecoded_.empty()) return false;
  encoding_ = decode_text(join({undecoded_.begin(), undecoded_.end()}, ""), "").encoding;
  guessed_ = true;
  undecoded_.clear();
  return true;
}

std::vector<Diagnostic> NameDecoder::warnings(const std::filesystem::path& source) const {
  if (!guessed_) return {};
  return {encoding_warning(source, encoding_, "its file names")};
}

std::string EntryName::text() const { return join(parts, "/"); }

EntryName parse_entry_name(std::string_view decoded_path) {
  EntryName name{.parts = split_at_slashes(replace_all(decoded_path, "\\", "/"))};
  const std::string& first = name.parts.front();
  const bool is_drive = first.size() == 2 && is_letter(first[0]) && first[1] == ':';
  name.escapes = (first.empty() && !decoded_path.empty()) || is_drive ||
                 std::ranges::count(name.parts, "..") > 0;
  std::erase_if(name.parts, [](const std::string& part) { return part.empty() || part == "."; });
  return name;
}

}  // namespace judge::archive
