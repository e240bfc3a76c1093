#include "syntax/main_function.hpp"

#include <gtest/gtest.h>

namespace judge::syntax {
namespace {

TEST(MainFunction, MakesAWholeProgramWhereOneIsNeeded) {
  const struct {
    const char *name, *source;
    bool whole;
  } rows[] = {
      {"a.c", "int main /* entry */ (void) {}", true},
      {"a.CPP", "#define START int main()\nSTART {}", true},
      {"a.rs", "fn f<'a>() {} fn main() {}", true},
      {"a.cpp", "// int main() {}\nauto s = \"main()\"; int domain();", false},
      {"a.java", "class T { void test() { A.main(null); } }", false},
      {"a.py", "print(1)", true},
      {"a.pl", "print 1", true},
  };
  for (const auto& row : rows) {
    EXPECT_EQ(is_whole_program(row.name, row.source), row.whole) << row.source;
  }
}

TEST(MainFunction, InPythonMayBeATestOfTheModulesName) {
  EXPECT_TRUE(has_main("if __name__ == '__main__': f()", Family::python));
  EXPECT_FALSE(has_main("# not for __main__\ndef f(): pass", Family::python));
}

}  // namespace
}  // namespace judge::syntax
