#include <fmt/format.h>

#include <map>

#include "report/details.hpp"
#include "report/escape.hpp"
#include "report/html_parts.hpp"
#include "report/paint.hpp"
#include "report/standings.hpp"
#include "report/summary.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

std::string_view tone_of(Ink ink) {
  if (ink == Ink::green) return "good";
  if (ink == Ink::red) return "bad";
  return ink == Ink::yellow ? "warn" : "quiet";
}

std::string html_note(std::string_view label, std::string_view text) {
  if (text.empty()) return {};
  return fmt::format("<p class=\"note\"><b>{}</b> {}</p>\n", label, escape_html(text));
}

// "1–4, 7"
std::string as_ranges(const std::vector<std::size_t>& numbers) {
  constexpr std::size_t most_listed = 7;
  std::vector<std::string> ranges;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    if (ranges.size() == most_listed) return join(ranges, ", ") + ", …";
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    ranges.push_back(first == last ? fmt::to_string(numbers[first])
                                   : fmt::format("{}–{}", numbers[first], numbers[last]));
  }
  return join(ranges, ", ");
}

// "WA 1–4, 7 · TLE 12"
std::string failed_numbers(const SubmissionResult& submission, const SetResult& set) {
  std::map<Verdict, std::vector<std::size_t>> numbers;
  for (const auto& result : submission.cases) {
    if (result.set == set.name && is_failure(result.verdict)) {
      numbers[result.verdict].push_back(result.number);
    }
  }
  std::vector<std::string> parts;
  parts.reserve(numbers.size());
  for (const auto& [verdict, list] : numbers) {
    parts.push_back(fmt::format("{} {}", code_of(verdict), as_ranges(list)));
  }
  return dotted({}, parts);
}

std::string html_sets(const SubmissionResult& submission) {
  const auto grid = set_grid({}, submission);
  if (grid.rows.empty()) return {};
  std::string html =
      R"(<div class="wide"><table class="sets"><thead><tr><th>Set<th>Result<th class="n">Passed)"
      R"(<th class="n">Score<th class="n">Time<th class="n">Memory<th>Failed cases<tbody>)";
  for (const auto& set : submission.sets) {
    const auto sum = tally(submission, &set);
    html += fmt::format(
        R"(<tr><th scope="row">{}<td>{}<td class="n">{}/{}<td class="n">{}<td class="n">{})"
        R"(<td class="n">{}<td class="list">{})",
        escape_html(label_of(set)), html_badge(sum.verdict), sum.passed, sum.cases,
        format_score(set.score, set.max_score), to_string(sum.most.cpu), to_string(sum.most.memory),
        dotted({}, {failed_numbers(submission, set),
                    sum.skipped > 0 ? fmt::format("{} not run", sum.skipped) : ""}));
  }
  return html + "</table></div>\n";
}

std::string html_fold(std::string_view summary, const std::string& html, bool open) {
  return fmt::format("<details{}><summary>{}</summary>{}</details>\n", open ? " open" : "",
                     escape_html(summary), html);
}

std::string html_evidence(Verdict verdict, const std::string& message,
                          const std::vector<Pane>& panes) {
  return "<p>" + escape_html(describe(verdict, message)) + "</p>" + html_panes(panes);
}

// The first of each set that has anything to show.
std::string html_failures(const SubmissionResult& submission) {
  constexpr int most_shown = 3;
  std::string html;
  int shown = 0;
  for (const auto& set : submission.sets) {
    const auto sum = tally(submission, &set);
    const auto* result = sum.verdict == Verdict::judge_error || sum.first_with_evidence == nullptr
                             ? sum.first_failure
                             : sum.first_with_evidence;
    if (result == nullptr || (!result->evidence && result->message.empty())) continue;
    const auto panes =
        result->evidence ? panes_of(*result->evidence, html_window) : std::vector<Pane>{};
    html += html_fold("Case " + label_of(*result),
                      html_evidence(result->verdict, result->message, panes), shown == 0);
    if (++shown == most_shown) break;
  }
  if (shown == 0 && tally(submission).first_failure != nullptr && submission.message.empty()) {
    return html_note("Hidden", "Only hidden cases failed, so no more of them is shown.");
  }
  return html;
}

