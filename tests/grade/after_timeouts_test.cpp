#include <random>

#include "grade/course_fixture.hpp"

namespace judge::test {
namespace {

// The limits are 200 ms and then 20 ms. The input 1 is endless, 2 takes 60 ms, 3 is answered
// wrongly, 4 sleeps for ever, and any other is quick.
class AfterTimeoutsGrading : public GradingFixture {
 protected:
  AfterTimeoutsGrading() {
    fs::remove_all(course_ / "problems/sum/tests");
    course_.write("problems/sum/problem.yaml",
                  "limits: {time: 200ms, after_timeouts: {count: 2, time: 10ms}}\n");
  }

  void write_set(const std::string& name, const std::string& inputs,
                 const std::string& settings = "") {
    std::string yaml = settings + "\ncases:\n";
    for (const char input : inputs) {
      yaml += std::string{"- input: "} + input + " " + std::to_string(++cases_) + "\n";
    }
    course_.write("problems/sum/tests/" + name + ".yaml", yaml);
  }

  SubmissionResult grade(const grade::RunOptions& options = {}, int jobs = 1) {
    auto& workspace = reopen(jobs);
    grade::PreparedProblem prepared{workspace, course::load_problem(workspace.course, "sum")};
    give_tickets();
    const Submission program = submission(R"(
      while (a == 1 || (a == 2 && clock() < CLOCKS_PER_SEC * 6 / 100)) {}
      if (a == 4) pause();
#ifdef __SANITIZE_ADDRESS__
      while (clock() < CLOCKS_PER_SEC * 5 / 2) {}
#endif
      printf("%lld\n", a + b + (a == 3));)");
    return grade::grade_submission(workspace, prepared, program, options);
  }

  int cases_ = 0;
};

TEST_F(AfterTimeoutsGrading, ShortensOnlyTheCasesThatFollowAndSaysSo) {
  write_set("a", "2121021");
  const auto result = grade();
  EXPECT_EQ(verdicts(result), "AC TLE AC TLE AC TLE TLE");
  EXPECT_EQ(result.cases[3].message, "used more than 200 ms of CPU time");
  EXPECT_EQ(
      result.cases[6].message,
      "used more than 20 ms of CPU time; the limit is shorter because earlier cases timed out");
  EXPECT_EQ(verdicts(grade()), verdicts(result));
  EXPECT_EQ(runs(), 0);
}

TEST_F(AfterTimeoutsGrading, AlsoShortensTheWaitForAProgramThatSleeps) {
  write_set("a", "114");
  const auto result = grade();
  EXPECT_EQ(verdicts(result), "TLE TLE TLE");
  EXPECT_THAT(result.cases[2].message, testing::ContainsRegex("waiting.* ms; the limit is short"));
}

TEST_F(AfterTimeoutsGrading, LeavesTimeForAnInteractorThatSleeps) {
  course_.write("problems/sum/problem.yaml",
                "limits: {time: 200ms, after_timeouts: {count: 1, time: 10ms}}\n"
                "compare: {interactor: talk.c}\n");
  course_.write("problems/sum/talk.c", R"(#include <stdio.h>
#include <unistd.h>
int main(int count, char** words) {
  int first = fgetc(fopen(words[1], "r")), sum = 0;
  usleep(200000);
  printf("%c 5\n", first);
  fflush(stdout);
  return scanf("%d", &sum) != 1;
})");
  write_set("a", "10");
  EXPECT_EQ(verdicts(grade()), "TLE AC");
}

TEST_F(AfterTimeoutsGrading, LeavesTheMemoryCheckItsUsualTime) {
  course_.write("problems/sum/problem.yaml",
                "limits: {time: 200ms, after_timeouts: {count: 1, time: 1ms}}\n");
  write_set("a", "15", "memory_check: true");
  EXPECT_EQ(verdicts(grade()), "TLE AC");
}

TEST_F(AfterTimeoutsGrading, FollowsTheCasesWhenTheyChange) {
  write_set("b", "122");
  EXPECT_EQ(verdicts(grade()), "TLE AC AC");
  write_set("a", "1");
  EXPECT_EQ(verdicts(grade()), "TLE TLE TLE TLE");
  fs::remove(course_ / "problems/sum/tests/a.yaml");
  EXPECT_EQ(verdicts(grade()), "TLE AC AC");
}

TEST_F(AfterTimeoutsGrading, CountsNoCaseThatIsRunOnlyForAllCases) {
  write_set("a", "311", "scoring: all");
  write_set("b", "11", "needs: [a]");
  write_set("c", "2");
  EXPECT_EQ(verdicts(grade({.skipping = {.all_cases = true}}, 4)), "WA TLE TLE TLE TLE AC");
  EXPECT_EQ(verdicts(grade()), "WA SKIP SKIP SKIP SKIP AC");
}

TEST_F(AfterTimeoutsGrading, GivesTheSameVerdictsAtAnyNumberOfJobs) {
  std::mt19937 random{1};
  for (int round = 0; round < 4; ++round) {
    for (const char* name : {"a", "b", "c"}) {
      std::string inputs;
      while (inputs.size() < 4) inputs += "011223"[random() % 6];
      write_set(name, inputs, random() % 3 == 0 ? "scoring: all" : "");
    }
    const auto serial = grade({.fresh = true});
    const auto parallel = grade({.fresh = true}, 6);
    EXPECT_EQ(verdicts(parallel), verdicts(serial)) << round;
    EXPECT_EQ(parallel.score, serial.score) << round;
  }
}

}  // namespace
}  // namespace judge::test
