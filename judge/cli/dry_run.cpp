#include "cli/dry_run.hpp"

#include <fmt/core.h>

#include "cli/common.hpp"
#include "cli/json.hpp"
#include "cli/terminal.hpp"
#include "gradebook/counted_files.hpp"
#include "model/handed_in.hpp"
#include "report/terminal/grades.hpp"
#include "report/terminal/paint.hpp"
#include "report/terminal/skipped.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

std::string note_of(const Submission& submission) {
  if (submission.role == Role::rival) return "one of several files, which are all graded";
  if (submission.role == Role::adjusted) return "an adjustment names it";
  std::vector<std::string> members;
  members.reserve(submission.student.members.size());
  for (const Student& member : submission.student.members) members.push_back(member.id);
  return members.empty() ? submission.note : "for " + join(members, ", ");
}

Json files_as_json(const Submission& submission) {
  Json files = Json::array();
  for (const HandedInFile& file : files_without_content(submission)) {
    files.push_back({{"name", file.name}, {"path", file.path}});
  }
  return files;
}

Json matches_as_json(const intake::Collection& collection, const gradebook::Grades& grades) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json{} : Json(text); };
  Json matches{{"format", 1},
               {"submissions", Json::array()},
               {"skipped", Json::array()},
               {"doubts", Json::array()}};
  for (const auto& submission : collection.submissions) {
    matches["submissions"].push_back({{"path", submission.path},
                                      {"student", or_null(submission.student.id)},
                                      {"student_name", or_null(submission.student.name)},
                                      {"problem", submission.problem},
                                      {"late", submission.late},
                                      {"missing", !submission.handed_in()},
                                      {"note", note_of(submission)},
                                      {"files", files_as_json(submission)}});
  }
  for (const auto& file : collection.skipped) {
    matches["skipped"].push_back({{"path", file.path}, {"reason", file.reason}});
  }
  const auto add_doubts = [&](const std::string& student,
                              const std::vector<gradebook::Doubt>& doubts) {
    for (const auto& doubt : doubts) {
      matches["doubts"].push_back(
          {{"student", or_null(student)}, {"what", doubt.what}, {"fix", doubt.fix}});
    }
  };
  add_doubts("", grades.doubts);
  for (const auto& grade : grades.all) add_doubts(grade.student().id, grade.doubts);
  return matches;
}

}  // namespace

void print_matches(const Course& course, RunPlan plan, bool as_json) {
  const intake::Collection& collection = plan.collection;
  gradebook::keep_counted_files(plan.outline);
  const gradebook::Grades grades = gradebook::compute_grades(plan.outline);
  if (as_json) return print_json(matches_as_json(collection, grades));
  const auto style = output_style();
  report::Table table{{{"Student"}, {"Name"}, {"Problem"}, {"File"}, {""}}};
  std::size_t handed_in = 0;
  std::size_t files = 0;
  for (const auto& submission : collection.submissions) {
    handed_in += submission.handed_in() ? 1 : 0;
    files += submission.files.size();
    table.add({{submission.student.id},
               {submission.student.name},
               {submission.problem},
               {submission.handed_in() ? submission.path : "MISSING"},
               {report::join_with_dots(style, {submission.late ? "late" : "", note_of(submission)}),
                report::Colour::yellow}});
    for (const HandedInFile& file : files_without_content(submission)) {
      if (file.path == submission.path) continue;
      table.add({{}, {}, {}, {"+ " + file.path, report::Colour::dim}, {}});
    }
  }
  auto text = course_heading(style, course) + "\n" + table.draw(style);
  if (!collection.skipped.empty()) text += "\nSkipped:\n";
  for (const auto& file : report::with_tool_files_folded(collection.skipped)) {
    text +=
        "  " + report::paint(style, report::Colour::plain, file.path + ": " + file.reason) + "\n";
  }
  if (grades.has_doubts()) text += "\n" + report::draw_doubts(style, grades);
  print(text + fmt::format("\n{} to grade, {} missing, {} skipped. Nothing was run.\n",
                           plural(files, "file"), collection.submissions.size() - handed_in,
                           collection.skipped.size()));
}

}  // namespace judge::cli
