// Edits that remove, add or move a statement, or change how it branches.
#include <fmt/core.h>

#include <set>

#include "explain/repair/edits/edits.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

class StatementEditor {
 public:
  explicit StatementEditor(const SourceModel& source) : source_{source}, code_{source.code} {}

  Candidates run() {
    for (Mutation& mutation : mutate_statements(code_)) {
      const Span* span = source_.span_at_offset(mutation.offset);
      if (span != nullptr && (mutation.replacement == "{}" || mutation.replacement == "pass")) {
        if (span->kind != Span::Kind::simple) continue;  // It is inside a lambda.
        found_.push_back({source_.remove(*span, "a statement is removed"), 0.5});
      } else if (!contains(code_.source().substr(mutation.offset, mutation.length), "\n")) {
        // A condition that never changes is seldom what the student meant.
        const double likelihood = mutation.replacement.empty() ? 0.5 : 0.1;
        found_.push_back({std::move(mutation), likelihood});
      }
    }
    for (const Span& span : source_.spans) {
      edit_keyword(span);
      leave_loop(span);
      swap_with_next(span);
      if (source_.is_python()) {
        indent_otherwise(span);
      } else {
        remove_empty_body(span);
        move_across_brace(span);
        add_braces(span);
        end_main_well(span);
      }
    }
    return std::move(found_);
  }

 private:
  using Span = syntax::Span;

  [[nodiscard]] const Span* next_in_block(const Span& span) const {
    return span.in_block && span.last < span.block_last ? source_.span_from(span.last + 1)
                                                        : nullptr;
  }

  void edit_keyword(const Span& span) {
    const std::size_t at = span.first;
    const auto swap_in = [&](std::size_t token, const char* text, double likelihood) {
      found_.push_back({source_.replace({token, token}, text, {}), likelihood});
    };
    if (code_[at].is({"while"})) swap_in(at, "if", 0.3);
    if (code_[at].is({"elif"})) swap_in(at, "if", 0.7);
    if (!code_[at].is({"if"})) return;
    if (!code_.find({"else"}, at, span.last + 2)) swap_in(at, "while", 0.4);
    if (code_[at - 1].is({"else"}) && code_[at - 1].line == code_[at].line) {
      found_.push_back({source_.replace({at - 1, at}, "if", {}), 0.7});
    }
    if (const std::size_t close = code_.partner(at + 1);
        !source_.is_python() && close < span.last) {
      const auto negation = fmt::format("(!{})", code_.text(at + 1, close));
      found_.push_back(
          {source_.replace({at + 1, close}, negation, "a condition is reversed"), 0.4});
    }
    const Span* next = next_in_block(span);
    if (next == nullptr || !code_[next->first].is({"if"})) return;
    auto joined =
        source_.replace({next->first, next->first}, source_.is_python() ? "elif" : "else if", {});
    found_.push_back({with_token(std::move(joined), at), 0.7});
  }

  // For an edit that changes what the statement at `token` does. The two are then compiled
  // together, and the edit is tried on the cases that reach the first of them.
  [[nodiscard]] Mutation with_token(Mutation mutation, std::size_t token) const {
    std::string change = mutation.change;
    return source_.combine({std::move(mutation), source_.append(token, "", {})}, std::move(change));
  }

  void leave_loop(const Span& span) {
    const Span* parent = source_.parent_of(span);
    if (parent == nullptr || !span.in_block || span.last != span.block_last ||
        span.kind != Span::Kind::simple || source_.jumps(span)) {
      return;
    }
    const bool ends_case = code_[span.last + 1].is({"case", "default"});
    const bool ends_branch = code_[parent->first].is({"if", "elif", "else"});
    if (ends_case || (ends_branch && source_.loop_around(span) != nullptr)) {
      const auto* text = source_.is_python() ? "; break" : " break;";
      found_.push_back({source_.append(span.last, text, R"("break" is added)"), 0.6});
    }
    if (ends_branch && source_.prints(span) && is_c_or_cpp(code_.family())) {
      found_.push_back({source_.append(span.last, " return 0;", R"("return" is added)"), 0.4});
    }
  }

  void swap_with_next(const Span& span) {
    const Span* next = next_in_block(span);
    if (next == nullptr || span.kind != Span::Kind::simple || next->kind != Span::Kind::simple ||
        source_.jumps(*next) || code_[next->last].line > code_[span.first].line + 1) {
      return;
    }
    const auto text_of = [&](const Span& one) {
      return std::string{code_.text(one.first, one.last)};
    };
    if (contains(text_of(span) + text_of(*next), "\n")) return;
    found_.push_back(
        {source_.combine({source_.replace({span.first, span.last}, text_of(*next), {}),
                          source_.replace({next->first, next->last}, text_of(span), {})},
                         "two statements change places"),
         0.35});
  }

