#include "cli/import_fixture.hpp"

namespace judge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// The slow programs use 0.1 s of CPU time, and the multiplier is so large that any limit which
// counts them is far from one which does not, however loaded the machine is.
class KattisImport : public Import {
 protected:
  static std::string slow_program(const std::string& when, const std::string& statements) {
    return "#include <time.h>\n" +
           sum_program("if (" + when + ") while (clock() < CLOCKS_PER_SEC / 10) {}\n" + statements);
  }
  void put_timed_package() const {
    put("problem.yaml",
        "problem_format_version: 2025-09\n"
        "limits: {time_resolution: 100, time_multipliers: {ac_to_time_limit: 1000}}");
    put_case("secret/easy/1", 1, 2);
    put_case("secret/hard/1", 50, 60);
    put("submissions/accepted/sum.c", sum_program());
  }
  bool slow_run_counts(const std::string& submissions_yaml) {
    put("submissions/submissions.yaml", submissions_yaml);
    clear_course();
    EXPECT_EQ(run_import(), 0) << said_;
    return !contains(read("problem.yaml"), "limits:\n  time: 100s");
  }
};

TEST_F(KattisImport, LeavesOutOfTheTimeLimitWhatOptsOut) {
  put_timed_package();
  put("submissions/accepted/slow.c", slow_program("a == 50", R"(printf("%lld\n", a + b);)"));
  EXPECT_TRUE(slow_run_counts(""));
  EXPECT_THAT(said_, HasSubstr("of accepted/slow.c"));
  EXPECT_FALSE(slow_run_counts("accepted/slow.c: {use_for_time_limit: false}"));
  EXPECT_FALSE(slow_run_counts("'*/{slow,slower}.{c,py}': {use_for_time_limit: False}"));
  EXPECT_TRUE(slow_run_counts("accepted/sum.c: {use_for_time_limit: false}"));
  EXPECT_TRUE(slow_run_counts(
      "accepted/slow.c: {use_for_time_limit: false}\naccepted/s*: {permitted: [AC]}"));
}

TEST_F(KattisImport, CountsEveryRunThatMayNotTimeOut) {
  put_timed_package();
  const std::string wrong_then_slow = slow_program("a == 50", R"(puts("0");)");
  put("submissions/rejected/slow.c", wrong_then_slow);
  EXPECT_FALSE(slow_run_counts(""));
  EXPECT_TRUE(slow_run_counts("rejected: {use_for_time_limit: lower}"));
  EXPECT_FALSE(slow_run_counts("rejected/slow.c: {secret/easy: {permitted: [WA]}}"));
  EXPECT_TRUE(slow_run_counts("rejected/slow.c: {secret/h*: {permitted: [WA]}}"));
  put("submissions/wrong_answer/slow.c", wrong_then_slow);
  EXPECT_TRUE(slow_run_counts(""));
  put("problem.yaml", "limits: {time_multiplier: 1000, time_resolution: 100}");
  EXPECT_FALSE(slow_run_counts(""));
}

TEST_F(KattisImport, SaysWhenASlowSubmissionIsNotSlowEnough) {
  put_timed_package();
  put("submissions/time_limit_exceeded/quick.c", sum_program());
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_THAT(said_, HasSubstr("time_limit_exceeded/quick.c should need 1.5 times the time limit"));
}

TEST_F(KattisImport, NamesTheSlowLanguageThatRaisedTheLimit) {
  put_timed_package();
  put("submissions/accepted/slow.py",
      "import time\nwhile time.process_time() < 0.11: pass\nprint(sum(map(int, input().split())))");
  put("input_validators/format.ctd", "");
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_THAT(said_, AllOf(HasSubstr("accepted/slow.py is in Python"),
                           HasSubstr("set `time: 100s` directly under `limits:`"),
                           HasSubstr("format.ctd: a .ctd validator needs its own interpreter"),
                           HasSubstr("cannot vary or shrink"), HasSubstr("`validator:`")));
}

TEST_F(KattisImport, ReadsOutputValidatorFlagsFromAMap) {
  put_case("secret/1", 1, 2);
  put("data/testdata.yaml", "output_validator_flags: {name: default, flag: float_tolerance 0.1}");
  EXPECT_EQ(run_import(), 2);
  EXPECT_THAT(said_, HasSubstr("testdata.yaml:1: output_validator_flags has the unknown key flag"));
  put("data/testdata.yaml", "output_validator_flags: {name: default, flags: float_tolerance 0.1}");
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_EQ(grade(R"(puts("3.01");)").at("verdict"), "AC");
}

