#include "course/load/voids.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/quantities.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

std::set<std::size_t> read_void_numbers(Reader& reader, const Field& field, std::size_t count) {
  std::set<std::size_t> numbers;
  for (const Field& item : reader.items(&field)) {
    const auto number = parse_integer(item.value->text).value_or(0);
    if (number >= 1 && static_cast<std::size_t>(number) <= count) {
      numbers.insert(static_cast<std::size_t>(number));
      continue;
    }
    reader.report(item.line, fmt::format("void must list numbers from 1 to {}", count),
                  "count from this entry's first case, not from the start of the set");
  }
  return numbers;
}

// Taken for reasons, `3` and `3..5` would void every case of an entry, and `0` and `null` would
// void a case that was meant to stay.
bool is_reason(const std::string& text) {
  const std::string word = ascii_lower(text);
  if (word == "null" || word == "none") return false;
  return !is_ascii(text) || std::ranges::any_of(text, is_letter);
}

}  // namespace

Voids read_voids(Reader& reader, const Field* field, std::optional<std::size_t> count) {
  if (field == nullptr) return {};
  if (field->value->is(yaml::Element::Kind::list)) {
    if (count) return {.numbers = read_void_numbers(reader, *field, *count)};
    reader.report(field->line, "void can be a list only beside count",
                  "give a reason, as in `void: the statement allows both answers`");
    return {};
  }
  const auto reason = reader.one_line(field);
  if (!reason) return {};
  if (const auto flag = parse_flag(*reason)) return *flag ? Voids{.reason = ""} : Voids{};
  if (!is_reason(*reason)) {
    reader.report(field->line, "void needs a reason in words",
                  count ? "to void only some of these cases, list them, as in `void: [3, 5]`"
                        : "give one, or write `void: true` or `void: false`");
    return {};
  }
  return {.reason = reason};
}

}  // namespace judge::course
