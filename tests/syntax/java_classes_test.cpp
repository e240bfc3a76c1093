#include "syntax/java_classes.hpp"

#include <gtest/gtest.h>

#include "support/text.hpp"

namespace judge::syntax {
namespace {

TEST(JavaNames, ComeFromTheCodeAlone) {
  const struct {
    const char *text, *file_stem, *main_class;
  } rows[] = {
      {"public class Adder { MAIN }", "Adder", "Adder"},
      {"package week2 . hw; import a.*; public final class A { MAIN }", "A", "week2.hw.A"},
      {"class Node {} class Solver { MAIN }", "Main", "Solver"},
      {"public class Node {} class Solver { MAIN }", "Node", "Solver"},
      {"class Test { MAIN } class Main { MAIN }", "Main", "Main"},
      {"class Test { MAIN } public class B { MAIN }", "B", "B"},
      {"public class A { void main() {} static class B { MAIN } }", "A", "A$B"},
      {"class A { public static class B {} MAIN }", "Main", "A"},
      {"class Base { MAIN } public class A extends Base {}", "A", "Base"},
      {"// public class X {\n/* package y; */ public class A { MAIN }", "A", "A"},
      {R"(class A { char c = '}'; String s = "\"} class X {"; MAIN })", "Main", "A"},
      {"class A { String s = \"\"\"\n \"} \"\"\"; Object o = A.class; MAIN }", "Main", "A"},
      {"@SuppressWarnings({\"a\"}) public class A { MAIN }", "A", "A"},
      {"public @SuppressWarnings({\"a\"}) class A { MAIN }", "A", "A"},
      {"@Uses({B.class}) public record R(int x) { MAIN }", "R", "R"},
      {"public enum E { X; MAIN }", "E", "E"},
      {"public class 합 { MAIN }", "합", "합"},
      {"}}} public class", "Main", "Main"},
  };
  for (const auto& row : rows) {
    const JavaNames names =
        java_names(replace_all(row.text, "MAIN", "public static void main(String[] a) {}"));
    EXPECT_EQ(names.file_stem, row.file_stem) << row.text;
    EXPECT_EQ(names.main_class, row.main_class) << row.text;
  }
}

}  // namespace
}  // namespace judge::syntax
