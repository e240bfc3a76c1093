#include "report/merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <tuple>

#include "report/common/escape.hpp"
#include "report/common/labels.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

[[noreturn]] void refuse_pair(const ReportFile& part, const ReportFile& other,
                              std::string_view what, std::string fix) {
  throw UserError{
      {part.file}, one_line(fmt::format("{} {}", what, display_path(other.file))), std::move(fix)};
}

void check_same_course(const std::vector<ReportFile>& parts) {
  std::map<std::string, const ReportFile*> first_with;
  for (const auto& part : parts) {
    for (const auto& [id, problem] : part.report.problems) {
      const ReportFile*& other = first_with.emplace(id, &part).first->second;
      const ProblemSummary& known = other->report.problems.at(id);
      if (problem.differs_from(known)) {
        refuse_pair(part, *other,
                    fmt::format("the course differs: {} is not the same here as in", id),
                    "grade every part with the same commit of the course, and with the same files "
                    "in its `readable` folders");
      }
      if (known.dependencies_digest.empty()) other = &part;
    }
  }
}

void check_same_run(const ReportFile& part, const ReportFile& first) {
  const auto& [own, other] = std::tie(part.report, first.report);
  if (own.judge_version != other.judge_version) {
    refuse_pair(part, first,
                fmt::format("judge {} wrote this, but judge {} wrote", own.judge_version,
                            other.judge_version),
                "grade every part with the same version");
  }
  if (own.revealed != other.revealed) {
    refuse_pair(part, first, "--reveal was given for only one of this and",
                "grade every part with the same options");
  }
  if (own.shard.has_value() != other.shard.has_value()) {
    refuse_pair(part, first, "a shard and a whole run cannot be joined: this and",
                "give only the shards; an earlier merge may have left its result among them");
  }
  if (!own.shard || !other.shard) return;
  if (own.shard->count != other.shard->count) {
    refuse_pair(part, first,
                fmt::format("this is one of {} shards, but there are {} in the run of",
                            own.shard->count, other.shard->count),
                "remove the reports of other runs");
  }
  if (own.shard->class_digest != other.shard->class_digest) {
    refuse_pair(part, first, "this shard was cut from other submissions than",
                "grade every shard from the same files, with the same options");
  }
}

void check_each_shard_once(const std::vector<ReportFile>& parts, int count) {
  std::map<int, const ReportFile*> seen;
  for (const auto& part : parts) {
    const auto index = part.report.shard.value_or(Shard{}).index;
    const auto [earlier, is_new] = seen.emplace(index, &part);
    if (is_new) continue;
    refuse_pair(part, *earlier->second,
                fmt::format("shard {}/{} is repeated: it is also in", index, count),
                "give each shard once");
  }
  constexpr std::size_t most_named = 10;
  const auto absent = static_cast<std::size_t>(count) - seen.size();
  if (absent == 0) return;
  std::vector<std::string> missing;
  for (int index = 1; missing.size() < std::min(absent, most_named); ++index) {
    if (!seen.contains(index)) missing.push_back(fmt::format("{}/{}", index, count));
  }
  throw UserError{fmt::format("{} missing: {}{}", absent == 1 ? "a shard is" : "shards are",
                              join(missing, ", "), absent > most_named ? ", ..." : ""),
                  fmt::format("run `judge grade --shard {}` again, and give every shard's report",
                              missing.front())};
}

void check_no_overlap(const std::vector<ReportFile>& parts) {
  std::map<std::pair<std::string, std::string>, const ReportFile*> owner;
  for (const auto& part : parts) {
    for (const auto& submission : part.report.submissions) {
      const auto& who = id_or_path(submission);
      const auto* other = owner.emplace(std::pair{who, submission.problem}, &part).first->second;
      if (other == &part) continue;
      refuse_pair(part, *other, label_of(submission) + " is repeated: it is also in",
                  "give each report once; to compare two runs, use --since");
    }
  }
}

void check_same_deadlines(const ReportFile& part, const ReportFile& other) {
  const Report& own = part.report;
  const Report& first = other.report;
  const bool differ = std::ranges::any_of(own.assignments, [&](const auto& each) {
    const auto found = first.assignments.find(each.first);
    return found != first.assignments.end() && found->second != each.second;
  });
  if (differ ||
      (own.timezone != first.timezone && !own.timezone.empty() && !first.timezone.empty())) {
    refuse_pair(part, other, "the deadlines or the time zone are not the same here as in",
                "grade every part with the same commit of the course");
  }
}

// An entry about a student's total would come to cover other problems too.
void check_adjustments_can_join(const ReportFile& part, const ReportFile& other) {
  const auto& [own, first] = std::tie(part.report, other.report);
  const bool same_work = std::ranges::equal(own.problems, first.problems,
                                            [](auto& a, auto& b) { return a.first == b.first; });
  if (own.shard ? own.adjustments != first.adjustments
                : !same_work && !(own.adjustments.empty() && first.adjustments.empty())) {
    refuse_pair(part, other, "the stored adjustments cannot be joined with those of",
                "give the adjustments again with --adjustments");
  }
}

// Two equal entries in one report, such as two appeals, both count.
void add_adjustments(std::vector<Adjustment>& merged, const std::vector<Adjustment>& more) {
  if (merged == more) return;
  const std::vector<Adjustment> known = merged;
  std::ranges::copy_if(more, std::back_inserter(merged), [&](const Adjustment& entry) {
    return std::ranges::count(known, entry) == 0;
  });
}

}  // namespace

Report merge(std::vector<ReportFile> parts) {
  check_same_course(parts);
  for (const auto& part : parts) {
    check_same_run(part, parts.front());
    check_same_deadlines(part, parts.front());
    check_adjustments_can_join(part, parts.front());
  }
  if (const auto& shard = parts.front().report.shard) {
    check_each_shard_once(parts, shard->count);
  } else {
    check_no_overlap(parts);
  }
  std::ranges::stable_sort(
      parts, {}, [](const ReportFile& part) { return part.report.shard.value_or(Shard{}).index; });

  auto merged = std::move(parts.front().report);
  merged.shard.reset();
  if (parts.size() == 1) return merged;
  merged.similarity.reset();  // It would say nothing of the pairs across the parts.
  std::set<std::pair<std::string, std::string>> skipped;
  for (const auto& file : merged.skipped) skipped.emplace(file.path, file.student);
  for (auto part = parts.begin() + 1; part != parts.end(); ++part) {
    if (part->report.sandbox == SandboxLevel::partial) merged.sandbox = SandboxLevel::partial;
    merged.problems.merge(part->report.problems);
    // The problems that are left were in both. A part has only the inputs that its students failed.
    for (auto& [id, problem] : part->report.problems) {
      ProblemSummary& kept = merged.problems.at(id);
      kept.inputs.merge(problem.inputs);
      if (kept.dependencies_digest.empty()) kept.dependencies_digest = problem.dependencies_digest;
    }
    if (merged.timezone.empty()) merged.timezone = part->report.timezone;
    if (merged.assignment != part->report.assignment) merged.assignment.clear();
    merged.assignments.merge(part->report.assignments);
    add_adjustments(merged.adjustments, part->report.adjustments);
    std::ranges::move(part->report.uncounted, std::back_inserter(merged.uncounted));
    std::ranges::move(part->report.submissions, std::back_inserter(merged.submissions));
    for (const auto& file : part->report.skipped) {
      if (skipped.emplace(file.path, file.student).second) merged.skipped.push_back(file);
    }
  }
  std::ranges::stable_sort(merged.submissions, {}, report_order);
  return merged;
}

}  // namespace judge::report
