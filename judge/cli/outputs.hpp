#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/gradebook_option.hpp"
#include "model/result.hpp"
#include "report/formats.hpp"

namespace judge::cli {

// The options that say where a grading report goes and which exit code it gives: --format,
// --report, --feedback, --gradebook, --since and --pass-mark.
class Outputs {
 public:
  void add_to(CLI::App& command);

  // These three throw UserError for whatever would make write() fail. Call them before grading.
  void check_options() const;
  // No output may overwrite one of `inputs`, or an archive that holds one.
  void check_paths(const std::vector<std::filesystem::path>& inputs) const;
  // Also adds what the --gradebook sheet knows about the students to the report.
  void open_sheet(Report& report, const std::string& encoding);
  // Adds the same to another report of those students.
  void identify_owners(Report& report) const { gradebook_.identify_owners(report); }

  struct Outcome {
    ExitCode exit_code = ExitCode::success;
    bool doubts_matter = false;  // There are doubts, and they alone would make the run fail.
  };
  // Chooses the files that count, writes every output that it can and prints the report. Then it
  // throws if any of that failed. `shown_case` is the label of a case that is on the screen
  // already.
  Outcome write(Report& report, const std::string& shown_case = "");

  [[nodiscard]] report::Format format() const { return format_; }  // Of standard output.
  // Whether the scores go anywhere but to the terminal.
  [[nodiscard]] bool keeps_scores() const;

 private:
  // Returns the value of another option of the command, or "" if it was not given.
  [[nodiscard]] std::string given(const std::string& option) const;
  // Returns a message for standard error that says what it wrote.
  [[nodiscard]] std::string write_feedback(const report::RenderInput& input) const;
  [[nodiscard]] Outcome outcome_of(const report::RenderInput& input) const;

  const CLI::App* command_ = nullptr;
  report::Format format_ = report::Format::text;
  std::vector<std::string> reports_;
  std::string feedback_;
  GradebookOption gradebook_;
  std::string since_;
  std::optional<double> pass_mark_;
};

}  // namespace judge::cli
