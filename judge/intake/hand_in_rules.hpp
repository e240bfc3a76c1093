#pragma once

#include <set>
#include <string>
#include <vector>

#include "intake/own_files.hpp"

namespace judge::intake {

// What a problem's tests say about the files that belong in a submission.
struct HandInRules {
  std::vector<std::string> files{};  // As in Problem.
  bool has_build = false;
  // Every case calls the student's definitions, through `code`, `unit` or a driver.
  bool needs_no_main = false;
  bool has_driver = false;
  // The course's files that replace a student's, with the paths that they have in a submission.
  std::vector<OwnFile> provided{};
  std::set<std::string> used_names{};  // The words and file names that its tests use.
  std::set<std::string> used_paths{};  // The files that they import or include.
  bool calls_definitions = false;      // Some case has `code` or `unit`.

  [[nodiscard]] bool lists_files() const { return !files.empty() || has_build; }
  [[nodiscard]] bool takes_any_program() const { return !lists_files() && !needs_no_main; }
  // Whether the course has a file of this name, so that the student's copy is never built.
  [[nodiscard]] bool replaces(const OwnFile& file) const;
  // What the file defines of all that the tests use.
  [[nodiscard]] std::set<std::string> used_in(const OwnFile& file) const;
  // The folder that the tests' paths start from: "hw/" for hw/shapes/circle.py, if they import
  // shapes.circle.
  [[nodiscard]] std::string folder_for(const OwnFile& file) const;
};

HandInRules rules_of(const ProblemName& name, const Options& options);

}  // namespace judge::intake
