// Whose work a file is, which problem it is for, and which file counts.
#include "cli/graded_class.hpp"

namespace judge::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using WhoseWork = GradedClass;
using WhichProblem = GradedClass;
using WhichFile = GradedClass;

std::string team_worksheet(const char* first, const char* second) {
  return fmt::format(
      "Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade\n"
      "Participant 11,Student A,s001@example.org,Submitted,Team 1,{0},100.00\n"
      "Participant 12,Student B,s002@example.org,Submitted,Team 2,{1},100.00\n"
      "Participant 13,Student C,s003@example.org,Submitted,Team 1,{0},100.00\n",
      first, second);
}

std::string canvas_gradebook(const char* a, const char* b, const char* c) {
  return fmt::format(
      "Student,ID,SIS User ID,Homework 1 (5501)\n    Points Possible,,,100\n"
      "\"A, Student\",4021,s001,{}\n\"B, Student\",4022,s002,{}\n\"C, Student\",4023,s003,{}\n",
      a, b, c);
}

TEST_F(WhoseWork, EachMemberOfAMoodleTeamGetsTheirTeamsScore) {
  zip({{"Team 1_12_assignsubmission_file/sum.c", right},
       {"Team 2_13_assignsubmission_file/sum.c", partly}});
  folder.write("sheet.csv", team_worksheet("", ""));
  for (const char* roster : {"", " --roster sheet.csv", " --roster roster.csv"}) {
    judge(std::string{"grade d.zip --gradebook sheet.csv"} + roster);
    EXPECT_EQ(folder.read("sheet.graded.csv"), team_worksheet("100", "40")) << roster << last.out;
    EXPECT_THAT(last.out, Not(HasSubstr("Doubts")));
  }
  // Without the sheet, 12 is Team 1.
  judge("grade d.zip --report r.json" + adjust("- {student: 12, add: 7}"));
  EXPECT_THAT(grades("merge r.json --gradebook sheet.csv"),
              ElementsAre("11 107/100", "12 40/100", "13 107/100"));
}

TEST_F(WhoseWork, CanvasTeammatesGetADoubtUntilTheirGroupIsNamed) {
  zip({{"team1_4021_501_sum.c", right}});
  folder.write("sheet.csv", canvas_gradebook("", "", ""));
  const std::string command = "grade d.zip --roster roster.csv --gradebook sheet.csv";
  EXPECT_THAT(grades(command), ElementsAre("s001 100/100", "s002 0/100 ?", "s003 0/100 ?"));
  EXPECT_EQ(folder.read("sheet.graded.csv"), canvas_gradebook("100", "", ""));
  EXPECT_EQ(doubt("s002", "fix"), "- {group: [s002, s001], problem: sum}");
  EXPECT_THAT(grades(command + adjust(doubt("s002", "fix"))),
              ElementsAre("s001 100/100", "s002 100/100", "s003 0/100 ?"));

  folder.write("groups.csv", "id,name,group\ns001,A,Team 1\ns002,B,Team 1\ns003,C,Team 2\n");
  EXPECT_THAT(grades("grade d.zip --roster groups.csv --roster-group-column group"),
              ElementsAre("s001 100/100", "s002 100/100", "s003 0/100"));
}

TEST_F(WhoseWork, AnAnonymousDownloadChangesNoCell) {
  zip({{"anon_x7Qz1_501_sum.c", right}, {"anon_b3Kp2_502_sum.c", partly}});
  folder.write("sheet.csv", canvas_gradebook("", "7", ""));
  EXPECT_EQ(judge("grade d.zip --roster roster.csv --gradebook sheet.csv").exit_code, 1);
  EXPECT_EQ(folder.read("sheet.graded.csv"), folder.read("sheet.csv"));
  EXPECT_THAT(last.out, HasSubstr("s001 (Student A) and 2 more: the download is anonymous"));
  EXPECT_THAT(judge("grade d.zip --gradebook sheet.csv").err, HasSubstr("download is anonymous"));
}

