#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/output_paths.hpp"
#include "gradebook/columns.hpp"
#include "gradebook/grades.hpp"
#include "lms/sheet.hpp"

namespace judge::cli {

// --gradebook, and the options that go with it. Without it, the functions do nothing.
class GradebookOption {
 public:
  void add_to(CLI::App& command);
  [[nodiscard]] bool given() const { return !file_.empty(); }
  void add_paths(OutputPaths& paths) const;

  // Reads the sheet and chooses its columns. `encoding` is for a sheet that is not UTF-8.
  void open(const Report& report, const std::string& encoding);
  // Adds what the sheet knows about the students to the report.
  void identify_owners(Report& report) const;
  // Writes the filled copy, and returns a message that says what it holds. It may add doubts.
  [[nodiscard]] std::string write(gradebook::Grades& grades, const std::string& assignment);

 private:
  [[nodiscard]] std::filesystem::path copy() const;

  std::string file_;
  std::string copy_;
  std::vector<std::string> wanted_columns_;
  lms::TableOptions options_;
  std::optional<lms::Sheet> sheet_;
  std::vector<gradebook::GradeColumn> columns_;
};

}  // namespace judge::cli
