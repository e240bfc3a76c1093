#include "sandbox/separate_user.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <mutex>
#include <random>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/scratch.hpp"
#include "support/text.hpp"

namespace judge::sandbox {
namespace {

struct IdRange {
  uid_t first;
  uid_t count;
};

// A container may have only 65,536 ids. There we use the range that systemd reserves for temporary
// users.
IdRange unused_ids() {
  const bool limited =
      fs::exists("/proc/self/uid_map") && !contains(read_file("/proc/self/uid_map"), "4294967295");
  return limited ? IdRange{61184, 4336} : IdRange{0x70000000, 0x0F000000};
}

struct stat status_of(const fs::path& path) {
  struct stat status {};
  if (::lstat(path.c_str(), &status) != 0) throw_errno("look at " + path.string());
  return status;
}

void set_mode(const fs::path& path, mode_t mode) {
  if (::chmod(path.c_str(), mode) != 0) throw_errno("share " + path.string());
}

// Throws if the separate user cannot enter the folders above the scratch folder. A compiler would
// then fail to find the source, and the student would get a compile error.
void require_reachable_scratch() {
  for (fs::path above = scratch_root(); above.has_relative_path();) {
    above = above.parent_path();
    if ((status_of(above).st_mode & S_IXOTH) != 0) continue;
    throw JudgeError{"without Landlock, programs run as a separate user, who cannot enter " +
                     above.string() + "; set TMPDIR to a folder that all can reach, such as /tmp"};
  }
}

// Returns the top-level entry of the scratch folder that holds `path`, or an empty path.
fs::path scratch_entry_of(const fs::path& path) {
  if (!is_within(path, scratch_root()) || path == scratch_root()) return {};
  return scratch_root() / *path.lexically_relative(scratch_root()).begin();
}

// Gives the group the owner's rights to read and execute `path`. Below `entry`, everyone gets them,
// because only the entry's group can get that far.
void open_for_group(const fs::path& path, const fs::path& entry) {
  const mode_t mode = status_of(path).st_mode;
  if (S_ISLNK(mode)) return;
  const mode_t rights = (mode & (S_IRUSR | S_IXUSR)) >> 3;
  set_mode(path, path == entry ? (mode & (S_IRWXU | S_IWGRP)) | rights
                               : (mode & ACCESSPERMS) | rights | rights >> 3);
}

}  // namespace

uid_t unused_id() {
  static const IdRange range = unused_ids();
  static std::atomic<uid_t> next = std::random_device{}() % range.count;
  return range.first + next++ % range.count;
}

ScratchAccess::ScratchAccess(const Request& request) : writable_{request.writable} {
  static std::mutex mutex;
  const std::lock_guard lock{mutex};
  require_reachable_scratch();
  set_mode(scratch_root(), 0711);
  for (const fs::path& path : request.readable) share(path);
  if (!writable_) return;
  share(*writable_);
  set_mode(*writable_, *writable_ == scratch_entry_of(*writable_) ? 0770 : 0777);
  for (const auto& [name, content] : request.files) {
    set_mode(*writable_ / name, 0666);
    for (auto above = fs::path{name}.parent_path(); !above.empty(); above = above.parent_path()) {
      set_mode(*writable_ / above, 0777);
    }
  }
}

ScratchAccess::~ScratchAccess() {
  if (!writable_) return;
  std::error_code error;
  fs::permissions(*writable_, fs::perms::group_write | fs::perms::others_write,
                  fs::perm_options::remove, error);
  for (fs::recursive_directory_iterator at{*writable_, error}, end; at != end;
       at.increment(error)) {
    if (::lchown(at->path().c_str(), 0, 0) != 0) fs::remove(at->path(), error);
  }
}

void ScratchAccess::share(const fs::path& path) {
  const fs::path entry = scratch_entry_of(path);
  if (entry.empty() || !fs::exists(path)) return;

  gid_t group = status_of(entry).st_gid;
  if (group == status_of(scratch_root()).st_gid || group == ::getegid()) {
    group = unused_id();
    if (::lchown(entry.c_str(), 0, group) != 0) throw_errno("share " + entry.string());
  }
  groups_.push_back(group);

  for (fs::path above = path; is_within(above, entry); above = above.parent_path()) {
    open_for_group(above, entry);
  }
  if (!fs::is_directory(path)) return;
  for (const auto& below : fs::recursive_directory_iterator{path}) open_for_group(below, entry);
}

}  // namespace judge::sandbox
