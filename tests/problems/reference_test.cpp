#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include "problems/brute_force.hpp"
#include "problems/programs.hpp"

namespace judge::test {
namespace {

std::vector<std::string> official_inputs(const std::string& id) {
  const std::string indent(6, ' ');
  std::vector<std::string> inputs;
  for (const std::string& line : lines_in(read_file(problem_file(id, "tests/samples.yaml")))) {
    if (line.ends_with("input: |")) inputs.emplace_back();
    if (line.starts_with(indent)) inputs.back() += line.substr(indent.size()) + "\n";
  }
  return inputs;
}

// Gives the different answers, so that a test can show that its inputs were not all trivial.
template <typename BruteForce>
std::set<int> answers_agreed_on(const std::string& id, const std::vector<std::string>& arguments) {
  const std::vector<std::string> inputs = generator_of(id).on_arguments(arguments);
  const std::vector<std::string> outputs = reference_of(id).on_inputs(inputs);
  std::set<int> answers;
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const int answer = BruteForce{inputs[index]}.answer();
    EXPECT_EQ(outputs[index], std::to_string(answer) + "\n") << inputs[index];
    answers.insert(answer);
  }
  return answers;
}

TEST(MarbleReference, AgreesWithTheOfficialSamples) {
  EXPECT_THAT(reference_of("marble-escape").on_inputs(official_inputs("marble-escape")),
              testing::ElementsAre("1\n", "5\n", "5\n", "-1\n", "1\n", "7\n", "-1\n"));
}

TEST(MirrorReference, AgreesWithTheOfficialSample) {
  EXPECT_THAT(reference_of("mirror-install").on_inputs(official_inputs("mirror-install")),
              testing::ElementsAre("2\n"));
}

TEST(MarbleReference, AgreesWithBruteForceOnTwoThousandBoards) {
  const auto arguments =
      with_seeds({"random 3-6 5-7 0-30", "random 5-7 3-6 0-30", "random 5-10 5-10 0-40",
                  "tilts 7-10 7-10 1-12", "contact 7-10 7-10 2-11"},
                 400);
  EXPECT_THAT(answers_agreed_on<MarbleBruteForce>("marble-escape", arguments),
              testing::ElementsAre(-1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10));
}

TEST(MirrorReference, AgreesWithBruteForceOnTwoThousandHouses) {
  const auto arguments =
      with_seeds({"random 2-8 0-40 10-90", "far 3-6 0-30 20-100", "far 6-10 10-35 20-50",
                  "maze 5-13 80-100 0-50", "stairs 3-7 80-100 50"},
                 400);
  EXPECT_THAT(answers_agreed_on<MirrorBruteForce>("mirror-install", arguments),
              testing::IsSupersetOf({0, 1, 2, 3, 4, 5, 10, 15, 20}));
}

}  // namespace
}  // namespace judge::test
