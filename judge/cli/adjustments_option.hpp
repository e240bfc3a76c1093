#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "gradebook/adjustments.hpp"
#include "model/result.hpp"

namespace judge::cli {

// --adjustments FILE. Its functions print warnings, and throw UserError for mistakes in the file.
class AdjustmentsOption {
 public:
  void add_to(CLI::App& command);
  [[nodiscard]] bool given() const { return file_.has_value(); }
  [[nodiscard]] const std::optional<std::string>& file() const { return file_; }
  // Returns no entries if the option was not given. `timezone` is empty for the machine's.
  [[nodiscard]] std::vector<Adjustment> read(const std::string& timezone,
                                             const std::string& encoding) const;
  // Also checks that the course has the work that they name.
  [[nodiscard]] std::vector<Adjustment> read_for(const Course& course) const;

 private:
  std::optional<std::string> file_;
};

// Stores in the report those of the entries that apply to it.
void set_adjustments(Report& report, std::vector<Adjustment> entries,
                     const gradebook::RunScope& scope);

}  // namespace judge::cli
