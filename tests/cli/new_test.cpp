#include <gmock/gmock.h>

#include "harness/harness.hpp"

namespace judge::test {
namespace {

void expect_new_problem_verifies(const std::string& language) {
  const Folder folder;
  const auto made = run_judge({"new", "007", "--language", language}, {.folder = folder.path()});
  ASSERT_EQ(made.exit_code, 0) << made.err;
  const auto verified = run_judge({"verify"}, {.folder = folder.path()});
  EXPECT_EQ(verified.exit_code, 0) << language << verified.out << verified.err;
  EXPECT_THAT(run_judge({"show", "007", "samples/3"}, {.folder = folder.path()}).out,
              testing::HasSubstr("4000000000"));
}

TEST(New, VerifiesAtOnce) {
  for (const char* language : {"c", "cpp", "python"}) expect_new_problem_verifies(language);
}

TEST(NewToolchains, VerifiesAtOnce) {
  for (const char* language : {"java", "pypy", "rust"}) expect_new_problem_verifies(language);
}

TEST(New, StartsACourseOrJoinsTheNearest) {
  const Folder folder;
  EXPECT_EQ(run_judge({"new", "one", "-C", "a/b/"}, {.folder = folder.path()}).exit_code, 0);
  const std::string settings = folder.read("a/b/course.yaml");
  EXPECT_EQ(run_judge({"new", "동전"}, {.folder = folder / "a/b/problems/one"}).exit_code, 0);
  EXPECT_TRUE(fs::exists(folder / "a/b/reference/동전.cpp"));
  EXPECT_EQ(folder.read("a/b/course.yaml"), settings);
  run_judge({"new", "one", "-C", "c"}, {.folder = folder.path()});
  EXPECT_NE(folder.read("c/course.yaml"), settings) << "each course has a secret of its own";
}

TEST(New, NeverOverwrites) {
  const Folder folder;
  folder.write("problems/taken/problem.yaml", "aliases: [hw1]");
  folder.write("reference/solved.py", "mine");
  for (const char* id : {"taken", "Ta-ken", "hw1", "solved", "../up", "two words", ".", ""}) {
    EXPECT_EQ(run_judge({"new", id}, {.folder = folder.path()}).exit_code, 2) << id;
  }
  EXPECT_EQ(run_judge({"new", "x", "--language", "cobol"}, {.folder = folder.path()}).exit_code, 2);
  EXPECT_EQ(std::distance(fs::recursive_directory_iterator{folder.path()}, {}), 5);
  EXPECT_EQ(folder.read("reference/solved.py"), "mine");
}

}  // namespace
}  // namespace judge::test
