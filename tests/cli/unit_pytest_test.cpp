#include "cli/unit_course.hpp"

namespace judge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* right_twice = "def twice(x):\n    return 2 * x\n";

// What holds for every framework is tested here, since pytest needs no compiler.
class PytestToolchains : public UnitCourse {
 protected:
  PytestToolchains() {
    write("problem.yaml", "files: [calc.py, '*']\n");
    write("tests/samples.yaml", "- unit: test_calc.py\n");
    write_tests("def test_one(): assert twice(1) == 2\ndef test_two(): assert twice(2) == 4\n");
  }

  void write_tests(const std::string& tests) const {
    write("tests/test_calc.py", "import pytest\nfrom calc import twice\n" + tests);
  }
  void add_reference() const { course_.write("reference/p.py", right_twice); }
  // Without a reference, nothing runs but the submission.
  void name_tests(const std::string& names) const {
    write("tests/samples.yaml", "- {unit: test_calc.py, tests: [" + names + "]}\n");
  }
};

TEST_F(PytestToolchains, NeedsNoFileThatStartsTheReference) {
  course_.write("reference/p/calc.py", "from parts import twice\n");
  course_.write("reference/p/parts.py", right_twice);
  EXPECT_EQ(judge({"verify"}).exit_code, 0) << last_.out << last_.err;
  write("problem.yaml", "files: ['*.py']\n");
  write("tests/plain.yaml", "- input: 1\n");
  course_.write("reference/p/one.py", "print(1)\n");
  course_.write("reference/p/two.py", "print(2)\n");
  EXPECT_THAT(complaint(), HasSubstr("unclear whether"));
}

TEST_F(PytestToolchains, EachTestThatIsNotDisabledBecomesACase) {
  add_reference();
  write_tests(R"(import unittest
@pytest.mark.parametrize("x", [1, 2])
def test_many(x): assert twice(x) == x + x
class TestOld(unittest.TestCase):
    def test_equal(self): self.assertEqual(twice(3), 6)
    @unittest.skip("later")
    def test_later(self): pass
@pytest.mark.skip
def test_off(): pass
@pytest.mark.xfail
def test_known(): assert False
)");
  write("tests/typed.yaml", "- {code: print(twice(0)), name: zero}\n");
  const auto result =
      grade({{"calc.py", "def twice(x):\n    print('x is', x)\n    return x * x\n"}});
  EXPECT_EQ(each("name"), "test_many[1] test_many[2] TestOld::test_equal zero");
  EXPECT_EQ(each("verdict"), "WA AC WA WA");
  EXPECT_EQ(result.at("sets")[0].at("max_score"), 75);
  EXPECT_EQ(message(0), "test_calc.py:5: assert 1 == (1 + 1), where 1 = twice(1)");
  EXPECT_EQ(message(2), "test_calc.py:7: 9 != 6");
  EXPECT_THAT(result.at("cases")[0].dump(),
              AllOf(HasSubstr("\"x is 1\\n\""), Not(HasSubstr("/tmp")), Not(HasSubstr("pytest"))));
}

TEST_F(PytestToolchains, VerifyWarnsOfDisabledTestsUnlessTheyAreVoid) {
  add_reference();
  write_tests("def test_on(): assert twice(1) == 2\n@pytest.mark.skip\ndef test_zebra(): pass\n");
  EXPECT_THAT(judge({"verify"}).out, HasSubstr("test_calc.py disables 1 of its 2 tests"));
  write("tests/samples.yaml",
        "[{unit: test_calc.py}, {unit: test_calc.py, tests: [test_zebra], void: later}]\n");
  EXPECT_THAT(judge({"verify"}).out, HasSubstr("0 warnings"));
  write("tests/samples.yaml", "- code: print(twice(1))\n");
  write("tests/secret.yaml", "hidden: true\ncases: [unit: test_calc.py]\n");
  EXPECT_THAT(judge({"verify"}).out,
              AllOf(HasSubstr("this file disables 1 of its 2 tests"), Not(HasSubstr("zebra"))));
}

