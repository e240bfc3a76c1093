#pragma once

#include <cstddef>
#include <string>

#include "model/problem.hpp"

namespace judge {

// Whether hidden cases stay hidden, or are shown because --reveal was given.
enum class Secrecy { keep, reveal };

// Whether the cases of this set must be kept out of everything that is shown. All code that could
// show a case asks here.
inline bool is_secret(const TestSet& set, Secrecy secrecy = Secrecy::keep) {
  return set.hidden && secrecy == Secrecy::keep;
}

// What a message may call the case with this number (from 1): its name, or only its number if it
// is secret, since a name can give away the input.
inline std::string shown_name(const TestSet& set, std::size_t number, Secrecy secrecy) {
  return is_secret(set, secrecy) ? std::to_string(number) : set.cases.at(number - 1).name;
}

}  // namespace judge
