#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "report/html/panes.hpp"
#include "report/json/values.hpp"

namespace judge::report {

// Every failure in a class, by case. The class page holds a case's input once and each distinct
// output once, with the numbers of the submissions that gave it. From these, page.js makes both a
// case's list of students and a submission's list of cases.
class FailedCases {
 public:
  explicit FailedCases(const Report& report);  // It must outlive this object.

  // The rows of "Most failed cases".
  [[nodiscard]] Json ranking() const;
  // Appends what the drawer shows of each case.
  void append_views(std::string& page, Downloads& downloads) const;

 private:
  // The submissions that failed a case in the same way.
  struct Group {
    const CaseResult* result = nullptr;
    std::vector<std::size_t> submissions{};
  };
  struct Case {
    std::string problem{};
    std::vector<Group> groups{};  // The largest is first.
    std::size_t failed = 0;       // This and `ran` leave out judge errors.
    std::size_t ran = 0;
  };

  [[nodiscard]] PaneSize output_pane_size() const;
  static std::string groups_as_json(const Case& item, const PaneSize& size);

  const Report& report_;
  std::vector<Case> cases_;  // In the order in which a problem runs them.
};

}  // namespace judge::report