std::string html_advice(const SubmissionResult& submission) {
  std::string html;
  for (const auto& hint : submission.hints) html += html_note("Hint", hint.text);
  if (submission.finding) html += html_note("Sanitizer", submission.finding->text);
  const auto search = describe_search(submission);
  if (const auto& example = submission.counterexample) {
    return html + html_fold("Counterexample",
                            html_evidence(example->verdict, example->message,
                                          panes_of(*example, {.lines = 200, .columns = 400})) +
                                "<p class=\"meta\">" + escape_html(search) + "</p>",
                            true);
  }
  return html + html_note("Search", search);
}

std::string html_source(const SubmissionResult& submission) {
  if (submission.source.empty()) return {};
  const int at_fault = submission.finding ? submission.finding->line : 0;
  std::string html = R"(<pre class="source" tabindex="0">)";
  int number = 0;
  for (const auto line : split_lines(submission.source)) {
    html += fmt::format("<i{}>{}\n</i>", ++number == at_fault ? " class=\"fault\"" : "",
                        escape_html(line));
  }
  return html_fold("Source: " + submission.file_name, html + "</pre>", true);
}

}  // namespace

std::string html_badge(Verdict verdict) {
  return fmt::format(R"(<span class="badge {}" title="{}">{}</span>)", tone_of(ink_of(verdict)),
                     words_of(verdict), verdict_label({}, verdict));
}

std::string html_panes(const std::vector<Pane>& panes) {
  std::string html;
  for (const auto& pane : panes) {
    html += fmt::format(R"(<figure class="{}"><figcaption>{}</figcaption><pre>)", tone_of(pane.ink),
                        escape_html(pane.title));
    // A parser drops the first newline of a <pre>, which might else be the text's own.
    html += '\n';
    for (const auto& line : pane.lines) {
      if (pane.numbered) html += fmt::format(R"(<span data-line="{}"></span>)", line.number);
      html += escape_html(line.before);
      if (!line.marked.empty()) html += "<mark>" + escape_html(line.marked) + "</mark>";
      html += escape_html(line.after) + "\n";
    }
    if (!pane.footer.empty()) html += "<em>" + escape_html(pane.footer) + "</em>";
    html += "</pre></figure>";
  }
  return html.empty() ? "" : R"(<div class="panes">)" + html + "</div>";
}

std::string anchor_of(const Report& report, const SubmissionResult& submission) {
  return fmt::format("s{}", &submission - report.submissions.data() + 1);
}

std::string html_submission(const Report& report, const SubmissionResult& submission) {
  auto facts = facts_of(submission);
  facts.insert(facts.begin(), submission.path);
  auto outcome = outcome_of({}, submission);
  outcome.front() = words_of(submission.verdict);
  auto html = fmt::format(
      R"(<article class="submission" id="{0}" tabindex="-1" aria-labelledby="{0}-title">)"
      R"(<h2 id="{0}-title">{1}</h2><p class="meta">{2}</p><p class="outcome">{3} {4}</p>)"
      "\n",
      anchor_of(report, submission),
      escape_html(dotted({}, {label_of(submission.student), title_of(report, submission.problem)})),
      escape_html(dotted({}, facts)), html_badge(submission.verdict), dotted({}, outcome));
  html += html_note("Note", submission.note) +
          html_note(words_of(submission.verdict), submission.message) + html_sets(submission) +
          html_advice(submission) + html_failures(submission);
  if (!trim(submission.compile_log).empty()) {
    html += html_fold("Compiler messages",
                      R"(<pre class="log">)" + escape_html(submission.compile_log) + "</pre>",
                      submission.verdict == Verdict::compile_error);
  }
  return html + html_source(submission) + "</article>\n";
}

std::string html_skipped(const std::vector<SkippedFile>& skipped) {
  if (skipped.empty()) return {};
  auto html = fmt::format(
      R"(<section id="skipped"><h2>Not graded <small>{}</small></h2><div class="scroll" )"
      R"(tabindex="0"><table class="files"><thead><tr><th>File<th>Reason<tbody>)",
      plural(skipped.size(), "file"));
  for (const auto& file : skipped) {
    html += fmt::format("<tr><td>{}<td>{}\n", escape_html(file.path), escape_html(file.reason));
  }
  return html + "</table></div></section>\n";
}

}  // namespace judge::report
