#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <tuple>

#include "report/escape.hpp"
#include "report/html_parts.hpp"
#include "report/standings.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

std::string html_tiles(const Report& report, const std::vector<double>& percentages) {
  std::string html;
  const auto tile = [&](std::string_view label, const std::string& value) {
    html += fmt::format("<div><dt>{}<dd>{}</div>", label, value);
  };
  const auto& all = report.submissions;
  const auto with = [&](Verdict verdict) {
    return std::ranges::count(all, verdict, &SubmissionResult::verdict);
  };
  const auto rows = standings(report);
  const bool owned = !rows.empty() && !rows.back().student().id.empty();
  tile(owned ? "Students" : "Files", fmt::to_string(rows.size()));
  tile("Accepted", fmt::format("{} <small>of {}</small>", with(Verdict::accepted), all.size()));
  if (const auto size = percentages.size(); size > 0) {
    const auto median = (percentages[size / 2] + percentages[(size - 1) / 2]) / 2;
    tile("Mean", fmt::format("{}%", whole_percent(mean_of(percentages))));
    tile("Median", fmt::format("{}%", whole_percent(median)));
  }
  const auto late = std::ranges::count_if(all, &SubmissionResult::late);
  for (const auto& [label, count] : {std::pair{"Late", late},
                                     {"Not handed in", with(Verdict::missing)},
                                     {"Compile errors", with(Verdict::compile_error)},
                                     {"Judge errors", with(Verdict::judge_error)}}) {
    if (count > 0) tile(label, fmt::to_string(count));
  }
  return "<dl class=\"tiles\">" + html + "</dl>\n";
}

std::string html_distribution(const std::vector<double>& percentages) {
  std::array<std::size_t, 11> bins{};
  for (const double percent : percentages) ++bins.at(whole_percent(percent) / 10);
  const auto tallest = std::max<std::size_t>(1, *std::ranges::max_element(bins));
  std::string html = R"(<section id="scores"><h2>Score distribution <small>percent of all )"
                     R"(points</small></h2><ol class="histogram">)";
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    const auto range = bin == 10 ? "100%" : fmt::format("{} to {}%", bin * 10, bin * 10 + 9);
    html += fmt::format(
        R"(<li aria-label="{0}: {1}" title="{0}: {1}"><b>{1}</b><i style="--part:{2}"></i>)"
        R"(<span>{3}</span>)",
        range, bins.at(bin), bins.at(bin) * 100 / tallest, bin * 10);
  }
  return html + "</ol></section>\n";
}

struct HardCase {
  const SubmissionResult* example = nullptr;
  const CaseResult* result = nullptr;
  std::size_t failed = 0;
  std::size_t ran = 0;
};

std::string html_hardest(const Report& report) {
  constexpr std::size_t most_listed = 8;
  std::map<std::tuple<std::string_view, std::string_view, std::size_t>, HardCase> cases;
  for (const auto& submission : report.submissions) {
    for (const auto& result : submission.cases) {
      if (result.verdict == Verdict::skipped || result.verdict == Verdict::judge_error) continue;
      auto& entry = cases[{submission.problem, result.set, result.number}];
      ++entry.ran;
      if (is_failure(result.verdict) && entry.failed++ == 0) {
        entry.example = &submission;
        entry.result = &result;
      }
    }
  }
  std::vector<HardCase> hardest;
  for (const auto& [key, entry] : cases) {
    if (entry.failed > 0) hardest.push_back(entry);
  }
  std::ranges::stable_sort(hardest, std::greater{}, &HardCase::failed);
  hardest.resize(std::min(hardest.size(), most_listed));

  std::string html = R"(<section id="hardest"><h2>Most failed cases</h2>)";
  if (hardest.empty()) return html + R"(<p class="meta">No case was failed.</p></section>)";
  html += R"(<table class="hardest"><tbody>)";
  for (const auto& [example, result, failed, ran] : hardest) {
    html += fmt::format(
        R"(<tr><th scope="row" title="{0}"><small>{1}</small> {0}<td><i style="--part:{2}"></i>)"
        R"(<td class="n">{3} <small>of {4}</small>)",
        escape_html(label_of(*result)), escape_html(example->problem), failed * 100 / ran, failed,
        ran);
  }
  return html + "</table></section>\n";
}

}  // namespace

std::string html_overview(const Report& report) {
  const auto percentages = sorted_percentages(report);
  return html_tiles(report, percentages) + R"(<div class="pair">)" +
         html_distribution(percentages) + html_hardest(report) + "</div>\n";
}

// A submission is grouped by the first visible case that it fails, so it is in one group at most.
std::string html_same_outputs(const Report& report) {
  constexpr std::size_t most_groups = 30;
  using Group = std::vector<const SubmissionResult*>;
  std::map<std::tuple<std::string, std::string, std::string>, Group> by_output;
  for (const auto& submission : report.submissions) {
    const auto* result = tally(submission).first_with_evidence;
    if (result == nullptr || result->verdict != Verdict::wrong_answer) continue;
    const auto& digest = result->evidence->output_digest;
    by_output[{submission.problem, label_of(*result),
               digest.empty() ? result->evidence->output.text : digest}]
        .push_back(&submission);
  }
  std::vector<Group> groups;
  for (auto& [key, group] : by_output) {
    if (group.size() > 1) groups.push_back(std::move(group));
  }
  std::ranges::stable_sort(groups, std::greater{}, [](const Group& group) { return group.size(); });
  groups.resize(std::min(groups.size(), most_groups));

  std::string html = R"(<section id="groups"><h2>Same wrong output <small>on the first visible )"
                     R"(case that each fails</small></h2>)";
  if (groups.empty()) html += R"(<p class="meta">No two submissions fail in the same way.</p>)";
  for (const auto& group : groups) {
    const auto& result = *tally(*group.front()).first_with_evidence;
    html += fmt::format(
        R"(<details{}><summary><b class="count">{}</b> {} <small>{} · {}</small></summary>{})"
        R"(<p class="people">)",
        &group == groups.data() ? " open" : "", group.size(), escape_html(label_of(result)),
        escape_html(group.front()->problem), escape_html(result.message),
        html_panes(panes_of(*result.evidence, html_window)));
    for (const auto* member : group) {
      html +=
          fmt::format(R"(<a href="#{}">{}</a> )", anchor_of(report, *member),
                      escape_html(member->student.id.empty() ? member->path : member->student.id));
    }
    html += "</p></details>\n";
  }
  return html + "</section>\n";
}

}  // namespace judge::report
