#pragma once

#include <string_view>

#include "syntax/family.hpp"

namespace judge::syntax {

// Whether a source has a function called main, or Python's test for "__main__". A mention in a
// comment does not count, and nor does a call such as `Other.main(args)`.
bool has_main(std::string_view source, Family family);

// Whether a file could be a program by itself, going by its name and text alone. C, C++, Java and
// Rust need a main function for that. Any other file could be a script.
bool is_whole_program(std::string_view file_name, std::string_view source);

}  // namespace judge::syntax
