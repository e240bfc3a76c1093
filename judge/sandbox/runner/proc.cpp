#include "sandbox/runner/proc.hpp"

#include <cctype>
#include <cstdlib>

#include "sandbox/runner/system.hpp"

namespace judge::sandbox::runner {

std::string read_proc_file(const std::string& path) {
  const Descriptor file{::open(path.c_str(), O_RDONLY | O_CLOEXEC)};
  std::string text;
  std::array<char, 4096> buffer{};
  for (ssize_t got = 0; (got = ::read(file.get(), buffer.data(), buffer.size())) > 0;) {
    text.append(buffer.data(), static_cast<std::size_t>(got));
  }
  return text;
}

std::vector<int> ids_in(const std::string& path) {
  std::vector<int> ids;
  const OpenFolder folder{::opendir(path.c_str())};
  if (!folder) return ids;
  while (const dirent* entry = ::readdir(folder.get())) {
    if (std::isdigit(entry->d_name[0]) != 0) ids.push_back(std::atoi(entry->d_name));
  }
  return ids;
}

}  // namespace judge::sandbox::runner
