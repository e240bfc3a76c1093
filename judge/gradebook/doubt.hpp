#pragma once

#include <string>

#include "model/adjustment.hpp"

namespace judge::gradebook {

// A reason why a grade may be wrong, and how a person can settle it.
struct Doubt {
  std::string what{};
  std::string fix{};  // A line for the adjustments file, or advice where no line would do.
  // What the student is told. Unlike the other two, it has no path, no advice and no other student.
  // It is empty if their result says it already.
  std::string notice{};

  [[nodiscard]] bool fix_is_line() const { return fix.starts_with("- {"); }
};

// Returns the entry as a line that can be pasted into an adjustments file. It is limited to
// `assignment`, unless that is empty, so that one file can serve a whole term.
std::string fix_line(const Adjustment& entry, const std::string& assignment);

}  // namespace judge::gradebook
