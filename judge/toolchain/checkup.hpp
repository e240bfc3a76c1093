#pragma once

#include <string>
#include <vector>

#include "model/course.hpp"
#include "support/progress.hpp"

// Finds out what works on this machine by running it. Nothing comes from the cache.
namespace judge::toolchain {

struct Check {
  enum class Status { works, untried, fails };

  std::string id{};
  std::string name{};
  Status status = Status::fails;
  std::string version{};
  std::string detail{};  // What was seen; for a failure, also what to do.
};

// Each layer and each limit, with a program that it has to stop.
std::vector<Check> check_sandbox();

// The languages in `ids`, or all of the course's if there are none.
std::vector<Check> check_languages(const Course& course, std::vector<std::string> ids,
                                   const Progress& progress);

}  // namespace judge::toolchain
