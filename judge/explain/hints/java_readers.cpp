// A hint for a Java program that has several readers of standard input. The first one takes a whole
// buffer, so the next finds nothing. A keyboard hides the mistake, as it sends a line at a time.
#include <fmt/core.h>

#include <algorithm>

#include "explain/hints/rules.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

// Whether the reader that is made at `index` goes into a variable that is never read from.
bool is_unused_reader(const syntax::Code& code, std::size_t index) {
  while (index > 0 && !code[index].is({"=", ";", "{", "}", "return"})) --index;
  if (!code[index].is({"="})) return false;
  const auto name = code[index - 1].text;
  for (std::size_t i = 0; i < code.size(); ++i) {
    if (code[i].text == name && !code[i + 1].is({"=", ";"}) && !code[i + 2].is({"close"})) {
      return false;
    }
  }
  return true;
}

// The index of the class's name in each `new Scanner(System.in)` or the like.
std::vector<std::size_t> readers_of_system_in(const syntax::Code& code) {
  std::vector<std::size_t> readers;
  for (std::size_t i = 0; i < code.size(); ++i) {
    if (code[i].is({"Scanner", "InputStreamReader", "BufferedInputStream"}) &&
        code[i + 1].is({"("}) && code[i + 2].is({"System"}) && code[i + 4].is({"in"}) &&
        !is_unused_reader(code, i)) {
      readers.push_back(i);
    }
  }
  return readers;
}

// The word that starts each block around `index`, such as `for` or the name of a method.
std::vector<std::size_t> block_heads(const syntax::Code& code, std::size_t index) {
  std::vector<std::size_t> heads;
  for (auto at = code.enclosing(index); at < code.size(); at = code.enclosing(at)) {
    if (!code[at].is({"{"})) continue;
    auto last = at - 1;
    if (code[last - 1].is({"throws"})) last -= 2;
    heads.push_back(code[last].is({")"}) ? code.partner(last) - 1 : last);
  }
  return heads;
}

bool is_inside_loop(const syntax::Code& code, std::size_t index) {
  return std::ranges::any_of(block_heads(code, index), [&](std::size_t head) {
    return code[head].is({"for", "while", "do"});
  });
}

// Whether the token at `index` is in a loop, or in a method that is called twice or from a loop.
bool runs_repeatedly(const syntax::Code& code, std::size_t index) {
  if (is_inside_loop(code, index)) return true;
  for (const auto head : block_heads(code, index)) {
    if (code[head].is({"if", "switch", "try", "catch", "synchronized", "main"})) continue;
    int calls = 0;
    for (std::size_t i = 0; i < code.size(); ++i) {
      if (i == head || code[i].text != code[head].text || !code[i + 1].is({"("})) continue;
      if (++calls > 1 || is_inside_loop(code, i)) return true;
    }
  }
  return false;
}

}  // namespace

std::optional<Hint> hint_second_scanner(const HintContext& context, const CaseResult& failure) {
  if (context.family() != syntax::Family::java) return std::nullopt;
  const bool ran_out =
      contains_any(failure.evidence->errors.text,
                   {"NoSuchElementException", "InputMismatchException", "NullPointerException",
                    "null string", "Exception: null", "Stream closed"});
  if (!ran_out && failure.verdict != Verdict::wrong_answer) return std::nullopt;

  const auto& code = context.code();
  const auto readers = readers_of_system_in(code);
  if (readers.empty()) return std::nullopt;
  const bool several = readers.size() > 1;
  if (!several && !(ran_out && runs_repeatedly(code, readers[0]))) return std::nullopt;
  const auto& reader = code[readers[several ? 1 : 0]];
  const auto* noun = reader.is({"Scanner"}) ? "Scanner" : "reader";
  const auto what = several ? fmt::format("a second {} on System.in, after the one at line {}",
                                          noun, code[readers[0]].line)
                            : fmt::format("a new {} on System.in each time it runs", noun);
  return Hint{"second-scanner",
              fmt::format("Line {} makes {}. The first takes input that the next then never gets: "
                          "make one {} and use it everywhere.",
                          context.line(reader.line), what, noun)};
}

}  // namespace judge::explain
