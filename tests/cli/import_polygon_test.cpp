#include "cli/import_fixture.hpp"

namespace judge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// A package for the sum of two numbers, whose programs follow testlib's conventions.
class PolygonImport : public Import {
 protected:
  PolygonImport() {
    put("files/codes.h", "enum { OK = 0, WA = 1, FAIL = 3 };\n");
    put("files/check.c", R"(#include <stdio.h>
#include "codes.h"
int main(int n, char** args) {
  int got, want;
  if (fscanf(fopen(args[3], "r"), "%d", &want) != 1) return FAIL;
  return fscanf(fopen(args[2], "r"), "%d", &got) == 1 && (got == want || got == -want) ? OK : WA;
})");
    put("files/val.c", R"(#include <stdio.h>
#include <string.h>
#include "codes.h"
int main(int n, char** args) {
  int a, b, small = n == 5 && !strcmp(args[3], "--group") && !strcmp(args[4], "small");
  if (n < 3 || strcmp(args[2], "tests") || scanf("%d %d", &a, &b) != 2) return FAIL;
  return getchar() == '\n' && (!small || a < 10) ? OK : FAIL;
})");
    put("files/gen.c",
        "#include <stdio.h>\nint main(int n, char** args) { printf(\"%s %s\\n\", args[1], "
        "args[2]); }");
    put("files/many.c", R"(#include <stdio.h>
int main(void) { fputs("70 1\n", fopen("4", "w")); fputs("80 1\n", fopen("05", "w")); })");
    put("solutions/sum.c", sum_program());
    put("statements/english/problem.tex", "Add them.");
    put("statements/english/example.01", "1 2\n");
    put("statements/english/example.01.a", "3\n");
    put("statements/russian/problem.tex", "Сложите.");
  }

  static std::string program(const std::string& element, const std::string& path,
                             const std::string& attributes = "") {
    return "<" + element + " " + attributes + "><source path='" + path + "'/></" + element + ">";
  }
  void add_solution(const std::string& name, const std::string& tag, const std::string& source) {
    put("solutions/" + name, source);
    solutions_ += program("solution", "solutions/" + name, "tag='" + tag + "'");
  }
  void put_test(const std::string& name, const std::string& input,
                const std::string& answer) const {
    put("tests/" + name, input);
    put("tests/" + name + ".a", answer);
  }
  [[nodiscard]] std::string xml(const std::string& tests, const std::string& groups = "") const {
    return R"(<?xml version="1.0" encoding="utf-8"?>
<problem><names><name language="russian" value="Сумма"/><name language="english" value="A &amp; B"/></names>
<statements><statement language="russian" path="statements/russian/problem.tex"/>
<statement language="english" path="statements/english/problem.tex"/></statements>
<judging input-file="" output-file=""><testset name="tests">
<time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests>)" + tests +
           "</tests><groups>" + groups + R"(</groups></testset></judging>
<files><resources><file path="files/codes.h"/></resources><executables>)" +
           program("executable", "files/gen.c") + program("executable", "files/many.c") +
           "</executables></files><assets>" + judges_ + "<validators>" +
           program("validator", "files/val.c") + "</validators><solutions>" + solutions_ +
           "</solutions></assets></problem>";
  }
  // Returns the score of a program that is right unless `condition` holds.
  double score_if_wrong_when(const std::string& condition) {
    return grade(R"(printf("%lld\n", a + b + ()" + condition + "));").at("score");
  }

  std::string judges_ = program("checker", "files/check.c", "type='testlib'");
  std::string solutions_ = program("solution", "solutions/sum.c", "tag='main'");
};

TEST_F(PolygonImport, CarriesOverAFullPackageFromAZip) {
  put_test("01", "1 2\n", "3\n");
  put_test("02", "30 40\n", "70\n");
  add_solution("minus.c", "accepted", sum_program(R"(printf("%lld\n", -a - b);)"));
  add_solution("three.c", "wrong-answer", sum_program(R"(puts("3");)"));
  add_solution("crash.c", "rejected", sum_program("return 1;"));
  add_solution("idea.c", "do-not-run", "");
  add_solution("sum.pas", "accepted", "");
  put("problem.xml", xml("<test method='manual' sample='true'/><test cmd='gen 9 9'/>"));
  run({"python3", "-m", "zipfile", "-c", "../two-sum.zip", "."}, {.folder = outside_ / "Two Sum"});

  ASSERT_EQ(judge({"import", outside_ / "two-sum.zip"}).exit_code, 0) << said_;
  EXPECT_THAT(said_, AllOf(HasSubstr("(A & B)"), HasSubstr("1.5 s"), HasSubstr("64 MB"),
                           HasSubstr("copy of solutions/sum.c"), HasSubstr("idea.c: their tag"),
                           HasSubstr("sum.pas: not in a language"),
                           HasSubstr("statements/russian/problem.tex")));
  EXPECT_THAT(read("problem.yaml"),
              AllOf(HasSubstr("python:\n    time: 1.5s"), HasSubstr("generator: files/gen.c"),
                    HasSubstr("minus.c: AC"), HasSubstr("three.c: WA"), HasSubstr("crash.c: [WA")));
  EXPECT_EQ(read("statement.tex"), "Add them.");
  EXPECT_THAT(read("tests/samples.yaml"), Not(HasSubstr("hidden")));
  EXPECT_THAT(read("tests/secret.yaml"), AllOf(HasSubstr("hidden: true"), HasSubstr("30 40")));
  fs::remove_all(outside_ / "Two Sum");
  EXPECT_EQ(judge({"verify"}).exit_code, 0) << said_;
}

