// The commands that wrote the files in outputs/ still write the same.
#include <gmock/gmock.h>

#include <ostream>

#include "release/release.hpp"
#include "support/text.hpp"

namespace judge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

struct Output {
  std::string name;
  std::string command;
  int exit_code = 0;

  friend std::ostream& operator<<(std::ostream& out, const Output& output) {
    return out << output.command;
  }
};

std::vector<Output> json_outputs() {
  const std::string one_student = "grade class/s002 --student s002 --assignment hw1 -C course";
  return {
      {"verify", "verify -C course --format json"},
      {"list", "list -C course --format json"},
      {"show-problem", "show sum -C course --format json"},
      // These two sets hold the generated inputs.
      {"show-random", "show sum random -C course --format json"},
      {"show-secret-revealed", "show sum secret --reveal -C course --format json"},
      {"show-secret", "show sum secret -C course --format json"},
      {"class", grade_class + " --format json", 1},
      {"class-shard-1", grade_class + " --shard 1/2 --format json", 1},
      {"class-shard-2", grade_class + " --shard 2/2 --format json", 1},
      {"class-explained", grade_class + " --assignment hw1 --explain --format json", 1},
      {"class-dry-run", grade_class + " --dry-run --format json"},
      {"gradescope", one_student + " --format gradescope", 1},
      {"classroom50", one_student + " --format classroom50", 1},
      {"stress", "stress class/s002/addition.c --seed 1 --budget 60 -C course --format json", 1},
      {"audit", "audit sum --budget 0 -C course --format json"},
      {"doctor", "doctor c python -C course --format json"},
  };
}

class ReleaseJson : public Release, public testing::WithParamInterface<Output> {};

TEST_P(ReleaseJson, KeepsEveryMember) {
  const Output& output = GetParam();
  const std::string fresh = judge(output.command, output.exit_code).out;
  EXPECT_THAT(differences(stored(output.name + ".json"), Json::parse(fresh), Match::any_machine),
              IsEmpty());
  // New members are allowed, but not ones that show a hidden input such as this.
  if (!contains(output.command, "--reveal")) {
    EXPECT_THAT(fresh, Not(HasSubstr("7654321 1")));
  }
}

INSTANTIATE_TEST_SUITE_P(, ReleaseJson, testing::ValuesIn(json_outputs()),
                         [](const auto& test) { return replace_all(test.param.name, "-", "_"); });

TEST_F(Release, TheCsvKeepsItsColumns) {
  expect_same_columns(folder.read("outputs/class.csv"),
                      judge(grade_class + " --format csv", 1).out);
}

TEST_F(Release, TheGradebookIsFilledTheSame) {
  judge(grade_class + " --assignment hw1 --gradebook gradebook.csv", 1);
  EXPECT_EQ(folder.read("gradebook.graded.csv"), folder.read("outputs/gradebook.csv"));
}

TEST(ReleaseDifferences, AllowOnlyNewMembersAndWhatDependsOnTheMachine) {
  const auto stored = R"({"a": [1], "cpu_ms": 1, "gone": null, "limits": {"memory_kb": 1},
                          "list": [{"score": 1}], "memory_kb": 1, "wall_ms": 1})"_json;
  const auto fresh = R"({"a": [1, 2], "cpu_ms": 2.5, "limits": {"memory_kb": 2}, "memory_kb": 2,
                         "list": [{"score": 2, "new": 1}], "wall_ms": "1"})"_json;
  EXPECT_THAT(
      differences(stored, fresh, Match::any_machine),
      ElementsAre("/a was [1] and is [1,2]", "/gone is missing", "/limits/memory_kb was 1 and is 2",
                  "/list/0/score was 1 and is 2", R"(/wall_ms was 1 and is "1")"));
  EXPECT_THAT(differences(stored, fresh, Match::exact),
              testing::Contains("/cpu_ms was 1 and is 2.5"));
}

}  // namespace
}  // namespace judge::test
