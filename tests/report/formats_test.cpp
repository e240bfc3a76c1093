#include "report/formats.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "gradebook/samples.hpp"
#include "harness/harness.hpp"
#include "report/json/reader.hpp"
#include "report/render.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace judge::test {
namespace {

using nlohmann::json;
using report::Format;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::vector<Report> hostile_reports() {
  const auto text = hostile_text();
  auto broken = made_of(text + "2");
  broken.verdict = Verdict::compile_error;
  auto many = report_of({made_of(text), broken, made_of(text + "3"), made_of("::x::y"),
                         never_ran("s1", Verdict::judge_error), never_ran("s2", Verdict::missing)});
  many.skipped = {{text, text, text}};
  many.course = many.problems["sum"].title = text;
  many.shard = {2, 3, "class"};
  many.revealed = true;
  return {many, report_of({made_of(text)}), report_of({broken}), report_of({made_of("::x::y")}),
          report_of({})};
}

TEST(EveryFormat, KeepsHostileTextFromTerminalsAndRunners) {
  for (const auto& results : hostile_reports()) {
    for (const auto& name : report::format_names()) {
      SCOPED_TRACE(name);
      const auto text = replace_all(
          render(results, report::format_named(name).value_or(Format::text)), "\r\n", "\n");
      EXPECT_TRUE(is_utf8(text));
      for (const auto* bad : {"\x1b", "\r", "##[", "\xC2\x9B", "\xE2\x80\xAE"}) {
        EXPECT_FALSE(contains(text, bad)) << printable(bad);
      }
      EXPECT_EQ(text.find('\0'), std::string::npos);
      const auto spaced = replace_all(text, "\u3000", " ");
      for (const auto line : split_lines(spaced)) EXPECT_FALSE(trim(line).starts_with("::"));
    }
  }
}

TEST(EveryFormat, IsTheSameFromTheJsonReportAlone) {
  for (const auto& results : hostile_reports()) {
    const auto copy = report::parse_report(render(results, Format::json), "a.json");
    for (const auto& name : report::format_names()) {
      const auto format = report::format_named(name).value_or(Format::text);
      EXPECT_EQ(render(copy, format), render(results, format)) << name;
    }
  }
}

TEST(Doubts, AreShownInEveryFormatThatPeopleRead) {
  for (const auto format : {Format::text, Format::markdown, Format::html}) {
    SCOPED_TRACE(static_cast<int>(format));
    const auto text = render(report_of({guessed(wrong("s1")), accepted("s2")}), format);
    for (const auto* part : {"provisional", "CP1251", "--encoding"}) {
      EXPECT_THAT(text, HasSubstr(part));
    }
    EXPECT_THAT(render(report_of({wrong("s1"), guessed(accepted("s2"))}), format),
                Not(HasSubstr("provisional")));
  }
  EXPECT_THAT(render(report_of({guessed(wrong(""))}), Format::text), HasSubstr("--encoding"));
  EXPECT_THAT(render(report_of({guessed(wrong("s1"))}), Format::gradescope),
              AllOf(HasSubstr("Not final"), HasSubstr("UTF-8"), Not(HasSubstr("--encoding"))));
}

TEST(Json, HasTheDocumentedMembers) {
  const auto document = json::parse(render(report_of({wrong("s1", "##[x\n")}), Format::json));
  EXPECT_EQ(document["format"], 1);
  EXPECT_TRUE(document.at("shard").is_null());
  EXPECT_EQ(document["problems"]["sum"]["digest"], "digest");
  const auto& submission = document["submissions"][0];
  EXPECT_TRUE(submission.at("student_name").is_null());
  EXPECT_EQ(submission["score"].dump(), "80");
  EXPECT_EQ(submission["limits"]["memory_kb"], 262144);
  EXPECT_FALSE(submission.contains("counterexample"));
  EXPECT_EQ(submission["cases"][0], R"({"set": "samples", "number": 1, "name": "1", "verdict": "AC",
      "credit": 1, "cpu_ms": 0.412, "wall_ms": 0.907, "memory_kb": 1200, "message": ""})"_json);
  EXPECT_EQ(submission["cases"][1]["output"], "##[x\n");
  EXPECT_EQ(submission["cases"][1]["stderr"], "");
}

