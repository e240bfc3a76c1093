#include "author/pack/program.hpp"

#include <elf.h>
#include <link.h>

#include <cstring>
#include <set>
#include <vector>

#include "archive/archive.hpp"
#include "support/blob.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/scratch.hpp"

namespace judge::author {
namespace {

void copy_program_file(const fs::path& from, const fs::path& to) {
  fs::create_directories(to.parent_path());
  fs::copy_file(from, to, fs::copy_options::skip_existing);
}

std::vector<fs::path> loaded_libraries() {
  std::vector<fs::path> libraries;
  ::dl_iterate_phdr(
      [](dl_phdr_info* library, std::size_t, void* list) {
        const fs::path path = library->dlpi_name;
        // The C library loads its character sets itself, from the machine that it runs on.
        if (path.is_absolute() && path.parent_path().filename() != "gconv") {
          static_cast<std::vector<fs::path>*>(list)->push_back(path);
        }
        return 0;
      },
      &libraries);
  return libraries;
}

// The C library is kept apart: it is used only where the machine's own is too old.
fs::path place_of_library(const std::string& name) {
  static const std::set<std::string> glibc{"libc.so.6",  "libm.so.6",  "libpthread.so.0",
                                           "libdl.so.2", "librt.so.1", "libresolv.so.2"};
  // The dynamic loader goes in bin/. A judge that is started through it sees the loader's path as
  // its own, and looks for the runner in the same folder.
  if (name.starts_with("ld-linux")) return "bin/loader";
  return fs::path{glibc.contains(name) ? "lib/glibc" : "lib/judge"} / name;
}

void copy_judge(const fs::path& program, const fs::path& folder) {
  copy_program_file(program, folder / "bin/judge");
  for (const char* place : {"judge-runner", "../libexec/judge/judge-runner"}) {
    const fs::path runner = program.parent_path() / place;
    if (fs::exists(runner)) copy_program_file(runner, folder / "bin/judge-runner");
  }
}

void copy_running(const fs::path& folder) {
  copy_judge(own_executable().parent_path() / "judge", folder);
  for (const fs::path& library : loaded_libraries()) {
    copy_program_file(library, folder / place_of_library(library.filename().string()));
  }
}

void copy_portable(const fs::path& tarball, const fs::path& folder) {
  const ScratchFolder unpacked;
  if (fs::is_regular_file(tarball)) archive::extract_archive(tarball, unpacked.path());
  for (const auto& top : fs::directory_iterator{unpacked.path()}) {
    if (!fs::is_regular_file(top.path() / "bin/judge")) continue;
    copy_judge(top.path() / "bin/judge", folder);
    if (fs::exists(top.path() / "lib")) {
      fs::copy(top.path() / "lib", folder / "lib", fs::copy_options::recursive);
    }
  }
  if (!fs::exists(folder / "bin/judge-runner")) {
    throw UserError{{tarball},
                    "this is not the judge's portable tarball",
                    "give --judge a file named like judge-1.0.0-linux-x86_64.tar.gz"};
  }
}

std::string processor_of(const fs::path& program) {
  Elf64_Ehdr header{};
  const std::string start = Blob::from_file(program).slice(0, sizeof header);
  std::memcpy(&header, start.data(), start.size());
  return header.e_machine == EM_AARCH64 ? "aarch64" : "x86_64";
}

}  // namespace

std::string pack_program(const std::optional<fs::path>& portable, const fs::path& tarball) {
  const ScratchFolder folder;
  if (portable) {
    copy_portable(*portable, folder.path());
  } else {
    copy_running(folder.path());
  }
  fs::create_directories(tarball.parent_path());
  archive::write_tarball(folder.path(), tarball);
  return processor_of(folder.path() / "bin/judge");
}

}  // namespace judge::author
