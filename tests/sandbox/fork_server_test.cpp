#include <gmock/gmock.h>
#include <sys/syscall.h>

#include <csignal>
#include <future>

#include "sandbox/probe.hpp"
#include "sandbox/processes.hpp"
#include "support/error.hpp"

namespace judge::sandbox {
namespace {

using namespace std::literals;

// Waits for the runner, the server and so many copies, and returns them in that order.
std::vector<pid_t> wait_for_copies(std::size_t count) {
  std::vector<pid_t> processes;
  EXPECT_TRUE(test::eventually([&] {
    processes = test::descendants_of(::getpid());
    const auto runner = processes.empty() ? "" : " " + std::to_string(processes[0]) + " ";
    return processes.size() == 2 + count &&
           std::all_of(processes.begin() + 1, processes.end(), [&](pid_t pid) {
             return contains(test::process_file(pid, "stat"), ") S" + runner);
           });
  }));
  return processes;
}

TEST(ForkServer, ACopyCannotReachTheServerOrTheNextCopy) {
  Runner runner;
  ASSERT_TRUE(runner.run(forked_probe({})).succeeded());
  const pid_t server = wait_for_copies(1).at(1);
  const std::string in_proc = "/proc/" + std::to_string(server);
  for (const std::string& action :
       {"kill=" + std::to_string(server), "write=" + in_proc + "/mem", "read=" + in_proc + "/mem",
        "write=" + in_proc + "/fd/1", "read=" + in_proc + "/fd/3"}) {
    EXPECT_THAT(said(runner.run(forked_probe({action}))), testing::AnyOf("EACCES", "EPERM"))
        << action;
  }
  for (const int call : {SYS_recvmsg, SYS_seccomp, SYS_landlock_restrict_self}) {
    EXPECT_EQ(said(runner.run(forked_probe({"syscall=" + std::to_string(call)}))), "EPERM");
  }
}

TEST(ForkServer, EarlierRequestsGrantNothing) {
  const test::Folder folder;
  folder.write("key", "42");
  Runner runner;
  Request request = forked_probe({"read=" + (folder / "key").string()});
  request.readable.push_back(folder / "key");
  EXPECT_EQ(said(runner.run(request)), "done");
  request.readable.pop_back();
  EXPECT_EQ(said(runner.run(request)), "EACCES");
}

TEST(ForkServer, ACopyHasOnlyItsStreamsAndItsOwnVariables) {
  Runner runner;
  for (const char* variable : {"FIRST=1", "SECOND=2"}) {
    Request request = forked_probe({"inheritance"});
    request.environment.emplace_back(variable);
    Request plain = request;
    plain.argv.at(3) = "-c";
    plain.argv.at(4) =
        "import ctypes; ctypes.CDLL('./probe.so').main(2, (ctypes.c_char_p * 2)(b'', "
        "b'inheritance'))";
    plain.forkable.reset();
    const std::string output = runner.run(request).output.text();
    EXPECT_THAT(output, testing::HasSubstr(variable));
    EXPECT_EQ(output, runner.run(plain).output.text());
  }
}

TEST(ForkServer, EachCopyHasItsOwnLimits) {
  Runner runner;
  Request request = forked_probe({"burn=150"});
  request.limits.time = 400ms;
  for (int run = 0; run < 4; ++run) EXPECT_TRUE(runner.run(request).succeeded()) << run;
  request.limits.time = 100ms;
  EXPECT_EQ(runner.run(request).ending, Ending::time_limit);
  request = forked_probe({"sleep=60000"});
  request.idle_limit = 100ms;
  EXPECT_EQ(runner.run(request).ending, Ending::idle_limit);
}

TEST(ForkServer, IsReplacedIfItOrItsNextCopyIsKilled) {
  Runner runner;
  for (const std::size_t victim : {1U, 2U}) {
    ASSERT_TRUE(runner.run(forked_probe({})).succeeded());
    ::kill(wait_for_copies(1).at(victim), SIGKILL);
    // The probe fails if it is started in the usual way, as it is for one run.
    int usual_starts = 0;
    for (int run = 0; run < 3; ++run) {
      usual_starts += contains(runner.run(forked_probe({})).errors, "not a copy") ? 1 : 0;
    }
    EXPECT_EQ(usual_starts, 1) << victim;
  }
}

TEST(ForkServer, NothingOutlivesAKilledRunner) {
  Runner runner;
  Request request = forked_probe({"sleep=60000"});
  request.idle_limit = 60s;
  auto outcome = std::async(std::launch::async, [&] { return runner.run(request); });
  const std::vector<pid_t> processes = wait_for_copies(2);
  ASSERT_FALSE(processes.empty());
  ::kill(processes[0], SIGKILL);
  EXPECT_THROW(outcome.get(), JudgeError);
  EXPECT_TRUE(test::eventually([&] { return std::ranges::none_of(processes, test::is_running); }));
}

TEST(ForkServer, AnInterpreterThatCannotServeStartsAsUsual) {
  Runner runner;
  Request request = forked_probe({});
  request.argv.at(1) = "-S";
  for (int run = 0; run < 2; ++run) {
    EXPECT_EQ(runner.run(request).errors, "this interpreter is not a copy of a fork server\n");
  }
  EXPECT_EQ(test::descendants_of(::getpid()).size(), 1U);
}

TEST(ForkServer, OnlyTheLastFewAreKept) {
  Runner runner;
  for (std::uint64_t memory = 64; memory < 70; ++memory) {
    Request request = forked_probe({});
    request.limits.memory = mebibytes(memory);
    EXPECT_TRUE(runner.run(request).succeeded());
  }
  // The runner, and four servers with a copy each.
  EXPECT_TRUE(test::eventually([] { return test::descendants_of(::getpid()).size() == 9; }));
}

}  // namespace
}  // namespace judge::sandbox
