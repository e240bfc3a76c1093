#include "course/load/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/keys.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

Comparison::Mode read_mode(Reader& reader, const Field* field) {
  if (field != nullptr && ascii_lower(field->value->text) == "float") {
    reader.report(field->line, "float needs a tolerance", "write `compare: {float: 1e-6}`");
    return Comparison::Mode::tokens;
  }
  const Names names{"tokens", "lines", "exact", "ending", "contains"};  // In the order of Mode.
  const auto name = reader.one_of(field, names).value_or(names.front());
  return static_cast<Comparison::Mode>(std::ranges::find(names, name) - names.begin());
}

std::optional<Tool> read_judging_tool(Reader& reader, const Fields& fields, std::string_view key) {
  const auto source = reader.file(fields[key]);
  if (!source) return std::nullopt;
  return Tool{*source, reader.words(fields["args"]).value_or(Names{})};
}

// A key that would be ignored is a mistake.
void check_keys_combine(Reader& reader, const Fields& fields, const Comparison& rule) {
  const auto refuse = [&](const Names& keys, std::string_view why) {
    for (const std::string& key : keys) {
      if (const Field* field = fields[key]) {
        reader.report(field->line, fmt::format("{} has no effect {}", key, why), "remove it");
      }
    }
  };
  if (fields["checker"] != nullptr || fields["interactor"] != nullptr) {
    refuse({"mode", "ignore_case", "float", "absolute", "relative", "exact_integers"},
           "where a checker or an interactor decides");
    if (rule.checker && rule.interactor && rule.protocol == Comparison::Protocol::kattis) {
      reader.report(fields["checker"]->line,
                    "in the kattis protocol an interactor leaves nothing for a checker to judge",
                    "remove the checker, or use `protocol: testlib`");
    }
    return;
  }
  refuse({"protocol", "args", "full_score"}, "without a checker or an interactor");
  if (rule.mode == Comparison::Mode::exact) {
    refuse({"float", "absolute", "relative"}, "where bytes are compared exactly");
  } else if (fields["absolute"] != nullptr && fields["relative"] != nullptr) {
    refuse({"float"}, "beside both absolute and relative");
  }
  if (fields["float"] == nullptr && fields["absolute"] == nullptr &&
      fields["relative"] == nullptr) {
    refuse({"exact_integers"}, "without a tolerance");
  }
}

}  // namespace

Comparison read_comparison(Reader& reader, const Field* field) {
  if (field == nullptr || !field->value->is(yaml::Element::Kind::map)) {
    return {.mode = read_mode(reader, field)};
  }
  const Fields fields = reader.fields(field, keys::compare);
  const auto tolerance = [&](std::string_view key) { return reader.number(fields[key], 0, 1e9); };
  Comparison rule{
      .mode = read_mode(reader, fields["mode"]),
      .ignore_case = reader.flag(fields["ignore_case"]).value_or(false),
      .absolute = tolerance(fields["absolute"] != nullptr ? "absolute" : "float"),
      .relative = tolerance(fields["relative"] != nullptr ? "relative" : "float"),
      .exact_integers = reader.flag(fields["exact_integers"]).value_or(false),
      .checker = read_judging_tool(reader, fields, "checker"),
      .interactor = read_judging_tool(reader, fields, "interactor"),
      .full_score = reader.number(fields["full_score"], 0, 1e9),
  };
  if (rule.checker && rule.interactor) rule.interactor->args.clear();
  if (reader.one_of(fields["protocol"], {"testlib", "kattis"}) == "kattis") {
    rule.protocol = Comparison::Protocol::kattis;
  }
  if (rule.full_score == 0.0 && rule.protocol == Comparison::Protocol::testlib) {
    reader.report(fields["full_score"]->line, "full_score cannot be 0 in the testlib protocol",
                  "write the score of a perfect output");
  }
  if (rule.relative >= 1 && !rule.checker && !rule.interactor &&
      rule.mode != Comparison::Mode::exact) {
    reader.report(fields[fields["relative"] != nullptr ? "relative" : "float"]->line,
                  "a relative tolerance of 1 or more accepts 0 for every answer",
                  "for six decimals write 1e-6; for a large fixed margin use `absolute`");
  }
  check_keys_combine(reader, fields, rule);
  return rule;
}

}  // namespace judge::course