TEST_F(KattisImport, UsesTheOutputValidatorThatTheGroupsName) {
  put("problem.yaml", "validation: custom");
  put_case("secret/a/1", 1, 2);
  put_case("secret/b/1", 3, 4);
  put("data/secret/a/testdata.yaml", "output_validator_flags: {name: right, flags: loose}");
  put("data/secret/b/testdata.yaml", "output_validator_flags: right");
  put("output_validators/other.c", "not C");
  put("output_validators/right.c", "int main(int n, char** args) { return n == 5 ? 42 : 43; }");
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_THAT(said_, HasSubstr("other.c: no group of cases asks for it"));
  EXPECT_EQ(grade(R"(puts("0");)").at("score"), 50);
}

TEST_F(KattisImport, ScalesTheValidatorsScoresAsThePackageSays) {
  put_case("sample/1", 1, 2);
  put_case("secret/1", 3, 4);
  put_case("secret/2", 5, 6);
  put("output_validators/mark.c", R"(#include <stdio.h>
int main(int n, char** args) {
  char name[4096];
  sprintf(name, "%sscore.txt", args[3]);
  fputs("5", fopen(name, "w"));
  return 42;
})");
  const auto score_under = [&](const std::string& problem, const std::string& group) {
    put("problem.yaml", problem);
    put("data/testdata.yaml", contains(problem, "2025") ? "" : "grader_flags: ignore_sample");
    put("data/secret/testdata.yaml", group);
    clear_course();
    EXPECT_EQ(run_import(), 0) << said_;
    return grade("").at("score");
  };
  const std::string legacy = "type: scoring\nvalidation: custom score";
  EXPECT_EQ(score_under("problem_format_version: 2025-09\ntype: scoring", "max_score: 40"), 10);
  EXPECT_EQ(score_under(legacy, "{accept_score: 20, grader_flags: sum}"), 10);
  EXPECT_EQ(score_under(legacy, "{range: 0 50, grader_flags: avg}"), 5);
  EXPECT_EQ(score_under("type: scoring\nvalidation: custom", "accept_score: 20"), 40);
  EXPECT_EQ(score_under("validation: custom", ""), 100);
}

TEST_F(KattisImport, StartsEachProgramAtItsEntryPoint) {
  const std::string guarded = "def main(): exit(42)\nif __name__ == '__main__': exit(1)\n";
  const std::string sum = "print(sum(map(int, input().split())))\n";
  put("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 10}");
  put_case("secret/1", 1, 2);
  put("output_validator/__init__.py", "def same(a, b): return a.split() == b.split()\n");
  put("output_validator/read.py", "def text(name): return open(name).read()\n");
  put("output_validator/__main__.py",
      "import sys\nfrom . import same\nfrom .read import text\nif __name__ == '__main__':\n"
      "  exit(42 if same(sys.stdin.read(), text(sys.argv[2])) else 43)\n");
  put("input_validators/v/Checks.py", guarded);
  put("input_validators/v/__init__.py", guarded);
  put("input_validators/v/__main__.py", "import Checks\nChecks.main()\n");
  put("input_validators/script/checks.py", guarded);
  put("input_validators/script/start.py", "import checks\nchecks.main()\n");
  put("input_validators/unclear/a.py", guarded);
  put("input_validators/unclear/b.py", guarded);
  put("submissions/accepted/folder/__init__.py", "");
  put("submissions/accepted/folder/__main__.py", sum);
  put("submissions/accepted/named/__main__.py", "print(0)");
  put("submissions/accepted/named/start.py", sum);
  put("submissions/accepted/split/__main__.py", "import part");
  put("submissions/accepted/split/part.py", sum);
  put("submissions/accepted/old.py", "print 3");
  put("submissions/wrong_answer/zero.py", "print(0)");
  put("submissions/submissions.yaml",
      "accepted/named: {entrypoint: start.py}\naccepted/old.py: {language: python2}");
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_THAT(said_, AllOf(HasSubstr("2 validators"), HasSubstr("4 sample submissions"),
                           HasSubstr("unclear: without a clear entry point"),
                           HasSubstr("accepted/old.py: not in a language"),
                           Not(HasSubstr("does not pass"))));
  EXPECT_EQ(judge({"verify"}).exit_code, 0) << said_;
}

