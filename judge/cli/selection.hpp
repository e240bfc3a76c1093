#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "grade/workspace.hpp"
#include "intake/intake.hpp"

namespace judge::cli {

// The arguments that say which files to judge, whose they are and for which problem.
class Selection {
 public:
  void add_to(CLI::App& command);
  [[nodiscard]] intake::Collection collect(const Course& course,
                                           const toolchain::Toolchain& toolchain,
                                           std::vector<Adjustment> adjustments) const;
  [[nodiscard]] std::string assignment() const { return assignment_.value_or(""); }
  [[nodiscard]] bool is_one_student() const { return student_.has_value(); }

 private:
  std::vector<std::string> paths_;
  std::optional<std::string> problem_;
  std::optional<std::string> language_;
  std::optional<std::string> assignment_;
  std::optional<std::string> roster_;
  lms::TableOptions roster_options_;
  std::optional<std::string> student_;
  std::optional<std::string> layout_;
};

// The ids of an assignment's problems. Throws UserError, listing the choices.
std::vector<std::string> problems_assigned(const Course& course, const std::string& name);

// Loads the problems that the submissions are for. Throws UserError if there are no submissions.
std::vector<Problem> problems_of(const Course& course, const intake::Collection& collection);

}  // namespace judge::cli
