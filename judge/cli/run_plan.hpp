#pragma once

#include <filesystem>
#include <vector>

#include "cli/adjustments_option.hpp"
#include "cli/outputs.hpp"
#include "cli/selection.hpp"

namespace judge::cli {

// What `grade`, `stress` and `similar` work out before any program runs.
struct RunPlan {
  intake::Collection collection{};
  std::vector<Problem> problems{};  // Empty in a dry run.
  Report outline{};                 // See gradebook::outline_of().
};

enum class RunKind { dry, real };

// Fills in the collection and the outline, and checks nothing.
RunPlan collect_run(const Course& course, const toolchain::Toolchain& toolchain,
                    const Selection& selection, const std::vector<Adjustment>& entries);
// The files that no output of the run may overwrite.
std::vector<std::filesystem::path> files_to_protect(const Course& course, const RunPlan& plan,
                                                    const toolchain::Toolchain& toolchain);

// Collects the submissions, and checks the adjustments, the sheet and the output paths against
// them. So a mistake is a UserError before any time is spent and any file is written.
RunPlan plan_run(const Course& course, const toolchain::Toolchain& toolchain,
                 const Selection& selection, const AdjustmentsOption& adjustments, Outputs& outputs,
                 RunKind kind = RunKind::real);

// Adds the plan's skipped files, deadlines and adjustments to the report of its submissions.
void complete_report(Report& report, RunPlan plan, const Outputs& outputs);

}  // namespace judge::cli
