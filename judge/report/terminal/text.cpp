#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "report/common/case_summary.hpp"
#include "report/common/escape.hpp"
#include "report/common/labels.hpp"
#include "report/common/writers.hpp"
#include "report/terminal/details.hpp"
#include "report/terminal/grades.hpp"
#include "report/terminal/paint.hpp"
#include "report/terminal/similarity.hpp"
#include "report/terminal/skipped.hpp"
#include "report/terminal/tables.hpp"

namespace judge::report {
namespace {

std::string draw_heading(const Style& style, const Report& report) {
  std::string text;
  if (!report.course.empty()) text = paint(style, Colour::dim, "Course: " + report.course) + "\n";
  for (const auto& warning : warnings_of(report))
    text += paint(style, Colour::yellow, warning) + "\n";
  return text;
}

std::string draw_title(const Style& style, const Report& report,
                       const SubmissionResult& submission) {
  auto facts = facts_of(submission);
  facts.insert(facts.begin(), {label_of(submission.student), title_of(report, submission.problem)});
  const auto& name = submission.path.empty() ? submission.problem : submission.path;
  const auto rest = join_with_dots(style, facts);
  const bool fits = display_width(name) + 2 + display_width(rest) <= style.width;
  auto text = paint(style, Colour::bold, name) + (fits ? "  " : "\n") + one_line(rest) + "\n";
  if (!submission.note.empty()) text += paragraph(style, "Note: ", submission.note);
  return text;
}

std::string draw_outcome(const Style& style, const SubmissionResult& submission) {
  auto parts = outcome_of(style, submission);
  const auto verdict = paint(style, colour_of(submission.verdict), parts.front());
  parts.erase(parts.begin());
  auto text = verdict + "  " + join_with_dots(style, parts) + "\n";
  if (submission.verdict == Verdict::accepted && submission.counterexample) {
    text +=
        paint(style, Colour::yellow, "! It passes the tests, but fails on the input above.") + "\n";
  }
  return text;
}

std::string draw_submission(const Style& style, const Report& report,
                            const SubmissionResult& submission,
                            const std::string& shown_case = "") {
  return join_blocks(
      {draw_title(style, report, submission), set_table(style, submission).draw(style),
       draw_details(style, submission, shown_case, Edits::shown), draw_outcome(style, submission)});
}

std::string draw_skipped(const Style& style, const Report& report) {
  if (report.skipped.empty()) return {};
  auto text =
      paint(style, Colour::bold, "Not graded: " + plural(report.skipped.size(), "file")) + "\n";
  for (const auto& file : with_tool_files_folded(report.skipped)) {
    text += "  " + one_line(file.path) + paint(style, Colour::dim, ": " + file.reason) + "\n";
  }
  return text;
}

// Lists the notes and judge errors, which have no room in the class table.
std::string draw_notes(const Style& style, const Report& report) {
  std::string notes;
  std::map<std::string, std::vector<std::string>> judge_errors;
  for (const auto& submission : report.submissions) {
    const auto lead = "  " + label_of(submission) + ": ";
    if (!submission.note.empty()) notes += paragraph(style, lead, submission.note, Colour::plain);
    if (const auto search = describe_search(submission);
        !search.empty() && !submission.counterexample) {
      notes += paragraph(style, lead, search, Colour::plain);
    }
    if (submission.verdict == Verdict::judge_error) {
      const auto* failure = summarise_cases(submission).first_failure;
      const bool from_case = submission.message.empty() && failure != nullptr;
      judge_errors[from_case ? failure->message : submission.message].push_back(
          label_of(submission));
    }
  }
  for (const auto& [message, whose] : judge_errors) {
    const auto more = whose.size() > 1 ? fmt::format(" and {} more", whose.size() - 1) : "";
    notes += paragraph(style, "  " + whose.front() + more + ": ",
                       describe(Verdict::judge_error, message), Colour::yellow);
  }
  return notes.empty() ? "" : paint(style, Colour::bold, "Notes") + "\n" + notes;
}

// True for one student's work or for a few files, and false for a class.
bool is_personal(const Report& report) {
  constexpr std::size_t few = 3;
  const auto& all = report.submissions;
  if (all.empty()) return false;
  const auto& id = all.front().student.id;
  return (!id.empty() || all.size() <= few) &&
         std::ranges::all_of(all, [&](const auto& one) { return one.student.id == id; });
}

// Returns JE if there is one, and otherwise the first verdict that is not AC.
Verdict overall_verdict(const Report& report) {
  auto worst = Verdict::accepted;
  for (const auto& submission : report.submissions) {
    if (worst == Verdict::accepted || submission.verdict == Verdict::judge_error) {
      worst = submission.verdict;
    }
  }
  return worst;
}

std::string draw_class_outcome(const Style& style, const Report& report, const Grades& grades) {
  const auto verdict = overall_verdict(report);
  auto parts = outcome_of(report, grades);
  const auto wrongly_accepted =
      std::ranges::count_if(report.submissions, [](const auto& submission) {
        return submission.verdict == Verdict::accepted && submission.counterexample;
      });
  if (wrongly_accepted > 0) parts.push_back(fmt::format("{} accepted but wrong", wrongly_accepted));
  const auto colour = wrongly_accepted > 0 ? Colour::yellow : colour_of(verdict);
  // The text is wrapped with an indent of two spaces, and the tick replaces the first of them.
  return tick(style, colour) +
         paragraph(style, "  ", join_with_dots(style, parts), Colour::plain).substr(1);
}

}  // namespace

std::string write_text(const RenderInput& input) {
  const auto& report = input.report;
  const auto& grades = input.grades;
  const auto& style = input.style;
  const auto heading = draw_heading(style, report);
  const auto skipped = draw_skipped(style, report);
  const auto similar = report.similarity ? draw_similarity(style, *report.similarity) : "";
  if (report.submissions.size() == 1) {
    return escape_ci_commands(
        heading +
        join_blocks({skipped,
                     draw_submission(style, report, report.submissions[0], input.shown_case),
                     similar, draw_adjustments(style, grades), draw_doubts(style, grades)}));
  }
  const bool personal = is_personal(report);
  std::vector<std::string> blocks{heading, skipped};
  for (const auto& submission : report.submissions) {
    if (personal) {
      blocks.push_back(draw_submission(style, report, submission));
    } else if (const auto found = draw_findings(style, submission, Edits::shown); !found.empty()) {
      blocks.push_back(badge(style, submission.verdict) + " " +
                       paint(style, Colour::bold, label_of(submission)) + "\n" + found);
    }
  }
  if (!personal) blocks.push_back(draw_repair_count(style, report));
  blocks.push_back(class_table(style, report, grades).draw(style));
  if (!personal) blocks.push_back(draw_notes(style, report));
  blocks.push_back(similar);
  blocks.push_back(draw_adjustments(style, grades));
  blocks.push_back(draw_doubts(style, grades));
  blocks.push_back(draw_class_outcome(style, report, grades));
  return escape_ci_commands(join_blocks(blocks));
}

}  // namespace judge::report
