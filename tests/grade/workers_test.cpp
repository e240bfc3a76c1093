#include "grade/workers.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <latch>
#include <thread>

namespace judge::grade {
namespace {

using namespace std::literals;

TEST(Workers, RunEveryNestedTaskOnceWithinTheJobs) {
  Workers workers{3, sandbox::Policy::required};
  std::vector<std::atomic<int>> runs(400);
  std::atomic<int> running = 0;
  workers.for_each(20, [&](std::size_t outer) {
    workers.for_each(20, [&](std::size_t inner) {
      EXPECT_LE(++running, 3);
      ++runs[outer * 20 + inner];
      std::this_thread::yield();
      --running;
    });
  });
  for (const auto& count : runs) EXPECT_EQ(count, 1);
}

TEST(Workers, IdleThreadsHelpWithAnotherTasksWork) {
  Workers workers{4, sandbox::Policy::required};
  std::latch together{4};
  workers.for_each(1, [&](std::size_t) {
    workers.for_each(4, [&](std::size_t) { together.arrive_and_wait(); });
  });
  EXPECT_TRUE(together.try_wait());
}

TEST(Workers, ThrowTheEarliestTasksError) {
  Workers workers{4, sandbox::Policy::required};
  const auto fail = [](std::size_t index) {
    if (index == 0) std::this_thread::sleep_for(20ms);
    throw std::runtime_error{std::to_string(index)};
  };
  EXPECT_THAT([&] { workers.for_each(100, fail); },
              testing::ThrowsMessage<std::runtime_error>(testing::StrEq("0")));
}

TEST(Workers, WorkDoneAloneOverlapsNothing) {
  Workers workers{4, sandbox::Policy::required};
  std::atomic<int> busy = 0;
  const auto work = [&] {
    ++busy;
    std::this_thread::sleep_for(200us);
    --busy;
  };
  workers.for_each(200, [&](std::size_t index) {
    if (index % 10 != 0) return workers.alongside_others(work);
    workers.alone([&] {
      workers.alongside_others(work);
      EXPECT_EQ(busy, 0);
    });
  });
}

}  // namespace
}  // namespace judge::grade
