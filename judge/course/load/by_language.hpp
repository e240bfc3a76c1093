#pragma once

#include <utility>

#include "course/load/reader.hpp"
#include "model/by_language.hpp"

namespace judge::course {

// Reads one value, or a map from some of `languages` to values. `read` returns an optional value.
template <typename Value, typename Read>
ByLanguage<Value> read_by_language(Reader& reader, const Field* field, const Names& languages,
                                   const Read& read) {
  ByLanguage<Value> setting;
  if (field == nullptr) return setting;
  if (!field->value->is(yaml::Element::Kind::map)) {
    if (auto value = read(*field)) setting.values[ByLanguage<Value>::any] = std::move(*value);
    return setting;
  }
  if (field->value->items.empty()) {
    reader.report(field->line, std::string{field->key} + " names no language",
                  "name one, as in {cpp: ...}, or remove this line");
  }
  for (const Field& entry : reader.fields(field, languages)) {
    if (auto value = read(entry)) setting.values[std::string{entry.key}] = std::move(*value);
  }
  return setting;
}

}  // namespace judge::course
