#include "sandbox/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include "sandbox/own_folder.hpp"
#include "support/error.hpp"

namespace judge::sandbox {
namespace {

// These are defined here because the build's kernel headers may be older than the running kernel.
constexpr std::uint64_t rights_of_abi_1 = (1U << 13) - 1;
constexpr std::uint64_t right_to_move = 1U << 13;
constexpr std::uint64_t right_to_truncate = 1U << 14;
constexpr std::uint64_t tcp_bind_and_connect = 0b11;
constexpr std::uint64_t abstract_sockets_and_signals = 0b11;

struct RulesetAttributes {
  std::uint64_t files = 0;
  std::uint64_t network = 0;
  std::uint64_t scopes = 0;
};

constexpr std::uint64_t rights_to_read =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
// Making symlinks is not allowed, because the judge reads this folder and would follow them.
constexpr std::uint64_t rights_to_write =
    rights_to_read | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
    LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
    right_to_move | right_to_truncate;
constexpr std::uint64_t rights_of_a_file = LANDLOCK_ACCESS_FS_EXECUTE |
                                           LANDLOCK_ACCESS_FS_READ_FILE |
                                           LANDLOCK_ACCESS_FS_WRITE_FILE | right_to_truncate;

// Returns all that this Landlock version can restrict. Each is denied unless a rule allows it.
RulesetAttributes handled_by(int abi) {
  return {.files =
              rights_of_abi_1 | (abi >= 2 ? right_to_move : 0) | (abi >= 3 ? right_to_truncate : 0),
          .network = abi >= 4 ? tcp_bind_and_connect : 0,
          .scopes = abi >= 6 ? abstract_sockets_and_signals : 0};
}

}  // namespace

int FileRules::ruleset_for(const Request& request) {
  std::vector<PathRule> rules = path_rules_for(request);
  if (!ruleset_ || rules != rules_) {
    ruleset_ = build(rules);
    rules_ = std::move(rules);
  }
  return ruleset_.get();
}

std::vector<FileRules::PathRule> FileRules::path_rules_for(const Request& request) const {
  std::vector<PathRule> rules;
  const auto allow_path = [&](const char* path, std::uint64_t rights) {
    struct stat status {};
    if (::stat(path, &status) != 0) return;
    if (!S_ISDIR(status.st_mode)) rights &= rights_of_a_file;
    rules.push_back({path, status.st_dev, status.st_ino, rights & handled_by(abi_).files});
  };
  allow_path("/dev/null", rights_to_write);
  for (const auto& path : request.readable) allow_path(path.c_str(), rights_to_read);
  for (const auto& path : request.listable) allow_path(path.c_str(), LANDLOCK_ACCESS_FS_READ_DIR);
  if (request.writable) {
    const std::uint64_t withheld = has_own_folder(request) ? LANDLOCK_ACCESS_FS_EXECUTE : 0;
    allow_path(request.writable->c_str(), rights_to_write & ~withheld);
  }
  // Opening /dev/stdin reopens the input file, which needs a rule of its own.
  if (!request.input.in_memory()) {
    allow_path(request.input.file().c_str(), LANDLOCK_ACCESS_FS_READ_FILE);
  }
  return rules;
}

Descriptor FileRules::build(const std::vector<PathRule>& rules) const {
  const RulesetAttributes handled = handled_by(abi_);
  Descriptor ruleset{
      static_cast<int>(::syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0))};
  if (!ruleset) throw_errno("make a Landlock ruleset");
  for (const PathRule& rule : rules) {
    const Descriptor file{::open(rule.path, O_PATH | O_CLOEXEC)};
    const landlock_path_beneath_attr attributes{.allowed_access = rule.rights,
                                                .parent_fd = file.get()};
    if (!file || ::syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH,
                           &attributes, 0) != 0) {
      throw_errno(std::string{"give a program access to "} + rule.path);
    }
  }
  return ruleset;
}

}  // namespace judge::sandbox
