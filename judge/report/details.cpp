#include "report/details.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/escape.hpp"
#include "report/paint.hpp"
#include "report/pane.hpp"
#include "report/standings.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

constexpr std::size_t log_rows = 13;
constexpr std::size_t rows_of_one_log_line = 3;
constexpr std::size_t counterexample_rows = 24;

std::string source_line(const Style& style, const SubmissionResult& submission, int number) {
  const auto lines = split_lines(submission.source);
  if (number < 1 || static_cast<std::size_t>(number) > lines.size()) return {};
  const auto code = one_line(trim(lines[static_cast<std::size_t>(number) - 1]));
  return fmt::format(
      "  {} {}\n", paint(style, Ink::dim, fmt::format("{} {}", number, style.unicode ? "│" : "|")),
      shorten(code, window_for(style).columns, style.unicode));
}

// Panes cannot be pasted, so a short and plain input comes as a command too.
std::string command_for(const Style& style, const std::string& input) {
  const bool plain = std::ranges::all_of(input, [](char c) {
    return c == '\n' || (c >= ' ' && c <= '~' && !contains("'\\%[", {&c, 1}));
  });
  const auto command = fmt::format("printf {}'{}' > input.txt", input.starts_with('-') ? "-- " : "",
                                   replace_all(input, "\n", "\\n"));
  if (!plain || std::ranges::count(input, '\n') < 2 || command.size() + 2 > style.width) return {};
  return "  " + paint(style, Ink::dim, command) + "\n";
}

std::string as_sentence(std::string text) {
  if (text.empty()) return text;
  if (text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text.ends_with('.') ? text : text + ".";
}

std::string search_extent(const SearchSummary& search) {
  return fmt::format("{} (seed {})", plural(search.inputs_tried, "input"), search.seed);
}

std::string draw_counterexample(const Style& style, const Counterexample& example,
                                const std::optional<SearchSummary>& search) {
  auto text = paint(style, Ink::bold, "Counterexample");
  if (search) text += paint(style, Ink::dim, ", found after " + search_extent(*search));
  // The input is the point, so it may be taller than other texts, if it can then be shown whole.
  const auto rows = split_lines(example.input).size();
  auto window = window_for(style);
  if (rows <= counterexample_rows) window.lines = std::max(window.lines, rows);
  text += "\n" + paragraph(style, "  ", describe(example.verdict, example.message)) +
          draw_panes(style, panes_of(example, window)) + command_for(style, example.input);
  if (rows > counterexample_rows) {
    text += paragraph(style, "  ", "A JSON report has the whole input: add --report FILE.json.");
  }
  if (search && !search->note.empty()) text += paragraph(style, "  ", as_sentence(search->note));
  return text;
}

std::string draw_case_heading(const Style& style, const CaseResult& result) {
  return paragraph(style, "Case ", label_of(result)) +
         paragraph(style, "  ", describe(result.verdict, result.message));
}

std::string draw_first_failure(const Style& style, const SubmissionResult& submission) {
  const auto sum = tally(submission);
  if (sum.first_failure == nullptr) return {};
  const auto* shown = sum.verdict == Verdict::judge_error || sum.first_with_evidence == nullptr
                          ? sum.first_failure
                          : sum.first_with_evidence;
  if (shown->verdict == Verdict::judge_error && shown->message == submission.message) return {};
  const auto set = std::ranges::find(submission.sets, shown->set, &SetResult::name);
  if (set != submission.sets.end() && set->hidden && !shown->evidence && shown->message.empty()) {
    return paragraph(
        style, fmt::format("Case {}: ", label_of(*shown)),
        fmt::format("{}. The case is hidden, so no more is shown.", words_of(shown->verdict)));
  }
  if (!shown->evidence) return draw_case(style, *shown);
  // A smaller input with the same fault follows, and two would not fit on a screen.
  const auto& example = submission.counterexample;
  if (example && example->verdict == shown->verdict && shown->evidence->errors.text.empty()) {
    return draw_case_heading(style, *shown);
  }
  const auto& input = shown->evidence->input;
  const bool cut = input.cut_after || split_lines(input.text).size() > window_for(style).lines;
  if (!cut || (set != submission.sets.end() && set->hidden)) return draw_case(style, *shown);
  const auto command =
      fmt::format("judge show {} {}/{}", submission.problem, shown->set, shown->number);
  return draw_case(style, *shown) + "  " + paint(style, Ink::dim, "More: " + command) + "\n";
}

}  // namespace

