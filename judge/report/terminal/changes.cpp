#include "report/terminal/changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "model/score.hpp"
#include "report/common/labels.hpp"
#include "report/terminal/paint.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

using Result = const SubmissionResult*;

// An older report lists no files, and has only the entry file's digest.
std::string content_of(const SubmissionResult& result) {
  std::string content = result.digest;
  for (const HandedInFile& file : result.files) {
    if (file.name != result.file_name)
      content.append(1, '\0').append(file.name).append(file.digest);
  }
  return content;
}

// Maps each submission to the same one in the earlier report. Paths change with a new download, so
// those left over are matched by content, and then by student and problem alone.
std::map<Result, Result> pair_up(const Report& earlier, const Report& report) {
  using Key = std::function<std::string(const SubmissionResult&)>;
  const Key by_path = [](const auto& one) { return one.path; };
  const Key by_content = [](const auto& one) { return content_of(one) + one.file_name; };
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
  if (result == nullptr) return {"-", Colour::dim};
  return {fmt::format("{:<5} {}", verdict_label(style, result->verdict),
                      format_score(result->score, result->max_score)),
          colour_of(result->verdict)};
}

std::string reason_for(const Report& earlier, const Report& report, Result old, Result now) {
  if (old == nullptr) return "new";
  if (now == nullptr) return "no longer graded";
  if (content_of(*old) != content_of(*now)) {
    return old->files.size() > 1 || now->files.size() > 1 ? "other files" : "another file";
  }
  const auto was = earlier.problems.find(now->problem);
  const auto is = report.problems.find(now->problem);
  const bool known = was != earlier.problems.end() && is != report.problems.end();
  return known && was->second.differs_from(is->second) ? "problem changed" : "";
}

std::string difference(std::optional<double> before, std::optional<double> now) {
  if (!before || !now || before == now) return {};
  return (now > before ? "+" : "") + format_score(*now - *before);
}

std::string reason_for(const Grade& old, const Grade& now) {
  std::set<std::string> reasons;
  if (old.earned.score != now.earned.score) reasons.emplace("Tests");
  for (const auto& [one, other] : {std::pair{&old, &now}, std::pair{&now, &old}}) {
    for (const auto& change : one->changes) {
      if (std::ranges::count(other->changes, change) == 0) reasons.emplace(words_of(change.kind));
    }
  }
  return ascii_lower(join({reasons.begin(), reasons.end()}, ", "));
}

Table table_of_grades(const Grades& earlier, const Grades& grades) {
  Table table{{{"Who", Table::Fit::shrink},
               {"Grade before", Table::Fit::right},
               {"Grade now", Table::Fit::right},
               {"Change", Table::Fit::right},
               {"Why"}}};
  std::map<std::string_view, const Grade*> before;
  for (const Grade& grade : earlier.all) before.emplace(grade.student().id, &grade);
  for (const Grade& now : grades.all) {
    const auto found = before.find(now.student().id);
    if (!now.has_owner() || found == before.end() ||
        format_total(*found->second) == format_total(now))
      continue;
    const Grade& old = *found->second;
    table.add({{now.label()},
               {format_total(old)},
               {format_total(now)},
               {difference(old.total.score, now.total.score)},
               {reason_for(old, now), Colour::dim}});
  }
  return table;
}

}  // namespace

std::string draw_changes(const Style& style, const Report& earlier, const RenderInput& input,
                         const std::string& name) {
  const Report& report = input.report;
  Table table{{{"Who", Table::Fit::shrink},
               {"Problem"},
               {"Before"},
               {"Now"},
               {"Change", Table::Fit::right},
               {"Why"}}};
  const auto add = [&](Result old, Result now) {
    const auto& either = now != nullptr ? *now : *old;
    const std::string change =
        old != nullptr && now != nullptr ? difference(old->score, now->score) : "";
    table.add({{either.student.id.empty() ? either.path : label_of(either.student)},
               {either.problem},
               state_cell(style, old),
               state_cell(style, now),
               {change},
               {reason_for(earlier, report, old, now), Colour::dim}});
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
  // A submission that a shard lacks is not gone: it is in another shard.
  if (const auto gone = earlier.submissions.size() - before.size(); gone > 0 && !report.shard) {
    for (const auto& old : earlier.submissions) {
      if (!paired.contains(&old)) add(&old, nullptr);
    }
    counts.push_back(fmt::format("{} no longer graded", gone));
  }
  auto text = table.draw(style) + paragraph(style, "Since " + name + ": ", join(counts, ", "));
  // A shard's totals are no grades.
  if (report.shard || earlier.shard) return text;
  const Table totals = table_of_grades(gradebook::compute_grades(earlier), input.grades);
  if (totals.rows().empty()) return text;
  return text + "\n" + totals.draw(style) +
         paragraph(style, "Final grades: ", fmt::format("{} changed", totals.rows().size()));
}

}  // namespace judge::report
