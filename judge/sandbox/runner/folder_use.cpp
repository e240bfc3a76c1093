#include "sandbox/runner/folder_use.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "sandbox/runner/proc.hpp"
#include "sandbox/runner/system.hpp"

namespace judge::sandbox::runner {
namespace {

class FolderUse {
 public:
  explicit FolderUse(const Task& task) : task_{task} {}

  [[nodiscard]] FolderExcess excess() const {
    const protocol::FolderSize& limit = task_.job.folder_limit;
    if (size_.folders > limit.folders || has_closed_folder_) return FolderExcess::folders;
    if (size_.files > limit.files) return FolderExcess::files;
    return size_.bytes > limit.bytes ? FolderExcess::bytes : FolderExcess::none;
  }

  // This stops at the first excess, which bounds both the work and the depth.
  void add_tree(int parent, const char* name) {
    Descriptor file{::openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)};
    // Only a program that runs without seccomp can close a folder, to hide what is in it.
    if (!file && errno == EACCES) has_closed_folder_ = true;
    const OpenFolder folder{file ? ::fdopendir(file.get()) : nullptr};
    if (!folder) return;
    const int here = file.release();
    while (const dirent* entry =
               excess() == FolderExcess::none ? ::readdir(folder.get()) : nullptr) {
      const std::string_view below = entry->d_name;
      struct stat status {};
      if (below == "." || below == ".." ||
          ::fstatat(here, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0) {
        continue;
      }
      if (add(status) && S_ISDIR(status.st_mode)) add_tree(here, entry->d_name);
    }
  }

  // Threads share their descriptors and mappings, but one that has ended shows none.
  void add_removed_files(pid_t pid) {
    const std::string threads = "/proc/" + std::to_string(pid) + "/task/";
    for (const pid_t id : ids_in(threads)) {
      const std::string thread = threads + std::to_string(id);
      add_open_files(thread + "/fd/");
      const std::string maps = read_proc_file(thread + "/maps");
      add_mapped_files(maps);
      if (!maps.empty()) return;
    }
  }

 private:
  // Returns false for a file that was counted already, as one that is renamed meanwhile may be.
  bool add(const struct stat& status) {
    if (!seen_.insert(status.st_ino).second) return false;
    if (S_ISDIR(status.st_mode)) {
      ++size_.folders;
    } else {
      ++size_.files;
      size_.bytes += static_cast<std::uint64_t>(status.st_size);
    }
    return true;
  }

  void add_open_files(const std::string& descriptors) {
    // The input may be a file in memory, which has no name either.
    struct stat input {};
    ::fstat(task_.descriptors[protocol::input].get(), &input);
    for (const int fd : ids_in(descriptors)) {
      struct stat status {};
      if (::stat((descriptors + std::to_string(fd)).c_str(), &status) != 0) continue;
      const bool is_input = status.st_dev == input.st_dev && status.st_ino == input.st_ino;
      const bool takes_room = S_ISREG(status.st_mode) || S_ISDIR(status.st_mode);
      if (status.st_nlink == 0 && takes_room && !is_input) add(status);
    }
  }

  // The size of a file that has neither a name nor a descriptor cannot be looked up. It counts as
  // the part that is mapped, but at least as a quarter of the limit, so that few can be kept.
  void add_mapped_files(std::string_view maps) {
    const std::string in_folder = std::string{" "} + task_.text.data() + "/";
    std::map<ino_t, std::uint64_t> sizes;
    for (std::size_t end = 0; (end = maps.find('\n')) != maps.npos; maps.remove_prefix(end + 1)) {
      if (!maps.substr(0, end).ends_with(" (deleted)")) continue;
      const std::string line{maps.substr(0, end)};
      std::uint64_t first = 0;
      std::uint64_t last = 0;
      std::uint64_t offset = 0;
      std::uint64_t inode = 0;
      const int fields =
          std::sscanf(line.c_str(), "%" SCNx64 "-%" SCNx64 " %*s %" SCNx64 " %*s %" SCNu64, &first,
                      &last, &offset, &inode);
      if (fields != 4 || line.find(in_folder) == line.npos || seen_.contains(inode)) continue;
      sizes[inode] = std::max({sizes[inode], offset + (last - first), task_.job.output_bytes / 4});
    }
    size_.files += sizes.size();
    for (const auto& [inode, bytes] : sizes) size_.bytes += std::min(bytes, task_.job.file_bytes);
  }

  const Task& task_;
  protocol::FolderSize size_;
  std::set<ino_t> seen_;
  bool has_closed_folder_ = false;
};

}  // namespace

FolderExcess folder_excess(const Task& task, pid_t pid) {
  if (!task.job.limits_folder) return FolderExcess::none;
  FolderUse use{task};
  use.add_tree(AT_FDCWD, task.text.data());
  if (pid == 0) return use.excess();
  for (const pid_t id : task.job.starts_processes ? ids_in("/proc") : std::vector{pid}) {
    if (id == pid || ::getpgid(id) == pid) use.add_removed_files(id);
  }
  return use.excess();
}

}  // namespace judge::sandbox::runner
