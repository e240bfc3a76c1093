#pragma once

#include <optional>
#include <string>

#include "toolchain/toolchain.hpp"

namespace judge::toolchain {

// Why a file cannot be compiled at all, as a sentence that names it.
std::optional<std::string> refusal_of(const Source& source);

// Like source_text(), but heeds a "coding:" comment and then makes it say UTF-8.
std::string python_text(const Blob& content);

}  // namespace judge::toolchain
