#pragma once

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "harness/harness.hpp"

namespace judge::test {

using Json = nlohmann::json;

// Gives each test its own copy of tests/data/release-0.1.0, in which the judge runs.
class Release : public testing::Test {
 protected:
  Release();

  // Runs the judge with the words of `command` and expects that exit code.
  Finished judge(std::string_view command, int exit_code = 0, const std::string& input = {});
  // Reads a JSON file in outputs/.
  [[nodiscard]] Json stored(const std::string& name) const;

  Folder folder;
  // The words of every command that the test has run.
  std::vector<std::vector<std::string>> history;
};

// Grades the stored class. Its exit code is 1, since some submissions fail.
inline const std::string grade_class = "grade class --roster roster.csv -C course";

enum class Match {
  exact,
  any_machine,  // Times, memory, versions, the course's path and a compiler's words may differ.
};

// Returns a line for each value in `stored` that `fresh` lacks or has changed, such as
// "/submissions/0/score was 60 and is 30". Members that only `fresh` has are allowed.
std::vector<std::string> differences(const Json& stored, const Json& fresh, Match match);

// Expects the same rows and cells, but allows new columns after the stored ones.
void expect_same_columns(const std::string& stored_csv, const std::string& fresh_csv);

}  // namespace judge::test
