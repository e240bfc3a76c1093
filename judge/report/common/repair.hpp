#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"

namespace judge::report {

// False for a repair that was prepared for a student.
bool has_edits(const Repair& repair);

// Says which lines change, and what the changed program passed.
std::string describe_repair(const SubmissionResult& submission, bool with_edits);

struct RepairRow {
  std::string place{};  // "12", or "list.c:12" where there are several files.
  std::string sign{};   // "- " or "+ " if the edits are shown.
  std::string code{};   // Without the indentation that the rows of its line share.
};
std::vector<RepairRow> repair_rows(const SubmissionResult& submission, bool with_edits);

}  // namespace judge::report
