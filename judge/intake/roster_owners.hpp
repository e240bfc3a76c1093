#pragma once

#include <vector>

#include "intake/candidate.hpp"
#include "intake/problem_names.hpp"
#include "intake/roster_index.hpp"

namespace judge::intake {

// Gives owners their ids and names from the roster, teams their members, and files the hand-in
// times that the roster has. A name alone never joins two people into one: an owner whom the roster
// does not identify keeps their own id, and becomes Identity::unknown.
void apply_roster(std::vector<Candidate>& candidates, const RosterIndex& roster,
                  const ProblemNames& problems);

}  // namespace judge::intake
