#include "cli/output_paths.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "support/error.hpp"
#include "support/files.hpp"

namespace judge::cli {
namespace {

// Missing folders will be created, so this checks the nearest folder that exists.
void check_can_create_in(fs::path folder, const fs::path& target) {
  std::error_code ignored;
  while (!fs::exists(folder, ignored) && folder.has_relative_path()) folder = folder.parent_path();
  if (!fs::is_directory(folder, ignored)) {
    throw UserError{
        {folder}, "this is a file, not a folder", "choose another place for the output"};
  }
  if (::access(folder.c_str(), W_OK | X_OK) != 0) {
    throw UserError{{target}, "this cannot be written", "choose a folder that you may write in"};
  }
}

// Returns the same path for every name of one file. It is empty if the file cannot be reached.
fs::path resolved_path(const fs::path& file) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(file), ignored);
}

}  // namespace

void OutputPaths::add_input(fs::path file, const std::string& use) {
  // A path inside an archive stands for the archive.
  std::error_code ignored;
  while (file.has_relative_path() && !fs::exists(file, ignored)) file = file.parent_path();
  if (fs::is_regular_file(file, ignored)) uses_.emplace(resolved_path(file), use);
}

void OutputPaths::add_output(const fs::path& file, const std::string& use) {
  if (file.empty()) throw UserError{use + " names no file", "write FORMAT=FILE"};
  std::error_code ignored;
  if (fs::is_directory(file, ignored) || !file.has_filename()) {
    throw UserError{{file}, "this is a folder", "name a file in it"};
  }
  // A device or a pipe, such as /dev/stdout, can take any number of outputs.
  if (fs::is_other(file, ignored)) return;
  check_can_create_in(fs::absolute(file).parent_path(), file);
  const auto [earlier, is_new] = uses_.emplace(resolved_path(file), use);
  if (is_new || earlier->first.empty()) return;
  throw UserError{{file},
                  fmt::format("{} would overwrite the file of {}", use, earlier->second),
                  "give each a name of its own"};
}

void check_output_folder(const fs::path& folder) {
  check_can_create_in(fs::absolute(folder), folder);
}

}  // namespace judge::cli