TEST_F(WhoseWork, AStudentInAnExtraFolderIsFound) {
  for (const char* path : {"c/s001/sum.c", "c/s002/sum.c", "c/late/s003/sum.c"}) {
    folder.write(path, right);
  }
  EXPECT_THAT(grades("grade c --roster roster.csv"),
              ElementsAre("s001 100/100", "s002 100/100", "s003 100/100"));
  EXPECT_EQ(last.exit_code, 0);
}

TEST_F(WhoseWork, NamesThatOnlyLookLikeCanvassAreTwoStudents) {
  folder.write("roster.csv", "id\n20240001\n20240002\n");
  for (const std::string section : {"01", "12"}) {
    zip({{"hw1_" + section + "_20240001_sum.c", right},
         {"hw1_" + section + "_20240002_sum.c", partly}});
    EXPECT_THAT(grades("grade d.zip --roster roster.csv"),
                ElementsAre("20240001 100/100", "20240002 40/100"));
  }
}

TEST_F(WhoseWork, ShortNumbersAreStudentsAndFeedbackPagesAreNot) {
  folder.write("c/07_sum.c", right);
  folder.write("c/08_sum.c", partly);
  for (int run = 0; run < 2; ++run) {
    EXPECT_THAT(grades("grade c --assignment hw1 --feedback c/feedback"),
                ElementsAre("07 100/100", "08 40/100"));
  }
}

TEST_F(WhoseWork, TheLaterBrightspaceAttemptCounts) {
  zip({{"4101-900 - Student A - Oct 5, 2026 926 PM/sum.c", right},
       {"4101-900 - Student A - Oct 6, 2026 926 AM/sum.c", partly},
       {"index.html", "<html>"}});
  EXPECT_THAT(grades("grade d.zip"), ElementsAre("4101 40/100"));
  EXPECT_EQ(report["submissions"].size(), 1);
  EXPECT_THAT(report["skipped"].dump(), HasSubstr("that one was handed in later"));
}

TEST_F(WhoseWork, AGradescopeExportNamesItsStudents) {
  zip({{"export/submission_501/sum.c", right},
       {"export/submission_502/sum.c", partly},
       {"export/submission_metadata.yml",
        "---\nsubmission_501:\n  :submitters:\n  - :name: Student A\n    :sid: s001\n"
        "  - :name: Student C\n    :sid: s003\n"
        "  :created_at: 2026-10-05 21:14:09.000000000 Z\n"
        "submission_502:\n  :submitters:\n  - :name: Student B\n    :sid: s002\n"
        "  :created_at: 2026-10-05 21:14:09.000000000 Z\n"}});
  for (const char* command : {"grade d.zip --assignment hw1", "grade d.zip --roster roster.csv"}) {
    EXPECT_THAT(grades(command), ElementsAre("s001 100/100", "s002 40/100", "s003 100/100"));
  }
}

TEST_F(WhoseWork, AnIdAndANameThatDisagreeAreADoubt) {
  zip({{"submission_501/sum.c", right},
       {"submission_502/sum.c", right},
       {"submission_metadata.yml",
        "submission_501:\n  :submitters:\n  - {':name': Student A, ':sid': s002}\n"
        "submission_502:\n  :submitters:\n  - {':name': Student C, ':sid': s003}\n"
        "  - {':name': Student X, ':sid': s009}\n"}});
  EXPECT_THAT(grades("grade d.zip --roster roster.csv"),
              ElementsAre("gradescope-s002 100/100 ?", "s001 0/100 ?", "s002 0/100 ?",
                          "s003 100/100", "s009 100/100 ?"));
}

TEST_F(WhoseWork, OneStudentsCourseFileHidesNoClassmatesWork) {
  zip({{"astudent_4021_501_sum.c", right},
       {"astudent_4021_502_problem.yaml", "title: x"},
       {"bstudent_4022_503_solution.c", right}});
  EXPECT_THAT(grades("grade d.zip"), ElementsAre("4021 100/100", "4022 100/100"));
}

