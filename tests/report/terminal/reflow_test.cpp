#include "report/terminal/reflow.hpp"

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

TEST(Reflow, FollowsTheStructureOfTheMarkdown) {
  const Style style{.width = 20};
  const std::pair<const char*, const char*> cases[] = {
      {"short\none two three four five\n", "short\none two three four\nfive\n"},
      {"1. a\n   - one two three four\n", "1. a\n   - one two three\n     four\n"},
      {"one two three four five\n| a |\n|---|\n| b |\n",
       "one two three four\nfive\n| a |\n|---|\n| b |\n"},
  };
  for (const auto& [markdown, wrapped] : cases) EXPECT_EQ(reflow(style, markdown), wrapped);
  for (const auto* kept :
       {"one two three | four five\n--- | ---\n", "````\n```\none two three four five\n````\n",
        "# one two three four five\n", "> one two three four five\n"}) {
    EXPECT_EQ(reflow(style, kept), kept);
  }
}

}  // namespace
}  // namespace judge::report
