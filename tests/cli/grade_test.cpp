#include "cli/sum_course.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using Grade = SumCourse;

TEST_F(Grade, GivesEachVerdictWithItsScoreAndExitCode) {
  configure("limits: {time: 100ms, memory: 32MB, output: 1MB}\n");
  const struct {
    const char *statements, *verdict;
    double score;
  } cases[] = {
      {R"(printf("%lld\r\n", a + b);)", "AC", 100},
      {R"(printf("%lld", llabs(a + b));)", "WA", 80},
      {R"(while (a < 0) {} printf("%lld", a + b);)", "TLE", 80},
      {"for (;;) *(volatile char*)malloc(4096) = 1;", "MLE", 0},
      {"for (;;) putchar(10);", "OLE", 0},
      {R"(printf("%lld", a + b); return 3;)", "RE", 0},
      {"oops", "CE", 0},
  };
  for (const auto& c : cases) {
    const auto result = grade(sum_program(c.statements));
    EXPECT_EQ(result.at("verdict"), c.verdict);
    EXPECT_EQ(result.at("score"), c.score) << c.verdict;
    EXPECT_EQ(last_.exit_code, c.score == 100 ? 0 : 1) << c.verdict;
  }
}

TEST_F(Grade, TheFirstFailureInOrderDecidesAndSkipsTheSameAtAnyJobs) {
  configure("cases: [{input: 9 9}]\n");
  write("problems/sum/tests/secret.yaml",
        "scoring: all\ncases: [{input: 1 1}, {input: 2 2}, {input: 3 3}, {input: 4 4}]\n");
  const auto source = sum_program(R"(if (a == 3) abort(); printf("%lld", a == 2 ? 0 : a + b);)");
  for (const char* jobs : {"1", "8"}) {
    const auto result = grade(source, {"-j", jobs, "--fresh"});
    EXPECT_EQ(case_verdicts(result), "AC AC AC AC WA SKIP SKIP");
    EXPECT_EQ(result.at("verdict"), "WA");
  }
  EXPECT_EQ(case_verdicts(grade(source, {"--all-cases"})), "AC AC AC AC WA RE AC");
  EXPECT_EQ(case_verdicts(grade(source)), "AC AC AC AC WA SKIP SKIP");
}

TEST_F(Grade, ShowsNothingOfAHiddenCaseUnlessRevealed) {
  const auto echo = sum_program(
      R"(printf("%lld", a + b); if (a + b > 9) { fprintf(stderr, "%lld", a + b); return 77; })");
  const auto result = grade(echo);
  EXPECT_EQ(case_verdicts(result), "AC AC RE RE");
  for (const auto& shown : {last_.out, judge({"grade", "mine.c"}).out}) {
    for (const char* secret : {"7654321", "8765432", "confidential", "code 77"}) {
      EXPECT_THAT(shown, Not(HasSubstr(secret)));
    }
  }
  EXPECT_THAT(judge({"grade", "mine.c", "--reveal"}).out, HasSubstr("7654321"));
}

TEST_F(Grade, AReferenceThatFailsIsAJudgeErrorWithNoScore) {
  for (const char* fault :
       {"abort();", "for (;;) *(volatile char*)malloc(1L << 40) = 1;", "oops"}) {
    write("reference/sum.c", sum_program(fault));
    const auto result = grade(sum_program());
    EXPECT_EQ(result.at("verdict"), "JE") << fault;
    EXPECT_TRUE(result.at("score").is_null());
    EXPECT_EQ(last_.exit_code, 3);
    EXPECT_THAT(last_.out, HasSubstr("sum.c"));
  }
}

TEST_F(Grade, ACourseProgramWhoseThreadDiesHasFailedThoughItExitsWithZero) {
  write("problems/sum/dies.py", "import threading\nthreading.Thread(target=[].pop).start()\n");
  for (const char* role : {"reference: dies.py", "compare: {checker: dies.py}",
                           "generator: dies.py\ncases: [{generate: big}]"}) {
    configure(role);
    EXPECT_EQ(grade(sum_program()).at("verdict"), "JE") << role;
    EXPECT_THAT(last_.out, HasSubstr("uncaught exception"));
  }
  configure("validator: dies.py");
  grade(sum_program());
  EXPECT_EQ(last_.exit_code, 2);
  EXPECT_THAT(last_.err, HasSubstr("the validator rejects"));
}

using GradeSlow = SumCourse;

TEST_F(GradeSlow, AReferenceThatHangsIsAJudgeError) {
  write("reference/sum.c", "#include <unistd.h>\nint main(void) { for (;;) sleep(1); }");
  EXPECT_EQ(grade(sum_program(), {"-j", "4"}).at("verdict"), "JE");
}

TEST_F(Grade, AReferenceThatContradictsAWrittenOutputIsAMistakeInTheCourse) {
  write("reference/sum.c", sum_program(R"(printf("%lld", a - b);)"));
  grade(sum_program());
  EXPECT_EQ(last_.exit_code, 2);
  EXPECT_EQ(last_.out, "");
  EXPECT_EQ(last_.err,
            "problems/sum/tests/samples.yaml:3: the reference contradicts the output written for "
            "case samples/1: line 1: expected \"3\", got \"-1\"\n"
            "  fix: correct whichever is wrong, or remove `output:` to trust the reference\n");
}

TEST_F(Grade, AnIllegalInputIsAMistakeThatQuotesNoHiddenCase) {
  configure("validator: legal.c\n");
  write("problems/sum/legal.c",
        sum_program(R"(if (a < 0 || a > 99) { fprintf(stderr, "%lld is out", a); return 1; })"));
  grade(sum_program());
  EXPECT_EQ(last_.exit_code, 2);
  EXPECT_THAT(last_.err, HasSubstr("the validator rejects case samples/negative: -5 is out"));
  EXPECT_THAT(last_.err, HasSubstr("the validator rejects case secret/1"));
  EXPECT_THAT(last_.err, Not(HasSubstr("7654321")));
}

TEST_F(Grade, SaysWhatAFileIsOrWhichLanguagesTheProblemTakes) {
  configure("languages: [python]\n");
  EXPECT_EQ(grade(sum_program()).at("verdict"), "CE");
  EXPECT_THAT(last_.out, HasSubstr("this problem takes only Python"));
  write("sum.pdf", "%PDF-1.4\n");
  EXPECT_THAT(judge({"grade", "sum.pdf"}).out, HasSubstr("PDF"));
  EXPECT_EQ(last_.exit_code, 1);
}

TEST_F(Grade, ARunJustOverTheLimitStillFails) {
  configure("limits: {time: 200ms}\n");
  const auto burn = [](const std::string& milliseconds) {
    return "#include <time.h>\n" + sum_program("while (a == 1 && clock() < " + milliseconds +
                                               R"(000) {} printf("%lld", a + b);)");
  };
  EXPECT_EQ(case_verdicts(grade(burn("210"))), "TLE AC AC AC");
  EXPECT_EQ(case_verdicts(grade(burn("150"))), "AC AC AC AC");
}

TEST_F(Grade, WritesNothingIntoTheCourse) {
  const auto count = [&] {
    return std::distance(fs::recursive_directory_iterator{course_.path()}, {});
  };
  write("mine.c", "");
  const auto before = count();
  EXPECT_EQ(grade(sum_program()).at("verdict"), "AC");
  EXPECT_EQ(count(), before);
}

}  // namespace
}  // namespace judge::test
