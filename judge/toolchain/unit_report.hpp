#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/limits.hpp"
#include "support/blob.hpp"

// What the judge and a driver of unit tests tell each other.
//
// The driver's standard input is a token, a newline, and the name of the test to run. It reads that
// before any code of the submission runs. Without a name, it lists the tests. It answers in lines
// of the form "TOKEN KIND TEXT". Each run has a new token, so nothing that a program prints of its
// own is taken for such a line. The list goes to standard output, and the rest to standard error.
namespace judge::toolchain {

std::string new_unit_token();
Blob unit_request(const std::string& token, const std::string& test);

struct UnitReport {
  enum class Result { none, passed, failed, crashed, skipped, missing };

  Result result = Result::none;
  std::string message{};  // One line about the first failure.
  // The CPU time that the framework had used when it was ready for the tests.
  std::optional<Duration> start{};
};

// Removes the driver's lines from standard error, and returns what they say.
UnitReport take_unit_report(std::string& errors, std::string_view token);

struct ListedTest {
  std::string name{};
  bool disabled = false;  // The file itself marks it as one that is not to run, or is to fail.
};

std::vector<ListedTest> listed_tests(std::string_view output, std::string_view token);

}  // namespace judge::toolchain
