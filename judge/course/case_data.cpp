#include "course/case_data.hpp"

#include <optional>
#include <string>

#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

// Nothing unless the data is marked as UTF-16 and is valid as that.
std::optional<Blob> decode_utf16(const Blob& data, std::string_view start) {
  const bool little = start.starts_with("\xFF\xFE");
  if (!little && !start.starts_with("\xFE\xFF")) return std::nullopt;
  BlobWriter writer;
  BlobReader reader{data};
  std::string pending;
  for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) {
    pending += piece;
    std::size_t whole = pending.size() - pending.size() % 2;
    const bool splits_pair = whole >= 2 && (pending[whole - (little ? 1 : 2)] & 0xFC) == 0xD8;
    if (splits_pair) whole -= 2;
    const auto text = convert_encoding(std::string_view{pending}.substr(0, whole),
                                       little ? "UTF-16LE" : "UTF-16BE");
    if (!text) return std::nullopt;
    writer.write(*text);
    pending.erase(0, whole);
  }
  if (!pending.empty()) return std::nullopt;
  return writer.finish();
}

bool has_carriage_return(const Blob& data) {
  BlobReader reader{data};
  for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) {
    if (contains(piece, "\r")) return true;
  }
  return false;
}

enum class Ending { as_it_is, newline };

Blob clean(const Blob& data, Ending ending) {
  const std::string start = data.slice(0, utf8_mark.size());
  if (const auto decoded = decode_utf16(data, start)) return clean(*decoded, ending);

  const std::size_t skipped = start == utf8_mark ? utf8_mark.size() : 0;
  const bool lacks_newline = ending == Ending::newline && data.size() > skipped &&
                             !contains("\r\n", data.slice(data.size() - 1, 1));
  if (skipped == 0 && !lacks_newline && !has_carriage_return(data)) return data;

  BlobWriter writer;
  BlobReader reader{data};
  bool first = true;
  bool after_return = false;
  for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) {
    const bool splits_crlf = after_return && piece.starts_with('\n');
    after_return = piece.ends_with('\r');
    writer.write(to_lf(piece.substr(first ? skipped : splits_crlf ? 1 : 0)));
    first = false;
  }
  if (lacks_newline) writer.write("\n");
  return writer.finish();
}

}  // namespace

Blob clean_text(const Blob& data) { return clean(data, Ending::as_it_is); }

Blob clean_input(const Blob& data) { return clean(data, Ending::newline); }

}  // namespace judge::course
