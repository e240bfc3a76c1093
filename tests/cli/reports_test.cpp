#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "harness/harness.hpp"
#include "support/text.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// s001 is right. s002 echoes its input, and is right on one visible case: 20 points.
class Reports : public testing::Test {
 protected:
  Reports() {
    write_sum_course(folder);
    folder.write("class/s001/sum.c", sum_program());
    folder.write("class/s002/sum.c", sum_program(R"(fprintf(stderr, "%lld %lld\n", a, b);
        if (a == 1) puts("3"); else printf("%lld %lld\n", a, b);)"));
  }

  [[nodiscard]] Finished grade(std::vector<std::string> args,
                               std::map<std::string, std::string> environment = {}) const {
    args.insert(args.begin(), "grade");
    return run_judge(args, {.folder = folder.path(), .environment = std::move(environment)});
  }

  Folder folder;
};

TEST_F(Reports, NoneShowsAHiddenCaseUnlessRevealed) {
  const std::vector<std::string> formats{"text", "json",     "junit",      "csv",
                                         "html", "markdown", "gradescope", "classroom50"};
  const auto everything = [&](std::vector<std::string> args) {
    args.insert(args.end(), {"--feedback", "pages"});
    for (const auto& format : formats) args.push_back(replace_all("--report=F=out/F", "F", format));
    const auto run = grade(args);
    EXPECT_EQ(run.exit_code, 1) << run.err;
    auto text = run.out + run.err;
    for (const auto& format : formats) text += folder.read("out/" + format);
    for (const auto& page : fs::directory_iterator{folder / "pages"}) text += folder.read(page);
    return text;
  };
  const auto redacted = everything({"class"}) + everything({"class/s002/sum.c"});
  const auto revealed = everything({"class", "--reveal"});
  for (const auto* secret : {"7654321", "8765432", "confidential"}) {
    EXPECT_FALSE(contains(redacted, secret)) << secret;
    EXPECT_TRUE(contains(revealed, secret)) << secret;
  }
}

TEST_F(Reports, BadArgumentsAreRefusedBeforeGrading) {
  folder.write("sheet.csv", "Student,ID,A (1),B (2)\nx,1,,\n");
  const std::pair<std::vector<std::string>, const char*> cases[] = {
      {{"--format", "jsn"}, "did you mean json?"},
      {{"--report", "out.pdf"}, "cannot tell a format"},
      {{"--report", "jnuit=out.xml"}, "did you mean junit?"},
      {{"--report", "csv="}, "names no file"},
      {{"--report", "csv=class"}, "this is a folder"},
      {{"--report", "sheet.csv/out.json"}, "this is a file, not a folder"},
      {{"--report", "a.json", "--report", "csv=./a.json"}, "would overwrite"},
      {{"--report", "sheet.csv", "--roster", "sheet.csv"}, "the file of --roster"},
      {{"--feedback", "sheet.csv"}, "this is a file, not a folder"},
      {{"--since", "absent.json"}, "absent.json"},
      {{"--since", "sheet.csv"}, "not a judge report"},
      {{"--gradebook", "absent.csv"}, "absent.csv"},
      {{"--gradebook", "sheet.csv"}, "which column"},
      {{"--gradebook", "sheet.csv", "--gradebook-column", "A", "--report", "sheet.csv"},
       "the file of --gradebook"},
      {{"--gradebook", "sheet.csv", "--shard", "1/2"}, "`judge merge`"},
      {{"--feedback", "pages", "--shard", "1/2"}, "`judge merge`"},
      {{"--pass-mark", "101"}, "from 0 to 100"},
      {{"--pass-mark", "nan"}, "--pass-mark"},
  };
  for (auto [args, why] : cases) {
    args.emplace_back("class");
    const auto run = grade(args);
    EXPECT_EQ(run.exit_code, 2) << why;
    EXPECT_EQ(run.out, "") << why;
    EXPECT_THAT(run.err, HasSubstr(why));
  }
}

TEST_F(Reports, OneFileThatFailsLosesNoOther) {
  fs::create_directories(folder / "pages/s001.html");
  const auto run =
      grade({"class", "--report", "json=/dev/full", "--report", "a.csv", "--feedback", "pages"});
  EXPECT_EQ(run.exit_code, 3);
  EXPECT_THAT(run.err, HasSubstr("/dev/full"));
  EXPECT_THAT(run.err, HasSubstr("s001.html"));
  EXPECT_THAT(run.out, HasSubstr("s002"));
  EXPECT_THAT(folder.read("a.csv"), HasSubstr("s002,,20,WA"));
  EXPECT_THAT(folder.read("pages/s002.html"), HasSubstr("Wrong answer"));
}

TEST_F(Reports, ThePassMarkSetsTheExitCode) {
  EXPECT_EQ(grade({"class", "--pass-mark", "20"}).exit_code, 0);
  EXPECT_EQ(grade({"class", "--pass-mark", "20.01"}).exit_code, 1);
}

TEST_F(Reports, TheGradebookIsFilledInACopy) {
  const std::string heading = "Student,ID,SIS Login ID,Homework 1 (5501)\n";
  const std::string sheet = heading + "a,1,s002,\nb,2,s001,\nc,3,s003,\n";
  folder.write("sheet.csv", sheet);
  const auto run = grade({"class", "--gradebook", "sheet.csv"});
  EXPECT_EQ(folder.read("sheet.csv"), sheet);
  EXPECT_EQ(folder.read("sheet.graded.csv"), heading + "a,1,s002,20\nb,2,s001,100\nc,3,s003,\n");
  EXPECT_THAT(run.err, HasSubstr("sheet.graded.csv has 2 scores"));
  EXPECT_THAT(run.err, HasSubstr("s003"));
}

TEST_F(Reports, SinceShowsWhoChangedEvenWhileReplacingThatReport) {
  ASSERT_EQ(grade({"class", "--report", "last.json"}).exit_code, 1);
  folder.write("problems/sum/tests/samples.yaml", "weight: 40\ncases:\n  - input: 1 2\n");
  const auto run = grade({"class", "--since", "last.json", "--report", "last.json"});
  const auto changes = run.out.substr(run.out.find("Before"));
  EXPECT_THAT(changes, testing::ContainsRegex("s002 .* 20 / 100 .* 40 / 100 +\\+20"));
  EXPECT_THAT(changes, Not(HasSubstr("s001")));

  const auto again = grade({"class", "--since", "last.json", "--format", "json"});
  EXPECT_TRUE(nlohmann::json::accept(again.out));
  EXPECT_THAT(again.err, HasSubstr("0 changed, 2 unchanged"));
}

TEST_F(Reports, Classroom50TakesItsValuesFromTheEnvironment) {
  const auto run =
      grade({"class/s002/sum.c", "--format", "classroom50"}, {{"CLASSROOM", "algo"},
                                                              {"ASSIGNMENT", "hw1"},
                                                              {"OWNER", "s002"},
                                                              {"SUBMISSION_TAG", "submit/1"}});
  const auto result = nlohmann::json::parse(run.out);
  EXPECT_EQ(result["classroom"], "algo");
  EXPECT_EQ(result["assignment"], "hw1");
  EXPECT_EQ(result["owner"], "s002");
  EXPECT_EQ(result["submission"], "submit/1");
  EXPECT_EQ(result["score"], 20);
}

}  // namespace
}  // namespace judge::test
