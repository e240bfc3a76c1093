#pragma once

#include <string>
#include <vector>

#include "intake/candidate.hpp"
#include "intake/roster_index.hpp"
#include "lms/download.hpp"

namespace judge::intake {

// A class's own names can have Canvas's shape. Returns 1 if the roster knows the student that this
// reading gives, -1 if what it takes for an upload's number is a student's id, and otherwise 0.
int roster_vote(const lms::UploadName& name, const RosterIndex& roster);

// Fills in the candidate from `name`, which was read from `parts[at]`.
void apply_upload_name(Candidate& candidate, const lms::UploadName& name,
                       std::vector<std::string> parts, std::size_t at);

// Returns whether the candidates are an LMS's download, and if so gives them their owners.
bool set_owners_from_lms(std::vector<Candidate>& candidates, const lms::NameReader& names,
                         const RosterIndex& roster);

}  // namespace judge::intake
