#include "explain/audit/audit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "author/case_count.hpp"
#include "author/moved_points.hpp"
#include "cli/command.hpp"
#include "cli/common.hpp"
#include "cli/json.hpp"
#include "cli/terminal.hpp"
#include "course/writer.hpp"
#include "report/terminal/paint.hpp"
#include "report/terminal/panes.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

using explain::Mutant;

std::string_view name_of(Mutant::Status status) {
  if (status == Mutant::Status::caught) return "caught";
  return status == Mutant::Status::missed ? "missed" : "undecided";
}

std::size_t count_of(const explain::Audit& audit, Mutant::Status status) {
  return static_cast<std::size_t>(std::ranges::count(audit.mutants, status, &Mutant::status));
}

std::size_t line_start(std::string_view source, std::size_t offset) {
  return source.substr(0, offset).rfind('\n') + 1;
}

std::string line_at(std::string_view source, std::size_t offset) {
  const auto rest = source.substr(line_start(source, offset));
  return std::string{trim(rest.substr(0, rest.find('\n')))};
}

// "12", or "stack.cpp:12" if the reference has several files.
std::string place_of(const explain::Audit& audit, const Mutant& mutant) {
  return (audit.sources.size() > 1 ? mutant.file + ":" : "") + std::to_string(mutant.mutation.line);
}

std::string draw_missed(const report::Style& style, const explain::Audit& audit,
                        const Mutant& mutant) {
  const std::string& source = audit.sources.at(mutant.file);
  const auto& mutation = mutant.mutation;
  const auto found = mutant.counterexample.value_or(Counterexample{});
  const auto mutated = line_at(explain::mutate(source, mutation), mutation.offset);
  return fmt::format(
      "{} {}\n  {}\n  {}\n{}{}\n", report::tick(style, report::Colour::red),
      report::paint(style, report::Colour::bold,
                    fmt::format("Missed at {}{}: {}", audit.sources.size() > 1 ? "" : "line ",
                                place_of(audit, mutant), mutation.change)),
      report::paint(style, report::Colour::green, "- " + line_at(source, mutation.offset)),
      report::paint(style, report::Colour::red, "+ " + mutated),
      report::text_block(style, "Input", found.input),
      report::paragraph(style, fmt::format("  {} ", code_of(found.verdict)), found.message,
                        report::Colour::red));
}

bool was_searched(const explain::Audit& audit) {
  return std::ranges::any_of(audit.mutants,
                             [](const Mutant& mutant) { return mutant.inputs_tried > 0; });
}

std::string draw_undecided(const report::Style& style, const explain::Audit& audit) {
  using Fit = report::Table::Fit;
  report::Table table{
      {{"Line", Fit::right}, {"Change", Fit::shrink}, {"Inputs tried", Fit::right}}};
  for (const auto& mutant : audit.mutants) {
    if (mutant.status != Mutant::Status::undecided) continue;
    table.add({{place_of(audit, mutant)},
               {mutant.mutation.change},
               {std::to_string(mutant.inputs_tried)}});
  }
  return report::paragraph(style, "Undecided: ",
                           was_searched(audit)
                               ? "no test rejects these, and the search found no input that does. "
                                 "They may be harmless."
                               : "no test rejects these, and no other input was tried.",
                           report::Colour::yellow) +
         table.draw(style) + "\n";
}

std::string draw_audit(const report::Style& style, const explain::Audit& audit) {
  const auto missed = count_of(audit, Mutant::Status::missed);
  const auto undecided = count_of(audit, Mutant::Status::undecided);
  std::string text;
  for (const auto& mutant : audit.mutants) {
    if (mutant.status == Mutant::Status::missed) text += draw_missed(style, audit, mutant);
  }
  if (undecided > 0) text += draw_undecided(style, audit);
  if (!audit.note.empty())
    text += report::paragraph(style, "Note: ", audit.note, report::Colour::yellow);
  const bool searched = was_searched(audit);
  const auto colour = missed > 0                   ? report::Colour::red
                      : undecided > 0 && !searched ? report::Colour::yellow
                                                   : report::Colour::green;
  return text + fmt::format("{} {} planted: {} caught, {} missed, {} undecided\n",
                            report::tick(style, colour), plural(audit.mutants.size(), "mistake"),
                            count_of(audit, Mutant::Status::caught), missed, undecided);
}

Json mutant_json(const std::string& source, const Mutant& mutant) {
  const auto& mutation = mutant.mutation;
  Json json{{"file", mutant.file},
            {"line", mutation.line},
            {"column", mutation.offset - line_start(source, mutation.offset) + 1},
            {"change", mutation.change},
            {"status", name_of(mutant.status)},
            {"source", line_at(source, mutation.offset)},
            {"inputs_tried", mutant.inputs_tried}};
  if (const auto& found = mutant.counterexample) {
    json["counterexample"] = {{"input", found->input},
                              {"expected", found->expected},
                              {"output", found->output},
                              {"verdict", code_of(found->verdict)}};
  }
  return json;
}

