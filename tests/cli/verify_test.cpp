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

class VerifyGenerator : public SumCourse {
 protected:
  // The generator prints this C expression, and 1.
  void generate(const std::string& number, const std::string& set = "cases") {
    configure("generator: generator.c\n");
    write("problems/sum/tests/many.yaml", set + ": [{generate: '{seed}', count: 12}]\n");
    write("problems/sum/generator.c",
          "#include <stdio.h>\n#include <stdlib.h>\n#include <sys/random.h>\n#include <time.h>\n"
          "int main(int argc, char** argv) { long noise; getrandom(&noise, sizeof noise, 0);\n"
          "printf(\"%ld 1\\n\", " +
              number + "); }");
  }
};

TEST_F(VerifyGenerator, WarnsOfAClockThatCountsSecondsWithAnEmptyCacheAndAWarmOne) {
  generate("time(NULL)");
  for (int run = 0; run < 2; ++run) {
    EXPECT_EQ(judge({"verify"}).exit_code, 0) << last_.err;
    EXPECT_THAT(last_.out, testing::HasSubstr("generator.c: the generator is not repeatable: a "
                                              "second run changed 12 of 12 inputs"));
  }
}

TEST_F(VerifyGenerator, WarnsOfAClockRightAfterGradeHasCachedItsInputs) {
  generate("time(NULL) + atol(argv[1])");
  EXPECT_EQ(grade(sum_program()).at("verdict"), "AC");
  const auto report = nlohmann::json::parse(judge({"verify", "--format", "json"}).out);
  EXPECT_THAT(report.at("problems").at(0).at("warnings").at(0).at("what").get<std::string>(),
              testing::HasSubstr("not repeatable"));
  EXPECT_EQ(report.at("ok"), true);
}

TEST_F(VerifyGenerator, WarnsOfOtherRandomnessInAHiddenSetButNotOfASeed) {
  generate("noise / 2", "hidden: true\ncases");
  EXPECT_THAT(judge({"verify"}).out, testing::HasSubstr("such as many/1,"));
  generate("atol(argv[1])");
  EXPECT_THAT(judge({"verify"}).out, testing::HasSubstr("0 warnings"));
}

class VerifyConstant : public SumCourse {
 protected:
  std::string with_sets(const std::string& samples, const std::string& secret,
                        const std::string& flag = "-j2") {
    write("problems/sum/tests/samples.yaml", "weight: 40\n" + samples);
    write("problems/sum/tests/secret.yaml", "weight: 60\nhidden: true\n" + secret);
    return judge({"verify", flag}).out;
  }
};

TEST_F(VerifyConstant, ShowsWhatGradeGivesAProgramThatPrintsIt) {
  EXPECT_THAT(with_sets("cases: [{input: 1 1}, {input: 2 0}, {input: 1 4}, {input: 0 5, void: x}]",
                        "cases: [{input: 2 3}, {input: 3 3}]"),
              testing::HasSubstr(R"(always printing "5" earns 43.33 / 100 points)"));
  EXPECT_EQ(grade(sum_program(R"(puts("5");)")).at("score"), 43.33);
  const auto report = nlohmann::json::parse(judge({"verify", "--format", "json"}).out);
  EXPECT_EQ(report.at("problems").at(0).at("constant_output"),
            R"({"output": "5", "score": 43.33, "max_score": 100})"_json);
}

TEST_F(VerifyConstant, CountsASetThatIsAllOrNothingAsAWhole) {
  const std::string mixed = "scoring: all\ncases: [{input: 2 3}, {input: 1 4}, {input: 3 3}]";
  EXPECT_THAT(with_sets("cases: [{input: 1 1}, {input: 1 2}]", mixed),
              testing::HasSubstr(R"(printing "2" earns 20 / 100)"));
  EXPECT_THAT(with_sets(mixed, mixed), testing::HasSubstr("Constant output: earns no points"));
}

TEST_F(VerifyConstant, KeepsAHiddenAnswerHidden) {
  const std::string samples = "cases: [{input: 1 1}, {input: 1 2}]";
  const std::string secret = "cases: [{input: 7654321 0}]";
  EXPECT_THAT(with_sets(samples, secret), testing::HasSubstr("a hidden case's answer earns 60 /"));
  EXPECT_THAT(judge({"verify", "--format", "json"}).out,
              testing::Not(testing::HasSubstr("7654321")));
  EXPECT_THAT(with_sets(samples, secret, "--reveal"), testing::HasSubstr(R"("7654321" earns 60)"));
}

TEST_F(VerifyConstant, TriesWhatTheReferencePrintsForAPattern) {
  const std::string samples = "cases: [{input: 1 1}, {input: 1 2}]";
  const std::string secret = "cases: [{input: 7654321 0, matches: '^76'}]";
  EXPECT_THAT(with_sets(samples, secret), testing::HasSubstr("a hidden case's answer earns 60 /"));
  EXPECT_THAT(with_sets(samples, secret, "--reveal"), testing::HasSubstr(R"("7654321" earns 60)"));
}

TEST_F(VerifyConstant, FindsACheckerThatAcceptsAnEmptyOutput) {
  configure("compare: {checker: checker.c}\n");
  write("problems/sum/checker.c", R"(#include <stdio.h>
    int main(int argc, char** argv) {
      long long got, wanted;
      fscanf(fopen(argv[3], "r"), "%lld", &wanted);
      return fscanf(fopen(argv[2], "r"), "%lld", &got) == 1 && got != wanted; })");
  EXPECT_THAT(judge({"verify"}).out, testing::HasSubstr("printing nothing earns 100 / 100"));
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

using ReadableFolder = SumCourse;

TEST_F(ReadableFolder, ThatHoldsASecretFileGetsAWarning) {
  write("data/1.in", "5 6\n");
  write("problems/sum/tests/more.yaml", "hidden: true\ncases: [{input_file: ../../../data/1.in}]");
  write("lib/free.h", "");
  for (const std::string folder : {"data", "problems", "reference", "lib", "."}) {
    write("course.yaml", "languages: {c: {readable: [" + folder + "]}}");
    EXPECT_EQ(grade(sum_program()).at("verdict"), "AC");
    const bool warned = last_.err.find("can read this secret file") != std::string::npos;
    EXPECT_EQ(warned, folder != "lib" && folder != ".") << folder;
  }
}

}  // namespace
}  // namespace judge::test
