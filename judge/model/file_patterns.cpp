#include "model/file_patterns.hpp"

#include <fnmatch.h>

#include <algorithm>

namespace judge {

bool is_file_pattern(const std::string& entry) {
  return entry.find_first_of("*?[") != std::string::npos;
}

std::vector<std::string> required_files(const std::vector<std::string>& entries) {
  auto required = entries;
  std::erase_if(required, is_file_pattern);
  return required;
}

bool is_listed(const std::vector<std::string>& entries, const std::string& path) {
  return std::ranges::any_of(entries, [&](const std::string& entry) {
    return is_file_pattern(entry) ? ::fnmatch(entry.c_str(), path.c_str(), 0) == 0 : entry == path;
  });
}

}  // namespace judge
