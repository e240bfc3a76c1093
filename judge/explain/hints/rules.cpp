#include "explain/hints/rules.hpp"

#include <algorithm>

#include "support/characters.hpp"
#include "support/text.hpp"

namespace judge::explain {

const TestSet& HintContext::set_of(const CaseResult& failure) const {
  return *std::ranges::find(problem->sets, failure.set, &TestSet::name);
}

const Case& HintContext::case_of(const CaseResult& failure) const {
  return set_of(failure).cases.at(failure.number - 1);
}

bool HintContext::calls_functions(const CaseResult& failure) const {
  return case_of(failure).unit || !case_of(failure).code.empty();
}

std::string HintContext::line(long long number) const {
  return std::to_string(number) + (all_code.size() > 1 ? " of " + short_quote(file_name) : "");
}

bool HintContext::any_token(
    const std::function<bool(const syntax::Code&, std::size_t)>& test) const {
  for (const syntax::Code* one : all_code) {
    for (std::size_t index = 0; index < one->size(); ++index) {
      if (test(*one, index)) return true;
    }
  }
  return false;
}

bool contains_any(std::string_view text, syntax::Spellings phrases) {
  return std::ranges::any_of(phrases, [&](auto phrase) { return contains(text, phrase); });
}

std::string short_quote(std::string_view text) {
  const auto line = trim(text).substr(0, trim(text).find('\n'));
  const auto shown = clip(line, 40);
  return with_blanks_escaped(shown) + (shown.size() < line.size() ? "..." : "");
}

std::string_view text_after(std::string_view text, std::string_view marker,
                            std::string_view stops) {
  const auto at = text.find(marker);
  if (at == std::string_view::npos) return {};
  text.remove_prefix(at + marker.size());
  return text.substr(0, text.find_first_of(stops));
}

}  // namespace judge::explain
