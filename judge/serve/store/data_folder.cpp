#include "serve/store/data_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "support/error.hpp"
#include "support/files.hpp"

namespace judge::serve {

DataFolder::DataFolder(const fs::path& folder) {
  const auto refuse = [&](const std::error_code& error) {
    return UserError{{folder},
                     "the server cannot keep its data here: " + error.message(),
                     "give --data a folder that you may write to"};
  };
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw refuse(error);
  path_ = fs::canonical(folder);
  lock_ = Descriptor{::open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
  if (!lock_ || ::access(path_.c_str(), W_OK) != 0) throw refuse({errno, std::system_category()});
  if (::flock(lock_.get(), LOCK_EX | LOCK_NB) != 0) {
    throw UserError{{folder},
                    "another `judge serve` is using this folder",
                    "stop that one, or give --data another folder"};
  }
  if (!fs::is_empty(path_)) return;
  ::fchmod(lock_.get(), 0700);
  // The folder often lies in a course's repository, where the links must not be committed.
  write_file(path_ / ".gitignore", "*\n");
}

fs::path DataFolder::private_file(const std::string& name) const {
  fs::path file = path_ / name;
  const Descriptor opened{::open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600)};
  if (!opened) throw_errno("write " + display_path(file));
  ::fchmod(opened.get(), 0600);
  return file;
}

}  // namespace judge::serve
