#include "explain/stress.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <random>

#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "cli/outputs.hpp"
#include "cli/selection.hpp"
#include "cli/terminal.hpp"
#include "explain/found_set.hpp"
#include "grade/batch.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

// Whether the search had something to show: a counterexample, or a verdict that says as much.
bool is_wrong(const SubmissionResult& result) {
  return result.counterexample ||
         (result.verdict != Verdict::accepted && result.verdict != Verdict::missing);
}

void require_something_to_search(const explain::InputPool& pool, const SubmissionResult& result) {
  const auto obstacle = pool.obstacle();
  if (!obstacle) return;
  const Problem& problem = pool.exam().problem();
  const bool can_shrink = pool.has_answers() && !problem.validators.empty();
  if (can_shrink && !explain::visible_failures(pool.exam(), result).empty()) return;
  throw UserError{
      problem.where, "nothing can be searched: " + *obstacle,
      can_shrink ? "add a visible case of up to 8 KB, or `generator:` and `stress:`"
                 : "a search needs `reference:`, and `generator:` or `validator:`. Without them, "
                   "`judge grade --explain` can still point at a faulty line"};
}

class StressCommand : public Command {
 public:
  CLI::App* declare(CLI::App& app) override {
    auto* command =
        app.add_subcommand("stress", "Search for the smallest input on which a program fails");
    selection_.add_to(*command);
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
    const auto time = budget();
    if (!seed_) seed_ = std::random_device{}() % 1'000'000;
    outputs_.check();
    const auto workspace = run_.workspace(course_.open());
    auto collection = selection_.collect(workspace->course, workspace->toolchain);
    const auto problems = problems_of(workspace->course, collection);

    const auto search = [&](grade::Exam& exam, const Submission& submission,
                            SubmissionResult& result) {
      if (collection.submissions.size() == 1) show_progress("Searching", 0, 1);
      auto& pool = pool_for(*workspace, exam);
      // Among several problems, the others can still be searched.
      if (problems.size() == 1) require_something_to_search(pool, result);
      explain::stress(pool, submission, result, time);
    };
    auto report = grade::grade_batch(*workspace, problems, collection.submissions,
                                     {.grading = {.stop_at_limit = true}, .annotate = search});

    report.skipped = std::move(collection.skipped);
    outputs_.write(report);
    if (save_) save(*workspace, problems, report);

    const auto& results = report.submissions;
    if (std::ranges::any_of(results, [&](const auto& result) { return went_wrong(result); })) {
      return ExitCode::judge_error;
    }
    return std::ranges::any_of(results, is_wrong) ? ExitCode::failure : ExitCode::success;
  }

 private:
  [[nodiscard]] std::optional<Duration> budget() const {
    constexpr double longest = 1e6;
    if (!budget_) return std::nullopt;
    if (*budget_ > 0 && *budget_ <= longest) {
      return std::chrono::ceil<Duration>(std::chrono::duration<double>{*budget_});
    }
    throw UserError{fmt::format("--budget is {}, which is no time to search for", *budget_),
                    "give a number of seconds above 0, such as --budget 30"};
  }

  // A search that the course's own programs kept from trying anything proves nothing.
  [[nodiscard]] bool went_wrong(const SubmissionResult& result) const {
    return result.verdict == Verdict::judge_error ||
           (result.search && result.search->inputs_tried == 0 &&
            pools_.at(result.problem).trouble());
  }

  // One for each problem, so that a class shares the work of making inputs.
  explain::InputPool& pool_for(grade::Workspace& workspace, grade::Exam& exam) {
    const std::lock_guard lock{mutex_};
    return pools_.try_emplace(exam.problem().id, workspace, exam, seed_.value_or(0)).first->second;
  }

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
    }
    if (text.empty()) text = "There is no new input to save.\n";
    (outputs_.format() == "text" ? print : print_error)(text);
  }

  Selection selection_;
  CourseOption course_;
  RunOptions run_;
  Outputs outputs_;
  std::optional<double> budget_;
  std::optional<std::uint32_t> seed_;
  bool save_ = false;
  std::mutex mutex_;
  std::map<std::string, explain::InputPool> pools_;
};

}  // namespace

std::unique_ptr<Command> stress_command() { return std::make_unique<StressCommand>(); }

}  // namespace judge::cli
