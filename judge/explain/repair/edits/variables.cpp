// Edits of variables: which one is used, its first value, its size and its type.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "explain/repair/edits/edits.hpp"
#include "explain/repair/edits/formats.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

class VariableEditor {
 public:
  explicit VariableEditor(const SourceModel& source) : source_{source}, code_{source.code} {}

  Candidates run() {
    for (const auto& span : source_.spans) {
      const auto uses = uses_in(span);
      for (const std::size_t at : uses) use_another(at, uses);
      swap_two(uses);
      use_for_constant(span);
      reset_in_loop(span);
      step_counter(span);
    }
    std::set<std::size_t> declarations;
    for (const Variable& variable : source_.variables) {
      if (source_.is_python()) break;
      give_first_value(variable);
      enlarge(variable);
      if (declarations.insert(variable.type_first).second) widen(variable);
    }
    for (std::size_t at = 0; at < code_.size(); ++at) {
      enlarge_allocation(at);
      if (source_.is_python()) mend_python_name(at);
    }
    return std::move(found_);
  }

 private:
  using Variable = syntax::Variable;
  using Kind = Candidate::Kind;
  using Tokens = std::vector<std::size_t>;

  // Those of the statement itself, and not of its body.
  [[nodiscard]] Tokens uses_in(const syntax::Span& span) const {
    constexpr std::size_t most = 40;
    Tokens uses;
    for (auto at = span.first; at <= span.last && uses.size() < most; ++at) {
      if (source_.span_around(at) != &span) continue;
      const Variable* variable = source_.variable_at(at);
      const bool is_new = variable != nullptr && variable->name == at && !source_.is_python();
      if (variable != nullptr && !is_new && !code_[at + 1].is({"("})) uses.push_back(at);
    }
    return uses;
  }

  static bool are_alike(const Variable& one, const Variable& other) {
    return one.type == other.type && one.dimensions == other.dimensions;
  }

  // The variables that could stand at this token, the most recently declared first.
  [[nodiscard]] std::vector<const Variable*> others_at(std::size_t at, const Variable& used) const {
    constexpr std::size_t most = 12;
    const bool is_member = code_[at - 1].is({".", "->"});
    std::vector<const Variable*> others;
    for (auto other = source_.variables.rbegin(); other != source_.variables.rend(); ++other) {
      const bool in_scope = is_member ? other->scope_first == used.scope_first
                                      : other->scope_first <= at && at <= other->scope_last;
      // A `%` or an index cannot take a floating-point number.
      const bool fits =
          are_alike(*other, used) || (is_number(*other) && is_floating(used) &&
                                      used.dimensions == 0 && !source_.is_written(at));
      const bool is_usable = !(other->is_constant && source_.is_written(at)) &&
                             (!source_.is_python() || other->name < at || other->scope_first == 0);
      if (in_scope && fits && is_usable && others.size() < most &&
          code_[other->name].text != code_[used.name].text) {
        others.push_back(&*other);
      }
    }
    return others;
  }

  [[nodiscard]] Mutation renaming(std::size_t at, std::size_t to) const {
    return source_.replace({at, at}, std::string{code_[to].text},
                           "one variable is used for another");
  }

  void use_another(std::size_t at, const Tokens& uses) {
    for (const Variable* other : others_at(at, *source_.variable_at(at))) {
      found_.push_back(
          {renaming(at, other->name), source_.prints(*source_.span_around(at)) ? 0.55 : 0.5});
      std::vector<Mutation> all;
      for (const std::size_t use : uses) {
        if (code_[use].text != code_[at].text) continue;
        if (use < at) break;
        all.push_back(renaming(use, other->name));
      }
      if (all.size() > 1) found_.push_back({source_.combine(all, all.front().change), 0.3});
    }
  }

