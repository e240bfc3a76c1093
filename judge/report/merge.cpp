#include "report/merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <tuple>

#include "report/escape.hpp"
#include "report/standings.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

[[noreturn]] void refuse_pair(const Part& part, const Part& other, std::string_view what,
                              std::string fix) {
  throw UserError{
      {part.file}, one_line(fmt::format("{} {}", what, display_path(other.file))), std::move(fix)};
}

void check_same_course(const std::vector<Part>& parts) {
  std::map<std::string, const Part*> first_with;
  for (const auto& part : parts) {
    for (const auto& [id, problem] : part.report.problems) {
      const auto& other = *first_with.emplace(id, &part).first->second;
      if (other.report.problems.at(id).digest == problem.digest) continue;
      refuse_pair(part, other, fmt::format("the course differs: {} is not the same here as in", id),
                  "grade every part with the same commit of the course");
    }
  }
}

void check_same_run(const Part& part, const Part& first) {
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

void check_each_shard_once(const std::vector<Part>& parts, int count) {
  std::map<int, const Part*> seen;
  for (const auto& part : parts) {
    const auto index = part.report.shard.value_or(Shard{}).index;
    const auto [earlier, fresh] = seen.emplace(index, &part);
    if (fresh) continue;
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

void check_no_overlap(const std::vector<Part>& parts) {
  std::map<std::pair<std::string, std::string>, const Part*> owner;
  for (const auto& part : parts) {
    for (const auto& submission : part.report.submissions) {
      const auto& who = submission.student.id.empty() ? submission.path : submission.student.id;
      const auto* other = owner.emplace(std::pair{who, submission.problem}, &part).first->second;
      if (other == &part) continue;
      refuse_pair(part, *other, label_of(submission) + " is repeated: it is also in",
                  "give each report once; to compare two runs, use --since");
    }
  }
}

}  // namespace

Report merge(std::vector<Part> parts) {
  check_same_course(parts);
  for (const auto& part : parts) check_same_run(part, parts.front());
  if (const auto& shard = parts.front().report.shard) {
    check_each_shard_once(parts, shard->count);
  } else {
    check_no_overlap(parts);
  }
  std::ranges::stable_sort(
      parts, {}, [](const Part& part) { return part.report.shard.value_or(Shard{}).index; });

  auto merged = std::move(parts.front().report);
  merged.shard.reset();
  if (parts.size() == 1) return merged;
  std::set<std::pair<std::string, std::string>> skipped;
  for (const auto& file : merged.skipped) skipped.emplace(file.path, file.student);
  for (auto part = parts.begin() + 1; part != parts.end(); ++part) {
    if (part->report.sandbox == "partial") merged.sandbox = "partial";
    merged.problems.merge(part->report.problems);
    std::ranges::move(part->report.submissions, std::back_inserter(merged.submissions));
    for (const auto& file : part->report.skipped) {
      if (skipped.emplace(file.path, file.student).second) merged.skipped.push_back(file);
    }
  }
  std::ranges::stable_sort(merged.submissions, {}, [](const SubmissionResult& one) {
    return std::tie(one.student.id, one.problem, one.path);
  });
  return merged;
}

}  // namespace judge::report
