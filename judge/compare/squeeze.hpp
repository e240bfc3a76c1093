#pragma once

#include "compare/cursor.hpp"

namespace judge::compare {

// Moves both cursors, each at the start of a token, past whole blocks of text that differ in
// nothing but spacing. It may stop early, so it is only ever a shortcut: spacing that differs once
// tends to differ on every line, and a branch for each line would cost more than all the rest.
void skip_respaced_blocks(Cursor& expected, Cursor& output);

}  // namespace judge::compare
