#include "support/text.hpp"

#include <gmock/gmock.h>

#include <random>

#include "support/encoding.hpp"

namespace judge {
namespace {

using namespace std::literals;

TEST(Printable, EscapesWhatATerminalWouldObeyOrHide) {
  const struct {
    std::string_view raw, shown;
  } cases[] = {
      {"a\tb\n합", "a\tb\n합"},      {"ok\0"sv, "ok\\x00"},  {"\x1b[2J", "\\x1b[2J"},
      {"3\r\n", "3\\r\n"},           {"\xC3\x28", "\\xc3("}, {"\xC2\x9B", "\\u009b"},
      {"\xEF\xBB\xBFx", "\\ufeffx"},
  };
  for (const auto& c : cases) EXPECT_EQ(printable(c.raw), c.shown);
}

TEST(Printable, GivesStableUtf8ForAnyBytes) {
  std::mt19937 random{1};
  for (int round = 0; round < 2000; ++round) {
    std::string bytes(random() % 12, '\0');
    for (char& byte : bytes) byte = static_cast<char>(random());
    const auto shown = printable(bytes);
    ASSERT_TRUE(is_utf8(shown));
    ASSERT_EQ(printable(shown), shown);
  }
}

TEST(Text, ClipsBetweenCharacters) {
  EXPECT_EQ(clip("가나", 4), "가");
  EXPECT_EQ(clip("가나", 6), "가나");
  EXPECT_EQ(display_width("a가"), 3U);
}

TEST(Text, SplitsLinesAndTokens) {
  EXPECT_THAT(split_lines("a\n\nb\n"), testing::ElementsAre("a", "", "b"));
  EXPECT_THAT(split_tokens(" a\tbc\r\n"), testing::ElementsAre("a", "bc"));
  EXPECT_EQ(parse_integer("-12"), -12);
  EXPECT_EQ(parse_integer("12x"), std::nullopt);
}

TEST(Text, SuggestsOnlyCloseWords) {
  EXPECT_EQ(closest("limts", {"title", "limits"}), "limits");
  EXPECT_EQ(closest("tiem", {"time", "memory"}), "time");
  EXPECT_EQ(closest("colour", {"title", "limits"}), std::nullopt);
}

}  // namespace
}  // namespace judge
