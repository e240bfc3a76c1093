#include "serve/grading/queue.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

namespace judge::serve {
namespace {

constexpr std::size_t most_paused_jobs = 500;
constexpr int idle_time_for_use = 4;  // Four seconds without a job make up for one of use.

}  // namespace

Queue::Queue(int slots, Clock::duration slice) : slots_{slots}, slice_{slice} {}

Queue::~Queue() {
  Lock lock{mutex_};
  changed_.wait(lock, [&] { return entries_.empty(); });
  closing_ = true;
  changed_.notify_all();
}

void Queue::add(Job job) {
  const Lock lock{mutex_};
  const auto owner = owners_.try_emplace({job.owner, job.priority >= Priority::explanation}).first;
  auto& [used, idle_since, jobs, is_running] = owner->second;
  if (jobs++ == 0) used -= std::min(used, (Clock::now() - idle_since) / idle_time_for_use);
  entries_.push_back({.job = std::move(job), .owner = owner});
  fill_slots();
}

Queue::Entries::iterator Queue::next_entry() {
  // A job falls back each time that its use doubles, so long jobs seldom change places.
  const auto level = [&](Clock::duration used) {
    return std::bit_width(static_cast<unsigned long long>(used / slice_));
  };
  const auto rank = [&](const Entry& entry) {
    return std::tuple{entry.job.priority, level(entry.owner->second.used), level(entry.used)};
  };
  // A search cannot give way, so explanations leave a slot free where there are several.
  const bool may_explain = running_explanations_ < std::max(1, slots_ / 2);
  const bool may_start = busy_threads_ < static_cast<std::size_t>(slots_) + most_paused_jobs;
  auto best = entries_.end();
  for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
    const bool may_run = !entry->owner->second.is_running && (entry->has_thread || may_start) &&
                         (entry->job.priority < Priority::explanation || may_explain);
    if (may_run && (best == entries_.end() || rank(*entry) < rank(*best))) best = entry;
  }
  return best;
}

void Queue::fill_slots() {
  while (running_ < slots_) {
    const auto entry = next_entry();
    if (entry == entries_.end()) break;
    entry->is_running = entry->owner->second.is_running = true;
    entry->since = Clock::now();
    ++running_;
    if (entry->job.priority >= Priority::explanation) ++running_explanations_;
    if (std::exchange(entry->has_thread, true)) continue;
    to_start_.push_back(entry);
    if (++busy_threads_ > threads_.size()) threads_.emplace_back([this] { work(); });
  }
  changed_.notify_all();
}

void Queue::end_turn(Entry& entry) {
  const auto used = Clock::now() - entry.since;
  entry.used += used;
  entry.owner->second.used += used;
  entry.is_running = entry.owner->second.is_running = false;
  --running_;
  if (entry.job.priority >= Priority::explanation) --running_explanations_;
}

void Queue::give_way(Entry& entry) {
  Lock lock{mutex_};
  // A step may take only a millisecond, and a long queue takes about as long to look through.
  if (Clock::now() - entry.since < slice_ / 20) return;
  end_turn(entry);
  fill_slots();
  changed_.wait(lock, [&] { return entry.is_running; });
}

void Queue::work() {
  for (Lock lock{mutex_};;) {
    changed_.wait(lock, [&] { return closing_ || !to_start_.empty(); });
    if (closing_) return;
    const auto entry = to_start_.front();
    to_start_.pop_front();
    lock.unlock();
    std::exchange(entry->job.work, {})([&] { give_way(*entry); });
    lock.lock();
    end_turn(*entry);
    if (--entry->owner->second.jobs == 0) entry->owner->second.idle_since = Clock::now();
    entries_.erase(entry);
    --busy_threads_;
    fill_slots();
  }
}

}  // namespace judge::serve
