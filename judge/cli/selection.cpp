#include "cli/selection.hpp"

#include <fmt/core.h>

#include <set>

#include "cli/common.hpp"
#include "cli/json.hpp"
#include "cli/terminal.hpp"
#include "course/loader.hpp"
#include "report/paint.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

[[noreturn]] void reject_choice(std::string_view kind, const std::string& word,
                                const std::vector<std::string>& choices) {
  throw UserError{fmt::format("the course has no {} \"{}\"", kind, word),
                  choices.empty() ? fmt::format("list it under `{}s:` in course.yaml", kind)
                                  : "choose one of: " + join(choices, ", ")};
}

Json matches_as_json(const intake::Collection& collection) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json{} : Json(text); };
  Json matches{{"format", 1}, {"submissions", Json::array()}, {"skipped", Json::array()}};
  for (const auto& submission : collection.submissions) {
    matches["submissions"].push_back({{"path", submission.path},
                                      {"student", or_null(submission.student.id)},
                                      {"student_name", or_null(submission.student.name)},
                                      {"problem", submission.problem},
                                      {"late", submission.late},
                                      {"missing", !submission.content},
                                      {"note", submission.note}});
  }
  for (const auto& file : collection.skipped) {
    matches["skipped"].push_back({{"path", file.path}, {"reason", file.reason}});
  }
  return matches;
}

}  // namespace

std::vector<std::string> problems_assigned(const Course& course, const std::string& name) {
  std::vector<std::string> names;
  for (const auto& [known, problems] : course.assignments) {
    if (known == name) return problems;
    names.push_back(known);
  }
  reject_choice("assignment", name, names);
}

void Selection::add_to(CLI::App& command) {
  const auto add = [&](const char* flag, const char* value, std::optional<std::string>& target,
                       const char* help) {
    return command.add_option(flag, target, help)->type_name(value);
  };
  command.add_option("PATH", paths_, "Source files, folders or archives")
      ->required()
      ->type_name("");
  add("-p,--problem", "PROBLEM", problem_,
      "The problem's id or alias. Default: told from the file's name or its folders");
  add("--language", "ID", language_, "The language. Default: told from the file's extension");
  for (auto* option : {
           add("--assignment", "NAME", assignment_,
               "An assignment in course.yaml; its problems that were not handed in are MISSING"),
           add("--roster", "CSV", roster_, "The class list; students with no file are MISSING"),
           add("--student", "ID", student_, "Whose files these all are"),
           add("--layout", "PATTERN", layout_,
               "How the files are arranged, such as '{student}/src/{problem}.*'"),
       }) {
    option->group("For a class");
  }
}

intake::Collection Selection::collect(const Course& course,
                                      const toolchain::Toolchain& toolchain) const {
  intake::Options options{
      .paths = {paths_.begin(), paths_.end()},
      .problems = course::load_problem_names(course),
      .roster = roster_,
      .student = student_,
      .layout = layout_,
      .language = language_,
      .is_source = [&](const std::string& name) { return toolchain.language_of(name).has_value(); },
      .describe = toolchain::describe_file};
  if (problem_) options.problem = intake::resolve_problem(options.problems, *problem_);
  if (assignment_) options.assignment = problems_assigned(course, *assignment_);
  if (language_ && std::ranges::count(toolchain.language_ids(), *language_) == 0) {
    reject_choice("language", *language_, toolchain.language_ids());
  }
  return intake::collect(options);
}

std::vector<Problem> problems_of(const Course& course, const intake::Collection& collection) {
  if (collection.submissions.empty()) {
    std::vector<Diagnostic> reasons;
    reasons.reserve(collection.skipped.size() + 1);
    for (const auto& file : collection.skipped) reasons.push_back({{file.path}, file.reason});
    reasons.push_back({.what = "there is nothing to grade",
                       .fix = "name source files for their problem, or pass -p or --layout"});
    throw UserError{std::move(reasons)};
  }
  std::set<std::string> ids;
  for (const auto& submission : collection.submissions) ids.insert(submission.problem);
  return load_problems(course, {ids.begin(), ids.end()});
}

void print_matches(const Course& course, const intake::Collection& collection, bool as_json) {
  if (as_json) return print_json(matches_as_json(collection));
  const auto style = output_style();
  report::Table table{{{"Student"}, {"Name"}, {"Problem"}, {"File"}, {""}}};
  std::size_t handed_in = 0;
  for (const auto& submission : collection.submissions) {
    handed_in += submission.content ? 1 : 0;
    table.add({{submission.student.id},
               {submission.student.name},
               {submission.problem},
               {submission.content ? submission.path : "MISSING"},
               {report::dotted(style, {submission.late ? "late" : "", submission.note}),
                report::Ink::yellow}});
  }
  auto text = course_heading(style, course) + "\n" + table.draw(style);
  if (!collection.skipped.empty()) text += "\nSkipped:\n";
  for (const auto& file : collection.skipped) {
    text += "  " + report::paint(style, report::Ink::plain, file.path + ": " + file.reason) + "\n";
  }
  print(text + fmt::format("\n{} to grade, {} missing, {} skipped. Nothing was run.\n",
                           plural(handed_in, "file"), collection.submissions.size() - handed_in,
                           collection.skipped.size()));
}

}  // namespace judge::cli
