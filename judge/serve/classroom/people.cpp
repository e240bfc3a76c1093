#include "serve/classroom/people.hpp"

#include <fmt/core.h>

#include <utility>

#include "intake/roster_index.hpp"
#include "lms/format.hpp"
#include "lms/roster.hpp"
#include "support/text.hpp"

namespace judge::serve {
namespace {

// A participant's number means another student in the sheet of the next assignment.
lms::RosterEntry with_lasting_id(lms::RosterEntry entry, const std::filesystem::path& roster) {
  if (lms::format_of(entry.lms).id_kind != lms::IdKind::participant_number) return entry;
  std::erase(entry.ids, std::exchange(entry.lms_id, ""));
  if (entry.ids.empty()) {
    throw UserError{{roster},
                    "a student has only a number that holds for one assignment",
                    "give a roster that has an id or an e-mail address for everybody"};
  }
  entry.id = entry.ids.front();
  return entry;
}

}  // namespace

std::map<std::string, Person> read_people(const Settings& settings, const std::string& encoding,
                                          std::vector<Diagnostic>& warnings) {
  std::map<std::string, Person> people;
  if (!settings.roster) {
    people[local_id] = {.student = {.id = local_id, .identity = Identity::listed},
                        .is_staff = true};
    return people;
  }
  lms::TableOptions options = settings.roster_options;
  options.encoding = encoding;
  const lms::Roster roster = lms::read_roster(*settings.roster, options);
  warnings.insert(warnings.end(), roster.warnings.begin(), roster.warnings.end());
  for (const lms::RosterEntry& entry : roster.entries) {
    const Student student = intake::student_of(with_lasting_id(entry, *settings.roster));
    if (student.id == staff_id || student.id == local_id) {
      throw UserError{{*settings.roster},
                      fmt::format("the server keeps the id \"{}\" for itself", student.id),
                      "remove that row, or give it another id"};
    }
    if (!people.emplace(student.id, Person{student}).second) {
      throw UserError{{*settings.roster},
                      fmt::format("two students have the id \"{}\"", printable(student.id)),
                      "choose another column with --roster-id-column"};
    }
  }
  people[staff_id] = {.student = {.id = staff_id}, .is_staff = true, .is_graded = false};
  return people;
}

}  // namespace judge::serve
