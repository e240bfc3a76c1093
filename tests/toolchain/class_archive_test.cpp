#include "toolchain/rig.hpp"

namespace judge::toolchain {
namespace {

std::string java_printing(const std::string& value) {
  return "class Main { public static void main(String[] s) { System.out.print(" + value + "); } }";
}

std::vector<fs::path> cached_archives(const Rig& rig) {
  std::vector<fs::path> archives;
  for (const auto& entry : fs::recursive_directory_iterator{rig.folder / "cache"}) {
    if (entry.is_regular_file() && entry.file_size() > 1 << 20) archives.push_back(entry.path());
  }
  return archives;
}

TEST(ClassArchiveToolchains, TheSecondProgramMakesOneAndItChangesNoMessage) {
  Rig rig;
  const std::string without = rig.build("Main.java", java_printing("missing")).log;
  ASSERT_THAT(without, HasSubstr("cannot find symbol"));
  EXPECT_TRUE(cached_archives(rig).empty());

  EXPECT_EQ(rig.build("Main.java", java_printing("missing") + "\n").log, without);
  EXPECT_EQ(rig.build("Main.java", java_printing("1")).log, "");
  ASSERT_EQ(cached_archives(rig).size(), 1U);

  const fs::path archive = cached_archives(rig).front();
  std::string bytes = read_file(archive);
  write_file(archive, bytes.replace(bytes.size() / 2, 1 << 16, 1 << 16, 'x'));
  rig.restart();
  EXPECT_EQ(rig.output("Main.java", java_printing("2")), "2");
}

}  // namespace
}  // namespace judge::toolchain
