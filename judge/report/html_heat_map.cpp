#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "report/escape.hpp"
#include "report/html_parts.hpp"
#include "report/paint.hpp"
#include "report/standings.hpp"

namespace judge::report {
namespace {

using SetsByProblem = std::map<std::string, std::vector<SetResult>>;

SetsByProblem sets_by_problem(const Report& report) {
  SetsByProblem sets;
  for (const auto& submission : report.submissions) {
    auto& known = sets[submission.problem];
    if (submission.sets.size() > known.size()) known = submission.sets;
  }
  return sets;
}

std::string heat_heading(const Report& report, const SetsByProblem& problems) {
  std::string groups = R"(<tr><td colspan="2">)";
  std::string columns = R"(<tr><th scope="col" aria-sort="ascending"><button>Student</button>)"
                        R"(<th scope="col" class="n"><button>Total</button>)";
  for (const auto& [problem, sets] : problems) {
    groups += fmt::format(R"(<th scope="colgroup" class="start" colspan="{}">{})", sets.size() + 1,
                          escape_html(title_of(report, problem)));
    columns += R"(<th scope="col" class="start"><button>Result</button>)";
    for (const auto& set : sets) {
      columns += fmt::format(R"(<th scope="col" class="set" title="{}"><button>{}</button>)",
                             escape_html(label_of(set)), escape_html(set.name));
    }
  }
  return "<thead>" + groups + columns + "</thead>\n";
}

// The number or the tick says all that the colour does. `data-v` is what the column sorts by.
std::string heat_cell(const SubmissionResult* submission, const SetResult& set) {
  const auto sum = submission != nullptr ? tally(*submission, &set) : Tally{};
  if (sum.cases == sum.skipped) return R"(<td class="heat" data-v="-1">·)";
  if (sum.verdict == Verdict::judge_error) return R"(<td class="heat warn" data-v="-1">JE)";
  if (sum.passed == sum.cases) return R"(<td class="heat h5" data-v="100">✓)";
  const auto level = sum.passed == 0 ? 0 : 1 + sum.passed * 4 / sum.cases;
  return fmt::format(R"(<td class="heat h{}" data-v="{}" title="{}">{}/{})", level,
                     sum.passed * 100 / sum.cases, words_of(sum.verdict), sum.passed, sum.cases);
}

std::string heat_result(const Report& report, const SubmissionResult* submission) {
  if (submission == nullptr) return R"(<td class="start" data-v="-1">)";
  const bool scored = submission->score && submission->verdict != Verdict::missing;
  return fmt::format(R"(<td class="start" data-v="{}"><a href="#{}">{} {}</a>)",
                     format_score(submission->score.value_or(-1)), anchor_of(report, *submission),
                     html_badge(submission->verdict),
                     scored ? format_score(submission->score.value_or(0)) : "");
}

// The words by which the page's menu picks rows.
std::string tags_of(const Standing& standing) {
  std::string tags = standing.late() ? "late" : "";
  for (const auto* submission : standing.submissions) {
    tags += fmt::format(" {}", code_of(submission->verdict));
    if (submission->verdict != Verdict::accepted) tags += " failing";
  }
  return tags;
}

std::string heat_menu(const Report& report) {
  std::string html = R"(<select id="show" aria-label="Show"><option value="">Everyone)"
                     R"(<option value="failing">Not accepted)";
  std::set<Verdict> present;
  for (const auto& submission : report.submissions) present.insert(submission.verdict);
  for (const auto verdict : present) {
    html += fmt::format(R"(<option value="{}">{})", code_of(verdict), words_of(verdict));
  }
  if (std::ranges::any_of(report.submissions, &SubmissionResult::late)) {
    html += R"(<option value="late">Late)";
  }
  return html + "</select>";
}

}  // namespace

std::string html_heat_map(const Report& report) {
  const auto problems = sets_by_problem(report);
  const auto points = graded_problems(report);
  auto html = fmt::format(
      R"(<section id="students"><div class="bar"><h2>Students by set <small>cases passed</small>)"
      R"(</h2><div id="controls" hidden><output id="shown" aria-live="polite"></output>)"
      R"(<input id="find" type="search" placeholder="Find a student" aria-label="Find a student">)"
      R"({}</div></div><div class="scroll"><table id="heat">{}<tbody>)",
      heat_menu(report), heat_heading(report, problems));
  for (const auto& standing : standings(report)) {
    const auto& name = standing.student().name;
    const auto total = total_in_class(standing, points);
    html += fmt::format(
        R"(<tr data-tags="{}"><th scope="row">{} <small>{}</small>{}<td class="n" data-v="{}">{})",
        tags_of(standing), escape_html(standing.key()),
        name == standing.key() ? "" : escape_html(name),
        standing.late() ? R"( <span class="badge warn">late</span>)" : "",
        format_score(total.score.value_or(-1)), total.score ? format_score(*total.score) : "–");
    for (const auto& [problem, sets] : problems) {
      const auto* submission = standing.find(problem);
      html += heat_result(report, submission);
      for (const auto& set : sets) html += heat_cell(submission, set);
    }
    html += '\n';
  }
  return html +
         R"(</table></div><p class="meta keys"><kbd>/</kbd> find · <kbd>↑</kbd> <kbd>↓</kbd> )"
         R"(<kbd>←</kbd> <kbd>→</kbd> move · <kbd>Enter</kbd> open · <kbd>j</kbd> )"
         R"(<kbd>k</kbd> next, previous · <kbd>Esc</kbd> close</p>)"
         "</section>\n";
}

}  // namespace judge::report
