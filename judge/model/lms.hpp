#pragma once

#include <optional>
#include <string_view>

namespace judge {

// The learning management system that a download or a gradebook sheet came from. `judge`
// stands for `judge serve`.
enum class Lms { none, blackboard, brightspace, canvas, gradescope, moodle, judge };

std::string_view id_of(Lms lms);  // As in a JSON report: "canvas", or "" for none.
std::optional<Lms> parse_lms(std::string_view id);

}  // namespace judge
