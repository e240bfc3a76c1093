#include "report/terminal/paint.hpp"

#include <gmock/gmock.h>

#include <random>

#include "model/score.hpp"
#include "report/common/escape.hpp"
#include "report/terminal/panes.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

using namespace std::literals;
using testing::HasSubstr;

std::string marked(const std::string& text, const TextPosition& at, const Style& style = {}) {
  return draw_panes(style, {make_pane("T", whole_excerpt(text), pane_size_for(style), at)});
}

TEST(Table, LinesUpHangulAndDropsEmptyColumns) {
  Table table{{{"Name"}, {"Unused"}, {"Score", Table::Fit::right}}};
  table.add({{"합계"}, {""}, {"5"}});
  table.add({{"a\tb\n"}, {""}, {"100"}});
  EXPECT_EQ(table.draw({}), "  Name    Score\n  합계        5\n  a\\tb\\n    100\n");
}

TEST(Table, ShrinksOnlyTheColumnsThatMay) {
  Table table{{{"", Table::Fit::shrink}, {""}}};
  table.add({{std::string(50, 'a')}, {"kept whole"}});
  EXPECT_EQ(table.draw({.width = 30}), "  " + std::string(15, 'a') + "…  kept whole\n");
}

TEST(Paragraph, WrapsUnderItsLeadAndKeepsRunsOfSpaces) {
  EXPECT_EQ(paragraph({.width = 24}, "Hint: ", "got \"a  b\" and then some more\nnext"),
            "Hint: got \"a  b\" and\n      then some more\n      next\n");
}

TEST(Paint, UsesColourOnlyWhenAsked) {
  EXPECT_EQ(badge({}, Verdict::accepted), "✓ AC");
  EXPECT_EQ(badge({.colour = true, .unicode = false}, Verdict::time_limit),
            "\x1b[1;31mx TLE\x1b[0m");
  EXPECT_EQ(format_score(33.30, 100), "33.3 / 100");
  EXPECT_EQ(format_score(std::nullopt, 0), "- / 0");
}

TEST(EscapeCiCommands, RespellsWorkflowCommandsAndNothingElse) {
  const std::pair<const char*, const char*> cases[] = {
      {"::error::x", "\\x3a:error::x"},
      {"a\n \t\u00a0::x", "a\n \t\u00a0\\x3a:x"},
      {":::x", "\\x3a::x"},
      {"a ###[error]x", "a ###\\x5berror]x"},
      {"std::vector ## [ #####\n", "std::vector ## [ #####\n"},
  };
  for (const auto& [text, safe] : cases) {
    EXPECT_EQ(escape_ci_commands(text), safe);
    EXPECT_EQ(escape_ci_commands(safe), safe);
  }
}

TEST(Pane, MakesTheDifferenceVisibleWithoutColour) {
  EXPECT_THAT(marked("ok\0\n"s, {1, 1, 0, 3}), HasSubstr("  ok\\x00\n  ^^^^^^\n"));
  EXPECT_THAT(marked("3 \n", {1, 2, 1, 1}), HasSubstr("  3·\n   ^\n"));
  EXPECT_THAT(marked("3\r\n", {1, 2, 1, 1}), HasSubstr("  3\\r\n   ^^\n"));
  EXPECT_THAT(marked("3\n", {1, 2, 1, 1}), HasSubstr("  3↵\n   ^\n"));
  EXPECT_THAT(marked("3", {1, 2, 1, 0}), HasSubstr("  3(end)\n   ^^^^^\n"));
  EXPECT_THAT(marked("3\n", {2, 1, 2, 0}), HasSubstr("  2 │ (end)\n"));
  EXPECT_THAT(marked("합 5\n", {1, 5, 4, 1}), HasSubstr("  합 5\n     ^\n"));
  EXPECT_THAT(marked("합\n", {1, 2, 1, 1}), HasSubstr("  합\n  ^^\n"));
  EXPECT_THAT(marked("1\u00a02\n", {1, 1, 0, 4}), HasSubstr("1\\u00a02"));
  EXPECT_THAT(marked("", {}), HasSubstr("(nothing)"));
}

TEST(Pane, FollowsADifferenceFarDownAndFarAlong) {
  const auto line = std::string(500, 'a') + " X " + std::string(500, 'b') + "\n";
  const auto text = marked(std::string(99, '\n') + line + std::string(50, '\n'), {100, 502, 0, 1});
  const auto lines = split_lines(text);
  ASSERT_EQ(lines.size(), 15U);
  EXPECT_THAT(std::string{lines[7]}, testing::MatchesRegex("  100 │ …a+ X b+…"));
  EXPECT_EQ(display_width(lines[7].substr(0, lines[7].find('X'))), lines[8].find('^'));
  EXPECT_EQ(lines.back(), "  … 1 KB in all");
}

TEST(Pane, StaysValidAndWithinTheWidthForAnyBytesAndPosition) {
  std::mt19937 random{1};
  const std::string pieces[] = {"a", " ", "\n", "\t", "한", "\x80", "\xE2", "\0"s, "\r", "word"};
  for (int round = 0; round < 1500; ++round) {
    std::string text;
    for (auto count = random() % 300; count > 0; --count) {
      const auto& piece = pieces[random() % std::size(pieces)];
      if (piece != "\n" || round % 2 == 0) text += piece;
    }
    const Style style{.unicode = round % 3 > 0, .width = 40 + random() % 60};
    const auto drawn = marked(text, {1 + random() % 2, random() % 300, 0, random() % 200}, style);
    ASSERT_TRUE(is_utf8(drawn));
    for (const auto line : split_lines(drawn)) ASSERT_LE(display_width(line), style.width) << drawn;
  }
}

}  // namespace
}  // namespace judge::report