class AuditCommand : public Command {
 public:
  CLI::App* declare(CLI::App& app) override {
    auto* command = app.add_subcommand(
        "audit", "Plant mistakes in the reference and report those the tests miss");
    command->add_option("problem", problem_, "The problem's id or alias")
        ->required()
        ->type_name("PROBLEM");
    command
        ->add_option("--budget", budget_,
                     "Time for all searching for inputs; 0 only runs the tests")
        ->type_name("SECONDS")
        ->capture_default_str()
        ->check(CLI::Range(0.0, 86400.0));
    command->add_option("--seed", seed_, "Picks the inputs that are searched")
        ->type_name("N")
        ->capture_default_str();
    auto* save =
        command->add_flag("--save", save_, "Add the fewest cases that catch all that is missed");
    command->add_option("--set", set_, "The set that --save adds to")
        ->type_name("NAME")
        ->capture_default_str()
        ->needs(save);
    command->add_flag("--hidden", hidden_, "Make that set a hidden one")->needs(save);
    course_.add_to(*command);
    run_.add_to(*command);
    json_.add_to(*command);
    command->footer("Example:\n  judge audit coin-change --save");
    return command;
  }

  ExitCode run() override {
    // NaN passes the option's range check.
    if (std::isnan(budget_)) {
      throw UserError{"--budget is not a number", "give a number of seconds, such as --budget 30"};
    }
    const auto workspace = run_.workspace(course_.open());
    const auto problem = load_named_problem(workspace->course, problem_);
    lint_problems(*workspace, {problem});
    grade::PreparedProblem prepared{*workspace, problem};
    const auto budget =
        std::chrono::duration_cast<Duration>(std::chrono::duration<double>{budget_});
    const auto audit = explain::audit(*workspace, prepared,
                                      {budget, seed_, save_ ? std::optional{set_} : std::nullopt});
    if (json_.wanted()) {
      print_json(audit_json(prepared.problem(), audit));
    } else {
      print_text(workspace->course, prepared, audit);
    }
    // Saving comes after printing, so the findings are shown even if the set cannot be written.
    if (!audit.proposed_cases.empty())
      save(workspace->course, prepared.problem(), audit.proposed_cases);
    if (!audit.judge_error.empty())
      throw JudgeError{"some runs could not be judged: " + audit.judge_error};
    if (audit.tried_nothing) {
      throw JudgeError{
          "the search could try no input, so it says nothing of the undecided mistakes"};
    }
    return count_of(audit, Mutant::Status::missed) > 0 ? ExitCode::failure : ExitCode::success;
  }

 private:
  [[nodiscard]] Json audit_json(const Problem& problem, const explain::Audit& audit) const {
    Json json{{"format", 1},        {"problem", problem.id},
              {"seed", seed_},      {"not_compiling", audit.not_compiling},
              {"note", audit.note}, {"mutants", Json::array()}};
    for (const auto& mutant : audit.mutants)
      json["mutants"].push_back(mutant_json(audit.sources.at(mutant.file), mutant));
    return json;
  }

  void print_text(const Course& course, const grade::PreparedProblem& prepared,
                  const explain::Audit& audit) const {
    const auto style = output_style();
    const auto& problem = prepared.problem();
    const auto details = report::join_with_dots(
        style,
        {display_path(problem.reference.value_or("")), author::describe_case_count(problem)});
    print(fmt::format("{}{}  {}\n\n{}", course_heading(style, course),
                      report::paint(style, report::Colour::bold, problem.id),
                      report::paint(style, report::Colour::dim, details),
                      draw_audit(style, audit)));
    if (!save_ && count_of(audit, Mutant::Status::missed) > 0) {
      print("  Run it again with --save to add cases that catch what is missed.\n");
    }
  }

  void save(const Course& course, const Problem& problem, const std::vector<Case>& cases) const {
    const auto visibility = hidden_ ? course::Visibility::hidden : course::Visibility::as_it_is;
    const auto appended = course::append_cases(problem, set_, cases, visibility, course.encoding);
    const auto added =
        std::ranges::count_if(appended.names, [](const auto& name) { return name.has_value(); });
    const auto message =
        fmt::format("  Added {} to {}\n", plural(static_cast<std::size_t>(added), "case"),
                    printable(display_path(appended.file)));
    (json_.wanted() ? print_error
                    : print)(message + author::describe_moved_points(course, problem));
  }

  std::string problem_;
  double budget_ = 20;
  std::uint32_t seed_ = 1;
  bool save_ = false;
  std::string set_ = "found";
  bool hidden_ = false;
  CourseOption course_;
  RunOptions run_;
  JsonOption json_;
};

}  // namespace

std::unique_ptr<Command> audit_command() { return std::make_unique<AuditCommand>(); }

}  // namespace judge::cli
