#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/yaml.hpp"
#include "course/yaml_text.hpp"

namespace judge::course {

// Whether the document's cases are, or would be, inside [ ], where no block can stand.
bool has_flow_cases(const yaml::Document& document);

// The file's `bytes` with these items after its last case, in its own style, line ends and
// encoding. No byte is removed or changed. Nothing if the encoding lacks one of the characters.
std::optional<std::string> splice_cases(const yaml::Document& document, std::string_view bytes,
                                        const std::vector<std::vector<Entry>>& items);

}  // namespace judge::course
