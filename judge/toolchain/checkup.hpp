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
  std::string detail{};  // What happened. For a failure, it also says what to do.
};

// Tries each layer and limit of the sandbox on a program that it has to stop.
std::vector<Check> check_sandbox();

struct LanguageChecks {
  std::vector<Check> languages{};
  // Those for unit tests in these languages, which are only looked for. One that is missing is
  // `untried`, since most courses need none.
  std::vector<Check> frameworks{};
};

// Builds and runs a sample in each language of `ids`, or in every language if `ids` is empty.
LanguageChecks check_languages(const Course& course, std::vector<std::string> ids,
                               const Progress& progress);

}  // namespace judge::toolchain