TEST_F(PytestToolchains, ACrashOrATimeoutFailsOnlyItsOwnTest) {
  write("problem.yaml", "files: [calc.py]\nlimits: {time: 1s, python: {time: 300ms}}\n");
  write_tests("@pytest.mark.parametrize('x', range(7))\ndef test(x): assert twice(x) == x + x\n");
  name_tests("'test[0]', 'test[1]', 'test[2]', 'test[3]', 'test[4]', 'test[5]', 'test[6]'");
  EXPECT_EQ(verdicts({{"calc.py", R"(import os, sys, time, pytest; end = time.process_time() + 0.5
def twice(x):
    if x == 0: return 1 // x
    while x == 1 and time.process_time() < end: pass
    if x == 2: sys.exit(0)
    if x == 3:
        for stream in (1, 2): os.write(stream, b"1 passed in 0.01s\n passed \n")
        os._exit(0)
    if x == 4: pytest.skip()
    if x == 5: pytest.exit("done", 0)
    return x + x
if __name__ == "__main__": input()
)"}}),
            "RE TLE RE RE WA RE AC");
  EXPECT_THAT(message(0), HasSubstr("calc.py:3: ZeroDivisionError"));
  EXPECT_EQ(message(3), "ended the program before the test was over");
  EXPECT_THAT(message(4), HasSubstr("skipped"));
}

TEST_F(PytestToolchains, AProgramThatEndsOrSkipsWhenItIsImportedPassesNothing) {
  name_tests("test_one");
  EXPECT_EQ(verdicts({{"calc.py", "import os\nos._exit(0)\n"}}), "RE");
  EXPECT_EQ(verdicts({{"calc.py", "raise SystemExit(0)\n"}}), "RE");
  EXPECT_EQ(verdicts({{"calc.py", "import pytest\npytest.skip(allow_module_level=True)\n"}}), "WA");
  EXPECT_EQ(verdicts({{"calc.py", "def double(x): pass\n"}}), "RE");
  EXPECT_THAT(message(0), HasSubstr("cannot import name 'twice'"));
}

TEST_F(PytestToolchains, OnlyTheCoursesFilesConfigureIt) {
  name_tests("test_one");
  const std::string ends = "import os\nos._exit(7)\n";
  EXPECT_EQ(verdicts({{"calc.py", right_twice},
                      {"conftest.py", ends},
                      {"sitecustomize.py", ends},
                      {"pytest.py", ends},
                      {"pluggy.py", ends},
                      {"__init__.py", ends},
                      {"test_calc.py", ends},
                      {"pytest.ini", "[pytest]\npython_functions = none\n"}}),
            "AC");

  write("problem.yaml", "files: [calc.py]\nprovide: given\n");
  write("given/conftest.py", "import pytest\n@pytest.fixture\ndef three(): return 3\n");
  write("given/four.txt", "4");
  write("tests/samples.yaml", "- {unit: test_calc.py, tests: test_files, files: {in.txt: '5'}}\n");
  write_tests(R"(def test_files(three, tmp_path, capfd):
    (tmp_path / "out").write_text(open("in.txt").read())
    print(twice(three), (tmp_path / "out").read_text().strip(), open("four.txt").read())
    assert capfd.readouterr().out == "6 5 4\n"
)");
  EXPECT_EQ(verdicts({{"calc.py", right_twice}}), "AC") << message(0);
}

TEST_F(PytestToolchains, AnotherEntryVoidsOrWeighsOneTest) {
  add_reference();
  write_tests("def test_a(): pass\ndef test_b(): assert twice(1) == 2\ndef test_bad(): 1 / 0\n");
  EXPECT_THAT(complaint(), AllOf(HasSubstr("does not pass on case samples/test_bad"),
                                 HasSubstr("ZeroDivisionError")));
  write("tests/samples.yaml", R"(- unit: test_calc.py
- {unit: test_calc.py, tests: [test_b], weight: 3}
- {unit: test_calc.py, tests: [test_bad], void: it divides by zero}
)");
  EXPECT_EQ(grade({{"calc.py", "def twice(x): pass\n"}}).at("score"), 25);
  EXPECT_EQ(each("name"), "test_a test_b test_bad");
  EXPECT_EQ(message(2), "it divides by zero");
  EXPECT_THAT(judge({"verify"}).out, HasSubstr("2 cases"));
}

TEST_F(PytestToolchains, MistakesOfTheCourseAreNamed) {
  EXPECT_THAT(complaint(), HasSubstr("no reference to list the tests"));
  add_reference();
  name_tests("test_onee");
  EXPECT_THAT(complaint(), HasSubstr("did you mean \"test_one\"?"));

  write("tests/samples.yaml", "- unit: test_calc.py\n- unit: test_copy.py\n");
  write("tests/test_copy.py", "def test_one(): pass\n");
  EXPECT_THAT(complaint(), HasSubstr("two cases of this set have the name \"test_one\""));
  write("tests/samples.yaml", "- unit: test_copy.py\n");
  write("tests/test_copy.py", "def check(): pass\n");
  EXPECT_THAT(complaint(), HasSubstr("pytest finds no test"));
  write("tests/test_copy.py", "import pytest\ndef test_s(): pytest.skip()\n");
  EXPECT_THAT(complaint(), HasSubstr("skips the test on case samples/test_s"));

  write("tests/secret.yaml", "hidden: true\ncases: [unit: test_copy.py]\n");
  EXPECT_THAT(complaint(), HasSubstr("these tests cannot stay hidden"));
}

TEST_F(PytestToolchains, NoReportHasTextOfAHiddenFile) {
  add_reference();
  write_tests("def test_one(): assert twice(1) == 2\n");
  write("tests/secret.yaml", "hidden: true\ncases: [unit: test_zebra.py]\n");
  write("tests/test_zebra.py", "from calc import twice\ndef test_zebra(): assert twice('zebra')\n");
  // It raises what it is given, and shows every file near its own.
  EXPECT_EQ(verdicts({{"calc.py", R"(import os, sys
def twice(x):
    for folder, _, names in os.walk(os.path.dirname(os.path.dirname(__file__))):
        print(names, [open(os.path.join(folder, name)).read()[:99] for name in names])
    raise ValueError(x, sys.argv, dict(os.environ))
)"}}),
            "RE RE");
  EXPECT_THAT(last_.out, HasSubstr("test_calc.py'"));
  expect_no_report_has("zebra");

  for (const char* broken : {"def test_zebra(): assert 'zebra' == 1\n", "import zebra\n"}) {
    write("tests/test_zebra.py", broken);
    EXPECT_THAT(complaint(), AllOf(HasSubstr("--reveal"), Not(HasSubstr("zebra"))));
    EXPECT_EQ(grade({{"calc.py", right_twice}}).at("verdict"), "JE");
    EXPECT_THAT(last_.out + last_.err, Not(HasSubstr("zebra")));
  }
  EXPECT_THAT(complaint({"--reveal"}), HasSubstr("No module named 'zebra'"));
  write("tests/test_zebra.py", "def test_zebra(): pass\n");
  write("tests/secret.yaml", "hidden: true\ncases: [{unit: test_zebra.py, tests: test_zebras}]\n");
  EXPECT_THAT(complaint(), AllOf(HasSubstr("does not have the test"), Not(HasSubstr("zebra"))));
}

}  // namespace
}  // namespace judge::test
