#include "cli/sum_course.hpp"

namespace judge::test {
namespace {

using Verify = SumCourse;

TEST_F(Verify, PassesASoundCourseAndShowsSamplesAgainstSets) {
  configure("submissions: {right.c: AC, unsigned.c: [WA, RE]}\n");
  write("submissions/sum/right.c", sum_program());
  write("submissions/sum/unsigned.c", sum_program(R"(printf("%lld", llabs(a + b));)"));
  EXPECT_EQ(judge({"verify"}).exit_code, 0) << last_.err;
  EXPECT_THAT(last_.out, testing::ContainsRegex("unsigned.c +WA +WA 1 "));
  EXPECT_THAT(last_.out, testing::ContainsRegex("Reference: at most .* of 1 s"));
}

TEST_F(Verify, FailsWhenASampleGetsAnotherVerdict) {
  configure("submissions:\n  sly.c: WA\n");
  write("submissions/sum/sly.c", sum_program());
  EXPECT_EQ(judge({"verify", "--format", "json"}).exit_code, 1);
  EXPECT_THAT(last_.err, testing::HasSubstr("problems/sum/problem.yaml:2: sly.c gets AC, not WA"));
  EXPECT_EQ(nlohmann::json::parse(last_.out).at("ok"), false);
}

TEST_F(Verify, ReportsEveryMistakeInOneRun) {
  write("course.yaml", "secrte: x\n");
  write("problems/other/problem.yaml", "limts: {}\ncases: [{input: 1, output: 1}]\n");
  configure(
      "submissions: {gone.c: AC}\ncases:\n- {input: 1 1, output: 3}\n- {input: 2 2, output: 5}\n");
  EXPECT_EQ(judge({"verify"}).exit_code, 2);
  for (const char* place : {"course.yaml:1:", "other/problem.yaml:1:", "sum/problem.yaml:1:",
                            "sum/problem.yaml:3:", "sum/problem.yaml:4:"}) {
    EXPECT_THAT(last_.err, testing::HasSubstr(place));
  }
}

TEST_F(Verify, WarnsOfDuplicatesAndOfASlowReference) {
  configure("limits: {time: 50ms}\ncases: [{input: 7654321 0}]\n");
  write("reference/sum.c",
        "#include <time.h>\n" +
            sum_program(R"(while (a == 1 && clock() < 100000) {} printf("%lld", a + b);)"));
  EXPECT_EQ(judge({"verify"}).exit_code, 0) << last_.err;
  EXPECT_THAT(last_.out, testing::HasSubstr("case secret/1 is a duplicate of main/1"));
  EXPECT_THAT(last_.out, testing::HasSubstr("the reference gets TLE on case samples/1"));
}

TEST_F(Verify, WarnsOfAReferenceThatUsesFilesAndSoDoesGrade) {
  write("problems/sum/tests/samples.yaml", "- input: 1 2\n");
  write("reference/sum.c", sum_program(R"(freopen("sum.out", "w", stdout); puts("3");)"));
  EXPECT_EQ(judge({"verify"}).exit_code, 0) << last_.err;
  EXPECT_THAT(last_.out, testing::HasSubstr("sum.c:6: the reference opens a file"));
  EXPECT_THAT(last_.out, testing::HasSubstr("the reference prints nothing on any case"));
  grade(sum_program());
  EXPECT_THAT(last_.err, testing::HasSubstr("sum.c:6: the reference opens a file"));
}

TEST_F(Verify, WarnsOfACheckerOrValidatorThatIsNeverRun) {
  for (const char* name : {"checker.c", "validator.c", "interactor.txt"}) {
    write(fs::path{"problems/sum"} / name, "int main(void) { return 0; }\n");
  }
  judge({"verify"});
  EXPECT_THAT(last_.out, testing::HasSubstr("add `compare: {checker: checker.c}`"));
  EXPECT_THAT(last_.out, testing::HasSubstr("add `validator: validator.c`"));
  EXPECT_THAT(last_.out, testing::HasSubstr("2 warnings"));
  configure("compare: {checker: checker.c}\nvalidator: validator.c\n");
  EXPECT_THAT(judge({"verify"}).out, testing::HasSubstr("0 warnings"));
}

TEST_F(Verify, ShowsWhyAReferenceDoesNotCompile) {
  write("reference/sum.c", sum_program("oops;"));
  EXPECT_EQ(judge({"verify"}).exit_code, 3);
  EXPECT_THAT(last_.err, testing::HasSubstr("sum.c:6:"));
}

nlohmann::json verdicts_of_samples(const std::string& jobs) {
  const auto graded =
      run_judge({"grade", "submissions", "--format", "json", "--fresh", "-j", jobs});
  const auto report = nlohmann::json::parse(graded.out);
  nlohmann::json verdicts;
  for (const auto& submission : report.at("submissions")) {
    auto& summary = verdicts[submission.at("path").get<std::string>()];
    summary = {submission.at("verdict"), submission.at("score")};
    for (const auto& item : submission.at("cases")) summary.push_back(item.at("verdict"));
  }
  return verdicts;
}

TEST(BundledSamplesSlow, GetTheirVerdictsAtOneJobAndAtEight) {
  const auto alone = verdicts_of_samples("1");
  EXPECT_GE(alone.size(), 20U);
  EXPECT_EQ(verdicts_of_samples("8"), alone);
  const auto verified = run_judge({"verify"});
  EXPECT_EQ(verified.exit_code, 0) << verified.out << verified.err;
}

}  // namespace
}  // namespace judge::test