TEST(Json, HasAGradeForEachStudent) {
  const auto results = report_of({guessed(wrong("")), accepted("s1", "max"), guessed(wrong("s2")),
                                  never_ran("s3", Verdict::judge_error)});
  const auto document = json::parse(render(results, Format::json));
  const auto& grades = document.at("grades");
  ASSERT_EQ(grades.size(), 3U);
  EXPECT_EQ(grades[0], R"({"student": "s1", "earned": 100, "total": 100, "max": 200,
                           "adjustments": [], "doubts": []})"_json);
  EXPECT_EQ(grades[1].at("total"), 80);
  EXPECT_THAT(grades[1].at("doubts").at(0).at("fix").get<std::string>(), HasSubstr("--encoding"));
  EXPECT_TRUE(grades[2].at("total").is_null());
  ASSERT_EQ(document.at("doubts").size(), 1U);
  EXPECT_THAT(document["doubts"][0].at("what").get<std::string>(), testing::StartsWith("sum.c"));
}

TEST(Json, ComputesTheGradesAgainWhenRead) {
  const auto text = render(report_of({wrong("s1")}), Format::json);
  auto edited = json::parse(text);
  edited["grades"][0]["total"] = 100;
  EXPECT_EQ(render(report::parse_report(edited.dump(), "a.json"), Format::json), text);
}

TEST(Json, KeepsOptionalMembersAndWritesThemOnlyWhenSet) {
  auto submission = made_of("x");
  submission.cases[1].credit = 0.25;
  const auto text = render(report_of({submission}), Format::json);
  const auto plain = render(report_of({wrong("s1")}), Format::json);
  for (const auto* member : {"guessed_encoding", "stack_overflow", "huge_arrays"}) {
    EXPECT_THAT(text, HasSubstr(member));
    EXPECT_THAT(plain, Not(HasSubstr(member)));
  }
  EXPECT_EQ(json::parse(text)["submissions"][0]["counterexample"]["difference"]["output"]["length"],
            3);
  EXPECT_EQ(report::parse_report(text, "a.json").submissions[0].cases[1].credit, 0.25);
}

// This file stands for reports that people have kept. Never change it.
TEST(Json, OpensAReportOfFormatOne) {
  const auto old = report::read_report(repository() / "tests/data/report-format-1.json");
  ASSERT_EQ(old.submissions.size(), 3U);
  EXPECT_EQ(
      render(old, Format::csv),
      "\xEF\xBB\xBFstudent,name,sum,sum verdict,total,max,late,earned,adjustments,doubts\r\n"
      "s001,,20,WA,20,100,late,20,,\r\ns002,,,JE,,100,,,,\r\ns003,,100,AC,100,100,,100,,\r\n");
  EXPECT_EQ(old.submissions[0].cases[1].evidence->output.text, "4\xFF\n");
  EXPECT_EQ(old.submissions[0].cases[0].credit, 1);
  EXPECT_EQ(old.submissions[0].cases[1].credit, 0);
  EXPECT_EQ(old.submissions[0].student.lms_id, "4021");
  EXPECT_EQ(old.submissions[2].cases[1].number, 2U);
  EXPECT_THAT(render(old, Format::text), HasSubstr("Counterexample"));
}

TEST(Json, OpensAfterAnotherToolSortedOrReencodedIt) {
  const auto text = render(hostile_reports()[0], Format::json);
  for (const auto& saved : {json::parse(text).dump(2), "\uFEFF" + text,
                            convert_encoding("\uFEFF" + text, "UTF-8", "UTF-16LE").value_or("")}) {
    EXPECT_EQ(render(report::parse_report(saved, "a.json"), Format::json), text);
  }
}

