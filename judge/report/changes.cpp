#include "report/changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "report/escape.hpp"
#include "report/paint.hpp"
#include "report/standings.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

using Result = const SubmissionResult*;

// To each submission, its earlier self. A new download has other paths, and a file of nobody's
// may have moved, so the keys grow looser in turn.
std::map<Result, Result> pair_up(const Report& earlier, const Report& report) {
  using Key = std::function<std::string(const SubmissionResult&)>;
  const Key by_path = [](const auto& one) { return one.path; };
  const Key by_content = [](const auto& one) { return one.digest + one.file_name; };
  const Key by_owner = [](const auto& one) { return one.student.id.empty() ? one.file_name : ""; };

  std::map<Result, Result> before;
  std::set<Result> taken;
  for (const auto& key : {by_path, by_content, by_owner}) {
    const auto whole_key = [&](const SubmissionResult& one) {
      return std::vector{one.student.id, one.problem, key(one)};
    };
    std::multimap<std::vector<std::string>, Result> unpaired;
    for (const auto& old : earlier.submissions) {
      if (!taken.contains(&old)) unpaired.emplace(whole_key(old), &old);
    }
    for (const auto& now : report.submissions) {
      const auto found = unpaired.find(whole_key(now));
      if (found == unpaired.end() || !before.emplace(&now, found->second).second) continue;
      taken.insert(found->second);
      unpaired.erase(found);
    }
  }
  return before;
}

Table::Cell state_cell(const Style& style, Result result) {
  if (result == nullptr) return {"-", Ink::dim};
  return {fmt::format("{:<5} {}", verdict_label(style, result->verdict),
                      format_score(result->score, result->max_score)),
          ink_of(result->verdict)};
}

std::string reason_for(const Report& earlier, const Report& report, Result old, Result now) {
  if (old == nullptr) return "new";
  if (now == nullptr) return "no longer graded";
  if (old->digest != now->digest) return "another file";
  const auto was = earlier.problems.find(now->problem);
  const auto is = report.problems.find(now->problem);
  const bool known = was != earlier.problems.end() && is != report.problems.end();
  return known && was->second.digest != is->second.digest ? "problem changed" : "";
}

}  // namespace

std::string draw_changes(const Style& style, const Report& earlier, const Report& report,
                         const std::string& name) {
  Table table{{{"Who", Table::Fit::shrink},
               {"Problem"},
               {"Before"},
               {"Now"},
               {"Change", Table::Fit::right},
               {"Why"}}};
  const auto add = [&](Result old, Result now) {
    const auto& either = now != nullptr ? *now : *old;
    std::string change;
    if (old != nullptr && now != nullptr && old->score && now->score && old->score != now->score) {
      change = (now->score > old->score ? "+" : "") + format_score(*now->score - *old->score);
    }
    table.add({{either.student.id.empty() ? either.path : label_of(either.student)},
               {either.problem},
               state_cell(style, old),
               state_cell(style, now),
               {change},
               {reason_for(earlier, report, old, now), Ink::dim}});
  };

  const auto before = pair_up(earlier, report);
  std::set<Result> paired;
  std::size_t changed = 0;
  for (const auto& now : report.submissions) {
    const auto found = before.find(&now);
    if (found == before.end()) {
      add(nullptr, &now);
      continue;
    }
    const auto* old = found->second;
    paired.insert(old);
    if (old->verdict == now.verdict && old->score == now.score) continue;
    add(old, &now);
    ++changed;
  }
  std::vector<std::string> counts{fmt::format("{} changed", changed),
                                  fmt::format("{} unchanged", before.size() - changed)};
  if (const auto added = report.submissions.size() - before.size(); added > 0) {
    counts.push_back(fmt::format("{} new", added));
  }
  // What a shard lacks is in the other shards.
  if (const auto gone = earlier.submissions.size() - before.size(); gone > 0 && !report.shard) {
    for (const auto& old : earlier.submissions) {
      if (!paired.contains(&old)) add(&old, nullptr);
    }
    counts.push_back(fmt::format("{} no longer graded", gone));
  }
  return table.draw(style) + paragraph(style, "Since " + name + ": ", join(counts, ", "));
}

}  // namespace judge::report
