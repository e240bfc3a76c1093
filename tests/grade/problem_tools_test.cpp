#include "grade/problem_tools.hpp"

#include "grade/course_fixture.hpp"
#include "grade/fingerprint.hpp"

namespace judge::test {
namespace {

using namespace std::literals;
using ProblemTools = GradingFixture;

TEST_F(ProblemTools, GiveAProgramTheArgumentsAndFilesOfItsCase) {
  course_.write("reference/sum.c",
                "#include <stdio.h>\nint main(int count, char** args) {\n"
                "  FILE* file = fopen(args[count - 1], \"r\");\n"
                "  puts(file ? (char[]){fgetc(file), 0} : \"none\");\n}\n");
  auto& workspace = reopen();
  const auto problem = course::load_problem(workspace.course, "sum");
  grade::ProblemTools tools{workspace, problem};
  grade::CaseData data{.args = {"data/a.txt"}, .files = {"data/a.txt", Blob::from_text("7")}};
  data = tools.answered(data);
  EXPECT_EQ(data.answer.text(), "7\n");

  const auto program = tools.program(course_ / "reference/sum.c");
  EXPECT_EQ(tools.run_case(*program, problem.limits, data).credit, 1);
  const Digest with_files = grade::fingerprint(data);
  data.files = {};
  EXPECT_NE(grade::fingerprint(data), with_files);
  const auto without_files = tools.run_case(*program, problem.limits, data);
  EXPECT_EQ(without_files.credit, 0);
  EXPECT_EQ(without_files.evidence->output.text, "none\n");
}

TEST_F(ProblemTools, StopAtTheDeadlineOfOneCallAndNoOther) {
  course_.write("reference/sum.c", sum_program(R"(while (a == 0) {} printf("%lld\n", a + b);)"));
  auto& workspace = reopen();
  const auto problem = course::load_problem(workspace.course, "sum");
  grade::ProblemTools tools{workspace, problem};
  const grade::CaseData endless{.input = Blob::from_text("0 0\n")};
  const auto program = tools.program(course_ / "reference/sum.c");
  EXPECT_THROW(tools.answered(endless, Deadline::after(20ms)), OutOfTime);
  EXPECT_EQ(tools.run_case(*program, problem.limits, endless, Deadline::after(20ms)).verdict,
            Verdict::judge_error);
  EXPECT_EQ(tools.answered({.input = Blob::from_text("1 2\n")}).answer.text(), "3\n");
}

}  // namespace
}  // namespace judge::test
