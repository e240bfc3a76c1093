#include "cli/sum_course.hpp"

namespace judge::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

class SeveralFilesInAClass : public SumCourse {
 protected:
  void hand_in(const std::string& start, const std::string& sum = "a + b") const {
    write(start + "main.c",
          "#include \"add.h\"\n" + sum_program(R"(printf("%lld\n", add(a, b));)"));
    write(start + "add.h", "long long add(long long a, long long b);\n");
    write_adder(start + "add.c", sum);
  }
  void write_adder(const std::string& path, const std::string& sum) const {
    write(path,
          "#include \"add.h\"\nlong long add(long long a, long long b) { return " + sum + "; }\n");
  }
  json report(std::vector<std::string> args) {
    args.insert(args.end(), {"--format", "json"});
    const auto finished = judge(args);
    return finished.out.empty() ? json{{"error", finished.err}} : json::parse(finished.out);
  }
};

TEST_F(SeveralFilesInAClass, AreGradedReportedAndComparedAsAWhole) {
  hand_in("class/s001/");
  hand_in("class/s002/", "a - b /* <b> */");
  const json first = report({"grade", "class", "--report", "old.json", "--feedback", "pages"});
  EXPECT_EQ(first.at("submissions").at(0).at("verdict"), "AC");
  EXPECT_EQ(first.at("submissions").at(1).at("verdict"), "WA");
  EXPECT_EQ(first.at("skipped").size(), 0);
  const json files = first.at("submissions").at(1).at("files");
  ASSERT_EQ(files.size(), 3);
  EXPECT_EQ(files[0].at("path"), "class/s002/add.c");
  EXPECT_THAT(files[0].at("source").get<std::string>(), HasSubstr("a - b"));
  EXPECT_EQ(report({"merge", "old.json"}).at("submissions").at(1).at("files"), files);
  EXPECT_THAT(course_.read("pages/s002.html"), HasSubstr("a - b /* &lt;b&gt; */"));
  EXPECT_THAT(course_.read("pages/s002.html"), Not(HasSubstr("class/s002")));
  EXPECT_THAT(judge({"grade", "class", "--dry-run"}).out, HasSubstr("+ class/s002/add.h"));
  EXPECT_EQ(judge({"grade", "class", "--report", "json=class/s001/add.h"}).exit_code, 2);

  write_adder("class/s002/add.c", "a + b");
  EXPECT_THAT(judge({"grade", "class", "--since", "old.json"}).out, HasSubstr("other files"));
}

TEST_F(SeveralFilesInAClass, AFindingIsMarkedInItsOwnFile) {
  hand_in("class/s001/", "a - b");
  json saved = report({"grade", "class"});
  saved["submissions"][0]["finding"] = {{"line", 2}, {"text", "overflows"}, {"file", "add.c"}};
  write("saved.json", saved.dump());
  EXPECT_THAT(judge({"merge", "saved.json", "--format", "html"}).out,
              HasSubstr("class=\"fault\">long long add(long long a, long long b) {"));
  EXPECT_THAT(judge({"merge", "saved.json"}).out,
              testing::ContainsRegex("add.c:2 .* return a - b"));
}

TEST_F(SeveralFilesInAClass, AnyFileSettlesWhichVersionCounts) {
  hand_in("class/s001/v1/");
  hand_in("class/s001/v2/", "a - b");
  hand_in("class/s002/");
  const json first = report({"grade", "class", "--report", "all.json"});
  EXPECT_EQ(first.at("grades").at(0).at("doubts").size(), 1);
  write("adjust.yaml", "- {student: s001, problem: sum, file: v2/add.h}\n");
  for (const auto& [command, input] : {std::pair{"grade", "class"}, {"merge", "all.json"}}) {
    const json settled = report({command, input, "--adjustments", "adjust.yaml"});
    EXPECT_EQ(settled.at("submissions").at(0).at("path"), "class/s001/v2/main.c");
    EXPECT_EQ(settled.at("grades").at(0).at("doubts").size(), 0);
  }
}

TEST_F(SeveralFilesInAClass, TheLatestFileDecidesWhetherTheWorkIsLate) {
  write("course.yaml",
        "assignments:\n  hw: {problems: [sum], due: 2026-10-05 23:59, late: {per_day: 10%}}\n");
  hand_in("class/HW_s001_attempt_2026-10-05-10-00-00_", "a - b");
  write_adder("class/HW_s001_attempt_2026-10-06-10-00-00_add.c", "a + b");
  const json grade = report({"grade", "class"}).at("grades").at(0);
  EXPECT_EQ(grade.at("total"), 90);
  EXPECT_EQ(grade.at("doubts").size(), 0);
}

