#include "cli/one_problem.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// The program answers the input 3 wrongly, and sleeps for `a` tenths of a second above that.
class Stopping : public OneProblem {
 protected:
  Stopping() {
    configure("limits: {time: 30s}");
    write("reference/task.c", sum_program());
    write("mine.c", "#include <unistd.h>\n" + sum_program(R"(
      if (a > 3) usleep(a * 100000);
      printf("%lld\n", a == 3 ? -777 : a + b);)"));
  }

  // What the judge shows on a terminal. It is killed once it has shown `last_words`, if given.
  std::string on_terminal(const std::string& last_words) const {
    const std::string script = R"(
import os, pty, subprocess, sys
screen, terminal = pty.openpty()
judge = subprocess.Popen([sys.argv[1], "grade", "mine.c"], stdout=terminal)
os.close(terminal)
shown = b""
try:
    while not sys.argv[2] or sys.argv[2].encode() not in shown:
        shown += os.read(screen, 9999)
    judge.terminate()
except OSError:
    pass
judge.wait()
sys.stdout.buffer.write(shown)
)";
    return run({"python3", "-c", script, judge_binary(), last_words},
               {.folder = course_.path(),
                .environment = {{"JUDGE_CACHE_DIR", temporary_ / "cache"},
                                {"TERM", "xterm"},
                                {"NO_COLOR", "1"}}})
        .out;
  }
};

TEST_F(Stopping, ATerminalShowsTheFirstFailureWhileTheRestRun) {
  set("main", "[{input: 1 0}, {input: 3 0}, {input: 500 0}]");
  const std::string shown = on_terminal("^^^^");
  EXPECT_THAT(shown, HasSubstr("Case main/2"));
  EXPECT_THAT(shown, Not(HasSubstr("points")));
}

TEST_F(Stopping, TheReportThatFollowsDoesNotRepeatTheCase) {
  set("main", "[{input: 3 0}, {input: 10 0}]");
  const std::string shown = on_terminal("");
  EXPECT_THAT(shown, HasSubstr("The details are above."));
  EXPECT_EQ(shown.find("Expected"), shown.rfind("Expected"));
  EXPECT_THAT(judge({"grade", "mine.c"}).out, testing::StartsWith("Course"));
}

TEST_F(Stopping, AHiddenFailureStaysHiddenWhenItIsShownEarly) {
  set("main", "hidden: true\ncases: [{name: tricky, input: 3 4242}, {input: 500 0}]");
  const std::string shown = on_terminal("The case is hidden");
  EXPECT_THAT(shown, HasSubstr("Case main/1"));
  for (const char* secret : {"tricky", "424", "777"}) EXPECT_THAT(shown, Not(HasSubstr(secret)));
}

TEST_F(Stopping, FailFastGivesNoScoreAfterAFailure) {
  set("main", "[{input: 1 0}, {input: 2 0}]");
  EXPECT_EQ(report_on({"mine.c", "--fail-fast"}).at("score"), 100);

  set("more", "[{input: 3 0}, {input: 1 1}, {input: 500 0}]");
  const auto report = report_on({"mine.c", "--fail-fast", "-j", "1", "--report", "saved.json"});
  EXPECT_EQ(last_.exit_code, 1);
  EXPECT_EQ(report.at("verdict"), "WA");
  EXPECT_TRUE(report.at("score").is_null());
  EXPECT_TRUE(report.at("sets").at(0).at("score").is_null());
  EXPECT_EQ(report.at("cases").at(3).at("verdict"), "SKIP");
  EXPECT_THAT(judge({"merge", "saved.json"}).out, HasSubstr("stopped at the first failure"));
  EXPECT_EQ(judge({"grade", "mine.c", "--fail-fast", "--pass-mark", "10"}).exit_code, 2);
}

