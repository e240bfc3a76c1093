#include "support/files.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "support/error.hpp"
#include "support/text.hpp"

namespace judge {
namespace {

// Opens a folder so that it can be emptied.
Descriptor open_to_empty(int parent, const char* name) {
  struct stat status {};
  if (::fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISDIR(status.st_mode))
    return {};
  if ((status.st_mode & S_IRWXU) != S_IRWXU) ::fchmodat(parent, name, S_IRWXU, 0);
  return Descriptor{::openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)};
}

// Returns the names that remain, which are those of folders.
std::vector<std::string> remove_files_in(const Descriptor& folder) {
  std::vector<std::string> remaining;
  Descriptor copy{::fcntl(folder.get(), F_DUPFD_CLOEXEC, 0)};
  DIR* listing = copy ? ::fdopendir(copy.get()) : nullptr;
  if (listing == nullptr) return remaining;
  copy.release();
  while (const dirent* entry = ::readdir(listing)) {
    const std::string_view name = entry->d_name;
    if (name != "." && name != ".." && ::unlinkat(folder.get(), entry->d_name, 0) != 0) {
      remaining.emplace_back(name);
    }
  }
  ::closedir(listing);
  return remaining;
}

void create_parent_folders(const fs::path& file) {
  std::error_code ignored;  // Opening the file reports it.
  if (file.has_parent_path()) fs::create_directories(file.parent_path(), ignored);
}

void write_named(const Descriptor& descriptor, std::string_view bytes, const fs::path& name) {
  try {
    write_all(descriptor.get(), bytes);
  } catch (const JudgeError& error) {
    throw JudgeError{display_path(name) + ": " + error.what()};
  }
}

}  // namespace

Descriptor open_for_reading(const fs::path& file) {
  Descriptor descriptor{::open(file.c_str(), O_RDONLY | O_CLOEXEC)};
  if (!descriptor) throw_errno("read " + file.string());
  return descriptor;
}

Descriptor open_for_writing(const fs::path& file) {
  Descriptor descriptor{::open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)};
  if (!descriptor) throw_errno("write " + file.string());
  return descriptor;
}

std::size_t read_some(int fd, std::span<char> buffer) {
  for (;;) {
    const auto count = ::read(fd, buffer.data(), buffer.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) throw_errno("read a file");
  }
}

void write_all(int fd, std::string_view bytes) {
  while (!bytes.empty()) {
    const auto count = ::write(fd, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) throw_errno("write a file");
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

std::string read_file(const fs::path& file) {
  const auto descriptor = open_for_reading(file);
  std::string bytes;
  std::array<char, 1 << 16> buffer;
  while (const auto count = read_some(descriptor.get(), buffer)) bytes.append(buffer.data(), count);
  return bytes;
}

void write_file(const fs::path& file, std::string_view bytes) {
  create_parent_folders(file);
  write_named(open_for_writing(file), bytes, file);
}

fs::path temporary_sibling(const fs::path& file) {
  static std::atomic<unsigned> counter = 0;
  // The clock tells apart processes in two containers that share a folder and a process id.
  const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
  return file.parent_path() / (".judge-" + std::to_string(::getpid()) + "-" + std::to_string(now) +
                               "-" + std::to_string(counter++));
}

void write_file_atomically(const fs::path& file, std::string_view bytes) {
  struct stat old {};
  const bool exists = ::stat(file.c_str(), &old) == 0;
  // A device or a pipe, such as /dev/stdout, must not be replaced.
  if (exists && !S_ISREG(old.st_mode)) return write_file(file, bytes);

  const auto target = exists ? fs::canonical(file) : file;
  create_parent_folders(target);
  const auto temporary = temporary_sibling(target);
  const Descriptor descriptor{
      ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)};
  if (!descriptor) throw_errno("write " + display_path(file));
  try {
    if (exists) ::fchmod(descriptor.get(), old.st_mode & 07777);
    write_named(descriptor, bytes, file);
    if (::fdatasync(descriptor.get()) != 0 || ::rename(temporary.c_str(), target.c_str()) != 0) {
      throw_errno("write " + display_path(file));
    }
  } catch (...) {
    ::unlink(temporary.c_str());
    throw;
  }
}

// Only one folder is open at a time and no path is built, since a tree can be too deep for either.
void remove_tree(const fs::path& path) {
  struct Level {
    ino_t inode;
    std::vector<std::string> folders;  // Those still to remove. The last is the one being emptied.
  };
  const auto inode_of = [](const Descriptor& folder) {
    struct stat status {};
    return ::fstat(folder.get(), &status) == 0 ? status.st_ino : 0;
  };
  Descriptor here = open_to_empty(AT_FDCWD, path.c_str());
  std::vector<Level> levels;
  if (here) levels.push_back({inode_of(here), remove_files_in(here)});
  while (!levels.empty()) {
    if (auto& folders = levels.back().folders; !folders.empty()) {
      if (Descriptor below = open_to_empty(here.get(), folders.back().c_str())) {
        here = std::move(below);
        levels.push_back({inode_of(here), remove_files_in(here)});
      } else {
        folders.pop_back();
      }
      continue;
    }
    levels.pop_back();
    if (levels.empty()) break;
    here.reset(::openat(here.get(), "..", O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (inode_of(here) != levels.back().inode) return;  // Something has moved the folder.
    ::unlinkat(here.get(), levels.back().folders.back().c_str(), AT_REMOVEDIR);
    levels.back().folders.pop_back();
  }
  ::remove(path.c_str());
}

std::string display_path(const fs::path& path) {
  std::error_code error;
  const auto here = fs::current_path(error);
  const auto normal = path.lexically_normal();
  if (error || here == here.root_path() || !is_within(normal, here)) return normal.string();
  return normal.lexically_relative(here).string();
}

bool is_within(const fs::path& path, const fs::path& folder) {
  const auto relative = path.lexically_normal().lexically_relative(folder.lexically_normal());
  return !relative.empty() && *relative.begin() != "..";
}

fs::path own_executable() { return fs::read_symlink("/proc/self/exe"); }

std::optional<fs::path> find_on_path(std::string_view program) {
  const auto folders = environment_variable("PATH").value_or("/usr/local/bin:/usr/bin:/bin");
  for (const auto folder : split_at(folders, ':')) {
    const auto candidate = fs::path{folder} / program;
    // A relative entry would let the folder being graded supply the compiler.
    std::error_code ignored;
    if (candidate.is_absolute() && ::access(candidate.c_str(), X_OK) == 0 &&
        fs::is_regular_file(candidate, ignored)) {
      return candidate;
    }
  }
  return std::nullopt;
}

std::optional<std::string> environment_variable(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

}  // namespace judge
