#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "explain/grading.hpp"
#include "serve/classroom/people.hpp"
#include "serve/classroom/settings.hpp"
#include "serve/store/store.hpp"

namespace judge::serve {

struct ServedProblem {
  explain::ProblemsToGrade to_grade{};  // It holds this problem alone.
  ProblemSummary summary{};
  Digest key{};                                        // It changes when a result may change.
  std::string statement{};                             // As HTML.
  std::vector<const grade::PreparedCase*> examples{};  // The cases that are shown with it.
  // The strictest among its assignments.
  std::optional<Timestamp> opens{};
  std::optional<long long> attempts{};

  [[nodiscard]] grade::PreparedProblem& prepared() const {
    return *to_grade.begin()->second.prepared;
  }
  [[nodiscard]] const Problem& problem() const { return prepared().problem(); }
};

// One reading of the course, the roster and the adjustments. It never changes: to take up edits,
// the server reads a new one, and work that is under way keeps the old.
struct Classroom {
  // Prepares every problem. Throws UserError for a mistake in any of the files.
  Classroom(const Settings& settings, Store& store);

  // These return null if it is not served.
  [[nodiscard]] const ServedProblem* problem(const std::string& id) const;
  [[nodiscard]] const Person* person(const std::string& id) const;

  [[nodiscard]] Timestamp time_at(Instant instant) const { return zone.at(instant); }
  [[nodiscard]] bool has_opened(const std::optional<Timestamp>& opens) const;
  // Whether the person may know that the problem exists.
  [[nodiscard]] bool shows(const Person& person, const std::string& problem_id) const;
  // Whether its person and its problem are still served.
  [[nodiscard]] bool serves(const Attempt& attempt) const;
  // Null unless the attempt was graded against the problem as it is now.
  [[nodiscard]] const Outcome* outcome_of(const Attempt& attempt) const;
  [[nodiscard]] std::optional<long long> attempts_allowed(const std::string& person_id,
                                                          const std::string& problem_id) const;
  // One that got JE is not counted, since that is not the student's fault.
  [[nodiscard]] long long attempts_used(Store& store, const std::string& person_id,
                                        const std::string& problem_id) const;

  std::unique_ptr<grade::Workspace> workspace;
  TimeZone zone;
  bool has_roster;
  std::map<std::string, Person> people;
  std::map<std::string, ServedProblem> problems;
  // Those that are served. The problems that are in none make up one without a name.
  std::map<std::string, Assignment> assignments;
  std::vector<Adjustment> adjustments;
  // For each of `assignments`, a report with its deadlines and adjustments, and no results yet.
  std::map<std::string, Report> outlines;
  std::vector<Diagnostic> warnings;
};

std::string example_name(const grade::PreparedCase& item);  // "samples/1"
Instant current_instant();

}  // namespace judge::serve
