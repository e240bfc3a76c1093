// How the reports show cases that have more than an input and an answer.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "render.hpp"
#include "report/common/case_panes.hpp"
#include "report/json/reader.hpp"

namespace judge::report {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

CaseResult failed_with(const Evidence& evidence, Verdict verdict = Verdict::wrong_answer) {
  return {.set = "samples",
          .number = 1,
          .name = "1",
          .verdict = verdict,
          .message = "it is wrong",
          .evidence = std::make_shared<const Evidence>(evidence)};
}

std::vector<std::string> pane_titles(const CaseResult& result) {
  std::vector<std::string> titles;
  for (const Pane& pane : panes_of(result, {})) titles.push_back(pane.title);
  return titles;
}

const Evidence on_files{.expected = whole_excerpt("7\n"),
                        .args = {"data.txt", "it's <b>", "", "$HOME"},
                        .files = {{"data.txt", whole_excerpt("4 1 7\n")},
                                  {"in.bmp", {.total_bytes = 2048, .cut_after = true}}},
                        .output_name = "top.txt"};
const Evidence not_compiling{.expected = whole_excerpt("2\n"),
                             .errors = whole_excerpt("code:1: error: no median here\n"),
                             .code = "show(median());"};

// It passes one sample and fails the other, so the set that needs them is not run.
Report report_with(CaseResult failure) {
  failure.weight = 3;
  SubmissionResult result{.path = "s001/a.cpp",
                          .file_name = "a.cpp",
                          .student = {.id = "s001"},
                          .problem = "stats",
                          .verdict = failure.verdict,
                          .score = 10,
                          .max_score = 100};
  result.sets = {{.name = "samples", .score = 10, .max_score = 40},
                 {.name = "large", .score = 0, .max_score = 60, .unmet_needs = {"samples"}}};
  result.cases = {std::move(failure),
                  {.set = "samples", .number = 2, .verdict = Verdict::accepted, .credit = 1},
                  {.set = "large", .number = 1}};
  return {.problems = {{"stats", {.points = 100}}}, .submissions = {result}};
}

TEST(CaseKinds, ACaseHasPanesOnlyForWhatItHas) {
  EXPECT_THAT(pane_titles(failed_with(on_files)),
              ElementsAre("Arguments", "File data.txt", "File in.bmp", "Expected in top.txt",
                          "Written to top.txt"));
  EXPECT_THAT(pane_titles(failed_with({.pattern = "a+"})), ElementsAre("Pattern", "Output"));
  EXPECT_THAT(pane_titles(failed_with(not_compiling, Verdict::compile_error)),
              ElementsAre("Code", "Compiler messages"));
  EXPECT_THAT(pane_titles(failed_with({.output = whole_excerpt("debug")})), ElementsAre("Output"));
  EXPECT_THAT(pane_titles(failed_with({})), ElementsAre());
}

TEST(CaseKinds, ArgumentsAreQuotedAsInAShellAndStayText) {
  const Report results = report_with(failed_with(on_files));
  EXPECT_THAT(test::render(results, Format::text),
              AllOf(HasSubstr(R"(data.txt 'it'\''s <b>' '' '$HOME')"), HasSubstr("not text)")));
  EXPECT_THAT(test::render(results, Format::html), Not(HasSubstr("s <b>")));
}

TEST(CaseKinds, OneCaseThatDoesNotCompileLeavesTheRestOfTheReport) {
  const Report results = report_with(failed_with(not_compiling, Verdict::compile_error));
  for (const Format format :
       {Format::text, Format::markdown, Format::html, Format::junit, Format::gradescope}) {
    EXPECT_THAT(test::render(results, format),
                AllOf(HasSubstr("no median here"), HasSubstr("show(median());"),
                      HasSubstr("(weight 3)"), HasSubstr("ot run, because samples did not pass")));
  }
  for (const Format format : {Format::gradescope, Format::classroom50}) {
    const auto written = nlohmann::json::parse(test::render(results, format));
    EXPECT_EQ(written["score"], 10);
    EXPECT_EQ(written["tests"].size(), 2);
  }
  EXPECT_THAT(test::render(results, Format::csv), HasSubstr("s001,,10,CE,10,100"));
}

TEST(CaseKinds, ASetThatRanWithoutItsNeedsDoesNotPass) {
  Report results = report_with(failed_with(on_files));
  results.submissions[0].cases[2].verdict = Verdict::accepted;
  const auto tests = [&](Format format) {
    return nlohmann::json::parse(test::render(results, format))["tests"];
  };
  EXPECT_EQ(tests(Format::gradescope)[1]["status"], "failed");
  EXPECT_EQ(tests(Format::classroom50)[1]["passed"], false);
  EXPECT_EQ(tests(Format::classroom50)[1]["score"], 0);
  EXPECT_THAT(test::render(results, Format::text), HasSubstr("no points, because samples"));
}

TEST(CaseKinds, JsonIsReadBackWhole) {
  Evidence all = on_files;
  all.code = "f()";
  all.pattern = "a+";
  all.input_name = "gift.in";
  const Report results = report_with(failed_with(all));
  const auto json = test::render(results, Format::json);
  const Report again = parse_report(json, "report.json");
  EXPECT_EQ(test::render(again, Format::json), json);
  EXPECT_EQ(test::render(again, Format::text), test::render(results, Format::text));
}

}  // namespace
}  // namespace judge::report
