#include "cli/outputs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "cli/output_paths.hpp"
#include "cli/report_target.hpp"
#include "cli/terminal.hpp"
#include "gradebook/counted_files.hpp"
#include "report/html/pages.hpp"
#include "report/json/reader.hpp"
#include "report/terminal/changes.hpp"
#include "report/terminal/grades.hpp"
#include "report/terminal/paint.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

report::Classroom50Run classroom50_run() {
  const auto variable = [](const char* name) { return environment_variable(name).value_or(""); };
  return {.classroom = variable("CLASSROOM"),
          .assignment = variable("ASSIGNMENT"),
          .assignment_type = variable("ASSIGNMENT_TYPE"),
          .owner = environment_variable("OWNER").value_or(variable("USERNAME")),
          .submission = variable("SUBMISSION_TAG"),
          .commit = variable("COMMIT_URL"),
          .release = variable("RELEASE_URL"),
          .review = variable("REVIEW_URL")};
}

// Lets every step run even if some of them throw, and then throws one error for them all.
class ErrorCollector {
 public:
  void run(const std::function<void()>& step) {
    try {
      step();
    } catch (const UserError& error) {
      mistakes_.insert(mistakes_.end(), error.diagnostics().begin(), error.diagnostics().end());
    } catch (const std::exception& error) {
      failures_.emplace_back(error.what());
    }
  }

  void throw_if_any() {
    if (mistakes_.empty() && failures_.empty()) return;
    if (mistakes_.empty()) throw JudgeError{join(failures_, "\n")};
    for (const auto& failure : failures_) mistakes_.push_back({.what = failure});
    throw UserError{mistakes_};
  }

 private:
  std::vector<Diagnostic> mistakes_;
  std::vector<std::string> failures_;
};

}  // namespace

void Outputs::add_to(CLI::App& command) {
  command_ = &command;
  const auto add = [&](const char* name, auto& value, const char* type, const std::string& help) {
    return command.add_option(name, value, help)
        ->type_name(type)
        ->allow_extra_args(false)
        ->group("Reports");
  };
  command
      .add_option_function<std::string>(
          "--format", [this](const std::string& name) { format_ = format_called(name); },
          "What to print: " + join(report::format_names(), ", "))
      ->type_name("FORMAT")
      ->group("Reports");
  add("--report", reports_, "[FORMAT=]FILE", "Write a file too, by its extension; may be repeated");
  add("--feedback", feedback_, "DIR", "Write a page for each student, named for upload");
  add("--since", since_, "OLD.json", "Show whose verdict, score or grade differs from that report");
  add("--pass-mark", pass_mark_, "PERCENT", "Exit 0 if every submission scores at least this");
  gradebook_.add_to(command);
}

std::string Outputs::given(const std::string& option) const {
  const auto* found = command_->get_option_no_throw(option);
  return found == nullptr || found->results().empty() ? "" : found->results().back();
}

bool Outputs::keeps_scores() const {
  return format_ != report::Format::text || !reports_.empty() || !feedback_.empty() ||
         gradebook_.given() || !since_.empty();
}

void Outputs::check_paths(const std::vector<fs::path>& inputs) const {
  OutputPaths paths;
  for (const char* option : {"--roster", "--adjustments"}) paths.add_input(given(option), option);
  if (!reports_.empty() || gradebook_.given()) {
    for (const fs::path& file : inputs) paths.add_input(file, "a submission or of the course");
  }
  gradebook_.add_paths(paths);
  for (const auto& argument : reports_) {
    paths.add_output(parse_report_target(argument).file, "--report");
  }
  if (!feedback_.empty()) check_output_folder(feedback_);
}

void Outputs::check_options() const {
  if (pass_mark_ && !(*pass_mark_ >= 0 && *pass_mark_ <= 100)) {
    throw UserError{"--pass-mark is not from 0 to 100", "give a percentage, as in --pass-mark 60"};
  }
  const auto shard = given("--shard");
  if (!shard.empty() && shard != "1/1" && (gradebook_.given() || !feedback_.empty())) {
    throw UserError{"a shard may hold only part of a student's work, so its totals are no grades",
                    "give --gradebook and --feedback to `judge merge` instead"};
  }
  check_paths({});
  if (!since_.empty()) report::read_report(since_);
}

void Outputs::open_sheet(Report& report, const std::string& encoding) {
  gradebook_.open(report, encoding);
  gradebook_.identify_owners(report);
}

std::string Outputs::write_feedback(const report::RenderInput& input) const {
  ErrorCollector errors;
  std::size_t pages = 0;
  report::write_feedback(input, [&](const std::string& name, const std::string& html) {
    errors.run([&] { write_file_atomically(fs::path{feedback_} / name, html); });
    ++pages;
  });
  errors.throw_if_any();
  return report::paragraph(output_style(),
                           "Feedback: ", fmt::format("{} in {}", plural(pages, "page"), feedback_),
                           report::Colour::plain);
}

Outputs::Outcome Outputs::write(Report& report, const std::string& shown_case) {
  gradebook::keep_counted_files(report);
  auto grades = gradebook::compute_grades(report);
  const report::RenderInput input{report, grades, {}, classroom50_run()};
  const bool as_text = format_ == report::Format::text;
  ErrorCollector errors;
  // The sheet comes first, because its cells may raise doubts that the reports have to show.
  std::string sheet_message;
  errors.run([&] { sheet_message = gradebook_.write(grades, report.assignment); });
  // The earlier report is read first, because a --report may be about to replace it.
  std::string changes;
  errors.run([&] {
    if (since_.empty()) return;
    changes = report::draw_changes(as_text ? output_style() : report::Style{},
                                   report::read_report(since_), input, since_);
  });
  for (const auto& argument : reports_) {
    errors.run([&] {
      const auto target = parse_report_target(argument);
      write_file_atomically(target.file, report::render(input, target.format));
    });
  }
  std::string messages;
  if (!feedback_.empty()) errors.run([&] { messages += write_feedback(input); });
  errors.run([&] {
    print(report::render({report, grades, output_style(), input.classroom50, shown_case}, format_));
    if (as_text && !changes.empty()) print("\n" + changes);
  });
  // Some formats, such as CSV, have no place for doubts, which must not go unseen.
  if (!as_text) print_error(changes + report::draw_doubts({}, grades));
  print_error(messages + sheet_message);
  errors.throw_if_any();
  return outcome_of(input);
}

Outputs::Outcome Outputs::outcome_of(const report::RenderInput& input) const {
  const auto& all = input.report.submissions;
  // A doubt leaves a cell of the gradebook unfilled, so there a pass mark does not excuse it.
  const bool doubts_matter =
      input.grades.has_doubts() && !input.grades.is_partial && (!pass_mark_ || gradebook_.given());
  if (std::ranges::count(all, Verdict::judge_error, &SubmissionResult::verdict) > 0) {
    return {ExitCode::judge_error, doubts_matter};
  }
  // One shard may well be empty, but a whole run that graded nothing has passed nothing.
  const bool failed = (all.empty() && !input.report.shard) || !input.grades.all_pass(pass_mark_);
  return {failed || doubts_matter ? ExitCode::failure : ExitCode::success, doubts_matter};
}

}  // namespace judge::cli
