#pragma once

#include <optional>

#include "similarity/normal_form.hpp"

namespace judge::similarity {

// A "for" loop as the three statements of a "while" loop. The condition has no "while".
struct LoopParts {
  Tokens start{};
  Tokens condition{};
  Tokens step{};
};

// `header` is what follows "for". Returns nothing for a loop over a collection.
std::optional<LoopParts> parts_of_loop(const Tokens& header, syntax::Family family);

// Gives "i += 1" for "i++", "++i" and "i = i + 1", and any other statement as it is.
Tokens with_compound_assignment(Tokens tokens);

}  // namespace judge::similarity
