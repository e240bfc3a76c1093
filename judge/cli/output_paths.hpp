#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace judge::cli {

// Checks the paths that a command is going to write, so that a mistake shows before grading
// starts. Its functions throw UserError.
class OutputPaths {
 public:
  // `use`, such as "--roster", names the file in errors. No output may overwrite an input.
  void add_input(std::filesystem::path file, const std::string& use);
  void add_output(const std::filesystem::path& file, const std::string& use);

 private:
  std::map<std::filesystem::path, std::string> uses_;
};

// Throws UserError unless files can be written in `folder`, which need not exist yet.
void check_output_folder(const std::filesystem::path& folder);

}  // namespace judge::cli
