#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "intake/candidate.hpp"
#include "intake/folder_owners.hpp"
#include "intake/intake.hpp"
#include "lms/download.hpp"

namespace judge::intake {

// A folder or archive that was named on the command line.
struct Root {
  std::filesystem::path path{};  // Absolute.
  std::string file_name{};       // Decoded, and with its extension.
  ClassFolder folder{};
  std::vector<Candidate> candidates{};
  lms::NameReader names{};
  bool is_class = false;  // It is known to hold a class, even if only of one student.
};

// The files under the options' paths, before they have owners.
struct Inputs {
  std::vector<Root> roots{};
  std::vector<Candidate> named_files{};
};

// Adds a warning for each path whose names were read in a guessed encoding.
Inputs open_paths(const Options& options, std::vector<Diagnostic>& warnings);

// Opens a file that is named by itself. Throws UserError if it cannot be read.
Candidate open_named_file(const std::filesystem::path& path, const std::string& encoding,
                          std::vector<Diagnostic>& warnings);

}  // namespace judge::intake
