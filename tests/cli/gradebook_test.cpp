// Which cell a grade goes into, and which files an output may replace.
#include "cli/graded_class.hpp"

namespace judge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class WhichCell : public GradedClass {
 protected:
  WhichCell() {
    folder.write("c/s001/sum.c", right);
    folder.write("c/s002/sum.c", partly);
  }

  static std::string sheet(const std::string& title, const std::string& points,
                           const Lines& cells) {
    return fmt::format(
        "Student,ID,SIS User ID,{} (5501)\n    Points Possible,,,{}\n"
        "Student A,1,s001,{}\nStudent B,2,s002,{}\nStudent C,3,s003,{}\n",
        title, points, cells[0], cells[1], cells[2]);
  }

  // Returns the filled copy, or the error if there is none.
  std::string fill(const std::string& bytes, const std::string& more = "") {
    fs::remove(folder / "s.graded.csv");
    folder.write("s.csv", bytes);
    grades("grade c --assignment hw1 --roster roster.csv --gradebook s.csv" + more);
    return fs::exists(folder / "s.graded.csv") ? folder.read("s.graded.csv") : last.err;
  }
};

TEST_F(WhichCell, AnotherAssignmentsColumnIsNotFilledUntilItIsNamed) {
  const std::string before = sheet("Homework 2", "100", {"1", "2", ""});
  EXPECT_THAT(fill(before),
              AllOf(HasSubstr("may not be \"hw1\""), HasSubstr("--gradebook-column")));
  EXPECT_EQ(last.exit_code, 2);
  EXPECT_EQ(fill(before, " --gradebook-column Homework2 --report r.json"),
            sheet("Homework 2", "100", {"100", "40", "0"}));
  EXPECT_EQ(judge("merge r.json --gradebook s.csv").exit_code, 2);
}

TEST_F(WhichCell, AMarkByHandIsKeptAndEveryChangeIsListed) {
  const std::string before = sheet("hw1", "50", {"50.00", "35", "25.5"});
  EXPECT_EQ(fill(before, " --pass-mark 0"), sheet("hw1", "50", {"50.00", "20", "25.5"}));
  EXPECT_EQ(last.exit_code, 1);
  EXPECT_THAT(last.err, HasSubstr("Changed from an earlier value (1):\n"
                                  "    s002 (Student B): \"hw1\" was 35, and is now 20"));
  EXPECT_EQ(doubt("s003", "fix"),
            "- {student: s003, assignment: hw1, problem: sum, score: 51, why: marked by hand}");
  EXPECT_EQ(fill(before, " --pass-mark 0" + adjust(doubt("s003", "fix"))),
            sheet("hw1", "50", {"50.00", "20", "25.5"}));
  EXPECT_EQ(last.exit_code, 0);

  const std::string bonus = sheet("hw1", "50", {"50", "20", "55"});
  fill(bonus);
  EXPECT_EQ(fill(bonus, adjust(doubt("s003", "fix"))), bonus);
  EXPECT_EQ(doubt("s003", "fix"), "no doubt");
}

TEST_F(WhichCell, ANamesakeWithAnotherIdDoesNotGetTheGrade) {
  EXPECT_EQ(fill("id,name,hw1\ns001,Student A,\ns102,Student B,\n"),
            "id,name,hw1\ns001,Student A,100\ns102,Student B,\n");
  EXPECT_EQ(fill("id,name,hw1\n901,Student A,\n902,Student B,\n"),
            "id,name,hw1\n901,Student A,100\n902,Student B,40\n");
  EXPECT_THAT(last.err, HasSubstr("Matched by name (2)"));
}

TEST_F(WhichCell, AColumnGetsTheWholeAssignmentOrNothing) {
  add_problem("max");
  folder.write("course.yaml", "assignments:\n  hw1: [sum, max]\n");
  const std::string before = "id,hw1\ns001,\n";
  EXPECT_THAT(fill(before, " -p sum"), HasSubstr("max is not graded"));
  EXPECT_EQ(fill(before, " -p sum --gradebook-column sum=hw1"), "id,hw1\ns001,100\n");
  EXPECT_EQ(fill(before, adjust("- {student: s001, problem: max, excused: true}")),
            "id,hw1\ns001,200\n");
  EXPECT_THAT(judge("grade c --gradebook s.csv --gradebook-column hw1").err,
              HasSubstr("max is not graded"));
  folder.write("c/old/max.c", right);
  EXPECT_THAT(judge("grade c --gradebook s.csv --gradebook-column max=hw1" +
                    adjust("- {file: old, ignore: true}"))
                  .err,
              HasSubstr("no file counts for \"max\""));
}

