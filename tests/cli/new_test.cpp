#include <fmt/core.h>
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

// Each pair is a kind and a language. All go into one course, so that one run verifies them.
void expect_templates_verify(const std::vector<std::pair<std::string, std::string>>& templates) {
  const Folder folder;
  for (const auto& [kind, language] : templates) {
    const auto made = run_judge(
        {"new", fmt::format("{}-{}", kind, language), "--kind", kind, "--language", language},
        {.folder = folder.path()});
    ASSERT_EQ(made.exit_code, 0) << made.err;
  }
  const auto verified = run_judge({"verify"}, {.folder = folder.path()});
  EXPECT_EQ(verified.exit_code, 0) << verified.out << verified.err;
}

TEST(NewToolchains, HasATemplateForEachKind) {
  std::vector<std::pair<std::string, std::string>> templates{
      {"unit", "cpp"}, {"unit", "java"}, {"unit", "python"}, {"make", "c"},
      {"make", "cpp"}, {"memory", "c"},  {"memory", "cpp"}};
  for (const char* kind : {"prompts", "arguments", "io", "function", "driver", "rules"}) {
    for (const char* language : {"c", "cpp", "java", "python"})
      templates.emplace_back(kind, language);
  }
  expect_templates_verify(templates);
}

TEST(New, NamesTheKindsAndLanguagesThatItHas) {
  const Folder folder;
  EXPECT_THAT(run_judge({"new", "x", "--kind", "essay"}, {.folder = folder.path()}).err,
              testing::HasSubstr("use one of program, prompts"));
  EXPECT_THAT(
      run_judge({"new", "x", "--kind", "memory", "--language", "java"}, {.folder = folder.path()})
          .err,
      testing::HasSubstr("use one of c, cpp\n"));
  EXPECT_TRUE(fs::is_empty(folder.path()));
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
