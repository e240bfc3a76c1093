#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "report/details.hpp"
#include "report/escape.hpp"
#include "report/paint.hpp"
#include "report/standings.hpp"
#include "report/summary.hpp"
#include "report/writers.hpp"

namespace judge::report {
namespace {

std::string draw_grid(const Style& style, const Grid& grid) {
  Table table{grid.columns};
  for (const auto& row : grid.rows) table.add(row);
  return table.draw(style);
}

std::string draw_heading(const Style& style, const Report& report) {
  std::string text;
  if (!report.course.empty()) text = paint(style, Ink::dim, "Course: " + report.course) + "\n";
  for (const auto& caution : cautions_of(report)) text += paint(style, Ink::yellow, caution) + "\n";
  return text;
}

std::string draw_title(const Style& style, const Report& report,
                       const SubmissionResult& submission) {
  auto facts = facts_of(submission);
  facts.insert(facts.begin(), {label_of(submission.student), title_of(report, submission.problem)});
  const auto& name = submission.path.empty() ? submission.problem : submission.path;
  const auto rest = dotted(style, facts);
  const bool fits = display_width(name) + 2 + display_width(rest) <= style.width;
  auto text = paint(style, Ink::bold, name) + (fits ? "  " : "\n") + one_line(rest) + "\n";
  if (!submission.note.empty()) text += paragraph(style, "Note: ", submission.note);
  return text;
}

std::string draw_outcome(const Style& style, const SubmissionResult& submission) {
  auto parts = outcome_of(style, submission);
  const auto verdict = paint(style, ink_of(submission.verdict), parts.front());
  parts.erase(parts.begin());
  auto text = verdict + "  " + dotted(style, parts) + "\n";
  if (submission.verdict == Verdict::accepted && submission.counterexample) {
    text +=
        paint(style, Ink::yellow, "! It passes the tests, but fails on the input above.") + "\n";
  }
  return text;
}

std::string draw_submission(const Style& style, const Report& report,
                            const SubmissionResult& submission) {
  return join_blocks({draw_title(style, report, submission),
                      draw_grid(style, set_grid(style, submission)),
                      draw_details(style, submission), draw_outcome(style, submission)});
}

std::string draw_skipped(const Style& style, const Report& report) {
  if (report.skipped.empty()) return {};
  auto text =
      paint(style, Ink::bold, "Not graded: " + plural(report.skipped.size(), "file")) + "\n";
  for (const auto& file : report.skipped) {
    text += "  " + one_line(file.path) + paint(style, Ink::dim, ": " + file.reason) + "\n";
  }
  return text;
}

// What an instructor must act on or know, which no cell of the class table has room for.
std::string draw_notes(const Style& style, const Report& report) {
  std::string notes;
  std::map<std::string, std::vector<std::string>> judge_errors;
  for (const auto& submission : report.submissions) {
    const auto lead = "  " + label_of(submission) + ": ";
    if (!submission.note.empty()) notes += paragraph(style, lead, submission.note, Ink::plain);
    if (const auto search = describe_search(submission);
        !search.empty() && !submission.counterexample) {
      notes += paragraph(style, lead, search, Ink::plain);
    }
    if (submission.verdict == Verdict::judge_error) {
      const auto* failure = tally(submission).first_failure;
      const bool from_case = submission.message.empty() && failure != nullptr;
      judge_errors[from_case ? failure->message : submission.message].push_back(
          label_of(submission));
    }
  }
  for (const auto& [message, whose] : judge_errors) {
    const auto more = whose.size() > 1 ? fmt::format(" and {} more", whose.size() - 1) : "";
    notes += paragraph(style, "  " + whose.front() + more + ": ",
                       describe(Verdict::judge_error, message), Ink::yellow);
  }
  return notes.empty() ? "" : paint(style, Ink::bold, "Notes") + "\n" + notes;
}

// One student's work, or a few files, rather than a class.
bool is_personal(const Report& report) {
  constexpr std::size_t few = 3;
  const auto& all = report.submissions;
  if (all.empty()) return false;
  const auto& id = all.front().student.id;
  return (!id.empty() || all.size() <= few) &&
         std::ranges::all_of(all, [&](const auto& one) { return one.student.id == id; });
}

std::string draw_class_outcome(const Style& style, const Report& report) {
  const auto verdict = overall_verdict(report);
  auto parts = outcome_of(report);
  const auto lucky = std::ranges::count_if(report.submissions, [](const auto& submission) {
    return submission.verdict == Verdict::accepted && submission.counterexample;
  });
  if (lucky > 0) parts.push_back(fmt::format("{} accepted but wrong", lucky));
  const auto ink = lucky > 0 ? Ink::yellow : ink_of(verdict);
  // Wrapped under a blank lead, whose first column the tick then takes.
  return tick(style, ink) + paragraph(style, "  ", dotted(style, parts), Ink::plain).substr(1);
}

}  // namespace

std::string write_text(const Report& report, const Style& style) {
  const auto heading = draw_heading(style, report);
  const auto skipped = draw_skipped(style, report);
  if (report.submissions.size() == 1) {
    return defuse(heading +
                  join_blocks({skipped, draw_submission(style, report, report.submissions[0])}));
  }
  const bool personal = is_personal(report);
  std::vector<std::string> blocks{heading, skipped};
  for (const auto& submission : report.submissions) {
    if (personal) {
      blocks.push_back(draw_submission(style, report, submission));
    } else if (const auto found = draw_discoveries(style, submission); !found.empty()) {
      blocks.push_back(badge(style, submission.verdict) + " " +
                       paint(style, Ink::bold, label_of(submission)) + "\n" + found);
    }
  }
  blocks.push_back(draw_grid(style, class_grid(style, report)));
  if (!personal) blocks.push_back(draw_notes(style, report));
  blocks.push_back(draw_class_outcome(style, report));
  return defuse(join_blocks(blocks));
}

}  // namespace judge::report
