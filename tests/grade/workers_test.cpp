#include "grade/workers.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <latch>
#include <thread>

namespace judge::grade {
namespace {

using namespace std::literals;

TEST(Workers, RunEveryNestedTaskOnceWithinTheJobs) {
  Workers workers{3};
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
  Workers workers{4};
  std::latch together{4};
  workers.for_each(1, [&](std::size_t) {
    workers.for_each(4, [&](std::size_t) { together.arrive_and_wait(); });
  });
  EXPECT_TRUE(together.try_wait());
}

TEST(Workers, LoopsWithoutHelpStayOnTheirThread) {
  Workers workers{4};
  const auto caller = std::this_thread::get_id();
  Workers::without_help([&] {
    workers.for_each(8, [&](std::size_t) {
      std::this_thread::sleep_for(1ms);
      EXPECT_EQ(std::this_thread::get_id(), caller);
    });
  });
  std::latch together{2};
  workers.for_each(2, [&](std::size_t) { together.arrive_and_wait(); });
}

TEST(Workers, ThrowTheEarliestTasksError) {
  Workers workers{4};
  const auto fail = [](std::size_t index) {
    if (index == 0) std::this_thread::sleep_for(20ms);
    throw std::runtime_error{std::to_string(index)};
  };
  EXPECT_THAT([&] { workers.for_each(100, fail); },
              testing::ThrowsMessage<std::runtime_error>(testing::StrEq("0")));
}

}  // namespace
}  // namespace judge::grade
