// Makes a failing input as small as possible, without knowing the problem's input format.
//
// The input is split into lines of tokens (document.hpp). Each pass (listed in shrinker.hpp)
// guesses at its structure and proposes simpler inputs. For example, in "3\n5 8 2\n" the 3 may
// count the numbers below it (dimension.hpp), so one proposal is "2\n5 8\n". The caller tries each
// proposal. A wrong guess gives an input that the validator rejects, and the pass moves on to its
// next guess. A proposal on which the program still fails replaces the current input.
//
// The passes repeat until none of them helps. Then random variations (variation.hpp) look for
// another failing input of at most the same length, since that one may shrink further.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "model/deadline.hpp"

namespace judge::explain {

// The result of trying an input: the validator rejects it, or the program passes or fails on it.
// The passes compare these with std::max, so their order matters.
enum class Trial { illegal, passes, fails };

using TryInput = std::function<Trial(const std::string& input)>;

struct ShrinkOptions {
  std::uint32_t seed = 0;
  // How many random variations to try each time that no pass helps.
  std::size_t variations = 0;
};

// Returns the simplest input for which `trial` returned Trial::fails, or else `failing` itself. No
// input is tried twice, and the same arguments give the same trials until the deadline.
std::string shrink(const std::string& failing, const TryInput& trial, const Deadline& deadline,
                   const ShrinkOptions& options = {});

}  // namespace judge::explain
