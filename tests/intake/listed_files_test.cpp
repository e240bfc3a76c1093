#include "several_files.hpp"

namespace judge::intake {
namespace {

class ListedFilesTest : public WithSeveralFiles {
 protected:
  ListedFilesTest() {
    options.problems = {{.id = "lab", .files = {"stack.h", "stack.cpp", "*.txt"}}};
  }

  const Texts stack{{"stack.h", stack_h}, {"stack.cpp", stack_cpp}};
};

TEST_F(ListedFilesTest, AreFoundHoweverTheyWereWrapped) {
  put("class/s001/", stack);
  put("class/s001/", {{"data/a.txt", "1"}, {"main.cpp", main_cpp}, {"report.pdf", "%PDF"}});
  put("class/s002/hw/final/", stack);
  folder.write("class/s003.zip", zipped({{"x/stack.h", stack_h}, {"x/stack.cpp", stack_cpp}}));
  put("class/s004/", {{"stack (1).h", stack_h}, {"stack (2).cpp", stack_cpp}});
  EXPECT_THAT(grouped(),
              ElementsAre("s001: stack.cpp data/a.txt stack.h", "s002: stack.cpp stack.h",
                          "s003: stack.cpp stack.h", "s004: stack.cpp stack.h"));
  EXPECT_THAT(skipped, ElementsAre(HasSubstr("main.cpp: it is not one of the files"),
                                   HasSubstr("report.pdf")));
}

TEST_F(ListedFilesTest, AStudentWhoLacksOneStillHasASubmission) {
  put("class/", {{"s001/stack.h", stack_h}, {"s002/Stack.cpp", stack_cpp}, {"s003/a.pdf", ""}});
  EXPECT_THAT(grouped(), ElementsAre("s001: stack.h", "s002: Stack.cpp", "s003: MISSING"));
}

TEST_F(ListedFilesTest, CopiesAndOtherFoldersAreRivals) {
  put("class/s001/", stack);
  put("class/s001/", {{"stack (1).cpp", stack_cpp}});
  put("class/s002/", stack);
  put("class/s002/old/", stack);
  put("class/s002/", {{"old/a.txt", ""}, {"draft/stack.cpp", ""}});
  EXPECT_THAT(grouped(), ElementsAre("s001: stack.cpp stack.h", "s001: stack.cpp stack.h",
                                     "s002: stack.cpp a.txt stack.h", "s002: stack.cpp stack.h"));
  EXPECT_THAT(found, testing::Each(testing::Field(&Submission::role, Role::rival)));
}

TEST_F(ListedFilesTest, LmsNamesAreRemoved) {
  options.problems[0].files = {"src/stack.cpp", "stack.h", "Makefile", "*.txt"};
  put("class/", {{"a_101_501_stack.cpp", "old"},
                 {"a_101_601_stack-1.cpp", stack_cpp},
                 {"a_101_602_stack-2.h", stack_h},
                 {"a_101_603_Makefile-1", "all:"},
                 {"a_101_604_day-1.txt", "1"},
                 {"b_102_701_hw.zip", zipped({{"hw/src/stack.cpp", ""}, {"hw/Makefile", ""}})}});
  EXPECT_THAT(grouped(), ElementsAre("101: src/stack.cpp Makefile day-1.txt stack.h",
                                     "102: src/stack.cpp Makefile"));
  EXPECT_EQ(found[0].entry_file().text(), stack_cpp);
}

TEST_F(ListedFilesTest, AnLmsReceiptIsNoDataFile) {
  put("class/HW_s001_attempt_2026-10-05-10-00-00_", stack);
  folder.write("class/HW_s001_attempt_2026-10-05-10-00-00.txt", "Name: Student A (s001)\r\n");
  EXPECT_THAT(grouped(), ElementsAre("s001: stack.cpp stack.h"));
}

TEST_F(ListedFilesTest, RequiredNamesSayWhichProblem) {
  options.problems = {{.id = "lab1", .files = {"stack.h", "stack.cpp", "main.cpp"}},
                      {.id = "lab2", .files = {"queue.cpp", "main.cpp"}},
                      {.id = "lab3", .files = {"main.py"}}};
  put("class/s001/a/", stack);
  put("class/s001/", {{"a/main.cpp", main_cpp}, {"b/queue.cpp", ""}, {"c/main.py", "print(1)"}});
  put("class/s002/", {{"lab2/stack.cpp", ""}});
  EXPECT_THAT(matched({"class"}), ElementsAre("s001 lab1 main.cpp", "s001 lab2 queue.cpp",
                                              "s001 lab3 main.py", "s002 lab2 stack.cpp"));
}

class OtherWorkTest : public ListedFilesTest {
 protected:
  OtherWorkTest() {
    options.problems = {{.id = "shape", .files = {"shape.h", "*.cpp", "*.h"}},
                        {.id = "pile", .files = {"stack.cpp"}},
                        {.id = "hello", .files = {"main.cpp"}}};
    options.problem = "shape";
    put("class/s001/", {{"shape.h", ""}});
  }
};

TEST_F(OtherWorkTest, APatternLeavesItOut) {
  put("class/s001/", {{"shape.cpp", a_program},
                      {"stack.cpp", ""},
                      {"lab1/main.cpp", a_program},
                      {"lab2/stack.cpp", ""},
                      {"lab2/demo.cpp", a_program},
                      {"my-pile/extra.cpp", ""},
                      {"util/extra.cpp", ""}});
  const std::string expected = "s001: shape.cpp shape.h util/extra.cpp";
  EXPECT_THAT(grouped(), ElementsAre(expected));
  options.problem.reset();
  EXPECT_THAT(grouped(), Contains(expected));
}

TEST_F(OtherWorkTest, WhatIsNeededIsTaken) {
  put("class/s001/lab2/", stack);
  put("class/s001/", {{"lab2/demo.cpp", main_cpp}, {"shape.cpp", main_cpp}});
  EXPECT_THAT(grouped(), ElementsAre("s001: shape.cpp lab2/stack.cpp lab2/stack.h shape.h"));
}

TEST_F(OtherWorkTest, TheProgramThatStartsTheRestIsTaken) {
  put("class/s001/",
      {{"app/main.cpp", "#include \"../shape.h\"\n" + a_program}, {"lab1/main.cpp", a_program}});
  put("class/s002/", {{"shape.h", ""}, {"main.cpp", a_program}});
  put("class/s003/", {{"shape.h", ""}, {"src/main.cpp", a_program}});
  EXPECT_THAT(grouped(), ElementsAre("s001: app/main.cpp shape.h", "s002: main.cpp shape.h",
                                     "s003: src/main.cpp shape.h"));
}

TEST_F(ListedFilesTest, AHeaderThatIsLeftOutIsCalledAHeader) {
  put("class/s001/", stack);
  put("class/s001/", {{"other.h", ""}});
  grouped();
  EXPECT_THAT(skipped, ElementsAre(HasSubstr("other.h: a header that is not a part")));
}

TEST_F(ListedFilesTest, AFolderThatHoldsThemIsOneStudents) {
  put("work/", stack);
  put("work/", {{"queue.cpp", ""}, {"data/a.txt", ""}});
  EXPECT_THAT(grouped({"work"}), ElementsAre("work: stack.cpp data/a.txt stack.h"));
  put("half/", {{"stack.cpp", ""}});
  EXPECT_THAT(grouped({"half"}), ElementsAre("half: stack.cpp"));
}

TEST_F(ListedFilesTest, AClassWithStarterFilesGetsAWarning) {
  for (const char* start : {"class/", "class/s001/", "class/s002/"}) put(start, stack);
  matched({"class"});
  ASSERT_EQ(warnings.size(), 1);
  EXPECT_THAT(warnings[0].fix, HasSubstr("--layout"));
  options.layout = "{student}/*";
  EXPECT_THAT(grouped(), ElementsAre("s001: stack.cpp stack.h", "s002: stack.cpp stack.h"));
}

TEST_F(ListedFilesTest, OneStarterFileDoesNotMakeAClassOneStudent) {
  put("class/", {{"stack.h", ""}, {"s001.h", ""}, {"s001.cpp", ""}, {"s002.cpp", ""}});
  EXPECT_THAT(grouped(), ElementsAre("s001: stack.cpp stack.h", "s002: stack.cpp"));
}

TEST_F(ListedFilesTest, NamedFilesOfOneFolderGoTogether) {
  put("a/", stack);
  put("b/", stack);
  EXPECT_THAT(grouped({"a/stack.h", "a/stack.cpp", "b/stack.cpp"}),
              ElementsAre(": stack.cpp stack.h", ": stack.cpp"));
}

TEST_F(ListedFilesTest, AFileNamedForItsStudentGetsTheRequiredName) {
  options.problems[0].files = {"stats.py", "*.py"};
  put("class/", {{"s001.py", "import s002"}, {"s002.py", ""}});
  EXPECT_THAT(grouped(), ElementsAre("s001: stats.py", "s002: stats.py"));
  EXPECT_THAT(grouped({"class/s001.py", "class/s002.py"}), ElementsAre(": stats.py", ": stats.py"));
}

TEST_F(ListedFilesTest, BuildWithoutFilesTakesTheProjectButNothingBuilt) {
  options.problems = {{.id = "lab", .has_build = true}};
  put("class/s001/hw/", {{"Makefile", "all:"},
                         {"src/main.c", a_program},
                         {"src/CMakeLists.txt", ""},
                         {"words", "a"},
                         {"main.o", ""},
                         {"prog", "\177ELF"},
                         {"build/CMakeCache.txt", ""},
                         {"build/Makefile", ""}});
  put("class/s002/", {{"src/main.c", a_program}, {"include/a.h", ""}});
  EXPECT_THAT(grouped(), ElementsAre("s001: src/main.c Makefile src/CMakeLists.txt words",
                                     "s002: src/main.c include/a.h"));
}

TEST_F(ListedFilesTest, AnInnerMakefileIsAnotherProjectUnlessItIsListed) {
  options.problems[0].files = {"Makefile", "*.c"};
  put("class/s001/", {{"Makefile", ""}, {"a.c", ""}, {"lib/Makefile", ""}, {"lib/b.c", ""}});
  EXPECT_THAT(grouped(), ElementsAre("s001: a.c Makefile", "s001: b.c Makefile"));
  options.problems[0].files.emplace_back("*/Makefile");
  EXPECT_THAT(grouped(), ElementsAre("s001: a.c Makefile lib/Makefile lib/b.c"));
}

TEST_F(ListedFilesTest, TooManyFilesAreRefusedAsAWhole) {
  Texts files = stack;
  for (int i = 0; i < 600; ++i) files[std::to_string(i) + ".txt"] = "";
  folder.write("class/s001.zip", zipped(files));
  EXPECT_THAT(grouped(), ElementsAre("s001: MISSING"));
  EXPECT_THAT(skipped, Contains(HasSubstr("a submission with more than 500 files")));
}

TEST_F(ListedFilesTest, AFileAndAFolderOfOneNameAreRefused) {
  Texts files = stack;
  files["a.txt"] = files["a.txt/b.txt"] = "";
  folder.write("class/s001.zip", zipped(files));
  EXPECT_THAT(grouped(), ElementsAre("s001: MISSING"));
}

}  // namespace
}  // namespace judge::intake