  void indent_otherwise(const Span& span) {
    if (span.kind != Span::Kind::simple || !code_.starts_line(span.first)) return;
    std::set<std::string_view> indents;
    for (const Span* outer = source_.span_around(span.first - 1); outer != nullptr;
         outer = source_.parent_of(*outer)) {
      indents.insert(source_.indent_of(outer->first));
    }
    const std::string_view own = source_.indent_of(span.first);
    for (const std::string_view indent : indents) {
      const bool can_leave = span.last == span.block_last && !code_[span.first - 1].is({":"});
      if (indent == own || (indent.size() < own.size() && !can_leave)) continue;
      auto mutation = source_.prepend(span.first, indent, "a line is indented differently");
      mutation.offset -= own.size();
      mutation.length += own.size();
      const Span* parent = source_.parent_of(span);
      if (indent.size() < own.size() && parent != nullptr)
        mutation = with_token(mutation, parent->first);
      found_.push_back({std::move(mutation), 0.7});
    }
  }

  // For `if (a); {` and `for (...);`.
  void remove_empty_body(const Span& span) {
    if (!code_[span.first].is({"if", "for", "while"}) ||
        code_.partner(span.first + 1) + 1 != span.last || code_[span.last + 1].is({"}"})) {
      return;
    }
    auto removal = source_.replace({span.last, span.last}, "", R"(a stray ";" is removed)");
    found_.push_back({with_token(std::move(removal), span.last + 1), 1.1});
  }

  void move_across_brace(const Span& span) {
    if (span.kind != Span::Kind::simple || !span.in_block) return;
    const Span* parent = source_.parent_of(span);
    const auto move = [&](std::size_t brace, const Mutation& new_brace, const char* change) {
      auto both = source_.combine({source_.replace({brace, brace}, "", {}), new_brace}, change);
      found_.push_back({with_token(std::move(both), source_.span_around(brace)->first), 0.45});
    };
    if (parent != nullptr && parent->kind == Span::Kind::compound &&
        parent->last == span.last + 1) {
      move(parent->last, source_.prepend(span.first, "} ", {}), "a statement moves out of a block");
    }
    const Span* before = source_.span_around(span.first - 1);
    if (code_[span.first - 1].is({"}"}) && before != nullptr && before != parent &&
        before->kind == Span::Kind::compound && !code_[span.first].is({"return"})) {
      move(span.first - 1, source_.append(span.last, " }", {}), "a statement moves into a block");
    }
  }

  // For a body of several lines that only the indentation holds together.
  void add_braces(const Span& body) {
    const Span* head = source_.parent_of(body);
    if (body.in_block || head == nullptr || head->last != body.last) return;
    const Span* last = nullptr;
    for (const Span* next = next_in_block(*head);
         next != nullptr &&
         source_.indent_of(next->first).size() > source_.indent_of(head->first).size();
         next = next_in_block(*next)) {
      last = next;
    }
    if (last == nullptr) return;
    found_.push_back({source_.combine({source_.prepend(body.first, "{ ", {}),
                                       source_.append(last->last, " }", {})},
                                      "braces are added"),
                      0.9});
  }

  // Any other exit code is a runtime error.
  void end_main_well(const Span& body) {
    const std::size_t name = code_.partner(body.first - 1) - 1;
    if (body.kind != Span::Kind::function_body || !code_[name].is({"main"}) || source_.is_java())
      return;
    const auto add = [&](Mutation mutation) {
      mutation.change = "main returns 0";
      found_.push_back({std::move(mutation), 1.1, Candidate::Kind::safety});
    };
    if (code_[name - 1].is({"void"})) add(source_.replace({name - 1, name - 1}, "int", {}));
    const Span* last = source_.span_around(body.last - 1);
    if (!code_[last->first].is({"return"})) add(source_.prepend(body.last, "return 0; ", {}));
    for (auto at = body.first; at < body.last; ++at) {
      const Span* span = source_.span_from(at);
      if (span != nullptr && code_[at].is({"return"}) && !code_[at + 1].is({"0"}) &&
          !source_.prints(*span)) {
        add(source_.replace({at, span->last}, "return 0;", {}));
        if (source_.variable_at(at + 1) == nullptr || span->last != at + 2) continue;
        const auto printing =
            fmt::format(R"({{ printf("%d\n", {}); return 0; }})", code_[at + 1].text);
        found_.push_back(
            {source_.replace({at, span->last}, printing, "main prints what it returned"), 1,
             Candidate::Kind::safety});
      }
    }
  }

  const SourceModel& source_;
  const syntax::Code& code_;
  Candidates found_;
};

}  // namespace

Candidates edit_statements(const SourceModel& source) { return StatementEditor{source}.run(); }

}  // namespace judge::explain
