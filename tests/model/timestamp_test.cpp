#include "model/timestamp.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

using namespace std::chrono_literals;

std::string reread(const std::string& text) {
  const auto time = parse_timestamp(text);
  return time ? to_iso(*time) : "refused";
}

Timestamp timestamp(const std::string& text) { return parse_timestamp(text).value_or(Timestamp{}); }

TEST(Timestamp, ReadsWhatPeopleAndPlatformsWrite) {
  EXPECT_EQ(reread("2026-10-05 23:59"), "2026-10-05T23:59:00");
  EXPECT_EQ(reread(" 2026-10-05 9:05:07 "), "2026-10-05T09:05:07");
  EXPECT_EQ(reread("2026-10-05T23:59+09:00"), "2026-10-05T23:59:00+09:00");
  EXPECT_EQ(reread("2026-10-05 23:59:01.250000000 -03:30"), "2026-10-05T23:59:01-03:30");
  EXPECT_EQ(reread("2026-10-05 23:59:01.000000000 Z"), "2026-10-05T23:59:01+00:00");
  EXPECT_EQ(to_string(timestamp("2026-10-05T23:00+09:00")), "2026-10-05 23:00");
}

TEST(Timestamp, RefusesWhatIsNoTime) {
  for (const char* text :
       {"", "2026-10-05", "2026-02-30 10:00", "2026-10-05 24:00", "10/05/26 9:00", "26-10-05 10:00",
        "2026-10-05 11:59 PM", "infinite-future"}) {
    EXPECT_EQ(reread(text), "refused") << text;
  }
  EXPECT_FALSE(make_timestamp(2026, 2, 30, 0, 0));
}

TEST(TimeZone, KnowsWhichTimesTheClocksRepeatOrSkip) {
  const TimeZone zone{"America/New_York"};
  EXPECT_EQ(to_iso(zone.with_offset(timestamp("2026-10-31 12:00"))), "2026-10-31T12:00:00-04:00");
  EXPECT_EQ(to_iso(zone.with_offset(timestamp("2026-11-01 12:00"))), "2026-11-01T12:00:00-05:00");
  for (const char* text : {"2026-11-01 01:30", "2026-03-08 02:30"}) {
    const auto range = zone.instants(timestamp(text));
    EXPECT_EQ(range.latest - range.earliest, 1h);
    EXPECT_FALSE(zone.with_offset(timestamp(text)).offset);
  }
  EXPECT_EQ(to_string(zone.at(zone.instants(timestamp("2026-12-01 12:00Z")).latest)),
            "2026-12-01 07:00");
}

TEST(TimeZone, IsNeverAPath) {
  for (const char* name : {"Asia/Soul", "/usr/share/zoneinfo/UTC", "../zoneinfo/UTC", "Asia"}) {
    EXPECT_FALSE(TimeZone::exists(name)) << name;
  }
}

}  // namespace
}  // namespace judge
