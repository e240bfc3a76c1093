#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "problems/programs.hpp"

namespace judge::test {
namespace {

struct Ruling {
  std::string input;
  std::string complaint;  // Empty for a legal input.
};

void expect_rulings(const std::string& id, const std::vector<Ruling>& rulings) {
  const Program validator = validator_of(id);
  for (const auto& [input, complaint] : rulings) {
    const Finished finished = run({validator.path()}, {.input = input});
    EXPECT_EQ(finished.exit_code, complaint.empty() ? 0 : 1) << input;
    EXPECT_EQ(finished.err, complaint.empty() ? "" : complaint + "\n") << input;
  }
}

TEST(MarbleValidator, NamesEachKindOfIllegalBoard) {
  const std::string bad_n = "line 1: N must be a number from 3 to 10, with no extra spaces";
  const std::string bad_m = "line 1: M must be a number from 3 to 10, with no extra spaces";
  const std::vector<Ruling> rulings = {
      {"3 5\n#####\n#ORB#\n#####\n", ""},
      {"", "line 1: the input ends too soon"},
      {"3\n", "line 1: expected N and M with a space between them"},
      {"2 5\n", bad_n},
      {"11 5\n", bad_n},
      {"03 5\n", bad_n},
      {"99999999999999999999 5\n", bad_n},
      {"5 2\n", bad_m},
      {"5 11\n", bad_m},
      {"3  5\n", bad_m},
      {"3 5 1\n", bad_m},
      {"3 5\n#####\n#ORB#\n", "line 4: the input ends too soon"},
      {"3 5\n#####\n#ORB#\n#####", "line 4: no final newline"},
      {"3 5\n#####\n#ORB#\n#####\n#####\n", "line 5: nothing may follow the last row"},
      {"3 5\n####\n", "line 2: expected 5 characters, found 4"},
      {"3 5\n#####\n#ORB.#\n", "line 3: expected 5 characters, found 6"},
      {"3 5\n#####\n#0RB#\n#####\n", "line 3: character 2 is not one of .#ORB"},
      {"3 5\n##### \n", "line 2: character 6 is not one of .#ORB"},
      {"3 5\n##.##\n#ORB#\n#####\n", "line 2: the border must be all #"},
      {"3 5\n#####\nO.RB#\n#####\n", "line 3: the border must be all #"},
      {"3 5\n#####\n#ORB.\n#####\n", "line 3: the border must be all #"},
      {"3 5\n#####\n#ORB#\n##.##\n", "line 4: the border must be all #"},
      {"3 5\n#####\n#.RB#\n#####\n", "expected exactly 1 of O, found 0"},
      {"3 5\n#####\n#OR.#\n#####\n", "expected exactly 1 of B, found 0"},
      {"3 6\n######\n#ORRB#\n######\n", "expected exactly 1 of R, found 2"},
  };
  expect_rulings("marble-escape", rulings);
}

TEST(MirrorValidator, NamesEachKindOfIllegalHouse) {
  const std::string bad_n = "line 1: N must be a number from 2 to 50, with no extra spaces";
  const std::string no_way = "no choice of mirrors lets one door see the other";
  const std::vector<Ruling> rulings = {
      {"2\n##\n**\n", ""},
      {"3\n#*#\n...\n!.!\n", ""},
      {"", "line 1: the input ends too soon"},
      {"1\n#\n", bad_n},
      {"51\n", bad_n},
      {"2 2\n##\n**\n", bad_n},
      {"2\n##\n", "line 3: the input ends too soon"},
      {"2\n##\n**", "line 3: no final newline"},
      {"2\n##\n**\n\n", "line 4: nothing may follow the last row"},
      {"2\n##.\n**\n", "line 2: expected 2 characters, found 3"},
      {"2\n##\n*/\n", "line 3: character 2 is not one of #.!*"},
      {"2\n#.\n..\n", "expected exactly 2 of #, found 1"},
      {"2\n##\n#.\n", "expected exactly 2 of #, found 3"},
      {"2\n#.\n.#\n", no_way},
      {"3\n#*#\n...\n!..\n", no_way},
      {"3\n..#\n#..\n...\n", no_way},
  };
  expect_rulings("mirror-install", rulings);
}

}  // namespace
}  // namespace judge::test