TEST_F(KattisImport, KeepsTheFilesOfAJavaSubmission) {
  put("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 20}");
  put_case("secret/1", 1, 2);
  put("submissions/accepted/sum/Main.java",
      "import java.io.*;\npublic class Main { public static void main(String[] args) {\n"
      "  PrintStream out = System.out; out.println(Adder.next() + Adder.next()); } }");
  put("submissions/accepted/sum/Adder.java",
      "// import this; public\nimport java.util.Scanner;\npublic final class Adder {\n"
      "  static Scanner in = new Scanner(System.in); static String brace = \"}\";\n"
      "  public static int next() { return in.nextInt(); }\n"
      "  public String toString() { return brace; } }");
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_THAT(said_, HasSubstr("copy of accepted/sum"));
  EXPECT_THAT(course_.read("reference/two-sum/Adder.java"), HasSubstr("public final class Adder"));
}

TEST_F(KattisImport, CarriesArgumentsFilesAndRequiredGroups) {
  put("problem.yaml", "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 20}");
  put("data/secret/test_group.yaml", "{require_pass: sample, args: [0]}");
  put_case("sample/1", 1, 2);
  put("data/sample/1.yaml", "args: [0]");
  put("data/secret/a/test_group.yaml", "max_score: 10");
  put_case("secret/a/1", 2, 2);
  put("data/secret/b/test_group.yaml", "{max_score: 20, require_pass: [secret/a, secret/z]}");
  put("data/secret/b/1.in", "3 2\n");
  put("data/secret/b/1.yaml", "args: ['100', 'two words']");
  put("data/secret/b/1.ans", "105\n");
  put("data/secret/c/test_group.yaml", "max_score: 70");
  put("data/secret/c/1.in", "4 2\n");
  put("data/secret/c/1.files/more/bytes", "a\r\nb");
  put("data/secret/c/1.ans", "10\n");
  const auto program = [](const std::string& mistake) {
    return R"(#include <stdio.h>
#include <stdlib.h>
int main(int n, char** args) {
  int a, b;
  FILE* file = fopen("more/bytes", "r");
  if (n < 2 || scanf("%d %d", &a, &b) != 2) return 1;
  while (file && fgetc(file) != EOF) ++b;
  printf("%d\n", a + b + atoi(args[1]) + ()" +
           mistake + "));\n}\n";
  };
  put("submissions/accepted/sum.c", program("0"));
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_THAT(said_, AllOf(HasSubstr("copy of accepted/sum.c"), Not(HasSubstr(".files")),
                           HasSubstr("require_pass: secret/z in b"), Not(HasSubstr("1.yaml"))));
  const auto score = [&](const std::string& mistake) {
    course_.write("mine.c", program(mistake));
    const auto report = nlohmann::json::parse(judge({"grade", "mine.c", "--format", "json"}).out);
    return report.at("submissions").at(0).at("score").get<double>();
  };
  EXPECT_EQ(score("0"), 100);
  EXPECT_EQ(score("a == 1"), 0);
  EXPECT_EQ(score("a == 2"), 70);
}

TEST_F(KattisImport, ProvidesIncludedFilesAndKeepsSubmissionsOfSeveralFiles) {
  put("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 20}");
  put_case("secret/1", 1, 2);
  put("include/default/driver.c",
      "int add(int, int);\n" + sum_program(R"(printf("%d", add(a, b));)"));
  put("include/python3/__main__.py", "import adder\nprint(adder.add(*map(int, input().split())))");
  put("include/prolog/main.pl", "");
  put("submissions/accepted/split/add.c",
      "#include \"id.h\"\nint add(int a, int b) { return id(a) + b; }");
  put("submissions/accepted/split/id.h", "int id(int);");
  put("submissions/accepted/split/id.c", "int id(int a) { return a; }");
  put("submissions/accepted/adder.py", "def add(a, b): return a + b");
  put("submissions/wrong_answer/adder.py", "def add(a, b): return a - b");
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_THAT(said_, AllOf(HasSubstr("copy of accepted/split"), HasSubstr("3 sample submissions"),
                           HasSubstr("include/prolog: not a folder for a language")));
  EXPECT_EQ(course_.read("reference/two-sum/id.h"), "int id(int);");
  EXPECT_EQ(judge({"verify"}).exit_code, 0) << said_;
}

TEST_F(KattisImport, StartsAPythonFolderAtItsEntryPoint) {
  put("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 20}");
  put_case("secret/1", 1, 2);
  put("submissions/accepted/sum/main.py", "def add(a, b): return a + b");
  put("submissions/accepted/sum/start.py",
      "import main\nprint(main.add(*map(int, input().split())))");
  put("submissions/submissions.yaml", "accepted/sum: {entrypoint: start.py}");
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_THAT(said_, HasSubstr("copy of accepted/sum"));
  EXPECT_EQ(judge({"verify"}).exit_code, 0) << said_;
}

}  // namespace
}  // namespace judge::test
