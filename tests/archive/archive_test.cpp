#include "archive/archive.hpp"

#include <gmock/gmock.h>

#include "archive/samples.hpp"
#include "harness/harness.hpp"
#include "harness/zip.hpp"

namespace judge::archive {
namespace {

namespace fs = std::filesystem;
using test::error_of;
using testing::HasSubstr;

class Unpacking : public testing::Test {
 protected:
  Unpacking() { fs::current_path(folder.path()); }
  ~Unpacking() override { fs::current_path(test::repository()); }

  void shell(const std::string& script) const {
    const auto finished = test::run({"sh", "-ec", script}, {.folder = folder.path()});
    ASSERT_EQ(finished.exit_code, 0) << finished.err;
  }

  test::Folder folder;
};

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

TEST_F(Unpacking, ReadsNamesInTheDeclaredEncodingOrWithAWarning) {
  for (const auto& [encoding, word] : test::legacy_words) {
    const std::string stored = test::encoded(word, encoding);
    folder.write("p.zip",
                 test::zip_of({{"p\\" + stored, "1 2\n"}, {"p/link", stored, test::zip_symlink}}));
    EXPECT_THAT(extract_archive("p.zip", encoding, {}, encoding), testing::IsEmpty());
    EXPECT_EQ(folder.read(fs::path{encoding} / "p" / word), "1 2\n");
    EXPECT_EQ(folder.read(encoding + "/p/link"), "1 2\n");

    folder.write("q.zip", test::zip_of({{stored + ".in", "1 2\n"}}));
    const auto warnings = extract_archive("q.zip", encoding + "-guessed");
    ASSERT_EQ(warnings.size(), 1) << encoding;
    EXPECT_THAT(to_string(warnings[0]), HasSubstr("q.zip: its file names were read as "));
  }
}

TEST_F(Unpacking, DetectsTheEncodingFromAllNames) {
  std::vector<test::ZipEntry> entries;
  for (const char* name : {"곱", "예제 입력", "예제 출력", "가장 큰 입력", "문제 설명"}) {
    entries.push_back({test::encoded(name, "CP949"), name});
  }
  folder.write("p.zip", test::zip_of(entries));
  extract_archive("p.zip", "out");
  EXPECT_EQ(folder.read("out/곱"), "곱");
}

TEST_F(Unpacking, OneSpellingOfANameNeverReplacesAnother) {
  folder.write("p.zip", test::zip_of({{"é.in", "1"}, {"\xE9.in", "2"}}));
  EXPECT_THAT(error_of([] { extract_archive("p.zip", "a", {}, "CP1252"); }),
              HasSubstr("\"é.in\" that has the same name as another"));
  folder.write("p.zip", test::zip_of({{"é.in", "1"}, {"./é.in", "2"}}));
  extract_archive("p.zip", "b");
  EXPECT_EQ(folder.read("b/é.in"), "2");
}

}  // namespace
}  // namespace judge::archive
