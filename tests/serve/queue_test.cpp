#include "serve/grading/queue.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <future>

namespace judge::serve {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

class FairQueue : public testing::Test {
 protected:
  Queue::Job noting(const std::string& owner, Priority priority, const std::string& name) {
    return {owner, priority, [this, name](const Queue::GiveWay&) {
              const std::lock_guard lock{mutex};
              order.push_back(name);
            }};
  }

  static Queue::Job waiting_for(const std::shared_future<void>& gate, const std::string& owner,
                                Priority priority = Priority::verdict) {
    return {owner, priority, [gate](const Queue::GiveWay&) { gate.wait(); }};
  }

  std::mutex mutex;
  std::vector<std::string> order;
  std::promise<void> opener;
  std::shared_future<void> gate = opener.get_future();
};

TEST_F(FairQueue, ExplanationsAndRegradesWaitBehindVerdicts) {
  {
    Queue queue{1, 1h};
    queue.add(waiting_for(gate, "s001"));
    queue.add(noting("s005", Priority::repair, "repair"));
    queue.add(noting("s002", Priority::explanation, "explanation"));
    queue.add(noting("s003", Priority::regrade, "regrade"));
    queue.add(noting("s005", Priority::verdict, "first"));
    queue.add(noting("s004", Priority::verdict, "second"));
    opener.set_value();
  }
  EXPECT_THAT(order, ElementsAre("first", "second", "regrade", "explanation", "repair"));
}

TEST_F(FairQueue, AnOwnersUseOutlastsTheirJob) {
  {
    Queue queue{1, 1ms};
    queue.add({"s001", Priority::verdict, [](auto&) { std::this_thread::sleep_for(300ms); }});
    queue.add({"s003", Priority::verdict, [&](auto&) {
                 queue.add(noting("s001", Priority::verdict, "again"));
                 queue.add(noting("s002", Priority::verdict, "new"));
                 opener.set_value();
               }});
    gate.wait();
  }
  EXPECT_THAT(order, ElementsAre("new", "again"));
}

// Each of these would never end if the last job did not get a turn.
TEST_F(FairQueue, OneOwnerOrExplanationsNeverTakeEverySlot) {
  for (const Priority priority : {Priority::verdict, Priority::explanation}) {
    std::promise<void> last;
    const std::shared_future<void> done = last.get_future();
    Queue queue{2, 1h};
    for (const char* other : {"s002", "s003", "s004"}) {
      queue.add(waiting_for(done, priority == Priority::verdict ? "s002" : other, priority));
    }
    queue.add({"s001", Priority::verdict, [&](const Queue::GiveWay&) { last.set_value(); }});
    EXPECT_EQ(done.wait_for(5min), std::future_status::ready);
  }
}

TEST_F(FairQueue, ALongJobGivesWayToOthersAndToItsOwnersNextOne) {
  std::atomic<int> ended = 0;
  {
    Queue queue{2, 1ms};
    for (const char* owner : {"s001", "s002"}) {
      queue.add({owner, Priority::verdict, [&](const Queue::GiveWay& give_way) {
                   while (ended < 2) give_way();
                 }});
    }
    for (const char* owner : {"s001", "s003"}) {
      queue.add({owner, Priority::verdict, [&](const Queue::GiveWay&) { ++ended; }});
    }
  }
  EXPECT_EQ(ended, 2);
}

}  // namespace
}  // namespace judge::serve
