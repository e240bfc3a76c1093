// Hints for slips that the compiler or the linker reports in words that a beginner cannot use.
#include <fmt/core.h>

#include <algorithm>
#include <csignal>

#include "explain/hint_rules.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

// The line of the student's file that the first message with all these words is about.
std::optional<long long> line_with_message(const Clues& clues, Spellings words) {
  for (const auto line : split_lines(clues.compile_log)) {
    if (!line.starts_with(clues.file_name) ||
        !std::ranges::all_of(words, [&](auto word) { return contains(line, word); })) {
      continue;
    }
    return parse_integer(text_after(line.substr(clues.file_name.size()), ":", ":"));
  }
  return std::nullopt;
}

bool log_has_any(const Clues& clues, Spellings phrases) {
  return std::ranges::any_of(phrases, [&](auto text) { return contains(clues.compile_log, text); });
}

}  // namespace

std::optional<Hint> hint_huge_arrays(const Clues& clues) {
  const bool measured =
      !clues.failures.empty() && clues.failures.front()->message.starts_with("its global arrays");
  if (!measured &&
      !log_has_any(clues, {"relocation truncated", "failed to convert GOTPCREL relocation"})) {
    return std::nullopt;
  }
  return Hint{"arrays-too-large",
              "The global arrays take over 2 GB, far more than the memory limit: make them "
              "smaller, or find a method that needs no such table."};
}

std::optional<Hint> hint_compile_slip(const Clues& clues) {
  if (auto hint = hint_huge_arrays(clues)) return hint;
  if (log_has_any(clues, {"undefined reference to `main'", "`main` function not found"})) {
    return Hint{"no-main",
                "There is no function called main: hand in a whole program, which reads standard "
                "input and prints the answer."};
  }
  const auto header = text_after(clues.compile_log, "fatal error: ", ":");
  if (clues.language == "c" && std::ranges::count(Spellings{"iostream", "bits/stdc++.h", "cstdio",
                                                            "vector", "algorithm", "string"},
                                                  header) > 0) {
    return Hint{"wrong-language",
                "This is C++, but was compiled as C: end the file's name in .cpp."};
  }
  if (log_has_any(clues, {"Missing parentheses in call to 'print'"})) {
    return Hint{"wrong-language",
                "This is Python 2, and the judge runs Python 3: write print(...) with brackets, "
                "and input() for raw_input()."};
  }
  if (log_has_any(clues, {R"(error: stray '\302')", R"(error: stray '\342')",
                          R"(error: stray '\343')", "error: extended character",
                          R"(error: illegal character: '\u)", "SyntaxError: invalid character",
                          "SyntaxError: invalid non-printable", R"(unknown start of token: \u)"})) {
    return Hint{"pasted-characters",
                "The code has a curly quote, a special space or a similar character, as text "
                "copied from a document or a web page does: type the marked lines again."};
  }
  return std::nullopt;
}

std::optional<Hint> hint_warned_of(const Clues& clues, const CaseResult& failure) {
  if (failure.evidence->signal == SIGSEGV) {
    for (const auto* type : {"has type 'int'", "has type 'long int'", "has type 'long long int'",
                             "has type 'double'", "has type 'float'"}) {
      const auto line = line_with_message(clues, {"warning: format '%", "*', but argument", type});
      if (!line) continue;
      return Hint{"bad-memory-access",
                  fmt::format("Line {} passes a number where its format needs an address: check "
                              "the & in scanf, and the letter after each %.",
                              *line)};
    }
  }
  // In C this is harmless unless the value is used; in C++ the program runs on into other code.
  const auto line = line_with_message(clues, {"warning: no return statement in function"});
  if (!line || clues.language != "cpp" || !trim(failure.evidence->errors.text).empty()) {
    return std::nullopt;
  }
  return Hint{"missing-return",
              fmt::format("The function that ends at line {} promises a value and returns none, "
                          "which derails a C++ program: return one, or declare the function void.",
                          *line)};
}

}  // namespace judge::explain
