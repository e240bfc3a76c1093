#include "sandbox/own_folder.hpp"

#include <fmt/format.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <set>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/scratch.hpp"

namespace judge::sandbox {

void reset_own_folder(const Request& request) {
  for (const auto& entry : fs::directory_iterator{request.working_folder}) {
    remove_tree(entry.path());
  }
  request.files.write_to(request.working_folder);
}

protocol::FolderSize own_folder_limit(const Request& request) {
  if (request.builds_project) {
    return {request.limits.output.count, max_project_files, max_project_folders};
  }
  std::uint64_t bytes = 0;
  std::set<fs::path> folders;
  for (const auto& [name, content] : request.files) {
    bytes += content.size();
    for (auto above = fs::path{name}.parent_path(); !above.empty(); above = above.parent_path()) {
      folders.insert(above);
    }
  }
  return {.bytes = bytes + request.limits.output.count,
          .files = request.files.size() + max_new_files,
          .folders = folders.size() + max_new_folders};
}

std::string check_room_on_disk(const Request& request, const Outcome& outcome) {
  struct statvfs disk {};
  if (::statvfs(request.working_folder.c_str(), &disk) != 0 || disk.f_blocks == 0) return {};
  const Bytes room{disk.f_bavail * disk.f_frsize};
  // Some file systems have no fixed number of files, and give 0 for it.
  const std::uint64_t names = disk.f_files == 0 ? UINT64_MAX : disk.f_favail;
  const bool is_full = room < kibibytes(64) || names == 0;
  // The course's programs have a far higher limit than they need.
  const Bytes wanted = request.origin == Origin::course
                           ? std::min(request.limits.output, Limits{}.output)
                           : request.limits.output;
  // The program may have removed a file again after it was refused more room.
  const bool is_short = room < wanted || names < max_new_files + max_new_folders;
  if (!is_full && !is_short) return {};

  std::string what = fmt::format(
      "the disk that holds {} is {}; make room, or set TMPDIR to a folder on another disk",
      scratch_root().parent_path().string(), is_full ? "full" : "nearly full");
  if (outcome.ending != Ending::exited && outcome.ending != Ending::signalled) return {};
  if (is_full || !outcome.succeeded()) {
    throw JudgeError{"a program may have been unable to write its files, because " + what};
  }
  return what;
}

}  // namespace judge::sandbox
