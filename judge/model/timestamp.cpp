#include "model/timestamp.hpp"

#include <absl/time/time.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "support/error.hpp"
#include "support/text.hpp"

namespace judge {
namespace {

using std::chrono::seconds;

absl::CivilSecond civil_of(const Timestamp& time) {
  return absl::CivilSecond{1970} + time.local.time_since_epoch().count();
}

Timestamp timestamp_of(absl::CivilSecond civil) {
  return {.local = std::chrono::local_seconds{seconds{civil - absl::CivilSecond{1970}}}};
}

// The library keeps every zone that it has loaded, so this is cheap to repeat.
std::optional<absl::TimeZone> load_zone(const std::string& name) {
  if (name.empty()) return absl::LocalTimeZone();
  // The library would read a name such as "/dev/stdin" or "file:x" as a path.
  const bool is_path = name.starts_with('/') || name.find_first_of(".:") != std::string::npos;
  absl::TimeZone zone;
  return !is_path && absl::LoadTimeZone(name, &zone) ? std::optional{zone} : std::nullopt;
}

absl::TimeZone zone_called(const std::string& name) {
  if (const auto zone = load_zone(name)) return *zone;
  throw UserError{fmt::format("this machine does not know the time zone \"{}\"", printable(name)),
                  "install the package tzdata"};
}

}  // namespace

std::optional<Timestamp> make_timestamp(int year, int month, int day, int hour, int minute,
                                        int second) {
  const absl::CivilSecond civil{year, month, day, hour, minute, second};
  const bool exists = civil.year() == year && civil.month() == month && civil.day() == day &&
                      civil.hour() == hour && civil.minute() == minute && civil.second() == second;
  return exists && year >= 1970 && year <= 9999 ? std::optional{timestamp_of(civil)} : std::nullopt;
}

std::optional<Timestamp> parse_timestamp(std::string_view text) {
  std::string spaced{trim(text)};
  std::ranges::replace(spaced, 'T', ' ');
  const auto offset_at = spaced.find_first_of("+-Z", std::string_view{"2026-10-05"}.size());
  const auto in_utc = [](const std::string& format, const std::string& input) {
    absl::Time time;
    const bool parsed = absl::ParseTime(format, input, &time, nullptr);
    return parsed ? std::optional{absl::ToCivilSecond(time, absl::UTCTimeZone())} : std::nullopt;
  };
  for (const std::string format : {"%E4Y-%m-%d %H:%M:%E*S", "%E4Y-%m-%d %H:%M"}) {
    const auto local = in_utc(format, spaced.substr(0, offset_at));
    if (!local || local->year() < 1970 || local->year() > 9999) continue;
    Timestamp time = timestamp_of(*local);
    if (offset_at == std::string::npos) return time;
    const auto utc = in_utc(format + " %Ez", spaced);
    if (!utc) continue;
    time.offset = seconds{*local - *utc};
    return time;
  }
  return std::nullopt;
}

std::string to_iso(const Timestamp& time) {
  std::string text = absl::FormatCivilTime(civil_of(time));
  if (!time.offset) return text;
  const auto minutes = time.offset->count() / 60;
  return fmt::format("{}{}{:02}:{:02}", text, minutes < 0 ? '-' : '+', std::abs(minutes) / 60,
                     std::abs(minutes) % 60);
}

std::string to_string(const Timestamp& time) {
  std::string text = replace_all(absl::FormatCivilTime(civil_of(time)), "T", " ");
  if (text.ends_with(":00")) text.resize(text.size() - 3);
  return text;
}

bool TimeZone::exists(const std::string& name) { return load_zone(name).has_value(); }

TimeZone::TimeZone(std::string name) : name_{std::move(name)} {
  if (!name_.empty()) zone_called(name_);
}

TimeZone::Range TimeZone::instants(const Timestamp& time) const {
  if (time.offset) {
    const Instant instant{time.local.time_since_epoch() - *time.offset};
    return {instant, instant};
  }
  const auto readings = zone_called(name_).At(civil_of(time));
  const Instant before{seconds{absl::ToUnixSeconds(readings.pre)}};
  const Instant after{seconds{absl::ToUnixSeconds(readings.post)}};
  return {std::min(before, after), std::max(before, after)};
}

Timestamp TimeZone::with_offset(Timestamp time) const {
  const auto [earliest, latest] = instants(time);
  if (earliest == latest) time.offset = time.local.time_since_epoch() - earliest.time_since_epoch();
  return time;
}

Timestamp TimeZone::at(Instant instant) const {
  const auto clock =
      zone_called(name_).At(absl::FromUnixSeconds(instant.time_since_epoch().count()));
  Timestamp time = timestamp_of(clock.cs);
  time.offset = seconds{clock.offset};
  return time;
}

}  // namespace judge
