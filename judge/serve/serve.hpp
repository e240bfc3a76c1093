#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "serve/classroom/settings.hpp"

namespace judge::serve {

struct Started {
  std::string address{};  // "http://127.0.0.1:8080"
  std::string link{};     // Without a roster, that of the one person. Otherwise empty.
  std::filesystem::path data{};
};

// Serves until the process ends, and calls `on_start` once it is ready. Throws if it cannot start.
void serve(const Settings& settings, const std::function<void(const Started&)>& on_start);

}  // namespace judge::serve
