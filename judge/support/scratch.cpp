#include "support/scratch.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ctime>

#include "support/error.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

constexpr std::string_view scratch_prefix = "judge-scratch-";

Descriptor lock_folder(const fs::path& folder) {
  Descriptor lock{::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)};
  if (lock && ::flock(lock.get(), LOCK_EX | LOCK_NB) != 0) lock.reset();
  return lock;
}

// Removes the folders of processes that were killed. A running process holds a lock on its folder.
// New folders are left alone, since their owner may not have taken the lock yet.
void remove_abandoned_roots(const fs::path& parent) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator{parent, ignored}) {
    if (!entry.path().filename().native().starts_with(scratch_prefix)) continue;
    struct stat status {};
    if (::lstat(entry.path().c_str(), &status) != 0 || status.st_uid != ::geteuid()) continue;
    if (std::time(nullptr) - status.st_mtime < 60) continue;
    if (const auto lock = lock_folder(entry.path())) remove_tree(entry.path());
  }
}

std::atomic<const char*> existing_root = nullptr;

// The folder is removed by a shell that replaces this process, because exec stops all threads at
// once. Threads that ran on while their files vanished would cache wrong verdicts.
void clean_up_and_die(int signal) {
  if (const char* root = existing_root) {
    const char* name = signal == SIGINT ? "INT" : signal == SIGTERM ? "TERM" : "HUP";
    const char* script =
        R"(PATH=/usr/bin:/bin; rm -rf -- "$1" 2>/dev/null || { sleep 1; rm -rf -- "$1"; }; kill -s "$2" $$)";
    ::execl("/bin/sh", "sh", "-c", script, "sh", root, name, nullptr);
  }
  ::raise(signal);
}

struct ScratchRoot {
  ScratchRoot() {
    const fs::path parent = environment_variable("TMPDIR").value_or("/tmp");
    remove_abandoned_roots(parent);
    auto name = (parent / scratch_prefix).string() + "XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) {
      throw_errno("make a temporary folder in " + parent.string() + " (TMPDIR names another)");
    }
    path = fs::canonical(name);
    lock = lock_folder(path);
    existing_root = path.c_str();
  }
  ~ScratchRoot() {
    // A forked copy of this process must leave the folder to its owner.
    if (::getpid() == owner) remove_tree(path);
    existing_root = nullptr;
  }

  fs::path path;
  Descriptor lock;
  pid_t owner = ::getpid();
};

}  // namespace

const fs::path& scratch_root() {
  static const ScratchRoot root;
  return root.path;
}

fs::path new_scratch_path() {
  static std::atomic<std::uint64_t> counter = 0;
  return scratch_root() / std::to_string(counter++);
}

void remove_scratch_on_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action {};
    ::sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;  // As under nohup.
    action.sa_handler = clean_up_and_die;
    action.sa_flags = static_cast<int>(SA_NODEFER | SA_RESETHAND);
    ::sigaction(signal, &action, nullptr);
  }
}

ScratchFolder::ScratchFolder() : path_{new_scratch_path()} {
  if (::mkdir(path_.c_str(), 0700) != 0) throw_errno("make a temporary folder");
}

ScratchFolder::~ScratchFolder() { remove_tree(path_); }

}  // namespace judge
