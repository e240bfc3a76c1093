#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "grade/workspace.hpp"
#include "lms/table.hpp"
#include "report/common/style.hpp"

namespace judge::cli {

// -C DIR and --encoding NAME, which every command that opens a course takes.
class CourseOption {
 public:
  void add_to(CLI::App& command);
  [[nodiscard]] const std::optional<std::filesystem::path>& given() const { return given_; }
  // The course that -C names. Without -C it is the nearest one, or else the bundled one.
  [[nodiscard]] std::filesystem::path folder() const;
  // Also prints the warnings about course.yaml.
  [[nodiscard]] Course open() const;
  [[nodiscard]] const std::string& encoding() const { return encoding_; }  // Empty if not given.

  // For commands that start a course where there is none, and so never use the bundled one.
  void add_as_destination_to(CLI::App& command);
  [[nodiscard]] std::filesystem::path destination() const;

  // " -C DIR" if it was given, to end a command that is suggested next.
  [[nodiscard]] std::string as_typed() const;

 private:
  std::optional<std::filesystem::path> given_;
  std::string encoding_;
};

// The value of --budget, in seconds. Throws UserError if it is no time to search for.
std::optional<Duration> parse_budget(std::optional<double> seconds);

// -j, whose value is the number of usable cores unless it is given.
void add_jobs_option(CLI::App& command, int& jobs);

// -j and --sandbox, for commands that run programs.
class RunOptions {
 public:
  void add_to(CLI::App& command);
  // Reports progress on standard error, and warns there of a partial sandbox.
  [[nodiscard]] std::unique_ptr<grade::Workspace> workspace(Course course) const;

 private:
  int jobs_ = 1;
  sandbox::Policy policy_ = sandbox::Policy::required;
};

// --format text|json, for commands whose output is not a grading report.
class JsonOption {
 public:
  void add_to(CLI::App& command);
  [[nodiscard]] bool wanted() const { return wanted_; }

 private:
  bool wanted_ = false;
};

// Reads the value of an option such as --stop-after. Throws UserError if it is not a time.
Duration parse_time(std::string_view option, const std::string& text);

// Adds the options that name the columns of a roster or a sheet, such as --roster-id-column.
void add_column_options(CLI::App& command, CLI::Option& file, lms::TableOptions& options);

// These two also print the warnings about the problems' files.
// Loads the problem that a PROBLEM argument names, by id or alias.
Problem load_named_problem(const Course& course, const std::string& name);
// Throws one UserError with the mistakes of them all.
std::vector<Problem> load_problems(const Course& course, const std::vector<std::string>& ids);

// Prints the warnings about the problems' own programs. Every command that runs them calls this.
void lint_problems(const grade::Workspace& workspace, const std::vector<Problem>& problems);

// Each set with its number of cases and its points.
std::string table_of_sets(const report::Style& style, const Problem& problem);

// A line that names the course, to start a command's text output.
std::string course_heading(const report::Style& style, const Course& course);

}  // namespace judge::cli
