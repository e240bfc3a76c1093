#include "author/pack/pack.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "cli/command.hpp"
#include "cli/common.hpp"
#include "cli/terminal.hpp"
#include "course/loader.hpp"
#include "intake/intake.hpp"
#include "report/terminal/paint.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

struct PackTarget {
  author::Platform platform;
  std::string_view next_step;
};

const std::map<std::string, PackTarget>& pack_targets() {
  static const std::map<std::string, PackTarget> targets{
      {"students", {author::Platform::students, "Hand it out; its README says how to use it."}},
      {"gradescope",
       {author::Platform::gradescope,
        "Upload it, as a zip, under Configure Autograder. It holds the hidden sets: keep it from "
        "students."}},
      {"classroom50",
       {author::Platform::classroom50,
        "Commit its files as CLASSROOM/autograders/ASSIGNMENT/ in your classroom50 repository. "
        "They will be public."}}};
  return targets;
}

std::string describe_packed(const report::Style& style, const author::Packed& packed) {
  std::string text;
  for (const auto& problem : packed.problems) {
    std::string line = problem.cases.empty() ? "left out" : problem.cases;
    if (!problem.sets_left_out.empty()) {
      line += "; hidden, so not packed: " + join(problem.sets_left_out, ", ");
    }
    if (!problem.cases.empty() && !problem.was_tried) line += "; not tried, as it has no reference";
    text += report::paragraph(style, problem.id + ": ", line);
  }
  if (!packed.checkers_files.empty()) {
    text +=
        report::paragraph(style, "Packed for the checkers: ",
                          join({packed.checkers_files.begin(), packed.checkers_files.end()}, ", "));
  }
  if (!packed.not_packed.empty()) {
    text += report::paragraph(style, "Readable, but outside the course and so not packed: ",
                              join({packed.not_packed.begin(), packed.not_packed.end()}, ", "),
                              report::Colour::yellow);
  }
  return text;
}

class PackCommand : public Command {
 public:
  CLI::App* declare(CLI::App& app) override {
    auto* command = app.add_subcommand("pack", "Bundle a course for students or for a platform");
    auto* problems =
        command->add_option("PROBLEM", problems_, "The problems to pack. Default: all");
    command->add_option("--for", target_, "students (the default), gradescope or classroom50")
        ->check(CLI::IsMember({"students", "gradescope", "classroom50"}).description(""))
        ->type_name("WHOM");
    command->add_option("-o,--output", output_, "A zip if it ends in .zip, else a folder")
        ->required()
        ->type_name("OUT");
    command->add_option("--assignment", assignment_, "Pack the problems of this assignment")
        ->excludes(problems->type_name(""))
        ->type_name("NAME");
    command->add_option("--judge", judge_, "A portable tarball to pack in place of this judge")
        ->type_name("TARBALL");
    command
        ->add_option("--platform-time", platform_time_,
                     "The time that the platform allows a submission. Default: 10min on "
                     "Gradescope, 15min on Classroom 50")
        ->type_name("TIME");
    course_.add_to(*command);
    run_.add_to(*command);
    command->footer(
        "Examples:\n"
        "  judge pack --for students -o handout.zip\n"
        "  judge pack --for gradescope --assignment hw1 -o autograder.zip");
    return command;
  }

  ExitCode run() override {
    const auto time = platform_time();
    const auto workspace = run_.workspace(course_.open());
    const Course& course = workspace->course;
    const PackTarget& target = pack_targets().at(target_);
    const auto problems = load_problems(course, chosen(course));
    lint_problems(*workspace, problems);
    const auto packed = author::pack(*workspace, {.platform = target.platform,
                                                  .problems = problems,
                                                  .output = output_,
                                                  .judge = judge_,
                                                  .platform_time = time});
    print_warnings(packed.warnings);
    const auto style = output_style();
    print(course_heading(style, course) + "\n" + describe_packed(style, packed) + "\n" +
          report::paragraph(
              style, "",
              fmt::format("Wrote {} ({}). {}", output_, to_string(packed.size), target.next_step)));
    return ExitCode::success;
  }

 private:
  [[nodiscard]] std::optional<Duration> platform_time() const {
    if (!platform_time_) return std::nullopt;
    if (target_ == "students") {
      throw UserError{"--platform-time has no effect on a pack for students",
                      "add --for gradescope or --for classroom50, or leave it out"};
    }
    if (parse_integer(*platform_time_)) {
      throw UserError{fmt::format("--platform-time is {}, without a unit", *platform_time_),
                      "write it as 90s or 10min"};
    }
    return parse_time("--platform-time", *platform_time_);
  }

  [[nodiscard]] std::vector<std::string> chosen(const Course& course) const {
    if (assignment_) return course::problems_assigned(course, *assignment_);
    if (problems_.empty()) return course.problem_ids;
    const auto names = course::load_problem_names(course);
    std::set<std::string> ids;
    for (const auto& name : problems_) ids.insert(intake::resolve_problem(names, name));
    return {ids.begin(), ids.end()};
  }

  CourseOption course_;
  RunOptions run_;
  std::vector<std::string> problems_;
  std::string target_ = "students";
  std::string output_;
  std::optional<std::string> assignment_;
  std::optional<std::string> judge_;
  std::optional<std::string> platform_time_;
};

}  // namespace

std::unique_ptr<Command> pack_command() { return std::make_unique<PackCommand>(); }

}  // namespace judge::cli
