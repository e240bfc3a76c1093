#include <fmt/format.h>

#include <algorithm>

#include "report/common/escape.hpp"
#include "report/common/labels.hpp"
#include "report/common/writers.hpp"
#include "report/terminal/details.hpp"
#include "report/terminal/grades.hpp"
#include "report/terminal/tables.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

// GitHub drops a job summary that is over 1 MiB, so each part has a limit in bytes.
constexpr std::size_t table_limit = 500'000;
constexpr std::size_t details_limit = 400'000;
constexpr std::size_t list_limit = 35'000;  // For each of doubts, adjustments and skipped files.
constexpr std::size_t longest_inline_text = 300;
constexpr Style page_style{.width = 110};

// Escapes a user's text with character references, such as &#42;. Unlike backslashes, they work
// both in Markdown and in the HTML of a <summary>.
std::string inline_text(std::string_view bytes) {
  std::string text;
  for (const char c : one_line(clip(bytes, longest_inline_text))) {
    // GitHub makes a link of an address even if it is escaped, unless a comment breaks it up.
    if (c == '@' || (c == '/' && text.ends_with(':')) || (c == '.' && text.ends_with("www"))) {
      text += "<!-- -->";
    }
    // An underscore after a letter or a digit cannot open emphasis.
    const bool in_word = !text.empty() && (is_letter(text.back()) || is_digit(text.back()));
    if (contains("<>&", {&c, 1})) {
      text += c == '<' ? "&lt;" : (c == '>' ? "&gt;" : "&amp;");
    } else if (contains("\\`*[]|~$#", {&c, 1}) || (c == '_' && !in_word)) {
      text += fmt::format("&#{};", static_cast<int>(c));
    } else {
      text += c;
    }
  }
  // At the start of a line a comment would open a block of HTML.
  return text.starts_with('<') ? "&#8203;" + text : text;
}

std::string fenced(const std::string& text) {
  if (text.empty()) return {};
  std::string fence = "```";
  while (contains(text, fence)) fence += '`';
  return fence + "text\n" + text + fence + "\n";
}

std::string left_out(std::size_t count, std::string_view noun) {
  if (count == 0) return {};
  return fmt::format("\n*{} left out to fit a job summary.*\n", plural(count, noun));
}

std::string markdown_table(const Table& table) {
  if (table.rows().empty()) return {};
  std::vector<std::size_t> used;
  std::string heading = "|";
  std::string rule = "|";
  for (std::size_t index = 0; index < table.columns().size(); ++index) {
    if (std::ranges::all_of(table.rows(), [&](auto& row) { return row[index].text.empty(); })) {
      continue;
    }
    used.push_back(index);
    heading += " " + inline_text(table.columns()[index].title) + " |";
    rule += table.columns()[index].fit == Table::Fit::right ? " --: |" : " --- |";
  }
  auto text = heading + "\n" + rule + "\n";
  std::size_t shown = 0;
  for (; shown < table.rows().size() && text.size() < table_limit; ++shown) {
    for (const auto index : used) text += "| " + inline_text(table.rows()[shown][index].text) + " ";
    text += "|\n";
  }
  return text + left_out(table.rows().size() - shown, "more row");
}

std::string markdown_body(const SubmissionResult& submission) {
  auto facts = facts_of(submission);
  facts.insert(facts.begin(), submission.path);
  facts.push_back(submission.note);
  const auto line = inline_text(join_with_dots(page_style, facts));
  return join_blocks({line.empty() ? "" : "File: " + line + "\n",
                      markdown_table(set_table(page_style, submission)),
                      fenced(draw_details(page_style, submission))});
}

std::string folded(const std::string& summary, const std::string& body, bool open) {
  return fmt::format("<details{}><summary>{}</summary>\n\n{}\n</details>\n", open ? " open" : "",
                     inline_text(summary), body);
}

std::string markdown_details(const Report& report) {
  constexpr std::size_t most_unfolded = 5;
  std::string text;
  std::size_t omitted = 0;
  for (const auto& submission : report.submissions) {
    const bool fine = submission.verdict == Verdict::accepted && !submission.search;
    if ((fine || submission.verdict == Verdict::missing) && submission.note.empty()) continue;
    if (omitted == 0) {
      const auto block =
          folded(verdict_label(page_style, submission.verdict) + " " + label_of(submission),
                 markdown_body(submission), report.submissions.size() <= most_unfolded);
      if (text.size() + block.size() < details_limit) {
        text += (text.empty() ? "" : "\n") + block;
        continue;
      }
    }
    ++omitted;
  }
  return text + left_out(omitted, "more explanation");
}

// Keeps whole lines, so that no fix is cut in two.
std::string fenced_within(const std::string& text, std::size_t limit) {
  const std::size_t kept = text.size() <= limit ? text.size() : text.rfind('\n', limit) + 1;
  return fenced(text.substr(0, kept)) +
         left_out(split_lines(text.substr(kept)).size(), "more line");
}

std::string markdown_skipped(const Report& report) {
  if (report.skipped.empty()) return {};
  std::string list;
  std::size_t shown = 0;
  for (; shown < report.skipped.size() && list.size() < list_limit; ++shown) {
    const auto& file = report.skipped[shown];
    list += one_line(clip(file.path + ": " + file.reason, 2 * longest_inline_text)) + "\n";
  }
  return folded("Not graded: " + plural(report.skipped.size(), "file"),
                fenced(list) + left_out(report.skipped.size() - shown, "more file"), false);
}

}  // namespace

std::string write_markdown(const RenderInput& input) {
  const auto& report = input.report;
  std::vector<std::string> blocks;
  if (report.submissions.size() == 1) {
    const auto& only = report.submissions.front();
    blocks = {fmt::format("## {}: {}\n", inline_text(title_of(report, only.problem)),
                          join_with_dots(page_style, outcome_of(page_style, only))),
              markdown_body(only)};
  } else {
    blocks = {"## " + join_with_dots(page_style, outcome_of(report, input.grades)) + "\n",
              markdown_table(class_table(page_style, report, input.grades)),
              markdown_details(report)};
  }
  blocks.insert(blocks.begin() + 1,
                fenced_within(draw_doubts(page_style, input.grades), list_limit));
  blocks.push_back(fenced_within(draw_adjustments(page_style, input.grades), list_limit));
  for (const auto& warning : warnings_of(report)) {
    blocks.insert(blocks.begin() + 1, "> " + warning + "\n");
  }
  blocks.push_back(markdown_skipped(report));
  return escape_ci_commands(join_blocks(blocks));
}

}  // namespace judge::report
