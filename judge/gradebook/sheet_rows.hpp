#pragma once

#include <optional>
#include <vector>

#include "intake/roster_index.hpp"
#include "lms/sheet.hpp"
#include "model/result.hpp"

namespace judge::gradebook {

// Finds students in a gradebook sheet, in the way that they are found in a roster. A row is an
// index into Sheet::rows().
class SheetRows {
 public:
  using Match = intake::RosterIndex::Match;

  // `students` are those who will be looked for.
  SheetRows(const lms::Sheet& sheet, const std::vector<const Student*>& students);

  [[nodiscard]] Match find(const Student& student) const;
  [[nodiscard]] Student student_in(std::size_t row) const;

 private:
  [[nodiscard]] Match find_by_any_id(const Student& student) const;

  const lms::Sheet& sheet_;
  intake::RosterIndex index_;
  bool has_students_ids_ = false;  // The sheet has the same kind of id as the students.
};

// Returns the row if the match is good enough to put a grade into it.
std::optional<std::size_t> sole_row(const SheetRows::Match& match);

}  // namespace judge::gradebook
