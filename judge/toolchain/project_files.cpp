#include "toolchain/project_files.hpp"

#include <elf.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "support/files.hpp"
#include "support/text.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/source_file.hpp"

namespace judge::toolchain {
namespace {

// The kind of an ELF file, such as ET_EXEC. It is ET_NONE for any other file.
Elf64_Half elf_type(const Blob& content) {
  Elf64_Ehdr header{};
  const std::string start = content.slice(0, sizeof header);
  if (start.size() < sizeof header || !start.starts_with(ELFMAG)) return ET_NONE;
  std::memcpy(&header, start.data(), sizeof header);
  return header.e_type;
}

// No link is followed, since the judge may read more than the build may. The build has ended, so
// nothing changes between this look and the reading.
bool is_plain_file(const fs::path& file) {
  std::error_code missing;
  return fs::canonical(file, missing) == file && fs::is_regular_file(file, missing) &&
         fs::hard_link_count(file, missing) == 1;
}

Blob content_of_built(const fs::path& file) {
  fs::permissions(file, fs::perms::owner_read, fs::perm_options::add);
  return Blob::from_file(file);
}

void collect_libraries(const fs::path& built, const fs::path& target) {
  std::error_code unreadable;
  for (fs::recursive_directory_iterator entry{built, unreadable}, end; !unreadable && entry != end;
       entry.increment(unreadable)) {
    const fs::path& file = entry->path();
    if (file.extension() != ".so" || !is_plain_file(file)) continue;
    fs::create_directory(target);
    content_of_built(file).save_to(target / file.filename());
  }
}

}  // namespace

bool spoils_project(const std::string& name, const Source& source) {
  const fs::path path = name;
  // Make goes by dates, and would take what an earlier build left for new.
  const Blob& content = source.files.at(name);
  if (name == source.build->program || path.filename() == "CMakeCache.txt" ||
      elf_type(content) != ET_NONE || path.extension() == ".o" || path.extension() == ".a") {
    return true;
  }
  // Make prefers "GNUmakefile" and "makefile" to a provided "Makefile".
  return is_makefile(path) && std::ranges::any_of(source.provided, [&](const auto& file) {
           return is_makefile(file.first) &&
                  fs::path{file.first}.parent_path() == path.parent_path();
         });
}

std::optional<std::string> collect_program(const fs::path& built, const BuildInput& input,
                                           const fs::path& target) {
  const std::string& name = input.build->program;
  const fs::path file = (built / input.root() / name).lexically_normal();
  std::error_code missing;
  if (!fs::exists(fs::symlink_status(file, missing))) {
    return fmt::format("error: the build ended well, but made no file called {}\n", name);
  }
  const Elf64_Half type = is_plain_file(file) ? elf_type(content_of_built(file)) : ET_NONE;
  if (type != ET_EXEC && type != ET_DYN) {
    return fmt::format("error: the build made {}, but that is not a compiled program\n", name);
  }
  Blob::from_file(file).save_to(target / program_name);
  collect_libraries(built / input.root(), target / libraries_folder);
  input.data.write_to(target / input.root());
  make_executable(target);
  return std::nullopt;
}

bool has_asan(const fs::path& program) {
  constexpr std::string_view symbol = "__asan_init";
  std::string recent;
  bool found = false;
  Blob::from_file(program).for_each_piece([&](std::string_view piece) {
    recent = recent.substr(recent.size() - std::min(recent.size(), symbol.size())).append(piece);
    found = found || contains(recent, symbol);
  });
  return found;
}

}  // namespace judge::toolchain
