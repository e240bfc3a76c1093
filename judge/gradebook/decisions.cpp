#include "gradebook/decisions.hpp"

#include <algorithm>
#include <utility>

namespace judge::gradebook {
namespace {

const Adjustment* first_of(const Decisions::Entries& entries) {
  return entries.empty() ? nullptr : entries.front();
}

}  // namespace

Decisions::Decisions(const Report& report) : report_{report} {
  for (const Adjustment& entry : report.adjustments) {
    if (entry.ignore) {
      ignored_.insert(entry.file);
      continue;
    }
    if (!entry.file.empty()) claimed_[entry.file].insert(entry.student);
    if (!entry.student.empty()) by_student_[entry.student].push_back(&entry);
    for (const std::string& member : entry.group) by_student_[member].push_back(&entry);
  }
  for (auto& [student, entries] : by_student_) {
    std::ranges::stable_sort(entries, {}, [](const Adjustment* entry) {
      return std::pair{entry->problem.empty(), entry->assignment.empty()};
    });
  }
}

bool Decisions::covers(const Adjustment& entry, const std::string& problem) const {
  if (!entry.problem.empty()) return entry.problem == problem;
  const auto assignment = report_.assignments.find(entry.assignment);
  return problem.empty() || assignment == report_.assignments.end() ||
         std::ranges::count(assignment->second.problems, problem) > 0;
}

Decisions::Entries Decisions::find(const std::string& student, const std::string& problem,
                                   const Filter& wanted) const {
  const auto own = by_student_.find(student);
  if (own == by_student_.end()) return {};
  Entries entries = own->second;
  std::erase_if(entries, [&](const auto* one) { return !wanted(*one) || !covers(*one, problem); });
  return entries;
}

const Adjustment* Decisions::due(const std::string& student, const std::string& problem) const {
  return first_of(find(student, problem, [](const auto& entry) { return entry.due.has_value(); }));
}

const Adjustment* Decisions::handed_in(const std::string& student,
                                       const std::string& problem) const {
  return first_of(
      find(student, problem, [](const auto& entry) { return entry.handed_in.has_value(); }));
}

const Adjustment* Decisions::excusal(const std::string& student, const std::string& problem) const {
  return first_of(find(student, problem, &Adjustment::excused));
}

const Adjustment* Decisions::file(const std::string& student, const std::string& problem) const {
  return first_of(find(student, problem, [](const auto& entry) { return !entry.file.empty(); }));
}

Decisions::Entries Decisions::groups(const std::string& student, const std::string& problem) const {
  return find(student, problem, [](const auto& entry) { return !entry.group.empty(); });
}

const Adjustment* Decisions::score(const std::string& student, const std::string& problem) const {
  return first_of(find(student, problem,
                       [&](const auto& entry) { return entry.score && entry.problem == problem; }));
}

Decisions::Entries Decisions::additions(const std::string& student,
                                        const std::string& problem) const {
  return find(student, problem,
              [&](const auto& entry) { return entry.add && entry.problem == problem; });
}

bool Decisions::is_final(const std::string& student, const std::string& problem) const {
  return excusal(student, problem) != nullptr || score(student, problem) != nullptr ||
         score(student, "") != nullptr;
}

bool Decisions::mentions(const std::string& student) const { return by_student_.contains(student); }

bool Decisions::is_claimed_by(const std::string& student, const std::string& path) const {
  return is_claimed(path) && claimed_.at(path).contains(student);
}

// An entry may name a folder or an archive around the file.
bool Decisions::is_ignored(std::string_view path) const {
  while (!ignored_.empty() && !path.empty()) {
    if (ignored_.contains(path)) return true;
    const std::size_t slash = path.rfind('/');
    path = path.substr(0, slash == std::string_view::npos ? 0 : slash);
  }
  return false;
}

}  // namespace judge::gradebook
