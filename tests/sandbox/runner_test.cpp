#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <future>

#include "sandbox/probe.hpp"
#include "sandbox/processes.hpp"
#include "support/error.hpp"

namespace judge::sandbox {
namespace {

using namespace std::literals;

// Returns a request that sleeps for a minute. As a compiler, it sleeps in a child process.
Request sleeper(Role role) {
  Request request = role == Role::compiler ? probe({"in-child", "sleep=60000"}, role)
                                           : probe({"sleep=60000"}, role);
  request.idle_limit = 60s;
  return request;
}

// Waits until sleeper() is running, and returns all of its processes with the runner first.
std::vector<pid_t> wait_for_sleepers(pid_t judge, Role role) {
  std::vector<pid_t> processes;
  EXPECT_TRUE(test::eventually([&] {
    processes = test::descendants_of(judge);
    return processes.size() == (role == Role::compiler ? 3 : 2) &&
           test::process_file(processes.back(), "comm") == "probe";
  }));
  return processes;
}

bool all_end(const std::vector<pid_t>& processes) {
  return test::eventually([&] { return std::ranges::none_of(processes, test::is_running); });
}

// Runs `work` in a forked child, for changes that cannot be undone. The child exits with its
// result.
pid_t run_in_fork(const std::function<int()>& work) {
  probe_program();
  const pid_t copy = ::fork();
  if (copy == 0) ::_exit(work());
  return copy;
}

void expect_judge_error_under(int resource, Bytes limit, const Request& request) {
  const pid_t copy = run_in_fork([&] {
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit lower{limit.count, limit.count};
    ::setrlimit(resource, &lower);
    try {
      Runner{}.run(request);
      return 1;
    } catch (const JudgeError&) {
      return 0;
    }
  });
  int status = -1;
  ::waitpid(copy, &status, 0);
  EXPECT_EQ(status, 0);
}

TEST(Runner, NothingOutlivesAKilledJudge) {
  for (const Role role : {Role::submission, Role::compiler}) {
    const pid_t judge = run_in_fork([&] { return Runner{}.run(sleeper(role)).exit_code; });
    const std::vector<pid_t> processes = wait_for_sleepers(judge, role);
    ::kill(judge, SIGKILL);
    ::waitpid(judge, nullptr, 0);
    EXPECT_TRUE(all_end(processes));
  }
}

TEST(Runner, NothingOutlivesAKilledRunnerAndTheNextRunWorks) {
  for (const Role role : {Role::submission, Role::compiler}) {
    Runner runner;
    const Request request = sleeper(role);
    auto outcome = std::async(std::launch::async, [&] { return runner.run(request); });
    const std::vector<pid_t> processes = wait_for_sleepers(::getpid(), role);
    ASSERT_FALSE(processes.empty());
    ::kill(processes[0], SIGKILL);
    EXPECT_THROW(outcome.get(), JudgeError);
    EXPECT_TRUE(all_end(processes));
    EXPECT_TRUE(runner.run(probe({})).succeeded());
  }
}

TEST(Runner, IsReplacedIfItDiedBetweenRuns) {
  Runner runner;
  runner.run(probe({}));
  const std::vector<pid_t> processes = test::descendants_of(::getpid());
  ASSERT_EQ(processes.size(), 1U);
  ::kill(processes[0], SIGKILL);
  ASSERT_TRUE(all_end(processes));
  EXPECT_TRUE(runner.run(probe({})).succeeded());
}

TEST(Runner, CompilerLeavesNoOrphan) {
  Runner runner;
  EXPECT_TRUE(runner.run(probe({"in-orphan", "sleep=60000"}, Role::compiler)).succeeded());
  EXPECT_EQ(test::descendants_of(::getpid()).size(), 1U);
}

TEST(Runner, OutlivesTheThreadThatFirstUsedIt) {
  Runner runner;
  std::thread{[&] { runner.run(probe({})); }}.join();
  const std::vector<pid_t> before = test::descendants_of(::getpid());
  EXPECT_TRUE(runner.run(probe({"sleep=20"})).succeeded());
  EXPECT_EQ(test::descendants_of(::getpid()), before);
}

TEST(Runner, SeveralRunFreshlyWrittenProgramsAtOnce) {
  std::vector<std::jthread> threads(4);
  for (auto& thread : threads) {
    thread = std::jthread{[] {
      for (int round = 0; round < 20; ++round) {
        const test::Folder folder;
        fs::copy_file(probe_program(), folder / "copy");
        EXPECT_TRUE(Runner{}.run(request_for(folder / "copy")).succeeded());
      }
    }};
  }
}

TEST(Runner, KeepsNoDescriptorFromARun) {
  Runner runner;
  Request request = probe({"flood=2000"});
  request.limits.output = Bytes{1000};
  runner.run(request);
  const auto open_in = [](pid_t pid) {
    const fs::directory_iterator all{"/proc/" + std::to_string(pid) + "/fd"};
    return std::distance(begin(all), end(all));
  };
  const auto before = open_in(::getpid());
  for (int round = 0; round < 100; ++round) runner.run(request);
  EXPECT_EQ(open_in(::getpid()), before);
  EXPECT_LT(open_in(test::descendants_of(::getpid()).at(0)), 10);
  EXPECT_EQ(said(runner.run(probe({"sleep=20", "say=undisturbed"}))), "undisturbed");
}

TEST(Runner, ProgramThatCannotStartIsTheJudgesFailure) {
  Runner runner;
  EXPECT_THAT([&] { runner.run(request_for("/no-such-program")); },
              testing::ThrowsMessage<JudgeError>(
                  "cannot start /no-such-program: No such file or directory"s));
  EXPECT_THROW(runner.converse(probe({"cat"}), request_for("/no-such-program")), JudgeError);
  EXPECT_TRUE(runner.run(probe({})).succeeded());
}

TEST(Runner, OutputThatCannotBeStoredIsTheJudgesFailure) {
  expect_judge_error_under(RLIMIT_FSIZE, mebibytes(1), probe({"flood=30000000"}));
}

TEST(Runner, JudgesOwnLimitsAreNotTheProgramsFault) {
  expect_judge_error_under(RLIMIT_STACK, mebibytes(8), probe({"recurse=400000"}));

  const test::Folder folder;
  Request compiler = probe({"flood-file=" + (folder / "object").string()}, Role::compiler);
  compiler.writable = folder.path();
  expect_judge_error_under(RLIMIT_FSIZE, mebibytes(1), compiler);
}

TEST(Runner, AProgramThatIsSuspendedFromOutsideIsNotIdle) {
  Request request = probe({"burn=60000"});
  request.limits.time = 60s;
  request.idle_limit = 50ms;
  Runner runner;
  auto outcome = std::async(std::launch::async, [&] { return runner.run(request); });
  for (int run = 0; run < 2; ++run) {
    const pid_t program = wait_for_sleepers(::getpid(), Role::submission).back();
    ::kill(program, SIGSTOP);
    EXPECT_TRUE(all_end({program}));
  }
  EXPECT_THAT([&] { outcome.get(); },
              testing::ThrowsMessage<JudgeError>(testing::HasSubstr("SIGSTOP")));

  request.argv.back() = "raise=" + std::to_string(SIGSTOP);
  EXPECT_EQ(runner.run(request).ending, Ending::idle_limit);
}

// The limit does not apply to root, so there it is SlowOrdinaryUser that tries this.
TEST(Runner, NamesALowLimitOnThreadsOnlyForAProgramThatStartsOne) {
  const pid_t copy = run_in_fork([] {
    const rlimit low{4000, 4000};
    ::setrlimit(RLIMIT_NPROC, &low);
    Runner runner;
    const bool named = contains(runner.run(probe({"burn-in-threads=1"})).host_limit, "ulimit -Hu");
    return named == (::getuid() != 0) && runner.run(probe({"exit=1"})).host_limit.empty() ? 0 : 1;
  });
  int status = -1;
  ::waitpid(copy, &status, 0);
  EXPECT_EQ(status, 0);
}

TEST(Runner, TheKernelAnswersAQuestionAboutVectorRegisters) {
  EXPECT_EQ(said(Runner{}.run(probe({"vector-length"}))) + "\n",
            test::run({probe_program(), "vector-length"}, {.folder = "/"}).out);
}

// If the tests run as root, they run once more as nobody.
TEST(SlowOrdinaryUser, PassesTheSameTests) {
  const test::Folder folder;
  fs::copy_file(own_executable(), folder / "sandbox_tests");
  fs::copy_file(test::judge_binary().parent_path() / "judge-runner", folder / "judge-runner");
  fs::copy(probe_program().parent_path(), folder / "probes");
  fs::permissions(folder / "probes", fs::perms::others_all, fs::perm_options::add);
  fs::permissions(scratch_root(), fs::perms::others_exec, fs::perm_options::add);
  fs::permissions(folder.path(), fs::perms::others_exec, fs::perm_options::add);

  std::vector<std::string> command{folder / "sandbox_tests", "--gtest_filter=-Slow*"};
  if (::geteuid() == 0) {
    command.insert(command.begin(),
                   {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"});
  }
  const auto finished = test::run(
      command,
      {.folder = "/", .environment = {{"SANDBOX_PROBES", folder / "probes"}, {"TMPDIR", "/tmp"}}});
  EXPECT_EQ(finished.exit_code, 0) << finished.out << finished.err;
}

}  // namespace
}  // namespace judge::sandbox
