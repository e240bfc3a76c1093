#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace judge {

// A source file of the course, and the arguments that its program is run with.
struct Tool {
  std::filesystem::path source{};
  std::vector<std::string> args{};
};

struct Comparison {
  enum class Mode { tokens, lines, exact, ending, contains };
  enum class Protocol { testlib, kattis };

  Mode mode = Mode::tokens;
  bool ignore_case = false;
  std::optional<double> absolute{};  // `float: E` sets both tolerances.
  std::optional<double> relative{};
  bool exact_integers = false;
  std::optional<Tool> checker{};
  // With a checker too, it has no `args`, and the checker judges the file that it writes.
  std::optional<Tool> interactor{};
  Protocol protocol = Protocol::testlib;
  std::optional<double> full_score{};  // The checker's score that earns all of a case's credit.

  // Whether the interactor alone decides, so that the reference has no answer to give.
  [[nodiscard]] bool interactor_decides() const { return interactor && !checker; }
};

}  // namespace judge
