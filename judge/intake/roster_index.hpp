#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "lms/roster.hpp"
#include "model/submission.hpp"

namespace judge::intake {

// Finds students in a roster, or in the rows of a gradebook sheet. A row is an index into
// entries().
class RosterIndex {
 public:
  using Rows = std::set<std::size_t>;

  explicit RosterIndex(std::vector<lms::RosterEntry> entries);

  [[nodiscard]] const std::vector<lms::RosterEntry>& entries() const { return entries_; }

  enum class Evidence {
    none,
    id,
    id_for_group,  // The LMS's id fits, but the name beside it is a group's.
    group,         // The name is that of a group, and the rows are its members.
    name,          // Two people may share one.
    id_in_name,    // As in "hw1-s001".
    lms_number,    // A list with no names has the LMS's number for the student as an id.
  };
  struct Match {
    Rows rows{};  // Every row that fits.
    Evidence evidence = Evidence::none;

    [[nodiscard]] bool is_by_id() const {
      return rows.size() == 1 && (evidence == Evidence::id || evidence == Evidence::id_for_group);
    }
  };
  [[nodiscard]] Match find(const Student& student) const;

 private:
  using Index = std::map<std::string, Rows>;

  [[nodiscard]] Match find_by_lms_id(const Student& student, const Index& index) const;
  [[nodiscard]] Rows with_id(const std::string& id) const;
  [[nodiscard]] Rows with_id_inside(const std::string& text) const;
  [[nodiscard]] Rows in_group(const std::string& name) const;

  std::vector<lms::RosterEntry> entries_;
  Index by_id_;
  Index by_loose_id_;
  Index by_name_;
  Index by_group_;
  std::map<Lms, Index> by_lms_id_;
};

// Removes what a spreadsheet or a typist may lose from an id: case, leading zeros or a mail domain.
std::string loose_id(const std::string& id);

std::vector<std::string> other_ids_of(const lms::RosterEntry& entry);  // All but its `id`.
// The student whom a row describes.
Student student_of(const lms::RosterEntry& entry);

}  // namespace judge::intake
