#include "author/verify.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "author/case_count.hpp"
#include "cli/command.hpp"
#include "cli/common.hpp"
#include "cli/json.hpp"
#include "cli/terminal.hpp"
#include "course/loader.hpp"
#include "intake/intake.hpp"
#include "model/score.hpp"
#include "report/terminal/paint.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

constexpr std::size_t most_warnings_shown = 10;

// Gives the verdict of the set's first failure and the number of its failures, as in "WA 3".
report::Table::Cell cell_for_set(const report::Style& style, const SubmissionResult& result,
                                 const std::string& set) {
  std::vector<Verdict> failures;
  for (const auto& item : result.cases) {
    if (item.set == set && is_failure(item.verdict)) failures.push_back(item.verdict);
  }
  if (result.cases.empty()) return {"-", report::Colour::dim};
  if (failures.empty()) return {style.unicode ? "·" : ".", report::Colour::dim};
  return {fmt::format("{} {}", code_of(failures.front()), failures.size()),
          report::colour_of(failures.front())};
}

// The columns are numbered, since the names of the sets would make the table too wide.
std::string sample_table(const report::Style& style, const Problem& problem,
                         const std::vector<author::SampleCheck>& samples) {
  std::vector<report::Table::Column> columns{
      {""}, {"Sample", report::Table::Fit::shrink}, {"Gets"}};
  std::vector<std::string> legend;
  for (const auto& set : problem.sets) {
    columns.push_back({std::to_string(legend.size() + 1)});
    legend.push_back(columns.back().title + "=" + set.name);
  }
  report::Table table{columns};
  for (const auto& [sample, result, as_expected] : samples) {
    const auto* mark = as_expected ? (style.unicode ? "✓" : "ok") : (style.unicode ? "✗" : "NO");
    std::vector<report::Table::Cell> row{
        {mark, as_expected ? report::Colour::green : report::Colour::red},
        {sample.file.filename()},
        {std::string{code_of(result.verdict)}, report::Colour::bold}};
    for (const auto& set : problem.sets) row.push_back(cell_for_set(style, result, set.name));
    table.add(std::move(row));
  }
  return table.draw(style) + report::paragraph(style, "  Failed cases in sets: ", join(legend, " "),
                                               report::Colour::dim);
}

// The start of an output's first line, followed by "..." if there is more.
std::string start_of(const Blob& output) {
  constexpr std::size_t longest = 40;
  const std::string text = output.slice(0, 4 * longest);
  const std::string_view line = clip(trim(text).substr(0, trim(text).find('\n')), longest);
  const bool whole = line == trim(text) && text.size() == output.size();
  return printable(line) + (whole ? "" : "...");
}

std::string describe_constant(const author::ConstantOutput& constant) {
  if (constant.score == 0) return "earns no points";
  std::string output = "a hidden case's answer";
  if (constant.output) {
    const std::string start = start_of(*constant.output);
    output = start.empty() ? "nothing" : '"' + start + '"';
  }
  if (!constant.files.empty())
    output += " and writing the same " + printable(join(constant.files, ", "));
  if (constant.exit_code != 0) output += fmt::format(" and exiting with {}", constant.exit_code);
  return fmt::format("always printing {} earns {} points", output,
                     format_score(constant.score, constant.max_score));
}

std::vector<Diagnostic> errors_of(const author::Verification& found) {
  auto errors = found.mistakes;
  errors.insert(errors.end(), found.failures.begin(), found.failures.end());
  errors.insert(errors.end(), found.unexpected_verdicts.begin(), found.unexpected_verdicts.end());
  return errors;
}

std::string draw_verification(const report::Style& style, const author::Verification& found) {
  const auto colour = errors_of(found).empty() ? report::Colour::green : report::Colour::red;
  auto text = "\n" + report::tick(style, colour) + " " +
              report::paint(style, report::Colour::bold, found.id);
  if (!found.problem) return text + "\n";

  text += fmt::format(": {} in {}{}\n", author::describe_case_count(*found.problem),
                      plural(found.problem->sets.size(), "set"),
                      found.problem->validators.empty() ? ", with no validator" : "");
  if (const auto& timing = found.reference) {
    text += report::paragraph(
        style, "  Reference: ",
        fmt::format("at most {} of {} (on {}) and {} of {}", to_string(timing->slowest),
                    to_string(timing->limits.time), timing->slowest_case,
                    to_string(timing->most_memory), to_string(timing->limits.memory)),
        report::Colour::plain);
  }
  if (const auto& constant = found.constant_output) {
    text += report::paragraph(style, "  Constant output: ", describe_constant(*constant),
                              report::Colour::plain);
  }
  if (!found.samples.empty()) text += "\n" + sample_table(style, *found.problem, found.samples);
  const auto shown = std::min(found.warnings.size(), most_warnings_shown);
  for (std::size_t index = 0; index < shown; ++index) {
    text += escaped("warning: " + to_string(found.warnings[index]));
  }
  if (shown < found.warnings.size()) {
    text += fmt::format("and {} more; --format json lists them\n", found.warnings.size() - shown);
  }
  for (const Diagnostic& one : found.suggestions) text += escaped("suggestion: " + to_string(one));
  return text;
}

