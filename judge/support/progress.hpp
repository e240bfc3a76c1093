#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace judge {

// Receives how far a long step has come. It may be called from any thread. Pass ignore_progress,
// never an empty function.
using Progress = std::function<void(std::string_view step, std::size_t done, std::size_t total)>;

inline void ignore_progress(std::string_view /*step*/, std::size_t /*done*/,
                            std::size_t /*total*/) {}

}  // namespace judge
