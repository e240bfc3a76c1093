#pragma once

#include <optional>
#include <string>

#include "support/blob.hpp"

namespace judge {

struct Student {
  std::string id{};  // Unique in a class; empty for a file graded by itself.
  std::string name{};
  std::string lms{};  // "canvas", "moodle", "blackboard", or empty.
  // The start of a file name by which that LMS files an upload under this student.
  std::string upload_prefix{};
  std::string lms_id{};  // What that LMS calls the student; `id` too, unless a roster has another.
};

// One file, handed in for one problem.
struct Submission {
  std::string path{};       // As shown to people; inside an archive, "class.zip/s001/a.cpp".
  std::string file_name{};  // The student's own name for it, without an LMS's prefix.
  Student student{};
  bool late = false;
  std::string problem{};
  std::string language{};         // Empty: told from the file's name.
  std::optional<Blob> content{};  // Nothing when it was not handed in.
  std::string note{};             // Why this file counts, where there were several.
};

struct SkippedFile {
  std::string path{};
  std::string reason{};
  std::string student{};  // The owner's id, if known.
};

}  // namespace judge
