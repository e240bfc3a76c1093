#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "grade/workspace.hpp"
#include "report/formats.hpp"

namespace judge::cli {

// -C DIR, which every command takes.
class CourseOption {
 public:
  void add_to(CLI::App& command);
  [[nodiscard]] const std::optional<std::filesystem::path>& given() const { return given_; }
  // The course named, else the nearest one, else the bundled one.
  [[nodiscard]] std::filesystem::path folder() const;
  [[nodiscard]] Course open() const;

  // For commands that start a course where there is none, and so never use the bundled one.
  void add_as_destination_to(CLI::App& command);
  [[nodiscard]] std::filesystem::path destination() const;

  // " -C DIR" if it was given, to end a command that is suggested next.
  [[nodiscard]] std::string as_typed() const;

 private:
  std::optional<std::filesystem::path> given_;
};

// -j and --sandbox, for commands that run programs.
class RunOptions {
 public:
  void add_to(CLI::App& command);
  // Reports progress on standard error, and warns there of a partial sandbox.
  [[nodiscard]] std::unique_ptr<grade::Workspace> workspace(Course course) const;

 private:
  int jobs_ = 0;
  std::string sandbox_ = "required";
};

// --format text|json, for commands whose output is not a grading report.
class JsonOption {
 public:
  void add_to(CLI::App& command);
  [[nodiscard]] bool wanted() const { return format_ == "json"; }

 private:
  std::string format_ = "text";
};

// The problem that a PROBLEM argument names, by id or alias.
Problem load_named_problem(const Course& course, const std::string& name);
// Throws one UserError with the mistakes of them all.
std::vector<Problem> load_problems(const Course& course, const std::vector<std::string>& ids);

// Each set with its number of cases and its points.
std::string table_of_sets(const report::Style& style, const Problem& problem);

// A line that names the course, to start a command's text output.
std::string course_heading(const report::Style& style, const Course& course);

}  // namespace judge::cli
