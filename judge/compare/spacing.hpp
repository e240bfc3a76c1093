#pragma once

#include "compare/cursor.hpp"

namespace judge::compare {

// Moves both cursors past blocks of text that differ only in spacing. Each cursor must be at the
// start of a token. This is only an optimisation, and it may stop early. An output whose spacing
// differs once, as with CRLF, usually differs on every line, and handling each line separately is
// slow.
void skip_equivalent_blocks(Cursor& expected, Cursor& output);

}  // namespace judge::compare