TEST_F(WhoseWork, TheIdColumnOfAForeignRosterIsTheOneThatFitsTheFiles) {
  folder.write("roster.csv", "Nachname;Vorname;Matrikelnummer\nA;Student;101\nB;Student;102\n");
  folder.write("c/101/sum.c", right);
  EXPECT_THAT(grades("grade c --roster roster.csv"), ElementsAre("101 100/100", "102 0/100"));
  folder.write("d/x9/sum.c", right);
  EXPECT_THAT(judge("grade d --roster roster.csv").err, HasSubstr("--roster-id-column"));
  EXPECT_THAT(grades("grade d --roster roster.csv --roster-id-column Matrikelnummer"),
              ElementsAre("101 0/100 ?", "102 0/100 ?", "x9 100/100 ?"));
}

TEST_F(WhoseWork, NobodyGetsAZeroWhileAnUnknownFolderMayBeTheirs) {
  folder.write("c/s001/sum.c", right);
  folder.write("c/s0o2/sum.c", partly);
  const std::string command = "grade c --roster roster.csv";
  EXPECT_THAT(grades(command),
              ElementsAre("s001 100/100", "s002 0/100 ?", "s003 0/100 ?", "s0o2 40/100 ?"));
  const std::string ignore = doubt("s0o2", "fix");
  EXPECT_THAT(grades(command + adjust(doubt("s002", "fix"))),
              ElementsAre("s001 100/100", "s002 40/100", "s003 0/100"));
  EXPECT_THAT(grades(command + adjust(ignore)),
              ElementsAre("s001 100/100", "s002 0/100", "s003 0/100"));
  EXPECT_THAT(judge(command + " --dry-run").out, HasSubstr(ignore));
}

TEST_F(WhoseWork, AFileGivenToAClassmateIsNoSilentZero) {
  folder.write("c/s001/sum.c", right);
  const std::string command = "grade c --roster roster.csv";
  const std::string entry = "- {student: s002, problem: sum, file: s001/sum.c}\n";
  EXPECT_THAT(grades(command + adjust(entry)),
              ElementsAre("s001 0/100 ?", "s002 100/100", "s003 0/100"));
  EXPECT_THAT(grades(command + adjust(entry + doubt("s001", "fix"))),
              ElementsAre("s001 100/100", "s002 100/100", "s003 0/100"));
}

TEST_F(WhoseWork, AnArchiveThatNobodyOwnsIsADoubtOfTheRun) {
  folder.write("c/s001/sum.c", right);
  folder.write("c/s002/sum.c", right);
  folder.write("c/s003.7z", "7z");
  EXPECT_THAT(grades("grade c"), ElementsAre("s001 100/100", "s002 100/100"));
  EXPECT_EQ(last.exit_code, 1);
  const std::string fix = report["doubts"].at(0)["fix"];
  EXPECT_EQ(judge("grade c --pass-mark 50").exit_code, 0);
  EXPECT_EQ(judge("grade c" + adjust(fix)).exit_code, 0);
}

TEST_F(WhichProblem, ACopysNumberIsNoPartOfAProblemsName) {
  for (const char* id : {"lab1", "lab11", "lab12"}) add_problem(id);
  folder.write("c/s001/lab1-1.c", right);
  folder.write("c/s002/lab1 (2).c", right);
  EXPECT_THAT(grades("grade c"), ElementsAre("s001 100/100", "s002 100/100"));
  for (const auto& each : report["submissions"]) EXPECT_EQ(each["problem"], "lab1");
}

