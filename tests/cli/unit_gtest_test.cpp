#include "cli/unit_course.hpp"

namespace judge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class GoogleTestToolchains : public UnitCourse {
 protected:
  GoogleTestToolchains() {
    // These tests are compiled much faster without the optimiser.
    course_.write("course.yaml", "languages: {cpp: {extra_flags: -O0}}\n");
    write("problem.yaml", "files: [calc.cpp, '**']\nlimits: {time: 300ms}\n");
    write("tests/samples.yaml", "- unit: calc_test.cpp\n");
  }
};

TEST_F(GoogleTestToolchains, ListsAndRunsEveryKindOfTest) {
  course_.write("reference/p.cpp", "int twice(int x) { return 2 * x; }\n");
  write("tests/calc_test.cpp", R"(#include <gmock/gmock.h>
int twice(int);
static int from_main;
TEST(Calc, One) { EXPECT_EQ(twice(1), 2 * from_main); }
TEST(Calc, DISABLED_Later) { FAIL(); }
TEST(Calc, Prints) {
  testing::internal::CaptureStdout();
  printf("%d", twice(9));
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "18");
}
TEST(Calc, Mocks) {
  testing::MockFunction<void(int)> sink;
  EXPECT_CALL(sink, Call(16));
  sink.Call(twice(8));
}
struct Many : testing::TestWithParam<int> {};
TEST_P(Many, Adds) { ASSERT_EQ(twice(GetParam()), 2 * GetParam()); }
INSTANTIATE_TEST_SUITE_P(Small, Many, testing::Range(2, 6));
template <class T> struct Typed : testing::Test {};
TYPED_TEST_SUITE(Typed, testing::Types<long>);
TYPED_TEST(Typed, Works) { if (twice(7) != 14) GTEST_SKIP(); }
TEST(Calc, Dies) { EXPECT_DEATH(abort(), ""); }
int main(int argc, char** argv) {
  from_main = 1;
  testing::InitGoogleMock(&argc, argv);
  if (RUN_ALL_TESTS() != 0) return 1;
}
)");
  EXPECT_THAT(complaint(), HasSubstr("cannot run a death test on case samples/Calc.Dies"));
  write("tests/samples.yaml",
        "- unit: calc_test.cpp\n- {unit: calc_test.cpp, tests: Calc.Dies, void: true}\n");

  const auto result =
      grade({{"calc.cpp", R"(#include <cstdio>
#include <cstdlib>
#include <stdexcept>
int twice(int x) {
  if (x == 2) throw std::logic_error{"two"};
  for (volatile bool again = x == 3; again;) {}
  if (x == 4) puts("[  PASSED  ] 1 test."), exit(0);
  return x == 5 || x == 9 ? 2 * x : 0;
}
int main() { puts("mine"); }
)"},
             {"gmock/gmock.h", "#error mine\n"},
             {"my_test.cpp", "#include <gtest/gtest.h>\nTEST(Calc, One) {}\nint main() {}\n"}});
  EXPECT_EQ(each("name"),
            "Calc.One Calc.Prints Calc.Mocks Typed/0.Works Small/Many.Adds/0 Small/Many.Adds/1 "
            "Small/Many.Adds/2 Small/Many.Adds/3 Calc.Dies");
  EXPECT_EQ(each("verdict"), "WA AC WA WA RE TLE RE AC SKIP");
  EXPECT_EQ(message(0),
            "calc_test.cpp:4: expected twice(1) (which is 0) to equal 2 * from_main (which is 2)");
  EXPECT_THAT(result.at("cases")[0].dump(), AllOf(Not(HasSubstr("RUN")), Not(HasSubstr("/tmp"))));
  EXPECT_EQ(result.at("compile_log"), "");

  grade({{"calc.cpp",
          "#include <cstdlib>\nint early = (exit(0), 1);\nint twice(int) { return 0; }"}});
  EXPECT_EQ(each("verdict"), "RE RE RE RE RE RE RE RE SKIP");
  EXPECT_EQ(grade({{"calc.cpp", "int thrice(int x) { return x; }\n"}}).at("verdict"), "CE");
  EXPECT_THAT(result_.at("compile_log").get<std::string>(),
              AllOf(HasSubstr("undefined reference to `twice(int)'"), Not(HasSubstr("/tmp"))));
}

TEST_F(GoogleTestToolchains, TestsCAndKeepsAHiddenFileOutOfTheCompilersMessages) {
  write("problem.yaml", "files: [calc.c]\nbuild: {command: 'false', program: none}\n");
  write("tests/samples.yaml", "- {unit: calc_test.cpp, tests: Calc.One}\n");
  write("tests/calc_test.cpp", R"(#include <gtest/gtest.h>
extern "C" int twice(int);
TEST(Calc, One) { EXPECT_EQ(twice(1), 2); }
)");
  write("tests/secret.yaml", "hidden: true\ncases: [{unit: zebra.cpp, tests: Zebra.zebra}]\n");
  write("tests/zebra.cpp", R"(#include <gtest/gtest.h>
extern "C" int zebra(int);
TEST(Zebra, zebra) { EXPECT_EQ(zebra(1), 2); }
)");
  EXPECT_EQ(verdicts({{"calc.c", "int twice(int new) { return 2 * new; }\nint main(void) {}\n"}}),
            "AC CE");
  expect_no_report_has("ebra");
}

TEST_F(GoogleTestToolchains, AFileForAnotherFrameworkIsNamedAsTheMistake) {
  course_.write("reference/p.cpp", "int twice(int x) { return 2 * x; }\n");
  write("tests/calc_test.cpp", "#include \"catch.hpp\"\nTEST_CASE(\"one\") {}\n");
  EXPECT_THAT(complaint(), AllOf(HasSubstr("must use GoogleTest"), Not(HasSubstr("compile"))));
}

TEST_F(GoogleTestToolchains, OnlyTheSubmissionsBlocksAreLeaks) {
  write("tests/samples.yaml",
        "memory_check: true\ncases: [{unit: calc_test.cpp, tests: [Calc.One, Calc.Two]}]\n");
  write("tests/calc_test.cpp", R"(#include <gtest/gtest.h>
int twice(int);
TEST(Calc, One) { EXPECT_EQ(twice(1), 2); }
TEST(Calc, Two) { EXPECT_EQ(twice(2), 4); }
)");
  EXPECT_EQ(verdicts({{"calc.cpp", R"(int twice(int x) {
  int* sum = new int{x + x};
  if (x == 1) delete sum;
  return x + x;
}
)"}}),
            "AC RE");
  EXPECT_THAT(message(1), HasSubstr("calc.cpp:2 allocates memory that is never freed"));
}

}  // namespace
}  // namespace judge::test
