#include "several_files.hpp"

namespace judge::intake {
namespace {

using NeededFilesTest = WithSeveralFiles;

TEST_F(NeededFilesTest, TakeHeadersAndTheSourcesThatDefineWhatTheyDeclare) {
  put("class/s001/", {{"main.cpp", main_cpp},
                      {"stack.h", stack_h},
                      {"stack.cpp", stack_cpp},
                      {"stack_old.cpp", stack_cpp},
                      {"notes.cpp", "int push(int) { broken }"}});
  put("class/s002/", {{"src/main.c", "#include <io.h>\nextern int size;\nint main() {}"},
                      {"include/io.h", "int next(void);"},
                      {"src/reader.c", "int next(void) { return 1; }"},
                      {"src/size.c", "int size = 3;"},
                      {"src/own.c", "static int next(void) { return 2; }"}});
  EXPECT_THAT(grouped(), ElementsAre("s001: main.cpp stack.cpp stack.h",
                                     "s002: src/main.c include/io.h src/reader.c src/size.c"));
  EXPECT_EQ(found[0].role, Role::own);
  EXPECT_EQ(found[0].paths.at("stack.h"), "class/s001/stack.h");
  EXPECT_THAT(skipped,
              ElementsAre(HasSubstr("notes.cpp"), HasSubstr("stack_old.cpp"), HasSubstr("own.c")));
}

TEST_F(NeededFilesTest, LineEndsMakeNoDifference) {
  put("class/s001/", {{"main.cpp", "// Stack\r" + replace_all(main_cpp, "\n", "\r")},
                      {"stack.h", stack_h},
                      {"stack.cpp", replace_all(stack_cpp, "\n", "\r\n")}});
  EXPECT_THAT(grouped(), ElementsAre("s001: main.cpp stack.cpp stack.h"));
}

TEST_F(NeededFilesTest, TwoSourcesThatDefineTheSameAreRivals) {
  put("class/s001/", {{"main.cpp", main_cpp},
                      {"stack.h", stack_h},
                      {"array.cpp", stack_cpp},
                      {"list.cpp", stack_cpp}});
  EXPECT_THAT(grouped(),
              ElementsAre("s001: main.cpp list.cpp stack.h", "s001: main.cpp array.cpp stack.h"));
  EXPECT_EQ(found[0].path, "class/s001/list.cpp");
  EXPECT_EQ(found[0].role, Role::rival);
}

TEST_F(NeededFilesTest, AMainThatIsNotCompiledMakesNoRival) {
  options.problems = {{"stack"}};
  put("class/s001/", {{"main.cpp", main_cpp},
                      {"stack.h", stack_h},
                      {"stack.cpp", stack_cpp + "#ifdef TEST\nint main() {}\n#endif\n"}});
  EXPECT_THAT(grouped(), ElementsAre("s001: main.cpp stack.cpp stack.h"));
}

TEST_F(NeededFilesTest, ManyCopiesOfManyFilesAreRefused) {
  std::vector<test::ZipEntry> entries(800, {"a.h", ""});
  for (int i = 0; i < 800; ++i) entries.push_back({std::to_string(i) + ".h", ""});
  entries.push_back({"main.cpp", a_program});
  folder.write("class/s001.zip", test::zip_of(entries));
  EXPECT_THAT(grouped(), ElementsAre("s001: MISSING"));
  EXPECT_THAT(skipped, Contains(HasSubstr("too many copies")));
}

TEST_F(NeededFilesTest, AReferenceFolderIsOneProgram) {
  put("reference/lab/", {{"main.py", "import util\nprint(1)"}, {"util.py", ""}});
  put("problems/lab/", {{"problem.yaml", ""}});
  EXPECT_THAT(grouped({"reference/lab"}), ElementsAre("lab: main.py util.py"));
}

TEST_F(NeededFilesTest, TwoVersionsInFoldersStayApart) {
  put("class/s001/v1/", {{"main.cpp", main_cpp}, {"stack.h", stack_h}, {"stack.cpp", stack_cpp}});
  put("class/s001/v2/", {{"main.cpp", main_cpp}, {"stack.h", stack_h}});
  put("class/s002/", {{"main.cpp", a_program}});
  EXPECT_THAT(grouped(), ElementsAre("s001: main.cpp stack.cpp stack.h", "s001: main.cpp stack.h",
                                     "s002: main.cpp"));
}

TEST_F(NeededFilesTest, PythonImportsLeaveOutStandardModules) {
  put("class/s001/", {{"run.py", "import random, util\nfrom shapes import circle\nprint(1)\n"},
                      {"util.py", "def f(): pass\nif __name__ == '__main__': f()\n"},
                      {"random.py", "def seed(): pass\n"},
                      {"shapes/__init__.py", ""},
                      {"shapes/circle.py", "from .base import Shape\n"},
                      {"shapes/base.py", "class Shape: pass\n"},
                      {"shapes/square.py", "class Square: pass\n"}});
  EXPECT_THAT(grouped(), ElementsAre("s001: run.py shapes/__init__.py shapes/base.py "
                                     "shapes/circle.py util.py"));
}

TEST_F(NeededFilesTest, OfTwoScriptsThatImportEachOtherBothAreTried) {
  put("class/s001/", {{"a.py", "import b\nprint(1)\n"}, {"b.py", "import a\nprint(2)\n"}});
  EXPECT_THAT(grouped(), ElementsAre("s001: a.py b.py", "s001: b.py a.py"));
}

TEST_F(NeededFilesTest, AStudentsOwnTestDoesNotDisplaceTheProgram) {
  put("class/s001/", {{"solve.py", "print(input())\n"},
                      {"test_solve.py", "import unittest, solve\nunittest.main()\n"}});
  put("class/s002/", {{"lab.py", "print(input())\n"}, {"try.py", "import lab\nprint(1)\n"}});
  EXPECT_THAT(grouped(), testing::IsSupersetOf({"s001: solve.py", "s002: lab.py"}));
  EXPECT_EQ(found[0].role, Role::own);
}

TEST_F(NeededFilesTest, JavaClassesAndPackages) {
  put("class/s001/src/",
      {{"app/Main.java",
        "package app; import shapes.*; import java.util.Stack;\n"
        "public class Main { public static void main(String[] a) { new Circle(); new Io(); "
        "new Stack(); } }"},
       {"app/Io.java", "package app; class Io {}"},
       {"app/Stack.java", "package app; class Stack {}"},
       {"shapes/Circle.java", "package shapes; public class Circle extends Shape {}"},
       {"shapes/Basics.java", "package shapes; class Shape {}"},
       {"old/Io.java", "package old; class Io {}"}});
  put("class/s002/", {{"Main.java", "class Main { void main() {} }"}});
  EXPECT_THAT(grouped(),
              ElementsAre("s001: app/Main.java app/Io.java shapes/Basics.java shapes/Circle.java",
                          "s002: Main.java"));
}

TEST_F(NeededFilesTest, RustModules) {
  put("class/s001/", {{"src/main.rs", "mod a; mod b; mod c { mod d; } mod e {} fn main() {}"},
                      {"src/a.rs", "mod inner;"},
                      {"src/a/inner.rs", ""},
                      {"src/b/mod.rs", "mod leaf;"},
                      {"src/b/leaf.rs", ""},
                      {"src/c/d.rs", ""},
                      {"src/e.rs", ""}});
  EXPECT_THAT(grouped(), ElementsAre("s001: main.rs a.rs a/inner.rs b/leaf.rs b/mod.rs c/d.rs"));
}

TEST_F(NeededFilesTest, AProgramIsForTheProblemThatItsFilesName) {
  options.problems = {{"stack"}, {"calc"}};
  const Texts program{{"main.cpp", main_cpp}, {"stack.h", stack_h}, {"stack.cpp", stack_cpp}};
  put("class/s001/", program);
  put("class/s002/calc/", program);
  EXPECT_THAT(matched({"class"}), ElementsAre("s001 stack main.cpp", "s002 calc main.cpp"));
  EXPECT_THAT(skipped, IsEmpty());
}

TEST_F(NeededFilesTest, CanvasReuploadsReplaceEarlierOnes) {
  put("class/", {{"a_101_501_main.cpp", main_cpp},
                 {"a_101_502_stack.h", "old"},
                 {"a_101_503_stack.cpp", stack_cpp},
                 {"a_LATE_101_601_stack-1.h", stack_h}});
  EXPECT_THAT(grouped(), ElementsAre("101: main.cpp stack.cpp stack.h"));
  EXPECT_EQ(found[0].files.at("stack.h").text(), stack_h);
  EXPECT_TRUE(found[0].late);
  EXPECT_THAT(skipped, ElementsAre(HasSubstr("a_101_502_stack.h")));
}

TEST_F(NeededFilesTest, ALaterAttemptKeepsTheFilesThatItDoesNotReplace) {
  put("class/HW_s001_attempt_2026-10-05-10-00-00_",
      {{"main.cpp", main_cpp}, {"stack.h", stack_h}, {"stack.cpp", stack_cpp}});
  put("class/HW_s001_attempt_2026-10-06-10-00-00_", {{"stack.cpp", stack_cpp + "// fixed"}});
  EXPECT_THAT(grouped(), testing::Each("s001: main.cpp stack.cpp stack.h"));
  ASSERT_EQ(found.size(), 2);
  EXPECT_EQ(found[1].hand_in.time, parse_timestamp("2026-10-06 10:00"));
  EXPECT_THAT(found[1].files.at("stack.cpp").text(), HasSubstr("fixed"));
  EXPECT_THAT(found[1].note, HasSubstr("with main.cpp, stack.h from an earlier attempt"));
}

TEST_F(NeededFilesTest, CodeCasesTakeTheFilesThatDefineWhatTheyUse) {
  tests.sets = {{.cases = {{.code = {{{"", "print(median([1]), mean([1]), 'secret')"}}}}}}};
  put("class/s001/", {{"stats.py", "import util\ndef median(a): pass\n"},
                      {"guess.py", "def secret(): pass\n"},
                      {"more.py", "def mean(a): pass\n"},
                      {"util.py", "def half(a): pass\n"},
                      {"main.py", "import stats\nprint(stats.median([2]))\n"}});
  put("class/s002/", {{"a.py", "def median(a): pass\n"}, {"b.py", "def median(a): pass\n"}});
  EXPECT_THAT(grouped(), ElementsAre("s001: more.py stats.py util.py", "s002: a.py", "s002: b.py"));
}

TEST_F(NeededFilesTest, PathsStartWhereTheTestsImportFrom) {
  const Blob unit = Blob::from_text("from shapes.circle import area\ndef test_a(): area(1)\n");
  tests.sets = {{.cases = {{.unit = UnitTest{"test_shapes.py", unit}}}}};
  put("class/s001/hw/", {{"shapes/circle.py", "import util\ndef area(r): pass\n"},
                         {"shapes/__init__.py", ""},
                         {"util.py", ""},
                         {"tests/test_mine.py", "import pytest\ndef area(r): pass\n"}});
  put("class/s002/", {{"shapes.py", ""}});
  EXPECT_THAT(grouped(),
              ElementsAre("s001: shapes/circle.py shapes/__init__.py util.py", "s002: shapes.py"));
}

TEST_F(NeededFilesTest, AProgramGetsTheModulesThatOnlyTheTestsUse) {
  tests.sets = {{.cases = {{}, {.code = {{{"", "print(mean([1]))"}}}}}}};
  put("class/s001/", {{"main.py", "print(1)"}, {"stats.py", "def mean(a): pass"}, {"x.py", ""}});
  EXPECT_THAT(grouped(), ElementsAre("s001: main.py stats.py"));
}

TEST_F(NeededFilesTest, AProgramMayImportItsOwnPackage) {
  put("class/s001/app/", {{"main.py", "from app.util import f\nf()"}, {"util.py", ""}});
  EXPECT_THAT(grouped(), ElementsAre("s001: app/main.py app/util.py"));
}

TEST_F(NeededFilesTest, CopiesOfProvidedFilesAndTestsAreLeftOut) {
  tests.provided.values[""].files = FileSet{{{"main.cpp", Blob::from_text(main_cpp)}}};
  tests.sets = {{.cases = {{}, {.unit = UnitTest{"test_stack.cpp", Blob::from_text("")}}}}};
  put("class/s001/", {{"main.cpp", main_cpp},
                      {"try.cpp", main_cpp},
                      {"test_stack.cpp", stack_cpp},
                      {"stack.h", stack_h},
                      {"stack.cpp", stack_cpp}});
  put("class/s002/", {{"main.cpp", main_cpp}, {"stack.h", "struct Stack { void push(int) {} };"}});
  EXPECT_THAT(grouped(), ElementsAre("s001: stack.cpp stack.h", "s002: stack.h"));
  EXPECT_THAT(skipped, Contains("class/s001/main.cpp: the course has its own file of this name"));
}

TEST_F(NeededFilesTest, AProvidedHeaderLeadsToTheStudentsSource) {
  tests.provided.values[""].files = FileSet{"stack.h", Blob::from_text(stack_h)};
  tests.sets = {{.cases = {{}}}};
  put("class/s001/", {{"main.cpp", main_cpp}, {"stack.cpp", stack_cpp}});
  EXPECT_THAT(grouped(), ElementsAre("s001: main.cpp stack.cpp"));
}

TEST_F(NeededFilesTest, AFolderThatIsTakenForAClassGetsAWarning) {
  put("class/", {{"main.cpp", main_cpp}, {"stack.h", stack_h}, {"stack.cpp", stack_cpp}});
  EXPECT_THAT(grouped(), ElementsAre("class: main.cpp", "stack: stack.cpp stack.h"));
  ASSERT_EQ(warnings.size(), 1);
  EXPECT_THAT(warnings[0].fix, HasSubstr("--student"));
  EXPECT_THAT(grouped({"class/main.cpp", "class/stack.cpp", "class/stack.h"}),
              ElementsAre(": main.cpp", ": stack.cpp", ": stack.h"));
  EXPECT_EQ(warnings.size(), 1);
  options.student = "s001";
  EXPECT_THAT(grouped(), ElementsAre("s001: main.cpp stack.cpp stack.h"));
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(NeededFilesTest, AnAdjustedFileBringsItsModulesButNoOtherProgram) {
  put("class/s001/", {{"lab.py", "print(1)"}});
  put("late/", {{"a.py", "import b, util\nprint(1)"}, {"b.py", "print(2)"}, {"util.py", "X = 1"}});
  options.adjustments = {{.student = "s001", .problem = "lab", .file = "late/a.py"}};
  EXPECT_THAT(grouped(), ElementsAre(": a.py util.py", "s001: lab.py"));
}

}  // namespace
}  // namespace judge::intake
