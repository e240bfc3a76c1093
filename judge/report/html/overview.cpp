#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <tuple>
#include <utility>

#include "report/common/case_panes.hpp"
#include "report/common/case_summary.hpp"
#include "report/common/labels.hpp"
#include "report/html/grade.hpp"
#include "report/html/panes.hpp"
#include "report/html/sections.hpp"

namespace judge::report {
namespace {

Json overview_tiles(const Report& report, const Grades& grades) {
  auto tiles = Json::array();
  const auto add = [&](std::string_view label, Json value) {
    tiles.push_back({{"label", label}, {"value", std::move(value)}});
  };
  const auto& all = report.submissions;
  const auto with = [&](Verdict verdict) {
    return std::ranges::count(all, verdict, &SubmissionResult::verdict);
  };
  add(grades.student_count() > 0 ? "Students" : "Files", grades.rows.size());
  add("Accepted", with(Verdict::accepted));
  tiles.back()["out_of"] = all.size();
  if (!grades.percentages.empty()) {
    add("Mean", fmt::format("{}%", whole_percent(grades.mean())));
    add("Median", fmt::format("{}%", whole_percent(grades.median())));
  }
  const auto students = [&](auto test) { return std::ranges::count_if(grades.all, test); };
  for (const auto& [label, count] : {std::pair{"Late", students(&Grade::late)},
                                     {"Not handed in", students(lacks_a_problem)},
                                     {"Excused", students(has_excusal)},
                                     {"Compile errors", with(Verdict::compile_error)},
                                     {"Judge errors", with(Verdict::judge_error)}}) {
    if (count > 0) add(label, count);
  }
  return tiles;
}

Json histogram_bars(const std::vector<double>& percentages) {
  std::array<std::size_t, 11> bins{};
  for (const double percent : percentages) ++bins.at(whole_percent(percent) / 10);
  const auto tallest = std::max<std::size_t>(1, *std::ranges::max_element(bins));
  auto bars = Json::array();
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    const auto range = bin == 10 ? "100%" : fmt::format("{} to {}%", bin * 10, bin * 10 + 9);
    bars.push_back({{"range", range},
                    {"start", bin * 10},
                    {"count", bins.at(bin)},
                    {"height", bins.at(bin) * 100 / tallest}});
  }
  return bars;
}

}  // namespace

Json overview_values(const RenderInput& input) {
  return {{"tiles", overview_tiles(input.report, input.grades)},
          {"histogram", histogram_bars(input.grades.percentages)}};
}

// A submission is grouped by the first visible case that it fails, so it is in one group at most.
Json members_values(const Report& report, const std::vector<const SubmissionResult*>& group) {
  auto members = Json::array();
  for (const auto* member : group) {
    members.push_back({{"number", number_in(report, *member)}, {"who", id_or_path(*member)}});
  }
  return members;
}

Json same_outputs_values(const Report& report) {
  constexpr std::size_t most_groups = 30;
  using Group = std::vector<const SubmissionResult*>;
  std::map<std::tuple<std::string, std::string, std::string, std::string>, Group> by_output;
  for (const auto& submission : report.submissions) {
    const auto* result = summarise_cases(submission).first_with_evidence;
    if (result == nullptr || result->verdict != Verdict::wrong_answer) continue;
    const auto& digest = result->evidence->output_digest;
    // A unit test or an exit code can fail in many ways with the same output.
    by_output[{submission.problem, label_of(*result), result->message,
               digest.empty() ? result->evidence->output.text : digest}]
        .push_back(&submission);
  }
  std::vector<Group> groups;
  for (auto& [key, group] : by_output) {
    if (group.size() > 1) groups.push_back(std::move(group));
  }
  std::ranges::stable_sort(groups, std::greater{}, [](const Group& group) { return group.size(); });
  groups.resize(std::min(groups.size(), most_groups));

  auto values = Json::array();
  for (const auto& group : groups) {
    const auto& result = *summarise_cases(*group.front()).first_with_evidence;
    values.push_back({{"open", values.empty()},
                      {"count", group.size()},
                      {"label", label_of(result)},
                      {"problem", group.front()->problem},
                      {"message", result.message},
                      {"panes", panes_values(panes_of(result, html_pane_size))},
                      {"members", members_values(report, group)}});
  }
  return {{"groups", std::move(values)}};
}

}  // namespace judge::report
