#include "report/terminal/repair.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "report/common/escape.hpp"
#include "report/common/repair.hpp"
#include "report/terminal/paint.hpp"
#include "support/text.hpp"

namespace judge::report {

std::string draw_repair(const Style& style, const SubmissionResult& submission, Edits edits) {
  if (!submission.repair) return {};
  const bool shown = edits == Edits::shown && has_edits(*submission.repair);
  std::string text =
      paragraph(style, "Repair: ", describe_repair(submission, shown), Colour::yellow);
  const auto rows = repair_rows(submission, shown);
  std::size_t width = 0;
  for (const RepairRow& row : rows) width = std::max(width, display_width(one_line(row.place)));
  for (const RepairRow& row : rows) {
    const std::string place = one_line(row.place);
    const auto margin =
        std::string(width - display_width(place), ' ') + place + (style.unicode ? " │" : " |");
    const auto code = row.sign + one_line(replace_all(row.code, "\t", "    "));
    text += fmt::format("  {} {}\n", paint(style, Colour::dim, margin),
                        row.sign.empty()
                            ? code
                            : paint(style, row.sign == "- " ? Colour::red : Colour::green, code));
  }
  return text;
}

std::string draw_repair_count(const Style& style, const Report& report) {
  std::map<std::string, std::size_t> notes;
  std::size_t repaired = 0;
  std::size_t searched = 0;
  for (const SubmissionResult& submission : report.submissions) {
    if (!submission.repair && submission.repair_note.empty()) continue;
    ++searched;
    ++(submission.repair ? repaired : notes[submission.repair_note]);
  }
  if (searched == 0) return {};
  std::string text = paragraph(
      style, "Repaired: ", fmt::format("{} of {}.", repaired, plural(searched, "failing program")));
  for (const auto& [note, count] : notes)
    text += paragraph(style, fmt::format("  {}: ", plural(count, "program")), note);
  return text;
}

}  // namespace judge::report
