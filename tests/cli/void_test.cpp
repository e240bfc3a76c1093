#include "cli/sum_course.hpp"

namespace judge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Void : public SumCourse {
 protected:
  void samples(const std::string& yaml) const { write("problems/sum/tests/samples.yaml", yaml); }
  void void_the_secret_set() const {
    write("problems/sum/tests/secret.yaml",
          "weight: 60\nhidden: true\ncases:\n"
          "  - {name: confidential, input: 7654321 0, void: private reason}\n");
  }
  [[nodiscard]] nlohmann::json digest() const {
    return nlohmann::json::parse(last_.out).at("problems").at("sum").at("digest");
  }
  std::string report(const std::string& format) {
    return judge({"grade", "mine.c", "--format", format}).out;
  }

  const std::string fails_below_zero_ = sum_program(R"(printf("%lld", a < 0 ? 0 : a + b);)");
};

TEST_F(Void, TakesACaseOutOfTheScoreAndTheCounts) {
  for (const std::string scoring : {"each", "all"}) {
    samples("weight: 40\nscoring: " + scoring +
            "\ncases: [{input: -5 3, void: 'unfair, <really>'}, {input: 1 2}]");
    const auto result = grade(fails_below_zero_);
    EXPECT_EQ(last_.exit_code, 0);
    EXPECT_EQ(case_verdicts(result), "SKIP AC AC AC");
    EXPECT_EQ(result.at("score"), 100);
    EXPECT_EQ(result.at("cases")[0].at("void"), true);
    EXPECT_EQ(result.at("cases")[0].at("message"), "unfair, <really>");
  }
  EXPECT_THAT(report("text"), AllOf(HasSubstr("3 of 3 cases passed"), HasSubstr("1 void case")));
  for (const char* format : {"text", "markdown", "gradescope"}) {
    EXPECT_THAT(report(format), HasSubstr("Void: samples/1: unfair, <really>")) << format;
  }
  EXPECT_THAT(report("junit"), HasSubstr(R"(<skipped message="Void: unfair, &lt;really)"));

  samples("weight: 40\ncases: [{input: 1 1, void: true}, {input: -5 3, void: no}, {input: 1 2}]");
  EXPECT_EQ(grade(fails_below_zero_).at("score"), 80);
}

TEST_F(Void, ChangesTheDigestButNoOtherCaseAndRunsNoneAgain) {
  write("problems/sum/g.c",
        "#include <stdio.h>\nint main(int n, char** v) { printf(\"%s 1\", v[1]); }");
  configure("generator: g.c");
  // It is wrong in another way on every run, so a repeated output is a cached one.
  const std::string clock = "#include <time.h>\n" + sum_program(R"(struct timespec t;
      clock_gettime(CLOCK_REALTIME, &t); printf("%ld.%ld", (long)t.tv_sec, t.tv_nsec);)");
  const auto cases_with = [&](const std::string& key) {
    samples("- input: 1 1\n- {generate: '{seed}', count: 3" + key + "}\n- generate: '{seed}'\n");
    return grade(clock).at("cases");
  };
  auto before = cases_with("");
  const auto plain = digest();
  auto after = cases_with(", void: [2]");
  EXPECT_NE(digest(), plain);
  EXPECT_EQ(after[2].at("verdict"), "SKIP");
  before.erase(2);
  after.erase(2);
  EXPECT_EQ(after, before);
  cases_with(", void: false");
  EXPECT_EQ(digest(), plain);
}

TEST_F(Void, AWhollyVoidSetEarnsItsPointsAndKeepsItsSecrets) {
  void_the_secret_set();
  EXPECT_EQ(grade("not C").at("score"), 0);
  const auto result = grade(fails_below_zero_);
  EXPECT_EQ(result.at("score"), 80);
  EXPECT_EQ(result.at("cases")[2].at("void"), true);
  EXPECT_EQ(nlohmann::json::parse(report("gradescope")).at("tests")[1].at("status"), "passed");
  const auto on_classroom = nlohmann::json::parse(report("classroom50")).at("tests")[1];
  EXPECT_EQ(on_classroom.at("passed"), true);
  EXPECT_EQ(on_classroom.at("score"), 60);

  std::string all = judge({"show", "sum", "secret", "--format", "json"}).out;
  all += judge({"show", "sum", "secret"}).out;
  for (const char* format :
       {"text", "json", "junit", "markdown", "html", "gradescope", "classroom50", "csv"}) {
    all += report(format);
  }
  EXPECT_THAT(all, Not(testing::ContainsRegex("private reason|confidential|7654321")));
}

TEST_F(Void, AReportCarriesItThroughMerge) {
  configure("aliases: [1000]");
  samples("cases: [{input: -5 3, void: unfair}, {input: 1 2}]");
  grade(fails_below_zero_, {"--report", "saved.json"});
  EXPECT_THAT(judge({"merge", "saved.json"}).out, HasSubstr("Void: samples/1: unfair"));
  const auto merged = nlohmann::json::parse(judge({"merge", "saved.json", "--format", "json"}).out);
  EXPECT_EQ(merged.at("submissions")[0].at("score"), 100);
  EXPECT_EQ(merged.at("problems").at("sum").at("aliases").dump(), R"(["1000"])");
}

TEST_F(Void, AProgramMustCompileEvenIfEveryCaseIsVoid) {
  void_the_secret_set();
  samples("- {input: 1 1, void: true}");
  EXPECT_EQ(grade("not C").at("verdict"), "CE");
  EXPECT_EQ(grade(fails_below_zero_).at("score"), 100);
  EXPECT_THAT(judge({"verify"}).out, HasSubstr("every case is void"));
  EXPECT_THAT(judge({"audit", "sum"}).err, HasSubstr("no tests to audit"));
}

TEST_F(Void, ABrokenCaseStopsNoCommand) {
  write("problems/sum/g.c", "int main(void) { return 1; }");
  write("problems/sum/v.c",
        "#include <stdio.h>\nint main(void) { int a, b; return scanf(\"%d %d\", &a, &b) != 2; }");
  configure("generator: g.c\nvalidator: v.c");
  samples(
      "- {generate: '{seed}', void: it crashes}\n- {input: illegal, void: true}\n"
      "- {input: 2 2, output: 5, void: true}\n- {name: negative, input: -5 3}\n");
  EXPECT_THAT(judge({"verify"}).out, HasSubstr("3 cases and 3 void in 2 sets"));
  EXPECT_EQ(last_.exit_code, 0);
  EXPECT_THAT(judge({"list"}).out, HasSubstr("6 (3 void)"));
  EXPECT_THAT(judge({"show", "sum"}).out, HasSubstr("Void: samples/1, samples/2, samples/3"));
  EXPECT_THAT(judge({"show", "sum", "samples"}).out,
              testing::ContainsRegex("samples/1\\s+Void: it crashes.*samples/4: negative.*-2"));
  EXPECT_THAT(judge({"show", "sum", "samples/2"}).out, HasSubstr("Void"));

  write("same.in", "2 2");
  EXPECT_THAT(judge({"add", "sum", "same.in"}).out, HasSubstr("samples/3, which is void"));
  write("new.in", "8 9");
  EXPECT_THAT(judge({"add", "sum", "new.in", "--set", "samples"}).out,
              HasSubstr("Added samples/5"));

  write("mine.c", fails_below_zero_);
  EXPECT_THAT(judge({"stress", "mine.c", "--budget", "0.3"}).out,
              HasSubstr("started from a visible case"));
  EXPECT_THAT(judge({"audit", "sum", "--budget", "0"}).out, HasSubstr("4 cases and 3 void"));
}

TEST_F(Void, RefusesWhatCouldMeanTwoThings) {
  configure("generator: ../../reference/sum.c");
  const std::pair<std::string, std::string> rows[] = {
      {"{generate: '{seed}', count: 5, void: 3}", "as in `void: [3, 5]`"},
      {"{generate: '{seed}', count: 5, void: [6]}", "numbers from 1 to 5"},
      {"{input: 1 1, void: [1]}", "only beside count"},
      {"{generate: '{seed}', count: 5, void: 3..5}", "as in `void: [3, 5]`"},
      {"{input: 1 1, void: 0}", "a reason in words"},
      {"{input: 1 1, void: null}", "a reason in words"},
      {"{input: 1 1, void: late, unfair}", "put quotes around"},
  };
  for (const auto& [entry, expected] : rows) {
    samples("- " + entry);
    EXPECT_THAT(judge({"list"}).err, AllOf(HasSubstr("samples.yaml:1"), HasSubstr(expected)));
  }
}

TEST_F(Void, AGeneratedHiddenInputIsStillNoCounterexample) {
  configure("generator: make.c\nstress: ['{seed}']\n");
  write("problems/sum/make.c", "#include <stdio.h>\nint main(void) { puts(\"7654321 1\"); }\n");
  write("problems/sum/tests/secret.yaml",
        "hidden: true\ncases:\n  - {generate: '{seed}', void: true}\n");
  write("sum.c", sum_program(R"(printf("%lld\n", a > 99 ? 0 : a + b);)"));
  EXPECT_THAT(judge({"stress", "sum.c", "--budget", "0.5"}).out,
              testing::AllOf(HasSubstr("Accepted"), Not(HasSubstr("7654321"))));
}

}  // namespace
}  // namespace judge::test
