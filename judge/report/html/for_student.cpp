#include "report/html/for_student.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>
#include <utility>

#include "support/text.hpp"

namespace judge::report {
namespace {

// Whether a compiler or a runtime would name a file after this start of a line.
bool introduces_a_file(std::string_view start) {
  constexpr std::array<std::string_view, 4> leads{"from ", "File \"", "--> ", ": "};
  return trim(start).empty() ||
         std::ranges::any_of(leads, [&](std::string_view lead) { return start.ends_with(lead); });
}

// Turns "/usr/include/stdio.h:12: note" into "stdio.h:12: note". A slash anywhere else is left,
// since it may be in a quoted line of the source or in the program's own output.
std::string line_without_folders(std::string line) {
  for (auto at = line.find('/'); at != std::string::npos; at = line.find('/', at + 1)) {
    if (!is_letter(line[at + 1]) || !introduces_a_file({line.data(), at})) continue;
    const auto end = line.find_first_of(":\"(", at);
    if (end != std::string::npos) line.erase(at, line.rfind('/', end) + 1 - at);
  }
  return line;
}

std::string without_course(const std::string& text, const std::string& course) {
  if (course.size() < 2 || !course.starts_with('/')) return text;
  return replace_all(replace_all(text, course + "/", ""), course, ".");
}

// Leaves out the sentences of a hint that say how to run the judge.
std::string without_staff_advice(std::string_view text) {
  std::string kept;
  while (!text.empty()) {
    const auto stop = text.find(". ");
    const auto sentence = text.substr(0, stop == std::string_view::npos ? stop : stop + 2);
    if (!contains(sentence, "--explain") && !sentence.starts_with("`judge stress`"))
      kept += sentence;
    text.remove_prefix(sentence.size());
  }
  return std::string{trim(kept)};
}

void clean_for_student(CaseResult& result, bool secret, const std::string& course) {
  if (secret) result.name.clear();
  if (secret || result.verdict == Verdict::judge_error) {
    result.message.clear();
    result.evidence.reset();
  }
  result.message = without_course(result.message, course);
  if (!result.evidence || !contains(result.evidence->errors.text, "/")) return;
  auto evidence = *result.evidence;
  evidence.errors.text = without_folders(evidence.errors.text, course);
  result.evidence = std::make_shared<const Evidence>(std::move(evidence));
}

}  // namespace

std::string without_folders(const std::string& text, const std::string& course) {
  std::vector<std::string> lines;
  for (const auto line : split_at(text, '\n')) {
    lines.push_back(line_without_folders(std::string{line}));
  }
  return without_course(join(lines, "\n"), course);
}

bool is_in_hidden_set(const CaseResult& one, const SubmissionResult& result) {
  const auto set = std::ranges::find(result.sets, one.set, &SetResult::name);
  return set == result.sets.end() || set->hidden;
}

SubmissionResult for_student(SubmissionResult submission, const std::string& course,
                             Secrecy secrecy) {
  if (submission.file_name.empty()) submission.file_name = last_part(submission.path);
  submission.path = submission.file_name;
  for (HandedInFile& file : submission.files) file.path = file.name;
  submission.note.clear();
  if (submission.verdict == Verdict::judge_error) submission.message.clear();
  submission.message = without_course(submission.message, course);
  submission.compile_log = without_folders(submission.compile_log, course);
  for (auto& hint : submission.hints) {
    hint.text = without_staff_advice(without_course(hint.text, course));
  }
  std::erase_if(submission.hints, [](const Hint& hint) { return hint.text.empty(); });
  // A search's note is about the course's generator, validator and reference.
  if (submission.search) submission.search->note.clear();
  if (auto& finding = submission.finding) finding->text = without_course(finding->text, course);
  submission.repair_note = without_staff_advice(submission.repair_note);
  if (auto& repair = submission.repair) {
    for (RepairEdit& edit : repair->edits) edit.after.reset();
    repair->changes.clear();
  }
  if (auto& example = submission.counterexample) {
    example->message = without_course(example->message, course);
  }
  for (auto& result : submission.cases) {
    const bool hidden = is_in_hidden_set(result, submission);
    clean_for_student(result, hidden && secrecy == Secrecy::keep, course);
  }
  return submission;
}

std::vector<SkippedFile> for_student(std::vector<SkippedFile> files) {
  std::erase_if(files, [](const SkippedFile& file) { return !file.may_be_work(); });
  for (auto& file : files) {
    file.path = file.file_name.empty() ? std::string{last_part(file.path)} : file.file_name;
  }
  return files;
}

}  // namespace judge::report
