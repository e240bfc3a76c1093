#include "archive/names.hpp"

#include <gmock/gmock.h>

#include "archive/samples.hpp"
#include "support/text.hpp"

namespace judge::archive {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

TEST(NameDecoder, UsesTheDeclaredEncoding) {
  EXPECT_EQ(NameDecoder{"CP437"}.decode("caf\x82 m\x81sli"), "café müsli");
  EXPECT_EQ(NameDecoder{"CP949"}.decode("\xC7\xD0\x8C\x63"), "학똠");
  EXPECT_EQ(NameDecoder{"CP949"}.decode("학생/\xB5\xCE\xBC\xF6.c"), "학생/두수.c");
  EXPECT_EQ(NameDecoder{"CP1252"}.decode("\xFF\xFE.c"), "ÿþ.c") << "not a byte order mark";
}

TEST(NameDecoder, ASecondByteIsNoSeparator) {
  for (const auto& [encoding, word] : test::legacy_words) {
    NameDecoder names{encoding};
    const std::string stored = test::encoded(word, encoding);
    EXPECT_THAT(parse_entry_name(names.decode(join({stored, stored}, "\\"))).parts,
                ElementsAre(word, word));
    EXPECT_FALSE(names.detect());
    EXPECT_THAT(names.warnings("a.zip"), IsEmpty());
  }
}

TEST(NameDecoder, KeepsNamesApartThatWouldReadTheSame) {
  NameDecoder invalid{"CP1252"};
  EXPECT_EQ(invalid.decode("a\x81.c"), "a%81.c");
  EXPECT_EQ(invalid.decode("a\x8D.c"), "a%8D.c");
  EXPECT_THAT(invalid.warnings("a.zip"), SizeIs(1));

  NameDecoder two_codes{"CP932"};
  EXPECT_EQ(two_codes.decode("\xFB\xFC"), "髙");
  EXPECT_EQ(two_codes.decode("\xEE\xE0"), "%EE%E0");
  EXPECT_EQ(two_codes.decode("\xFB\xFC"), "髙");
  EXPECT_THAT(two_codes.warnings("a.zip"), SizeIs(1));
}

}  // namespace
}  // namespace judge::archive
