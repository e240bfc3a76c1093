#include "intake/other_assignments.hpp"

#include <fmt/format.h>

#include <set>
#include <string>
#include <utility>

#include "intake/path_names.hpp"
#include "intake/roster_index.hpp"
#include "lms/text.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

// "Homework 01" gives "hw 1", and without its numbers, "hw #".
std::string assignment_key(const std::string& name, bool with_numbers) {
  std::vector<std::string> words;
  for (const Word& word : split_words(name, WordBreak::at_changes)) {
    if (lms::is_number(word.text)) {
      words.push_back(with_numbers ? loose_id(word.text) : "#");
    } else {
      words.push_back(word.text == "homework" ? "hw" : word.text);
    }
  }
  return join(words, " ");
}

// What a file's folders and its LMS title say.
struct Placement {
  bool in_assignment = false;
  std::string other{};  // The name of another assignment.
};

Placement placement_of(const Candidate& candidate, const std::string& assignment,
                       const ProblemNames& problems) {
  std::vector<std::string> names = stems_upward(candidate.file.parts);
  names.front() = candidate.lms_title;
  Placement placement;
  for (const std::string& name : names) {
    if (assignment_key(name, false) != assignment_key(assignment, false)) continue;
    if (assignment_key(name, true) == assignment_key(assignment, true))
      return {.in_assignment = true};
    if (!problems.is_name(name) && name != candidate.student.id) placement.other = name;
  }
  return placement;
}

}  // namespace

void skip_other_assignments(std::vector<Candidate>& candidates, const Options& options,
                            const ProblemNames& problems, std::vector<Diagnostic>& warnings) {
  if (options.assignment_name.empty()) return;
  std::set<std::pair<std::string, std::string>> with_work;  // Owners and problems.
  std::vector<std::pair<Candidate*, std::string>> others;
  for (Candidate& candidate : candidates) {
    if (!candidate.file.is_source() || candidate.always_graded) continue;
    const Placement placement = placement_of(candidate, options.assignment_name, problems);
    if (placement.in_assignment) with_work.emplace(candidate.student.id, candidate.problem);
    if (!placement.other.empty()) others.emplace_back(&candidate, placement.other);
  }
  if (with_work.empty() && !others.empty()) {
    warnings.push_back(
        {{others[0].first->file.path},
         fmt::format("this is graded for {}, but its path says \"{}\"",
                     printable(options.assignment_name), printable(others[0].second)),
         "check that these are the submissions of the right assignment"});
    return;
  }
  for (const auto& [candidate, name] : others) {
    const bool is_replaced = with_work.contains({candidate->student.id, candidate->problem});
    candidate->file.skip(is_replaced ? SkipKind::unused : SkipKind::source,
                         "it was handed in under another assignment's name");
  }
}

}  // namespace judge::intake
