#include "explain/found_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "course/writer.hpp"
#include "grade/exam.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

// A line or two as they are; nothing if the text is longer.
std::string in_brief(std::string_view text) {
  constexpr std::size_t longest = 20;
  std::vector<std::string> words;
  for (const std::string_view word : split_tokens(clip(text, 4 * longest)))
    words.emplace_back(word);
  const std::string brief = join(words, " ");
  // What a student's program prints could be anything, even the student's name.
  const bool is_plain = std::ranges::all_of(brief, [](char c) {
    return is_digit(c) || contains(" .-", {&c, 1});
  });
  const bool is_yes_or_no = ascii_lower(brief) == "yes" || ascii_lower(brief) == "no";
  return brief.size() <= longest && (is_plain || is_yes_or_no) ? brief : "";
}

std::string name_for(const Counterexample& example) {
  if (example.verdict != Verdict::wrong_answer) {
    return "catches " + ascii_lower(words_of(example.verdict));
  }
  const std::string expected = in_brief(example.expected);
  const std::string output = trim(example.output).empty() ? "no output" : in_brief(example.output);
  if (expected.empty()) return "catches a wrong answer";
  return fmt::format("catches {} in place of {}", output.empty() ? "a wrong answer" : output,
                     expected);
}

}  // namespace

Saved save_counterexamples(grade::Workspace& workspace, const Problem& problem,
                           const std::vector<SubmissionResult>& results) {
  const auto has_one = [&](const SubmissionResult& result) {
    return result.problem == problem.id && result.counterexample;
  };
  if (std::ranges::none_of(results, has_one)) return {};
  grade::Exam exam{workspace, problem};
  std::set<Digest> inputs;
  for (const grade::ExamCase& item : exam.cases()) inputs.insert(item.question.input.digest());
  std::vector<course::NewCase> cases;
  for (const SubmissionResult& result : results) {
    if (!has_one(result)) continue;
    const Blob input = Blob::from_text(result.counterexample->input);
    // The new set has no validator arguments, and must not leave the course in error.
    if (!inputs.insert(input.digest()).second || exam.examiner().objection_to(input)) continue;
    cases.push_back({name_for(*result.counterexample), input});
  }
  if (cases.empty()) return {};
  const auto appended = course::append_cases(problem, "found", cases);
  Saved saved{appended.file};
  for (const auto& name : appended.names) {
    if (name) saved.names.push_back(*name);
  }
  return saved;
}

}  // namespace judge::explain
