#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <optional>

#include "intake/roster.hpp"
#include "intake/words.hpp"
#include "model/limits.hpp"
#include "support/csv.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

using Places = std::vector<std::size_t>;

constexpr Bytes largest_roster = mebibytes(16);
constexpr const char* roster_advice =
    "save it as CSV, with a row for each student under the headings \"id,name\"";

struct Columns {
  Places ids{};    // The best first.
  Places names{};  // A full name, or a first name and a last.
};

std::string cell_at(const CsvRow& row, std::size_t place) {
  if (place >= row.cells.size()) return "";
  const std::string spaced = replace_all(row.cells[place].text, "\u00A0", " ");
  std::string_view text = trim(spaced);
  // Two ways of keeping Excel from dropping an id's leading zeros.
  if (text.size() > 3 && text.starts_with("=\"") && text.ends_with('"')) {
    text = text.substr(2, text.size() - 3);
  }
  if (text.starts_with('\'') && is_number(text.substr(1))) text.remove_prefix(1);
  return std::string{text};
}

Places headed(const CsvRow& row, std::initializer_list<std::string_view> headings) {
  Places places;
  for (const std::string_view heading : headings) {
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      if (squash(cell_at(row, i)) == heading) places.push_back(i);
    }
  }
  return places;
}

// An LMS's own id comes first, so that its sheet leaves students the ids that its download gives.
Columns columns_in(const CsvRow& row) {
  Columns columns{
      .ids = headed(
          row, {"id",      "identifier",   "username", "studentid", "studentnumber",  "studentno",
                "학번",    "idnumber",     "sid",      "sisuserid", "userid",         "sisloginid",
                "loginid", "login",        "netid",    "아이디",    "githubusername", "github",
                "email",   "emailaddress", "이메일"}),
      .names = headed(row, {"name", "fullname", "studentname", "이름", "성명"})};
  const Places first = headed(row, {"firstname", "givenname", "first"});
  const Places last = headed(row, {"lastname", "surname", "familyname", "last"});
  if (columns.names.size() > 1) columns.names.resize(1);
  if (columns.names.empty() && !first.empty() && !last.empty()) columns.names = {first[0], last[0]};
  for (const std::size_t place : headed(row, {"student"})) {
    const bool holds_names = columns.names.empty() && !columns.ids.empty();
    Places& list = holds_names ? columns.names : columns.ids;
    list.insert(list.begin(), place);
  }
  return columns;
}

bool has_digit(const std::string& text) { return std::ranges::any_of(text, is_digit); }

// Removes the headings, and any title above them. Without known ones, ids come first, then names.
Columns take_headings(std::vector<CsvRow>& rows) {
  constexpr std::size_t most_title_rows = 10;
  for (std::size_t i = 0; i < std::min(rows.size(), most_title_rows); ++i) {
    Columns columns = columns_in(rows[i]);
    if (columns.ids.empty() && columns.names.empty()) continue;
    const bool ids_beside = i + 1 < rows.size() && has_digit(cell_at(rows[i + 1], 0));
    if (columns.ids.empty() && ids_beside) columns.ids = {0};
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(i) + 1);
    return columns;
  }
  const auto numbered = [](const CsvRow& row) { return has_digit(cell_at(row, 0)); };
  if (rows.size() > 1 && !numbered(rows[0]) &&
      std::all_of(rows.begin() + 1, rows.end(), numbered)) {
    rows.erase(rows.begin());
  }
  return {.ids = {0}, .names = {1}};
}

// Moodle's worksheet starts each row with "Participant 7312", in the teacher's language.
std::string participant_in(const CsvRow& row) {
  const std::string cell = cell_at(row, 0);
  const std::size_t digits = cell.find_last_not_of("0123456789") + 1;
  const std::string word = cell.substr(0, digits);
  const bool starts_an_id = has_digit(word) || word.ends_with('_') || word.ends_with('-');
  const bool worksheet = word == "Participant " || (row.cells.size() > 5 && word.size() > 7 &&
                                                    !starts_an_id && !contains(word, ","));
  return worksheet ? cell.substr(digits) : "";
}

std::optional<RosterEntry> entry_in(const CsvRow& row, const Columns& columns) {
  RosterEntry entry{.participant = participant_in(row)};
  std::vector<std::string> names;
  for (const std::size_t place : columns.names) names.push_back(cell_at(row, place));
  entry.name = trim(join(names, " "));
  // Rows that Canvas adds to a class.
  if (entry.name == "Points Possible" || entry.name == "Student, Test") return std::nullopt;
  for (const std::size_t place : columns.ids) {
    const std::string id =
        place == 0 && !entry.participant.empty() ? entry.participant : cell_at(row, place);
    if (!id.empty()) entry.other_ids.push_back(id);
  }
  entry.id = entry.other_ids.empty() ? entry.name : entry.other_ids.front();
  if (entry.id.empty()) return std::nullopt;
  return entry;
}

std::vector<CsvRow> filled_rows(std::string_view bytes, const fs::path& file) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw UserError{{file}, "the roster is a spreadsheet's own file, not CSV", roster_advice};
  }
  CsvTable table = parse_csv(compose(to_utf8(bytes)));
  if (table.unclosed_quote != 0) {
    throw UserError{{file, table.unclosed_quote},
                    "a quotation mark here is never closed",
                    "close it, or write it twice inside a quoted cell"};
  }
  std::erase_if(table.rows, [](const CsvRow& row) {
    return std::ranges::all_of(row.cells, [](const auto& cell) { return trim(cell.text).empty(); });
  });
  return std::move(table.rows);
}

}  // namespace

std::vector<RosterEntry> parse_roster(std::string_view bytes, const fs::path& file) {
  std::vector<CsvRow> rows = filled_rows(bytes, file);
  const Columns columns = take_headings(rows);
  std::vector<RosterEntry> entries;
  std::map<std::string, std::pair<int, std::string>> seen;  // To its line and name.
  std::vector<Diagnostic> mistakes;
  for (const CsvRow& row : rows) {
    auto entry = entry_in(row, columns);
    if (!entry) continue;
    const auto [earlier, is_new] = seen.try_emplace(entry->id, row.line, entry->name);
    if (is_new) {
      entries.push_back(std::move(*entry));
    } else if (earlier->second.second != entry->name || entry->other_ids.empty()) {
      mistakes.push_back(
          {{file, row.line},
           fmt::format("\"{}\" is on line {} too", printable(entry->id), earlier->second.first),
           "give each student an id of their own, in a column headed \"id\""});
    }
  }
  if (!mistakes.empty()) throw UserError{std::move(mistakes)};
  if (entries.empty()) throw UserError{{file}, "the roster has no students", roster_advice};
  return entries;
}

std::vector<RosterEntry> read_roster(const fs::path& file) {
  std::error_code error;
  if (!fs::is_regular_file(file, error) || ::access(file.c_str(), R_OK) != 0) {
    throw UserError{{file}, "cannot read this roster", "check the path given to --roster"};
  }
  if (fs::file_size(file) > largest_roster.count) {
    throw UserError{{file}, "a roster may be at most " + to_string(largest_roster), roster_advice};
  }
  return parse_roster(read_file(file), file);
}

}  // namespace judge::intake
