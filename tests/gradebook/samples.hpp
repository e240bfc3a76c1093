#pragma once

#include <string>
#include <utility>
#include <vector>

#include "model/result.hpp"
#include "support/digest.hpp"

// Results for the tests of grades and reports, made without grading anything.
namespace judge::test {

// Has markup, a formula, terminal escapes, CI commands and bytes that are not UTF-8.
inline std::string hostile_text() {
  using namespace std::literals;
  return "=1+1,\"x\";@y <script>alert(1)</script> ]]> & ``` | "
         "[a](b)\n::error::x\n\u3000::warning::y"
         " ##[error]z \x1b[31m \r\0 \xC3\x28 \xC2\x9B \xE2\x80\xAE \xEF\xBF\xBF 한글"s;
}

// Has a visible set worth 40 and a hidden one worth 60, with two cases each.
inline SubmissionResult accepted(const std::string& student, const std::string& problem = "sum") {
  using namespace std::literals;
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
                              .credit = 1,
                              .usage = {412us, 907us, kibibytes(1200)}});
    }
  }
  return result;
}

// Prints `output` where "3" is expected, on the second visible case, and scores 80.
inline SubmissionResult wrong(const std::string& student, const std::string& output = "4\n") {
  const auto whole = [](const std::string& text) {
    return Excerpt{.text = text, .total_bytes = text.size()};
  };
  auto result = accepted(student);
  auto& failed = result.cases[1];
  result.verdict = failed.verdict = Verdict::wrong_answer;
  result.score = 80;
  result.sets[0].score = 20;
  failed.credit = 0;
  failed.name = "small";
  failed.message = R"(line 1: expected "3", got "4")";
  failed.evidence =
      std::make_shared<Evidence>(Evidence{.input = whole("1 2\n"),
                                          .expected = whole("3\n"),
                                          .output = whole(output),
                                          .difference = Difference{{.length = 1}, {.length = 1}},
                                          .output_digest = digest_of(output)});
  return result;
}

// For a CE, JE or MISSING.
inline SubmissionResult never_ran(const std::string& student, Verdict verdict) {
  auto result = accepted(student);
  result.verdict = verdict;
  result.cases.clear();
  result.score = verdict == Verdict::judge_error ? std::nullopt : std::optional{0.0};
  for (auto& set : result.sets) set.score = result.score;
  if (verdict == Verdict::judge_error) result.message = "the checker died";
  if (verdict == Verdict::compile_error) result.compile_log = "a.c:1:1: error: no <vector> here\n";
  return result;
}

// The same result, for a source whose encoding was guessed.
inline SubmissionResult guessed(SubmissionResult result) {
  result.guessed_encoding = "CP1251";
  return result;
}

// Has every optional part, and `text` in every text.
inline SubmissionResult made_of(const std::string& text) {
  auto result = wrong(text);
  result.student = {text, text, Lms::canvas, text, text, Identity::listed};
  result.late = true;
  for (auto* field : {&result.path, &result.file_name, &result.note, &result.source,
                      &result.toolchain, &result.message, &result.guessed_encoding,
                      &result.compile_log, &result.cases[1].name, &result.cases[1].message}) {
    *field = text;
  }
  result.sets[0].name = result.cases[0].set = result.cases[1].set = text;
  const Excerpt excerpt{text, 7, 3, 99'999, true};
  const TextPosition position{7, 5, 1000, 2};
  result.cases[1].evidence = std::make_shared<Evidence>(Evidence{excerpt, excerpt, excerpt, excerpt,
                                                                 Difference{position, position},
                                                                 "d", 11, 3, true, true, true});
  result.hints = {{"a-hint", text}};
  result.counterexample = {
      text, text, text, Verdict::runtime_error, text, Difference{{.length = 2}, {.length = 3}}};
  result.search = {2'147'483'647, 12, text};
  result.finding = {1, text};
  return result;
}

inline Report report_of(std::vector<SubmissionResult> submissions) {
  Report report{.judge_version = "0.1.0",
                .sandbox = SandboxLevel::full,
                .course = "/course",
                .submissions = std::move(submissions)};
  for (const auto& submission : report.submissions) {
    report.problems[submission.problem] = {"digest", submission.problem == "sum" ? "Sum" : "", 100};
  }
  return report;
}

}  // namespace judge::test