  // For `1 <= n` in place of `i <= n`, and for a maximum that starts at 0.
  void use_for_constant(const syntax::Span& span) {
    for (auto at = span.first; at <= span.last; ++at) {
      if (code_[at].kind != syntax::Token::Kind::number || source_.span_around(at) != &span ||
          code_[at - 1].is({"return", "case"}) ||
          (span.kind == syntax::Span::Kind::declaration && code_[at - 1].is({"["}))) {
        continue;
      }
      const Variable constant{.name = at, .type = source_.is_python() ? "" : "int"};
      for (const Variable* other : others_at(at, constant)) {
        found_.push_back({source_.replace({at, at}, std::string{code_[other->name].text},
                                          "a variable is used in place of a constant"),
                          0.25});
      }
      if (!code_[at - 1].is({"="}) || span.kind == syntax::Span::Kind::compound) continue;
      const Variable array{
          .name = at, .type = constant.type, .dimensions = source_.is_python() ? 0 : 1};
      for (const Variable* other : others_at(at, array)) {
        found_.push_back({source_.replace({at, at}, fmt::format("{}[0]", code_[other->name].text),
                                          "a minimum or a maximum starts as the first item"),
                          0.55});
      }
    }
  }

  void swap_two(const Tokens& uses) {
    constexpr std::size_t furthest = 4;
    for (std::size_t first = 0; first < uses.size(); ++first) {
      for (auto second = first + 1; second < std::min(uses.size(), first + furthest); ++second) {
        const std::size_t one = uses[first];
        const std::size_t other = uses[second];
        if (code_[one].text == code_[other].text ||
            !are_alike(*source_.variable_at(one), *source_.variable_at(other)) ||
            code_[one - 1].is({".", "->"}) != code_[other - 1].is({".", "->"})) {
          continue;
        }
        // Reading in another order also undoes a mistake that is really in a later line.
        const bool is_read = source_.is_written(one) && source_.is_written(other);
        found_.push_back({source_.combine({renaming(one, other), renaming(other, one)},
                                          "two variables change places"),
                          is_read ? 0.4 : 0.6});
      }
    }
  }

  // At the start of a loop's body, or at the end of a block in it that uses the variable.
  void reset_in_loop(const syntax::Span& span) {
    const auto* loop = source_.loop_around(span);
    const auto* block = source_.parent_of(span);
    if (loop == nullptr || !span.in_block ||
        (source_.is_python() && span.kind != syntax::Span::Kind::simple))
      return;
    const bool is_first = block == loop && code_[span.first - 1].is({"{", ":"});
    const bool is_last = span.last == span.block_last && !source_.jumps(span);
    if (!is_first && !is_last) return;
    std::set<const Variable*> changed;
    for (auto at = loop->first; at <= loop->last; ++at) {
      const Variable* variable = source_.variable_at(at);
      if (variable == nullptr || variable->name >= loop->first || !source_.is_written(at) ||
          !(source_.is_python() || is_number(*variable)) || code_[at - 1].is({".", "->"}) ||
          !code_.find({code_[at].text}, block->first, block->last + 1) ||
          !changed.insert(variable).second) {
        continue;
      }
      for (const int value : {0, 1}) {
        const auto reset = fmt::format("{} = {}", code_[at].text, value);
        const auto* change = "a variable is reset inside a loop";
        found_.push_back({is_first ? source_.prepend(span.first, reset + "; ", change)
                                   : source_.insert_after(span, reset, change),
                          is_first ? 0.5 : 0.35});
      }
    }
  }

