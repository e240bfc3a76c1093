#include "cli/sum_course.hpp"

namespace judge::test {
namespace {

class Checker : public SumCourse {
 protected:
  // `statements` are the body of main, and may call number_in(file).
  void use(const std::string& kind, const std::string& protocol, const std::string& statements) {
    configure("limits: {time: 200ms}\ncompare: {" + kind + ": check.c, protocol: " + protocol +
              "}\n");
    write("problems/sum/tests/samples.yaml", "- input: 1 2\n");
    fs::remove(course_ / "problems/sum/tests/secret.yaml");
    write("problems/sum/check.c", R"(#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
long number_in(FILE* file) { long n = -99; if (fscanf(file, "%ld", &n) != 1) return -99; return n; }
int main(int argc, char** argv) {)" + statements +
                                      "}\n");
  }
};

TEST_F(Checker, TestlibGetsInputOutputAndAnswerAndIsQuoted) {
  use("checker", "testlib", R"(
      long input = number_in(fopen(argv[1], "r")), output = number_in(fopen(argv[2], "r"));
      if (input != 1 || number_in(fopen(argv[3], "r")) != 3) return 3;
      fprintf(stderr, "saw %ld", output);
      return output % 3 != 0;)");
  EXPECT_EQ(grade(sum_program("puts(\"6\");")).at("verdict"), "AC");
  const auto result = grade(sum_program("puts(\"7\");"));
  EXPECT_EQ(result.at("verdict"), "WA");
  EXPECT_EQ(result.at("cases")[0].at("message"), "saw 7");
}

TEST_F(Checker, KattisGetsTheOutputOnStandardInputAndAFeedbackFolder) {
  use("checker", "kattis", R"(
      char name[4096];
      sprintf(name, "%steammessage.txt", argv[3]);
      fputs("not a multiple", fopen(name, "w"));
      return number_in(stdin) % number_in(fopen(argv[2], "r")) == 0 ? 42 : 43;)");
  EXPECT_EQ(grade(sum_program("puts(\"6\");")).at("verdict"), "AC");
  EXPECT_EQ(grade(sum_program("puts(\"7\");")).at("cases")[0].at("message"), "not a multiple");
}

TEST_F(Checker, ThatCrashesOrGivesAnUnknownCodeIsOneJudgeError) {
  const struct {
    const char *protocol, *statements, *said;
  } cases[] = {{"testlib", "abort();", "SIGABRT"},
               {"testlib", "return 3;", "exited with code 3"},
               {"testlib", "return 42;", "protocol: kattis"},
               {"kattis", "return 0;", "42 accepts"}};
  for (const auto& c : cases) {
    use("checker", c.protocol, c.statements);
    write("problems/sum/tests/samples.yaml", "- input: 1 2\n- input: 3 4\n");
    const auto result = grade(sum_program());
    EXPECT_EQ(case_verdicts(result), "JE SKIP");
    EXPECT_THAT(result.at("cases")[0].at("message").get<std::string>(),
                testing::AllOf(testing::HasSubstr("check.c"), testing::HasSubstr(c.said)));
    EXPECT_EQ(last_.exit_code, 3);
  }
}

TEST_F(Checker, InPythonThatThrowsIsAJudgeErrorThoughItExitsWithOne) {
  configure("compare: {checker: check.py}\n");
  write("problems/sum/check.py", "1 / 0\n");
  EXPECT_EQ(grade(sum_program()).at("verdict"), "JE");
}

TEST_F(Checker, IsConfinedAndNeverSeesAFlood) {
  use("checker", "testlib",
      "return fopen(\"" + (course_ / "reference/sum.c").string() + "\", \"r\") || fopen(\"" +
          (course_ / "new").string() + "\", \"w\") ? 3 : 0;");
  EXPECT_EQ(grade(sum_program()).at("verdict"), "AC");
  use("checker", "testlib", "abort();");
  configure("limits: {output: 1MB}\ncompare: {checker: check.c}\n");
  EXPECT_EQ(grade(sum_program("for (;;) putchar(10);")).at("verdict"), "OLE");
}

using CheckerSlow = Checker;

TEST_F(CheckerSlow, ThatHangsIsAJudgeError) {
  use("checker", "testlib", "for (;;) sleep(1);");
  EXPECT_EQ(grade(sum_program()).at("verdict"), "JE");
}

class Interactor : public Checker {
 protected:
  // Sends the input's two numbers and wants their sum.
  void use_adder(const std::string& protocol, const std::string& right, const std::string& wrong) {
    use("interactor", protocol,
        R"(
        FILE* input = fopen(argv[1], "r");
        long a = number_in(input), b = number_in(input);
        printf("%ld %ld\n", a, b);
        fflush(stdout);
        if (number_in(stdin) == a + b) return )" +
            right + R"(;
        fputs("bad sum", stderr);
        return )" +
            wrong + ";");
  }
};

TEST_F(Interactor, TalksInBothProtocols) {
  use_adder("testlib", "0", "1");
  EXPECT_EQ(grade(sum_program()).at("verdict"), "AC");
  use_adder("kattis", "42", "43");
  EXPECT_EQ(grade(sum_program()).at("verdict"), "AC");
  EXPECT_EQ(grade(sum_program("puts(\"0\");")).at("cases")[0].at("message"), "bad sum");
}

TEST_F(Interactor, BlamesTheSideThatFailedFirst) {
  use_adder("testlib", "0", "1");
  const struct {
    const char *statements, *verdict;
  } cases[] = {
      {R"(puts("0"); fflush(stdout); while (scanf("%lld", &a) != 1) {})", "WA"},
      {R"(puts("0"); fflush(stdout); getchar(); getchar(); abort();)", "WA"},
      {"abort();", "RE"},
      {"for (;;) {}", "TLE"},
      {"", "WA"},
      {R"(puts("3"); fflush(stdout); getchar(); getchar(); return 1;)", "RE"},
  };
  for (const auto& c : cases) {
    EXPECT_EQ(grade(sum_program(c.statements)).at("verdict"), c.verdict) << c.statements;
  }
  use("interactor", "testlib", "abort();");
  EXPECT_EQ(grade(sum_program()).at("verdict"), "JE");
}

TEST_F(Interactor, InPythonRejectsAProgramThatLeavesEarly) {
  write("problems/sum/talk.py", "print(1, 2, flush=True)\nint(input())\n");
  configure("compare: {interactor: talk.py}");
  EXPECT_EQ(grade(sum_program("")).at("verdict"), "WA");
  EXPECT_EQ(grade(sum_program("abort();")).at("verdict"), "RE");
  EXPECT_EQ(grade(sum_program("puts(\"three\");")).at("verdict"), "JE");
}

TEST_F(Interactor, AForgottenFlushIsATimeoutWithAHint) {
  use_adder("testlib", "0", "1");
  const auto result = grade(sum_program(R"(puts("3"); return scanf("%lld", &a) == 1;)"));
  EXPECT_EQ(result.at("verdict"), "TLE");
  EXPECT_THAT(result.at("hints").dump(), testing::HasSubstr("flush"));
}

using InteractorSlow = Interactor;

TEST_F(InteractorSlow, ThatHangsIsAJudgeError) {
  use("interactor", "testlib", "for (;;) sleep(1);");
  EXPECT_EQ(grade(sum_program()).at("verdict"), "JE");
}

}  // namespace
}  // namespace judge::test