TEST(Json, RefusesWhatIsNoReport) {
  const std::pair<std::string, const char*> cases[] = {
      {"", "it is empty"},
      {R"({"format": 1, "submissions": [)", "cut short"},
      {"{\"format\": 1, \"submissions\": [], \"course\": \"\xC7\xD5\"}", "not valid UTF-8"},
      {"student,score", "not JSON at byte 1"},
      {"[{}]", "not a judge report"},
      {R"({"format": 1, "mutants": []})", "\"submissions\""},
      {R"({"format": 1, "submissions": [3]})", "not a judge report"},
      {R"({"format": 2, "submissions": [{"new": 1}]})", "in format 2"},
      {R"({"format": 1, "submissions": [{"verdict": "OK"}]})", "\"OK\" is no verdict"},
      {R"({"format": 1, "submissions": [{"verdict": "AC", "score": "9"}]})", "wrong type"},
      {R"({"format": 1, "submissions": [{"verdict": "AC", "score": 1e999}]})", "out of range"},
      {R"({"format": 1, "submissions": [], "shard": {"index": 3, "count": 2}})", "out of range"},
      {"{\"a\":" + std::string(100'000, '['), "nested too deeply"},
  };
  for (const auto& row : cases) {
    EXPECT_THAT([&] { report::parse_report(row.first, "a.json"); },
                testing::ThrowsMessage<UserError>(HasSubstr(row.second)));
  }
}

TEST(Csv, GuardsFormulasAndLeavesAJudgeErrorBlank) {
  auto results = report_of({wrong("-s1"), never_ran("s2", Verdict::judge_error)});
  results.submissions[0].student.name = " =A1,\"b\";+c";
  EXPECT_EQ(render(results, Format::csv),
            "\xEF\xBB\xBFstudent,name,sum,sum verdict,total,max,late,earned,adjustments,doubts\r\n"
            "'-s1,\" '=A1,\"\"b\"\";'+c\",80,WA,80,100,,80,,\r\ns2,,,JE,,100,,,,\r\n");
}

TEST(Junit, GivesAVeryLargeRunATestPerSet) {
  auto submission = wrong("s1");
  EXPECT_THAT(render(report_of({submission}), Format::junit),
              HasSubstr(R"(tests="4" failures="1")"));
  submission.cases.resize(100'000, submission.cases.back());
  EXPECT_THAT(render(report_of({submission}), Format::junit),
              HasSubstr(R"(tests="2" failures="1")"));
}

TEST(Markdown, KeepsTextOutOfTheMarkup) {
  auto submission = wrong("<b>|*x*[a](http://b)@c", "```\n<img>\n");
  const auto text = render(report_of({submission, accepted("s2")}), Format::markdown);
  EXPECT_THAT(text,
              HasSubstr("| &lt;b&gt;&#124;&#42;x&#42;&#91;a&#93;(http:<!-- -->//b)<!-- -->@c |"));
  EXPECT_THAT(text, HasSubstr("````text\n"));
}

TEST(Markdown, StaysUnderTheLimitOfAJobSummary) {
  std::vector<SubmissionResult> many(1500, never_ran("", Verdict::compile_error));
  for (auto& one : many) one.path = std::string(300, '*');
  auto results = report_of(many);
  results.skipped.resize(1000, {std::string(300, '`'), "why", ""});
  const auto text = render(results, Format::markdown);
  EXPECT_LT(text.size(), 1U << 20);
  for (const auto* noun : {"rows", "explanations", "files"}) {
    EXPECT_THAT(text, HasSubstr(std::string{"more "} + noun + " left out"));
  }
}

TEST(Gradescope, GivesATestPerSetAndPlainText) {
  const auto result = json::parse(render(report_of({wrong("")}), Format::gradescope));
  EXPECT_EQ(result["score"], 80);
  EXPECT_EQ(result["output_format"], "text");
  EXPECT_EQ(result["tests"][0]["status"], "failed");
  EXPECT_THAT(result["tests"][0]["output"].get<std::string>(), HasSubstr("expected \"3\""));
  EXPECT_EQ(result["tests"][1]["score"], 60);
}

TEST(Gradescope, CountsAProblemOnceAndGivesNoScoreAfterAJudgeError) {
  EXPECT_EQ(json::parse(render(report_of({wrong(""), accepted("")}), Format::gradescope))["score"],
            100);
  const auto failed = report_of({accepted("", "max"), never_ran("", Verdict::judge_error)});
  EXPECT_THAT(render(failed, Format::gradescope), Not(HasSubstr("\"score\"")));
}

TEST(Classroom50, RoundsToIntegersThatAddUpAndNeverToFullMarks) {
  auto submission = wrong("");
  submission.sets = {{"samples", false, 33.3, 33.33}, {"secret", true, 66.67, 66.67}};
  submission.score = 99.97;
  const auto result =
      json::parse(render(report_of({submission}), Format::classroom50, {}, {.classroom = "algo"}));
  EXPECT_EQ(result["classroom"], "algo");
  EXPECT_EQ(result["score"].dump() + "/" + result["max-score"].dump(), "99/100");
  EXPECT_EQ(result["tests"][0]["score"], 32);
  EXPECT_EQ(result["tests"][1]["score"], 67);
  EXPECT_EQ(json::parse(render(report_of({}), Format::classroom50))["tests"][0]["passed"], false);
}

}  // namespace
}  // namespace judge::test