TEST_F(WhichProblem, AFileThatArrivedButWasNotGradedIsADoubt) {
  add_problem("max");
  folder.write("c/s001/sum.c", right);
  folder.write("c/s002/sum.c.txt", right);
  folder.write("c/s003/mine.c", partly);
  EXPECT_THAT(grades("grade c --feedback pages --report g.csv --report r.json"),
              ElementsAre("s001 100/100", "s002 0/100 ?", "s003 0/100 ?"));
  EXPECT_THAT(folder.read("g.csv"), HasSubstr("s002,,0,MISSING,0,100,,0,,1"));
  EXPECT_THAT(folder.read("pages/s002.html"),
              AllOf(HasSubstr("sum.c.txt arrived but was not graded"), Not(HasSubstr("c/s002"))));
  const std::string fixes = adjust(doubt("s002", "fix") + "\n" + doubt("s003", "fix"));
  EXPECT_THAT(judge("merge r.json" + fixes).err,
              HasSubstr("a.yaml:1: \"c/s002/sum.c.txt\" was never graded"));
  EXPECT_THAT(grades("grade c" + fixes),
              ElementsAre("s001 100/100", "s002 100/100", "s003 40/100"));
}

TEST_F(WhichFile, TheLaterCanvasUploadCounts) {
  zip({{"astudent_4021_501_sum_v2.c", right}, {"astudent_4021_502_sum.c", partly}});
  EXPECT_THAT(grades("grade d.zip"), ElementsAre("4021 40/100"));
}

TEST_F(WhichFile, ALaterCanvasUploadWithAnotherNameIsADoubt) {
  for (const std::string name : {"sum_test.c", "main.c", "sum.c.txt", "work.7z"}) {
    zip({{"astudent_4021_501_sum.c", right}, {"astudent_4021_502_" + name, partly}});
    EXPECT_THAT(grades("grade d.zip"), ElementsAre("4021 100/100 ?")) << name;
  }
}

TEST_F(WhichFile, NoZeroRestsOnAFileThatOnlyStandsInTheWay) {
  folder.write("c/s001/hw1/sum.c", wrong);
  folder.write("c/s001/sum.c", right);
  folder.write("c/s002/sum.c", "");
  folder.write("c/s002/sum.7z", "7z");
  folder.write("c/s003/sum.c", wrong);
  folder.write("c/s003/main.c", right);
  const std::string command = "grade c --assignment hw1 --roster roster.csv";
  const std::string ignore = "- {file: ./c/s003/sum.c, ignore: true}\n";
  EXPECT_THAT(grades(command + adjust(ignore)),
              ElementsAre("s001 100/100 ?", "s002 0/100 ?", "s003 0/100 ?"));
  EXPECT_EQ(grades(command + adjust(ignore + doubt("s003", "fix")))[2], "s003 100/100");
}

TEST_F(WhichProblem, AnUploadForAnotherAssignmentIsADoubtIfItIsAllThereIs) {
  add_problem("max");
  zip({{"astudent_4021_501_sum.c", right},
       {"astudent_4021_502_max.c", right},
       {"bstudent_4022_503_max.c", ""}});
  EXPECT_THAT(grades("grade d.zip --assignment hw1"), ElementsAre("4021 100/100", "4022 0/100 ?"));
  EXPECT_THAT(grades("grade d.zip --assignment hw1" + adjust(doubt("4022", "fix"))),
              ElementsAre("4021 100/100", "4022 0/100"));
}

TEST_F(WhichFile, TheAssignmentsFolderCounts) {
  for (const std::string id : {"s001", "s002"}) {
    folder.write("c/" + id + "/hw0/sum.c", right);
    folder.write("c/" + id + "/hw1/sum.c", partly);
  }
  EXPECT_THAT(grades("grade c --assignment hw1"), ElementsAre("s001 40/100", "s002 40/100"));
  // Only another assignment's folder is evidence against a file.
  folder.write("c/s002/sum_fixed.c", right);
  folder.write("c/s003/hw0/sum.c", right);
  EXPECT_THAT(grades("grade c --assignment hw1"),
              ElementsAre("s001 40/100", "s002 100/100 ?", "s003 0/100 ?"));
}

