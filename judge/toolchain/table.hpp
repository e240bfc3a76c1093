#pragma once

#include <vector>

#include "toolchain/language.hpp"

namespace judge::toolchain {

std::vector<Language> built_in_languages();

}  // namespace judge::toolchain