TEST_F(WhichCell, AFileForAnotherAssignmentLowersNobodysGrade) {
  add_problem("max");
  folder.write("course.yaml", "assignments:\n  hw0: [max]\n  hw1: [sum]\n");
  folder.write("c/s002/max.c", right);
  folder.write("s.csv", sheet("Homework 1", "100", {"", "", ""}));
  folder.write("moodle.csv",
               "Identifier,Full name,ID number,Status,Grade,Maximum Grade\n"
               "Participant 1,Student A,s001,Submitted for grading,,100.00\n");
  judge("grade c --report r.json");
  for (const char* command :
       {"grade c --gradebook s.csv", "grade c --gradebook s.csv --gradebook-column hw1",
        "merge r.json --gradebook s.csv", "grade c --gradebook moodle.csv"}) {
    const auto result = judge(command);
    EXPECT_EQ(result.exit_code, 2) << command;
    EXPECT_THAT(result.err, AllOf(HasSubstr("would cover max, sum"), HasSubstr("--assignment hw1")))
        << command;
  }
  EXPECT_FALSE(fs::exists(folder / "s.graded.csv"));
  EXPECT_FALSE(fs::exists(folder / "moodle.graded.csv"));
  EXPECT_EQ(fill(sheet("Homework 1", "100", {"", "", ""})),
            sheet("Homework 1", "100", {"100", "40", "0"}));

  // A column that is not one assignment's still takes the total of both.
  folder.write("term.csv", "id,Term\ns001,\ns002,\n");
  judge("merge r.json --gradebook term.csv --gradebook-column Term");
  EXPECT_EQ(folder.read("term.graded.csv"), "id,Term\ns001,100\ns002,140\n");
}

TEST_F(WhichCell, AnotherAssignmentsDownloadReplacesNoGrade) {
  add_problem("max");
  folder.write("course.yaml", "assignments:\n  hw0: [max]\n  hw1: [sum]\n");
  folder.write("s.csv", sheet("Homework 0", "100", {"1", "2", ""}));
  judge("grade c --report r.json");
  for (const char* command : {"grade c --gradebook s.csv", "merge r.json --gradebook s.csv"}) {
    const auto result = judge(command);
    EXPECT_EQ(result.exit_code, 2) << command;
    EXPECT_THAT(result.err, HasSubstr("nothing of \"hw0\" is graded")) << command;
  }
  EXPECT_FALSE(fs::exists(folder / "s.graded.csv"));
  judge("merge r.json --gradebook s.csv --gradebook-column hw0");
  EXPECT_EQ(folder.read("s.graded.csv"), sheet("Homework 0", "100", {"100", "40", ""}));
}

TEST_F(WhichCell, AStudentWhoNeedsGradingGetsNoZero) {
  const std::string heading = "Username,hw1 [Total Pts: 100 Score] |4\n";
  EXPECT_EQ(fill(heading + "s001,Needs Grading\ns003,Needs Grading\n"),
            heading + "s001,100\ns003,Needs Grading\n");
  EXPECT_THAT(doubt("s003", "what"), HasSubstr("the sheet says that they handed in"));
}

TEST_F(WhichCell, TheWrongDownloadGivesNoZeros) {
  add_problem("max");
  folder.write("course.yaml", "assignments:\n  hw1: [max]\n");
  EXPECT_THAT(fill("id,hw1\ns001,\n"), HasSubstr("check that this is the right download"));
}

TEST_F(WhichCell, ACellThatIsNoScoreIsLeftAndNamed) {
  const std::string before = sheet("hw1", "100", {"Excused", "see me", "EX"});
  EXPECT_EQ(fill(before), before);
  EXPECT_THAT(last.err, HasSubstr("Excused, left as they were (2)"));
  EXPECT_THAT(doubt("s002", "what"), HasSubstr("holds \"see me\""));
  fill(sheet("hw1", "100", {"", "", "0"}), adjust("- {student: s003, excused: true}"));
  EXPECT_THAT(last.err, HasSubstr("Excused, but their cell has a score"));
}

TEST_F(WhichCell, AMaximumIsUsedOrRefused) {
  EXPECT_EQ(fill(sheet("hw1", "20 pts", {"", "", ""})), sheet("hw1", "20 pts", {"20", "8", "0"}));
  const std::string unreadable = sheet("hw1", "twenty", {"", "", ""});
  EXPECT_THAT(fill(unreadable), HasSubstr("--gradebook-max"));
  EXPECT_EQ(fill(unreadable, " --gradebook-max 20"), sheet("hw1", "twenty", {"20", "8", "0"}));
}

TEST_F(WhichCell, OneFileServesAsRosterAndAsSheet) {
  folder.write("roster.csv", "netid,hw1\ns001,\ns002,\ns003,\n");
  EXPECT_EQ(fill(folder.read("roster.csv")), "netid,hw1\ns001,100\ns002,40\ns003,0\n");
}

