#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace judge {

// Told how far a step of long work has come. May be called from any thread, and is never empty.
using Progress = std::function<void(std::string_view step, std::size_t done, std::size_t total)>;

inline void ignore_progress(std::string_view /*step*/, std::size_t /*done*/,
                            std::size_t /*total*/) {}

}  // namespace judge
