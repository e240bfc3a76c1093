#include "support/encoding.hpp"

#include <gtest/gtest.h>

#include "harness/harness.hpp"
#include "support/decoder.hpp"

namespace judge {
namespace {

using namespace std::literals;

TEST(Encoding, ReadsTextHoweverItWasSaved) {
  const struct {
    std::string text, encoding, declared;
  } cases[] = {
      {"// 구슬 탈출\nint x;\n", "CP949", "CP949"},
      {"합", "CP949", "CP949"},
      {"// 똠방각하가 구슬을 굴린다\n", "CP949", "CP949"},
      {"print(\"été\")\n", "CP1252", "CP1252"},
      {"puts(\"Да\");", "CP1251", "cp1251"},
      {"你好", "GBK", "GBK"},
      {"許功蓋", "BIG5", "Big5"},
      {"puts(\"表\\n\");", "CP932", "Shift-JIS"},
      {"puts(\"表\\n\");", "CP932", "MS_Kanji"},
      {"שלום", "CP1255", "CP1255"},
      {"Việt Nam", "CP1258", "CP1258"},
      {"합", "UTF-8", "CP1251"},
      {"int x; // 합\n", "UTF-16LE", ""},
      {"int x; // 합\n", "UTF-16BE", ""},
      {"int x; // 합\n", "UTF-16", "CP949"},
      {"int x; // 합\n", "UTF-32", ""},
  };
  for (const auto& c : cases) {
    const DecodedText decoded = decode_text(test::encoded(c.text, c.encoding), c.declared);
    EXPECT_EQ(decoded.text, c.text) << c.encoding;
    EXPECT_FALSE(decoded.guessed) << c.encoding;
  }
  EXPECT_EQ(decode_text("\xEF\xBB\xBFint x;", "").text, "int x;");
}

TEST(Encoding, DetectsOrdinaryTextAndSaysThatItGuessed) {
  const struct {
    std::string text, encoding;
  } cases[] = {
      {"// 안녕하세요 여러분 반갑습니다\n", "CP949"},
      {"// Le café est très chaud, voilà déjà l’été\n", "CP1252"},
      {"// これは日本語のコメントです。表示を確認します\nputs(\"\\n\");", "CP932"},
      {"a\u00a0b", "CP1252"},
  };
  for (const auto& c : cases) {
    const DecodedText decoded = decode_text(test::encoded(c.text, c.encoding), "");
    EXPECT_EQ(decoded.text, c.text) << c.encoding;
    EXPECT_TRUE(decoded.guessed) << c.encoding;
  }
}

TEST(Encoding, ReplacesOnlyTheInvalidBytes) {
  const struct {
    std::string why, bytes, declared, text;
  } cases[] = {
      {"a cut character", "a\xC7", "CP949", "a\uFFFD"},
      {"a pair that glibc moves past", "a\xA2\xE8", "CP949", "a\uFFFD"},
      {"the line end after that pair", "\xA2\xE8\n", "CP949", "\uFFFD\n"},
      {"a held-back letter comes first", "\xE0\xFF!", "CP1255", "א\uFFFD!"},
      {"half a surrogate pair", "\xFF\xFE\0\xD8x\0y\0"s, "", "\uFFFDxy"},
      {"past U+10FFFF", "\xF4\x90\x80\x80!", "UTF-8", "\uFFFD\uFFFD\uFFFD\uFFFD!"},
  };
  for (const auto& c : cases) {
    const DecodedText decoded = decode_text(c.bytes, c.declared);
    EXPECT_EQ(decoded.text, c.text) << c.why;
    EXPECT_TRUE(decoded.guessed) << c.why;
  }
}

TEST(Encoding, KnowsNamesButNotIconvsOptions) {
  for (const char* name : {"cp949", "Shift-JIS", "windows-1251", "ISO_8859-1:1987"}) {
    EXPECT_TRUE(is_known_encoding(name)) << name;
  }
  for (const char* name : {"", " ", "//", "CP949//IGNORE", "ASCII//TRANSLIT", "korean-ish"}) {
    EXPECT_FALSE(is_known_encoding(name)) << name;
  }
}

TEST(Decoder, JoinsCharactersThatPiecesSplit) {
  for (const char* encoding : {"CP949", "GB18030", "UTF-16BE", "UTF-8"}) {
    Decoder decoder{encoding};
    std::string text;
    for (const char byte : test::encoded("가a나\n", encoding)) text += decoder.decode({&byte, 1});
    EXPECT_EQ(text + decoder.finish(), "가a나\n") << encoding;
  }
}

TEST(Encoding, MakesLineEndsAndNamesComparable) {
  EXPECT_EQ(to_lf("a\r\nb\rc\n"), "a\nb\nc\n");
  EXPECT_EQ(compose("\u1112\u1161\u11B8"), "합");
  EXPECT_EQ(fold_case("ÉTÉ"), "été");
}

}  // namespace
}  // namespace judge
