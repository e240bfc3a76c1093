#include "model/file_set.hpp"

#include <gtest/gtest.h>

#include "harness/harness.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

FileSet one_file(const std::string& name, const std::string& text) {
  return {name, Blob::from_text(text)};
}

TEST(FileSet, HasADigestOfItsNamesAndBytes) {
  const auto files = one_file("a", "1").with(one_file("b", "2"));
  EXPECT_EQ(files.digest(), one_file("b", "2").with(one_file("a", "1")).digest());
  EXPECT_NE(files.digest(), one_file("a", "2").with(one_file("b", "1")).digest());
  EXPECT_NE(one_file("a", "1").digest(), one_file("b", "1").digest());
  EXPECT_NE(one_file("a", "").digest(), FileSet{}.digest());
}

TEST(FileSet, LetsTheFilesLaidOverItWinAndStaysAsItWas) {
  const auto mine = one_file("a", "mine");
  EXPECT_EQ(mine.with(one_file("a", "theirs")).at("a").text(), "theirs");
  EXPECT_EQ(mine.at("a").text(), "mine");
  EXPECT_EQ(mine.find("b"), nullptr);
}

TEST(FileSet, IsACopyOfAFolderWithoutItsSymlinks) {
  const test::Folder folder;
  const auto files = one_file("src/a.c", "1").with(one_file("big", std::string(100'000, 'x')));
  files.write_to(folder.path());
  std::filesystem::create_symlink(folder / "big", folder / "link");
  std::filesystem::create_directory_symlink(folder / "src", folder / "folder-link");
  const auto read = FileSet::read_from(folder.path());
  folder.write("big", "changed");
  EXPECT_EQ(read.digest(), files.digest());
}

TEST(FileSet, RefusesANameThatLeadsOutOfItsFolder) {
  for (const char* name : {"", "/etc/a", "../a", "a/../../b", "a/"}) {
    EXPECT_THROW(one_file(name, ""), JudgeError) << name;
  }
  EXPECT_EQ(one_file("..a.c", "").size(), 1);
}

}  // namespace
}  // namespace judge
