// Edits of the code inside Python's f-strings, each of which is otherwise a single token.
#include "explain/repair/edits/edits.hpp"
#include "explain/repair/edits/literal.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

// The source with each f-string turned into a tuple of its fields. All code keeps its place.
std::string with_fields_exposed(const syntax::Code& code) {
  std::string text{code.source()};
  for (std::size_t at = 0; at < code.size(); ++at) {
    const auto literal = read_literal(code, at);
    if (!literal || literal->prefix.empty() || literal->fields.empty()) continue;
    const syntax::Token& whole = code[at];
    std::string tuple(whole.text.size(), ' ');
    for (const auto& token : syntax::scan_with_f_strings(whole.text, code.family())) {
      if (token.offset == 0) continue;
      tuple.replace(token.offset, token.text.size(),
                    token.is_literal() && token.is({"}"}) ? "," : token.text);
    }
    tuple.front() = '(';
    tuple.back() = ')';
    text.replace(whole.offset, tuple.size(), tuple);
  }
  return text;
}

}  // namespace

Candidates edit_f_strings(const SourceModel& source) {
  Candidates found;
  const syntax::Code& code = source.code;
  if (!source.is_python()) return found;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const auto literal = read_literal(code, at);
    if (literal && literal->style == StringLiteral::Style::plain && contains(code[at].text, "{")) {
      found.push_back({source.prepend(at, "f", R"(a string gets the "f" that it lacks)"), 1.1});
    }
  }
  const std::string text = with_fields_exposed(code);
  if (text == code.source()) return found;
  const SourceModel exposed{text, code.family()};
  for (const auto edit : {edit_expressions, edit_variables}) {
    for (Candidate& candidate : edit(exposed)) {
      const auto& [offset, length, replacement, line, change] = candidate.mutation;
      const syntax::Token& around = code[source.token_at_offset(offset)];
      if (around.is_literal() && around.offset < offset && offset + length < around.end() &&
          code.source().substr(offset, length) == text.substr(offset, length)) {
        found.push_back(std::move(candidate));
      }
    }
  }
  return found;
}

}  // namespace judge::explain
