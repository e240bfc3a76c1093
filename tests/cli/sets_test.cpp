#include "cli/sum_course.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;
using Sets = SumCourse;

std::string wrong_if(const std::string& condition) {
  return sum_program("printf(\"%lld\\n\", a + b + (" + condition + "));");
}

TEST_F(Sets, RunAndScoreOnlyIfWhatTheyNeedPassed) {
  write("problems/sum/tests/samples.yaml", "weight: 20\ncases: [input: 1 2, input: 3 4]\n");
  write("problems/sum/tests/secret.yaml", "{weight: 30, needs: samples, cases: [input: 5 6]}");
  write("problems/sum/tests/large.yaml", "{weight: 40, needs: secret, cases: [input: 7 8]}");
  write("problems/sum/tests/other.yaml", "{weight: 10, cases: [input: 9 9]}");
  EXPECT_EQ(grade(sum_program()).at("score"), 100);
  for (const char* jobs : {"1", "4"}) {
    const auto result = grade(wrong_if("a == 3"), {"-j", jobs, "--fresh"});
    EXPECT_EQ(case_verdicts(result), "AC WA AC SKIP SKIP");
    EXPECT_EQ(result.at("score"), 20);
  }
  EXPECT_EQ(grade(wrong_if("a == 5")).at("score"), 30);

  const auto all_run = grade(wrong_if("a == 3"), {"--all-cases"});
  EXPECT_EQ(case_verdicts(all_run), "AC WA AC AC AC");
  EXPECT_EQ(all_run.at("score"), 20);
  // The cache now has the later cases, and they must still not count.
  EXPECT_EQ(case_verdicts(grade(wrong_if("a == 3"))), "AC WA AC SKIP SKIP");
}

TEST_F(Sets, ThatAreAllVoidPassOnTheirNeeds) {
  write("problems/sum/tests/samples.yaml", "[input: 1 2]");
  write("problems/sum/tests/secret.yaml", "{needs: samples, cases: [{input: 5 6, void: true}]}");
  write("problems/sum/tests/tail.yaml", "{needs: secret, cases: [input: 7 8]}");
  EXPECT_EQ(grade(sum_program()).at("score"), 100);
  EXPECT_EQ(grade(wrong_if("a == 1")).at("score"), 0);
}

TEST_F(Sets, ShareTheirPointsByTheWeightsOfTheirCases) {
  write("problems/sum/tests/samples.yaml",
        "[{input: 1 2, weight: 0.25}, {input: 3 4, weight: 0.5}, {input: 0 0, weight: 0}]");
  write("problems/sum/tests/secret.yaml", "{hidden: true, cases: [{input: 5 6, weight: 0.25}]}");
  EXPECT_EQ(grade(wrong_if("a == 1")).at("score"), 75);
  EXPECT_EQ(grade(wrong_if("a == 3")).at("score"), 50);
  const auto free_failure = grade(wrong_if("a == 0"));
  EXPECT_EQ(free_failure.at("verdict"), "WA");
  EXPECT_EQ(free_failure.at("score"), 100);
}

TEST_F(Sets, MayReplaceTheComparison) {
  const auto padded = sum_program(R"(printf(" %lld\n", a + b);)");
  write("problems/sum/tests/samples.yaml", "[input: 1 2]");
  write("problems/sum/tests/secret.yaml", "{compare: exact, cases: [input: 1 2]}");
  EXPECT_EQ(case_verdicts(grade(padded)), "AC WA");

  write("problems/sum/tests/secret.yaml", "{compare: {checker: ../check.c}, cases: [input: 1 2]}");
  write("problems/sum/check.c", "int main() { return 0; }");
  EXPECT_EQ(case_verdicts(grade(wrong_if("1"))), "WA AC");
  write("problems/sum/check.c", "int main() { return 1; }");
  EXPECT_EQ(case_verdicts(grade(wrong_if("1"))), "WA WA");
}

TEST_F(Sets, AreNotReachedWithoutARequiredFile) {
  configure("files: [mine.c, stack.h, '*.txt']\n");
  const auto result = grade(sum_program());
  EXPECT_EQ(result.at("verdict"), "CE");
  EXPECT_THAT(result.at("message").get<std::string>(), HasSubstr("stack.h is missing"));
  EXPECT_EQ(result.at("score"), 0);
}

}  // namespace
}  // namespace judge::test
