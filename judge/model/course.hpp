#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/assignment.hpp"
#include "model/limits.hpp"
#include "support/error.hpp"

namespace judge {

// An entry under `languages:` in course.yaml. What is unset keeps its built-in value.
struct LanguageSettings {
  Location where{};
  std::optional<std::string> name{};
  std::optional<std::vector<std::string>> extensions{};  // Lower case, with the dot.
  std::optional<std::string> package{};                  // Named when the toolchain is missing.
  std::optional<std::vector<std::string>> compile{};     // May hold {source}, {program}, {flags}.
  std::optional<std::vector<std::string>> run{};
  std::optional<std::vector<std::string>> flags{};        // Replace the built-in flags.
  std::optional<std::vector<std::string>> extra_flags{};  // Are added after `flags`.
  std::optional<std::vector<std::string>> readable{};     // More folders that its programs read.
  std::optional<std::map<std::string, std::string>> environment{};
  std::optional<double> time_factor{};
  std::optional<Duration> extra_time{};
  std::optional<double> memory_factor{};
  std::optional<Bytes> extra_memory{};
};

// A course's folder and course.yaml. Problems are loaded one by one, as they are needed.
struct Course {
  std::filesystem::path folder{};  // Absolute.
  std::string secret{};
  // Of text that is not UTF-8, by a name that iconv knows. Empty if the course declares none.
  std::string encoding{};
  std::string timezone{};  // Empty for the machine's.
  std::map<std::string, Assignment> assignments{};
  std::map<std::string, LanguageSettings> languages{};
  std::vector<std::string> problem_ids{};  // Sorted.
  // The built-in languages, and those that the course adds.
  std::vector<std::string> language_ids{};
  std::vector<Diagnostic> warnings{};  // From reading course.yaml.
  // Files and folders that no program may read, even if a language's `readable` holds them.
  std::vector<std::filesystem::path> private_paths{};
};

}  // namespace judge
