#pragma once

#include <array>
#include <string_view>

#include "lms/download.hpp"
#include "lms/sheet_layout.hpp"
#include "lms/table.hpp"
#include "model/lms.hpp"

namespace judge::lms {

// What the id in a download's file names is.
enum class IdKind {
  username,            // The school gave it, so a teacher's own roster may have it too.
  user_number,         // The LMS gave it to the student, for all courses.
  participant_number,  // The LMS gave it to the student, for one assignment.
};

// Everything that the judge knows about one learning management system (LMS).
struct Format {
  Lms lms = Lms::none;
  std::string_view name{};  // As shown to people.
  IdKind id_kind = IdKind::username;
  // Its file names have no fixed word in them, so that other names can have their shape by chance.
  bool ambiguous_names = false;
  bool folder_per_student = false;
  bool marks_late_work = false;  // Its file names say which work is late, but not by how much.

  // Returns the reader for the names in one download.
  NameReader (*name_reader)(const Download&) = nullptr;
  // Returns whether the table is this LMS's gradebook, and if so fills in the layout, which comes
  // with its headings. It is null if the LMS has no sheet of its own to upload.
  bool (*read_layout)(const Table&, SheetLayout&) = nullptr;
};

// Each LMS is defined in the file of its name. Where several fit a file name, the first one here
// gets it. So those that start with the LMS's own numbers lead, and the least distinctive is last.
extern const Format served, gradescope, brightspace, moodle, blackboard, canvas;
inline constexpr std::array formats{&served, &gradescope, &brightspace,
                                    &moodle, &blackboard, &canvas};

// Returns a Format with only the defaults for Lms::none.
inline const Format& format_of(Lms lms) {
  static constexpr Format none{};
  for (const Format* format : formats) {
    if (format->lms == lms) return *format;
  }
  return none;
}

}  // namespace judge::lms
