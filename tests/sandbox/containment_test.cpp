#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <csignal>

#include "sandbox/probe.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace judge::sandbox {
namespace {

using namespace std::literals;

const std::vector every_role{Role::submission, Role::tool, Role::compiler};
const std::vector<std::string> changes_to_a_file{"write",
                                                 "create",
                                                 "create-for-reading",
                                                 "truncate",
                                                 "truncate-by-reading",
                                                 "chmod",
                                                 "fchmod",
                                                 "remove",
                                                 "rename",
                                                 "truncate-by-neither",
                                                 "touch",
                                                 "link",
                                                 "symlink",
                                                 "mkdir"};

// Checks that the action succeeds with no sandbox. Otherwise a misspelt or impossible action would
// look like a refused one.
void expect_works_outside(const std::string& action) {
  // Not in the repository, which the user of SlowOrdinaryUser may be unable to enter.
  const auto finished =
      test::run({probe_program(), action}, {.folder = probe_program().parent_path()});
  EXPECT_EQ(finished.out, "done\n") << action << ": " << finished.err;
}

void expect_refused(const std::string& action, const std::vector<Role>& roles = every_role,
                    const std::vector<fs::path>& readable = {}) {
  const auto refused = testing::AnyOf("EACCES", "EPERM", "ENOSYS", "EXDEV");
  const test::Folder own;
  for (const Kernel& kernel : kernels_to_try()) {
    Runner runner{Policy::required, kernel};
    for (const Role role : roles) {
      Request request = probe({action}, role);
      request.readable.insert(request.readable.end(), readable.begin(), readable.end());
      if (role == Role::tool || role == Role::compiler) request.writable = own.path();
      EXPECT_THAT(said(runner.run(request)), refused)
          << action << " in role " << static_cast<int>(role) << ", ABI " << kernel.landlock_abi;
      if (role != Role::submission) continue;
      request.sanitized = true;
      EXPECT_THAT(said(runner.run(request)), refused) << action << " when sanitized";
    }
    // Python takes longer to start, so it gets only the oldest Landlock and the newest.
    if (kernel.landlock_abi > 1 && kernel.landlock_abi < probe_kernel().landlock_abi) continue;
    Request forked = forked_probe({action});
    forked.readable.insert(forked.readable.end(), readable.begin(), readable.end());
    EXPECT_THAT(said(runner.run(forked)), refused)
        << action << " in Python, ABI " << kernel.landlock_abi;
  }
}

TEST(Containment, ReadsOnlyWhatItIsGiven) {
  const test::Folder folder;
  folder.write("key", "42");
  const std::string self = "/proc/" + std::to_string(::getpid());
  for (const auto& action : {"read=" + (folder / "key").string(), "list=" + folder.path().string(),
                             "list=" + scratch_root().string(), "read=" + self + "/cmdline",
                             "read=/dev/zero"s, "read=/dev/urandom"s}) {
    expect_works_outside(action);
    expect_refused(action);
  }
  Request request = probe({"cat-file=" + (folder / "key").string()});
  request.readable.insert(request.readable.end(), {folder / "key", folder / "missing"});
  EXPECT_EQ(said(Runner{}.run(request)), "42");
}

TEST(Containment, EarlierRequestsGrantNothing) {
  const test::Folder folder;
  folder.write("key", "42");
  Runner runner;
  Request request = probe({"read=" + (folder / "key").string()});
  request.readable.push_back(folder / "key");
  EXPECT_EQ(said(runner.run(request)), "done");

  fs::remove(folder / "key");
  folder.write("key", "a new file of the same name");
  EXPECT_EQ(said(runner.run(request)), "done");

  request.readable.pop_back();
  EXPECT_EQ(said(runner.run(request)), "EACCES");
}

TEST(Containment, ChangesNoFileNotEvenOneThatItMayRead) {
  for (const std::string& change : changes_to_a_file) {
    const test::Folder folder;
    folder.write("key", "42");
    const auto before =
        std::pair{fs::last_write_time(folder / "key"), fs::status(folder / "key").permissions()};
    const std::string action = change + "=" + (folder / "key").string();
    expect_refused(action, every_role, {folder.path()});
    EXPECT_EQ(folder.read("key"), "42");
    EXPECT_EQ(before, std::pair(fs::last_write_time(folder / "key"),
                                fs::status(folder / "key").permissions()));
    EXPECT_FALSE(fs::exists(folder / "key.new"));
    expect_works_outside(action);
  }
}

TEST(Containment, SetsNoExtendedAttribute) {
  const test::Folder folder;
  folder.write("key", "42");
  expect_refused("setxattr=" + (folder / "key").string(), every_role, {folder.path()});
}

TEST(Containment, CompilersAndToolsWriteTheirOwnFolder) {
  for (const Kernel& kernel : kernels_to_try()) {
    for (const Role role : {Role::compiler, Role::tool}) {
      const test::Folder folder;
      Request request = probe(
          {"create=a", "write=a.new", "rename=a.new", "mkdir=b", "remove=a.new.new", "symlink=c"},
          role);
      request.writable = request.working_folder = folder.path();
      EXPECT_EQ(Runner(Policy::required, kernel).run(request).output.text(),
                "done\ndone\ndone\ndone\ndone\nEPERM\n");
    }
  }
}

TEST(Containment, SubmissionIsNeverGivenAFolder) {
  Request request = probe({});
  request.writable = scratch_root();
  EXPECT_THROW(Runner{}.run(request), JudgeError);
}

TEST(Containment, OpensNoConnection) {
  const Descriptor listener{::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  ASSERT_EQ(::bind(listener.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(::listen(listener.get(), 8), 0);
  ::getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size);
  const Descriptor datagrams{::socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0)};
  ASSERT_EQ(::bind(datagrams.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
  const std::string port = std::to_string(ntohs(address.sin_port));

  const test::Folder folder;
  const std::string path = folder / "socket";
  const Descriptor local{::socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0)};
  sockaddr_un name{AF_UNIX, {}};
  path.copy(name.sun_path, sizeof name.sun_path - 1);
  ASSERT_EQ(::bind(local.get(), reinterpret_cast<sockaddr*>(&name), sizeof name), 0);

  for (const auto& action :
       {"tcp=" + port, "udp=" + port, "unix=" + path, "unix-by-pair=" + path}) {
    expect_works_outside(action);
    expect_refused(action);
  }
}

TEST(Containment, ReachesNoOtherProcess) {
  for (const auto* way : {"kill=", "tgkill=", "sigqueue=", "pidfd=", "setown=", "prlimit="}) {
    expect_works_outside(way + std::to_string(::getpid()));
    expect_refused(way + std::to_string(::getpid()));
  }
}

TEST(Containment, OnlyCompilersStartProcesses) {
  expect_refused("fork", {Role::submission, Role::tool});
  EXPECT_EQ(said(Runner{}.run(probe({"fork"}, Role::compiler))), "done");
  const Outcome paused = Runner{}.run(probe({"system"}));
  EXPECT_TRUE(paused.succeeded());
  EXPECT_EQ(said(paused), "1");
}

TEST(Containment, NothingLeavesTheRunnersReach) {
  for (const auto* action : {"setsid", "setpgid", "outlive"}) {
    expect_works_outside(action);
    expect_refused(action);
  }
}

TEST(Containment, HidesNoMemory) {
  for (const auto* action : {"memfd", "shm", "shared-map"}) {
    expect_works_outside(action);
    expect_refused(action, {Role::submission});
  }
}

TEST(Containment, UnknownCallsFailWithEnosys) {
  // clone3, openat2, io_uring_setup, fchmodat2, and a number that no kernel has yet.
  for (const auto* number : {"435", "437", "425", "452", "999"}) {
    EXPECT_EQ(said(Runner{}.run(probe({"syscall="s + number}))), "ENOSYS") << number;
    EXPECT_EQ(said(Runner{}.run(forked_probe({"syscall="s + number}))), "ENOSYS") << number;
  }
}

TEST(Containment, InheritsNothingFromTheJudge) {
  const Descriptor careless{::dup(STDERR_FILENO)};
  sigset_t blocked;
  sigset_t before;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGINT);
  ::pthread_sigmask(SIG_BLOCK, &blocked, &before);
  const auto handler = std::signal(SIGPIPE, SIG_IGN);

  Request request = probe({"inheritance"});
  request.environment = {"ONLY=this"};
  EXPECT_EQ(Runner{}.run(request).output.text(), "ONLY=this\n");

  std::signal(SIGPIPE, handler);
  ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

TEST(Containment, RootKeepsNoPrivilege) {
  const test::Folder folder;
  folder.write("locked", "42");
  fs::permissions(folder / "locked", fs::perms::none);
  expect_refused("read=" + (folder / "locked").string(), every_role, {folder.path()});
}

}  // namespace
}  // namespace judge::sandbox
