#include "lms/roster.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <map>
#include <utility>

#include "lms/sheet_layout.hpp"
#include "lms/student_rows.hpp"
#include "lms/table.hpp"
#include "lms/workbook.hpp"
#include "model/limits.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::lms {
namespace {

constexpr Bytes largest_roster = mebibytes(16);
constexpr const char* roster_advice =
    "save it as CSV or .xlsx, with a row for each student under the headings \"id,name\"";

// The LMS's own id leads, so that its sheet gives students the same ids as its download does. Only
// a column that the teacher chose comes before it.
RosterEntry entry_of(const StudentRow& row, Lms lms, bool has_chosen_id) {
  RosterEntry entry{.name = row.name,
                    .ids = row.ids,
                    .lms = lms,
                    .lms_id = row.lms_id,
                    .group = row.group,
                    .handed_in = row.handed_in};
  if (!row.lms_id.empty()) {
    entry.ids.insert(has_chosen_id ? entry.ids.end() : entry.ids.begin(), row.lms_id);
  }
  entry.id = entry.ids.empty() ? entry.name : entry.ids.front();
  return entry;
}

Roster roster_from(const Table& table, TableOptions options) {
  const auto has_no_students = [&] {
    return UserError{{table.file()}, "the roster has no students", roster_advice};
  };
  if (table.filled_rows().empty()) throw has_no_students();
  if (options.option.empty()) options.option = "--roster";
  const SheetLayout layout = read_layout(table, options);
  Roster roster{.warnings = warnings_about(table, layout)};
  std::map<std::string, std::pair<int, std::size_t>> seen;  // From an id to its line and entry.
  std::vector<Diagnostic> mistakes;
  for (const StudentRow& row : read_student_rows(table, layout)) {
    if (row.placeholder) continue;
    RosterEntry entry = entry_of(row, layout.lms, !options.id_column.empty());
    const Location where = table.location(row.index);
    const auto [earlier, is_new] = seen.try_emplace(entry.id, where.line, roster.entries.size());
    if (is_new) {
      roster.entries.push_back(std::move(entry));
      continue;
    }
    const RosterEntry& first = roster.entries[earlier->second.second];
    if (first.name != entry.name || first.group != entry.group || entry.ids.empty()) {
      mistakes.push_back(
          {where,
           fmt::format("\"{}\" is on line {} too", printable(entry.id), earlier->second.first),
           fmt::format("give each student one row and an id of their own, in a column headed "
                       "\"id\" or chosen with {}-id-column",
                       options.option)});
    }
  }
  if (!mistakes.empty()) throw UserError{std::move(mistakes)};
  if (roster.entries.empty()) throw has_no_students();
  return roster;
}

}  // namespace

Roster parse_roster(std::string_view bytes, const fs::path& file, const TableOptions& options) {
  if (!bytes.starts_with("PK\x03\x04")) {
    const Table::Messages messages{"a quotation mark here is never closed", roster_advice};
    return roster_from(Table{bytes, file, options.encoding, messages}, options);
  }
  Workbook workbook = read_workbook(bytes, file);
  Roster roster = roster_from(Table{std::move(workbook.rows), file}, options);
  roster.warnings.insert(roster.warnings.end(), workbook.warnings.begin(), workbook.warnings.end());
  return roster;
}

Roster read_roster(const fs::path& file, const TableOptions& options) {
  std::error_code error;
  if (!fs::is_regular_file(file, error) || ::access(file.c_str(), R_OK) != 0) {
    throw UserError{{file}, "cannot read this roster", "check the path given to --roster"};
  }
  if (fs::file_size(file) > largest_roster.count) {
    throw UserError{{file}, "a roster may be at most " + to_string(largest_roster), roster_advice};
  }
  return parse_roster(read_file(file), file, options);
}

}  // namespace judge::lms
