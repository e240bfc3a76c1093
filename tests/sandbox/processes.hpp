#pragma once

#include <sys/types.h>

#include <chrono>
#include <fstream>
#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::test {

// The first line of a file in /proc; empty if the process has gone.
inline std::string process_file(pid_t pid, const std::string& name) {
  std::string line;
  std::getline(std::ifstream{"/proc/" + std::to_string(pid) + "/" + name}, line);
  return line;
}

inline bool is_running(pid_t pid) {
  const std::string stat = process_file(pid, "stat");
  return !stat.empty() && !contains(stat, ") Z ");
}

inline std::vector<pid_t> descendants_of(pid_t ancestor) {
  std::vector<std::pair<pid_t, pid_t>> parents;
  for (const auto& entry : fs::directory_iterator{"/proc"}) {
    const auto pid =
        static_cast<pid_t>(parse_integer(entry.path().filename().native()).value_or(0));
    const std::string stat = process_file(pid, "stat");
    if (!stat.empty()) parents.emplace_back(pid, std::stoi(stat.substr(stat.rfind(')') + 4)));
  }
  std::vector<pid_t> family{ancestor};
  for (std::size_t i = 0; i < family.size(); ++i) {
    for (const auto& [pid, parent] : parents) {
      if (parent == family[i]) family.push_back(pid);
    }
  }
  return {family.begin() + 1, family.end()};
}

// Gives up after about `patience`.
inline bool eventually(const std::function<bool()>& condition,
                       std::chrono::seconds patience = std::chrono::seconds{10}) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds{5});
  }
  return true;
}

}  // namespace judge::test
