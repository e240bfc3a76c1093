#include "lms/workbook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <pugixml.hpp>
#include <string>
#include <utility>

#include "archive/reader.hpp"
#include "lms/text.hpp"
#include "model/limits.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::lms {
namespace {

using archive::BadArchive;

// A small file can unpack to a large one, and one long string can be shared by many cells.
constexpr Bytes most_workbook_text = mebibytes(32);
constexpr std::size_t most_workbook_cells = 2'000'000;
constexpr long long last_workbook_row = 1'048'576;

// Some programs write a prefix, as in <x:row>.
std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

std::vector<pugi::xml_node> elements(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node child : parent.children()) {
    if (local_name(child.name()) == name) found.push_back(child);
  }
  return found;
}

pugi::xml_node element(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node child) { return local_name(child.name()) == name; });
}

std::string attribute(pugi::xml_node node, std::string_view name) {
  return node
      .find_attribute([&](pugi::xml_attribute one) { return local_name(one.name()) == name; })
      .value();
}

pugi::xml_document read_part(const Blob& zip, const std::string& path) {
  archive::NameDecoder names{"UTF-8"};
  archive::ArchiveReader reader{zip, names};
  while (const auto entry = reader.next()) {
    if (ascii_lower(entry->name.text()) != ascii_lower(path)) continue;
    std::string xml;
    for (auto piece = reader.read(); !piece.empty(); piece = reader.read()) {
      xml += piece;
      if (xml.size() > most_workbook_text.count) {
        throw BadArchive{"unpacks to more than " + to_string(most_workbook_text)};
      }
    }
    pugi::xml_document document;
    if (!document.load_buffer(xml.data(), xml.size(),
                              pugi::parse_default | pugi::parse_ws_pcdata_single)) {
      throw BadArchive{fmt::format("is damaged: {} is not XML", printable(path))};
    }
    return document;
  }
  throw BadArchive{fmt::format("is not an .xlsx workbook: it has no {}", printable(path))};
}

// Text is whole, or in runs of one style each. The guides to pronunciation beside it are left out.
std::string rich_text(pugi::xml_node node) {
  std::string text = element(node, "t").text().get();
  for (const auto run : elements(node, "r")) text += element(run, "t").text().get();
  if (!is_utf8(text)) throw BadArchive{"is damaged: its text is not UTF-8"};
  return replace_all(text, "_x000D_", "");
}

// A student number may be stored as "2.0240001E7" or "20240001.0".
std::string plain_number(const std::string& stored) {
  double value = 0;
  const char* const end = stored.data() + stored.size();
  const auto result = std::from_chars(stored.data(), end, value);
  if (is_number(stored) || result.ec != std::errc{} || result.ptr != end) return stored;
  return fmt::format("{:.15g}", value);  // A spreadsheet keeps 15 digits.
}

std::string cell_text(pugi::xml_node cell, const std::vector<std::string>& shared) {
  const std::string type = attribute(cell, "t");
  if (type == "inlineStr") return rich_text(element(cell, "is"));
  std::string stored = element(cell, "v").text().get();
  if (!is_utf8(stored)) throw BadArchive{"is damaged: its text is not UTF-8"};
  if (type.empty() || type == "n") return plain_number(stored);
  if (type != "s" || stored.empty()) return stored;
  const long long index = parse_integer(stored).value_or(-1);
  if (index < 0 || index >= std::ssize(shared)) throw BadArchive{"is damaged: a text is missing"};
  return shared[static_cast<std::size_t>(index)];
}

// "B7" gives 1. A cell without a reference is in the column `next`.
std::size_t column_of_cell(pugi::xml_node cell, std::size_t next) {
  const std::string reference = attribute(cell, "r");
  if (reference.empty()) return next;
  const std::string letters = reference.substr(0, reference.find_first_of("0123456789"));
  std::size_t number = 0;
  for (const char c : ascii_lower(letters)) {
    number = number * 26 + static_cast<std::size_t>(c - 'a' + 1);
  }
  if (letters.size() > 3 || !std::ranges::all_of(letters, is_letter) || number <= next) {
    throw BadArchive{"is damaged: its cells are out of order"};
  }
  return number - 1;
}

std::vector<CsvRow> read_cells(pugi::xml_node sheet, const std::vector<std::string>& shared) {
  std::vector<CsvRow> rows;
  std::size_t cells = 0;
  std::size_t text_size = 0;
  long long line = 0;
  for (const auto node : elements(element(sheet, "sheetData"), "row")) {
    line = parse_integer(attribute(node, "r")).value_or(line + 1);
    if (line < 1 || line > last_workbook_row) throw BadArchive{"is damaged: a row has no place"};
    CsvRow row{.line = static_cast<int>(line)};
    std::size_t next = 0;
    for (const auto cell : elements(node, "c")) {
      const std::size_t column = column_of_cell(cell, next);
      next = column + 1;
      std::string text = cell_text(cell, shared);
      if (text.empty()) continue;
      cells += column + 1 - row.cells.size();
      text_size += text.size();
      if (cells > most_workbook_cells || text_size > most_workbook_text.count) {
        throw BadArchive{"has too many cells for a roster"};
      }
      row.cells.resize(column);
      row.cells.push_back({.text = std::move(text)});
    }
    if (row.cells.empty()) continue;
    // A blank row sets a title apart, so one stands for each gap.
    if (!rows.empty() && rows.back().line + 1 < row.line) rows.push_back({.line = row.line - 1});
    rows.push_back(std::move(row));
  }
  return rows;
}

Workbook read_first_sheet(const Blob& zip, const std::filesystem::path& file) {
  const pugi::xml_document index = read_part(zip, "xl/workbook.xml");
  auto sheets = elements(element(index.document_element(), "sheets"), "sheet");
  std::erase_if(
      sheets, [](auto sheet) { return is_listed(attribute(sheet, "state"), "hidden veryHidden"); });
  if (sheets.empty()) throw BadArchive{"has no sheet"};

  const pugi::xml_document links = read_part(zip, "xl/_rels/workbook.xml.rels");
  std::string sheet_path;
  std::string strings_path;
  for (const auto link : elements(links.document_element(), "Relationship")) {
    const std::string target = attribute(link, "Target");
    const std::string path = target.starts_with('/') ? target.substr(1) : "xl/" + target;
    if (attribute(link, "Id") == attribute(sheets[0], "id")) sheet_path = path;
    if (attribute(link, "Type").ends_with("/sharedStrings")) strings_path = path;
  }
  if (sheet_path.empty()) throw BadArchive{"is damaged: its first sheet is missing"};

  std::vector<std::string> shared;
  if (!strings_path.empty()) {
    const pugi::xml_document strings = read_part(zip, strings_path);
    for (const auto one : elements(strings.document_element(), "si")) {
      shared.push_back(rich_text(one));
    }
  }
  Workbook workbook{.rows = read_cells(read_part(zip, sheet_path).document_element(), shared)};
  if (sheets.size() > 1) {
    workbook.warnings.push_back({{file},
                                 fmt::format("only the first sheet, \"{}\", was read",
                                             printable(attribute(sheets[0], "name"))),
                                 "put all the students on that sheet, and delete the others"});
  }
  return workbook;
}

}  // namespace

Workbook read_workbook(std::string_view bytes, const std::filesystem::path& file) {
  try {
    return read_first_sheet(Blob::from_text(std::string{bytes}), file);
  } catch (const BadArchive& error) {
    throw UserError{{file}, fmt::format("this file {}", error.what()), "save it as CSV"};
  }
}

}  // namespace judge::lms