std::string describe(Verdict verdict, const std::string& message) {
  if (message.empty()) return std::string{words_of(verdict)};
  return fmt::format("{}: {}", words_of(verdict), message);
}

std::string describe_search(const SubmissionResult& submission) {
  if (!submission.search) return {};
  const auto& search = *submission.search;
  auto note = as_sentence(search.note);
  if (search.inputs_tried == 0 && !submission.counterexample) return note;
  return fmt::format("{} {}.{}{}",
                     submission.counterexample ? "Found after" : "No counterexample in",
                     search_extent(search), note.empty() ? "" : " ", note);
}

std::vector<std::string> facts_of(const SubmissionResult& submission) {
  std::vector<std::string> facts;
  if (!submission.toolchain.empty()) {
    facts = {submission.toolchain, to_string(submission.limits.time),
             to_string(submission.limits.memory)};
  }
  if (submission.late) facts.emplace_back("late");
  return facts;
}

std::string draw_compile_log(const Style& style, const SubmissionResult& submission) {
  const auto log = printable(submission.compile_log);
  const auto lines = split_lines(log);
  if (trim(log).empty()) return {};
  const auto is_error = [](std::string_view line) {
    // The linker does not call its errors so, and the line that follows them says nothing.
    if (line.starts_with("collect2: ")) return false;
    return contains(line, "error: ") || contains(line, "Error: ") || line.starts_with("error[") ||
           contains(line, "undefined reference to ") || contains(line, "multiple definition of ") ||
           contains(line, "relocation truncated");
  };
  // Warnings may come first, and must not push the first error out of sight.
  const auto error =
      static_cast<std::size_t>(std::ranges::find_if(lines, is_error) - lines.begin());
  auto index = error < lines.size() && error > log_rows / 2 ? error : 0;
  auto text = paint(style, Ink::bold, "Compiler messages") + "\n";
  const auto leave_out = [&](std::size_t count, std::string_view which) {
    if (count == 0) return;
    text += "  " + paint(style, Ink::dim, fmt::format("({})", plural(count, which))) + "\n";
  };
  leave_out(index, "earlier line");
  const auto width = std::max<std::size_t>(style.width, 40) - 2;
  for (std::size_t rows = 0; index + 1 == lines.size() || (index < lines.size() && rows < log_rows);
       ++index) {
    const auto line = shorten(replace_all(lines[index], "\t", "    "), width * rows_of_one_log_line,
                              style.unicode);
    text += "  " + paint(style, is_error(line) ? Ink::bold : Ink::plain, line) + "\n";
    rows += 1 + display_width(line) / (width + 1);
  }
  leave_out(lines.size() - index, "more line");
  return defuse(text);
}

std::string draw_case(const Style& style, const CaseResult& result) {
  auto text = draw_case_heading(style, result);
  if (result.evidence) text += draw_panes(style, panes_of(*result.evidence, window_for(style)));
  return text;
}

std::string draw_discoveries(const Style& style, const SubmissionResult& submission) {
  std::string finding;
  if (const auto& found = submission.finding) {
    finding = paragraph(style, "Sanitizer: ", found->text, Ink::yellow) +
              source_line(style, submission, found->line);
  }
  const auto& example = submission.counterexample;
  return defuse(join_blocks(
      {finding, example ? draw_counterexample(style, *example, submission.search) : ""}));
}

std::string draw_advice(const Style& style, const SubmissionResult& submission) {
  std::string hints;
  for (const auto& hint : submission.hints) {
    hints += paragraph(style, "Hint: ", hint.text, Ink::yellow);
  }
  const auto search = submission.counterexample ? "" : describe_search(submission);
  return join_blocks({hints, draw_discoveries(style, submission),
                      search.empty() ? "" : paragraph(style, "Search: ", search)});
}

std::string draw_details(const Style& style, const SubmissionResult& submission) {
  const bool broken = submission.verdict == Verdict::compile_error;
  return join_blocks({broken ? draw_compile_log(style, submission) : "",
                      draw_first_failure(style, submission),
                      submission.message.empty()
                          ? ""
                          : paragraph(style, fmt::format("{}: ", words_of(submission.verdict)),
                                      submission.message),
                      draw_advice(style, submission)});
}

std::string join_blocks(std::vector<std::string> blocks) {
  std::erase(blocks, "");
  return join(blocks, "\n");
}

}  // namespace judge::report
