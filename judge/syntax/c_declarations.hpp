#pragma once

#include "syntax/code.hpp"
#include "syntax/outline.hpp"

namespace judge::syntax {

// Fills in `declared`, `defined` and `exported` for C or C++. It expands no macro, does not look
// into the bodies of functions, and takes overloads for one function.
void add_c_declarations(const Code& code, Outline& outline);

}  // namespace judge::syntax
