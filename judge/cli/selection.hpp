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
  // For a command that takes the files of one program, whoever wrote it.
  void add_for_one_program_to(CLI::App& command);
  // Throws UserError unless the paths hold exactly one.
  [[nodiscard]] Submission one_program(const Course& course,
                                       const toolchain::Toolchain& toolchain) const;
  [[nodiscard]] intake::Collection collect(const Course& course,
                                           const toolchain::Toolchain& toolchain,
                                           std::vector<Adjustment> adjustments) const;
  // For a problem that has no files to say what is handed in. All of a student's sources are then
  // one submission, whether or not a main needs them.
  void take_all_sources_for(const std::string& problem, const toolchain::Toolchain& toolchain);
  // The same choice of problems and layout, for a class that the roster does not list.
  [[nodiscard]] Selection for_other_class(const std::string& path) const;
  [[nodiscard]] const std::optional<std::string>& problem() const { return problem_; }
  [[nodiscard]] const std::optional<std::string>& roster() const { return roster_; }
  [[nodiscard]] std::string assignment() const { return assignment_.value_or(""); }
  [[nodiscard]] bool is_one_student() const { return student_.has_value(); }

 private:
  void add_files_to(CLI::App& command, const std::string& name, const std::string& help);

  std::vector<std::string> paths_;
  std::optional<std::string> problem_;
  std::optional<std::string> language_;
  std::optional<std::string> assignment_;
  std::optional<std::string> roster_;
  lms::TableOptions roster_options_;
  std::optional<std::string> student_;
  std::optional<std::string> layout_;
  std::optional<ProblemName> only_problem_;
};

// Throws a UserError, which says that there is nothing to `verb`, if there are no submissions.
void require_submissions(const intake::Collection& collection, const std::string& verb);

// Loads the problems that the submissions are for. Throws UserError if there are no submissions.
std::vector<Problem> problems_of(const Course& course, const intake::Collection& collection);

}  // namespace judge::cli
