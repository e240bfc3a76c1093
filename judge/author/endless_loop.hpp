#pragma once

#include <optional>
#include <string>

#include "grade/prepared_problem.hpp"

namespace judge::author {

// The CPU time that a problem spends on a program that never ends, in the language that costs most.
struct EndlessLoop {
  std::string language{};  // Its name.
  Duration cost{};
};
EndlessLoop costliest_endless_loop(const toolchain::Toolchain& toolchain,
                                   const grade::PreparedProblem& prepared);

// Suggests `after_timeouts` where the problem lacks it and one endless loop costs over a minute.
std::optional<Diagnostic> suggest_after_timeouts(const toolchain::Toolchain& toolchain,
                                                 const grade::PreparedProblem& prepared);

std::string in_minutes(Duration time);  // "4.5 minutes"

}  // namespace judge::author
