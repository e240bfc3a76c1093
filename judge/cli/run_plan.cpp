#include "cli/run_plan.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "cli/terminal.hpp"
#include "gradebook/deadlines.hpp"
#include "gradebook/outline.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::cli {

// An earlier run's reports may lie among a student's files, so documents may be overwritten.
std::vector<std::filesystem::path> files_to_protect(const Course& course, const RunPlan& plan,
                                                    const toolchain::Toolchain& toolchain) {
  std::vector<std::filesystem::path> files{course.folder / "course.yaml"};
  for (const Submission& submission : plan.collection.submissions) {
    files.emplace_back(submission.path);
    for (const auto& [name, path] : submission.paths) {
      const bool may_be_report =
          std::ranges::count(split_tokens(".html .json .xml .md .csv"),
                             std::filesystem::path{name}.extension().string()) > 0;
      if (!may_be_report) files.emplace_back(path);
    }
  }
  for (const SkippedFile& file : plan.collection.skipped) {
    if (file.kind == SkipKind::unopened || file.kind == SkipKind::source ||
        toolchain.language_of(file.path)) {
      files.emplace_back(file.path);
    }
  }
  for (const Problem& problem : plan.problems) {
    files.insert(files.end(), {problem.where.file, problem.reference.value_or(""),
                               problem.generator.value_or(""), problem.statement.value_or("")});
    for (const TestSet& set : problem.sets) files.push_back(set.where.file);
  }
  return files;
}

RunPlan collect_run(const Course& course, const toolchain::Toolchain& toolchain,
                    const Selection& selection, const std::vector<Adjustment>& entries) {
  RunPlan plan{.collection = selection.collect(course, toolchain, entries)};
  plan.outline = gradebook::outline_of(plan.collection, course, selection.assignment());
  return plan;
}

RunPlan plan_run(const Course& course, const toolchain::Toolchain& toolchain,
                 const Selection& selection, const AdjustmentsOption& adjustments, Outputs& outputs,
                 RunKind kind) {
  auto entries = adjustments.read_for(course);
  RunPlan plan = collect_run(course, toolchain, selection, entries);
  if (kind == RunKind::real) {
    plan.problems = problems_of(course, plan.collection);
    for (const Problem& problem : plan.problems)
      plan.outline.problems[problem.id].points = problem.points;
    outputs.check_paths(files_to_protect(course, plan, toolchain));
  }
  outputs.open_sheet(plan.outline, course.encoding);
  set_adjustments(plan.outline, std::move(entries), {.one_student = selection.is_one_student()});
  if (!selection.is_one_student() && gradebook::assumes_work_is_on_time(plan.outline)) {
    print_warnings(
        {{.what = "plain folders do not say when work was handed in, so it counts as on time",
          .fix = "give late work its time with `handed_in` in --adjustments"}});
  }
  return plan;
}

void complete_report(Report& report, RunPlan plan, const Outputs& outputs) {
  std::vector<Diagnostic> warnings;
  for (const auto& result : report.submissions) {
    if (result.guessed_encoding.empty()) continue;
    warnings.push_back(
        encoding_warning(result.path, result.guessed_encoding, "its string literals and names"));
  }
  print_warnings(warnings);
  gradebook::complete_report(report, plan.outline, std::move(plan.collection.skipped));
  // The outline's adjustments have the ids that the sheet gives, so they come last.
  outputs.identify_owners(report);
  report.adjustments = std::move(plan.outline.adjustments);
}

}  // namespace judge::cli