Json verification_as_json(const author::Verification& found) {
  Json reference;
  if (const auto& timing = found.reference) {
    reference = {{"slowest_case", timing->slowest_case},
                 {"cpu_ms", static_cast<double>(timing->slowest.count()) / 1000},
                 {"memory_kb", timing->most_memory.count / 1024}};
  }
  Json constant_output;
  if (const auto& constant = found.constant_output) {
    constant_output = {{"output", constant->output ? Json(start_of(*constant->output)) : Json{}},
                       {"score", constant->score},
                       {"max_score", constant->max_score}};
    if (constant->exit_code != 0) constant_output["exit_code"] = constant->exit_code;
    if (!constant->files.empty()) constant_output["files"] = constant->files;
  }
  auto samples = Json::array();
  for (const auto& [sample, result, as_expected] : found.samples) {
    auto expected = Json::array();
    for (const auto verdict : sample.expected) expected.push_back(code_of(verdict));
    samples.push_back({{"path", result.path},
                       {"expected", expected},
                       {"verdict", code_of(result.verdict)},
                       {"score", result.score ? Json(*result.score) : Json{}},
                       {"ok", as_expected}});
  }
  return {{"id", found.id},
          {"ok", errors_of(found).empty()},
          {"reference", reference},
          {"constant_output", constant_output},
          {"submissions", samples},
          {"errors", json_of(errors_of(found))},
          {"warnings", json_of(found.warnings)},
          {"suggestions", json_of(found.suggestions)}};
}

class VerifyCommand : public Command {
 public:
  CLI::App* declare(CLI::App& app) override {
    auto* command = app.add_subcommand(
        "verify", "Check a course: its files, inputs, references and sample submissions");
    command->add_option("PROBLEM", names_, "Problems to check. Default: all")->type_name("");
    command->add_flag("--reveal", reveal_, "Let messages quote hidden cases");
    course_.add_to(*command);
    run_.add_to(*command);
    json_.add_to(*command);
    command->footer("Examples:\n  judge verify\n  judge verify coin-change --reveal");
    return command;
  }

  ExitCode run() override {
    // The problems are checked even if course.yaml has a mistake.
    std::vector<Diagnostic> course_errors;
    const auto workspace =
        run_.workspace(course::load_course(course_.folder(), course_errors, course_.encoding()));
    print_warnings(workspace->course.warnings);
    const auto ids = chosen_ids(workspace->course);
    const auto style = output_style();
    if (!json_.wanted()) print(course_heading(style, workspace->course));

    auto errors = course_errors;
    auto problems = Json::array();
    std::size_t warnings = 0;
    bool unusable = !course_errors.empty();
    bool failed = false;
    for (const auto& id : ids) {
      const auto found = author::verify(*workspace, id, reveal_ ? Secrecy::reveal : Secrecy::keep);
      if (!json_.wanted()) print(draw_verification(style, found));
      problems.push_back(verification_as_json(found));
      std::ranges::copy(errors_of(found), std::back_inserter(errors));
      warnings += found.warnings.size();
      unusable = unusable || !found.mistakes.empty();
      failed = failed || !found.failures.empty();
    }

    if (!json_.wanted()) print("\n");
    print_diagnostics(errors);
    if (json_.wanted()) {
      print_json({{"format", 1},
                  {"ok", errors.empty()},
                  {"errors", json_of(course_errors)},
                  {"problems", problems}});
    } else {
      print(fmt::format(
          "{} {} checked: {}, {}\n",
          report::tick(style, errors.empty() ? report::Colour::green : report::Colour::red),
          plural(ids.size(), "problem"), plural(errors.size(), "error"),
          plural(warnings, "warning")));
    }
    if (unusable) return ExitCode::usage;
    if (failed) return ExitCode::judge_error;
    return errors.empty() ? ExitCode::success : ExitCode::failure;
  }

 private:
  [[nodiscard]] std::vector<std::string> chosen_ids(const Course& course) const {
    if (course.problem_ids.empty()) {
      throw UserError{
          {course.folder}, "the course has no problems", "start one with `judge new ID`"};
    }
    if (names_.empty()) return course.problem_ids;
    const auto known = course::load_problem_names(course);
    auto ids = names_;
    for (auto& id : ids) id = intake::resolve_problem(known, id);
    return ids;
  }

  CourseOption course_;
  RunOptions run_;
  JsonOption json_;
  std::vector<std::string> names_;
  bool reveal_ = false;
};

}  // namespace

std::unique_ptr<Command> verify_command() { return std::make_unique<VerifyCommand>(); }

}  // namespace judge::cli
