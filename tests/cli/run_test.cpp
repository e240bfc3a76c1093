#include "cli/one_problem.hpp"

namespace judge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class RunCommand : public OneProblem {
 protected:
  RunCommand() {
    write("reference/task.py",
          "import sys\nprint('SECRET_NOTE', file=sys.stderr)\nprint(12 // int(input()))  # "
          "SECRET_SOURCE\n");
    set("samples", "- input: 4");
    set("secret", "hidden: true\ncases: [{input: 6}]");
  }

  Finished run_source(const std::string& source, const std::string& input,
                      std::vector<std::string> more = {}) {
    write("a.py", source);
    more.insert(more.begin(), {"run", "a.py"});
    judge(more, input);
    EXPECT_THAT(last_.out + last_.err, Not(HasSubstr("SECRET")));
    return last_;
  }
};

TEST_F(RunCommand, PrintsTheOutputAndThenHowItCompares) {
  const Finished right =
      run_source("import sys\nprint('note', file=sys.stderr)\nprint(12 // int(input()))", "3");
  EXPECT_EQ(right.out, "4\n");
  EXPECT_THAT(right.err, testing::ContainsRegex("^note\nTime .* memory .*exit code 0\nAC: "));
  EXPECT_EQ(right.exit_code, 0);

  const Finished wrong = run_source("print(5)", "3");
  EXPECT_EQ(wrong.out, "5\n");
  EXPECT_THAT(wrong.err, AllOf(HasSubstr("WA: "), HasSubstr("expected \"4\"")));
  EXPECT_EQ(wrong.exit_code, 1);
}

TEST_F(RunCommand, ReportsACrashAndACompileError) {
  EXPECT_EQ(run_source("[][0]", "3").exit_code, 1);
  EXPECT_THAT(last_.err, AllOf(HasSubstr("IndexError"), HasSubstr("RE: exited with code 1")));
  EXPECT_EQ(run_source("def", "3").exit_code, 1);
  EXPECT_THAT(last_.err, AllOf(HasSubstr("a.py"), HasSubstr("CE: ")));
  configure("languages: [c]");
  EXPECT_EQ(run_source("print(4)", "3").exit_code, 1);
  EXPECT_THAT(last_.err, HasSubstr("takes only C"));
}

TEST_F(RunCommand, RunsWithoutAReferenceAndNeverQuotesABrokenOne) {
  EXPECT_EQ(run_source("print(1)", "0").exit_code, 0);
  EXPECT_THAT(last_.err, HasSubstr("not compared, since the reference fails on this input"));
  write("reference/task.py", "def SECRET_SOURCE");
  EXPECT_THAT(run_source("print(1)", "1").err, HasSubstr("the reference does not compile"));

  fs::remove(course_ / "reference/task.py");
  set("samples", "- {input: 4, output: 3}");
  set("secret", "hidden: true\ncases: [{input: 6, output: 2}]");
  EXPECT_EQ(run_source("print(1)", "1").exit_code, 0);
  EXPECT_EQ(last_.out, "1\n");
  EXPECT_THAT(last_.err, HasSubstr("has no reference"));
}

TEST_F(RunCommand, SaysWhenTheValidatorRejectsTheInput) {
  configure("validator: check.py");
  write("problems/task/check.py", "import sys\nif int(input()) > 12: sys.exit('n is over 12')");
  EXPECT_EQ(run_source("print(7)", "13").exit_code, 2);
  EXPECT_EQ(last_.out, "7\n");
  EXPECT_THAT(last_.err,
              AllOf(HasSubstr("rejects this input: n is over 12"), Not(HasSubstr("WA"))));
}

