#include "cli/adjustments_option.hpp"

#include <utility>

#include "cli/terminal.hpp"
#include "course/loader.hpp"

namespace judge::cli {

void AdjustmentsOption::add_to(CLI::App& command) {
  command
      .add_option("--adjustments", file_,
                  "Your decisions about students: extensions, appeals, groups and more")
      ->type_name("FILE")
      ->group("For a class");
}

std::vector<Adjustment> AdjustmentsOption::read(const std::string& timezone,
                                                const std::string& encoding) const {
  if (!file_) return {};
  std::vector<Diagnostic> warnings;
  auto entries = course::load_adjustments(*file_, TimeZone{timezone}, encoding, warnings);
  print_warnings(warnings);
  return entries;
}

std::vector<Adjustment> AdjustmentsOption::read_for(const Course& course) const {
  auto entries = read(course.timezone, course.encoding);
  if (!entries.empty())
    gradebook::resolve_work(entries, course, course::load_problem_names(course));
  return entries;
}

void set_adjustments(Report& report, std::vector<Adjustment> entries,
                     const gradebook::RunScope& scope) {
  std::vector<Diagnostic> warnings;
  report.adjustments = gradebook::select_adjustments(std::move(entries), report, scope, warnings);
  print_warnings(warnings);
}

}  // namespace judge::cli
