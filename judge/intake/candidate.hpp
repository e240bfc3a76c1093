#pragma once

#include <string>
#include <vector>

#include "intake/walk.hpp"
#include "model/submission.hpp"

namespace judge::intake {

// A file that may become a submission, and what its path says about its owner and its problem.
struct Candidate {
  FoundFile file{};
  std::string file_name{};  // Without an LMS's prefix.
  Student student{};
  // The owner's id is only the file's name, so it may be no student at all, as for "README.md".
  bool owner_is_file_name = false;
  bool is_loose = false;  // It lies beside the students, and has the class folder as its owner.
  bool late = false;      // The LMS marked it so.
  HandIn hand_in{};
  std::string lms_title{};  // The LMS's name for the assignment, if the path has it.

  // The names that may mention the problem: the file's own, then its folders', the nearest first.
  std::vector<std::string> inner_names{};
  // Names that count only if those mention none and -p is not given, such as the class folder's.
  std::vector<std::string> outer_names{};
  std::string problem{};
  bool named_for_problem = false;  // One of `inner_names` mentions the problem.
  bool outside_layout = false;     // Its path does not fit --layout.
  bool on_command_line = false;
  bool always_graded = false;  // It does not compete with its owner's other files.
  Role role = Role::own;
  std::string note{};
};

}  // namespace judge::intake
