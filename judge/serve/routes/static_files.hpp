#pragma once

#include <span>
#include <string_view>

namespace judge::serve {

struct StaticFile {
  std::string_view name{};
  std::string_view content{};
};

// The pages, with the libraries that they use. static_files.cmake writes this function.
std::span<const StaticFile> static_files();

}  // namespace judge::serve
