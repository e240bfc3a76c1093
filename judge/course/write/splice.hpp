#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/yaml/document.hpp"
#include "course/yaml/spelling.hpp"

namespace judge::course {

// Whether the document's cases are, or would be, inside [ ], where no block can stand.
bool has_flow_cases(const yaml::Document& document);

// Returns the file's bytes with these items after its last case, in the file's own style, line ends
// and encoding. No byte is removed or changed. Returns nothing if the encoding lacks one of the new
// characters, or is only a guess and they are not all ASCII. `decoded` is the text of `bytes`, from
// which the document was parsed.
std::optional<std::string> splice_cases(const yaml::Document& document, std::string_view bytes,
                                        const DecodedText& decoded,
                                        const std::vector<std::vector<Entry>>& items);

}  // namespace judge::course
