#pragma once

#include <vector>

#include "toolchain/language.hpp"

namespace judge::toolchain {

// Where two languages share an extension, the earlier one is the default for it.
std::vector<Language> built_in_languages();

}  // namespace judge::toolchain
