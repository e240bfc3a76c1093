#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "author/moved_points.hpp"
#include "cli/command.hpp"
#include "cli/common.hpp"
#include "cli/run_plan.hpp"
#include "cli/terminal.hpp"
#include "explain/grading.hpp"
#include "explain/stress/found_set.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

// Whether the program is known to be wrong, from a counterexample or from its verdict.
bool is_wrong(const SubmissionResult& result) {
  return result.counterexample ||
         (result.verdict != Verdict::accepted && result.verdict != Verdict::missing);
}

// A search proves nothing if the course's own programs kept it from trying any input.
bool is_inconclusive(const SubmissionResult& result) {
  return result.verdict == Verdict::judge_error || (result.search && result.search->blocked);
}

bool tried_nothing(const SubmissionResult& result) {
  return result.search && result.search->inputs_tried == 0;
}

class StressCommand : public Command {
 public:
  CLI::App* declare(CLI::App& app) override {
    auto* command =
        app.add_subcommand("stress", "Search for the smallest input on which a program fails");
    selection_.add_to(*command);
    adjustments_.add_to(*command);
    course_.add_to(*command);
    run_.add_to(*command);
    command
        ->add_option("--budget", budget_,
                     "Search for at most this long for each submission. Default: 4")
        ->type_name("SECONDS");
    command->add_option("--seed", seed_, "Repeat the search that printed this seed")
        ->type_name("N");
    command->add_flag("--save", save_, "Add the inputs found to the problem's set `found`");
    outputs_.add_to(*command);
    command->footer(
        "Examples:\n"
        "  judge stress coin-change.cpp\n"
        "  judge stress main.py -p coin-change --budget 30\n"
        "  judge stress download.zip --assignment hw1 --save");
    return command;
  }

  ExitCode run() override {
    const explain::GradingOptions options{
        // Stopping at the first timeout saves time, but gives a lower score than `grade` does.
        .run = {.skipping = {.stop_at_limit = !outputs_.keeps_scores()}},
        .explanation = explain::Explanation::stress,
        .seed = seed_ ? *seed_ : std::random_device{}() % 1'000'000,
        .budget = parse_budget(budget_)};
    auto course = course_.open();
    outputs_.check_options();
    const auto workspace = run_.workspace(std::move(course));
    auto plan =
        plan_run(workspace->course, workspace->toolchain, selection_, adjustments_, outputs_);
    const auto problems = std::move(plan.problems);
    lint_problems(*workspace, problems);

    auto report = explain::grade_submissions(
        *workspace, explain::prepare_problems(*workspace, problems, options.secrecy),
        plan.collection.submissions, options);
    complete_report(report, std::move(plan), outputs_);
    const bool doubts_matter = outputs_.write(report).doubts_matter;
    if (save_) save(*workspace, problems, report);

    const auto& results = report.submissions;
    if (std::ranges::any_of(results, is_inconclusive)) return ExitCode::judge_error;
    if (doubts_matter || std::ranges::any_of(results, is_wrong)) return ExitCode::failure;
    return std::ranges::any_of(results, tried_nothing) ? ExitCode::judge_error : ExitCode::success;
  }

 private:
  void save(grade::Workspace& workspace, const std::vector<Problem>& problems,
            const Report& report) const {
    std::string text;
    for (const Problem& problem : problems) {
      const auto saved = explain::save_counterexamples(workspace, problem, report.submissions);
      for (const std::string& reason : saved.refusals) {
        text += fmt::format("An input for {} was not saved: {}.\n", problem.id, printable(reason));
      }
      if (saved.names.empty()) continue;
      text += fmt::format("Added {} to {}:\n", plural(saved.names.size(), "case"),
                          printable(display_path(saved.file)));
      for (const std::string& name : saved.names) text += "  " + printable(name) + "\n";
      text += author::describe_moved_points(workspace.course, problem);
    }
    if (text.empty()) text = "There is no new input to save.\n";
    (outputs_.format() == report::Format::text ? print : print_error)(text);
  }

  Selection selection_;
  AdjustmentsOption adjustments_;
  CourseOption course_;
  RunOptions run_;
  Outputs outputs_;
  std::optional<double> budget_;
  std::optional<std::uint32_t> seed_;
  bool save_ = false;
};

}  // namespace

std::unique_ptr<Command> stress_command() { return std::make_unique<StressCommand>(); }

}  // namespace judge::cli
