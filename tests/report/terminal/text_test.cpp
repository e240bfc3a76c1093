#include "support/text.hpp"

#include <gmock/gmock.h>

#include "gradebook/samples.hpp"
#include "report/formats.hpp"
#include "report/render.hpp"
#include "report/terminal/changes.hpp"

namespace judge::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

std::string text_of(const Report& results) {
  return render(results, report::Format::text, {.width = 80});
}

TEST(Text, ShowsAFailureItsExplanationAndThenTheVerdict) {
  auto submission = wrong("");
  submission.hints = {{"id", "Read both numbers."}};
  submission.finding = {2, "line 2 reads a[10], which has 10 elements"};
  submission.counterexample = {"0\n1\n",
                               "1\n",
                               "2\n",
                               Verdict::wrong_answer,
                               R"(line 1: expected "1", got "2")",
                               Difference{{.length = 1}, {.length = 1}}};
  submission.search = {7, 31, ""};
  EXPECT_EQ(text_of(report_of({submission})), R"(Course: /course
sum.c  Sum · gcc 12.2.0 · 1 s · 256 MB

  Set              Result  Passed    Score    Time  Memory
  samples          ✗ WA       1/2  20 / 40  0.4 ms  1.2 MB
  secret (hidden)  ✓ AC       2/2  60 / 60  0.4 ms  1.2 MB

Case samples/2 (small)
  Wrong answer: line 1: expected "3", got "4"

Hint: Read both numbers.

Sanitizer: line 2 reads a[10], which has 10 elements
  2 │ return a[10];

Counterexample, found after 31 inputs (seed 7)
  Wrong answer: line 1: expected "1", got "2"
  Input ───   Expected ───   Output ───
  0           1              2
  1           ^              ^
  printf '0\n1\n' > input.txt

✗ WA Wrong answer  80 / 100 points · 3 of 4 cases passed
)");
}

