#pragma once

#include "course/load/named_files.hpp"
#include "course/load/reader.hpp"
#include "model/test_set.hpp"

namespace judge::course {

// Whether a case has a key that says what to run or check, so that it needs no input.
bool can_do_without_input(const Fields& fields);

// Reads the keys that go beyond standard input and output, such as `args`, `code` and `forbid`.
void read_case_kind(Reader& reader, const Fields& fields, NamedFiles& named, bool verbatim,
                    Case& one);

}  // namespace judge::course
