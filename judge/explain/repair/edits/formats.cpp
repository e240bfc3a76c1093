#include "explain/repair/edits/formats.hpp"

#include <algorithm>

#include "explain/repair/edits/edits.hpp"
#include "explain/repair/edits/literal.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

// A call of scanf or printf that has an argument for each field.
struct FormatCall {
  bool reads = false;
  std::size_t token = 0;  // That of the format.
  StringLiteral format{};
  std::vector<TokenRange> values{};
};

std::vector<FormatCall> format_calls(const SourceModel& source) {
  std::vector<FormatCall> calls;
  const syntax::Code& code = source.code;
  for (std::size_t at = 0; at < code.size() && is_c_or_cpp(code.family()); ++at) {
    if (!code[at].is({"scanf", "printf"}) || !code[at + 1].is({"("})) continue;
    const auto format = read_literal(code, at + 2);
    const auto arguments = source.arguments_of(at + 1);
    if (!format || arguments.size() != format->fields.size() + 1) continue;
    calls.push_back(
        {code[at].is({"scanf"}), at + 2, *format, {arguments.begin() + 1, arguments.end()}});
  }
  return calls;
}

std::string field_for(const std::string& field, std::string_view type, bool reads) {
  const std::string letters = type == "int"         ? "d"
                              : type == "long"      ? "ld"
                              : type == "long long" ? "lld"
                              : type == "float"     ? "f"
                              : type == "double"    ? (reads ? "lf" : "f")
                                                    : "";
  if (letters.empty() || contains("cs]", std::string_view{&field.back(), 1})) return field;
  return (reads ? "%" : field.substr(0, field.find_first_not_of("%-+ #*.0123456789"))) + letters;
}

// The format with the fields that its values need, where `type_of` gives a variable a type.
template <typename TypeOf>
StringLiteral retyped(const SourceModel& source, const FormatCall& call, const TypeOf& type_of) {
  StringLiteral format = call.format;
  for (std::size_t index = 0; index < call.values.size(); ++index) {
    const TokenRange value = call.values[index];
    // A cast or a fraction decides the type, whatever the variables are.
    if (source.code.find({"int", "double", "float"}, value.first, value.last) ||
        contains(source.code.text(value.first, value.last), ".0")) {
      continue;
    }
    for (auto at = value.first; at <= value.last; ++at) {
      const auto* variable = source.variable_at(at);
      if (variable != nullptr && !type_of(*variable).empty()) {
        format.fields[index] = field_for(format.fields[index], type_of(*variable), call.reads);
        break;
      }
      if (source.code[at].is({"["})) at = source.code.partner(at);
    }
  }
  return format;
}

std::vector<Mutation> missing_addresses(const SourceModel& source, const FormatCall& call) {
  std::vector<Mutation> parts;
  for (const auto& [first, last] : call.values) {
    const auto* variable = source.variable_at(first);
    if (variable == nullptr || source.code[first + 1].is({"+"})) continue;
    if (variable->dimensions == 0 || (variable->dimensions == 1 && source.code[last].is({"]"}))) {
      parts.push_back(source.prepend(first, "&", {}));
    }
  }
  return parts;
}

}  // namespace

std::vector<Mutation> formats_for(const SourceModel& source, const NewTypes& types) {
  std::vector<Mutation> parts;
  for (const FormatCall& call : format_calls(source)) {
    const auto format = retyped(source, call, [&](const syntax::Variable& variable) {
      return types.contains(&variable) ? types.at(&variable) : "";
    });
    if (format.fields == call.format.fields) continue;
    parts.push_back(source.replace({call.token, call.token}, format.spelling(), {}));
  }
  return parts;
}

Candidates edit_formats(const SourceModel& source) {
  Candidates found;
  for (const FormatCall& call : format_calls(source)) {
    const auto add = [&](const StringLiteral& format, const char* change) {
      std::vector<Mutation> parts;
      if (call.reads) parts = missing_addresses(source, call);
      const std::string said = parts.empty() ? change : R"(scanf gets the "&" that it lacks)";
      parts.push_back(source.replace({call.token, call.token}, format.spelling(), {}));
      found.push_back({source.combine(parts, said), 1.1, Candidate::Kind::safety});
    };
    StringLiteral format =
        retyped(source, call, [](const syntax::Variable& variable) { return variable.type; });
    add(format, "a format is made to fit the type of its value");
    if (!call.reads) continue;
    const auto* change = "a format of scanf is made to fit the input";
    std::ranges::fill(format.texts, " ");
    format.texts.front() = format.texts.back() = "";
    add(format, change);
    format.texts.front() = " ";
    add(format, change);
  }
  return found;
}

}  // namespace judge::explain
