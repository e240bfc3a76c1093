#include "report/html/failed_cases.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <string_view>
#include <tuple>
#include <utility>

#include "report/common/case_panes.hpp"
#include "report/common/labels.hpp"
#include "report/html/sections.hpp"
#include "report/html/submission.hpp"
#include "report/html/template.hpp"

namespace judge::report {
namespace {

using FailureKey = std::tuple<Verdict, double, std::string_view, std::string_view, std::string_view,
                              std::string_view, std::string_view>;

FailureKey failure_key(const CaseResult& result) {
  static const Evidence none;
  const auto& evidence = result.evidence ? *result.evidence : none;
  return {result.verdict,       result.credit,        evidence.output_digest, result.message,
          evidence.output.text, evidence.errors.text, evidence.code};
}

}  // namespace

FailedCases::FailedCases(const Report& report) : report_{report} {
  std::map<std::tuple<std::size_t, std::string_view, std::string_view>, std::size_t> case_indexes;
  std::map<std::pair<std::size_t, FailureKey>, std::size_t> group_indexes;
  for (const auto& submission : report.submissions) {
    for (const auto& result : submission.cases) {
      const auto [known, is_new] =
          case_indexes.try_emplace({result.number, result.set, submission.problem}, cases_.size());
      if (is_new) cases_.push_back({.problem = submission.problem});
      auto& item = cases_[known->second];
      if (result.verdict != Verdict::skipped && result.verdict != Verdict::judge_error) {
        ++item.ran;
        if (is_failure(result.verdict)) ++item.failed;
      }
      if (!is_failure(result.verdict)) continue;
      const auto [group, is_first] =
          group_indexes.try_emplace({known->second, failure_key(result)}, item.groups.size());
      if (is_first) item.groups.push_back({.result = &result});
      item.groups[group->second].submissions.push_back(number_in(report, submission));
    }
  }
  std::erase_if(cases_, [](const Case& item) { return item.groups.empty(); });
  for (auto& item : cases_) {
    std::ranges::stable_sort(item.groups, std::greater{},
                             [](const Group& group) { return group.submissions.size(); });
  }
}

Json FailedCases::ranking() const {
  std::vector<const Case*> ranked;
  for (const auto& item : cases_) {
    if (item.failed > 0) ranked.push_back(&item);
  }
  std::ranges::stable_sort(ranked, std::greater{}, &Case::failed);
  auto rows = Json::array();
  for (const auto* item : ranked) {
    rows.push_back({{"number", item - cases_.data() + 1},
                    {"label", label_of(*item->groups.front().result)},
                    {"problem", item->problem},
                    {"percent", item->failed * 100 / item->ran},
                    {"failed", item->failed},
                    {"ran", item->ran}});
  }
  return rows;
}

void FailedCases::append_views(std::string& page, Downloads& downloads) const {
  static const Template view{"case_view"};
  const auto size = output_pane_size();
  std::size_t number = 0;
  for (const auto& item : cases_) {
    const auto& result = *item.groups.front().result;
    Json values{{"number", ++number},
                {"set", result.set},
                {"label", label_of(result)},
                {"problem", title_of(report_, item.problem)},
                {"failed", item.failed},
                {"ran", item.ran},
                {"secret", !is_shown_failure(result)}};
    const auto example = std::ranges::find_if(
        item.groups, [](const Group& group) { return group.result->evidence != nullptr; });
    if (example != item.groups.end()) {
      const Evidence& evidence = *example->result->evidence;
      values["panes"] = panes_values(input_panes_of(evidence, html_pane_size));
      if (is_cut(evidence.input, html_pane_size)) {
        values["whole_input"] = downloads.offer(item.problem, *example->result);
      }
    }
    view.append_to(page, values, {{"groups", [&] { page += groups_as_json(item, size); }}});
  }
}

// When a large class prints many long and different outputs, the page keeps only the lines around
// each difference. Otherwise it would be too large for a browser.
PaneSize FailedCases::output_pane_size() const {
  constexpr std::size_t most_bytes = 16 << 20;
  std::size_t bytes = 0;
  for (const auto& item : cases_) {
    for (const auto& group : item.groups) {
      const auto& evidence = group.result->evidence;
      if (evidence) bytes += evidence->output.text.size() + evidence->errors.text.size();
    }
  }
  return bytes > most_bytes ? PaneSize{.lines = 3, .columns = 80} : html_pane_size;
}

// Each group is [description, indexes into `panes`, numbers of submissions]. Every string is HTML
// in which users' text is escaped, so none can end the element that holds the JSON.
std::string FailedCases::groups_as_json(const Case& item, const PaneSize& size) {
  static const Template figure{"pane"};
  auto panes = Json::array();
  auto groups = Json::array();
  std::map<std::string, std::size_t> pane_indexes;
  for (const auto& [result, submissions] : item.groups) {
    auto shown = Json::array();
    if (result->evidence) {
      for (const auto& pane : output_panes_of(*result, size)) {
        std::string html;
        figure.append_to(html, pane_values(pane));
        const auto [known, is_new] = pane_indexes.try_emplace(html, panes.size());
        shown.push_back(known->second);
        if (is_new) panes.push_back(std::move(html));
      }
    }
    groups.push_back(Json::array({escape_html(describe(*result)), std::move(shown), submissions}));
  }
  return serialise({{"panes", std::move(panes)}, {"groups", std::move(groups)}});
}

}  // namespace judge::report
