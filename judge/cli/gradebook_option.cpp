#include "cli/gradebook_option.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/common.hpp"
#include "cli/terminal.hpp"
#include "gradebook/fill_sheet.hpp"
#include "gradebook/sheet_owners.hpp"
#include "intake/roster_index.hpp"
#include "report/terminal/paint.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::cli {

void GradebookOption::add_to(CLI::App& command) {
  const auto add = [&](const char* name, auto& value, const char* type, const char* help) {
    return command.add_option(name, value, help)
        ->type_name(type)
        ->allow_extra_args(false)
        ->group("Gradebook");
  };
  auto* sheet = add("--gradebook", file_, "FILE",
                    "Fill the grades into a copy of the sheet that the LMS exported");
  add("--gradebook-column", wanted_columns_, "[PROBLEM=]COLUMN",
      "The column to fill, if the sheet has several; may be repeated")
      ->needs(sheet);
  add("--gradebook-max", options_.max, "POINTS",
      "The column's points, if the sheet does not state them")
      ->needs(sheet);
  add("--gradebook-out", copy_, "FILE", "Where the copy goes (default: NAME.graded.csv)")
      ->needs(sheet);
  add_column_options(command, *sheet, options_);
}

fs::path GradebookOption::copy() const {
  if (!copy_.empty()) return copy_;
  fs::path copy = file_;
  return copy.replace_extension(".graded" + copy.extension().string());
}

void GradebookOption::add_paths(OutputPaths& paths) const {
  if (!given()) return;
  paths.add_input(file_, "--gradebook");
  paths.add_output(copy(), "the filled gradebook");
}

void GradebookOption::open(const Report& report, const std::string& encoding) {
  if (!given()) return;
  const auto is_missing = [](const SubmissionResult& one) {
    return one.verdict == Verdict::missing;
  };
  if (report.submissions.size() > report.problems.size() &&
      std::ranges::all_of(report.submissions, is_missing)) {
    throw UserError{
        "no file in the whole class can be graded, so every cell would get 0",
        "check that this is the right download; --dry-run says why each file is left out"};
  }
  std::string bytes;
  try {
    bytes = read_file(file_);
  } catch (const JudgeError& error) {
    throw UserError{error.what(), "give --gradebook the sheet that the LMS exported"};
  }
  options_.encoding = encoding;
  options_.is_known_id = [ids = gradebook::ids_in(report)](const std::string& id) {
    return ids.contains(intake::loose_id(id));
  };
  const lms::Sheet& sheet = sheet_.emplace(bytes, file_, options_);
  print_warnings(sheet.warnings());
  columns_ = gradebook::choose_columns(sheet, wanted_columns_, report);
}

void GradebookOption::identify_owners(Report& report) const {
  if (sheet_) gradebook::identify_owners(report, *sheet_);
}

std::string GradebookOption::write(gradebook::Grades& grades, const std::string& assignment) {
  if (!sheet_) return {};
  const auto filled = gradebook::fill_sheet(*sheet_, columns_, grades, assignment);
  write_file_atomically(copy(), sheet_->bytes());
  const report::Style style{.width = output_style().width};
  auto text = report::paragraph(
      style, "Gradebook: ", fmt::format("{} has {}", copy().string(), filled.summary));
  for (const auto& remark : filled.remarks) text += report::paragraph(style, "  ", remark);
  if (!filled.changes.empty()) {
    text += fmt::format("  Changed from an earlier value ({}):\n", filled.changes.size());
  }
  for (const auto& change : filled.changes) text += report::paragraph(style, "    ", change);
  return text;
}

}  // namespace judge::cli
