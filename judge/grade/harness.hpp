#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/test_set.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::grade {

// What some cases add to a solution before it is built. Cases that share one share a program. A
// null harness adds nothing to what the problem itself provides.
struct Harness {
  Provided provided{};  // A set's own.
  bool memory_check = false;
  std::vector<ByLanguage<std::string>> code{};  // The statements of each of its `code` cases.
  std::optional<UnitTest> unit{};               // The file of its unit tests.
  // It holds text of a hidden set. So it serves hidden cases only, and its log is not shown.
  bool secret = false;
  Digest digest{};
};

// The harness that a case is built with, and for a `code` case its place in Harness::code.
struct HarnessUse {
  std::shared_ptr<const Harness> harness{};
  std::size_t code_index = 0;
};

// The harness of a case without `code`. By default that is one which has no `unit` either.
std::shared_ptr<const Harness> harness_of(const TestSet& set, const Case& one = {});
// One entry for each case of each set, in order. `code` cases share as few harnesses as they can.
std::vector<HarnessUse> harnesses_of(const std::vector<TestSet>& sets);

inline Digest digest_of_harness(const Harness* harness) {
  return harness != nullptr ? harness->digest : Digest{};
}
Digest fingerprint(const Provided& provided);

toolchain::Source with_harness(toolchain::Source source, const Harness* harness);

}  // namespace judge::grade
