#include "lms/written_time.hpp"

#include <gtest/gtest.h>

namespace judge::lms {
namespace {

std::string time_in(std::string_view text) {
  const auto time = read_written_time(text);
  return time ? to_string(*time) : "";
}

TEST(WrittenTime, IsReadInSeveralLanguages) {
  for (const char* text :
       {"Monday, 5 October 2026, 9:26 PM", "Monday, October 5, 2026, 9:26\u202FPM",
        "Oct 5, 2026 926 PM", "Oct 5, 2026 0926 PM", "05 oktober 2026 2126",
        "Montag, 5. Oktober 2026, 21:26", "lunes, 5 de octubre de 2026, 9:26 p. m.",
        "lundi 5 octobre 2026, 21:26", "segunda-feira, 5 out. 2026, 21:26",
        "2026年 10月 5日(月曜日) 21:26", "2026년 10월 5일 월요일 오후 9:26",
        "월요일, 5 10월 2026, 9:26 PM", "2026-10-05 21:26"}) {
    EXPECT_EQ(time_in(text), "2026-10-05 21:26") << text;
    EXPECT_TRUE(looks_like_time(text)) << text;
  }
  EXPECT_EQ(time_in("Oct 5, 2026 1205 AM"), "2026-10-05 00:05");
  EXPECT_EQ(time_in("Oct 5, 2026 1205 PM"), "2026-10-05 12:05");
}

TEST(WrittenTime, IsNotGuessed) {
  for (const char* text : {"-", "", "05/10/2026 21:26", "5 October 2026", "5 October 2026, 9:26",
                           "5 October 26, 21:26", "5 October 2026, 09:26 μμ",
                           "31 November 2026, 21:26", "5 October 2026, 21:26 PM",
                           "5 October 2026, 21:26 UTC", "maanantai 5. lokakuuta 2026, 21.26"}) {
    EXPECT_EQ(time_in(text), "") << text;
  }
}

}  // namespace
}  // namespace judge::lms
