#include "support/encoding.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Encoding, ReadsTextHoweverItWasSaved) {
  const struct {
    std::string text, encoding;
  } cases[] = {
      {"// 구슬 탈출\nint x;\n", "CP949"},
      {"합", "CP949"},
      {"// 똠방각하가 구슬을 굴린다\n", "CP949"},
      {"print(\"été\")\n", "CP1252"},
      {"// これは日本語のコメントです。表示を確認します\nputs(\"\\n\");", "CP932"},
      {"int x; // 합\n", "UTF-16LE"},
      {"int x; // 합\n", "UTF-16BE"},
      {"int x; // 합\n", "UTF-16"},
      {"int x; // 합\n", "UTF-32"},
  };
  for (const auto& c : cases) {
    EXPECT_EQ(to_utf8(convert_encoding(c.text, "UTF-8", c.encoding).value()), c.text) << c.encoding;
  }
  EXPECT_EQ(to_utf8("\xEF\xBB\xBFint x;"), "int x;");
}

TEST(Encoding, MakesLineEndsAndNamesComparable) {
  EXPECT_EQ(to_lf("a\r\nb\rc\n"), "a\nb\nc\n");
  EXPECT_EQ(compose("\u1112\u1161\u11B8"), "합");
  EXPECT_EQ(fold_case("ÉTÉ"), "été");
}

}  // namespace
}  // namespace judge
