#include "explain/audit/set_cover.hpp"

#include <gmock/gmock.h>

#include <bit>
#include <random>

namespace judge::explain {
namespace {

TEST(SmallestCover, IsNotFooledByTheLargestSet) {
  EXPECT_THAT(smallest_cover({{0, 1, 3, 4}, {0, 1, 2}, {3, 4, 5}}), testing::ElementsAre(1, 2));
  EXPECT_THAT(smallest_cover({}), testing::IsEmpty());
}

TEST(SmallestCover, IsAsSmallAsTryingEverySubset) {
  std::mt19937 random{3};
  for (int round = 0; round < 200; ++round) {
    std::vector<std::vector<std::size_t>> sets(7);
    for (auto& set : sets) {
      for (std::size_t element = 0; element < 10; ++element) {
        if (random() % 3 == 0) set.push_back(element);
      }
    }
    const auto union_of = [&](unsigned subset) {
      unsigned elements = 0;
      for (std::size_t i = 0; i < sets.size(); ++i) {
        for (const auto element : sets[i]) elements |= (subset >> i & 1U) << element;
      }
      return elements;
    };
    int fewest = 7;
    for (unsigned subset = 0; subset < 128; ++subset) {
      if (union_of(subset) == union_of(127)) fewest = std::min(fewest, std::popcount(subset));
    }
    unsigned chosen = 0;
    for (const auto index : smallest_cover(sets)) chosen |= 1U << index;
    ASSERT_EQ(union_of(chosen), union_of(127)) << round;
    ASSERT_EQ(std::popcount(chosen), fewest) << round;
  }
}

}  // namespace
}  // namespace judge::explain
