#include "support/files.hpp"

#include <gtest/gtest.h>

#include "harness/harness.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

TEST(Files, AnAtomicWriteKeepsTheModeAndTheLink) {
  const test::Folder folder;
  folder.write("real", "old");
  fs::permissions(folder / "real", fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink("real", folder / "link");
  write_file_atomically(folder / "link", "new");
  EXPECT_EQ(folder.read("real"), "new");
  EXPECT_EQ(fs::status(folder / "real").permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(std::distance(fs::directory_iterator{folder.path()}, {}), 2);
}

TEST(Files, AFullDiskIsAnError) { EXPECT_THROW(write_file("/dev/full", "x"), JudgeError); }

TEST(Files, TellsWhatLiesWithinAFolder) {
  EXPECT_TRUE(is_within("/a/b/c", "/a/b"));
  EXPECT_FALSE(is_within("/a/bc", "/a/b"));
  EXPECT_FALSE(is_within("/a/b/../c", "/a/b"));
}

TEST(Diagnostic, SaysWhereWhatAndHowToFixIt) {
  EXPECT_EQ(to_string({{fs::current_path() / "p.yaml", 3}, "unknown key", "remove it"}),
            "p.yaml:3: unknown key\n  fix: remove it");
}

}  // namespace
}  // namespace judge
