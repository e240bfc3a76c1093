// `ending`, `contains`, `matches`, `forbid` and `require`, from the course to the report.
#include "sum_course.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class OutputRules : public SumCourse {
 protected:
  void set(const std::string& name, const std::string& yaml) const {
    write("problems/sum/tests/" + name + ".yaml", yaml);
  }
};

const std::string prompts_and_sums = R"(printf("Enter a, b:%lld\n", a + b);)";

TEST_F(OutputRules, APromptDoesNoHarmWhereTheCourseAllowsIt) {
  set("samples", R"(compare: ending
cases:
  - {input: 1 2}
  - {input: 1 2, matches: '^enter.*3$'}
  - {input: 1 2, matches: '(?i)^(enter.*:)?3$'}
)");
  grade(sum_program());
  EXPECT_EQ(last_.exit_code, 2);
  EXPECT_THAT(last_.err, HasSubstr("samples.yaml:4"));
  EXPECT_THAT(last_.err, HasSubstr("the reference contradicts the pattern"));

  set("samples", R"(compare: {mode: ending, ignore_case: true}
cases:
  - {input: 1 2}
  - {input: 1 2, matches: '^(enter.*:)?3$'}
  - {input: 1 2, matches: '^3$'}
)");
  set("secret", "hidden: true\ncompare: contains\ncases: [{input: 5 6}]\n");
  EXPECT_EQ(case_verdicts(grade(sum_program(prompts_and_sums))), "AC AC WA AC");
}

TEST_F(OutputRules, ABadPatternIsAMistakeThatKeepsAHiddenSetSecret) {
  set("secret", "hidden: true\ncases:\n  - {input: 1 2, matches: '(7654321'}\n");
  grade(sum_program());
  EXPECT_EQ(last_.exit_code, 2);
  EXPECT_THAT(last_.err, HasSubstr("secret.yaml:3"));
  EXPECT_THAT(last_.err, HasSubstr("without its partner"));
  EXPECT_THAT(last_.err, Not(HasSubstr("7654321")));
}

TEST_F(OutputRules, AnEmptyAnswerMayNotAcceptEverything) {
  write("problems/sum/silent.c", "int main(void) { return 0; }\n");
  configure("reference: silent.c\ncompare: ending\n");
  set("secret", "- {input: 1 2, exit_code: 0}\n");
  set("samples", "- {input: 1 2}\n");
  grade(sum_program());
  EXPECT_EQ(last_.exit_code, 2);
  EXPECT_THAT(last_.err, HasSubstr("samples/1 would accept any output"));
  EXPECT_THAT(last_.err, Not(HasSubstr("secret")));
}

TEST_F(OutputRules, ForbidAndRequireNameTheLineButNoHiddenWord) {
  set("samples", "- {forbid: [puts, printf]}\n- {require: [while]}\n- {require: [scanf]}\n");
  set("secret", "hidden: true\ncases: [{require: [qwertyuiop]}]\n");
  const auto graded = grade("// puts while\n" + sum_program());
  EXPECT_EQ(case_verdicts(graded), "WA WA AC WA");
  EXPECT_THAT(graded["cases"][0]["message"].get<std::string>(),
              testing::MatchesRegex(R"(mine.c, line [0-9]: uses "printf", which is not allowed)"));
  EXPECT_EQ(graded["cases"][1]["message"], R"(mine.c does not use "while", which is required)");
  EXPECT_THAT(last_.out, Not(HasSubstr("qwertyuiop")));
  EXPECT_EQ(grade("int main(void) { scanf }")["score"], 0);
}

TEST_F(OutputRules, EveryFileOfTheStudentsIsCheckedAfreshButNoProvidedOne) {
  configure("files: [main.py, '*.py']\nprovide: given\n");
  write("problems/sum/given/given.py", "sorted([])\n");
  set("samples", "- {forbid: [sorted]}\n");
  set("secret", "- {input: 1 2}\n");
  write("mine/main.py", "print(3)\n");
  write("mine/given.py", "sorted([1])\n");
  const auto with_unused_file = [&](const std::string& text) {
    write("mine/unused.py", text);
    return judge({"grade", "mine", "--student", "s001", "-p", "sum"});
  };
  EXPECT_EQ(with_unused_file("x = 1\n").exit_code, 0) << last_.out << last_.err;
  EXPECT_THAT(with_unused_file("\nsorted([])\n").out, HasSubstr("unused.py, line 2: uses"));
  EXPECT_THAT(last_.out, Not(HasSubstr("0 bytes")));
}

TEST_F(OutputRules, OnlyAnUnchangedCopyOfASetsDriverIsLeftOut) {
  configure("files: [f.py, '*.py']\n");
  fs::remove(course_ / "reference/sum.c");
  write("problems/sum/given/main.py", "sorted([])\nprint(3)\n");
  set("samples", "{provide: ../given, cases: [{input: 1 2, output: 3}]}");
  set("secret", "- {forbid: [sorted]}\n");
  write("mine/f.py", "x = 1\n");
  const auto with_copy = [&](const std::string& text) {
    write("mine/main.py", text);
    return judge({"grade", "mine", "--student", "s001", "-p", "sum"});
  };
  EXPECT_EQ(with_copy("sorted([])\r\nprint(3)\r\n").exit_code, 0) << last_.out << last_.err;
  EXPECT_THAT(with_copy("sorted([1])\n").out, HasSubstr("main.py, line 1: uses")) << last_.err;
}

TEST_F(OutputRules, HidingASetDoesNotChangeWhatARuleEarns) {
  fs::remove(course_ / "reference/sum.c");
  write("problems/sum/given/main.c", "int f(void);\nint main(void) { return f(); }\n");
  set("samples", "- {forbid: [goto]}\n");
  for (const std::string hidden : {"true", "false"}) {
    set("secret", "{provide: ../given, cases: [{input: 1, output: x}], hidden: " + hidden + "}");
    EXPECT_EQ(grade("int g(void) { return 0; }\n")["score"], 0) << hidden;
  }
}

TEST_F(OutputRules, AnIncludedFileIsSourceWhateverItsName) {
  configure("files: [main.c, '*.txt']\n");
  set("samples", "- {forbid: [goto]}\n- {forbid: [never]}\n");
  write("mine/main.c", "#include \"part.txt\"\n" + sum_program());
  write("mine/part.txt", "void f(void) { end: goto end; }\n");
  write("mine/notes.txt", "I never did.\n");
  judge({"grade", "mine", "--student", "s001", "-p", "sum"});
  EXPECT_THAT(last_.out, HasSubstr("part.txt, line 1: uses")) << last_.err;
  EXPECT_THAT(last_.out, Not(HasSubstr("notes.txt, line")));
}

}  // namespace
}  // namespace judge::test
