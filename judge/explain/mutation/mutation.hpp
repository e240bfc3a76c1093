#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "syntax/code.hpp"

namespace judge::explain {

// One small mistake: `length` bytes of the source at `offset` become `replacement`.
struct Mutation {
  std::size_t offset = 0;
  std::size_t length = 0;
  std::string replacement{};
  int line = 0;
  std::string change{};  // In words: `"<" becomes "<="`.
};

// Mistakes that a person could make, in the order of the source. They are found from the tokens
// alone, so some will not compile. None touches a comment or the inside of a string.
std::vector<Mutation> mutations_of(std::string_view source, syntax::Family family);

std::string mutate(std::string_view source, const Mutation& mutation);

// The two halves of mutations_of().
std::vector<Mutation> mutate_tokens(const syntax::Code& code);
std::vector<Mutation> mutate_statements(const syntax::Code& code);

// A mutation that replaces the tokens from `first` to `last`. The default `change` reads
// `"old" becomes "new"`.
Mutation replacing(const syntax::Code& code, std::size_t first, std::size_t last,
                   std::string replacement, std::string change = {});
// The tokens from `first` to `last`, in quotes and shortened to fit in a message.
std::string quote_code(const syntax::Code& code, std::size_t first, std::size_t last);

}  // namespace judge::explain