TEST_F(PolygonImport, GeneratesWhatAStandardPackageLacks) {
  put("tests/01", "1 2\r\n");
  put("problem.xml", xml("<test sample='true'/><test cmd='gen 5 \"6\"'/><test cmd='gen 7 8'/>"
                         "<test cmd='many' from-file='4'/><test cmd='many' from-file='5'/>"
                         "<test cmd='gen.c 9 9'/>"));
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_THAT(said_, AllOf(HasSubstr("lacked 5 inputs"), HasSubstr("files/many.c: their tests"),
                           HasSubstr("test 1 were changed from CRLF to LF")));
  EXPECT_THAT(read("tests/secret.yaml"), AllOf(HasSubstr("5 6\n"), HasSubstr("7 8\n"),
                                               HasSubstr("70 1\n"), HasSubstr("80 1\n")));
  EXPECT_EQ(judge({"verify"}).exit_code, 0) << said_;
  EXPECT_NEAR(score_if_wrong_when("a >= 70"), 66.67, 0.01);
}

TEST_F(PolygonImport, KeepsLineEndsThatTheValidatorAllows) {
  put("files/val.c", "int main(void) { return 0; }");
  put_test("01", "1 2\r\n", "3");
  put("problem.xml", xml("<test/>"));
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_EQ(read("tests/secret/1.in"), "1 2\r\n");
  EXPECT_THAT(said_, HasSubstr("secret/test 1 were kept"));
}

TEST_F(PolygonImport, GivesEachTestAndGroupItsPoints) {
  put("problem.xml",
      xml("<test cmd='gen 1 1' group='small' points='0' sample='true'/>"
          "<test cmd='gen 2 1' group='small' points='30'/><test cmd='gen 3 1' group='small'/>"
          "<test cmd='gen 40 1' group='2' points='5'/><test cmd='gen 50 1' group='2' points='5'/>"
          "<test cmd='gen 60 1' group='2' points='12.5'/><test cmd='gen 70 1' group='last'/>",
          "<group name='small' points-policy='complete-group'/>"
          "<group name='2' points-policy='each-test'>"
          "<dependencies><dependency group='small'/></dependencies></group>"
          "<group name='last' points='7.5' points-policy='complete-group'/>"));
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_THAT(read("tests/group-2.yaml"), HasSubstr("needs: [small]"));
  EXPECT_THAT(read("tests/small.yaml"), HasSubstr(R"(validator_args: ["--group", small])"));
  EXPECT_EQ(score_if_wrong_when("0"), 60);
  EXPECT_EQ(score_if_wrong_when("a == 1"), 7.5);
  EXPECT_EQ(score_if_wrong_when("a == 3"), 7.5);
  EXPECT_EQ(score_if_wrong_when("a == 40"), 55);
  EXPECT_EQ(score_if_wrong_when("a >= 60"), 40);
}

TEST_F(PolygonImport, NeedsOnlyTheSamplesOfTheGroupThatItDependsOn) {
  put("problem.xml",
      xml("<test cmd='gen 1 1' group='a' sample='true'/><test cmd='gen 2 1' group='b' "
          "sample='true'/>"
          "<test cmd='gen 3 1' group='c' points='10'/>",
          "<group name='c'><dependencies><dependency group='a'/></dependencies></group>"));
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_EQ(score_if_wrong_when("a == 1"), 0);
  EXPECT_EQ(score_if_wrong_when("a == 2"), 10);
}

