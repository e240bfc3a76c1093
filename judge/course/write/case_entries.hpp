#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "course/yaml/spelling.hpp"
#include "model/test_set.hpp"

namespace judge::course {

// Decides where a case's data goes. It returns nothing for data that is to stand in the YAML file,
// and otherwise saves it and returns its path from there. `extension` is "in", "out" or "data".
using PlaceData =
    std::function<std::optional<std::string>(const Blob& data, const char* extension)>;

// The keys of one case, apart from `unit` and `tests`.
std::vector<Entry> case_entries(const Case& one, Spelling spelling, const PlaceData& place);

// One value as it is, or several as a map by language. Each value is already spelt.
std::string spell_by_language(const ByLanguage<std::string>& values);

}  // namespace judge::course
