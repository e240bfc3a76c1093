#include "serve/classroom/surprises.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "support/text.hpp"

namespace judge::serve {
namespace {

std::string first_few(const std::set<std::string>& names) {
  constexpr std::size_t most = 10;
  std::vector<std::string> shown{names.begin(), names.end()};
  if (shown.size() > most) {
    shown.resize(most);
    shown.emplace_back("…");
  }
  return printable(join(shown, ", "));
}

}  // namespace

std::vector<Diagnostic> surprises_in(const Classroom& classroom,
                                     const std::vector<Attempt>& attempts) {
  std::vector<Diagnostic> found;
  std::set<std::string> lost_students;
  std::set<std::string> lost_problems;
  const auto& problem_ids = classroom.workspace->course.problem_ids;
  for (const Attempt& attempt : attempts) {
    if (attempt.student == local_id || attempt.student == staff_id) continue;
    if (!classroom.people.contains(attempt.student)) lost_students.insert(attempt.student);
    if (!std::ranges::binary_search(problem_ids, attempt.problem))
      lost_problems.insert(attempt.problem);
  }
  if (!lost_students.empty()) {
    found.push_back(
        {.what = "these ids have submissions but are not on the roster, so they get no grade: " +
                 first_few(lost_students),
         .fix = "unless they have left the class, give them the same ids as before"});
  }
  if (!lost_problems.empty()) {
    found.push_back({.what = "these problems have submissions but are not in the course: " +
                             first_few(lost_problems),
                     .fix = "if you renamed a problem's folder, give it its old name"});
  }
  for (const Adjustment& entry : classroom.adjustments) {
    if (!entry.handed_in) continue;
    found.push_back({entry.where,
                     "this time holds for all of the student's attempts, later ones too",
                     "to move their deadline, give `due` in place of `handed_in`"});
  }
  for (const auto& [name, assignment] : classroom.assignments) {
    for (const std::string& id : assignment.problems) {
      const auto& opens = classroom.problems.at(id).opens;
      if (opens == assignment.opens || classroom.has_opened(opens)) continue;
      found.push_back(
          {.what = fmt::format("{} counts in {}, but another assignment hides it until {}", id,
                               name, to_string(*opens)),
           .fix = "list it in only one of them"});
    }
  }
  return found;
}

}  // namespace judge::serve
