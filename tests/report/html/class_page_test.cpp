#include <gmock/gmock.h>

#include "gradebook/samples.hpp"
#include "report/html/pages_fixture.hpp"
#include "report/render.hpp"

// What needs a browser is in tests/heavy/browser.py.
namespace judge::test {
namespace {

using gradebook::Change;
using report::Format;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ClassPage : public PagesFixture {
 protected:
  [[nodiscard]] std::string page() const {
    return report::render({results_, grades_}, Format::html);
  }
  [[nodiscard]] std::string text(const std::string& from, const std::string& to) const {
    return text_of(part_of(page(), from, to));
  }
  // What the drawer shows for an id such as "g1".
  [[nodiscard]] std::string view(const std::string& id) const {
    return text(" id=\"" + id + "\"", "</article>");
  }
};

TEST_F(ClassPage, StartsWithEveryDoubtAndItsFix) {
  grade(report_of({wrong("s1"), accepted("s2")}));
  grades_.doubts = {{"stray.c has no owner", "{student: ID, file: stray.c}"}};
  grades_.all[0].doubts = {{"two files differ", "- {student: s1, file: a.c}", "a notice"}};
  EXPECT_THAT(text("</header>", "class=\"tiles\""),
              AllOf(HasSubstr("2 doubts"), HasSubstr("stray.c has no owner"),
                    HasSubstr("s1 two files differ")));
  EXPECT_THAT(page(), HasSubstr("<code>- {student: s1, file: a.c}</code><button class=\"copy\">"));
  EXPECT_THAT(text("<tr data-tags", "</table>"),
              AllOf(HasSubstr("s1 provisional 80"), HasSubstr("s2 100")));
  EXPECT_THAT(view("g1"), HasSubstr("80 / 100 points provisional"));
  EXPECT_THAT(view("g2"), Not(HasSubstr("provisional")));
}

TEST_F(ClassPage, ShowsTheTotalOfTheGradesAndEachChange) {
  grade(report_of({wrong("s1"), accepted("s2")}));
  change(0, {Change::Kind::late, "sum", -20, "2 days late"});
  change(0, {Change::Kind::add, "", 5.5, "appeal"});
  excuse(1);
  EXPECT_THAT(text("<tr data-tags", "</table>"),
              AllOf(HasSubstr("s1 adjusted 65.5 ✗ WA 60"), HasSubstr("s2 excused excused")));
  EXPECT_THAT(view("g1"), HasSubstr("From the tests 80 / 100 Late penalty Sum 2 days late −20 "
                                    "Adjustment appeal +5.5 Total 65.5 / 100"));
  EXPECT_THAT(view("s1"), HasSubstr("Grade: 65.5 / 100 points"));
  EXPECT_THAT(view("g2"), HasSubstr("s2 Excused"));
}

TEST_F(ClassPage, CountsAStudentWhoSkippedOneProblemAsNotHandedIn) {
  grade(report_of({accepted("s1", "max"), accepted("s2", "max"), accepted("s2"),
                   accepted("s3", "max"), never_ran("s3", Verdict::missing), accepted("s4")}));
  excuse(3);
  EXPECT_THAT(text("class=\"tiles\"", "</dl>"), HasSubstr("Not handed in 2 Excused 1"));
  EXPECT_THAT(page(), HasSubstr("\"AC failing missing\"><th scope=\"row\"><span>s1 "));
}

TEST_F(ClassPage, ListsEveryFailedCaseWithItsWholeName) {
  auto submission = wrong("s1");
  const auto name = std::string(150, 'n');
  for (std::size_t number = 3; number <= 30; ++number) {
    auto& failed = submission.cases.emplace_back(wrong("s1").cases[1]);
    failed.number = number;
    failed.name = name;
  }
  grade(report_of({submission, accepted("s2")}));
  const auto list = part_of(page(), "id=\"hardest\"", "</section>");
  EXPECT_THAT(list, AllOf(HasSubstr("href=\"#c29\""), HasSubstr("samples/30 (" + name + ")")));
  EXPECT_THAT(view("c29"), AllOf(HasSubstr("failed by 1 of the 1"), HasSubstr("Input 1 2")));
}

TEST_F(ClassPage, SaysWhoseFileAGroupMemberWasGradedOn) {
  auto copy = wrong("s2");
  copy.copy_of = "s1";
  grade(report_of({wrong("s1"), copy}));
  EXPECT_THAT(view("s2"), HasSubstr("from the files of s1"));
  EXPECT_THAT(view("s1"), Not(HasSubstr("from the files")));
}

TEST_F(ClassPage, OfOneStudentIsTheirPageWithWhatATeacherNeeds) {
  auto results = report_of({guessed(wrong("s1")), never_ran("s1", Verdict::judge_error)});
  results.submissions[0].note = "not on the roster";
  results.submissions[1].problem = "max";
  grade(results);
  EXPECT_THAT(text_of(page()),
              AllOf(HasSubstr("Results for s1"), HasSubstr("provisional"), HasSubstr("--encoding"),
                    HasSubstr("not on the roster"), HasSubstr("the checker died")));
}

TEST(Html, KeepsUsersTextOutOfTheMarkupAndTheTemplates) {
  const auto submission = made_of("<u>\"{{title}}{{>head}}");
  for (const auto& results :
       {report_of({submission}), report_of({submission, submission, wrong("s2")})}) {
    const auto page = render(results, Format::html);
    EXPECT_THAT(page, HasSubstr("&lt;u&gt;&quot;{{title}}{{&gt;head}}"));
    EXPECT_THAT(page, Not(HasSubstr("<u>")));
    EXPECT_THAT(page, testing::EndsWith("</body></html>\n"));
  }
}

}  // namespace
}  // namespace judge::test
