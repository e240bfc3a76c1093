#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "model/result.hpp"

namespace judge::cli {

// Where a grading report goes, and the exit code that it earns: --format, --report, --feedback,
// --gradebook, --since and --pass-mark.
class Outputs {
 public:
  void add_to(CLI::App& command);
  // Throws UserError for whatever would make write() fail. Call it before grading starts.
  void check() const;
  // Writes every file that it can and prints the report; then throws if a file failed.
  void write(const Report& report) const;
  [[nodiscard]] ExitCode exit_code(const Report& report) const;

  // The value of --format.
  [[nodiscard]] const std::string& format() const { return format_; }

 private:
  // The value of another option of the command, if it has that option.
  [[nodiscard]] std::string given(const std::string& option) const;
  [[nodiscard]] std::filesystem::path gradebook_copy() const;
  void check_targets() const;
  // Each returns what there is to tell about it.
  [[nodiscard]] std::string write_feedback(const Report& report) const;
  [[nodiscard]] std::string write_gradebook(const Report& report) const;

  const CLI::App* command_ = nullptr;
  std::string format_ = "text";
  std::vector<std::string> reports_;
  std::string feedback_;
  std::string gradebook_;
  std::string gradebook_copy_;
  std::vector<std::string> gradebook_columns_;
  std::string since_;
  std::optional<double> pass_mark_;
};

}  // namespace judge::cli