TEST_F(WhichFile, BlackboardsTitleNamesTheAssignment) {
  const ZipEntry other{"Homework 2_s001_attempt_2026-10-12-21-14-09_sum.c", right};
  zip({{"Homework 1_s001_attempt_2026-10-05-21-14-09_sum.c", partly}, other});
  EXPECT_THAT(grades("grade d.zip --assignment hw1"), ElementsAre("s001 40/100"));
  zip({other});
  EXPECT_THAT(judge("grade d.zip --assignment hw1").err, HasSubstr("its path says \"Homework 2\""));
}

TEST_F(WhichFile, AnUngradedFileThatMayBeTheWorkIsADoubt) {
  const std::string attempt = "_attempt_2026-10-05-21-14-09";
  zip({{"HW_s001" + attempt + "_sum.c", partly},
       {"HW_s001" + attempt + "_sum.c.txt", right},
       {"HW_s002" + attempt + ".txt", "Name: Student B (s002)\n\nSubmission Field:\n" + right},
       {"HW_s003" + attempt + "_sum.c", right},
       {"HW_s003" + attempt + "_report.pdf", "%PDF"}});
  EXPECT_THAT(grades("grade d.zip"), ElementsAre("s001 40/100 ?", "s002 0/100 ?", "s003 100/100"));
}

TEST_F(WhoseWork, APartnerInAFilesNameIsADoubt) {
  folder.write("c/s001/sum_s001_s002.c", right);
  folder.write("c/s003/sum_s003.c", right);
  EXPECT_THAT(grades("grade c --roster roster.csv"),
              ElementsAre("s001 100/100 ?", "s002 0/100 ?", "s003 100/100"));
}

TEST_F(WhichFile, RivalsAreADoubtOnlyIfTheirScoresDiffer) {
  folder.write("c/s001/sum_draft.c", partly);
  folder.write("c/s001/sum_final.c", right);
  folder.write("c/s002/old/sum_v1.c", right);
  folder.write("c/s002/sum.c", partly);
  folder.write("c/s003/sum.c", right);
  folder.write("c/s003/sum (1).c", right + "\n");
  EXPECT_THAT(grades("grade c --report r.json"),
              ElementsAre("s001 100/100 ?", "s002 100/100 ?", "s003 100/100"));
  EXPECT_EQ(last.exit_code, 1);
  EXPECT_EQ(report["submissions"].size(), 3);
  EXPECT_EQ(report["skipped"].size(), 3);
  const std::string fixes =
      adjust(doubt("s001", "fix") + "\n- {student: s002, problem: sum, file: s002/sum.c}");
  const Lines settled{"s001 100/100", "s002 40/100", "s003 100/100"};
  EXPECT_EQ(grades("merge r.json --report settled.json" + fixes), settled);
  EXPECT_EQ(grades("grade c" + fixes), settled);
  EXPECT_EQ(grades("merge settled.json"), settled);
  EXPECT_EQ(grades("merge settled.json" + adjust(""))[1], "s002 100/100 ?");

  for (const char* shard : {"1", "2"})
    judge(fmt::format("grade c --shard {0}/2 --report {0}.json", shard));
  EXPECT_EQ(grades("merge 1.json 2.json"), grades("merge r.json"));
}

TEST_F(WhichFile, ALaterAttemptThatCannotBeOpenedIsADoubt) {
  zip({{"HW_s001_attempt_2026-10-05-21-14-09_sum.c", partly},
       {"HW_s001_attempt_2026-10-05-22-00-00_work.7z", "7z"}});
  EXPECT_THAT(grades("grade d.zip"), ElementsAre("s001 40/100 ?"));
  EXPECT_THAT(doubt("s001", "what"), HasSubstr("work.7z came later"));
}

TEST_F(WhichFile, GradescopeShowsAStudentNoAdviceForStaff) {
  folder.write("r/sum_a.c", partly);
  folder.write("r/sum_b.c", right);
  EXPECT_THAT(judge("grade r --student s001 --format gradescope").out,
              AllOf(HasSubstr("not settled yet which file counts"), Not(HasSubstr("{student"))));
}

}  // namespace
}  // namespace judge::test
