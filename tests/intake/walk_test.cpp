#include "fixture.hpp"

namespace judge::intake {
namespace {

namespace fs = std::filesystem;
using Archives = InFolder;

void shell(const std::string& script) {
  const auto finished = test::run({"sh", "-ec", script}, {.folder = fs::current_path()});
  ASSERT_EQ(finished.exit_code, 0) << finished.err;
}

TEST_F(Archives, NamesAreTheSameInEveryEncoding) {
  const test::ZipEntry entries[] = {
      {"학생/두수.cpp", a_program, 0100644, test::zip_utf8},
      {"학생/두수.cpp", a_program},
      {"\u1112\u1161\u11A8\u1109\u1162\u11BC/\u1103\u116E\u1109\u116E.cpp", a_program},
      {"\xC7\xD0\xBB\xFD\\\xB5\xCE\xBC\xF6.cpp", a_program}};
  options.encoding = "CP949";
  for (const test::ZipEntry& entry : entries) {
    folder.write("c.zip", test::zip_of({entry}));
    EXPECT_THAT(matched({"c.zip"}), ElementsAre("학생 two-sum 두수.cpp"));
  }
}

TEST_F(Archives, NamesAreReadInTheDeclaredEncodingOrWithAWarning) {
  for (const auto& [encoding, word] : test::legacy_words) {
    const std::string stored = test::encoded(word, encoding);
    zip("c.zip", {stored + "\\", stored + "\\sum.cpp", "s002\\sum.cpp"});
    fs::remove_all("c");
    write({"c/" + stored + "/sum.cpp", "c/s002/sum.cpp"});
    for (const char* root : {"c.zip", "c"}) {
      options.encoding = encoding;
      EXPECT_THAT(matched({root}), ElementsAre("s002 sum sum.cpp", word + " sum sum.cpp"));
      EXPECT_THAT(skipped, IsEmpty());
      EXPECT_THAT(warnings, IsEmpty());
      options.encoding = "";
      matched({root});
      ASSERT_EQ(warnings.size(), 1) << encoding;
      EXPECT_THAT(to_string(warnings[0]),
                  testing::StartsWith(std::string{root} + ": its file names were read as "));
    }
  }
}

TEST_F(Archives, AnOrdinaryClassNeedsNoSetting) {
  const std::pair<std::string, Lines> classes[] = {
      {"CP949", {"학생 넷", "학생 다섯", "학생 둘", "학생 셋", "학생 하나"}},
      {"CP1252", {"Élève cinquième", "Élève deuxième", "Élève français", "Élève troisième"}}};
  for (const auto& [encoding, students] : classes) {
    Lines stored;
    Lines expected;
    for (const std::string& student : students) {
      stored.push_back(test::encoded(student + "/sum.cpp", encoding));
      expected.push_back(student + " sum sum.cpp");
    }
    zip("c.zip", stored);
    EXPECT_EQ(matched({"c.zip"}), expected);
  }
}

TEST_F(Archives, StudentsOwnArchivesAreDecodedTogether) {
  Lines expected;
  for (const std::string student : {"s001", "s002", "s003", "s004", "s005", "s006"}) {
    zip("c/" + student + ".zip", {test::encoded("두수.cpp", "CP949")});
    expected.push_back(student + " two-sum 두수.cpp");
  }
  EXPECT_EQ(matched({"c"}), expected);
  EXPECT_EQ(warnings.size(), 1);
}

TEST_F(Archives, UndecodableNamesStayTwoStudents) {
  options.encoding = "CP1252";
  zip("c.zip", {"a\x81/sum.cpp", "a\x8D/sum.cpp"});
  EXPECT_THAT(matched({"c.zip"}), ElementsAre("a%81 sum sum.cpp", "a%8D sum sum.cpp"));
  EXPECT_EQ(warnings.size(), 1);
}

TEST_F(Archives, TarsAreReadLikeZips) {
  write({"c/학생/sum.cpp"});
  shell(
      "mkdir c/s002; ln c/학생/sum.cpp c/s002/sum.cpp; ln -s sum.cpp c/s002/coins.cpp\n"
      "tar -cf c.tar --format=pax c; tar -czf c.TGZ -C c .");
  for (const char* name : {"c.tar", "c.TGZ"}) {
    EXPECT_THAT(matched({name}), ElementsAre("s002 sum sum.cpp", "학생 sum sum.cpp"));
    EXPECT_THAT(skipped, ElementsAre(HasSubstr("coins.cpp: a symbolic link")));
  }
}

TEST_F(Archives, OneBadEntryNeverStopsTheClass) {
  std::string nested = test::zip_of({{"sum.cpp", a_program}});
  for (int depth = 0; depth < 5; ++depth) nested = test::zip_of({{"z.zip", nested}});
  std::string bytes = test::zip_of({{"../s002/sum.cpp", a_program},
                                    {"/s003/sum.cpp", a_program},
                                    {"s004/sum.cpp", "/etc/hostname", test::zip_symlink},
                                    {"s005/hw.zip", "not a zip"},
                                    {"s006/sum.cpp", "flip this"},
                                    {"s007/hw.zip", nested},
                                    {"s008/sum.cpp", a_program, 0100644, test::zip_encrypted},
                                    {"s009/sum.cpp", a_program}});
  bytes[bytes.find("flip")] = 'F';
  folder.write("c.zip", bytes);
  EXPECT_THAT(
      matched({"c.zip"}),
      ElementsAre("s003 sum MISSING", "s004 sum MISSING", "s005 sum MISSING", "s006 sum MISSING",
                  "s007 sum MISSING", "s008 sum MISSING", "s009 sum sum.cpp"));
  EXPECT_THAT(skipped, ElementsAre(HasSubstr("reaches outside"), HasSubstr("reaches outside"),
                                   HasSubstr("symbolic link"), HasSubstr("not a zip or tar"),
                                   HasSubstr("is damaged"), HasSubstr("inside 4 others"),
                                   HasSubstr("password")));
}

TEST_F(Archives, SizeLimitsRefuseOneStudentOnly) {
  write({"c/s001/sum.cpp"});
  // The tar's header declares 2 GB; its data need not be there to be refused.
  shell(
      "mkdir c/s002 c/s003; truncate -s 9M c/s002/sum.cpp; truncate -s 2G big.txt\n"
      "tar -c big.txt | head -c 10240 > c/s003/hw.tar");
  EXPECT_THAT(matched({"c"}),
              ElementsAre("s001 sum sum.cpp", "s002 sum MISSING", "s003 sum MISSING"));
  EXPECT_THAT(skipped, ElementsAre("c/s002/sum.cpp: a source file larger than 8 MB",
                                   HasSubstr("hw.tar: this file unpacks to more than")));
}

TEST_F(Archives, ADownloadCutShortIsAnErrorAndNotASmallerClass) {
  const std::string whole =
      test::zip_of({{"s001/sum.cpp", a_program}, {"s002/sum.cpp", a_program}});
  folder.write("c.zip", whole.substr(0, whole.find("PK\3\4", 1)));
  EXPECT_THAT(error_of([&] { matched({"c.zip"}); }), HasSubstr("was cut short"));
}

}  // namespace
}  // namespace judge::intake
