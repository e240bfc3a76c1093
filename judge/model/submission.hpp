#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/file_set.hpp"
#include "model/lms.hpp"
#include "model/timestamp.hpp"

namespace judge {

// What is known about the owner of some files.
enum class Identity {
  assumed,    // There was no list of students to check the owner against.
  listed,     // The owner is a student on the roster.
  unknown,    // The owner is on no list, so the files may be any student's.
  anonymous,  // The LMS hides who the owner is.
  group,      // The owner is on the list, but handed in for a group whose members are not known.
};

struct Student {
  std::string id{};  // Unique in a class; empty for a file graded by itself.
  std::string name{};
  Lms lms = Lms::none;
  // A feedback file must start with this for the LMS to hand it to this student.
  std::string upload_prefix{};
  std::string lms_id{};  // The LMS's id for the student. A roster may give a different `id`.
  Identity identity = Identity::assumed;
  // If there are any, this owner is a team, and its files count for each of these students.
  std::vector<Student> members{};
  std::vector<std::string> other_ids{};  // From a roster or a sheet, such as an e-mail address.
  std::string team{};  // As the roster has it. No grade depends on it, and no report stores it.

  [[nodiscard]] bool is_identified() const {
    return identity != Identity::unknown && identity != Identity::anonymous;
  }
};

// What is known about the handing in of one file.
struct HandIn {
  std::optional<Timestamp> time{};  // As the LMS gives it.
  long long upload = 0;             // The LMS's number for the file, if any. A later one is higher.
  // The students other than its owner whose file it may be, such as those with the owner's name.
  std::vector<std::string> possible_owners{};
};

// Why a file is graded.
enum class Role {
  own,       // It counts, unless the gradebook chooses a rival.
  rival,     // It is one more of its owner's files for the problem.
  adjusted,  // Only because an adjustment names it.
};

// What one student handed in for one problem. `path` and `file_name` are those of the entry file,
// which is the one that the program starts in.
struct Submission {
  std::string path{};       // As shown to people; inside an archive, "class.zip/s001/a.cpp".
  std::string file_name{};  // The student's own name for it, without an LMS's prefix.
  Student student{};
  bool late = false;
  std::string problem{};
  std::string language{};  // Empty if the file's extension is to decide.
  FileSet files{};         // Empty if nothing was handed in. Otherwise one of them is `file_name`.
  std::string note{};      // Why this file counts, where there were several.
  HandIn hand_in{};
  Role role = Role::own;
  // Where each of `files` was found, by its name, in the form of `path`.
  std::map<std::string, std::string> paths{};

  [[nodiscard]] bool handed_in() const { return !files.empty(); }
  [[nodiscard]] const Blob& entry_file() const { return files.at(file_name); }
};

// What a file that was not graded may hold.
enum class SkipKind {
  irrelevant,  // No work for this run, such as a tool's own file.
  unused,      // Source code that is known not to count, such as that for another problem.
  document,    // Something other than source code, such as a PDF.
  unopened,    // An archive, a link or a file that could not be read.
  source,      // Source code that could be graded if an adjustment named it.
  uncounted,   // It was graded, and its result is in the report's `uncounted`.
};

struct SkippedFile {
  std::string path{};
  std::string reason{};   // It holds no path and no advice, so that a student may read it.
  std::string student{};  // The owner's id, if known.
  SkipKind kind = SkipKind::irrelevant;
  std::string file_name{};  // The student's own name for it.
  std::string problem{};    // The one that its name mentions, if any.
  HandIn hand_in{};

  [[nodiscard]] bool may_be_work() const {
    return kind == SkipKind::document || kind == SkipKind::unopened || kind == SkipKind::source;
  }
};

}  // namespace judge
