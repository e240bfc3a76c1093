#include <gmock/gmock.h>

#include <random>

#include "compare/compare.hpp"
#include "compare/pattern.hpp"
#include "harness/harness.hpp"
#include "naive_search.hpp"

namespace judge::compare {
namespace {

const Comparison by_ending{.mode = Comparison::Mode::ending};
const Comparison by_contains{.mode = Comparison::Mode::contains};

// The message, or "" if the output is accepted.
std::string complaint(const Comparison& rule, const std::string& expected,
                      const std::string& output) {
  const auto mismatch = find_mismatch(rule, Blob::from_text(expected), Blob::from_text(output));
  return mismatch ? mismatch->message : "";
}

std::string times(std::size_t count, const std::string& text) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

TEST(AmongPrompts, OnlyWholeWordsCount) {
  for (const auto& rule : {by_ending, by_contains}) {
    for (const std::string output : {"15", "Enter n: 15\r\n", "Total:15", "x=15", "n?15", ">>>15",
                                     "wait...15", "Done.15", "合计：15", "€15", "\xff 15"}) {
      EXPECT_EQ(complaint(rule, "15\n", output), "") << output;
    }
    for (const std::string output : {"", "115", "150", "-15", "−15", "3.15", ".15", "15.5", "1,15",
                                     "1/15", "1e+15", "x15", "15cm", "1 5", "\37715"}) {
      EXPECT_NE(complaint(rule, "15\n", output), "") << output;
    }
    EXPECT_NE(complaint(rule, "prime", "non-prime"), "");
    EXPECT_NE(complaint(rule, "##", "Height: ###"), "");
    EXPECT_NE(complaint(rule, "a, b", "a,b"), "");
    EXPECT_EQ(complaint(rule, "[1, 2]", "List:[1,\n2]"), "");
  }
  EXPECT_EQ(complaint(by_contains, "15\n", "It is 15. Bye!"), "");
  EXPECT_NE(complaint(by_ending, "15\n", "It is 15. Bye!"), "");
}

TEST(AmongPrompts, CaseAndToleranceApply) {
  for (auto rule : {by_ending, by_contains}) {
    rule.ignore_case = true;
    rule.absolute = 0.01;
    EXPECT_EQ(complaint(rule, "Mean: 2.5", "n? MEAN: 2.504"), "");
    EXPECT_EQ(complaint(rule, "(1.5, 2)", "at:(1.499, 2.0)"), "");
    EXPECT_NE(complaint(rule, "Mean: 2.5", "n? MEAN: 2.52"), "");
  }
}

TEST(AmongPrompts, TheMessageShowsWhereTheAnswerGoesWrong) {
  EXPECT_EQ(complaint(by_ending, "15\n", "Enter n: 16\n"),
            R"(line 1, column 10: expected "15", got "16")");
  EXPECT_EQ(complaint(by_ending, "1 2 3 4\n", "n: 1 2 4\n"),
            R"(line 1, column 8: expected "3 4", got "4")");
  EXPECT_EQ(complaint(by_ending, "1 2 3\n", "Enter 1 number: 9 2 3\n"),
            R"(line 1, column 17: expected "1 2 3", got "9 2 3")");
  EXPECT_EQ(complaint(by_ending, "15\n", "n: 15\nBye\n"),
            R"(line 2: expected the output to end, got "Bye")");
  EXPECT_EQ(complaint(by_ending, "15\n", "n: 15.\n"),
            R"(line 1, column 4: expected "15", got "15.")");
  EXPECT_EQ(complaint(by_ending, "15\n", ""), R"(line 1: expected "15", but the output is empty)");
  EXPECT_EQ(complaint(by_contains, "a\nb\n", "b\na\n"),
            R"(the output lacks "b" after what matched in its line 2)");
  EXPECT_EQ(complaint(by_contains, "Total: 15\n", "n?\nTotal: 16\n"),
            R"(the output lacks "Total: 15"; the closest is at line 2, column 8: )"
            R"(expected "15", got "16")");
}

TEST(AmongPrompts, AgreesWithANaiveModel) {
  const std::vector<std::string> parts{"1", "1", "1", "2", "1.4", "1.9", " ", " ", " ", "\n",
                                       "a", "A", ":", "-", ".",   ",",   "#", "'", "/"};
  std::mt19937 random{13};
  const auto text = [&](std::size_t most) {
    std::string made;
    for (auto count = random() % most; count > 0; --count) made += parts[random() % parts.size()];
    return made;
  };
  int accepted = 0;
  constexpr int rounds = 8000;
  for (int round = 0; round < rounds; ++round) {
    Comparison rule = round % 2 == 0 ? by_ending : by_contains;
    rule.ignore_case = random() % 2 == 0;
    if (random() % 2 == 0) rule.absolute = 0.4503;
    const auto expected = text(8);
    auto output = text(8) + expected.substr(0, random() % 8) + expected + text(3);
    if (!output.empty() && random() % 2 == 0) output.replace(random() % output.size(), 1, text(2));
    const bool right = test::naive_search(rule, expected, output);
    ASSERT_EQ(complaint(rule, expected, output).empty(), right)
        << round << ": " << expected << "|" << output;
    accepted += right ? 1 : 0;
  }
  EXPECT_GT(accepted, rounds / 5);
  EXPECT_LT(accepted, rounds * 4 / 5);
}

// A search that went back after each near match would compare 800 million words here.
TEST(AmongPrompts, AnOutputFullOfNearMatchesIsReadOnce) {
  const test::Folder folder;
  const auto expected = Blob::from_text(times(20'000, "0 ") + "1\n");
  folder.write("right", times(60'000, "0  ") + "1");
  folder.write("wrong", times(60'000, "0  ") + "2");
  for (auto rule : {by_ending, by_contains}) {
    if (rule.mode == Comparison::Mode::contains) rule.absolute = 0.1;
    EXPECT_FALSE(find_mismatch(rule, expected, Blob::from_file(folder / "right")));
    EXPECT_TRUE(find_mismatch(rule, expected, Blob::from_file(folder / "wrong")));
  }
}

TEST(AmongPrompts, AVeryLongWordIsComparedWhole) {
  const auto word = times(10'000, "7");
  EXPECT_EQ(complaint(by_ending, word, "n:" + word), "");
  EXPECT_NE(complaint(by_ending, word, "n:8" + word.substr(1)), "");
  EXPECT_NE(complaint(by_contains, word, "n:7" + word), "");
}

TEST(Pattern, IsSearchedForInAnyOutput) {
  const auto found = [](const std::string& pattern, const std::string& output) {
    return has_match(pattern, false, Blob::from_text(output));
  };
  EXPECT_TRUE(found("total:? *15", "n? total 15 in all"));
  EXPECT_TRUE(found("^15$", "n?\r\n15\r\nbye"));
  EXPECT_FALSE(found("^15$", "115\n"));
  EXPECT_FALSE(found(R"(\A15)", "n?\n15\n"));
  EXPECT_TRUE(found(R"(a\nb)", "a\r\nb"));
  EXPECT_TRUE(found("^caf. .: 15", "caf\xe9 é: 15"));
  EXPECT_FALSE(found("total", "TOTAL"));
  EXPECT_TRUE(has_match("total", true, Blob::from_text("TOTAL")));
  EXPECT_FALSE(found("(a*)*b", times(100'000, "a")));
}

TEST(Pattern, AMistakeIsNamedWithoutQuotingIt) {
  for (const std::string pattern : {"(qq", "qq)", "[qq", "[q-a]", "*qq", "?qq", "qq**", "qq\\",
                                    R"((qq)\1)", "(?=qq)", "qq{2000}"}) {
    const auto mistake = mistake_in_pattern(pattern);
    ASSERT_TRUE(mistake) << pattern;
    EXPECT_FALSE(contains(mistake.value_or(PatternMistake{}).what, "qq"));
  }
  EXPECT_FALSE(mistake_in_pattern(R"((?i)\btotal\b.*\d+)"));
}

}  // namespace
}  // namespace judge::compare
