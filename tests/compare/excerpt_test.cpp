#include <gtest/gtest.h>

#include "compare/compare.hpp"
#include "support/encoding.hpp"

namespace judge::compare {
namespace {

TEST(Excerpt, AShortTextIsWhole) {
  const auto excerpt = excerpt_of(Blob::from_text("1\n2\n"), {.line = 2, .offset = 2});
  EXPECT_EQ(excerpt.text, "1\n2\n");
  EXPECT_EQ(excerpt.total_bytes, 4);
  EXPECT_FALSE(excerpt.cut_after);
}

TEST(Excerpt, AFarFocusGetsAWindowThatStartsAtALine) {
  std::string text;
  for (int line = 1; line <= 9000; ++line) text += std::to_string(line) + "\n";
  const auto excerpt =
      excerpt_of(Blob::from_text(text), {.line = 5000, .offset = text.find("5000\n")});
  EXPECT_TRUE(excerpt.text.starts_with(std::to_string(excerpt.first_line) + "\n"));
  EXPECT_NE(excerpt.text.find("\n5000\n"), std::string::npos);
  EXPECT_EQ(excerpt.first_column, 1);
  EXPECT_TRUE(excerpt.cut_after);
}

TEST(Excerpt, ALongLineIsCutBetweenCharacters) {
  std::string text;
  for (int i = 0; i < 9000; ++i) text += "합";
  const auto excerpt = excerpt_of(Blob::from_text(text), {.column = 9001, .offset = 9000});
  EXPECT_TRUE(is_utf8(excerpt.text));
  EXPECT_EQ(excerpt.first_line, 1);
  EXPECT_EQ(excerpt.first_column, 9001 - 510);
  EXPECT_LE(excerpt.text.size(), 4096);
}

}  // namespace
}  // namespace judge::compare
