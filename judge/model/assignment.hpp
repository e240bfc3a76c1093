#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "model/timestamp.hpp"

namespace judge {

// What late work loses. `grace` and `until` run from the student's own due time.
struct LatePolicy {
  double per_day = 0;  // This and `once` are percentages of the problem's points.
  double once = 0;
  std::chrono::seconds grace{};
  std::optional<std::chrono::seconds> until{};  // Later attempts are ignored.

  [[nodiscard]] bool costs_points() const { return per_day > 0 || once > 0 || until.has_value(); }
  bool operator==(const LatePolicy&) const = default;
};

struct Assignment {
  std::vector<std::string> problems{};  // Their ids.
  std::optional<Timestamp> due{};       // It always has an offset.
  LatePolicy late{};
  // Only `judge serve` applies these two, and reports do not store them.
  std::optional<Timestamp> opens{};
  std::optional<long long> attempts{};  // For each problem.

  bool operator==(const Assignment&) const = default;
};

}  // namespace judge
