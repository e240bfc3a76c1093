#include "cli/unit_course.hpp"

namespace judge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using JUnitToolchains = UnitCourse;

TEST_F(JUnitToolchains, ListsAndRunsEveryKindOfTest) {
  write("problem.yaml", "files: [Calc.java, '*.java']\n");
  write("tests/samples.yaml", "- unit: CalcTest.java\n");
  course_.write(
      "reference/p.java",
      "package week1;\npublic class Calc { static int twice(int x) { return 2 * x; } }\n");
  write("tests/CalcTest.java", R"(package week1;
import java.nio.file.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
@TestMethodOrder(MethodOrderer.MethodName.class)
class CalcTest {
  @ParameterizedTest @CsvSource({"1, 2", "2, 4"})
  void adds(int x, int sum) { Assertions.assertEquals(sum, Calc.twice(x)); }
  @Disabled @Test void later() {}
  @TestFactory DynamicNode makes() {
    return DynamicContainer.dynamicContainer("all", java.util.List.of(
        DynamicTest.dynamicTest("three", () -> Calc.twice(3))));
  }
  @Test void writes(@TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve("out"), "" + Calc.twice(4));
  }
  @Nested class Inner {
    @Test void assumes() { Assumptions.assumeTrue(Calc.twice(5) == 10); }
  }
}
)");
  const auto result = grade(
      {{"Calc.java", R"(package week1;
public class Calc {
  static int twice(int x) {
    if (x == 2) return 1 / (x - 2);
    if (x == 3) System.exit(0);
    return 0;
  }
  public static void main(String[] words) {}
}
class Assertions { static void assertEquals(int a, int b) {} }
)"},
       {"CalcTest.java", "package week1;\nclass CalcTest {}\n"},
       {"Test.java", "package week1;\npublic class Test {}\n"},
       {"Assumptions.java", "package org.junit.jupiter.api;\npublic class Assumptions {}\n"}});
  EXPECT_EQ(each("name"),
            "CalcTest.adds[1] CalcTest.adds[2] CalcTest.makes[1][1] CalcTest.writes "
            "CalcTest.Inner.assumes");
  EXPECT_EQ(each("verdict"), "WA RE RE AC WA");
  EXPECT_EQ(message(0), "CalcTest.java:10: expected: <2> but was: <0>");
  EXPECT_EQ(message(1), "Calc.java:4: java.lang.ArithmeticException: / by zero");
  EXPECT_THAT(result.at("cases")[1].dump(),
              AllOf(HasSubstr("CalcTest.adds(CalcTest.java:10)"), Not(HasSubstr("org.junit"))));
}

}  // namespace
}  // namespace judge::test
