#include <sys/stat.h>

#include "fixture.hpp"

namespace judge::intake {
namespace {

using NamedFiles = InFolder;
using Folders = InFolder;
using Choice = InFolder;
using Missing = InFolder;

TEST_F(NamedFiles, TheProblemComesFromTheNameThenTheFolders) {
  const std::pair<std::string, std::string> cases[] = {{"Coin_Change.cpp", "coin-change"},
                                                       {"CoinChange.java", "coin-change"},
                                                       {"boj_1000.cpp", "coin-change"},
                                                       {"BOJ1000.cpp", "coin-change"},
                                                       {"1000번.cpp", "coin-change"},
                                                       {"my two sum (1).cpp", "two-sum"},
                                                       {"두수.py", "two-sum"},
                                                       {"sum/2000.cpp", "two-sum"},
                                                       {"coins/src/main.cpp", "coin-change"},
                                                       {"coins/sum/main.cpp", "sum"},
                                                       {"sum.unknown", "sum"},
                                                       {"ab_1000_2000_sum.cpp", "sum"},
                                                       {"boj_1000_2_final.cpp", "coin-change"}};
  for (const auto& [path, problem] : cases) {
    write({path});
    ASSERT_EQ(matched({path}).size(), 1) << path;
    EXPECT_EQ(found[0].problem, problem) << path;
  }
}

TEST_F(NamedFiles, AnUnknownOrAmbiguousProblemListsTheChoices) {
  write({"10000.cpp", "coins_or_2000.cpp"});
  EXPECT_EQ(error_of([&] { matched({"10000.cpp"}); }),
            "10000.cpp: cannot tell which problem this file is for\n  fix: add -p PROBLEM, one of: "
            "coin-change (or 1000, coins), sum, two-sum (or 2000, 두수)");
  EXPECT_THAT(error_of([&] { matched({"coins_or_2000.cpp"}); }),
              HasSubstr("coin-change (or 1000, coins), two-sum"));
  options.problems.resize(1);
  EXPECT_THAT(matched({"10000.cpp"}), ElementsAre(" coin-change 10000.cpp"));
}

TEST_F(NamedFiles, AreAllGraded) {
  write({"sum.cpp", "sum.py", "coins.pdf", ".sum.cpp"});
  options.problem = "sum";
  EXPECT_EQ(matched({"sum.cpp", "sum.py", "coins.pdf", ".sum.cpp", "./sum.py"}).size(), 4);
  EXPECT_THAT(error_of([&] { matched({"nope.cpp"}); }), HasSubstr("nope.cpp: no such file"));
}

TEST(ResolveProblem, TakesIdsAliasesAndTitles) {
  for (const char* name : {"coin-change", "CoinChange", "1000", "making change"}) {
    EXPECT_EQ(resolve_problem(three_problems(), name), "coin-change");
  }
  EXPECT_THAT(error_of([] { resolve_problem(three_problems(), "coinz"); }),
              HasSubstr("did you mean \"coins\"?"));
}

TEST_F(Folders, EveryUsualArrangementGivesTheSameClass) {
  const Lines arrangements[] = {
      {"s001/coins.cpp", "s001/sum.cpp", "s002/1000.cpp"},
      {"coins/s001.cpp", "sum/s001.cpp", "coins/s002.cpp"},
      {"s001/coins/main.cpp", "s001/sum/src/main.cpp", "s002/boj_1000/a.cpp"},
      {"coins/s001/main.cpp", "sum/s001/sum.cpp", "coins/s002/src/a.cpp"},
      {"boj_1000/s001.cpp", "week2-sum/s001.cpp", "boj_1000/s002.cpp"},
      {"s001_coins.cpp", "sum-s001.cpp", "s002_boj_1000_v2.cpp"},
      {"s001_coins/main.cpp", "s001_sum/main.cpp", "s002_coins/main.cpp"},
      {"hw/s001/coins.cpp", "hw/s001/sum.cpp", "hw/s002/1000.cpp"},
      {"a/b/coins/s001.cpp", "a/b/sum/s001.cpp", "a/b/coins/s002.cpp"}};
  for (const Lines& paths : arrangements) {
    std::filesystem::remove_all("class");
    for (const std::string& path : paths) write({"class/" + path});
    zip("class.zip", paths);
    for (const char* root : {"class", "class.zip"}) {
      using testing::StartsWith;
      EXPECT_THAT(matched({root}),
                  ElementsAre(StartsWith("s001 coin-change "), StartsWith("s001 sum "),
                              StartsWith("s002 coin-change ")))
          << root << ' ' << paths[0];
    }
  }
}

TEST_F(Folders, AStudentNumberMayEqualAnAlias) {
  write({"a/2000/coins.cpp", "a/2001/coins.cpp", "b/coins/2000.cpp", "b/coins/2001.cpp"});
  for (const char* root : {"a", "b", "b/coins"}) {
    ASSERT_EQ(matched({root}).size(), 2) << root;
    EXPECT_EQ(found[0].student.id + found[0].problem, "2000coin-change") << root;
  }
}

TEST_F(Folders, OneStudentsFolderIsCalledByItsName) {
  write({"class/s001/Project1/coins.cpp", "class/s002/Project1/coins.cpp", "s003/src/sum.cpp"});
  EXPECT_THAT(matched({"class/s001", "class/s002/"}),
              ElementsAre("s001 coin-change coins.cpp", "s002 coin-change coins.cpp"));
  EXPECT_THAT(matched({"s003"}), ElementsAre("s003 sum sum.cpp"));
  options.student = "me";
  EXPECT_THAT(matched({"class/s001"}), ElementsAre("me coin-change coins.cpp"));
}

TEST_F(Folders, EveryOtherFileIsListedWithItsReason) {
  write({"c/s001/sum.cpp", "c/s001/pch.cpp", "c/s001/.vscode/tasks.json", "c/s001/.git/a/b",
         "c/s001/._sum.cpp", "c/s001/cmake-build-debug/id.cpp", "c/s002/what.cpp", "key/sum.cpp"});
  folder.write("c/s002/sum.pdf", "%PDF-1.4");
  std::filesystem::create_symlink("../../key/sum.cpp", "c/s002/sum.cpp");
  std::filesystem::create_symlink("../key", "c/s003");
  ASSERT_EQ(::mkfifo("c/s002/coins.cpp", 0600), 0);
  EXPECT_THAT(matched({"c"}), ElementsAre("s001 sum sum.cpp", "s002 sum MISSING"));
  EXPECT_THAT(
      skipped,
      ElementsAre("c/s001/._sum.cpp: macOS metadata", "c/s001/.git: a tool's own folder",
                  "c/s001/.vscode/tasks.json: a hidden file, or in a hidden folder",
                  "c/s001/cmake-build-debug/id.cpp: made by a build tool",
                  "c/s001/pch.cpp: made by an IDE", "c/s002/coins.cpp: neither a file nor a folder",
                  "c/s002/sum.cpp: a symbolic link, which is never followed",
                  "c/s002/sum.pdf: not source code: a PDF document",
                  "c/s002/what.cpp: its name and folders mention no problem",
                  "c/s003: a symbolic link, which is never followed"));
}

TEST_F(Folders, ANamedProblemLeavesTheOthersOut) {
  write({"c/s001/sum.cpp", "c/s001/coins.cpp", "c/s002/main.cpp"});
  options.problem = "sum";
  EXPECT_THAT(matched({"c"}), ElementsAre("s001 sum sum.cpp", "s002 sum main.cpp"));
  EXPECT_THAT(skipped,
              ElementsAre("c/s001/coins.cpp: it is for coin-change, which is not being graded"));
}

TEST_F(Folders, AllOfACoursesSampleSubmissionsAreGraded) {
  write({"problems/sum/problem.yaml", "submissions/sum/loop.cpp", "submissions/sum/loop.py",
         "submissions/sum/like_coins.cpp", "submissions/sum/main.cpp"});
  for (const char* root : {"submissions", "submissions/sum/"}) {
    EXPECT_THAT(matched({root}),
                ElementsAre("like_coins sum like_coins.cpp", "loop.cpp sum loop.cpp",
                            "loop.py sum loop.py", "main sum main.cpp"));
  }
}

TEST_F(Folders, ACopyOfTheCourseIsNobodysSolution) {
  write({"r/problems/sum/problem.yaml", "r/problems/sum/checker/check.cpp", "r/coins.cpp"});
  options.student = "s001";
  EXPECT_THAT(matched({"r"}), ElementsAre("s001 coin-change coins.cpp"));
}

TEST_F(Folders, ALayoutDescribesAnyOtherArrangement) {
  zip("c.zip", {"all/A/s_01_coin_change.cpp", "all/B/s_02_sum.py", "all/B/stray.cpp"});
  for (const char* pattern :
       {"*/{student}_{problem}.*", "**/{student}_{problem}", "all\\*\\<student>_<problem>.ext"}) {
    options.layout = pattern;
    EXPECT_THAT(matched({"c.zip"}),
                ElementsAre("s_01 coin-change s_01_coin_change.cpp", "s_02 sum s_02_sum.py"))
        << pattern;
    EXPECT_THAT(skipped, ElementsAre("c.zip/all/B/stray.cpp: its path does not fit --layout"));
  }
  write({"d/hw1-s001/src/sum.cpp"});
  options.layout = "hw1-{student}/";
  EXPECT_THAT(matched({"d"}), ElementsAre("s001 sum sum.cpp"));
  EXPECT_THAT(matched({"d/hw1-s001"}), ElementsAre("s001 sum sum.cpp"));
  options.layout = "{studnet}";
  EXPECT_THAT(error_of([&] { matched({"d"}); }), HasSubstr("unknown field \"{studnet}\""));
}

TEST_F(Choice, RulesOutFilesOnlyOnEvidence) {
  options.problem = "sum";
  options.student = "s001";
  for (const char* rival :
       {"sum-1.cpp", "sum (10).cpp", "old_sum.cpp", "backup/sum.cpp", "sum.py"}) {
    zip("r.zip", {rival, "sum.cpp"});
    EXPECT_EQ(matched({"r.zip"}).size(), 2) << rival;
    for (const Submission& each : found) EXPECT_EQ(each.role, Role::rival);
  }
  zip("r.zip", {"main.cpp", "sum.cpp"});
  EXPECT_THAT(matched({"r.zip"}), ElementsAre("s001 sum sum.cpp"));
  EXPECT_THAT(found[0].note, HasSubstr("counts among 2 files"));
  EXPECT_THAT(skipped,
              ElementsAre("r.zip/main.cpp: another file counts: that one has the problem's name"));

  folder.write("r/sum.cpp", "\n");
  folder.write("r/helper.cpp", "int sum(); // the main part");
  folder.write("r/run.cpp", a_program);
  EXPECT_THAT(matched({"r"}), ElementsAre("s001 sum run.cpp"));
  folder.write("r/sum.cpp", "int mian() {}");
  EXPECT_THAT(matched({"r"}), ElementsAre("s001 sum run.cpp", "s001 sum sum.cpp"));
}

TEST_F(Missing, AreTheAssignmentsProblemsAndTheRostersStudents) {
  write({"c/s001/sum.cpp", "c/s001/2000.cpp", "c/s002/notes.txt", "c/README.md"});
  options.assignment = {"sum", "coin-change"};
  EXPECT_THAT(matched({"c"}), ElementsAre("s001 coin-change MISSING", "s001 sum sum.cpp",
                                          "s002 coin-change MISSING", "s002 sum MISSING"));
  EXPECT_THAT(skipped, Contains(HasSubstr("two-sum, which is not in the assignment")));

  options.assignment = {"sum"};
  roster("id,name\ns003,Student C\nS002,Student B\n");
  EXPECT_THAT(matched({"c"}),
              ElementsAre("S002 sum MISSING", "s001 sum sum.cpp", "s003 sum MISSING"));
  EXPECT_EQ(found[0].student.name, "Student B");
  EXPECT_EQ(found[1].note, "not on the roster");
}

TEST_F(Missing, AnEmptyRepositoryHasHandedInNothing) {
  write({"r/README.md"});
  options.student = "s001";
  options.problem = "sum";
  EXPECT_THAT(matched({"r"}), ElementsAre("s001 sum MISSING"));
}

TEST_F(Folders, ARosterSeesThroughSections) {
  write({"c/morning/s001/sum.cpp", "c/morning/s002/sum.cpp", "c/evening/s003/sum.cpp"});
  roster("s001\ns002\ns003\n");
  EXPECT_THAT(matched({"c"}),
              ElementsAre("s001 sum sum.cpp", "s002 sum sum.cpp", "s003 sum sum.cpp"));
}

}  // namespace
}  // namespace judge::intake
