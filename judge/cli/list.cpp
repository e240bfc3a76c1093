#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "cli/json.hpp"
#include "cli/terminal.hpp"
#include "report/paint.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

std::string problem_table(const report::Style& style, const std::vector<Problem>& problems) {
  using Fit = report::Table::Fit;
  report::Table table{{{"Problem"},
                       {"Title", Fit::shrink},
                       {"Cases", Fit::right},
                       {"Points", Fit::right},
                       {"Limits"},
                       {"Also called", Fit::shrink}}};
  for (const auto& problem : problems) {
    std::size_t cases = 0;
    for (const auto& set : problem.sets) cases += set.cases.size();
    table.add({{problem.id, report::Ink::bold},
               {problem.title},
               {std::to_string(cases)},
               {report::format_score(problem.points)},
               {to_string(problem.limits.time) + ", " + to_string(problem.limits.memory)},
               {join(problem.aliases, ", "), report::Ink::dim}});
  }
  return table.draw(style);
}

class ListCommand : public Command {
 public:
  CLI::App* declare(CLI::App& app) override {
    auto* command = app.add_subcommand("list", "List the course's problems");
    course_.add_to(*command);
    json_.add_to(*command);
    command->footer("Example:\n  judge list -C ~/algorithms");
    return command;
  }

  ExitCode run() override {
    const auto course = course_.open();
    const auto problems = load_problems(course, course.problem_ids);
    if (json_.wanted()) {
      auto listed = Json::array();
      for (const auto& problem : problems) listed.push_back(json_of(problem));
      print_json({{"format", 1},
                  {"course", course.folder.string()},
                  {"problems", listed},
                  {"assignments", course.assignments}});
      return ExitCode::success;
    }
    const auto style = output_style();
    auto text = course_heading(style, course) + "\n";
    text += problems.empty() ? "No problems yet. Start one with `judge new ID`.\n"
                             : problem_table(style, problems);
    if (!course.assignments.empty()) text += "\nAssignments:\n";
    for (const auto& [name, ids] : course.assignments) {
      text += report::paragraph(style, "  " + name + ": ", join(ids, ", "));
    }
    print(text);
    return ExitCode::success;
  }

 private:
  CourseOption course_;
  JsonOption json_;
};

}  // namespace

std::unique_ptr<Command> list_command() { return std::make_unique<ListCommand>(); }

}  // namespace judge::cli
