#include "report/reflow.hpp"

#include <gtest/gtest.h>

namespace judge::report {
namespace {

TEST(Reflow, BreaksWideProseAtSpacesAndLeavesTheRest) {
  Style style;
  style.width = 20;
  EXPECT_EQ(
      reflow(style, "one two three four five\nsix\n\n- one two three four five\n  six\n- x\n"),
      "one two three four\nfive six\n\n- one two three four\n  five six\n- x\n");
  for (const auto* kept : {"short\nlines\n", "```\none two three four five\n```\n",
                           "| one two three | four five |\n", "    one two three four five\n"}) {
    EXPECT_EQ(reflow(style, kept), kept);
  }
}

}  // namespace
}  // namespace judge::report
