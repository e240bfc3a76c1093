#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "course/keys.hpp"
#include "support/blob.hpp"
#include "support/error.hpp"

namespace judge::course {

constexpr std::size_t max_cases = 100'000;  // In one problem.

// A folder whose files programs are given, by `provide` or `files`.
struct GivenFolder {
  std::filesystem::path path{};
  Location where{};
  bool by_hidden_set = false;
};

// What the sets of one problem share while they are read.
struct SetContext {
  std::string secret{};
  std::string encoding{};  // The course's, which may be empty.
  std::vector<std::string> language_ids = keys::built_in_languages;
  std::size_t cases_left = max_cases;
  std::set<std::filesystem::path> files_used{};
  // The files and folders that hidden sets name, and those that anything else names.
  std::set<std::filesystem::path> hidden_files{};
  std::set<std::filesystem::path> visible_files{};
  std::vector<GivenFolder> given_folders{};
  std::map<std::pair<std::filesystem::path, bool>, Blob> named_files{};  // By path and `verbatim`.
  std::vector<Diagnostic> warnings{};
};

}  // namespace judge::course
