#include "gradebook/sheet_owners.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "gradebook/choices.hpp"
#include "gradebook/deadlines.hpp"
#include "gradebook/sheet_rows.hpp"
#include "support/error.hpp"

namespace judge::gradebook {
namespace {

using Evidence = intake::RosterIndex::Evidence;

struct Owner {
  Student student{};  // It is updated as the sheet is read.
  bool has_files = false;
  SheetRows::Match match{};
  // Set where the sheet replaces what the roster said of the owner's files.
  std::optional<std::vector<std::string>> possible_owners{};
  std::optional<Timestamp> handed_in{};
  bool joined = false;  // The owner turned out to be a student who is in the report already.

  [[nodiscard]] bool is_listed() const {
    return student.identity == Identity::listed || student.identity == Identity::group;
  }
};

std::vector<const Student*> owners_in(const Report& report) {
  std::vector<const Student*> owners;
  for (const SubmissionResult* result : originals_of(report)) owners.push_back(&result->student);
  return owners;
}

class Identifier {
 public:
  Identifier(const Report& report, const lms::Sheet& sheet)
      : sheet_{sheet}, rows_{sheet, owners_in(report)} {
    for (const SubmissionResult* result : originals_of(report)) {
      if (result->student.id.empty()) continue;
      Owner& owner = owners.try_emplace(result->student.id, Owner{result->student}).first->second;
      owner.has_files |=
          result->verdict != Verdict::missing || !result->student.upload_prefix.empty();
    }
    for (auto& [id, owner] : owners) {
      if (!owner.student.members.empty()) continue;
      owner.match = rows_.find(owner.student);
      if (const auto row = sole_row(owner.match)) on_row_[*row].push_back(&owner);
    }
    // A row's student is named as on the roster, or else by the owner with the best evidence.
    for (auto& [row, found] : on_row_) {
      std::ranges::stable_sort(found, {}, [](const Owner* one) {
        return std::pair{!one->is_listed(), !one->match.is_by_id()};
      });
    }
    for (auto& [id, owner] : owners) identify(owner);
  }

  std::map<std::string, Owner> owners;  // By the ids that they had before.
  bool found_any = false;

 private:
  void identify(Owner& owner) {
    Student& student = owner.student;
    const auto row = sole_row(owner.match);
    if (!student.members.empty()) {
      for (const Student& member : student.members) found_any |= !rows_.find(member).rows.empty();
    } else if (owner.match.evidence == Evidence::group && !owner.is_listed()) {
      make_team(owner);
    } else if (row && (owner.is_listed() || is_alone_or_certain(owner, *row))) {
      take_row(owner, *row);
    } else if (!owner.is_listed() && student.identity != Identity::anonymous) {
      mark_unknown(owner);
    }
    if (student.lms != sheet_.lms() || !student.is_identified()) return;
    for (const std::size_t each : rows_of(owner)) {
      if (!owner.handed_in) owner.handed_in = sheet_.rows()[each].handed_in;
    }
  }

  [[nodiscard]] intake::RosterIndex::Rows rows_of(const Owner& owner) const {
    if (!owner.match.rows.empty() || owner.student.members.empty()) return owner.match.rows;
    return rows_.find(owner.student.members.front()).rows;
  }

  // A name identifies an owner only if nobody else who handed in fits the same row.
  [[nodiscard]] bool is_alone_or_certain(const Owner& owner, std::size_t row) const {
    return owner.match.is_by_id() || std::ranges::none_of(on_row_.at(row), [&](const Owner* other) {
             return other != &owner && other->has_files;
           });
  }

  void take_row(Owner& owner, std::size_t row) {
    Student& student = owner.student;
    const Owner& first = *on_row_.at(row).front();
    if (!owner.is_listed()) {
      if (student.identity == Identity::unknown) owner.possible_owners.emplace();
      owner.joined = &first != &owner;
      if (owner.joined) {
        const std::string earlier_id = std::exchange(student.id, first.student.id);
        student.name = first.student.name;
        student.other_ids = first.student.other_ids;
        student.other_ids.push_back(earlier_id);
      }
      student.identity = Identity::listed;
    }
    if (owner.match.evidence == Evidence::id_for_group) {
      student.identity = Identity::group;
      student.name = sheet_.rows()[row].name;
    }
    found_any = true;
    // A match by name is not to pass for one by id later.
    if (!owner.match.is_by_id()) return;
    for (const std::string& id : sheet_.rows()[row].ids) {
      const bool is_new = id != student.id && std::ranges::count(student.other_ids, id) == 0;
      if (is_new) student.other_ids.push_back(id);
    }
  }

