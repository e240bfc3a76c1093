#include <fmt/format.h>

#include "author/listed_tests.hpp"
#include "cli/command.hpp"
#include "cli/common.hpp"
#include "cli/json.hpp"
#include "cli/terminal.hpp"
#include "course/quantities.hpp"
#include "model/score.hpp"
#include "report/terminal/paint.hpp"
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
    std::size_t voided = 0;
    for (const auto& set : problem.sets) {
      cases += set.cases.size();
      voided += set.void_cases();
    }
    const std::string count =
        std::to_string(cases) + (author::has_unlisted_tests(problem) ? "+" : "");
    table.add({{problem.id, report::Colour::bold},
               {problem.title},
               {voided == 0 ? count : fmt::format("{} ({} void)", count, voided)},
               {format_score(problem.points)},
               {to_string(problem.limits.time) + ", " + to_string(problem.limits.memory)},
               {join(problem.aliases, ", "), report::Colour::dim}});
  }
  return table.draw(style);
}

std::string describe_late_policy(const LatePolicy& late) {
  std::vector<std::string> losses;
  if (late.once > 0) losses.push_back(fmt::format("{}% once", late.once));
  if (late.per_day > 0) losses.push_back(fmt::format("{}% for each started day", late.per_day));
  std::string text =
      fmt::format("Late work loses {}.", losses.empty() ? "nothing" : join(losses, " and "));
  if (late.grace.count() > 0) {
    text += fmt::format(" There is a grace period of {}.", course::spell_span(late.grace));
  }
  if (!late.until) return text;
  if (late.until->count() == 0) return "Late work is ignored.";
  return fmt::format("{} Work over {} late is ignored.", text, course::spell_span(*late.until));
}

std::string describe_deadline(const Timestamp& due, const LatePolicy& late) {
  const std::string offset = to_iso(due).substr(to_iso({due.local}).size());
  return fmt::format("Due {} {}. {}", to_string(due), offset, describe_late_policy(late));
}

Json deadlines_of(const Course& course) {
  auto deadlines = Json::object();
  for (const auto& [name, assignment] : course.assignments) {
    if (!assignment.due) continue;
    const LatePolicy& late = assignment.late;
    deadlines[name] = {{"due", to_iso(*assignment.due)},
                       {"late",
                        {{"per_day_percent", late.per_day},
                         {"once_percent", late.once},
                         {"grace_seconds", late.grace.count()},
                         {"until_seconds", late.until ? Json(late.until->count()) : Json{}}}}};
  }
  return deadlines;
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
      auto assignments = Json::object();
      for (const auto& [name, each] : course.assignments) assignments[name] = each.problems;
      print_json({{"format", 1},
                  {"course", course.folder.string()},
                  {"problems", listed},
                  {"assignments", assignments},
                  {"deadlines", deadlines_of(course)}});
      return ExitCode::success;
    }
    const auto style = output_style();
    auto text = course_heading(style, course) + "\n";
    text += problems.empty() ? "No problems yet. Start one with `judge new ID`.\n"
                             : problem_table(style, problems);
    if (!course.assignments.empty()) text += "\nAssignments:\n";
    for (const auto& [name, assignment] : course.assignments) {
      text += report::paragraph(style, "  " + name + ": ", join(assignment.problems, ", "));
      if (!assignment.due) continue;
      text += report::paragraph(style, "    ", describe_deadline(*assignment.due, assignment.late));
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
