#include "course/case_data.hpp"

#include <fmt/format.h>

#include "support/decoder.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

bool has_carriage_return(const Blob& data) {
  BlobReader reader{data};
  for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) {
    if (contains(piece, "\r")) return true;
  }
  return false;
}

enum class Ending { unchanged, newline };

Blob clean(const Blob& data, Ending ending) {
  constexpr std::string_view utf8_mark = "\uFEFF";
  const std::string marked = marked_encoding(data.slice(0, 4));
  if (!marked.empty() && marked != "UTF-8") {
    // Data that only happens to start like a mark stays as it is.
    const DecodedBlob decoded = decode_blob(data, "");
    if (decoded.invalid_line == 0) return clean(decoded.text, ending);
  }

  const std::size_t skipped = marked == "UTF-8" ? utf8_mark.size() : 0;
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

Blob decode_data(const Blob& data, const std::string& declared, const Location& where,
                 std::string_view subject) {
  if (declared.empty()) return data;
  const DecodedBlob decoded = decode_blob(data, declared);
  if (decoded.invalid_line == 0) return decoded.text;
  throw UserError{where,
                  fmt::format("line {} of {} has bytes that are not valid {}", decoded.invalid_line,
                              subject, decoded.encoding),
                  "save the file as UTF-8, or correct `encoding:` in course.yaml"};
}

bool is_text(const Blob& data) {
  bool has_zero = false;
  data.for_each_piece([&](std::string_view piece) {
    has_zero = has_zero || contains(piece, {"\0", 1});
  });
  return !has_zero && holds_utf8(data);
}

Blob clean_if_text(const Blob& data, const std::string& declared) {
  const DecodedBlob decoded = decode_blob(data, declared.empty() ? "UTF-8" : declared);
  return decoded.invalid_line == 0 && is_text(decoded.text) ? clean_text(decoded.text) : data;
}

Blob clean_text(const Blob& data) { return clean(data, Ending::unchanged); }

Blob clean_input(const Blob& data) { return clean(data, Ending::newline); }

bool is_clean_text(const Blob& data) {
  return marked_encoding(data.slice(0, 4)).empty() && !has_carriage_return(data);
}

bool has_whole_lines(const Blob& data) {
  return data.size() == 0 || data.slice(data.size() - 1, 1) == "\n";
}

}  // namespace judge::course
