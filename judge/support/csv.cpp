#include "support/csv.hpp"

#include <algorithm>
#include <utility>

namespace judge {
namespace {

// Returns the separator that is most common outside quotes, in the first line that has any.
char csv_separator_of(std::string_view text) {
  std::string seen;
  bool quoted = false;
  for (const char c : text) {
    if (c == '"') quoted = !quoted;
    if (quoted) continue;
    if ((c == '\n' || c == '\r') && !seen.empty()) break;
    if (c == ',' || c == ';' || c == '\t') seen += c;
  }
  char commonest = ',';
  for (const char c : {';', '\t'}) {
    if (std::ranges::count(seen, c) > std::ranges::count(seen, commonest)) commonest = c;
  }
  return commonest;
}

class CsvParser {
 public:
  explicit CsvParser(std::string_view text) : text_{text} {}

  CsvTable parse() {
    table_.separator = csv_separator_of(text_);
    if (text_.starts_with("sep=") && text_.find_first_of("\r\n") == 5) {
      table_.separator = text_[4];
      at_ = 5;
      end_line();
    }
    while (at_ < text_.size()) {
      CsvRow row{.line = line_};
      do {
        row.cells.push_back(cell());
      } while (take(table_.separator));
      table_.rows.push_back(std::move(row));
      end_line();
    }
    return std::move(table_);
  }

 private:
  bool take(char c) {
    if (at_ == text_.size() || text_[at_] != c) return false;
    ++at_;
    return true;
  }

  void end_line() {
    take('\r');
    take('\n');
    ++line_;
  }

  CsvCell cell() {
    CsvCell result{.begin = at_};
    const std::size_t first = text_.find_first_not_of(' ', at_);
    if (first != std::string_view::npos && text_[first] == '"') {
      at_ = first + 1;
      result.text = quoted_text();
    }
    for (; at_ < text_.size(); ++at_) {
      const char c = text_[at_];
      if (c == table_.separator || c == '\r' || c == '\n') break;
      result.text += c;
    }
    result.end = at_;
    return result;
  }

  std::string quoted_text() {
    const int opened = line_;
    std::string text;
    while (at_ < text_.size()) {
      const char c = text_[at_++];
      if (c == '"' && !take('"')) return text;
      if (c == '\n') ++line_;
      text += c;
    }
    table_.unclosed_quote = opened;
    return text;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  int line_ = 1;
  CsvTable table_;
};

}  // namespace

CsvTable parse_csv(std::string_view text) { return CsvParser{text}.parse(); }

std::string edit_csv(std::string_view text, const CsvEdits& edits) {
  CsvTable table = parse_csv(text);
  std::string result;
  std::size_t copied = 0;
  for (const auto& [place, value] : edits) {
    const auto [row, column] = place;
    std::vector<CsvCell>& cells = table.rows.at(row).cells;
    const std::size_t absent = column < cells.size() ? 0 : column + 1 - cells.size();
    const CsvCell empty{.begin = cells.back().end, .end = cells.back().end};
    cells.insert(cells.end(), absent, empty);

    const CsvCell& cell = cells[column];
    const bool quoted = (cell.end > cell.begin && text[cell.begin] == '"') ||
                        value.find(table.separator) != std::string::npos;
    result.append(text, copied, cell.begin - copied).append(absent, table.separator);
    result += quoted ? '"' + value + '"' : value;
    copied = cell.end;
  }
  return result.append(text, copied);
}

}  // namespace judge
