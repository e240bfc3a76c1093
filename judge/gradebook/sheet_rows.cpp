#include "gradebook/sheet_rows.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "lms/format.hpp"

namespace judge::gradebook {
namespace {

using Evidence = intake::RosterIndex::Evidence;

// The LMS's own id is kept out of `ids`, because a student number may equal another row's by
// chance.
std::vector<lms::RosterEntry> entries_of(const lms::Sheet& sheet) {
  std::vector<lms::RosterEntry> entries;
  entries.reserve(sheet.rows().size());
  for (const lms::Sheet::Row& row : sheet.rows()) {
    entries.push_back({.name = row.name,
                       .ids = row.ids,
                       .lms = sheet.lms(),
                       .lms_id = row.lms_id,
                       .group = row.group,
                       .handed_in = row.handed_in});
  }
  return entries;
}

// A folder's name or an LMS's number is no id that the school gave.
bool has_school_id(const Student& student) {
  const bool is_lms_number =
      student.id == student.lms_id && lms::format_of(student.lms).id_kind != lms::IdKind::username;
  return !is_lms_number && !student.name.empty() && student.name != student.id;
}

}  // namespace

SheetRows::SheetRows(const lms::Sheet& sheet, const std::vector<const Student*>& students)
    : sheet_{sheet}, index_{entries_of(sheet)} {
  has_students_ids_ = std::ranges::any_of(students, [&](const Student* student) {
    return has_school_id(*student) && index_.find({.id = student->id}).is_by_id();
  });
}

SheetRows::Match SheetRows::find(const Student& student) const {
  Match match = find_by_any_id(student);
  if (match.evidence != Evidence::name || !has_students_ids_ || !has_school_id(student))
    return match;
  // A row with the student's name and another id is a namesake's.
  if (match.rows.size() == 1 && !sheet_.rows()[*match.rows.begin()].ids.empty()) return {};
  return match;
}

SheetRows::Match SheetRows::find_by_any_id(const Student& student) const {
  Match match = index_.find(student);
  const bool lms_decides = student.lms == sheet_.lms() && !student.lms_id.empty() &&
                           !sheet_.rows().front().lms_id.empty();
  if (lms_decides || student.identity == Identity::anonymous) return match;

  // One id may fit another student's row by chance, so the row that most of them fit wins.
  std::map<std::size_t, int> votes;
  const auto vote = [&](const Match& found, int weight) {
    if (found.evidence != Evidence::id) return;
    for (const std::size_t row : found.rows) votes[row] += weight;
  };
  vote(match, 2);
  for (const std::string& id : student.other_ids)
    vote(index_.find({.id = id, .name = student.name}), 2);
  if (student.id != student.lms_id && !sheet_.rows().front().lms_id.empty()) {
    vote(index_.find(
             {.id = student.id, .name = student.name, .lms = sheet_.lms(), .lms_id = student.id}),
         1);
  }
  if (votes.empty()) return match;
  int most = 0;
  for (const auto& [row, count] : votes) most = std::max(most, count);
  Match best{.evidence = Evidence::id};
  for (const auto& [row, count] : votes) {
    if (count == most) best.rows.insert(row);
  }
  return best;
}

Student SheetRows::student_in(std::size_t row) const {
  lms::RosterEntry entry = index_.entries()[row];
  entry.id = !entry.lms_id.empty() ? entry.lms_id : (entry.ids.empty() ? entry.name : entry.ids[0]);
  return intake::student_of(entry);
}

std::optional<std::size_t> sole_row(const SheetRows::Match& match) {
  const bool is_enough =
      match.is_by_id() || (match.rows.size() == 1 && match.evidence == Evidence::name);
  return is_enough ? std::optional{*match.rows.begin()} : std::nullopt;
}

}  // namespace judge::gradebook
