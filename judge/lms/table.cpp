#include "lms/table.hpp"

#include <algorithm>
#include <utility>

#include "lms/text.hpp"
#include "support/text.hpp"

namespace judge::lms {

Table::Table(std::string_view bytes, std::filesystem::path file, const std::string& encoding,
             const Messages& messages)
    : file_{std::move(file)}, bytes_{bytes} {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw UserError{{file_}, "this is a workbook, not CSV", messages.how_to_save};
  }
  decoded_ = decode_text(bytes, encoding);
  csv_ = parse_csv(decoded_.text);
  if (csv_.unclosed_quote != 0) {
    throw UserError{{file_, csv_.unclosed_quote},
                    messages.unclosed_quote,
                    "close it, or write it twice inside a quoted cell"};
  }
}

Table::Table(std::vector<CsvRow> rows, std::filesystem::path file)
    : file_{std::move(file)}, csv_{.rows = std::move(rows)} {}

std::string Table::cell(std::size_t row, std::size_t column) const {
  const auto& cells = csv_.rows[row].cells;
  return column < cells.size() ? std::string{trim(cells[column].text)} : "";
}

std::string Table::value(std::size_t row, std::size_t column) const {
  std::string spaced = cell(row, column);
  if (!is_ascii(spaced)) spaced = replace_all(compose(spaced), "\u00A0", " ");
  std::string_view text = trim(spaced);
  if (text.size() > 3 && text.starts_with("=\"") && text.ends_with('"')) {
    text = text.substr(2, text.size() - 3);
  }
  if (text.starts_with('\'') && is_number(text.substr(1))) text.remove_prefix(1);
  return std::string{text};
}

std::string Table::id(std::size_t row, std::size_t column) const {
  std::string text = value(row, column);
  if (text.ends_with(".0") && is_number(text.substr(0, text.size() - 2)))
    text.resize(text.size() - 2);
  return text;
}

std::size_t Table::filled_cells(std::size_t row) const {
  const auto is_filled = [](const CsvCell& cell) { return !trim(cell.text).empty(); };
  return static_cast<std::size_t>(std::ranges::count_if(csv_.rows[row].cells, is_filled));
}

std::vector<std::size_t> Table::filled_rows(std::size_t first) const {
  std::vector<std::size_t> filled;
  for (std::size_t row = first; row < csv_.rows.size(); ++row) {
    if (filled_cells(row) > 0) filled.push_back(row);
  }
  return filled;
}

std::vector<Diagnostic> Table::warnings(std::size_t heading_rows, const ColumnList& columns) const {
  for (std::size_t row = 0; decoded_.guessed && row < csv_.rows.size(); ++row) {
    for (std::size_t column = 0; column < csv_.rows[row].cells.size(); ++column) {
      const bool used = row < heading_rows || std::ranges::count(columns, column) > 0;
      if (used && !is_ascii(cell(row, column))) {
        return {encoding_warning(file_, decoded_.encoding, "its names and headings")};
      }
    }
  }
  return {};
}

std::optional<std::string> Table::edited(const CsvEdits& edits) const {
  const auto encode = [&](std::string_view text) {
    return convert_encoding(text, "UTF-8", decoded_.encoding);
  };
  if (const auto same = encode(decoded_.text); same && bytes_.ends_with(*same)) {
    const std::string byte_order_mark = bytes_.substr(0, bytes_.size() - same->size());
    const auto encoded = encode(edit_csv(decoded_.text, edits));
    return encoded ? std::optional{byte_order_mark + *encoded} : std::nullopt;
  }
  // Encoding the text again would change bytes that are invalid, or a character that has two codes.
  // So the bytes themselves are edited, provided that they split into the same cells.
  const std::string byte_order_mark = bytes_.starts_with("\uFEFF") ? "\uFEFF" : "";
  const std::string body = bytes_.substr(byte_order_mark.size());
  const auto width = [](const CsvRow& row) { return row.cells.size(); };
  if (body.find('\0') != std::string::npos ||
      !std::ranges::equal(parse_csv(body).rows, csv_.rows, {}, width, width)) {
    return std::nullopt;
  }
  return byte_order_mark + edit_csv(body, edits);
}

}  // namespace judge::lms
