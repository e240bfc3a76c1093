#pragma once

#include <chrono>
#include <set>
#include <string>
#include <string_view>
#include <vector>

// Which sets of standard headers are worth compiling ahead.
//
// A set may serve a file only if the file itself includes all of it before doing anything else.
// Then no missing #include is hidden, no further name is declared, and every macro and pragma
// keeps its meaning.
namespace judge::toolchain {

using Includes = std::set<std::string>;  // Such as "iostream".

// The standard headers that a C++ file includes before its first other line that means something.
Includes leading_includes(std::string_view text);

bool serves(const Includes& header, const Includes& file);

// Roughly the time that a header saves each file that it serves.
std::chrono::milliseconds saving_of(const Includes& header);

// The headers that would save `files` more time than they cost, given those that exist, best first.
std::vector<Includes> headers_that_pay(const std::vector<Includes>& files,
                                       const std::vector<Includes>& existing);

}  // namespace judge::toolchain
