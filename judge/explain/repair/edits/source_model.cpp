#include "explain/repair/edits/source_model.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace judge::explain {

SourceModel::SourceModel(std::string_view text, syntax::Family family)
    : code{text, family},
      spans{syntax::spans_of(code)},
      variables{syntax::variables_of(code)},
      innermost_(code.size()) {
  for (const syntax::Span& span : spans) {
    parents_.push_back(innermost_[span.first]);
    for (auto token = span.first; token <= span.last; ++token) innermost_[token] = &span;
  }
}

const syntax::Span* SourceModel::span_around(std::size_t token) const {
  return token < code.size() ? innermost_[token] : nullptr;
}

std::size_t SourceModel::token_at_offset(std::size_t offset) const {
  std::size_t low = 0;
  for (std::size_t high = code.size(); low < high;) {
    const std::size_t middle = (low + high) / 2;
    if (code[middle].end() <= offset) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

const syntax::Span* SourceModel::span_at_offset(std::size_t offset) const {
  return span_around(token_at_offset(offset));
}

const syntax::Span* SourceModel::span_from(std::size_t first) const {
  const syntax::Span* span = span_around(first);
  return span != nullptr && span->first == first ? span : nullptr;
}

const syntax::Span* SourceModel::parent_of(const syntax::Span& span) const {
  return parents_[static_cast<std::size_t>(&span - spans.data())];
}

const syntax::Span* SourceModel::loop_around(const syntax::Span& span) const {
  const syntax::Span* outer = parent_of(span);
  while (outer != nullptr && !code[outer->first].is({"for", "while", "do"})) {
    outer = parent_of(*outer);
  }
  return outer;
}

const syntax::Variable* SourceModel::variable_at(std::size_t token) const {
  if (code[token].kind != syntax::Token::Kind::word) return nullptr;
  const bool is_member = code[token - 1].is({".", "->"});
  const syntax::Variable* found = nullptr;
  for (const auto& variable : variables) {
    if (code[variable.name].text != code[token].text) continue;
    if (is_member)
      return variable.scope_first < variable.name && !is_python() ? &variable : nullptr;
    const bool in_scope = variable.scope_first <= token && token <= variable.scope_last;
    if (in_scope && (found == nullptr || variable.scope_first > found->scope_first)) {
      found = &variable;
    }
  }
  return found;
}

const syntax::Span& SourceModel::outermost(const syntax::Span& span) const {
  const syntax::Span* parent = parent_of(span);
  return parent == nullptr ? span : outermost(*parent);
}

bool SourceModel::prints(const syntax::Span& span) const {
  return span.kind == syntax::Span::Kind::simple &&
         code.find(
             {"printf", "fprintf", "puts", "fputs", "putchar", "cout", "print", "println", "write"},
             span.first, span.last);
}

bool SourceModel::jumps(const syntax::Span& span) const {
  return code[span.first].is({"return", "break", "continue"});
}

bool SourceModel::is_written(std::size_t token) const {
  auto next = token + 1;
  while (code[next].is({"["})) next = code.partner(next) + 1;
  return code[next].is({"=", "+=", "-=", "*=", "/=", "//=", "%=", "|=", "&=", "^=", "++", "--"}) ||
         code[token - 1].is({"++", "--", "for"}) ||
         (code[token - 1].is({"&"}) && code[token - 2].is({",", "("})) ||
         (code[token - 1].is({">>"}) && code[next].is({">>", ";", ")"}));
}

std::vector<TokenRange> SourceModel::arguments_of(std::size_t open) const {
  std::vector<TokenRange> arguments;
  const std::size_t close = code.partner(open);
  for (auto first = open + 1, at = first; at <= close && close < code.size(); ++at) {
    if (at < close && !(code[at].is({","}) && code.enclosing(at) == open)) continue;
    if (at > first) arguments.push_back({first, at - 1});
    first = at + 1;
  }
  return arguments;
}

std::string_view SourceModel::indent_of(std::size_t token) const {
  const auto before = code.source().substr(0, code[token].offset);
  const auto line = before.substr(before.rfind('\n') + 1);
  return line.substr(0, line.find_first_not_of(" \t"));
}

Mutation SourceModel::replace(TokenRange range, std::string text, std::string change) const {
  const auto lost =
      std::ranges::count(code.text(range.first, range.last), '\n') - std::ranges::count(text, '\n');
  if (lost > 0) text.append(static_cast<std::size_t>(lost), '\n');
  return replacing(code, range.first, range.last, std::move(text), std::move(change));
}

Mutation SourceModel::append(std::size_t token, std::string_view text, std::string change) const {
  return replace({token, token}, std::string{code[token].text}.append(text), std::move(change));
}

Mutation SourceModel::prepend(std::size_t token, std::string_view text, std::string change) const {
  return replace({token, token}, std::string{text}.append(code[token].text), std::move(change));
}

Mutation SourceModel::insert_after(const syntax::Span& statement, const std::string& added,
                                   std::string change) const {
  if (is_python()) return append(statement.last, "; " + added, std::move(change));
  const std::string text = added + ";";
  const std::size_t end = code[statement.last].end();
  const auto gap = split_at(code.source().substr(end, code[statement.last + 1].offset - end), '\n');
  if (gap.size() > 2 && trim(gap[0]).empty() && trim(gap[1]).empty()) {
    return {end + gap[0].size() + 1, gap[1].size(), std::string{indent_of(statement.first)} + text,
            code[statement.last].line + 1, std::move(change)};
  }
  if (statement.last < statement.block_last)
    return prepend(statement.last + 1, text + " ", std::move(change));
  // The whole statement is replaced, since its last token may belong to a body without braces.
  return replace({statement.first, statement.last},
                 std::string{code.text(statement.first, statement.last)} + " " + text,
                 std::move(change));
}

Mutation SourceModel::remove(const syntax::Span& statement, std::string change) const {
  const auto& [kind, first, last, in_block, block_last] = statement;
  const bool leaves_a_gap = is_python() ? !code.starts_line(first) || !code.starts_line(last + 1) ||
                                              (code[first - 1].is({":"}) && block_last == last)
                                        : !in_block || code[first - 1].is({":"});
  return replace({first, last},
                 !leaves_a_gap ? ""
                 : is_python() ? "pass"
                               : "{}",
                 std::move(change));
}

Mutation SourceModel::combine(std::vector<Mutation> parts, std::string change) const {
  std::ranges::sort(parts, {}, &Mutation::offset);
  Mutation whole{
      .offset = parts.front().offset, .line = parts.front().line, .change = std::move(change)};
  for (const Mutation& part : parts) {
    const std::size_t end = whole.offset + whole.length;
    whole.replacement.append(code.source().substr(end, part.offset - end)).append(part.replacement);
    whole.length = part.offset + part.length - whole.offset;
  }
  return whole;
}

bool is_floating(const syntax::Variable& variable) {
  return variable.type == "float" || variable.type.ends_with("double");
}

bool is_number(const syntax::Variable& variable) {
  const auto words = split_tokens(variable.type);
  const syntax::Token last{.text = words.empty() ? "" : words.back()};
  return variable.dimensions == 0 && last.is({"int", "long", "short", "unsigned", "float", "double",
                                              "size_t", "int64_t", "ll"});
}

}  // namespace judge::explain
