#include "cli/common.hpp"

#include <fmt/core.h>
#include <sched.h>

#include "cli/terminal.hpp"
#include "course/loader.hpp"
#include "course/words.hpp"
#include "grade/score.hpp"
#include "intake/intake.hpp"
#include "report/paint.hpp"
#include "support/files.hpp"

namespace judge::cli {
namespace {

// A batch system or a container may allow fewer cores than the machine has.
int usable_cores() {
  cpu_set_t cores;
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace

void CourseOption::add_to(CLI::App& command) {
  command
      .add_option_function<std::string>(
          "-C", [this](const std::string& folder) { given_ = folder; },
          "The course: a folder that holds problems/. Default: the nearest one at or above the "
          "current folder, else the bundled course")
      ->type_name("DIR");
}

fs::path CourseOption::folder() const {
  std::error_code error;
  if (given_) {
    if (fs::is_directory(*given_ / "problems", error)) return fs::canonical(*given_);
    throw UserError{fmt::format("{} is not a course: {}", given_->string(),
                                fs::exists(*given_, error) ? "it has no problems/ folder"
                                                           : "there is no such folder"),
                    "give -C the folder that holds problems/, or start one with `judge new`"};
  }
  if (const auto nearest = course::find_course(fs::current_path())) return *nearest;
  const auto bundled =
      fs::canonical(own_executable().parent_path() / "../share/judge/course/problems", error);
  if (!error) return bundled.parent_path();
  throw UserError{"there is no course here", "name one with -C DIR, or start one with `judge new`"};
}

Course CourseOption::open() const { return course::load_course(folder()); }

void CourseOption::add_as_destination_to(CLI::App& command) {
  add_to(command);
  command.get_option("-C")->description(
      "The course, started if need be. Default: the nearest one at or above the current folder, "
      "else a new one here");
}

fs::path CourseOption::destination() const {
  if (!given_) return course::find_course(fs::current_path()).value_or(fs::current_path());
  const auto folder = fs::weakly_canonical(fs::current_path() / *given_);
  return folder.has_filename() ? folder : folder.parent_path();
}

std::string CourseOption::as_typed() const {
  return given_ ? " -C " + course::join_words({given_->string()}) : "";
}

void RunOptions::add_to(CLI::App& command) {
  command.add_option("-j,--jobs", jobs_, "Programs to run at once. Default: one for each core")
      ->check(CLI::Range(1, 1024).description(""))
      ->type_name("N");
  command
      .add_option("--sandbox", sandbox_,
                  "required (the default) refuses to run where a layer of the sandbox is missing; "
                  "best-effort warns and goes on")
      ->check(CLI::IsMember({"required", "best-effort"}).description(""))
      ->type_name("POLICY");
}

std::unique_ptr<grade::Workspace> RunOptions::workspace(Course course) const {
  const grade::Settings settings{
      .jobs = jobs_ > 0 ? jobs_ : usable_cores(),
      .policy = sandbox_ == "required" ? sandbox::Policy::required : sandbox::Policy::best_effort,
      .progress = show_progress};
  auto workspace = std::make_unique<grade::Workspace>(std::move(course), settings);
  if (workspace->sandbox_level == "full") return workspace;
  for (const auto& layer : sandbox::probe_layers()) {
    if (layer.available) continue;
    print_error(fmt::format("warning: the sandbox is partial, as {} is missing: {}\n", layer.name,
                            layer.detail));
  }
  return workspace;
}

void JsonOption::add_to(CLI::App& command) {
  command.add_option("--format", format_, "text (the default) or json")
      ->check(CLI::IsMember({"text", "json"}).description(""))
      ->type_name("FORMAT");
}

Problem load_named_problem(const Course& course, const std::string& name) {
  return course::load_problem(course,
                              intake::resolve_problem(course::load_problem_names(course), name));
}

std::vector<Problem> load_problems(const Course& course, const std::vector<std::string>& ids) {
  std::vector<Problem> problems;
  std::vector<Diagnostic> mistakes;
  for (const auto& id : ids) {
    try {
      problems.push_back(course::load_problem(course, id));
    } catch (const UserError& error) {
      mistakes.insert(mistakes.end(), error.diagnostics().begin(), error.diagnostics().end());
    }
  }
  if (!mistakes.empty()) throw UserError{std::move(mistakes)};
  return problems;
}

std::string table_of_sets(const report::Style& style, const Problem& problem) {
  using Fit = report::Table::Fit;
  report::Table table{{{"Set"}, {"Cases", Fit::right}, {"Points", Fit::right}, {""}}};
  const auto points = grade::points_of_sets(problem);
  for (std::size_t index = 0; index < problem.sets.size(); ++index) {
    const TestSet& set = problem.sets[index];
    const bool all = set.scoring == TestSet::Scoring::all;
    table.add({{set.name},
               {std::to_string(set.cases.size())},
               {report::format_score(points[index])},
               {report::dotted(style, {set.hidden ? "hidden" : "", all ? "all or nothing" : ""}),
                report::Ink::dim}});
  }
  return table.draw(style);
}

std::string course_heading(const report::Style& style, const Course& course) {
  return report::paint(style, report::Ink::dim, "Course: " + course.folder.string()) + "\n";
}

}  // namespace judge::cli
