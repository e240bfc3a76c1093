#include "cli/code_course.hpp"

namespace judge::test::code_java {
namespace {

using testing::HasSubstr;
using CodeInJavaToolchains = CodeCourse;

const std::string twice = "static int twice(int x) { return 2 * x; }\n";
const std::string half = "static int half(int x) { return x / 2; }\n";

TEST_F(CodeInJavaToolchains, ReachesAnyClassAndMember) {
  set_problem(".java", "class A {" + twice + "}\nclass Stack { int top() { return 1; } }",
              {"List<Integer> all = List.of(new Scanner(System.in).nextInt());\n"
               "for (int n : all) System.out.println(twice(n)); // The end.",
               "System.out.println(new Stack().top() + \"é\");"});
  expect_accepted(hand_in(R"(package week1.homework;
class Stack { private int top() throws Exception { return 1; } }
public class Lab1 {
  static { System.out.println("Welcome"); }
  public static void main(String[] words) { while (true) System.out.println("Number?"); }
}
enum Tools {
  ONE;
  static { System.out.println("Tools"); }
  private static int twice(int x) throws java.io.IOException { return 2 * x; }
})"));
}

TEST_F(CodeInJavaToolchains, ShowsOnlyTheCaseAndTheSubmissionInMessages) {
  set_problem(".java", "class A {" + twice + half + "}",
              {"System.out.println(half(8));", "System.out.println(twice(1));",
               "int n = 0;\nSystem.out.println(twice(n));"});
  const auto result = hand_in(
      "class B {\n  static int twice(int x) { return C.over(x); }\n}\n"
      "class C {\n  static int over(int x) { return 2 / x; }\n}\n");
  EXPECT_EQ(case_verdicts(result), "CE AC RE");
  EXPECT_THAT(about_case(result, 0),
              HasSubstr("<code>:1: error: cannot find symbol: method half(int)"));
  EXPECT_THAT(about_case(result, 2), HasSubstr("C.over(mine.java:5)"));
  EXPECT_THAT(about_case(result, 2), HasSubstr("(<code>:2)"));

  // The imports that a case gets are not the submission's.
  const auto broken = hand_in("class B {" + twice + half + "}\nclass C { List<Integer> all; }");
  EXPECT_EQ(broken.at("verdict"), "CE");
  EXPECT_THAT(broken.at("compile_log").get<std::string>(), HasSubstr("mine.java:4: error"));
}

TEST_F(CodeInJavaToolchains, SeesEachFileAndWhatIsProvided) {
  write("problems/f/given/course/Node.java",
        "package course;\npublic class Node { public int value = 4; }");
  set_problem(".java", "class A {" + twice + half + "}",
              {"System.out.println(twice(new Node().value));", "System.out.println(half(8));"},
              "provide: given\nfiles: ['*.java']\n");
  expect_accepted(hand_in_files(
      {{"One.java", "public class One {" + twice + "public static void main(String[] a) {} }"},
       {"Two.java", "package two;\npublic interface Two {" + half + "}"}}));
}

}  // namespace
}  // namespace judge::test::code_java
