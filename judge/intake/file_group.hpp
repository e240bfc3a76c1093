#pragma once

#include <string>
#include <vector>

#include "intake/hand_in_rules.hpp"
#include "intake/needed_files.hpp"
#include "intake/own_files.hpp"
#include "intake/problem_names.hpp"

namespace judge::intake {

// The files that are graded together.
struct FileGroup {
  FileTree files{};  // By their names in the submission.
  const OwnFile* entry = nullptr;
  // Set if another group has the same entry file. It is the file that only this one has.
  const OwnFile* variant = nullptr;

  [[nodiscard]] bool holds(const OwnFile* file) const;
};

// One student's files, and the problem that groups are to be found for.
struct GroupSearch {
  const Version& version;
  const HandInRules& rules;
  const std::string& problem;
  const std::vector<ProblemName>& course;  // Every problem, graded or not.
  const ProblemNames& names;
  FileTree own{};  // The files that are taken to be for this problem.
  // The owner is no known student, so the files may be those of several.
  bool may_be_several_students = false;

  // Whether the file could be the whole work of another student in the same folder.
  [[nodiscard]] bool may_be_anothers(const OwnFile& file) const;
  // The files that a group may take, with the course's own laid over those in `folder`.
  [[nodiscard]] FileTree tree_with_provided(const std::string& folder) const;
  // The groups that the files at `starts` need: one, and one more for each alternative. Their paths
  // start from `folder`, or from one above it.
  [[nodiscard]] std::vector<FileGroup> groups_from(const std::vector<std::string>& starts,
                                                   const std::string& folder) const;
};

// The innermost folder that has all the files.
std::string common_folder(const FileTree& files);

// For a problem with `files` or `build`.
std::vector<FileGroup> listed_groups(const GroupSearch& search);
// For a problem whose tests call the student's definitions.
std::vector<FileGroup> definition_groups(const GroupSearch& search);
// For a problem that takes any program.
std::vector<FileGroup> program_groups(const GroupSearch& search);

}  // namespace judge::intake
