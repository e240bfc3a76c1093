#include "explain/mutation/mutation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "support/text.hpp"

namespace judge::explain {

std::string quote_code(const syntax::Code& code, std::size_t first, std::size_t last) {
  std::string text;
  for (auto i = first; i <= last; ++i) {
    if (i > first && code[i].offset > code[i - 1].end()) text += ' ';
    text += replace_all(code[i].text, "\n", " ");
  }
  const auto shown = clip(text, 60);
  return fmt::format(R"("{}{}")", printable(shown), shown.size() < text.size() ? "..." : "");
}

Mutation replacing(const syntax::Code& code, std::size_t first, std::size_t last,
                   std::string replacement, std::string change) {
  if (change.empty()) {
    change = fmt::format(R"({} becomes "{}")", quote_code(code, first, last), replacement);
  }
  return {code[first].offset, code.text(first, last).size(), std::move(replacement),
          code[first].line, std::move(change)};
}

std::string mutate(std::string_view source, const Mutation& mutation) {
  return std::string{source}.replace(mutation.offset, mutation.length, mutation.replacement);
}

std::vector<Mutation> mutations_of(std::string_view source, syntax::Family family) {
  const syntax::Code code{source, family};
  auto mutations = mutate_statements(code);
  for (auto& mutation : mutate_tokens(code)) mutations.push_back(std::move(mutation));
  std::ranges::stable_sort(mutations, {}, &Mutation::offset);

  // Two mutations can give the same program, as when either of two equal statements is dropped.
  std::set<std::size_t> seen;
  std::erase_if(mutations, [&](const Mutation& mutation) {
    auto text = mutate(source, mutation);
    std::erase(text, ' ');
    return !seen.insert(std::hash<std::string>{}(text)).second;
  });
  return mutations;
}

}  // namespace judge::explain
