#include "sandbox/static_size.hpp"

#include <elf.h>
#include <fcntl.h>

#include <algorithm>
#include <cstring>
#include <vector>

#include "support/descriptor.hpp"

namespace judge::sandbox {

Bytes static_size(const std::filesystem::path& program) {
  const Descriptor file{::open(program.c_str(), O_RDONLY | O_CLOEXEC)};
  Elf64_Ehdr header{};
  if (::pread(file.get(), &header, sizeof header, 0) != sizeof header ||
      std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 || header.e_ident[EI_CLASS] != ELFCLASS64) {
    return {};
  }
  std::vector<Elf64_Phdr> segments(header.e_phnum);
  if (::pread(file.get(), segments.data(), segments.size() * sizeof segments[0],
              static_cast<off_t>(header.e_phoff)) < 0) {
    return {};
  }
  Bytes largest{};
  for (const Elf64_Phdr& segment : segments) {
    if (segment.p_type == PT_LOAD) largest = std::max(largest, Bytes{segment.p_memsz});
  }
  return largest;
}

}  // namespace judge::sandbox
