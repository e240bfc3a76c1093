#pragma once

#include <chrono>
#include <set>
#include <string>
#include <string_view>
#include <vector>

// Decides which sets of standard headers are worth precompiling.
//
// A file gets a precompiled set only if the file itself includes every header in the set before it
// does anything else. So no missing #include is hidden, no further name is declared, and every
// macro and pragma keeps its meaning.
namespace judge::toolchain {

using Includes = std::set<std::string>;  // Such as "iostream".

// The known standard headers that a C++ file includes before it does anything else.
Includes leading_includes(std::string_view text);

// Whether a file with these leading includes may be compiled with `header`.
bool serves(const Includes& header, const Includes& file);

// Roughly the time that a header saves each file that it serves.
std::chrono::milliseconds saving_of(const Includes& header);

// The new headers that would save `files` more time than they take to build, best first.
std::vector<Includes> headers_that_pay(const std::vector<Includes>& files,
                                       const std::vector<Includes>& existing);

}  // namespace judge::toolchain
