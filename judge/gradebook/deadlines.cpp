#include "gradebook/deadlines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "lms/format.hpp"
#include "support/text.hpp"

namespace judge::gradebook {
namespace {

using namespace std::chrono_literals;

constexpr const char* time_notice =
    "The time at which you handed in is not known yet, so a late penalty may change.";

Lateness lateness_after(std::chrono::seconds delay, const LatePolicy& policy) {
  if (delay <= policy.grace) return {};
  if (policy.until && delay > *policy.until) {
    return {true, true, 100, "handed in after the last time for late work"};
  }
  const auto days = std::chrono::ceil<std::chrono::days>(delay).count();
  return {.late = true,
          .percent = std::min(100.0, policy.once + policy.per_day * static_cast<double>(days)),
          .why = plural(static_cast<std::size_t>(days), "day") + " late"};
}

bool needs_a_time(const SubmissionResult& file) {
  return file.verdict != Verdict::missing && !file.copy_of && file.student.lms != Lms::none &&
         !lms::format_of(file.student.lms).marks_late_work;
}

}  // namespace

Deadlines::Deadlines(const Report& report, const Decisions& decisions)
    : report_{report},
      decisions_{decisions},
      needs_times_{std::ranges::any_of(report.submissions, needs_a_time) ||
                   std::ranges::any_of(report.uncounted, needs_a_time)} {}

TimeZone::Range Deadlines::instants(const Timestamp& time) const {
  // A time with an offset needs no zone, so a machine that lacks the zone can still read a report.
  return TimeZone{time.offset ? "" : report_.timezone}.instants(time);
}

std::vector<Deadlines::Deadline> Deadlines::deadlines(const std::string& student,
                                                      const std::string& problem) const {
  const Adjustment* extension = decisions_.due(student, problem);
  std::vector<Deadline> found;
  for (const auto& [name, assignment] : report_.assignments) {
    const auto& due = extension != nullptr ? extension->due : assignment.due;
    if (due && std::ranges::count(assignment.problems, problem) > 0) {
      found.push_back({*due, assignment.late, extension != nullptr});
    }
  }
  return found;
}

Lateness Deadlines::at_time(const std::string& student, const std::string& problem,
                            const Timestamp& time, const Deadline& deadline) const {
  const Instant due = instants(deadline.due).latest;
  const auto [earliest, latest] = instants(time);
  Lateness lateness = lateness_after(earliest - due, deadline.policy);
  if (lateness.percent == lateness_after(latest - due, deadline.policy).percent) return lateness;
  const Adjustment fix{
      .student = student, .problem = problem, .handed_in = TimeZone{report_.timezone}.at(earliest)};
  lateness.doubt = {
      fmt::format("{} was handed in at {}, while the clocks were changed, and its penalty depends "
                  "on the offset from UTC",
                  problem, to_string(time)),
      fix_line(fix, report_.assignment), time_notice};
  return lateness;
}

Lateness Deadlines::without_time(const std::string& student, const SubmissionResult& file,
                                 const Deadline& deadline) const {
  const LatePolicy& policy = deadline.policy;
  if (!policy.costs_points() || (!file.late && !needs_times_)) return {.late = file.late};
  // With a grace period or an extension, work that the LMS calls late may still be on time.
  const bool surely_late = file.late && !deadline.extended && policy.grace.count() == 0;
  if (surely_late && policy.per_day == 0 && !policy.until) {
    return {.late = true, .percent = policy.once, .why = "handed in late"};
  }
  Lateness lateness = lateness_after(surely_late ? 1s : 0s, policy);
  lateness.late = file.late;
  if (surely_late) lateness.why = "at least " + lateness.why;
  // The proposal agrees with the marker, so that pasting it unchanged waives no penalty.
  const auto delay = file.late && !deadline.extended ? policy.grace + 1min : 0s;
  const Adjustment fix{.student = student,
                       .problem = report_.assignment.empty() ? file.problem : "",
                       .handed_in = Timestamp{deadline.due.local + delay}};
  lateness.doubt = {
      file.late ? "the download marks the work as late, but not by how much; put the real time "
                  "into this line"
                : "the download does not say when the work was handed in; give the LMS's worksheet "
                  "as --roster, or put the real time into this line",
      fix_line(fix, report_.assignment), time_notice};
  return lateness;
}

Lateness Deadlines::of(const std::string& student, const SubmissionResult& file) const {
  if (student.empty() || file.verdict == Verdict::missing) return {.late = file.late};
  const Adjustment* stated = decisions_.handed_in(student, file.problem);
  if (stated == nullptr) {
    stated = decisions_.handed_in(file.copy_of.value_or(file.student.id), file.problem);
  }
  const auto& time = stated != nullptr ? stated->handed_in : file.hand_in.time;

  std::vector<Lateness> outcomes;
  for (const Deadline& deadline : deadlines(student, file.problem)) {
    outcomes.push_back(time ? at_time(student, file.problem, *time, deadline)
                            : without_time(student, file, deadline));
  }
  if (outcomes.empty()) return {.late = file.late};
  const auto [mildest, hardest] = std::ranges::minmax_element(outcomes, {}, &Lateness::percent);
  if (mildest->percent != hardest->percent) {
    mildest->doubt = {fmt::format("{} is in assignments with different deadlines", file.problem),
                      "grade again with --assignment NAME", time_notice};
  }
  return *mildest;
}

bool Deadlines::is_too_late(const std::string& student, const std::string& problem,
                            const Timestamp& time) const {
  const auto all = deadlines(student, problem);
  return !all.empty() && std::ranges::all_of(all, [&](const Deadline& deadline) {
    return at_time(student, problem, time, deadline).too_late;
  });
}

std::optional<Timestamp> Deadlines::due(const std::string& student,
                                        const std::string& problem) const {
  const auto all = deadlines(student, problem);
  if (all.empty()) return std::nullopt;
  return std::ranges::max(all, {}, [&](const Deadline& one) { return instants(one.due).latest; })
      .due;
}

void put_times_in_zone(Report& report) {
  const TimeZone zone{report.timezone};
  const auto convert = [&](std::optional<Timestamp>& time) {
    if (time)
      time = time->offset ? zone.at(zone.instants(*time).earliest) : zone.with_offset(*time);
  };
  for (auto* list : {&report.submissions, &report.uncounted}) {
    for (SubmissionResult& result : *list) convert(result.hand_in.time);
  }
  for (SkippedFile& file : report.skipped) convert(file.hand_in.time);
}

bool assumes_work_is_on_time(const Report& report) {
  const auto has_penalty = [&](const std::string& problem) {
    return std::ranges::any_of(report.assignments, [&](const auto& each) {
      return each.second.late.costs_points() && std::ranges::count(each.second.problems, problem);
    });
  };
  return std::ranges::none_of(report.submissions, needs_a_time) &&
         std::ranges::any_of(report.submissions, [&](const SubmissionResult& file) {
           return file.verdict != Verdict::missing && !file.student.id.empty() && !file.copy_of &&
                  file.student.lms == Lms::none && has_penalty(file.problem);
         });
}

}  // namespace judge::gradebook