TEST_F(WhichCell, TitleRowsStayAboveTheHeadings) {
  EXPECT_EQ(fill("Grades for CS 101\n\nid,hw1\ns001,\ns002,\n"),
            "Grades for CS 101\n\nid,hw1\ns001,100\ns002,40\n");
}

TEST_F(WhichCell, ASpanishWorksheetIsRead) {
  zip({{"Student A_7312_assignsubmission_file/sum.c", partly}});
  const std::string heading =
      "Identificador,Nombre completo,Estado,Calificación,Calificación máxima\n";
  folder.write("s.csv", heading + "Participante7312,Student A,Enviado,,\"10,00\"\n");
  judge("grade d.zip --assignment hw1 --gradebook s.csv");
  EXPECT_EQ(folder.read("s.graded.csv"),
            heading + "Participante7312,Student A,Enviado,4,\"10,00\"\n");
}

TEST_F(WhichCell, ABrightspaceDownloadFillsItsSheet) {
  zip({{"4101-900 - Student A - Oct 5, 2026 926 PM - sum.c", partly}});
  const std::string heading =
      "OrgDefinedId,Username,Last Name,First Name,hw1 Points Grade <Numeric MaxPoints:10>,"
      "End-of-Line Indicator\n";
  folder.write("s.csv", heading + "#901,#s001,A,Student,,#\n#902,#s002,B,Student,,#\n");
  judge("grade d.zip --assignment hw1 --roster s.csv --gradebook s.csv");
  EXPECT_EQ(folder.read("s.graded.csv"),
            heading + "#901,#s001,A,Student,4,#\n#902,#s002,B,Student,0,#\n");
}

TEST_F(WhichCell, AScoreIsRoundedOnceAtTheEnd) {
  folder.write("problems/one/problem.yaml",
               "points: 1\ncases:\n  - {input: 1 2, output: 3}\n  - {input: 1 3, output: 0}\n"
               "  - {input: 1 4, output: 0}\n");
  folder.write("d/s001/one.c", right);
  folder.write("s.csv", sheet("hw1", "100", {"", "", ""}));
  for (const char* command : {"grade d --report r.json", "merge r.json"}) {
    judge(std::string{command} + " --gradebook s.csv");
    EXPECT_EQ(folder.read("s.graded.csv"), sheet("hw1", "100", {"33.33", "", ""}));
  }
}

TEST_F(WhichCell, StressGivesTheScoreThatGradeGives) {
  folder.write("problems/sum/problem.yaml",
               "limits: {time: 100ms}\ngenerator: make.c\nstress: ['{seed}']\n");
  folder.write("problems/sum/make.c", "#include <stdio.h>\nint main(void) { puts(\"5 6\"); }\n");
  folder.write("c/s002/sum.c", sum_program(R"(if (a == 1) for (;;);
                                              printf("%lld\n", a + b);)"));
  const std::string filled = fill(sheet("hw1", "100", {"", "", ""}));
  EXPECT_EQ(filled, sheet("hw1", "100", {"100", "80", "0"}));
  fs::remove(folder / "s.graded.csv");
  judge("stress c --assignment hw1 --roster roster.csv --gradebook s.csv --budget 0.1");
  EXPECT_EQ(folder.read("s.graded.csv"), filled) << last.err;
}

TEST_F(WhichCell, AnAdjustedTotalIsADoubtWhereEachColumnIsAProblem) {
  EXPECT_EQ(fill("id,A\ns001,\ns002,\n",
                 " --gradebook-column sum=A" + adjust("- {student: s002, add: 5}")),
            "id,A\ns001,100\ns002,\n");
  EXPECT_THAT(doubt("s002", "fix"), HasSubstr("`problem:`"));
}

using OutputFiles = WhichCell;

TEST_F(OutputFiles, NeverReplaceWhatIsBeingGraded) {
  zip({{"s003/sum.c", right}});
  const std::string command = "grade c d.zip" + adjust("") + " --report json=";
  fs::create_symlink("c/s002/sum.c", folder / "link");
  for (const char* file : {"c/s001/sum.c", "./c/../c/s001/sum.c", "link", "d.zip", "a.yaml",
                           "course.yaml", "problems/sum/tests/secret.yaml"}) {
    const std::string before = folder.read(file);
    EXPECT_THAT(judge(command + file).err, HasSubstr("would overwrite")) << file;
    EXPECT_EQ(folder.read(file), before);
  }
  for (int run = 0; run < 2; ++run)
    EXPECT_EQ(judge(command + "c/s001/r.json").exit_code, 1) << last.err;
}

}  // namespace
}  // namespace judge::test
