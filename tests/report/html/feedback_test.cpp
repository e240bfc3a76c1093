#include <gmock/gmock.h>

#include "gradebook/samples.hpp"
#include "report/html/pages.hpp"
#include "report/html/pages_fixture.hpp"
#include "report/html/panes.hpp"
#include "report/render.hpp"

namespace judge::test {
namespace {

using gradebook::Change;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Feedback : public PagesFixture {
 protected:
  [[nodiscard]] std::string page(std::size_t student = 0) const {
    std::vector<std::string> pages;
    report::write_feedback({results_, grades_}, [&](const std::string&, const std::string& html) {
      pages.push_back(html);
    });
    return pages.at(student);
  }
  [[nodiscard]] std::string text(std::size_t student = 0) const {
    return text_of(part_of(page(student), "</header>", "</main>"));
  }
  void expect_none_of(const std::vector<std::string>& words, std::size_t student = 0) const {
    const auto html = page(student);
    for (const auto& word : words) EXPECT_FALSE(contains(html, word)) << word;
  }
};

// Fails samples/2, of whose input the evidence has only `start`.
SubmissionResult wrong_on(const std::string& start, std::size_t total_bytes) {
  auto submission = wrong("s1");
  auto evidence = *submission.cases[1].evidence;
  evidence.input = {
      .text = start, .total_bytes = total_bytes, .cut_after = start.size() < total_bytes};
  submission.cases[1].evidence = std::make_shared<Evidence>(evidence);
  return submission;
}

TEST_F(Feedback, NamesPagesForUploadAndShowsNobodyElse) {
  auto results = report_of({wrong("../up"), wrong("S9"), accepted("s9"), accepted("4021", "max"),
                            wrong("4021", "own-output")});
  for (const int index : {3, 4}) results.submissions[index].student.upload_prefix = "x_4021_88_";
  results.skipped = {{"own.pdf", "a PDF", "4021", SkipKind::document},
                     {"other.pdf", "a PDF", "s9", SkipKind::document},
                     {"stray.pdf", "a PDF", "", SkipKind::document}};
  grade(results);
  std::vector<std::string> names;
  report::write_feedback({results_, grades_}, [&](const std::string& name, const std::string&) {
    names.push_back(name);
  });
  EXPECT_THAT(names, ElementsAre("_..-up.html", "S9.html", "s9-2.html", "x_4021_88_feedback.html"));
  for (const auto* own : {"wn-output", "own.pdf", "180 / 200"})
    EXPECT_THAT(page(3), HasSubstr(own));
  expect_none_of({"S9", "s9", "../up", "other.pdf", "stray.pdf", "/course"}, 3);
}

TEST_F(Feedback, StartsWithTheTotalAndALineForEachProblemAndThenTheFailure) {
  grade(report_of({accepted("s1", "max"), wrong("s1")}));
  EXPECT_THAT(
      text(),
      StartsWith("180 / 200 points Sum Wrong answer 80 / 100 max Accepted 100 / 100 Sum sum.c"));
  EXPECT_THAT(page(), HasSubstr("<details><summary>Source: max.c"));
}

TEST_F(Feedback, HasTheTotalOfTheCsvAndNamesAMissingProblem) {
  grade(report_of({accepted("s1", "max"), accepted("s2", "max"), accepted("s2")}));
  EXPECT_THAT(render(results_, report::Format::csv), HasSubstr("s1,,100,AC,,,100,200,"));
  EXPECT_THAT(text(0), StartsWith("100 / 200 points Sum Not handed in 0 / 100"));
  EXPECT_THAT(text(1), Not(HasSubstr("Not handed in")));
}

TEST_F(Feedback, ShowsEachChangeWithItsReason) {
  grade(report_of({wrong("s1"), wrong("s2")}));
  change(0, {Change::Kind::due, "", 0, "ill for a week"});
  change(0, {Change::Kind::late, "sum", -10, "1 day late"});
  excuse(1);
  EXPECT_THAT(text(0), AllOf(StartsWith("70 / 100 points Sum Wrong answer 70 / 100"),
                             HasSubstr("From the tests 80 / 100 Extension ill for a week "
                                       "Late penalty Sum 1 day late −10 Total 70 / 100")));
  EXPECT_THAT(text(1), StartsWith("Excused Sum Wrong answer excused"));
}

TEST_F(Feedback, ShowsOnlyTheNoticeOfADoubtAndOnlyToItsStudent) {
  grade(report_of({wrong("s1"), wrong("s2")}));
  grades_.all[0].doubts = {{"the-what", "the-fix", "Two files arrived."}};
  grades_.doubts = {{"class-what", "class-fix", "class-notice"}};
  EXPECT_THAT(text(),
              AllOf(StartsWith("80 / 100 points provisional"), HasSubstr("Two files arrived.")));
  expect_none_of({"the-what", "the-fix", "class-what", "class-fix", "class-notice"});
  expect_none_of({"provisional", "Two files"}, 1);
}

TEST_F(Feedback, SaysThatAFileArrivedAndWasNotGraded) {
  for (const auto kind : {SkipKind::document, SkipKind::unopened, SkipKind::source}) {
    auto results = report_of({never_ran("s1", Verdict::missing), accepted("s2", "max")});
    results.skipped = {{"inbox/s1/x_sum.c.txt", "the reason", "s1", kind, "sum.c.txt", "sum"},
                       {"inbox/s1/.DS_Store", "metadata", "s1", SkipKind::irrelevant}};
    grade(results);
    EXPECT_THAT(text(), AllOf(HasSubstr("max Not handed in 0 / 100"),
                              HasSubstr("Sum A file arrived and was not graded 0 / 100"),
                              HasSubstr("sum.c.txt the reason")));
    expect_none_of({"inbox", "x_sum", "DS_Store"});
  }
}

TEST_F(Feedback, ExplainsAnAllOrNothingSetAndAVoidCase) {
  auto strict = wrong("s1");
  strict.sets[0] = {.name = "samples", .score = 0, .max_score = 40, .all_or_nothing = true};
  auto voided = accepted("s2");
  voided.cases[1] = {
      .set = "samples", .number = 2, .voided = true, .message = "the input was illegal"};
  grade(report_of({strict, voided}));
  EXPECT_THAT(
      text(0),
      HasSubstr("WA 2 All or nothing: this set earns its points only if every case passes."));
  EXPECT_THAT(text(1),
              AllOf(HasSubstr("Case samples/2 is out of the score. The input was illegal."),
                    Not(HasSubstr("All or nothing"))));
}

TEST_F(Feedback, OffersAnInputThatIsCutAsADownload) {
  const std::string input(9000, '7');
  const auto link = [](const std::string& text) {
    return HasSubstr(";base64," + report::to_base64(text) + "\">Download the whole input");
  };
  const auto start = input.substr(0, 4096);
  grade(report_of({wrong_on(start, start.size())}));
  EXPECT_THAT(page(), link(start));

  grade(report_of({wrong_on(start, input.size())}));
  EXPECT_THAT(text(), HasSubstr("Ask your teacher for case samples/2 of sum."));
  expect_none_of({"base64", "judge show"});
  results_.problems["sum"].inputs["samples/2"] = input;
  EXPECT_THAT(page(), link(input));

  grade(report_of({wrong("s1")}));
  expect_none_of({"whole input"});
}

TEST_F(Feedback, HasNoPathAndNoAdviceForStaff) {
  auto failed = wrong("s1");
  failed.path = "/home/teacher/inbox/s1/sum.c";
  failed.note = "not on the roster";
  failed.compile_log = "In file included from /opt/teacher/lib/list.h:2,\nsum.c:1: warning: a /b\n";
  failed.hints = {{"id", "Check the indexes. Grading with --explain can name the line."}};
  failed.search = {.seed = 1, .note = "the generator failed"};
  auto evidence = *failed.cases[1].evidence;
  evidence.errors.text = "  File \"/course/lib/helper.py\", line 3\ncannot open /course/data\n";
  failed.cases[1].evidence = std::make_shared<Evidence>(evidence);
  auto unjudged = never_ran("s1", Verdict::judge_error);
  unjudged.problem = "max";
  unjudged.message = "the checker died; `judge verify max` says more";
  auto results = report_of({unjudged, failed});
  results.sandbox = SandboxLevel::partial;
  grade(results);
  expect_none_of({"/home", "/opt", "/course", "inbox", "roster", "--explain", "enerator",
                  "judge verify", "sandbox"});
  for (const auto* kept :
       {"list.h:2", "warning: a /b", "helper.py", "Check the indexes.", "No total yet"}) {
    EXPECT_THAT(text(), HasSubstr(kept));
  }
}

TEST_F(Feedback, DoesNotNameTheGroupMemberWhoHandedIn) {
  auto copy = wrong("teammate");
  copy.student = {.id = "s2"};
  copy.copy_of = "teammate";
  grade(report_of({copy, wrong("teammate")}));
  EXPECT_THAT(text(), StartsWith("80 / 100 points"));
  expect_none_of({"teammate"});
}

TEST_F(Feedback, HasNothingOfAHiddenCaseUnlessTheRunRevealsIt) {
  auto submission = wrong_on("7654321", 9000);
  submission.sets[0].hidden = true;
  submission.cases[1].name = "confidential";
  submission.cases[0] = {
      .set = "samples", .number = 1, .voided = true, .message = "8765432 is illegal"};
  auto results = report_of({submission});
  results.problems["sum"].inputs["samples/2"] = "7654321 and the rest";
  grade(results);
  expect_none_of({"7654321", "8765432", "confidential", "got &quot;4", "base64"});
  EXPECT_THAT(text(), HasSubstr("Only hidden cases failed"));
  results.revealed = true;
  grade(results);
  EXPECT_THAT(text(), AllOf(HasSubstr("7654321"), HasSubstr("keep this from students")));
}

}  // namespace
}  // namespace judge::test
