#pragma once

#include <string>
#include <vector>

#include "intake/walk.hpp"
#include "model/submission.hpp"

namespace judge::intake {

// A file, and what its path says about whose it is and which problem it is for.
struct Claim {
  FoundFile file{};
  std::string file_name{};  // Without an LMS's prefix.
  Student student{};
  // The owner is a file's name and no more, which for "README.md" is no student at all.
  bool named_by_file = false;
  bool late = false;
  std::string attempt{};
  long long upload = 0;

  std::vector<std::string> clues{};        // Names that may tell the problem, the best first.
  std::vector<std::string> outer_clues{};  // Those that -p overrides, such as enclosing folders.
  std::string problem{};
  bool named_for_problem = false;  // One of `clues` told it.
  bool on_command_line = false;
  bool always_graded = false;  // Whatever else its owner handed in.
  std::string note{};
};

}  // namespace judge::intake