  // For a `while` whose condition has a variable that the loop never changes.
  void step_counter(const syntax::Span& loop) {
    const auto* last = source_.span_around(source_.is_python() ? loop.last : loop.last - 1);
    if (!code_[loop.first].is({"while"}) || last == nullptr || last == &loop) return;
    while (source_.parent_of(*last) != nullptr && source_.parent_of(*last) != &loop)
      last = source_.parent_of(*last);
    if (!last->in_block || (source_.is_python() && last->kind != syntax::Span::Kind::simple))
      return;
    for (const std::size_t use : uses_in(loop)) {
      bool changes = false;
      for (auto at = loop.first; at <= loop.last; ++at) {
        changes = changes || (code_[at].text == code_[use].text && source_.is_written(at));
      }
      if (changes || !(source_.is_python() || is_number(*source_.variable_at(use)))) continue;
      for (const char* sign : {"+", "-"}) {
        const auto step = fmt::format("{} {}= 1", code_[use].text, sign);
        found_.push_back({source_.insert_after(*last, step, "a loop's counter is stepped"), 1.1});
      }
    }
  }

  // Python finds a misspelt name, or a number that is added to a string, only when it runs.
  void mend_python_name(std::size_t at) {
    if (code_[at].kind != syntax::Token::Kind::word || code_[at - 1].is({"."}) ||
        code_[at + 1].is({"("}))
      return;
    if (source_.variable_at(at) != nullptr) {
      const bool joins_text = (code_[at - 1].is({"+"}) && code_[at - 2].is_literal()) ||
                              (code_[at + 1].is({"+"}) && code_[at + 2].is_literal());
      if (!joins_text || code_[at + 1].is({"[", "."})) return;
      found_.push_back({source_.replace({at, at}, fmt::format("str({})", code_[at].text),
                                        "a number is turned into a string"),
                        1, Kind::safety});
      return;
    }
    if (code_[at].is({"if", "in", "is", "or", "as", "and", "not", "for", "def", "int"})) return;
    std::vector<std::string> names;
    for (const Variable* other : others_at(at, {.name = at}))
      names.emplace_back(code_[other->name].text);
    if (const auto name = closest(code_[at].text, names)) {
      found_.push_back({source_.replace({at, at}, *name, "a misspelt name is corrected")});
    }
  }

  [[nodiscard]] bool lacks_value(const Variable& variable) const {
    return !variable.has_value && !source_.is_java() &&
           source_.span_around(variable.name) != nullptr;
  }

  void give_first_value(const Variable& variable) {
    const auto* change = "a variable is given a first value";
    if (!lacks_value(variable)) return;
    if (variable.dimensions == 1 && code_[variable.last].is({"]"}) &&
        source_.variable_at(variable.last - 1) == nullptr) {
      found_.push_back({source_.append(variable.last, " = {0}", change), 1, Kind::safety});
    }
    if (!is_number(variable) &&
        (variable.dimensions > 0 || (variable.type != "bool" && variable.type != "char")))
      return;
    std::vector<Mutation> all;
    for (const Variable& other : source_.variables) {
      if (other.type_first == variable.type_first && is_number(other) && lacks_value(other)) {
        all.push_back(source_.append(other.last, " = 0", change));
      }
    }
    for (const char* value : {" = 0", " = 1"}) {
      found_.push_back({source_.append(variable.last, value, change), 1.1, Kind::safety});
    }
    for (const char* value : {" = 2000000000", " = -2000000000"}) {
      found_.push_back({source_.append(variable.last, value, change), 0.5, Kind::safety});
    }
    if (all.size() > 1) found_.push_back({source_.combine(all, change), 0.9, Kind::safety});
    start_from_another(variable, change);
  }

  // For a maximum that should start as the first number that was read.
  void start_from_another(const Variable& variable, const char* change) {
    for (const auto& span : source_.spans) {
      if (span.kind != syntax::Span::Kind::simple || !span.in_block || span.first < variable.name ||
          span.last > variable.scope_last || !code_.find({"scanf", "cin"}, span.first, span.last)) {
        continue;
      }
      for (const std::size_t at : uses_in(span)) {
        const Variable* read = source_.variable_at(at);
        if (read == &variable) return;
        if (!are_alike(*read, variable)) continue;
        const auto start = fmt::format("{} = {}", code_[variable.name].text, code_[at].text);
        found_.push_back({source_.insert_after(span, start, change), 0.7, Kind::safety});
      }
    }
  }

