#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/timestamp.hpp"
#include "support/error.hpp"

namespace judge {

// One entry of an --adjustments file: a decision that a teacher made about a student.
struct Adjustment {
  Location where{};  // It is not stored in reports.

  // An entry has either `student`, or `group`, or `file` with `ignore`.
  std::string student{};
  std::vector<std::string> group{};
  // Where these are set, the entry applies only to that work.
  std::string assignment{};
  std::string problem{};  // An id or an alias.

  std::optional<Timestamp> due{};  // This and `handed_in` always have an offset.
  std::optional<Timestamp> handed_in{};
  std::optional<double> add{};
  std::optional<double> score{};
  bool excused = false;
  std::string file{};   // With `student` it needs `problem`: the file is theirs, and it counts.
  bool ignore = false;  // `file`, which may be a folder, is nobody's work.
  std::string why{};    // It is shown to the student.

  bool operator==(const Adjustment&) const = default;
};

// Returns each text that an adjustment's `file` may have for this path: "a/b.c" gives itself and
// "b.c".
inline std::vector<std::string> path_endings(std::string_view path) {
  std::vector<std::string> endings{std::string{path}};
  for (auto slash = path.find('/'); slash != std::string_view::npos;
       slash = path.find('/', slash + 1)) {
    endings.emplace_back(path.substr(slash + 1));
  }
  return endings;
}

inline std::string_view last_part(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

}  // namespace judge
