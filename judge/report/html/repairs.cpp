#include "report/html/repairs.hpp"

#include <algorithm>
#include <map>

#include "report/common/labels.hpp"
#include "report/common/repair.hpp"
#include "report/html/sections.hpp"

namespace judge::report {

Json repair_values(const SubmissionResult& submission) {
  if (!submission.repair) return false;
  const bool with_edits = has_edits(*submission.repair);
  auto rows = Json::array();
  for (const RepairRow& row : repair_rows(submission, with_edits)) {
    rows.push_back({{"place", row.place},
                    {"sign", row.sign},
                    {"code", row.code},
                    {"kind", row.sign == "+ " ? "added" : "faulty"}});
  }
  return {{"description", describe_repair(submission, with_edits)}, {"rows", std::move(rows)}};
}

Json same_edits_values(const Report& report) {
  constexpr std::size_t most_groups = 30;
  using Members = std::vector<const SubmissionResult*>;
  std::map<std::pair<std::string, std::string>, Members> by_change;
  std::size_t searched = 0;
  std::size_t repaired = 0;
  for (const auto& submission : report.submissions) {
    searched += submission.repair || !submission.repair_note.empty();
    if (!submission.repair) continue;
    ++repaired;
    for (const auto& change : submission.repair->changes) {
      by_change[{submission.problem, change}].push_back(&submission);
    }
  }
  if (searched == 0) return {{"same_edits", false}};
  std::vector<std::pair<std::string, Members>> groups;
  for (auto& [key, members] : by_change) {
    if (members.size() > 1) groups.emplace_back(key.second, std::move(members));
  }
  std::ranges::stable_sort(groups, std::greater{},
                           [](const auto& group) { return group.second.size(); });
  groups.resize(std::min(groups.size(), most_groups));

  auto values = Json::array();
  for (const auto& [change, members] : groups) {
    // The example should show this change and as little else as possible.
    const auto* example = std::ranges::min(members, {}, [](const SubmissionResult* member) {
      return member->repair ? member->repair->changes.size() : 0;
    });
    values.push_back({{"open", values.empty()},
                      {"count", members.size()},
                      {"change", change},
                      {"problem", example->problem},
                      {"example", id_or_path(*example)},
                      {"rows", repair_values(*example)["rows"]},
                      {"members", members_values(report, members)}});
  }
  return {{"same_edits",
           {{"searched", searched}, {"repaired", repaired}, {"edit_groups", std::move(values)}}}};
}

}  // namespace judge::report
