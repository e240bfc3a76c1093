#pragma once

#include <map>
#include <string>
#include <vector>

#include "intake/walk.hpp"
#include "model/submission.hpp"

namespace judge::intake {

// A file that may become a submission, and what its path says about its owner and its problem.
struct Candidate {
  FoundFile file{};
  std::string file_name{};  // Without an LMS's prefix.
  std::size_t root = 0;  // Which of the folders and archives on the command line it is in, from 1.
  std::vector<std::string> own_parts{};  // Its path there, without what an LMS added.
  bool is_loose_upload = false;          // It was uploaded to an LMS by itself, in no archive.
  Student student{};
  // The owner's id is only the file's name, so it may be no student at all, as for "README.md".
  bool owner_is_file_name = false;
  bool has_folders_name =
      false;              // Its path names nobody, so its owner is the folder that was given.
  bool is_loose = false;  // It lies beside the students, and has the class folder as its owner.
  bool late = false;      // The LMS marked it so.
  HandIn hand_in{};
  std::string lms_title{};       // The LMS's name for the assignment, if the path has it.
  std::string listed_problem{};  // The problem that the download says it is for, whatever its name.

  // The names that may mention the problem: the file's own, then its folders', the nearest first.
  std::vector<std::string> inner_names{};
  // Names that count only if those mention none and -p is not given, such as the class folder's.
  std::vector<std::string> outer_names{};
  std::string problem{};
  bool named_for_problem = false;  // One of `inner_names` mentions the problem.
  bool has_problems_name = false;  // Its own name is exactly the problem's.
  bool outside_layout = false;     // Its path does not fit --layout.
  bool on_command_line = false;
  bool is_sample = false;      // It is one of the course's sample submissions, or a part of one.
  bool always_graded = false;  // It does not compete with its owner's other files.
  Role role = Role::own;
  std::string note{};

  // Set once it stands for several files, or for one under another name. See Submission.
  FileSet files{};
  std::map<std::string, std::string> paths{};
  bool needs_no_main = false;

  void add_note(const std::string& more) { note += note.empty() ? more : "; " + more; }
  // Has it graded for a problem, even if it was skipped.
  void place(const std::string& problem_id) {
    file.skip_reason.clear();
    problem = problem_id;
  }
};

}  // namespace judge::intake