TEST_F(PolygonImport, CarriesNamedFilesAndGraders) {
  put("files/add.h", "int add(int, int);");
  put("files/grader.c", R"(#include <stdio.h>
#include "add.h"
int main(void) {
  int a, b;
  if (fscanf(fopen("input.txt", "r"), "%d %d", &a, &b) != 2) return 1;
  fprintf(fopen("output.txt", "w"), "%d\n", add(a, b));
})");
  put("solutions/sum.c", "#include \"add.h\"\nint add(int a, int b) { return a + b; }");
  add_solution("zero.c", "wrong-answer", "int add(int a, int b) { return 0; }");
  add_solution("sum.py", "accepted", "def add(a, b): return a + b");
  const auto grader = [](const std::string& name, const std::string& types) {
    return "<file path='files/" + name + "' for-types='" + types +
           "'><assets><asset name='solution'/></assets></file>";
  };
  const std::string text =
      replace_all(xml("<test cmd='gen 1 2'/>"), R"(input-file="" output-file="")",
                  "input-file='input.txt' output-file='output.txt'");
  put("problem.xml", replace_all(text, "</resources>",
                                 grader("grader.c", "c.*") + grader("add.h", "c.*") +
                                     grader("grader.py", "python.*") + "</resources>"));
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_THAT(said_, AllOf(HasSubstr("copy of solutions/sum.c"), HasSubstr("2 sample submissions"),
                           HasSubstr("sum.py: their language has no grader"),
                           HasSubstr("files/grader.py: only graders for C, C++ and Java")));
  EXPECT_EQ(judge({"verify"}).exit_code, 0) << said_;
}

TEST_F(PolygonImport, ReadsTheCheckersPointsOnThePackagesScale) {
  put("files/check.c", R"(#include <stdio.h>
int main(int n, char** args) {
  if (fgetc(fopen(args[2], "r")) != '-') return 0;
  fputs("points 5 ", stderr);
  return 7;
})");
  const std::string text =
      xml("<test cmd='gen 1 1' sample='true'/>"
          "<test cmd='gen 2 1' points='10'/><test cmd='gen 3 1' points='50'/>");
  put("problem.xml", text);
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_EQ(grade(R"(puts("-");)").at("score"), 10);
  clear_course();
  put("problem.xml",
      replace_all(text, "<judging", "<judging treat-points-from-checker-as-percent='true'"));
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_EQ(grade(R"(puts("-");)").at("score"), 3);
}

TEST_F(PolygonImport, LetsTheCheckerJudgeWhatTheInteractorWrote) {
  put("files/talk.c", R"(#include <stdio.h>
int main(int n, char** args) {
  int a, b, reply;
  if (fscanf(fopen(args[1], "r"), "%d %d", &a, &b) != 2) return 3;
  printf("%d %d\n", a, b);
  fflush(stdout);
  return scanf("%d", &reply) != 1 || fprintf(fopen(args[2], "w"), "%d\n", reply) < 0;
})");
  judges_ += program("interactor", "files/talk.c");
  add_solution("three.c", "wrong-answer", sum_program(R"(puts("3");)"));
  put_test("01", "1 2\n", "3\n");
  put("problem.xml", xml("<test/><test cmd='gen 30 40'/>"));
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_THAT(said_, AllOf(HasSubstr("copy of solutions/sum.c"), Not(HasSubstr("tells why"))));
  EXPECT_EQ(judge({"verify"}).exit_code, 0) << said_;
  EXPECT_EQ(score_if_wrong_when("a == 30"), 50);
}

TEST_F(PolygonImport, RefusesWhatItCouldNotJudgeAndWritesNothing) {
  const std::string good = xml("<test cmd='gen 1 2'/>");
  const auto expect_refusal = [&](const std::string& from, const std::string& to,
                                  const std::string& cause) {
    put("problem.xml", replace_all(good, from, to));
    EXPECT_EQ(run_import(), 2) << cause;
    EXPECT_THAT(said_, HasSubstr(cause));
    EXPECT_TRUE(fs::is_empty(course_.path())) << cause;
  };
  put("files/broken.c", "not C");
  expect_refusal("</judging>", "", "this is not XML");
  expect_refusal("judging", "item", "it is not Polygon's");
  expect_refusal("1500", "soon", "problem.xml:6: time-limit must be a number");
  expect_refusal("tests/%02d<", "tests/%s<", "must be a pattern");
  expect_refusal("tests/%02d<", "../%d<", "is not a path inside the package");
  expect_refusal("files/check.c", "/check.c", "is not a path inside the package");
  expect_refusal("<tests>", "<test-count>2</test-count><tests>", "test-count is 2");
  expect_refusal("<judging", "<judging run-count='2'", "runs a solution twice");
  expect_refusal("codes.h\"/>", "codes.h\"><assets><asset name='solution'/></assets></file>",
                 "it is not for C, C++ or Java");
  expect_refusal("gen 1 2", "", "neither tests/01 nor a generator");
  expect_refusal("cmd='gen 1 2'", "cmd='many' from-file='9'", "did not write the file 9");
  expect_refusal("files/check.c", "files/gone.c", "without its checker, which is missing");
  expect_refusal("files/check.c", "files/broken.c", "the checker does not compile");
  expect_refusal("solutions/sum.c", "files/broken.c", "lacks answers");
  expect_refusal("input-file=\"\"", "input-file='../in'", "is not a path inside the package");
  put("files/gen.c", "int main(void) { return 3; }");
  expect_refusal("gen 1 2", "gen", "the generator of test 1 exited with code 3");
}

}  // namespace
}  // namespace judge::test
