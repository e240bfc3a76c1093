#include "report/terminal/details.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "report/common/case_panes.hpp"
#include "report/common/case_summary.hpp"
#include "report/common/escape.hpp"
#include "report/common/labels.hpp"
#include "report/common/sources.hpp"
#include "report/terminal/paint.hpp"
#include "report/terminal/panes.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

constexpr std::size_t log_rows = 13;
constexpr std::size_t rows_of_one_log_line = 3;
constexpr std::size_t counterexample_rows = 24;

std::string faulty_line(const Style& style, const SubmissionResult& submission) {
  const auto sources = sources_of(submission);
  for (const ShownSource& source : sources) {
    const auto lines = split_lines(source.text);
    if (source.faulty_line < 1 || source.faulty_line > std::ssize(lines)) continue;
    const auto code = one_line(trim(lines[static_cast<std::size_t>(source.faulty_line) - 1]));
    const auto file = sources.size() > 1 ? one_line(source.name) + ":" : "";
    return fmt::format(
        "  {} {}\n",
        paint(style, Colour::dim,
              fmt::format("{}{} {}", file, source.faulty_line, style.unicode ? "│" : "|")),
        shorten(code, pane_size_for(style).columns, style.unicode));
  }
  return {};
}

// Returns a shell command that writes the input to a file, since a pane is hard to copy from.
// Only a short input of several lines that needs no escaping gets one.
std::string printf_command(const Style& style, const std::string& input) {
  const bool plain = std::ranges::all_of(input, [](char c) {
    return c == '\n' || (c >= ' ' && c <= '~' && !contains("'\\%[", {&c, 1}));
  });
  const auto command = fmt::format("printf {}'{}' > input.txt", input.starts_with('-') ? "-- " : "",
                                   replace_all(input, "\n", "\\n"));
  if (!plain || std::ranges::count(input, '\n') < 2 || command.size() + 2 > style.width) return {};
  return "  " + paint(style, Colour::dim, command) + "\n";
}

std::string draw_counterexample(const Style& style, const Counterexample& example,
                                const std::optional<SearchSummary>& search) {
  auto text = paint(style, Colour::bold, "Counterexample");
  if (search) text += paint(style, Colour::dim, ", found after " + search_extent(*search));
  // The input matters most here, so the panes grow if that lets all of it be shown.
  const auto rows = split_lines(example.input).size();
  auto size = pane_size_for(style);
  if (rows <= counterexample_rows) size.lines = std::max(size.lines, rows);
  text += "\n" + paragraph(style, "  ", describe(example.verdict, example.message)) +
          draw_panes(style, panes_of(example, size)) + printf_command(style, example.input);
  if (rows > counterexample_rows) {
    text += paragraph(style, "  ", "A JSON report has the whole input: add --report FILE.json.");
  }
  if (search && !search->note.empty()) text += paragraph(style, "  ", as_sentence(search->note));
  return text;
}

std::string draw_case_heading(const Style& style, const CaseResult& result) {
  return paragraph(style, "Case ", label_of(result)) + paragraph(style, "  ", describe(result));
}

std::string draw_first_failure(const Style& style, const SubmissionResult& submission,
                               const std::string& shown_case) {
  const auto* shown = summarise_cases(submission).failure_to_show();
  if (shown == nullptr) return {};
  if (shown->verdict == Verdict::judge_error && shown->message == submission.message) return {};
  const auto set = std::ranges::find(submission.sets, shown->set, &SetResult::name);
  if (set != submission.sets.end() && set->hidden && !shown->evidence && shown->message.empty()) {
    return paragraph(style, fmt::format("Case {}: ", label_of(*shown)),
                     fmt::format("{}. The case is hidden, so no more is shown.", describe(*shown)));
  }
  if (!shown->evidence) return draw_case(style, *shown);
  // A counterexample with the same verdict follows, and the panes of both would not fit a screen.
  const auto& example = submission.counterexample;
  if (example && example->verdict == shown->verdict && shown->evidence->errors.text.empty()) {
    return draw_case_heading(style, *shown);
  }
  const auto& input = shown->evidence->input;
  const bool cut = input.cut_after || split_lines(input.text).size() > pane_size_for(style).lines;
  auto text = label_of(*shown) == shown_case
                  ? draw_case_heading(style, *shown) + "  " +
                        paint(style, Colour::dim, "The details are above.") + "\n"
                  : draw_case(style, *shown);
  if (!cut || (set != submission.sets.end() && set->hidden)) return text;
  const auto command =
      fmt::format("judge show {} {}/{}", submission.problem, shown->set, shown->number);
  return text + "  " + paint(style, Colour::dim, "More: " + command) + "\n";
}

// A failed check of the source takes two lines, so these are shown beside the first failure.
std::string draw_source_failures(const Style& style, const SubmissionResult& submission) {
  constexpr std::size_t most_shown = 5;
  const auto* first = summarise_cases(submission).failure_to_show();
  std::vector<std::string> blocks;
  for (const CaseResult& result : submission.cases) {
    if (result.verdict != Verdict::wrong_answer || result.evidence || result.message.empty())
      continue;
    if (&result != first && blocks.size() < most_shown) blocks.push_back(draw_case(style, result));
  }
  return join_blocks(blocks);
}

