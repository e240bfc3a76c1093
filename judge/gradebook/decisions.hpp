#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "model/result.hpp"

namespace judge::gradebook {

// Looks up what a report's adjustments say. Where several entries fit, the narrowest one wins. It
// points into the report, which must outlive it.
class Decisions {
 public:
  using Entries = std::vector<const Adjustment*>;

  explicit Decisions(const Report& report);

  // These return null if there is no such entry. One that names no problem is about them all.
  [[nodiscard]] const Adjustment* due(const std::string& student, const std::string& problem) const;
  [[nodiscard]] const Adjustment* handed_in(const std::string& student,
                                            const std::string& problem) const;
  [[nodiscard]] const Adjustment* excusal(const std::string& student,
                                          const std::string& problem) const;
  [[nodiscard]] const Adjustment* file(const std::string& student,
                                       const std::string& problem) const;
  [[nodiscard]] Entries groups(const std::string& student, const std::string& problem) const;

  // For these two, an empty `problem` stands for the total.
  [[nodiscard]] const Adjustment* score(const std::string& student,
                                        const std::string& problem) const;
  [[nodiscard]] Entries additions(const std::string& student, const std::string& problem) const;

  // Whether the student's grade for the problem does not depend on any file.
  [[nodiscard]] bool is_final(const std::string& student, const std::string& problem) const;
  [[nodiscard]] bool mentions(const std::string& student) const;
  // Whether an entry gives the file to a student.
  [[nodiscard]] bool is_claimed(const std::string& path) const { return claimed_.contains(path); }
  [[nodiscard]] bool is_claimed_by(const std::string& student, const std::string& path) const;
  [[nodiscard]] bool is_ignored(std::string_view path) const;

 private:
  using Filter = std::function<bool(const Adjustment&)>;
  // Returns them from the narrowest to the widest.
  [[nodiscard]] Entries find(const std::string& student, const std::string& problem,
                             const Filter& wanted) const;
  [[nodiscard]] bool covers(const Adjustment& entry, const std::string& problem) const;

  const Report& report_;
  std::map<std::string, Entries> by_student_;
  std::map<std::string, std::set<std::string>> claimed_;  // The students, by path.
  std::set<std::string, std::less<>> ignored_;
};

}  // namespace judge::gradebook
