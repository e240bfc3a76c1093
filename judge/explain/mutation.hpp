#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "explain/code.hpp"

namespace judge::explain {

// One small mistake: `length` bytes of the source at `offset` become `replacement`.
struct Mutation {
  std::size_t offset = 0;
  std::size_t length = 0;
  std::string replacement{};
  int line = 0;
  std::string change{};  // In words: `"<" becomes "<="`.
};

// Mistakes that a person could make, in the order of the source. They are found by the look of the
// code alone, so some will not compile. None touches a comment or the inside of a string.
std::vector<Mutation> mutations_of(std::string_view source, Dialect dialect);

std::string mutate(std::string_view source, const Mutation& mutation);

// The two halves of mutations_of().
std::vector<Mutation> mutate_lexemes(const Code& code);
std::vector<Mutation> mutate_statements(const Code& code);

// Lexemes `first` to `last` become `replacement`. Without a `change`, it says just that.
Mutation replacing(const Code& code, std::size_t first, std::size_t last, std::string replacement,
                   std::string change = {});
// Those lexemes in quotes, on one short line.
std::string quote_code(const Code& code, std::size_t first, std::size_t last);

}  // namespace judge::explain
