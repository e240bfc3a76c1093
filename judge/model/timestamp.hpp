#pragma once

#include <chrono>
#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

namespace judge {

using Instant = std::chrono::sys_seconds;

// A date and time as a person or an LMS wrote it.
struct Timestamp {
  std::chrono::local_seconds local{};
  // Without an offset from UTC, the time is in the course's time zone.
  std::optional<std::chrono::seconds> offset{};

  bool operator==(const Timestamp&) const = default;
  // Orders times by what the clock showed.
  auto operator<=>(const Timestamp& other) const {
    return std::tie(local, offset) <=> std::tie(other.local, other.offset);
  }
};

// Returns nothing for a date or time that does not exist, such as 30 February or 24:00.
std::optional<Timestamp> make_timestamp(int year, int month, int day, int hour, int minute,
                                        int second = 0);
// Reads "2026-10-05 23:59". Seconds, their fraction and an offset ("+09:00", "Z") may follow, and
// "T" may stand for the space.
std::optional<Timestamp> parse_timestamp(std::string_view text);
// Writes what parse_timestamp() reads, as in "2026-10-05T23:59:00+09:00".
std::string to_iso(const Timestamp& time);
// Writes the time for people, without its offset, as in "2026-10-05 23:59".
std::string to_string(const Timestamp& time);

class TimeZone {
 public:
  // `name` is one such as "Asia/Seoul", or empty for the machine's zone.
  static bool exists(const std::string& name);
  // Throws UserError unless the zone exists.
  explicit TimeZone(std::string name);

  // The two differ only for a time that the clocks repeated or skipped when they were changed.
  struct Range {
    Instant earliest{};
    Instant latest{};
  };
  [[nodiscard]] Range instants(const Timestamp& time) const;
  // Adds the offset if the time can have only one, so that it means the same on every machine.
  [[nodiscard]] Timestamp with_offset(Timestamp time) const;
  [[nodiscard]] Timestamp at(Instant instant) const;

 private:
  std::string name_;
};

}  // namespace judge
