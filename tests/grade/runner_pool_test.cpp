#include "grade/runner_pool.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <set>
#include <thread>
#include <vector>

#include "grade/workers.hpp"

namespace judge::grade {
namespace {

using namespace std::literals;

TEST(RunnerPool, WorkDoneAloneOverlapsNothing) {
  Workers workers{4};
  RunnerPool runners{4, sandbox::Policy::required};
  std::atomic<int> busy = 0;
  const auto work = [&] {
    const auto runner = runners.borrow();
    ++busy;
    std::this_thread::sleep_for(200us);
    --busy;
  };
  workers.for_each(200, [&](std::size_t index) {
    if (index % 10 != 0) return work();
    runners.alone([&] {
      work();
      EXPECT_EQ(busy, 0);
    });
  });
}

TEST(RunnerPool, ALoanStopsItsProgramsAtTheDeadlineAndTheNextLoanDoesNot) {
  RunnerPool runners{1, sandbox::Policy::required};
  sandbox::Request request{.role = sandbox::Role::tool,
                           .argv = {"/bin/sleep", "100"},
                           .working_folder = "/",
                           .readable = {"/usr", "/bin", "/lib", "/lib64"},
                           .idle_limit = 200s};
  EXPECT_THROW(runners.borrow(Deadline::after(50ms))->run(request), OutOfTime);
  request.argv.back() = "0";
  EXPECT_TRUE(runners.borrow()->run(request).succeeded());
}

TEST(RunnerPool, SharesItsFewRunnersAmongAnyNumberOfThreads) {
  RunnerPool runners{2, sandbox::Policy::required};
  std::mutex mutex;
  std::set<const sandbox::Runner*> seen;
  std::set<const sandbox::Runner*> in_use;
  const auto use = [&](sandbox::Runner& runner) {
    std::unique_lock lock{mutex};
    seen.insert(&runner);
    EXPECT_TRUE(in_use.insert(&runner).second);
    lock.unlock();
    std::this_thread::sleep_for(1ms);
    lock.lock();
    in_use.erase(&runner);
  };
  std::vector<std::jthread> threads(30);
  for (auto& thread : threads) thread = std::jthread{[&] { use(*runners.borrow()); }};
  threads.clear();
  EXPECT_EQ(seen.size(), 2);
}

TEST(RunnerPool, GetsItsRunnerBackAfterAnException) {
  RunnerPool runners{1, sandbox::Policy::required};
  const auto fail = [&] {
    const auto runner = runners.borrow();
    throw JudgeError{"failed"};
  };
  EXPECT_THROW(runners.alone(fail), JudgeError);
  bool lent = false;
  std::jthread{[&] { lent = runners.borrow() != nullptr; }}.join();
  EXPECT_TRUE(lent);
}

}  // namespace
}  // namespace judge::grade
