// Hints for mistakes that the compiler or the linker reports in words that a beginner cannot use.
#include <fmt/core.h>

#include <algorithm>
#include <csignal>

#include "explain/hints/rules.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

// Finds the first message about the student's file that has all of `words`, and returns its line.
std::optional<long long> line_with_message(const HintContext& context, syntax::Spellings words) {
  for (const auto line : split_lines(context.compile_log)) {
    if (!line.starts_with(context.file_name) ||
        !std::ranges::all_of(words, [&](auto word) { return contains(line, word); })) {
      continue;
    }
    return parse_integer(text_after(line.substr(context.file_name.size()), ":", ":"));
  }
  return std::nullopt;
}

}  // namespace

std::optional<Hint> hint_huge_arrays(const HintContext& context) {
  const bool measured =
      !context.failures.empty() && context.failures.front()->evidence->huge_arrays;
  if (!measured && !contains_any(context.compile_log, {"relocation truncated",
                                                       "failed to convert GOTPCREL relocation"})) {
    return std::nullopt;
  }
  return Hint{"arrays-too-large",
              "The global arrays take over 2 GB, far more than the memory limit: make them "
              "smaller, or find a method that needs no such table."};
}

std::optional<Hint> hint_known_error(const HintContext& context) {
  // With a build command, the file that has main may only be missing from the Makefile.
  const auto is_main = [](const syntax::Code& code, std::size_t i) { return code[i].is({"main"}); };
  const bool may_have_main = context.problem->build && context.any_token(is_main);
  if (!may_have_main && !context.has_function_cases &&
      contains_any(context.compile_log,
                   {"undefined reference to `main'", "`main` function not found"})) {
    return Hint{"no-main",
                "There is no function called main: hand in a whole program, which starts there and "
                "gives the answer."};
  }
  if (context.has_driver && contains(context.compile_log, "multiple definition of `main'")) {
    return Hint{"second-main", "The course provides the function main: take yours out."};
  }
  const auto header = text_after(context.compile_log, "fatal error: ", ":");
  if (context.family() == syntax::Family::c &&
      std::ranges::count(
          syntax::Spellings{"iostream", "bits/stdc++.h", "cstdio", "vector", "algorithm", "string"},
          header) > 0) {
    return Hint{"wrong-language",
                "This is C++, but was compiled as C: end the file's name in .cpp."};
  }
  if (contains(context.compile_log, "Missing parentheses in call to 'print'")) {
    return Hint{"wrong-language",
                "This is Python 2, and the judge runs Python 3: write print(...) with brackets, "
                "and input() for raw_input()."};
  }
  if (contains_any(context.compile_log,
                   {R"(error: stray '\302')", R"(error: stray '\342')", R"(error: stray '\343')",
                    "error: extended character", R"(error: illegal character: '\u)",
                    "SyntaxError: invalid character", "SyntaxError: invalid non-printable",
                    R"(unknown start of token: \u)"})) {
    return Hint{"pasted-characters",
                "The code has a curly quote, a special space or a similar character, as text "
                "copied from a document or a web page does: type the marked lines again."};
  }
  return std::nullopt;
}

std::optional<Hint> hint_from_warning(const HintContext& context, const CaseResult& failure) {
  if (failure.evidence->signal == SIGSEGV) {
    for (const auto* type : {"has type 'int'", "has type 'long int'", "has type 'long long int'",
                             "has type 'double'", "has type 'float'"}) {
      const auto line =
          line_with_message(context, {"warning: format '%", "*', but argument", type});
      if (!line) continue;
      return Hint{"bad-memory-access",
                  fmt::format("Line {} passes a number where its format needs an address: check "
                              "the & in scanf, and the letter after each %.",
                              context.line(*line))};
    }
  }
  // A missing return is harmless in C unless the value is used. In C++, the program runs on into
  // whatever code follows the function.
  const auto line = line_with_message(context, {"warning: no return statement in function"});
  if (!line || context.family() != syntax::Family::cpp ||
      !trim(failure.evidence->errors.text).empty()) {
    return std::nullopt;
  }
  return Hint{"missing-return",
              fmt::format("The function that ends at line {} promises a value and returns none, "
                          "which derails a C++ program: return one, or declare the function void.",
                          context.line(*line))};
}

}  // namespace judge::explain