TEST_F(RunCommand, PassesArgumentsAndFilesAndShowsWhatIsWritten) {
  const std::string copies =
      "import sys\nopen('out.txt', "
      "'w').write(open(sys.argv[1]).read().upper())\nprint(sys.argv[2:])\n";
  write("reference/task.py", copies + "sys.exit(3)");
  write("data/in.txt", "abc\n");
  const std::vector<std::string> args{"--file",      "data/in.txt", "--save", "kept",  "--",
                                      "data/in.txt", "-p",          "--",     "--help"};
  EXPECT_EQ(run_source(copies + "sys.exit(3)", "", args).exit_code, 0) << last_.err;
  EXPECT_EQ(last_.out, "['-p', '--', '--help']\n");
  EXPECT_THAT(last_.err,
              AllOf(HasSubstr("Wrote out.txt (4 bytes)\n  ABC\n"), Not(HasSubstr("in.txt"))));
  EXPECT_EQ(course_.read("kept/out.txt"), "ABC\n");

  EXPECT_EQ(run_source(copies, "", args).exit_code, 2);
  EXPECT_THAT(last_.err, HasSubstr("not an empty folder"));
  const std::vector<std::string> unsaved{"--file", "data/in.txt", "--", "data/in.txt"};
  EXPECT_THAT(run_source(copies, "", unsaved).err, HasSubstr("expected the exit code 3, got 0"));
  EXPECT_THAT(run_source("print([])\nexit(3)", "", unsaved).err,
              HasSubstr("WA: did not write out.txt"));
  EXPECT_EQ(run_source(copies, "", {"--file", "absent"}).exit_code, 2);
}

TEST_F(RunCommand, HonoursIo) {
  const std::string twice = "print(2 * int(open('t.in').read()), file=open('t.out', 'w'))";
  configure("io: {input: t.in, output: t.out}");
  write("reference/task.py", twice);
  EXPECT_EQ(run_source(twice, "21").exit_code, 0);
  EXPECT_EQ(last_.out, "42\n");
  EXPECT_THAT(run_source("print(42)", "21").err, HasSubstr("WA: did not write t.out"));
}

TEST_F(RunCommand, TakesAFolderOrSeveralFilesWithWhatIsProvided) {
  configure("files: [part.py, helper.py]\nprovide: given");
  write("problems/task/given/main.py", "import part\nprint(part.of(int(input())))");
  write("problems/task/tests/hidden/main.py", "print('SECRET_DRIVER')");
  set("secret", "hidden: true\nprovide: hidden\ncases: [{input: 6}]");
  fs::remove(course_ / "reference/task.py");
  for (const std::string folder : {"mine", "reference/task"}) {
    write(folder + "/part.py", "import helper\ndef of(n): return helper.WHOLE // n");
    write(folder + "/helper.py", "WHOLE = 12");
  }
  EXPECT_EQ(judge({"run", "mine"}, "2").out, "6\n") << last_.err;
  EXPECT_EQ(judge({"run", "mine/part.py", "mine/helper.py"}, "3").out, "4\n") << last_.err;
  EXPECT_EQ(judge({"run", "mine", "--code", "print(of(6) + 1)"}).out, "3\n") << last_.err;
  EXPECT_EQ(last_.exit_code, 0);
  EXPECT_THAT(judge({"run", "mine/part.py"}, "3").err, HasSubstr("helper.py is missing"));
  EXPECT_EQ(judge({"run", "mine", "--set", "secret"}, "2").exit_code, 2);
  EXPECT_THAT(last_.err, HasSubstr("choose one of: samples"));
}

TEST_F(RunCommand, UsesTheSettingsOfAVisibleSet) {
  set("loose", "compare: {mode: ending}\ncases: [{input: 2}]");
  EXPECT_EQ(run_source("print('answer: 4')", "3").exit_code, 1);
  EXPECT_EQ(run_source("print('answer: 4')", "3", {"--set", "loose"}).exit_code, 0);
}

TEST_F(RunCommand, RefusesToChooseBetweenPrograms) {
  write("one.py", "print(1)");
  write("other.py", "print(2)");
  EXPECT_EQ(judge({"run", "one.py", "other.py"}, "3").exit_code, 2);
  EXPECT_THAT(last_.err, AllOf(HasSubstr("one.py"), HasSubstr("other.py")));
}

}  // namespace
}  // namespace judge::test