  // The size may be a number, a macro for one, or any other expression.
  void enlarge_size(std::size_t open) {
    const auto* change = "an array is made larger";
    const std::size_t close = code_.partner(open);
    if (close == open + 1 || close == code_.size()) return;
    const auto value = parse_integer(code_.text(open + 1, close - 1));
    found_.push_back({source_.append(close - 1, " + 1", change), value ? 0.4 : 0.7, Kind::safety});
    for (const long long factor : {10, 1000}) {
      if (value.value_or(0) > 10'000'000 / factor) break;
      const auto size = value ? std::to_string(*value * factor + 5)
                              : fmt::format("({}) * {}", code_.text(open + 1, close - 1), factor);
      found_.push_back({source_.replace({open + 1, close - 1}, size, change), 0.5, Kind::safety});
    }
  }

  void enlarge(const Variable& variable) {
    for (auto open = variable.name + 1; open < variable.last; open = code_.partner(open) + 1) {
      enlarge_size(open);
    }
  }

  // For `new int[n]`, and for Python's `[0] * n`.
  void enlarge_allocation(std::size_t at) {
    if (code_[at].is({"new"})) {
      for (auto open = at + 2; code_[open].is({"["}); open = code_.partner(open) + 1)
        enlarge_size(open);
    }
    if (source_.is_python() && code_[at].is({"*"}) && code_[at - 1].is({"]"}) &&
        (code_.starts_line(at + 2) || code_[at + 2].is({"for"}))) {
      for (const char* size : {"({} + 1)", "({} * 10)"}) {
        const auto text = fmt::format(fmt::runtime(size), code_[at + 1].text);
        found_.push_back({source_.replace({at + 1, at + 1}, text, "an array is made larger"), 0.7});
      }
    }
  }

  // All the variables of a declaration get the type, and the formats that take them follow.
  void widen(const Variable& first) {
    const auto to = [&](const char* type, const char* change, double likelihood) {
      NewTypes types;
      for (const Variable& variable : source_.variables) {
        if (variable.type_first == first.type_first) types[&variable] = type;
      }
      std::vector<Mutation> parts = formats_for(source_, types);
      parts.push_back(source_.replace({first.type_first, first.type_last}, type, change));
      found_.push_back({source_.combine(parts, change), likelihood, Kind::safety});
      if (const auto result = result_type_around(first.name);
          result && code_[*result].text == first.type) {
        parts.push_back(source_.replace({*result, *result}, type, change));
        found_.push_back({source_.combine(parts, change), likelihood, Kind::safety});
      }
    };
    const bool counts_a_loop = code_[first.type_first - 2].is({"for"});
    if (first.type == "int" || first.type == "short") {
      to(source_.is_java() ? "long" : "long long", "an integer is made wider",
         counts_a_loop ? 0.2 : 0.6);
      if (!counts_a_loop) to("double", "an integer becomes a floating-point number", 0.4);
    } else if (first.type == "float") {
      to("double", "a float becomes a double", 0.5);
    }
  }

  // The token before the name of the function that holds this token, unless that is `main`.
  [[nodiscard]] std::optional<std::size_t> result_type_around(std::size_t at) const {
    const auto* span = source_.span_around(at);
    if (span != nullptr) span = &source_.outermost(*span);
    if (span == nullptr || !code_[span->first - 1].is({")"})) return std::nullopt;
    const std::size_t name = code_.partner(span->first - 1) - 1;
    return code_[name].is({"main"}) ? std::nullopt : std::optional{name - 1};
  }

  const SourceModel& source_;
  const syntax::Code& code_;
  Candidates found_;
};

}  // namespace

Candidates edit_variables(const SourceModel& source) { return VariableEditor{source}.run(); }

}  // namespace judge::explain