TEST_F(SeveralFilesInAClass, AMissingFileIsNamedAndItsNeighboursAreShown) {
  configure("files: [main.c, add.h, add.c]\n");
  hand_in("work/");
  fs::remove(course_ / "work/add.c");
  const json submission = report({"grade", "work"}).at("submissions").at(0);
  EXPECT_EQ(submission.at("verdict"), "CE");
  EXPECT_THAT(submission.at("message").get<std::string>(), HasSubstr("add.c is missing"));
  EXPECT_THAT(submission.at("source").get<std::string>(), HasSubstr("add(a, b)"));
}

TEST_F(SeveralFilesInAClass, AGuessedEncodingInAnyFileIsReported) {
  hand_in("class/s001/");
  write_adder("class/s001/add.c", encoded("sizeof \"두 수의 합을 구하여 출력합니다\"", "EUC-KR"));
  EXPECT_TRUE(report({"grade", "class"}).at("submissions").at(0).contains("guessed_encoding"));
}

TEST_F(SeveralFilesInAClass, AHeaderCanBeAllOfTheWork) {
  configure("provide: driver\n");
  hand_in("problems/sum/driver/");
  fs::remove(course_ / "problems/sum/driver/add.c");
  fs::remove(course_ / "problems/sum/driver/add.h");
  write("class/s001/add.h", "static long long add(long long a, long long b) { return a + b; }\n");
  write("reference/sum/add.h", course_.read("class/s001/add.h"));
  write("reference/sum/empty.c", "int unused;\n");
  fs::remove(course_ / "reference/sum.c");
  const json graded = report({"grade", "class"});
  EXPECT_EQ(graded.at("submissions").at(0).at("verdict"), "AC") << graded;
}

using VerifyKinds = SeveralFilesInAClass;

TEST_F(VerifyKinds, TakesFoldersAsSamplesAndAsTheReference) {
  configure("submissions: {right: AC, wrong: WA, both: AC}\n");
  fs::remove(course_ / "reference/sum.c");
  hand_in("reference/sum/");
  hand_in("submissions/sum/right/");
  hand_in("submissions/sum/wrong/", "a - b");
  hand_in("submissions/sum/both/v1/");
  hand_in("submissions/sum/both/v2/");
  EXPECT_EQ(judge({"verify"}).exit_code, 2);
  EXPECT_THAT(last_.out, testing::ContainsRegex("right +AC"));
  EXPECT_THAT(last_.out, testing::ContainsRegex("wrong +WA"));
  EXPECT_THAT(last_.out, HasSubstr("1 error, 0 warnings"));
  EXPECT_THAT(last_.err, HasSubstr("both holds 2 submissions"));
}

TEST_F(VerifyKinds, CountsExitCodesAndFilesAndWarnsOfNothingElse) {
  fs::remove_all(course_ / "problems/sum/tests");
  configure(
      "cases:\n- {args: [a], writes: [out]}\n- {args: [b], writes: [out]}\n"
      "- {exit_code: 1, weight: 2}\n");
  write("reference/sum.c",
        "#include <stdio.h>\nint main(int n, char** v) {\n"
        "  return n < 2 || fputs(v[1], fopen(\"out\", \"w\")) < 0;\n}\n");
  EXPECT_EQ(judge({"verify"}).exit_code, 0) << last_.err;
  EXPECT_THAT(last_.out, HasSubstr("printing nothing and exiting with 1 earns 50 / 100"));
  EXPECT_THAT(last_.out, HasSubstr("0 warnings"));
}

TEST_F(VerifyKinds, WarnsOfABrokenRuleWithoutQuotingAHiddenOne) {
  write("problems/sum/tests/rules.yaml",
        "hidden: true\ncases: [{name: no scanf, forbid: [scanf]}]\n");
  EXPECT_EQ(judge({"verify"}).exit_code, 0) << last_.err;
  EXPECT_THAT(last_.out, HasSubstr("the reference breaks the rule of case rules/1"));
  EXPECT_THAT(last_.out + last_.err, Not(HasSubstr("scanf")));
  EXPECT_THAT(judge({"verify", "--reveal"}).out, HasSubstr("scanf"));
}

TEST_F(VerifyKinds, KeepsAHiddenDriversMistakeToItself) {
  write("problems/sum/tests/large.yaml",
        "hidden: true\nprovide: ../large\ncases: [{matches: x}]\n");
  write("problems/sum/large/driver.c", "#error swordfish\n");
  EXPECT_EQ(judge({"verify"}).exit_code, 3) << last_.err;
  EXPECT_THAT(last_.out + last_.err, Not(HasSubstr("swordfish")));
  EXPECT_THAT(judge({"verify", "--reveal"}).err, HasSubstr("swordfish"));
}

}  // namespace
}  // namespace judge::test
