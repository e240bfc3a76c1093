#pragma once

#include <deque>
#include <string_view>

#include "course/yaml.hpp"

namespace judge::course::yaml {

// The nodes of `source`, the root first. Throws UserError, which names `file`.
std::deque<Element> build_tree(const std::filesystem::path& file, std::string_view source);

}  // namespace judge::course::yaml
