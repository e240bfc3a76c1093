#include "cli/sum_course.hpp"

namespace judge::test {
namespace {

TEST(Usage, EveryCommandHasHelpWithAnExampleAndTakesACourse) {
  for (const std::string command : {"grade", "list", "show", "verify", "add", "new", "import",
                                    "run", "stress", "audit", "pack", "merge", "doctor"}) {
    const auto help = run_judge({command, "--help"});
    EXPECT_EQ(help.exit_code, 0) << command;
    EXPECT_THAT(help.out, testing::ContainsRegex("Examples?:\n.*judge " + command));
    EXPECT_THAT(help.out, testing::HasSubstr("-C DIR"));
  }
}

TEST(Usage, AMistakeExitsWithTwoAndSaysHowToFixIt) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases = {
      {{"grdae"}, "did you mean `judge grade`?"},
      {{"grade"}, "see `judge grade --help`"},
      {{"grade", "README.md", "-j", "0"}, "see `judge grade --help`"},
      {{"grade", "README.md", "--shard", "3/2"}, "--shard 1/4"},
      {{"grade", "README.md", "--language", "cobol"}, "choose one of"},
      {{"list", "-C", "docs"}, "it has no problems/ folder"},
  };
  for (const auto& [args, said] : cases) {
    const auto finished = run_judge(args);
    EXPECT_EQ(finished.exit_code, 2) << said;
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err, testing::HasSubstr(said));
  }
}

TEST(Usage, FindsTheNearestCourseAndElseTheBundledOne) {
  const Folder folder;
  EXPECT_THAT(run_judge({"list"}, {.folder = folder.path()}).out,
              testing::HasSubstr("marble-escape"));
  write_sum_course(folder);
  EXPECT_THAT(run_judge({"list"}, {.folder = folder / "reference"}).out, testing::HasSubstr("Sum"));
}

TEST(CheckIncludes, RejectsAnIncludeOfALaterModule) {
  const Folder tree;
  tree.write("CMakeLists.txt", "judge_module(low)\njudge_module(high judge_low)\n");
  tree.write("high/a.cpp", "#include \"low/b.hpp\"\n");
  tree.write("low/b.hpp", "\n");
  EXPECT_EQ(run({"scripts/check-includes", tree.path()}).exit_code, 0);
  tree.write("low/b.hpp", "#include \"high/a.hpp\"\n");
  EXPECT_EQ(run({"scripts/check-includes", tree.path()}).exit_code, 1);
}

TEST(CheckIncludes, OrdersTheSubfoldersOfAModuleToo) {
  const struct {
    const char *file, *include;
    int exit_code;
  } rows[] = {
      {"top/late/c.cpp", "top/early/a.hpp", 0}, {"top/late/c.cpp", "top/a.hpp", 0},
      {"top/early/c.cpp", "low/a.hpp", 0},      {"top/early/c.cpp", "top/late/a.hpp", 1},
      {"top/early/c.cpp", "top/a.hpp", 1},      {"top/c.cpp", "top/late/a.hpp", 1},
      {"low/c.cpp", "top/early/a.hpp", 1},      {"top/early/c.cpp", "../late/a.hpp", 1},
      {"top/unlisted/c.cpp", "low/a.hpp", 1},
  };
  for (const auto& row : rows) {
    const Folder tree;
    tree.write("CMakeLists.txt", "judge_module(low)\njudge_module(top\n  FOLDERS early . late)\n");
    for (const char* file : {"low/a.hpp", "top/a.hpp", "top/early/a.hpp", "top/late/a.hpp"}) {
      tree.write(file, "\n");
    }
    tree.write(row.file, "#include \"" + std::string{row.include} + "\"\n");
    EXPECT_EQ(run({"scripts/check-includes", tree.path()}).exit_code, row.exit_code)
        << row.file << " includes " << row.include;
  }
}

}  // namespace
}  // namespace judge::test
