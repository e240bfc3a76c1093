#pragma once

#include "intake/layout.hpp"
#include "intake/root.hpp"

namespace judge::intake {

void apply_layout(Candidate& candidate, const LayoutMatch& match);

// Takes the owners from a --layout pattern, and skips the source files that do not fit it.
void set_owners_from_layout(Root& root, const Layout& layout, const ProblemNames& problems);

}  // namespace judge::intake
