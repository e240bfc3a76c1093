#include "cli/sum_course.hpp"

namespace judge::test {
namespace {

using Regrade = SumCourse;

// Always wrong, and different on every run, so a repeated output is a cached one.
std::string clock_printer() {
  return "#include <time.h>\n" +
         sum_program(R"(struct timespec t; clock_gettime(CLOCK_REALTIME, &t);
                        printf("%ld.%ld", (long)t.tv_sec, t.tv_nsec);)");
}

TEST_F(Regrade, RunsOnlyTheAddedCaseUnlessToldToBeFresh) {
  const auto first = grade(clock_printer()).at("cases");
  configure("cases: [{input: 5 5}]\n");
  const auto second = grade(clock_printer()).at("cases");
  ASSERT_EQ(second.size(), 5U);
  EXPECT_EQ(second[0], first[0]);
  EXPECT_EQ(second[1], first[1]);
  EXPECT_EQ(second[2].at("expected"), "10\n");
  EXPECT_NE(grade(clock_printer(), {"--fresh"}).at("cases")[0].at("output"), first[0].at("output"));
}

TEST_F(Regrade, FollowsAChangeToTheReferenceOrItsHeader) {
  const auto reference = [](const std::string& extra) {
    return "#include \"bias.h\"\n" +
           sum_program("printf(\"%lld\", a + b + (a < 0) * (BIAS" + extra + "));");
  };
  write("reference/bias.h", "#define BIAS 0\n");
  write("reference/sum.c", reference(""));
  EXPECT_EQ(grade(sum_program()).at("verdict"), "AC");
  write("reference/bias.h", "#define BIAS 1\n");
  EXPECT_EQ(grade(sum_program()).at("verdict"), "WA");
  write("reference/sum.c", reference(" - 1"));
  EXPECT_EQ(grade(sum_program()).at("verdict"), "AC");
}

TEST_F(Regrade, FollowsAChangeToTheGeneratorOrItsHeader) {
  configure("generator: make.c\ncases: [{generate: any}]\n");
  const auto wrong = sum_program("puts(\"no\");");
  const auto generator = [&](const std::string& second) {
    write("problems/sum/make.c",
          "#include <stdio.h>\n#include \"first.h\"\n"
          "int main(void) { printf(FIRST \" " +
              second + "\\r\\n\"); }");
  };
  write("problems/sum/first.h", "#define FIRST \"1\"\n");
  generator("2");
  EXPECT_EQ(grade(wrong).at("cases")[2].at("input"), "1 2\n");
  generator("3");
  EXPECT_EQ(grade(wrong).at("cases")[2].at("input"), "1 3\n");
  write("problems/sum/first.h", "#define FIRST \"4\"\n");
  EXPECT_EQ(grade(wrong).at("cases")[2].at("expected"), "7\n");
}

TEST_F(Regrade, FollowsAChangeToTheCheckerOrItsHeader) {
  configure("compare: {checker: check.c}\n");
  write("problems/sum/tests/samples.yaml", "- input: 1 2\n");
  write("problems/sum/code.h", "#define CODE 0\n");
  write("problems/sum/check.c", "#include \"code.h\"\nint main(void) { return CODE; }");
  EXPECT_EQ(grade(sum_program()).at("verdict"), "AC");
  write("problems/sum/code.h", "#define CODE 1\n");
  EXPECT_EQ(grade(sum_program()).at("verdict"), "WA");
  write("problems/sum/check.c", "int main(void) { return 0; }");
  EXPECT_EQ(grade(sum_program()).at("verdict"), "AC");
}

TEST_F(Regrade, FollowsAChangeToALimitTheComparerOrTheValidator) {
  const auto hungry =
      sum_program(R"(for (int i = 0; i < 10000; ++i) *(volatile char*)malloc(4096) = 1;
                                     printf(" %lld", a + b);)");
  EXPECT_EQ(grade(hungry).at("verdict"), "AC");
  configure("limits: {memory: 16MB}\n");
  EXPECT_EQ(grade(hungry).at("verdict"), "MLE");
  configure("compare: exact\n");
  EXPECT_EQ(grade(hungry).at("verdict"), "WA");
  configure("validator: legal.c\n");
  write("problems/sum/legal.c", sum_program("return 42;"));
  EXPECT_EQ(grade(hungry).at("verdict"), "AC");
  write("problems/sum/legal.c", sum_program("return 43;"));
  grade(hungry);
  EXPECT_EQ(last_.exit_code, 2);
}

}  // namespace
}  // namespace judge::test
