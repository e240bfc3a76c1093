#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gradebook/decisions.hpp"
#include "gradebook/doubt.hpp"
#include "model/result.hpp"

namespace judge::gradebook {

struct Lateness {
  bool late = false;
  bool too_late = false;  // It came after `until`.
  double percent = 0;     // The share of the problem's points that it loses.
  std::string why{};      // "2 days late"
  // If there is one, the other members hold the mildest penalty that is possible.
  std::optional<Doubt> doubt{};
};

// Applies a report's deadlines. It points into its arguments, which must outlive it.
class Deadlines {
 public:
  Deadlines(const Report& report, const Decisions& decisions);

  // `file` may be a teammate's. The deadline is always the student's own.
  [[nodiscard]] Lateness of(const std::string& student, const SubmissionResult& file) const;
  [[nodiscard]] bool is_too_late(const std::string& student, const std::string& problem,
                                 const Timestamp& time) const;
  // The student's own due time, or the latest if there are several.
  [[nodiscard]] std::optional<Timestamp> due(const std::string& student,
                                             const std::string& problem) const;
  // The earliest and the latest moment that the time may mean in the course's time zone.
  [[nodiscard]] TimeZone::Range instants(const Timestamp& time) const;

 private:
  struct Deadline {
    Timestamp due{};
    LatePolicy policy{};
    bool extended = false;
  };
  // There are several only if the problem is in several assignments, and the run named none.
  [[nodiscard]] std::vector<Deadline> deadlines(const std::string& student,
                                                const std::string& problem) const;
  [[nodiscard]] Lateness at_time(const std::string& student, const std::string& problem,
                                 const Timestamp& time, const Deadline& deadline) const;
  [[nodiscard]] Lateness without_time(const std::string& student, const SubmissionResult& file,
                                      const Deadline& deadline) const;

  const Report& report_;
  const Decisions& decisions_;
  // Some work came from an LMS that has no late marker, so only a time shows that it was on time.
  bool needs_times_ = false;
};

// Writes each hand-in time in the course's zone, and with its offset, so that it means the same on
// any machine.
void put_times_in_zone(Report& report);

// Whether a late penalty is set, but cannot apply to some work because plain folders have no times.
bool assumes_work_is_on_time(const Report& report);

}  // namespace judge::gradebook