std::string draw_unmet_needs(const Style& style, const SubmissionResult& submission) {
  std::string text;
  for (const SetResult& set : submission.sets) {
    if (set.unmet_needs.empty()) continue;
    text += paragraph(style, fmt::format("Set {}: ", set.name),
                      describe_unmet_needs(set, summarise_cases(submission, &set)) + ".");
  }
  return text;
}

std::string draw_compile_log(const Style& style, std::string_view bytes) {
  const auto log = printable(bytes);
  const auto lines = split_lines(log);
  if (trim(log).empty()) return {};
  const auto is_error = [](std::string_view line) {
    // The linker's errors lack the word "error", and its closing line has the word but no detail.
    if (line.starts_with("collect2: ")) return false;
    return contains(line, "error: ") || contains(line, "Error: ") || line.starts_with("error[") ||
           contains(line, "undefined reference to ") || contains(line, "multiple definition of ") ||
           contains(line, "relocation truncated");
  };
  // Warnings may come first, and must not push the first error out of sight.
  const auto error =
      static_cast<std::size_t>(std::ranges::find_if(lines, is_error) - lines.begin());
  auto index = error < lines.size() && error > log_rows / 2 ? error : 0;
  auto text = paint(style, Colour::bold, "Compiler messages") + "\n";
  const auto leave_out = [&](std::size_t count, std::string_view which) {
    if (count == 0) return;
    text += "  " + paint(style, Colour::dim, fmt::format("({})", plural(count, which))) + "\n";
  };
  leave_out(index, "earlier line");
  const auto width = std::max<std::size_t>(style.width, 40) - 2;
  for (std::size_t rows = 0; index + 1 == lines.size() || (index < lines.size() && rows < log_rows);
       ++index) {
    const auto line = shorten(replace_all(lines[index], "\t", "    "), width * rows_of_one_log_line,
                              style.unicode);
    text += "  " + paint(style, is_error(line) ? Colour::bold : Colour::plain, line) + "\n";
    rows += 1 + display_width(line) / (width + 1);
  }
  leave_out(lines.size() - index, "more line");
  return escape_ci_commands(text);
}

}  // namespace

std::string draw_case(const Style& style, const CaseResult& result) {
  auto text = draw_case_heading(style, result);
  if (!result.evidence) return text;
  auto panes = panes_of(result, pane_size_for(style));
  if (result.verdict != Verdict::compile_error) return text + draw_panes(style, panes);
  // A pane would cut off the ends of the compiler's long lines.
  panes.pop_back();
  return text + draw_panes(style, panes) + draw_compile_log(style, result.evidence->errors.text);
}

std::string draw_message(const Style& style, const SubmissionResult& submission) {
  if (submission.message.empty()) return {};
  if (submission.cases_not_run > 0) {
    return paragraph(style, "", as_sentence(submission.message), Colour::yellow);
  }
  return paragraph(style, fmt::format("{}: ", words_of(submission.verdict)), submission.message);
}

std::string draw_findings(const Style& style, const SubmissionResult& submission, Edits edits) {
  std::string finding;
  if (const auto& found = submission.finding) {
    finding = paragraph(style, "Sanitizer: ", found->text, Colour::yellow) +
              faulty_line(style, submission);
  }
  const auto& example = submission.counterexample;
  return escape_ci_commands(
      join_blocks({finding, example ? draw_counterexample(style, *example, submission.search) : "",
                   draw_repair(style, submission, edits)}));
}

std::string draw_explanations(const Style& style, const SubmissionResult& submission, Edits edits) {
  std::string hints;
  for (const auto& hint : submission.hints) {
    hints += paragraph(style, "Hint: ", hint.text, Colour::yellow);
  }
  const auto search = submission.counterexample ? "" : describe_search(submission);
  const std::string& note = submission.repair_note;
  return join_blocks({hints, draw_findings(style, submission, edits),
                      search.empty() ? "" : paragraph(style, "Search: ", search),
                      note.empty() ? "" : paragraph(style, "Repair: ", note)});
}

std::string draw_void_cases(const Style& style, const SubmissionResult& submission) {
  constexpr std::size_t most_named = 5;
  std::map<std::string, std::vector<std::string>> labels_by_reason;
  for (const auto& result : submission.cases) {
    if (result.voided) labels_by_reason[result.message].push_back(label_of(result));
  }
  std::string text;
  for (auto& [reason, labels] : labels_by_reason) {
    const auto left_out = labels.size() - std::min(labels.size(), most_named);
    labels.resize(labels.size() - left_out);
    auto line = join(labels, ", ");
    if (left_out > 0) line += fmt::format(" and {} more", left_out);
    if (!reason.empty()) line += ": " + reason;
    text += paragraph(style, "Void: ", line);
  }
  return text;
}

std::string draw_details(const Style& style, const SubmissionResult& submission,
                         const std::string& shown_case, Edits edits) {
  const bool compile_error =
      submission.verdict == Verdict::compile_error && !has_set_results(submission);
  return join_blocks({draw_unmet_needs(style, submission),
                      compile_error ? draw_compile_log(style, submission.compile_log) : "",
                      draw_first_failure(style, submission, shown_case),
                      draw_source_failures(style, submission), draw_message(style, submission),
                      draw_explanations(style, submission, edits),
                      draw_void_cases(style, submission)});
}

std::string join_blocks(std::vector<std::string> blocks) {
  std::erase(blocks, "");
  return join(blocks, "\n");
}

}  // namespace judge::report
