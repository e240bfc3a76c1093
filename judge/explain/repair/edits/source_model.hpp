#pragma once

#include <optional>
#include <string>
#include <vector>

#include "explain/mutation/mutation.hpp"
#include "syntax/spans.hpp"
#include "syntax/variables.hpp"

namespace judge::explain {

struct TokenRange {
  std::size_t first = 0;
  std::size_t last = 0;
};

// One source file with its statements and variables. The text must outlive this object.
class SourceModel {
 public:
  SourceModel(std::string_view text, syntax::Family family);

  const syntax::Code code;
  const std::vector<syntax::Span> spans;
  const std::vector<syntax::Variable> variables;

  [[nodiscard]] bool is_python() const { return code.family() == syntax::Family::python; }
  [[nodiscard]] bool is_java() const { return code.family() == syntax::Family::java; }

  // The token that holds this byte, or else the next one.
  [[nodiscard]] std::size_t token_at_offset(std::size_t offset) const;

  // These return null if there is none.
  [[nodiscard]] const syntax::Span* span_around(std::size_t token) const;  // The innermost.
  [[nodiscard]] const syntax::Span* span_at_offset(std::size_t offset) const;
  [[nodiscard]] const syntax::Span* span_from(std::size_t first) const;
  [[nodiscard]] const syntax::Span* parent_of(const syntax::Span& span) const;
  [[nodiscard]] const syntax::Span* loop_around(const syntax::Span& span) const;
  // The variable that a word stands for. After a dot, that is the first one of that name.
  [[nodiscard]] const syntax::Variable* variable_at(std::size_t token) const;

  [[nodiscard]] const syntax::Span& outermost(const syntax::Span& span) const;
  [[nodiscard]] bool prints(const syntax::Span& span) const;
  // Whether it is a `return`, a `break` or a `continue`.
  [[nodiscard]] bool jumps(const syntax::Span& span) const;
  // Whether the variable at this token, or an element of it, is given a value there.
  [[nodiscard]] bool is_written(std::size_t token) const;
  [[nodiscard]] std::vector<TokenRange> arguments_of(std::size_t open) const;

  [[nodiscard]] std::string_view indent_of(std::size_t token) const;  // That of its line.

  // Replaces the tokens, and keeps any line breaks that were among them.
  [[nodiscard]] Mutation replace(TokenRange range, std::string text, std::string change) const;
  [[nodiscard]] Mutation append(std::size_t token, std::string_view text, std::string change) const;
  [[nodiscard]] Mutation prepend(std::size_t token, std::string_view text,
                                 std::string change) const;
  // `added` has no semicolon. In Python it joins the line of `statement`, which must be a simple
  // one. Elsewhere it uses an empty line if one follows, and otherwise the next statement's.
  [[nodiscard]] Mutation insert_after(const syntax::Span& statement, const std::string& added,
                                      std::string change) const;
  [[nodiscard]] Mutation remove(const syntax::Span& statement, std::string change) const;
  // One mutation that does what these do. They must not overlap.
  [[nodiscard]] Mutation combine(std::vector<Mutation> parts, std::string change) const;

 private:
  std::vector<const syntax::Span*> innermost_;  // For each token.
  std::vector<const syntax::Span*> parents_;    // For each span.
};

// Whether it is one number, as opposed to an array or an object.
bool is_number(const syntax::Variable& variable);
bool is_floating(const syntax::Variable& variable);

}  // namespace judge::explain
