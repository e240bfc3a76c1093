#include "cli/selection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "cli/common.hpp"
#include "cli/terminal.hpp"
#include "course/loader.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

// A mistake is reported when the problems are loaded for grading, and does not stop --dry-run.
std::optional<Problem> problem_if_sound(const Course& course, const std::string& id) {
  try {
    return course::load_problem(course, id);
  } catch (const UserError&) {
    return std::nullopt;
  }
}

void throw_if_empty(const intake::Collection& collection, const std::string& verb,
                    const std::string& options) {
  if (!collection.submissions.empty()) return;
  std::vector<Diagnostic> reasons;
  reasons.reserve(collection.skipped.size() + 1);
  for (const auto& file : collection.skipped) reasons.push_back({{file.path}, file.reason});
  reasons.push_back({.what = "there is nothing to " + verb,
                     .fix = "name source files for their problem, or pass " + options});
  throw UserError{std::move(reasons)};
}

}  // namespace

void Selection::add_files_to(CLI::App& command, const std::string& name, const std::string& help) {
  command.add_option(name, paths_, help)->required()->type_name("");
  command
      .add_option("-p,--problem", problem_,
                  "The problem's id or alias. Default: told from the file's name or its folders")
      ->type_name("PROBLEM");
  command
      .add_option("--language", language_, "The language. Default: told from the file's extension")
      ->type_name("ID");
}

void Selection::add_for_one_program_to(CLI::App& command) {
  add_files_to(command, "FILE", "A source file, several that belong together, or their folder");
  // With one owner, a folder is not taken for a class.
  student_ = "you";
}

Submission Selection::one_program(const Course& course,
                                  const toolchain::Toolchain& toolchain) const {
  const auto collection = collect(course, toolchain, {});
  throw_if_empty(collection, "run", "-p");
  if (collection.submissions.size() == 1) return collection.submissions.front();
  std::vector<std::string> paths;
  paths.reserve(collection.submissions.size());
  for (const auto& submission : collection.submissions) paths.push_back(printable(submission.path));
  throw UserError{"there is more than one program here: " + join(paths, ", "),
                  "name only the files of the one to run"};
}

void Selection::add_to(CLI::App& command) {
  const auto add = [&](const char* flag, const char* value, std::optional<std::string>& target,
                       const char* help) {
    return command.add_option(flag, target, help)->type_name(value);
  };
  add_files_to(command, "PATH", "Source files, folders or archives");
  for (auto* option : {
           add("--assignment", "NAME", assignment_,
               "An assignment in course.yaml; its problems that were not handed in are MISSING"),
           add("--roster", "FILE", roster_, "The class list; students with no file are MISSING"),
           add("--student", "ID", student_, "Whose files these all are"),
           add("--layout", "PATTERN", layout_,
               "How the files are arranged, such as '{student}/src/{problem}.*'"),
       }) {
    option->group("For a class");
  }
  add_column_options(command, *command.get_option("--roster"), roster_options_);
}

intake::Collection Selection::collect(const Course& course, const toolchain::Toolchain& toolchain,
                                      std::vector<Adjustment> adjustments) const {
  std::erase_if(adjustments, [&](const Adjustment& entry) {
    return (assignment_ && !entry.assignment.empty() && entry.assignment != *assignment_) ||
           (student_ && entry.student != *student_);
  });
  intake::Options options{
      .paths = {paths_.begin(), paths_.end()},
      .problems = only_problem_ ? std::vector{*only_problem_} : course::load_problem_names(course),
      .assignment_name = assignment(),
      .roster = roster_,
      .roster_options = roster_options_,
      .adjustments = std::move(adjustments),
      .student = student_,
      .layout = layout_,
      .language = language_,
      .encoding = course.encoding,
      .is_source = [&](const std::string& name) { return toolchain.language_of(name).has_value(); },
      .describe = toolchain::describe_file,
      .load_problem = [&](const std::string& id) { return problem_if_sound(course, id); }};
  if (problem_) options.problem = intake::resolve_problem(options.problems, *problem_);
  if (assignment_) options.assignment = course::problems_assigned(course, *assignment_);
  if (language_ && std::ranges::count(toolchain.language_ids(), *language_) == 0) {
    throw UserError{fmt::format("the course has no language \"{}\"", *language_),
                    "choose one of: " + join(toolchain.language_ids(), ", ")};
  }
  auto collection = intake::collect(options);
  print_warnings(collection.warnings);
  return collection;
}

void Selection::take_all_sources_for(const std::string& problem,
                                     const toolchain::Toolchain& toolchain) {
  std::vector<std::string> patterns{"*.h", "*.hh", "*.hpp"};
  for (const std::string& id : toolchain.language_ids()) {
    for (const auto& extension : toolchain.language(id).extensions)
      patterns.push_back("*" + extension);
  }
  only_problem_ = {.id = problem, .title = problem, .files = std::move(patterns)};
}

Selection Selection::for_other_class(const std::string& path) const {
  Selection other = *this;
  other.paths_ = {path};
  other.roster_.reset();
  other.student_.reset();
  return other;
}

void require_submissions(const intake::Collection& collection, const std::string& verb) {
  throw_if_empty(collection, verb, "-p or --layout");
}

std::vector<Problem> problems_of(const Course& course, const intake::Collection& collection) {
  require_submissions(collection, "grade");
  std::set<std::string> ids;
  for (const auto& submission : collection.submissions) ids.insert(submission.problem);
  return load_problems(course, {ids.begin(), ids.end()});
}

}  // namespace judge::cli
