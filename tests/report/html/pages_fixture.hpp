#pragma once

#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "gradebook/grades.hpp"
#include "support/text.hpp"

namespace judge::test {

// Returns what follows the tag that has `from` in it, up to `to`.
inline std::string part_of(const std::string& page, const std::string& from,
                           const std::string& to) {
  const auto start = page.find('>', page.find(from));
  EXPECT_NE(start, std::string::npos) << from;
  if (start == std::string::npos) return {};
  return page.substr(start + 1, page.find(to, start) - start - 1);
}

// Returns the words of some HTML, with one space between them.
inline std::string text_of(std::string html) {
  bool in_tag = false;
  for (char& c : html) {
    const bool blank = in_tag || c == '<';
    in_tag = blank && c != '>';
    if (blank) c = ' ';
  }
  const auto words = split_tokens(html);
  return join({words.begin(), words.end()}, " ");
}

// The grades are altered by hand, so a page that added up scores itself would get other totals.
class PagesFixture : public testing::Test {
 protected:
  void grade(Report results) {
    results_ = std::move(results);
    grades_ = gradebook::compute_grades(results_);
  }

  void change(std::size_t student, const gradebook::Change& change) {
    const auto add_to = [&](gradebook::Total& total) {
      total.score = total.score.value_or(0) + change.points;
    };
    for (auto* grade : {&grades_.all.at(student), &grades_.rows.at(student)}) {
      grade->changes.push_back(change);
      add_to(grade->total);
      if (!change.problem.empty()) add_to(grade->problems.at(change.problem).total);
    }
  }

  void excuse(std::size_t student) {
    for (auto* grade : {&grades_.all.at(student), &grades_.rows.at(student)}) {
      grade->excused = true;
      grade->total.score.reset();
    }
  }

  Report results_;
  gradebook::Grades grades_;
};

}  // namespace judge::test
