#include <fmt/core.h>

#include "author/doubts.hpp"
#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "cli/outputs.hpp"
#include "cli/selection.hpp"
#include "cli/terminal.hpp"
#include "explain/explain.hpp"
#include "explain/hints.hpp"
#include "grade/batch.hpp"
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
    course_.add_to(*command);
    run_.add_to(*command);
    command->add_flag("--explain", explain_,
                      "For each failure, look for the smallest input that shows it and for the "
                      "line at fault");
    command->add_flag("--all-cases", options_.grading.all_cases,
                      "Go on after a failure in a set scored `all`");
    command->add_flag("--reveal", reveal_, "Show hidden cases like any other");
    command->add_flag("--fresh", options_.grading.fresh,
                      "Run every case again, even if its result is cached");
    command->add_flag("--dry-run", dry_run_, "Show who is matched to what, and run nothing")
        ->group("For a class");
    command->add_option("--shard", shard_, "Grade one share of the class, for `judge merge`")
        ->type_name("I/N")
        ->group("For a class");
    outputs_.add_to(*command);
    command->footer(
        "Examples:\n"
        "  judge grade coin-change.cpp\n"
        "  judge grade main.py -p coin-change --explain\n"
        "  judge grade download.zip --assignment hw1 --report grades.csv --feedback feedback/");
    return command;
  }

  ExitCode run() override {
    if (shard_) options_.shard = parse_shard(*shard_);
    if (reveal_) options_.secrecy = grade::Secrecy::reveal;
    if (dry_run_) return show_matches();
    outputs_.check();

    const auto workspace = run_.workspace(course_.open());
    auto collection = selection_.collect(workspace->course, workspace->toolchain);
    options_.annotate = [&](grade::Exam& exam, const Submission& submission,
                            SubmissionResult& result) {
      if (result.verdict == Verdict::accepted) return;
      result.hints = explain::hints_for(exam.problem(), result);
      if (explain_) explain::explain_failure(*workspace, exam, submission, result);
    };
    const auto problems = problems_of(workspace->course, collection);
    for (const auto& problem : problems) {
      for (const auto& doubt : author::doubts_about(problem, workspace->toolchain)) {
        print_error(escaped("warning: " + to_string(doubt)));
      }
    }
    auto report = grade::grade_batch(*workspace, problems, collection.submissions, options_);
    report.skipped = std::move(collection.skipped);
    outputs_.write(report);
    return outputs_.exit_code(report);
  }

 private:
  [[nodiscard]] ExitCode show_matches() const {
    const auto course = course_.open();
    Cache cache{Cache::default_folder()};
    auto collection = selection_.collect(course, toolchain::Toolchain{course, cache});
    collection.submissions =
        grade::share_of(collection.submissions, options_.shard.value_or(Shard{}));
    print_matches(course, collection, outputs_.format() == "json");
    return ExitCode::success;
  }

  Selection selection_;
  CourseOption course_;
  RunOptions run_;
  Outputs outputs_;
  grade::BatchOptions options_;
  std::optional<std::string> shard_;
  bool explain_ = false;
  bool reveal_ = false;
  bool dry_run_ = false;
};

}  // namespace

std::unique_ptr<Command> grade_command() { return std::make_unique<GradeCommand>(); }

}  // namespace judge::cli
