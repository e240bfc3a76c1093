#pragma once

#include <optional>
#include <string_view>

#include "grade/sanitizers/report.hpp"

namespace judge::grade {

// What toolchain/assets/memory_check.c wrote to standard error.
struct LeakReport {
  bool started = false;
  bool ended = false;                // The program got to its end, where leaks are looked for.
  bool lacks_lines = false;          // Blocks were left, but it could not tell whose they are.
  std::optional<FaultyLine> leak{};  // Only blocks that one of the sources allocated count.
};

LeakReport read_leak_report(std::string_view errors, const OwnSources& sources);

}  // namespace judge::grade
