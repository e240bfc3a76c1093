#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "author/import/common/imported.hpp"
#include "author/import/common/package.hpp"
#include "grade/workspace.hpp"

namespace judge::author {

using Words = std::vector<std::string>;

// The state of one package's import, which each step reads and adds to.
struct ImportJob {
  grade::Workspace& workspace;
  const Package& package;
  Imported& imported;
  Problem& problem;
  Constants constants{};    // These are filled into each program that is copied.
  Words validator_names{};  // The package's name for each of problem.validators.

  [[nodiscard]] std::filesystem::path at(const std::string& name) const {
    return package.root() / name;
  }
  // Returns a path in the temporary course where the problem is put together.
  [[nodiscard]] std::filesystem::path staged(const std::string& name) const {
    return problem.folder.parent_path().parent_path() / name;
  }
  // Records a choice that the import made.
  void note(const std::string& text) const { imported.notes.push_back(text); }
  // Records something that could not be imported.
  void leave(const std::string& what, const std::string& why) const {
    imported.left_behind.push_back(what + ": " + why);
  }
};

// Copies a file of the package into the temporary course.
void stage_file(const ImportJob& job, const std::filesystem::path& from,
                const std::filesystem::path& to);

// Returns a free place among the sample submissions. It is called `name`, or if that is taken, has
// `label` added to its name.
std::filesystem::path place_for_solution(const ImportJob& job, const std::filesystem::path& name,
                                         const std::string& label);

// The file or folder must be in a language of the course.
std::string language_of(const ImportJob& job, const std::filesystem::path& program);
syntax::Family family_of(const ImportJob& job, const std::filesystem::path& file);

// Sets the time limit. A package's limit holds for every language, so none gets its allowance.
void set_time_limit(const ImportJob& job, Duration limit);

}  // namespace judge::author