TEST(Text, ShowsTheFirstFailureSideBySideAndPointsToALongInput) {
  auto submission = wrong("");
  EXPECT_THAT(text_of(report_of({submission})), HasSubstr(R"(
  Input ───   Expected ───   Output ───
  1 2         3              4
              ^              ^

)"));
  submission.cases[1].evidence =
      std::make_shared<Evidence>(Evidence{.input = {"1 2\n", 1, 1, 5000, true}});
  EXPECT_THAT(text_of(report_of({submission})), HasSubstr("judge show sum samples/2\n"));
}

TEST(Text, SaysWhenOnlyAHiddenCaseFailsAndWhatASearchTried) {
  auto submission = accepted("");
  submission.verdict = submission.cases[3].verdict = Verdict::time_limit;
  submission.search = {42, 5000, ""};
  const auto text = text_of(report_of({submission}));
  EXPECT_THAT(text, HasSubstr("Case secret/2: Time limit exceeded. The case is hidden"));
  EXPECT_THAT(text, HasSubstr("No counterexample in 5000 inputs (seed 42)."));
}

TEST(Text, MarksACounterexampleByItsDifferenceAndNotByItsMessage) {
  auto submission = accepted("");
  submission.counterexample = {"0\n", "1 2\n", "3 4\n", Verdict::wrong_answer, "line 1: got 3"};
  EXPECT_THAT(text_of(report_of({submission})), Not(HasSubstr("^")));
  const TextPosition second{.column = 3, .offset = 2, .length = 1};
  submission.counterexample->difference = {second, second};
  EXPECT_THAT(text_of(report_of({submission})), HasSubstr(R"(
  0           1 2            3 4
                ^              ^
)"));
}

TEST(Text, KeepsTheFirstCompileErrorOnAnOrdinaryScreen) {
  auto submission = never_ran("", Verdict::compile_error);
  std::string noise;
  for (int line = 0; line < 200; ++line) noise += "a.c:1: note: " + std::string(150, 'x') + "\n";
  submission.compile_log = noise + "a.c:9: error: the first\n" + noise;
  const auto text = text_of(report_of({submission}));
  std::size_t rows = 0;
  for (const auto line : split_lines(text)) rows += 1 + display_width(line) / 81;
  EXPECT_LE(rows, 24U);
  EXPECT_THAT(text, HasSubstr("(200 earlier lines)\n  a.c:9: error: the first"));
  EXPECT_THAT(text, EndsWith("✗ CE Compile error  0 / 100 points\n"));
}

TEST(Text, ShowsWhatTheLinkerSaidAndNotOnlyThatItFailed) {
  auto submission = never_ran("", Verdict::compile_error);
  submission.compile_log.clear();
  for (int line = 0; line < 40; ++line) submission.compile_log += "a.c:1: warning: unused\n";
  submission.compile_log += "undefined reference to `f'\ncollect2: error: ld returned 1\n";
  EXPECT_THAT(text_of(report_of({submission})), HasSubstr("undefined reference to `f'"));
}

TEST(Text, FoldsHiddenNotesButNoSourceCode) {
  auto results = report_of({accepted("s1", "max"), wrong("s2")});
  for (const std::string name : {".a/a.md", ".a/b.cpp", ".a/c.json", ".gitignore"}) {
    results.skipped.push_back({"s1/" + name, "hidden", "s1"});
  }
  EXPECT_THAT(text_of(results), HasSubstr("Not graded: 4 files\n  s1/.a/a.md and 2 more: hidden\n"
                                          "  s1/.a/b.cpp: hidden\n\n"));
}

TEST(Text, DrawsAClass) {
  auto results = report_of({accepted("s1", "max"), wrong("s1"), never_ran("s2", Verdict::missing),
                            never_ran("s3", Verdict::judge_error)});
  results.submissions[1].late = true;
  results.submissions[1].note = "the newest of 2 files";
  results.skipped = {{"s2/notes.pdf", "a PDF document", "s2"}};
  EXPECT_EQ(text_of(results), R"(Course: /course

Not graded: 1 file
  s2/notes.pdf: a PDF document

  Student  max          sum              Total  Late
  s1       ✓ AC    100  ✗ WA     80  180 / 200  late
  s2       -            ! MISSING      0 / 200
  s3       -            ! JE           - / 200

Notes
  s1, sum: the newest of 2 files
  s3, sum: Judge error: the checker died

! 3 students · 4 submissions: 1 AC, 1 WA, 1 JE, 1 MISSING · mean 45%
)");
}

TEST(Text, ExplainsEachOfOneStudentsFilesButOnlyCounterexamplesOfAClass) {
  EXPECT_THAT(text_of(report_of({accepted("s1", "max"), wrong("s1")})), HasSubstr("samples/2"));
  auto results = report_of({wrong("s1"), accepted("s2")});
  results.submissions[1].counterexample = {"7654 1\n", "7655\n", "0\n"};
  EXPECT_THAT(text_of(results), Not(HasSubstr("samples/2")));
  EXPECT_THAT(text_of(results), HasSubstr("7654 1"));
  EXPECT_THAT(text_of(results), HasSubstr("1 accepted but wrong"));
}

TEST(Changes, NamesOnlyThoseWhoChangedCameOrWent) {
  const auto earlier = report_of({accepted("s1"), accepted("s2"), wrong("s3"), accepted("s4")});
  auto now = report_of({accepted("s1"), wrong("s2"), accepted("s3"), accepted("s5")});
  now.problems["sum"].digest = "other";
  now.submissions[0].path = "second.zip/s1/sum.c";
  now.submissions[2].digest = "resubmitted";
  EXPECT_EQ(report::draw_changes({}, earlier, {now, gradebook::compute_grades(now)}, "old.json"),
            R"(  Who  Problem  Before           Now              Change  Why
  s2   sum      ✓ AC  100 / 100  ✗ WA  80 / 100      -20  problem changed
  s3   sum      ✗ WA  80 / 100   ✓ AC  100 / 100     +20  another file
  s5   sum      -                ✓ AC  100 / 100          new
  s4   sum      ✓ AC  100 / 100  -                        no longer graded
Since old.json: 2 changed, 1 unchanged, 1 new, 1 no longer graded

  Who  Grade before  Grade now  Change  Why
  s2      100 / 100   80 / 100     -20  tests
  s3       80 / 100  100 / 100     +20  tests
Final grades: 2 changed
)");
  EXPECT_EQ(report::draw_changes({}, now, {now, gradebook::compute_grades(now)}, "a"),
            "Since a: 0 changed, 4 unchanged\n");
}

}  // namespace
}  // namespace judge::test