TEST_F(Stopping, StopAfterKeepsThePointsEarnedAndCachesNoCutRun) {
  set("a", "[{input: 1 0}, {input: 2 0}]");
  ASSERT_EQ(verdicts_of({"mine.c"}), "AC; AC");
  set("b", "[{input: 1 0}, {input: 25 0}]");
  const auto report = report_on({"mine.c", "--stop-after", "2s", "--report", "saved.json"});
  EXPECT_EQ(last_.exit_code, 1);
  EXPECT_EQ(report.at("verdict"), "TLE");
  EXPECT_EQ(report.at("score"), 75);
  EXPECT_EQ(report.at("cases_not_run"), 1);
  for (const char* format : {"text", "markdown", "html", "gradescope", "classroom50"}) {
    EXPECT_THAT(judge({"merge", "saved.json", "--format", format}).out, HasSubstr("1 case was not"))
        << format;
  }
  const auto tests =
      nlohmann::json::parse(judge({"merge", "saved.json", "--format", "gradescope"}).out)["tests"];
  EXPECT_EQ(tests.at(1).at("status"), "failed");
  EXPECT_EQ(verdicts_of({"mine.c"}), "AC; AC; AC; AC");
  EXPECT_EQ(judge({"grade", "mine.c", "--stop-after", "soon"}).exit_code, 2);
}

TEST_F(Stopping, ASlowSubmissionLeavesTimeForTheNextAndIsInDoubt) {
  set("main",
      "[{input: 9 0}, {input: 9 1}, {input: 9 2}, {input: 9 3}, {input: 9 4}, {input: 9 5}]");
  write("class/s001/task.c", course_.read("mine.c"));
  write("class/s002/task.c", sum_program());
  ASSERT_EQ(verdicts_of({"class/s002/task.c"}), "AC; AC; AC; AC; AC; AC");
  judge({"grade", "class", "--stop-after", "4s", "-j", "1", "--fresh", "--format", "json"});
  const auto report = nlohmann::json::parse(last_.out);
  EXPECT_GT(report.at("submissions").at(0).at("cases_not_run"), 0);
  EXPECT_EQ(report.at("submissions").at(1).at("verdict"), "AC");
  EXPECT_EQ(report.at("grades").at(0).at("doubts").size(), 1U);
  write("class/s001/task.c", sum_program("puts(\"0\");"));
  EXPECT_THAT(judge({"grade", "class"}).out, HasSubstr("mean"));
  EXPECT_THAT(judge({"grade", "class", "--fail-fast"}).out, Not(HasSubstr("mean")));
}

TEST_F(Stopping, ACaseThatOutlastsItsShareOfTheTimeIsNotStartedAgain) {
  set("main", "[{input: 30 0}]");
  std::vector<std::string> words{"grade", "mine.c"};
  for (const char* name : {"r1.c", "r2.c"}) {
    write(name, sum_program());
    words.emplace_back(name);
  }
  words.insert(words.end(), {"--stop-after", "7s", "-j", "1", "--fresh"});
  EXPECT_EQ(judge(words).exit_code, 0) << last_.out;
}

TEST_F(Stopping, ASetThatDoesNotCompileIsNoVerdictOnTheCasesNotRun) {
  write("problems/task/broken/extra.c", "int missing(void); int f(void) { return missing(); }");
  set("a", "provide: ../broken\ncases: [{input: 1 0, output: 1}]");
  set("b", "[{input: 500 0, output: 500}]");
  fs::remove(course_ / "reference/task.c");
  const auto report = report_on({"mine.c", "--stop-after", "2s"});
  EXPECT_GT(report.value("cases_not_run", 0), 0) << report;
}

TEST_F(Stopping, VerifySuggestsAfterTimeoutsWhereALoopCostsOverAMinute) {
  set("main", "[{input: 1 0}, {input: 2 0}]");
  const auto said_with = [&](const std::string& settings) {
    configure(settings);
    EXPECT_EQ(judge({"verify", "--format", "json"}).exit_code, 0) << last_.out;
    return last_.out;
  };
  EXPECT_THAT(said_with("limits: {time: 10s}"), HasSubstr("in Python would cost 1.2 minutes"));
  EXPECT_THAT(said_with("{languages: [c], limits: {time: 10s}}"), Not(HasSubstr("after_time")));
  EXPECT_THAT(said_with("limits: {time: 10s, after_timeouts: {count: 1, time: 1s}}"),
              Not(HasSubstr("after_time")));
  write("reference/task.c", "#include <time.h>\n" + sum_program(R"(
    while (clock() < CLOCKS_PER_SEC / 20) {} printf("%lld\n", a + b);)"));
  EXPECT_THAT(said_with("limits: {after_timeouts: {count: 1, time: 1ms}}"),
              HasSubstr("after_timeouts leaves only 11 ms"));
  configure("limits: {after_timeouts: {count: 3, time: 100}}");
  EXPECT_THAT(judge({"list"}).err, HasSubstr("a bare number is seconds"));
}

}  // namespace
}  // namespace judge::test
