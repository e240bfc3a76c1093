// Hints for a problem whose tests call the student's functions.
#include <fmt/core.h>

#include <algorithm>

#include "explain/hints/rules.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

// The words that stand where a function or a class gets its name.
std::vector<std::string> defined_names(const HintContext& context) {
  std::vector<std::string> names;
  for (const syntax::Code* file : context.all_code) {
    const auto& code = *file;
    for (std::size_t i = 0; i < code.size(); ++i) {
      const auto after = code.partner(i + 1) + 1;
      const bool has_body = code.family() != syntax::Family::python && code[i + 1].is({"("}) &&
                            code[after].is({"{", "const", "throws", "noexcept"});
      if (code[i].kind == syntax::Token::Kind::word &&
          (has_body || code[i - 1].is({"def", "class", "struct"})) &&
          !code[i].is({"if", "for", "while", "switch", "catch", "main"})) {
        names.emplace_back(code[i].text);
      }
    }
  }
  return names;
}

std::optional<Hint> missing_function_hint(const HintContext& context, std::string_view name) {
  name = name.substr(0, name.find_first_of("(["));
  name = name.substr(name.rfind(':') + 1);
  if (name.empty() || name == "main") return std::nullopt;
  const auto defined = defined_names(context);
  const auto near = closest(name, defined);
  const std::string advice =
      std::ranges::count(defined, name) > 0
          ? "they cannot find yours: give it the parameters, the types and the place that the "
            "statement does"
      : near ? fmt::format("your code has {}: spell it exactly as the statement does",
                           short_quote(*near))
             : "your code does not define it: add it, with exactly that name";
  return Hint{"missing-function",
              fmt::format("The tests use {}, but {}.", short_quote(name), advice)};
}

}  // namespace

std::optional<Hint> hint_undeclared_function(const HintContext& context) {
  if (!context.has_driver && !context.has_function_cases) return std::nullopt;
  for (const auto line : split_lines(context.tests_log)) {
    if (contains(line, "No such file")) continue;
    const auto member = text_after(line, "has no member named '", "'");
    if (auto hint = missing_function_hint(context, member.empty() ? unknown_name(line) : member)) {
      return hint;
    }
  }
  return std::nullopt;
}

std::optional<Hint> hint_undefined_function(const HintContext& context, const CaseResult& failure) {
  if (!context.calls_functions(failure) || context.family() != syntax::Family::python) {
    return std::nullopt;
  }
  const auto report = failure.evidence->errors.text + failure.evidence->output.text;
  for (const auto* marker : {"NameError: name '", "cannot import name '", "has no attribute '"}) {
    const auto name = text_after(report, marker, "'");
    // A name that the student's own code uses is their slip, and not a function that they lack.
    const auto uses_it = [&](const syntax::Code& code, std::size_t i) {
      return code[i].text == name;
    };
    if (name.empty() || contains(report, "'NoneType' object") || context.any_token(uses_it))
      continue;
    return missing_function_hint(context, name);
  }
  return std::nullopt;
}

std::optional<Hint> hint_returns_nothing(const HintContext& context, const CaseResult& failure) {
  if (!context.calls_functions(failure) || context.family() != syntax::Family::python) {
    return std::nullopt;
  }
  const auto& evidence = *failure.evidence;
  auto printed = split_tokens(evidence.output.text);
  const bool prints_none = !evidence.code.empty() && !contains(evidence.expected.text, "None") &&
                           std::erase(printed, "None") > 0;
  if (prints_none && printed == split_tokens(evidence.expected.text)) {
    return Hint{"print-for-return",
                "The function prints its result and returns None: write return in place of print, "
                "and leave the printing to the code that calls it."};
  }
  if (!prints_none && !contains(evidence.errors.text + evidence.output.text, "assert None ==")) {
    return std::nullopt;
  }
  return Hint{"missing-return",
              "A function gave None where a value was expected: check that every path ends in "
              "return, and that the result is returned and not only printed."};
}

}  // namespace judge::explain
