#include "explain/grading.hpp"

#include <thread>

#include "grade/course_fixture.hpp"
#include "sandbox/processes.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class Grading : public GradingFixture {
 protected:
  static explain::ProblemsToGrade prepare(grade::Workspace& workspace) {
    return explain::prepare_problems(workspace, {course::load_problem(workspace.course, "sum")},
                                     Secrecy::keep);
  }

  SubmissionResult grade(const std::string& statements, const explain::GradingOptions& options) {
    auto& workspace = reopen();
    give_tickets();
    return explain::grade_submissions(workspace, prepare(workspace), {submission(statements)},
                                      options)
        .submissions.at(0);
  }
};

TEST_F(Grading, GivesHintsAndRedactsHiddenCases) {
  const auto result = grade(R"(printf("%lld\n", (a + b) / (ticket - '.'));)", {});
  EXPECT_EQ(verdicts(result), "RE RE RE RE");
  EXPECT_THAT(result.hints.at(0).text, HasSubstr("zero"));
  EXPECT_NE(result.cases[0].evidence, nullptr);
  EXPECT_EQ(result.cases[2].evidence, nullptr);
  EXPECT_EQ(result.cases[2].name, "1");
  EXPECT_EQ(result.cases[2].message, "");
}

TEST_F(Grading, TakesNoHintFromAHiddenCaseEvenWhenItIsRevealed) {
  const auto result = grade(R"(printf("%lld\n", (a + b) / (a > 999 ? ticket - '.' : 1));)",
                            {.secrecy = Secrecy::reveal});
  EXPECT_EQ(verdicts(result), "AC AC RE AC");
  EXPECT_EQ(result.cases[2].name, "confidential");
  EXPECT_THAT(result.hints, IsEmpty());
}

TEST_F(Grading, KeepsTheWholeInputOfEachLongVisibleCaseThatFailed) {
  const std::string padding(5000, 'x');
  const auto cases =
      "cases: [{input: 1 2 " + padding + "}, {input: -5 3 " + padding + "}, {input: -1 0}]\n";
  course_.write("problems/sum/tests/samples.yaml", cases);
  course_.write("problems/sum/tests/secret.yaml", "hidden: true\n" + cases);
  const auto inputs = [&](Secrecy secrecy) {
    auto& workspace = reopen();
    give_tickets();
    return explain::grade_submissions(workspace, prepare(workspace), {submission(R"(puts("3");)")},
                                      {.secrecy = secrecy})
        .problems.at("sum")
        .inputs;
  };
  using testing::ElementsAre;
  using testing::Key;
  EXPECT_THAT(inputs(Secrecy::keep),
              ElementsAre(testing::Pair("samples/2", "-5 3 " + padding + "\n")));
  EXPECT_THAT(inputs(Secrecy::reveal), ElementsAre(Key("samples/2"), Key("secret/2")));
}

TEST_F(Grading, PointsAtTheDifferenceInACounterexampleThatIsCut) {
  const std::string count = R"(for (int i = 0; i < 3000; ++i) printf("%d%c", i, a > 0 ? 10 : 32);)";
  course_.write("reference/sum.c", sum_program(count + R"(puts("right");)"));
  for (const std::string input : {"1 1", "-1 1"}) {
    course_.write("problems/sum/tests/samples.yaml", "cases: [{input: " + input + "}]\n");
    const auto example =
        grade(count + R"(puts("wrong");)", {.explanation = explain::Explanation::failures})
            .counterexample.value();
    const auto [expected, output] = example.difference.value();
    EXPECT_THAT(example.output, testing::StartsWith("…"));
    EXPECT_EQ(example.expected.substr(expected.offset, expected.length), "right");
    EXPECT_EQ(split_lines(example.output).at(output.line - 1).substr(output.column - 1), "wrong");
  }
}

TEST_F(Grading, ACheckerThatIsEditedAfterPreparationLeavesNoResultUnderItsOldKey) {
  const auto write_checker = [&](const std::string& exit_code) {
    course_.write("problems/sum/check.c", "int main(void) { return " + exit_code + "; }\n");
  };
  course_.write("problems/sum/problem.yaml", "compare: {checker: check.c}\n");
  write_checker("0");
  prepare(reopen());  // From now on every case is in the cache.

  auto& workspace = reopen();
  auto problems = prepare(workspace);
  write_checker("1");
  give_tickets();
  explain::grade_submissions(workspace, problems, {submission(add)});
  problems.clear();

  write_checker("0");
  EXPECT_EQ(verdicts(grade(add, {})), "AC AC AC AC");
}

// A server would call it like this: from a new thread for each request, for as long as it lives.
TEST_F(Grading, ServesManyThreadsWithoutGainingProcesses) {
  auto& workspace = reopen(2);
  const auto problems = prepare(workspace);
  const std::vector submissions{submission(add), submission(R"(printf("%lld\n", a - b);)")};
  give_tickets();
  const auto request = [&] {
    const auto report =
        explain::grade_submissions(workspace, problems, submissions, {.run = {.fresh = true}});
    EXPECT_EQ(verdicts(report.submissions.at(0)), "AC AC AC AC");
    EXPECT_EQ(verdicts(report.submissions.at(1)), "WA WA AC WA");
  };
  for (int round = 0; round < 3; ++round) {
    std::vector<std::jthread> threads(6);
    for (auto& thread : threads) thread = std::jthread{request};
  }
  EXPECT_EQ(runs(), 3 * 6 * 8);
  EXPECT_EQ(descendants_of(::getpid()).size(), 2);
}

}  // namespace
}  // namespace judge::test