  [[nodiscard]] Student student_in(std::size_t row) const {
    const auto found = on_row_.find(row);
    const bool is_known = found != on_row_.end() && (found->second.front()->is_listed() ||
                                                     found->second.front()->match.is_by_id());
    return is_known ? found->second.front()->student : rows_.student_in(row);
  }

  void make_team(Owner& owner) {
    Student& team = owner.student;
    for (const std::size_t row : owner.match.rows) team.members.push_back(student_in(row));
    team.identity = Identity::listed;
    // A team's number may equal a participant's, and Canvas gives a team one member's number.
    team.id = "group-" + team.id;
    owner.possible_owners.emplace();
    found_any = true;
  }

  void mark_unknown(Owner& owner) const {
    owner.student.identity = Identity::unknown;
    if (owner.match.rows.empty()) return;
    owner.possible_owners.emplace();
    for (const std::size_t row : owner.match.rows)
      owner.possible_owners->push_back(student_in(row).id);
  }

  const lms::Sheet& sheet_;
  SheetRows rows_;
  std::map<std::size_t, std::vector<Owner*>> on_row_;
};

void update(HandIn& hand_in, const Owner& owner) {
  if (owner.possible_owners) hand_in.possible_owners = *owner.possible_owners;
  if (!hand_in.time) hand_in.time = owner.handed_in;
}

void update(SubmissionResult& result, const Owner& owner) {
  if (!result.student.is_identified() && owner.student.is_identified()) result.note.clear();
  result.student = owner.student;
  if (result.verdict == Verdict::missing) return;
  update(result.hand_in, owner);
  if (owner.joined && result.role == Role::own) result.role = Role::rival;
}

// Makes stored entries follow the owners that they were written for. One about a team becomes one
// for each member.
std::vector<Adjustment> with_new_ids(const std::vector<Adjustment>& entries,
                                     const std::map<std::string, Owner>& owners) {
  const auto ids_for = [&](const std::string& id) -> std::vector<std::string> {
    const auto owner = owners.find(id);
    if (owner == owners.end()) return {id};
    const Student& now = owner->second.student;
    if (now.members.empty() || now.id == id) return {now.id};
    std::vector<std::string> ids;
    for (const Student& member : now.members) ids.push_back(member.id);
    return ids;
  };
  std::vector<Adjustment> updated;
  for (Adjustment entry : entries) {
    for (const std::string& id : std::exchange(entry.group, {})) {
      std::ranges::copy(ids_for(id), std::back_inserter(entry.group));
    }
    for (const std::string& id : ids_for(entry.student)) updated.emplace_back(entry).student = id;
  }
  return updated;
}

[[noreturn]] void refuse(const lms::Sheet& sheet, const std::map<std::string, Owner>& owners) {
  const auto is_anonymous = [](const auto& each) {
    return each.second.student.identity == Identity::anonymous;
  };
  if (std::ranges::any_of(owners, is_anonymous)) {
    throw UserError{{sheet.file()},
                    "the download is anonymous, so its students cannot be found on this sheet",
                    "turn off anonymous grading in the LMS, and download the submissions again"};
  }
  throw UserError{{sheet.file()},
                  "none of the graded students is on this sheet",
                  "export the sheet of this assignment; --roster or --student gives students ids"};
}

}  // namespace

void identify_owners(Report& report, const lms::Sheet& sheet) {
  const Identifier identifier{report, sheet};
  const auto& owners = identifier.owners;
  if (!identifier.found_any) refuse(sheet, owners);
  for (auto* list : {&report.submissions, &report.uncounted}) {
    for (SubmissionResult& result : *list) {
      if (!result.copy_of && !result.student.id.empty())
        update(result, owners.at(result.student.id));
    }
  }
  report.adjustments = with_new_ids(report.adjustments, owners);
  for (SkippedFile& file : report.skipped) {
    const auto owner = owners.find(file.student);
    if (owner == owners.end()) continue;
    file.student = owner->second.student.id;
    if (file.may_be_work()) update(file.hand_in, owner->second);
  }
  put_times_in_zone(report);
}

std::set<std::string> ids_in(const Report& report) {
  std::set<std::string> ids;
  const auto add = [&](const Student& student) {
    if (!student.id.empty()) ids.insert(intake::loose_id(student.id));
    for (const std::string& id : student.other_ids) ids.insert(intake::loose_id(id));
  };
  for (const SubmissionResult* result : originals_of(report)) {
    add(result->student);
    std::ranges::for_each(result->student.members, add);
  }
  return ids;
}

}  // namespace judge::gradebook
