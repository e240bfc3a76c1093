#include "samples.hpp"

#include <utility>

#include "report/pane.hpp"
#include "support/digest.hpp"

namespace judge::test {

using namespace std::literals;

std::string hostile_text() {
  return "=1+1,\"x\";@y <script>alert(1)</script> ]]> & ``` | "
         "[a](b)\n::error::x\n\u3000::warning::y"
         " ##[error]z \x1b[31m \r\0 \xC3\x28 \xC2\x9B \xE2\x80\xAE \xEF\xBF\xBF 한글"s;
}

SubmissionResult accepted(const std::string& student, const std::string& problem) {
  SubmissionResult result{.path = (student.empty() ? "" : student + "/") + problem + ".c",
                          .file_name = problem + ".c",
                          .digest = digest_of(student + problem),
                          .student = {.id = student},
                          .problem = problem,
                          .language = "c",
                          .toolchain = "gcc 12.2.0",
                          .source = "int main(void) {\n  return a[10];\n}\n",
                          .verdict = Verdict::accepted,
                          .score = 100,
                          .max_score = 100,
                          .sets = {{"samples", false, 40, 40}, {"secret", true, 60, 60}}};
  for (const auto& set : result.sets) {
    for (const std::size_t number : {1U, 2U}) {
      result.cases.push_back({.set = set.name,
                              .number = number,
                              .name = std::to_string(number),
                              .verdict = Verdict::accepted,
                              .usage = {412us, 907us, kibibytes(1200)}});
    }
  }
  return result;
}

SubmissionResult wrong(const std::string& student, const std::string& output) {
  auto result = accepted(student);
  auto& failed = result.cases[1];
  result.verdict = failed.verdict = Verdict::wrong_answer;
  result.score = 80;
  result.sets[0].score = 20;
  failed.name = "small";
  failed.message = R"(line 1: expected "3", got "4")";
  failed.evidence =
      std::make_shared<Evidence>(Evidence{.input = report::whole("1 2\n"),
                                          .expected = report::whole("3\n"),
                                          .output = report::whole(output),
                                          .difference = Difference{{.length = 1}, {.length = 1}},
                                          .output_digest = digest_of(output)});
  return result;
}

SubmissionResult never_ran(const std::string& student, Verdict verdict) {
  auto result = accepted(student);
  result.verdict = verdict;
  result.cases.clear();
  result.score = verdict == Verdict::judge_error ? std::nullopt : std::optional{0.0};
  for (auto& set : result.sets) set.score = result.score;
  if (verdict == Verdict::judge_error) result.message = "the checker died";
  if (verdict == Verdict::compile_error) result.compile_log = "a.c:1:1: error: no <vector> here\n";
  return result;
}

SubmissionResult made_of(const std::string& text) {
  auto result = wrong(text);
  result.student = {text, text, text, text, text};
  result.late = true;
  for (auto* field :
       {&result.path, &result.file_name, &result.note, &result.source, &result.toolchain,
        &result.message, &result.compile_log, &result.cases[1].name, &result.cases[1].message}) {
    *field = text;
  }
  result.sets[0].name = result.cases[0].set = result.cases[1].set = text;
  const Excerpt excerpt{text, 7, 3, 99'999, true};
  const TextPosition position{7, 5, 1000, 2};
  result.cases[1].evidence = std::make_shared<Evidence>(Evidence{
      excerpt, excerpt, excerpt, excerpt, Difference{position, position}, "d", 11, 3, true});
  result.hints = {{"a-hint", text}};
  result.counterexample = {text, text, text, Verdict::runtime_error, text};
  result.search = {2'147'483'647, 12, text};
  result.finding = {1, text};
  return result;
}

Report report_of(std::vector<SubmissionResult> submissions) {
  Report report{.judge_version = "0.1.0",
                .sandbox = "full",
                .course = "/course",
                .submissions = std::move(submissions)};
  for (const auto& submission : report.submissions) {
    report.problems[submission.problem] = {"digest", submission.problem == "sum" ? "Sum" : "", 100};
  }
  return report;
}

}  // namespace judge::test
