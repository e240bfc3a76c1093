#include "grade/submission_run.hpp"

#include "grade/course_fixture.hpp"

namespace judge::test {
namespace {

class SubmissionRun : public GradingFixture {
 protected:
  SubmissionResult grade(const Submission& handed_in, const grade::RunOptions& options = {},
                         int jobs = 1, const std::string& tickets = "") {
    auto& workspace = reopen(jobs);
    grade::PreparedProblem prepared{workspace, course::load_problem(workspace.course, "sum")};
    give_tickets(tickets);
    return grade::grade_submission(workspace, prepared, handed_in, options);
  }

  void configure(const std::string& yaml) const {
    course_.write("problems/sum/problem.yaml", yaml);
  }

  // The first set has the inputs "1 0" to "4 0". The hidden set's two cases follow.
  void write_first_set(const std::string& scoring) const {
    course_.write("problems/sum/tests/samples.yaml",
                  "scoring: " + scoring +
                      "\ncases: [{input: 1 0}, {input: 2 0}, {input: 3 0}, {input: 4 0}]\n");
  }

  static constexpr const char* wrong_on_two = R"(printf("%lld\n", a == 2 ? -1 : a + b);)";
};

TEST_F(SubmissionRun, SkipsTheRestOfAnAllOrNothingSetAndNoOther) {
  write_first_set("all");
  EXPECT_EQ(verdicts(grade(submission(wrong_on_two))), "AC WA SKIP SKIP AC AC");
  EXPECT_EQ(runs(), 4);

  write_first_set("each");
  EXPECT_EQ(verdicts(grade(submission(wrong_on_two), {.fresh = true})), "AC WA AC AC AC AC");
  EXPECT_EQ(runs(), 6);
}

TEST_F(SubmissionRun, SkipsTheSameCasesWhateverIsCachedAndAtAnyNumberOfJobs) {
  write_first_set("all");
  const auto program = submission(wrong_on_two);
  EXPECT_EQ(verdicts(grade(program, {}, 4)), "AC WA SKIP SKIP AC AC");
  EXPECT_EQ(verdicts(grade(program, {.skipping = {.all_cases = true}})), "AC WA AC AC AC AC");
  EXPECT_EQ(verdicts(grade(program)), "AC WA SKIP SKIP AC AC");
  EXPECT_EQ(runs(), 0);
}

TEST_F(SubmissionRun, StopsAtALimitOnlyIfAskedTo) {
  write_first_set("each");
  configure("limits: {output: 1KB}\n");
  const auto program = submission(R"(while (a == 2) puts("flood"); printf("%lld\n", a + b);)");
  EXPECT_EQ(verdicts(grade(program, {.skipping = {.stop_at_limit = true}})),
            "AC OLE SKIP SKIP SKIP SKIP");
  EXPECT_EQ(runs(), 2);
  EXPECT_EQ(verdicts(grade(program)), "AC OLE AC AC AC AC");
  EXPECT_EQ(runs(), 4);
}

TEST_F(SubmissionRun, StopsAtAJudgeErrorAndDoesNotCacheIt) {
  course_.write("problems/sum/tests/samples.yaml", "cases: [{input: 1 0}, {input: 2 0}]\n");
  course_.write("problems/sum/check.c", "int main(void) { return 3; }\n");
  configure("compare: {checker: check.c}\n");
  for (int round = 0; round < 2; ++round) {
    const auto result = grade(submission(add));
    EXPECT_EQ(verdicts(result), "JE SKIP SKIP SKIP");
    EXPECT_EQ(result.score, std::nullopt);
    EXPECT_EQ(runs(), 1);
  }
}

TEST_F(SubmissionRun, ReusesResultsUntilSomethingThatCouldChangeThemChanges) {
  Submission program = submission(add);
  const struct {
    const char* change;
    std::function<void()> make;
    std::size_t runs;
  } steps[] = {
      {"an empty cache", [] {}, 4},
      {"nothing", [] {}, 0},
      {"the title and points", [&] { configure("title: Other\npoints: 7\n"); }, 0},
      {"the student and the path", [&] { program.student.id = program.path = "s002"; }, 0},
      {"one input",
       [&] {
         course_.write("problems/sum/tests/samples.yaml", "cases: [{input: 1 2}, {input: 6 6}]\n");
       },
       1},
      {"one answer",
       [&] {
         course_.write("reference/sum.c", sum_program(R"(printf("%lld\n", a + b + (a == 6));)"));
       },
       1},
      {"the time limit", [&] { configure("limits: {time: 3s}\n"); }, 4},
      {"the memory limit", [&] { configure("limits: {memory: 64MB}\n"); }, 4},
      {"the output limit", [&] { configure("limits: {output: 1MB}\n"); }, 4},
      {"the comparison", [&] { configure("compare: {mode: lines}\n"); }, 4},
      {"the flags", [&] { configure_c("extra_flags: -DX"); }, 4},
      {"the source", [&] { program = submission(std::string{add} + ";"); }, 4},
      {"the file's name", [&] { program = submission(std::string{add} + ";", "other.c"); }, 4},
      {"a second file",
       [&] {
         program.files = program.files.with({"extra.h", Blob{}});
       },
       4},
  };
  for (const auto& step : steps) {
    step.make();
    EXPECT_EQ(grade(program).cases.size(), 4) << step.change;
    EXPECT_EQ(runs(), step.runs) << step.change;
  }
  grade(program, {.fresh = true});
  EXPECT_EQ(runs(), 4);
}

TEST_F(SubmissionRun, RepeatsARunThatWasJustOverTheTimeLimitOnce) {
  configure("limits: {time: 500ms}\n");
  // The ticket 'n' makes a near miss, and 'e' an endless loop.
  const auto program = submission(
      std::string{"while (ticket == 'e' || (ticket == 'n' && clock() < 505000)) {}"} + add);
  const struct {
    const char *tickets, *verdicts;
    std::size_t runs;
  } rows[] = {
      {"n", "AC AC AC AC", 5},
      {"nn", "TLE AC AC AC", 5},
      {"e", "TLE AC AC AC", 4},
  };
  for (const auto& row : rows) {
    EXPECT_EQ(verdicts(grade(program, {.fresh = true}, 1, row.tickets)), row.verdicts)
        << row.tickets;
    EXPECT_EQ(runs(), row.runs) << row.tickets;
  }
}

TEST_F(SubmissionRun, RepeatsANearMissWithAnInteractorToo) {
  course_.write("problems/sum/talk.c",
                "#include <stdio.h>\nint main(void) { int n = 0; puts(\"1 2\"); fflush(stdout);\n"
                "  return scanf(\"%d\", &n) != 1 || n != 3; }\n");
  configure("limits: {time: 500ms}\ncompare: {interactor: talk.c}\n");
  course_.write("problems/sum/tests/samples.yaml", "cases: [{input: a}]\n");
  const auto program =
      submission(std::string{"while (ticket == 'n' && clock() < 505000) {}"} + add);
  EXPECT_EQ(verdicts(grade(program, {}, 1, "n")), "AC AC AC");
  EXPECT_EQ(runs(), 4);
}

}  // namespace
}  // namespace judge::test
