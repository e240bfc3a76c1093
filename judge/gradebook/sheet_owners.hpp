#pragma once

#include <set>
#include <string>

#include "lms/sheet.hpp"
#include "model/result.hpp"

namespace judge::gradebook {

// Adds to the report what the sheet knows about the owners of its files: who they are, who is in
// each team, and when they handed in. An owner who is on neither the roster nor the sheet becomes
// Identity::unknown. Throws UserError if no owner is on the sheet.
void identify_owners(Report& report, const lms::Sheet& sheet);

// Returns every id that the report's students have, as intake::loose_id() writes it.
std::set<std::string> ids_in(const Report& report);

}  // namespace judge::gradebook
