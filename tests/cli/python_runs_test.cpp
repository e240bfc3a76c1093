#include "cli/one_problem.hpp"

namespace judge::test {
namespace {

class PythonRuns : public OneProblem {
 protected:
  PythonRuns() {
    set("main", "[{input: a, output: ok}, {input: b, output: ok}, {input: c, output: ok}]");
  }
};

TEST_F(PythonRuns, NothingCarriesOverToTheNextCase) {
  write("mine.py", R"(import builtins, gc, os, signal, sys
assert gc.get_freeze_count(), "this is no copy of the fork server"
clean = (not hasattr(builtins, "mark") and "MARK" not in os.environ and "json" not in sys.modules
         and os.getcwd() != "/" and os.umask(0) == 0o22 and signal.alarm(5) == 0
         and len(sys.stdin.read(1)) == 1)
print("ok" if clean else "dirty")
import json
builtins.mark = os.environ["MARK"] = "1"
os.chdir("/")
)");
  EXPECT_EQ(verdicts_of({"mine.py", "-j", "1"}), "AC; AC; AC");
}

TEST_F(PythonRuns, EachCaseHasItsOwnProcessAndRandomNumbers) {
  for (const char* value : {"random.random()", "os.getpid()"}) {
    write("mine.py", "import gc, os, random\nassert gc.get_freeze_count()\nprint(" +
                         std::string{value} + ")\n");
    const auto cases = report_on({"mine.py", "-j", "1", "--fresh"}).at("cases");
    ASSERT_EQ(cases.size(), 3U);
    EXPECT_NE(cases[0].at("message"), cases[1].at("message")) << value;
    EXPECT_NE(cases[1].at("message"), cases[2].at("message")) << value;
  }
}

TEST_F(PythonRuns, AStudentsModuleIsNotLoadedByTheForkServer) {
  configure("files: [main.py, '*.py']");
  write("task/main.py", "import gc\nprint('ok' if gc.get_freeze_count() else 'not forked')\n");
  for (const char* name : {"ctypes", "struct", "judge_fork_server", "sitecustomize"}) {
    write("task/" + std::string{name} + ".py", "import os\nos._exit(7)\n");
  }
  EXPECT_EQ(verdicts_of({"task", "--student", "s001"}), "AC; AC; AC");
}

TEST_F(PythonRuns, AFunctionOfTheForkServerDoesNotStandInForAMissingOne) {
  configure("languages: [python]");
  set("main", "[{code: 'print(ran_to_its_end())', output: 'False'}]");
  EXPECT_THAT(grade("mine.py", "x = 1\n"), testing::HasSubstr("RE"));
  EXPECT_THAT(last_.out, testing::HasSubstr("NameError"));
}

}  // namespace
}  // namespace judge::test
