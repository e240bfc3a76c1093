#include "toolchain/header_plan.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>

#include "support/text.hpp"
#include "syntax/imports.hpp"

namespace judge::toolchain {
namespace {

using namespace std::literals;
using std::chrono::milliseconds;

constexpr std::size_t fewest_files_for_a_header = 5;
constexpr std::size_t most_planned_headers = 8;
constexpr std::size_t most_sets_to_combine = 40;

// The time that GCC 12 takes to read each header. Only the proportions matter.
constexpr std::pair<milliseconds, std::string_view> reading_times[] = {
    {1400ms, "bits/stdc++.h"},
    {600ms, "regex complex random filesystem future"},
    {280ms, "iostream istream ostream sstream fstream iomanip iterator locale ios thread mutex"},
    {200ms, "string bitset functional memory stdexcept cmath math.h chrono valarray"},
    {120ms, "vector queue deque stack list map set unordered_map unordered_set forward_list"},
    {80ms, "algorithm array tuple numeric optional variant string_view atomic"},
    {15ms,
     "utility limits type_traits initializer_list exception cstdio cstdlib cstring cctype climits "
     "cfloat cstdint cstddef cinttypes ctime stdio.h stdlib.h string.h ctype.h limits.h float.h "
     "stdint.h stddef.h stdbool.h inttypes.h time.h memory.h cassert assert.h"},
};

std::optional<milliseconds> reading_time(std::string_view header) {
  static const auto times = [] {
    std::map<std::string_view, milliseconds> table;
    for (const auto& [time, names] : reading_times) {
      for (const auto name : split_tokens(names)) table[name] = time;
    }
    return table;
  }();
  const auto found = times.find(header);
  return found == times.end() ? std::nullopt : std::optional{found->second};
}

bool comes_with_another(const std::string& name, const Includes& header) {
  return (name != "bits/stdc++.h" && header.contains("bits/stdc++.h")) ||
         (name == "string" && header.contains("iostream")) ||
         ((name == "vector" || name == "deque") && header.contains("queue"));
}

milliseconds cost_of(const Includes& header) { return 100ms + saving_of(header) * 5 / 2; }

// Files with the same includes.
struct Group {
  Includes includes;
  long size = 0;
  milliseconds saving{};  // What the best header chosen so far saves each file.
};

// Each single header, and the headers that any two of the most common groups share.
std::set<Includes> candidate_headers(std::vector<Group> groups) {
  std::ranges::stable_sort(groups, std::greater{}, &Group::size);
  groups.resize(std::min(groups.size(), most_sets_to_combine));
  std::set<Includes> candidates;
  for (const auto& first : groups) {
    for (const auto& name : first.includes) candidates.insert(Includes{name});
    for (const auto& second : groups) {
      Includes shared;
      std::ranges::set_intersection(first.includes, second.includes,
                                    std::inserter(shared, shared.end()));
      candidates.insert(std::move(shared));
    }
  }
  return candidates;
}

milliseconds profit_of(const Includes& header, const std::vector<Group>& groups) {
  const milliseconds saving = saving_of(header);
  milliseconds profit = -cost_of(header);
  std::size_t served = 0;
  for (const auto& group : groups) {
    if (saving <= group.saving || !serves(header, group.includes)) continue;
    profit += (saving - group.saving) * group.size;
    served += static_cast<std::size_t>(group.size);
  }
  return served < fewest_files_for_a_header ? 0ms : profit;
}

void account_for(const Includes& header, std::vector<Group>& groups) {
  for (auto& group : groups) {
    if (serves(header, group.includes)) group.saving = std::max(group.saving, saving_of(header));
  }
}

}  // namespace

Includes leading_includes(std::string_view text) {
  Includes includes;
  for (const std::string_view header : syntax::leading_includes(text)) {
    if (!reading_time(header)) break;
    includes.emplace(header);
  }
  return includes;
}

bool serves(const Includes& header, const Includes& file) {
  return std::ranges::includes(file, header);
}

std::chrono::milliseconds saving_of(const Includes& header) {
  milliseconds longest{};
  milliseconds sum{};
  for (const auto& name : header) {
    if (comes_with_another(name, header)) continue;
    const milliseconds time = reading_time(name).value_or(0ms);
    longest = std::max(longest, time);
    sum += time;
  }
  // Headers share most of what they include, so each further one adds only part of its time.
  return longest + (sum - longest) * 2 / 5;
}

std::vector<Includes> headers_that_pay(const std::vector<Includes>& files,
                                       const std::vector<Includes>& existing) {
  std::map<Includes, long> sizes;
  for (const auto& file : files) ++sizes[file];
  std::vector<Group> groups;
  groups.reserve(sizes.size());
  for (const auto& [includes, size] : sizes) groups.push_back({includes, size});
  for (const auto& header : existing) account_for(header, groups);

  const std::set<Includes> candidates = candidate_headers(groups);
  std::vector<Includes> chosen;
  while (chosen.size() < most_planned_headers) {
    const Includes* best = nullptr;
    milliseconds best_profit{};
    for (const auto& candidate : candidates) {
      if (const auto profit = profit_of(candidate, groups); profit > best_profit) {
        best = &candidate;
        best_profit = profit;
      }
    }
    if (best == nullptr) break;
    account_for(*best, groups);
    chosen.push_back(*best);
  }
  return chosen;
}

}  // namespace judge::toolchain
