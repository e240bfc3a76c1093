#include "intake/archive.hpp"

#include "fixture.hpp"
#include "intake/archive_reader.hpp"

namespace judge::intake {
namespace {

namespace fs = std::filesystem;
using Archives = InFolder;
using Unpacking = InFolder;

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
  for (const test::ZipEntry& entry : entries) {
    folder.write("c.zip", test::zip_of({entry}));
    EXPECT_THAT(matched({"c.zip"}), ElementsAre("학생 two-sum 두수.cpp"));
  }
  EXPECT_EQ(decode_name("caf\x82 m\x81sli"), "café müsli");
  EXPECT_EQ(decode_name("\xC7\xD0\x8C\x63"), "학똠");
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
  EXPECT_THAT(matched({"c.zip"}), ElementsAre("s009 sum sum.cpp"));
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
  EXPECT_THAT(matched({"c"}), ElementsAre("s001 sum sum.cpp"));
  EXPECT_THAT(skipped, ElementsAre("c/s002/sum.cpp: a source file larger than 8 MB",
                                   HasSubstr("hw.tar: this file unpacks to more than")));
}

TEST_F(Archives, ADownloadCutShortIsAnErrorAndNotASmallerClass) {
  const std::string whole =
      test::zip_of({{"s001/sum.cpp", a_program}, {"s002/sum.cpp", a_program}});
  folder.write("c.zip", whole.substr(0, whole.find("PK\3\4", 1)));
  EXPECT_THAT(error_of([&] { matched({"c.zip"}); }), HasSubstr("was cut short"));
}

TEST_F(Unpacking, KeepsSymlinksThatStayInsideAndExecuteBits) {
  folder.write("p.zip", test::zip_of({{"p/secret/1.in", "../sample/1.in", test::zip_symlink},
                                      {"p/sample/1.in", "1 2\n"},
                                      {"p/run", "", 0100755},
                                      {"__MACOSX/p/._run"}}));
  extract_archive("p.zip", "out");
  EXPECT_EQ(folder.read("out/p/secret/1.in"), "1 2\n");
  EXPECT_FALSE(fs::exists("out/__MACOSX"));

  write_zip("out", "again.zip");
  shell("python3 -m zipfile -t again.zip");
  extract_archive("again.zip", "again");
  EXPECT_EQ(folder.read("again/p/secret/1.in"), "1 2\n");
  shell("test -x again/p/run; test ! -x again/p/sample/1.in");
}

TEST_F(Unpacking, NothingReachesOutside) {
  folder.write("outside/key", "secret");
  const std::vector<test::ZipEntry> attempts[] = {
      {{"../outside/new", "x"}},
      {{"..\\outside\\new", "x"}},
      {{(folder / "outside/new").string(), "x"}},
      {{"link", "../outside/key", test::zip_symlink}},
      {{"link", "../outside", test::zip_symlink}, {"link/new", "x"}},
      {{"link", "../outside", test::zip_symlink}, {"link/new", "key", test::zip_symlink}},
      {{"a/up", "..", test::zip_symlink}, {"link", "a/up/../outside/key", test::zip_symlink}}};
  for (const auto& entries : attempts) {
    fs::remove_all("out");
    folder.write("p.zip", test::zip_of(entries));
    EXPECT_THAT(error_of([] { extract_archive("p.zip", "out"); }), HasSubstr("has an entry"));
    EXPECT_FALSE(fs::exists(fs::symlink_status("outside/new"))) << entries[0].name;
  }
}

TEST_F(Unpacking, HasLimits) {
  folder.write("p.zip", test::zip_of({{"a", "12345"}, {"b", "12345"}}));
  EXPECT_THAT(error_of([] { extract_archive("p.zip", "a", {.total = {9}}); }),
              HasSubstr("unpacks to more than 9 bytes"));
  EXPECT_THAT(error_of([] { extract_archive("p.zip", "b", {.entries = 1}); }),
              HasSubstr("more than 1 entries"));
  EXPECT_EQ(error_of([] { extract_archive("p.zip", "c", {2, {10}}); }), "no error");
}

}  // namespace
}  // namespace judge::intake
