#pragma once

#include <set>
#include <string>
#include <vector>

#include "intake/problem_names.hpp"
#include "intake/root.hpp"
#include "intake/roster_index.hpp"

// Looks for known students in every part of a path, as in "late/s003/sum.c".
namespace judge::intake {

// Gives each file that no LMS named to the roster's student whom its path names. A student chooses
// the names inside their own folder, so the outermost one counts, and any other becomes a possible
// owner. The root's own name is a last resort, unless the root `is_student`.
void set_owners_from_paths(Root& root, bool is_student, const ProblemNames& problems,
                           const RosterIndex& roster);

// Without a roster, the known students are those who own a file.
void note_other_owners_in_paths(std::vector<Candidate>& candidates, const ProblemNames& problems);

// Returns every text in the inputs' names that may be a student's id, as loose_id() writes it.
std::set<std::string> possible_ids(const Inputs& inputs);

}  // namespace judge::intake
