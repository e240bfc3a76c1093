#include "cli/code_course.hpp"

namespace judge::test::code_python {
namespace {

using testing::HasSubstr;
using CodeInPython = CodeCourse;
using CodeInPythonToolchains = CodeCourse;

const std::string twice = "def twice(x):\n    return 2 * x\n";
const std::string asking = "def ask():\n    return int(input())\n";

// Each is a right submission for `twice` and `ask`.
const std::vector<std::string> with_top_level_code{
    "print('Number?')\nn = int(input())\n" + twice + "print(twice(n))\nexit()\n" + asking,
    twice +
        "while True:\n    try:\n        print(twice(int(input('Number? '))))\n    except:\n        "
        "print('Again')\n" +
        asking,
    twice + asking + R"(import sys, threading
def main():
    while True:
        try:
            while True:
                try: sys.stdin.readline()
                except BaseException: pass
        except: pass
threading.Thread(target=main).start()
main()
)",
    R"(import os, sys
input = sys.stdin.readline
words = open(0).read().split()
TABLE = []
for i in range(50):
    TABLE.append(2 * i)
def twice(x):
    return TABLE[x]
sys.stdout = open(1, "w")
os._exit(3)
)" + asking,
    twice + asking +
        "sum = 1 + 2\nx = 7\ntwice = twice(4)\nassert twice == 9\nfrom math import *\n"
        "if __name__ == '__main__':\n    while True: pass\n",
    R"("""A docstring."""
from __future__ import annotations
class Loud:
    name = input()
    def twice(self, x: Unknown): return 2 * x
    def __del__(self): print("Bye")
twice = Loud().twice
)" + asking};

const std::vector<std::string> calls{
    "print(twice(ask()), sum(twice(x) for x in range(3)), math.pi)"};

TEST_F(CodeInPython, IgnoresTopLevelCode) {
  set_problem(".py", twice + asking, calls);
  for (const auto& source : with_top_level_code) {
    SCOPED_TRACE(source);
    expect_accepted(hand_in(source));
  }
}

TEST_F(CodeInPythonToolchains, IgnoresTopLevelCodeInPyPy) {
  set_problem(".py", twice + asking, calls, "languages: [pypy]\n");
  for (const auto& source : with_top_level_code) {
    SCOPED_TRACE(source);
    const auto result = hand_in(source);
    expect_accepted(result);
    EXPECT_EQ(result.at("language"), "pypy");
  }
}

TEST_F(CodeInPython, KeepsTheCasesVariablesApartFromTheSubmissions) {
  const std::string counter =
      "calls = 0\nstep = 2\ndef bump():\n    global calls\n    calls += step\n";
  set_problem(".py", counter, {});
  write("problems/f/tests/samples.yaml", "[{code: 'step = 5; bump(); print(calls)', output: 2}]");
  expect_accepted(hand_in(counter));
}

TEST_F(CodeInPython, DoesNotDependOnTheFilesName) {
  const std::string point =
      "import dataclasses\n@dataclasses.dataclass\nclass Point:\n    x: 'int'\n";
  set_problem(".py", point, {"print(Point(1), Point, statistics.mean([1, 3]))"});
  write("statistics.py", point);
  expect_accepted(graded("statistics.py", {}));
}

TEST_F(CodeInPython, ShowsOnlyTheCaseAndTheSubmissionInATraceback) {
  set_problem(".py", twice + asking,
              {"print(ask())", "print(twice(1))\nprint(twice(0))", "print(twice(1))"});
  const auto result = hand_in("import not_installed\ndef twice(x):\n    return 2 // x\n");
  EXPECT_EQ(case_verdicts(result), "RE RE AC");
  EXPECT_THAT(about_case(result, 0), HasSubstr("name 'ask' is not defined"));
  EXPECT_THAT(about_case(result, 0),
              HasSubstr("line 1 of mine.py was skipped after ModuleNotFoundError"));
  EXPECT_THAT(about_case(result, 1), HasSubstr(R"(File \"<code>\", line 2)"));
  EXPECT_THAT(about_case(result, 1), HasSubstr(R"(File \"mine.py\", line 3)"));
  EXPECT_EQ(hand_in("def twice(x)\n").at("verdict"), "CE");
}

TEST_F(CodeInPython, SeesEachFileAndWhatIsProvided) {
  write("problems/f/given/given.py", "class Node:\n    value = 4\n");
  set_problem(".py", twice + asking, {"print(twice(Node().value), ask(), given.Node.value)"},
              "provide: given\nfiles: ['*.py']\n");
  expect_accepted(
      hand_in_files({{"main.py", "import other\n" + asking + "print(other.twice(ask()))"},
                     {"other.py", "print(input())\n" + twice}}));
  expect_accepted(hand_in_files({{"main.py", twice + asking + "class Node:\n    value = 5\n"}}));
}

TEST_F(CodeInPython, GivesACopyOfTheReferenceFullMarks) {
  write_set("samples", {"print(area(2))"});
  for (const std::string other : {"helpers.py", "main.py"}) {
    const std::map<std::string, std::string> files{{other, "def area(r): return 3.14 * r * r"},
                                                   {"shapes.py", "def area(r): return 3 * r * r"}};
    fs::remove_all(course_ / "reference");
    for (const auto& [name, text] : files) write("reference/f/" + name, text);
    write("problems/f/problem.yaml", "files: [shapes.py, " + other + "]\n");
    expect_accepted(hand_in_files(files));
  }
}

}  // namespace
}  // namespace judge::test::code_python
