#include "cli/common.hpp"

#include <fmt/core.h>
#include <sched.h>

#include "author/lint.hpp"
#include "cli/terminal.hpp"
#include "course/command_line.hpp"
#include "course/loader.hpp"
#include "course/quantities.hpp"
#include "grade/score.hpp"
#include "intake/intake.hpp"
#include "model/score.hpp"
#include "report/terminal/paint.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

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
  const auto set_encoding = [this](const std::string& name) {
    if (!is_known_encoding(name)) {
      throw UserError{fmt::format("--encoding is \"{}\", which is not a known encoding", name),
                      "use a name that `iconv -l` lists, such as CP949, GBK or CP1252"};
    }
    encoding_ = name;
  };
  command
      .add_option_function<std::string>(
          "--encoding", set_encoding,
          "The encoding of files that are not UTF-8. Default: `encoding:` in course.yaml, else a "
          "guess")
      ->type_name("NAME");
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

Course CourseOption::open() const {
  auto opened = course::load_course(folder(), encoding_);
  print_warnings(opened.warnings);
  return opened;
}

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

std::optional<Duration> parse_budget(std::optional<double> seconds) {
  constexpr double longest = 1e6;
  if (!seconds) return std::nullopt;
  if (*seconds > 0 && *seconds <= longest) {
    return std::chrono::ceil<Duration>(std::chrono::duration<double>{*seconds});
  }
  throw UserError{fmt::format("--budget is {}, which is no time to search for", *seconds),
                  "give a number of seconds above 0, such as --budget 30"};
}

void add_jobs_option(CLI::App& command, int& jobs) {
  jobs = usable_cores();
  command.add_option("-j,--jobs", jobs, "Programs to run at once. Default: one for each core")
      ->check(CLI::Range(1, 1024).description(""))
      ->type_name("N");
}

void RunOptions::add_to(CLI::App& command) {
  add_jobs_option(command, jobs_);
  const auto set_policy = [this](const std::string& name) {
    policy_ = name == "required" ? sandbox::Policy::required : sandbox::Policy::best_effort;
  };
  command
      .add_option_function<std::string>(
          "--sandbox", set_policy,
          "required (the default) refuses to run where a layer of the sandbox is missing; "
          "best-effort warns and goes on")
      ->check(CLI::IsMember({"required", "best-effort"}).description(""))
      ->type_name("POLICY");
}

std::unique_ptr<grade::Workspace> RunOptions::workspace(Course course) const {
  const grade::Settings settings{.jobs = jobs_, .policy = policy_, .progress = show_progress};
  auto workspace = std::make_unique<grade::Workspace>(std::move(course), settings);
  if (workspace->sandbox_level == SandboxLevel::full) return workspace;
  for (const auto& layer : sandbox::probe_layers()) {
    if (layer.available) continue;
    print_error(fmt::format("warning: the sandbox is partial, as {} is missing: {}\n", layer.name,
                            layer.detail));
  }
  return workspace;
}

void JsonOption::add_to(CLI::App& command) {
  const auto set = [this](const std::string& format) { wanted_ = format == "json"; };
  command.add_option_function<std::string>("--format", set, "text (the default) or json")
      ->check(CLI::IsMember({"text", "json"}).description(""))
      ->type_name("FORMAT");
}

Duration parse_time(std::string_view option, const std::string& text) {
  const auto time = course::parse_duration(text);
  if (time && *time >= std::chrono::seconds{1} && *time <= std::chrono::days{7}) return *time;
  throw UserError{
      fmt::format("{} is \"{}\", which is not a time in `s` or `min`, from 1s to a week", option,
                  text),
      "write it as 90s or 10min"};
}

void add_column_options(CLI::App& command, CLI::Option& file, lms::TableOptions& options) {
  options.option = file.get_name();
  const auto add = [&](const char* suffix, auto& value, const char* help) {
    command.add_option(options.option + suffix, value, help)
        ->type_name("COLUMN")
        ->allow_extra_args(false)
        ->needs(&file)
        ->group(file.get_group());
  };
  add("-id-column", options.id_column, "Its column of ids, by heading or by number from 1");
  add("-name-column", options.name_columns, "Its column of names; repeat it for a name's parts");
  add("-group-column", options.group_column, "Its column of groups");
}

Problem load_named_problem(const Course& course, const std::string& name) {
  const auto id = intake::resolve_problem(course::load_problem_names(course), name);
  return load_problems(course, {id}).front();
}

std::vector<Problem> load_problems(const Course& course, const std::vector<std::string>& ids) {
  auto problems = course::load_problems(course, ids);
  for (const Problem& problem : problems) print_warnings(problem.warnings);
  return problems;
}

void lint_problems(const grade::Workspace& workspace, const std::vector<Problem>& problems) {
  for (const auto& problem : problems) print_warnings(author::lint(problem, workspace.toolchain));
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
               {format_score(points[index])},
               {report::join_with_dots(style,
                                       {set.hidden ? "hidden" : "", all ? "all or nothing" : "",
                                        set.memory_check ? "checks memory" : "",
                                        set.needs.empty() ? "" : "needs " + join(set.needs, ", ")}),
                report::Colour::dim}});
  }
  return table.draw(style);
}

std::string course_heading(const report::Style& style, const Course& course) {
  return report::paint(style, report::Colour::dim, "Course: " + course.folder.string()) + "\n";
}

}  // namespace judge::cli
