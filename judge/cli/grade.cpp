#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/common.hpp"
#include "cli/dry_run.hpp"
#include "cli/early_failure.hpp"
#include "cli/run_plan.hpp"
#include "cli/similarity_options.hpp"
#include "cli/terminal.hpp"
#include "explain/grading.hpp"
#include "grade/shard.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

Shard parse_shard(std::string_view text) {
  const auto slash = text.find('/');
  const auto index = parse_integer(text.substr(0, slash));
  const auto count =
      slash == std::string::npos ? std::nullopt : parse_integer(text.substr(slash + 1));
  if (!index || !count || *index < 1 || *index > *count || *count > 100'000) {
    throw UserError{fmt::format("--shard is \"{}\", which is not I/N with I from 1 to N", text),
                    "for the first of four shards, write --shard 1/4"};
  }
  return {.index = static_cast<int>(*index), .count = static_cast<int>(*count)};
}

class GradeCommand : public Command {
 public:
  CLI::App* declare(CLI::App& app) override {
    auto* command = app.add_subcommand("grade", "Grade source files, folders or archives");
    selection_.add_to(*command);
    adjustments_.add_to(*command);
    course_.add_to(*command);
    run_.add_to(*command);
    command->add_flag("--explain", explain_,
                      "For each failure, look for the smallest input that shows it and for the "
                      "line at fault");
    auto* repair = command->add_flag(
        "--repair", repair_, "For each failing program, look for a small edit that makes it pass");
    command
        ->add_option("--budget", budget_,
                     "Look for a repair for at most this long for each program. Default: 30, or 90 "
                     "for Java and PyPy")
        ->type_name("SECONDS")
        ->needs(repair);
    command->add_flag("--all-cases", options_.run.skipping.all_cases,
                      "Go on after a failure in a set scored `all`");
    auto* fail_fast = command->add_flag("--fail-fast", options_.run.skipping.fail_fast,
                                        "Stop at the first case that fails, and give no score");
    command
        ->add_option("--stop-after", stop_after_,
                     "Run no case after this long, and score what has been earned")
        ->type_name("TIME");
    command->add_flag("--reveal", reveal_, "Show hidden cases like any other");
    command->add_flag("--fresh", options_.run.fresh,
                      "Run every case again, even if its result is cached");
    command->add_flag("--dry-run", dry_run_, "Show who is matched to what, and run nothing")
        ->group("For a class");
    command->add_option("--shard", shard_, "Grade one share of the class, for `judge merge`")
        ->type_name("I/N")
        ->group("For a class");
    auto* similar =
        command->add_flag("--similar", similar_, "Show staff which submissions are alike")
            ->group("Similarity");
    similarity_.add_to(*command, similar);
    outputs_.add_to(*command);
    for (const char* other : {"--all-cases", "--pass-mark", "--gradebook", "--feedback"}) {
      fail_fast->excludes(other);
    }
    command->footer(
        "Examples:\n"
        "  judge grade coin-change.cpp\n"
        "  judge grade main.py -p coin-change --explain\n"
        "  judge grade download.zip --assignment hw1 --report grades.csv --feedback feedback/");
    return command;
  }

  ExitCode run() override {
    if (shard_) options_.shard = parse_shard(*shard_);
    if (similar_ && options_.shard && options_.shard->count > 1) {
      throw UserError{"a shard holds only a part of the class, so --similar would miss most pairs",
                      "run `judge similar` on the whole class instead"};
    }
    if (stop_after_)
      options_.run.deadline = Deadline::after(parse_time("--stop-after", *stop_after_));
    if (reveal_) options_.secrecy = Secrecy::reveal;
    if (explain_) options_.explanation = explain::Explanation::failures;
    if (repair_) options_.repair = {parse_budget(budget_), options_.run.deadline};
    if (dry_run_) return show_matches();
    auto course = course_.open();
    outputs_.check_options();

    const auto workspace = run_.workspace(std::move(course));
    auto plan =
        plan_run(workspace->course, workspace->toolchain, selection_, adjustments_, outputs_);
    const auto to_compare =
        similarity_.read(workspace->course, workspace->toolchain, selection_, plan);
    if (similar_) outputs_.check_paths(files_in(to_compare));
    lint_problems(*workspace, plan.problems);
    const auto& submissions = plan.collection.submissions;
    const auto problems = explain::prepare_problems(*workspace, std::move(plan.problems),
                                                    options_.secrecy, submissions);
    EarlyFailure early;
    explain::GradingOptions options = options_;
    if (output_is_terminal() && outputs_.format() == report::Format::text) {
      options.run.on_first_failure = [&](const CaseResult& failed) { early.show_soon(failed); };
    }
    auto report = explain::grade_submissions(*workspace, problems, submissions, options);
    const std::string shown_case = early.finish();
    complete_report(report, std::move(plan), outputs_);
    if (similar_) {
      report.similarity =
          similarity::compare_class(report, workspace->course, workspace->toolchain, to_compare);
    }
    return outputs_.write(report, shown_case).exit_code;
  }

 private:
  [[nodiscard]] ExitCode show_matches() {
    const auto course = course_.open();
    Cache cache{Cache::default_folder()};
    auto plan = plan_run(course, toolchain::Toolchain{course, cache}, selection_, adjustments_,
                         outputs_, RunKind::dry);
    auto& submissions = plan.collection.submissions;
    submissions = grade::share_of(submissions, options_.shard.value_or(Shard{}));
    print_matches(course, std::move(plan), outputs_.format() == report::Format::json);
    return ExitCode::success;
  }

  Selection selection_;
  AdjustmentsOption adjustments_;
  CourseOption course_;
  RunOptions run_;
  SimilarityOptions similarity_;
  Outputs outputs_;
  explain::GradingOptions options_;
  std::optional<std::string> shard_;
  std::optional<std::string> stop_after_;
  std::optional<double> budget_;
  bool explain_ = false;
  bool repair_ = false;
  bool reveal_ = false;
  bool similar_ = false;
  bool dry_run_ = false;
};

}  // namespace

std::unique_ptr<Command> grade_command() { return std::make_unique<GradeCommand>(); }

}  // namespace judge::cli
