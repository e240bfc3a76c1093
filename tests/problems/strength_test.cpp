#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <vector>

#include "harness/harness.hpp"

namespace judge::test {
namespace {

// A student must be shown a failure, and must not be able to pass by special-casing that one.
void expect_caught_in_view_and_in_secret(const nlohmann::json& submission) {
  std::set<std::string> hidden_sets;
  for (const auto& set : submission.at("sets")) {
    if (set.at("hidden").get<bool>()) hidden_sets.insert(set.at("name").get<std::string>());
  }
  int visible_failures = 0;
  int hidden_failures = 0;
  for (const auto& result : submission.at("cases")) {
    if (result.at("verdict") != "WA") continue;
    ++(hidden_sets.contains(result.at("set").get<std::string>()) ? hidden_failures
                                                                 : visible_failures);
  }
  SCOPED_TRACE(submission.at("path").get<std::string>());
  EXPECT_EQ(submission.at("verdict"), "WA");
  EXPECT_GE(visible_failures, 2);
  EXPECT_GE(hidden_failures, 2);
}

void expect_wrong_solutions_rejected(const std::string& id) {
  std::vector<std::string> args{"grade", "-p", id, "--format", "json"};
  for (const auto& file : fs::directory_iterator{repository() / "tests/data/wrong" / id}) {
    args.push_back(file.path().string());
  }
  const Finished graded = run_judge(args);
  ASSERT_EQ(graded.exit_code, 1) << graded.err;
  const auto submissions = nlohmann::json::parse(graded.out).at("submissions");
  EXPECT_EQ(submissions.size(), 5U);
  for (const auto& submission : submissions) expect_caught_in_view_and_in_secret(submission);
}

TEST(BundledSetsSlow, RejectEachWrongMarbleSolution) {
  expect_wrong_solutions_rejected("marble-escape");
}

TEST(BundledSetsSlow, RejectEachWrongMirrorSolution) {
  expect_wrong_solutions_rejected("mirror-install");
}

}  // namespace
}  // namespace judge::test
