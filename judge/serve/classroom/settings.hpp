#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lms/table.hpp"
#include "support/error.hpp"
#include "support/progress.hpp"

namespace judge::serve {

// How much a student is told about a submission. Each level includes those before it.
enum class Show { verdict, cases, explain };

inline const std::vector<std::string> show_names{"verdict", "cases", "explain"};

// The options of `judge serve`.
struct Settings {
  std::filesystem::path course{};
  std::string encoding{};
  std::string listen = "127.0.0.1:8080";
  std::optional<std::string> url{};
  std::filesystem::path data = "judge-data";
  std::optional<std::filesystem::path> roster{};
  lms::TableOptions roster_options{};
  std::optional<std::string> assignment{};
  std::optional<std::filesystem::path> adjustments{};
  Show show = Show::explain;
  int jobs = 1;

  Progress progress = ignore_progress;
  // Gets what staff should know. Any thread may call it, and never with a token.
  std::function<void(const std::vector<Diagnostic>&)> warn{};
};

}  // namespace judge::serve
