#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "problems/brute_force.hpp"
#include "problems/programs.hpp"
#include "support/digest.hpp"

namespace judge::test {
namespace {

// A change to these bytes changes the cases, and with them grades that were already given.
void expect_pinned_bytes(const std::string& compiler) {
  const struct {
    std::string id;
    std::vector<std::string> lines;
    std::string digest;
  } pins[] = {
      {"marble-escape",
       {"random 3-10 5-10 0-50", "tilts 6-10 6-10 1-12", "blue 8 9 6", "contact 10 7 9"},
       "3f35314240c92af550bd3b367cb9ca3718d1cb86"},
      {"mirror-install",
       {"random 2-50 0-40 0-100", "far 2-50 0-40 0-100", "maze 2-50 80-100 30",
        "stairs 2-50 95 50"},
       "ae4ee617ec99df709e2e08666a4c82e7515c9625"},
  };
  for (const auto& pin : pins) {
    Hasher hasher;
    const Program generator = generator_of(pin.id, compiler);
    for (const auto& input : generator.on_arguments(with_seeds(pin.lines, 25))) hasher.add(input);
    EXPECT_EQ(hasher.finish(), pin.digest) << pin.id;
  }
}

std::vector<std::string> stress_lines_of(const std::string& id) {
  const std::string bullet = "  - ";
  std::vector<std::string> lines;
  for (const std::string& line : lines_in(read_file(problem_file(id, "problem.yaml")))) {
    const std::size_t seed = line.find(" {seed}");
    if (seed != std::string::npos) lines.push_back(line.substr(0, seed).substr(bullet.size()));
  }
  return lines;
}

void expect_legal_inputs(const std::string& id, const std::vector<std::string>& extremes) {
  std::vector<std::string> lines = stress_lines_of(id);
  ASSERT_FALSE(lines.empty());
  lines.insert(lines.end(), extremes.begin(), extremes.end());
  const auto inputs = generator_of(id).on_arguments(with_seeds(lines, 15));
  EXPECT_NO_THROW((void)validator_of(id).on_inputs(inputs));
}

TEST(Generators, PrintThePinnedBytes) { expect_pinned_bytes("g++"); }

TEST(GeneratorsToolchains, PrintTheSameBytesUnderClang) { expect_pinned_bytes("clang++"); }

TEST(MarbleGenerator, PrintsLegalBoardsForStressLinesAndExtremes) {
  expect_legal_inputs("marble-escape", {"random 3 5 100", "random 4 4 0", "tilts 5 3 10"});
}

TEST(MirrorGenerator, PrintsLegalHousesForStressLinesAndExtremes) {
  expect_legal_inputs("mirror-install", {"random 2-9 100 0", "far 2-9 90-100 0-100", "far 2-9 0 0",
                                         "maze 2-4 0-100 0-100", "stairs 2-4 0-100 0-100"});
}

TEST(MarbleGenerator, HitsTheNumberOfTiltsOnBothSidesOfTheCap) {
  const Program generator = generator_of("marble-escape");
  for (const int tilts : {1, 9, 10, 11, 12}) {
    const std::string line = "tilts 7-10 7-10 " + std::to_string(tilts);
    for (const std::string& board : generator.on_arguments(with_seeds({line}, 10))) {
      EXPECT_EQ(MarbleBruteForce(board, 12).answer(), tilts) << board;
    }
  }
}

TEST(MarbleGenerator, MakesBoardsThatNeedATiltOfBlueAlone) {
  const Program skipper{repository() /
                        "tests/data/wrong/marble-escape/skips_moves_of_blue_alone.cpp"};
  const auto boards = generator_of("marble-escape").on_arguments(with_seeds({"blue 8 8 6"}, 20));
  for (const std::string& board : boards) EXPECT_EQ(MarbleBruteForce{board}.answer(), 6) << board;
  EXPECT_THAT(skipper.on_inputs(boards), testing::Each(testing::Ne("6\n")));
}

TEST(MirrorGenerator, MakesLongSnakes) {
  const Program generator = generator_of("mirror-install");
  const Program reference = reference_of("mirror-install");
  const struct {
    const char* line;
    int more_than;
  } snakes[] = {{"maze 50 100 20", 255}, {"stairs 50 100 0", 1500}};
  for (const auto& snake : snakes) {
    const auto houses = generator.on_arguments(with_seeds({snake.line}, 5));
    for (const std::string& answer : reference.on_inputs(houses)) {
      EXPECT_GT(std::stoi(answer), snake.more_than) << snake.line;
    }
  }
}

TEST(MarbleGenerator, RefusesArgumentsThatItCannotHonour) {
  const Program generator = generator_of("marble-escape");
  const struct {
    const char *arguments, *reason;
  } mistakes[] = {
      {"random 5 5 20", "usage:"},
      {"spiral 5 5 20 1", "usage:"},
      {"random 11 5 20 1", "\"11\" is not a number or a range within 3-10"},
      {"random 7-5 5 20 1", "\"7-5\" is not"},
      {"random 5 5 many 1", "\"many\" is not"},
      {"random 3 4 0 1", "no room"},
  };
  for (const auto& mistake : mistakes) {
    const Finished refused = run({"sh", "-c", "\"$0\" $1", generator.path(), mistake.arguments});
    EXPECT_EQ(refused.exit_code, 1) << mistake.arguments;
    EXPECT_THAT(refused.err, testing::HasSubstr(mistake.reason));
  }
}

}  // namespace
}  // namespace judge::test
