#include "compare/compare.hpp"

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <random>

#include "compare/cursor.hpp"
#include "harness/harness.hpp"
#include "naive.hpp"

namespace judge::compare {
namespace {

using namespace std::literals;

const Comparison by_tokens{};
const Comparison by_lines{.mode = Comparison::Mode::lines};
const Comparison by_bytes{.mode = Comparison::Mode::exact};
const Comparison by_float{.absolute = 1e-6, .relative = 1e-6};

bool accepts(const Comparison& rule, const std::string& expected, const std::string& output) {
  return !find_mismatch(rule, Blob::from_text(expected), Blob::from_text(output));
}

TEST(Compare, EachModeForgivesItsOwnKindOfSpacing) {
  const struct {
    std::string expected, output;
    bool tokens, lines, exact;
  } rows[] = {
      {"3\n", "3\n", true, true, true},
      {"", "", true, true, true},
      {"3\n", "3\r\n", true, true, false},
      {"3\n", "3 ", true, true, false},
      {"3\n", "3", true, true, false},
      {"3\n", "3\n \n\r\n", true, true, false},
      {"", " \n", true, true, false},
      {"4 9\n", "4\n9\n", true, false, false},
      {"4 9\n", "4  9\n", true, false, false},
      {"4\n", " 4\n", true, false, false},
      {"4\n9\n", "4\n\n9\n", true, false, false},
      {"4 9\n", "49\n", false, false, false},
      {"4\n", "4 0\n", false, false, false},
      {"4\n", "", false, false, false},
      {"ok\n", "ok\0\n"s, false, false, false},
      {"7\n", "007\n", false, false, false},
      {"Yes\n", "YES\n", false, false, false},
      {"1\n", "1.0\n", false, false, false},
  };
  for (const auto& row : rows) {
    SCOPED_TRACE(row.expected + "|" + row.output);
    EXPECT_EQ(accepts(by_tokens, row.expected, row.output), row.tokens);
    EXPECT_EQ(accepts(by_lines, row.expected, row.output), row.lines);
    EXPECT_EQ(accepts(by_bytes, row.expected, row.output), row.exact);
  }
}

TEST(Compare, NumbersMayDifferByTheTolerance) {
  const Comparison absolute{.absolute = 1e-6};
  const Comparison relative{.relative = 1e-6};
  const Comparison integers{.absolute = 1e-6, .relative = 1e-6, .exact_integers = true};
  const struct {
    const Comparison& rule;
    const char *expected, *output;
    bool accepted;
  } rows[] = {
      {by_float, "2.5", "2.5000001", true},
      {by_float, "2.5", "2.50001", false},
      {by_float, "2.5", "+25e-1", true},
      {by_float, "0", "-0.000", true},
      {by_float, "0.5", "0.500001", true},
      {by_float, "0.5", "0.50000101", false},
      {by_float, "0", "1e-999", true},
      {by_float, "2.5", "nan", false},
      {by_float, "2.5", "-nan", false},
      {by_float, "2.5", "inf", false},
      {by_float, "nan", "2.5", false},
      {by_float, "inf", "12", false},
      {by_float, "inf", "1e999", false},
      {by_float, "inf", "-inf", false},
      {by_float, "inf", "inf", true},
      {by_float, "inf", "Infinity", true},
      {by_float, "16", "0x10", false},
      {by_float, "-1", "+-1", false},
      {by_float, "2.5", "2,5", false},
      {by_float, "2.5", "2.5x", false},
      {by_float, "x1.0", "x1.00", false},
      {by_float, "area 2.5", "area\n2.50", true},
      {by_float, "area 2.5", "Area 2.5", false},
      {by_float, "3000000", "3000001", true},
      {integers, "3000000", "3000001", false},
      {integers, "3000000.0", "3000001", true},
      {absolute, "1000.0", "1000.0001", false},
      {absolute, "1000000000000000000", "1000000000000000001", false},
      {relative, "1000.0", "1000.0001", true},
      {relative, "0.0", "0.0000001", false},
  };
  for (const auto& row : rows) {
    EXPECT_EQ(accepts(row.rule, row.expected, row.output), row.accepted)
        << row.expected << " | " << row.output;
  }
}

TEST(Compare, IgnoringCaseTouchesOnlyLetters) {
  EXPECT_TRUE(accepts({.ignore_case = true}, "Yes no", "YES\nNo"));
  EXPECT_FALSE(accepts({.ignore_case = true}, "[@", "{`"));
}

TEST(Compare, MessagesSayWhereAndWhat) {
  const auto x = [](std::size_t count) { return std::string(count, 'x'); };
  const struct {
    const Comparison& rule;
    std::string expected, output, message;
  } rows[] = {
      {by_tokens, "4\n", "5\r\n", R"(line 1: expected "4", got "5")"},
      {by_tokens, "12\n", "1", R"(line 1: expected "12", got "1")"},
      {by_tokens, "42\n", "Enter n: 41\n", R"(line 1: expected "42", got "Enter n: 41")"},
      {by_tokens, "1 2 30\n", "1\n2 31\n", R"(line 2, column 3: expected "30", got "31")"},
      {by_tokens, "ok\n", "ok\0\n"s, R"(line 1, column 3: expected "ok", got "ok\x00")"},
      {by_tokens, "ok\n", "\xC3(\x1b", R"(line 1: expected "ok", got "\xc3(\x1b")"},
      {by_tokens, "é\n", "è\n", R"(line 1: expected "é", got "è")"},
      {by_tokens, "4\n", "", R"(line 1: expected "4", but the output is empty)"},
      {by_tokens, "4\n5\n", "4", R"(line 2: expected "5", but the output ends)"},
      {by_tokens, "4\n", "4\ndone\n", R"(line 2: expected the output to end, got "done")"},
      {by_tokens, x(99) + "a", x(99) + "b" + x(99),
       "line 1, column 100: expected ...\"" + x(24) + "a\", got ...\"" + x(24) + "b" + x(39) +
           "\"..."},
      {by_lines, "4 9\n", "4\n9\n", R"(line 1, column 2: expected "4 9", got "4")"},
      {by_lines, "4 9\n", "4\t9\n", R"(line 1, column 2: expected "4 9", got "4\t9")"},
      {by_lines, "4\n\n9\n", "4", R"(line 3: expected "9", but the output ends)"},
      {by_bytes, "3\n", "3\r\n", R"(line 1, column 2: expected "3\n", got "3\r\n")"},
      {by_bytes, "3\n", "3", R"(line 1, column 2: expected "3\n", got "3")"},
      {by_bytes, "3\n", "3\n\n", R"(line 2: expected the output to end, got "\n")"},
  };
  for (const auto& row : rows) {
    const auto mismatch =
        find_mismatch(row.rule, Blob::from_text(row.expected), Blob::from_text(row.output));
    EXPECT_EQ(mismatch.value_or(Mismatch{}).message, row.message);
  }
}

TEST(Compare, TheDifferenceSpansTheWrongToken) {
  const auto mismatch =
      find_mismatch(by_tokens, Blob::from_text("1 250 3"), Blob::from_text("1\n\n 2501 3"));
  const auto [expected, output] = mismatch.value_or(Mismatch{}).difference;
  EXPECT_EQ(std::tuple(expected.line, expected.column, expected.offset, expected.length),
            std::tuple(1, 3, 2, 3));
  EXPECT_EQ(std::tuple(output.line, output.column, output.offset, output.length),
            std::tuple(3, 2, 4, 4));
}

class RandomPairs {
 public:
  Comparison rule() {
    Comparison rule{.mode = static_cast<Comparison::Mode>(random_() % 3),
                    .ignore_case = random_() % 2 == 0,
                    .exact_integers = random_() % 2 == 0};
    if (random_() % 2 == 0) rule.absolute = 0.0123;
    return rule;
  }

  // Two texts that are mostly alike, so that both verdicts are common.
  std::pair<std::string, std::string> texts() {
    const std::vector<std::vector<std::string>> alike = {{"a", "A"},
                                                         {"1", "1.0", "1.01", "1.02"},
                                                         {"longer-than-a-word"},
                                                         {" ", "  ", "\t", "\n"},
                                                         {"\n", " \n", "\r\n", "\n\n"},
                                                         {" ", "           ", ""}};
    std::pair<std::string, std::string> pair;
    const auto rarity = 1 + random_() % 6;
    for (auto count = random_() % 24; count > 0; --count) {
      const auto& kind = alike[random_() % alike.size()];
      const auto& piece = kind[random_() % kind.size()];
      pair.first += piece;
      pair.second += random_() % rarity == 0 ? kind[random_() % kind.size()] : piece;
    }
    return pair;
  }

  std::size_t below(std::size_t bound) { return random_() % bound; }

 private:
  std::mt19937 random_{20};
};

TEST(Compare, AgreesWithTheNaiveComparer) {
  RandomPairs random;
  int accepted = 0;
  for (int round = 0; round < 10000; ++round) {
    const auto rule = random.rule();
    const auto [expected, output] = random.texts();
    const bool right = test::naive_match(rule, expected, output);
    ASSERT_EQ(accepts(rule, expected, output), right) << round << ": " << expected << "|" << output;
    accepted += right && expected != output;
  }
  EXPECT_GT(accepted, 500);
}

TEST(Compare, ChunkBordersChangeNothing) {
  RandomPairs random;
  const test::Folder folder;
  for (int round = 0; round < 150; ++round) {
    const auto rule = random.rule();
    const auto [expected_end, output_end] = random.texts();
    const auto border = Cursor::chunk_size - random.below(2) * Cursor::lookaround;
    const auto padding = std::string(border - random.below(80), 'p') + "\n";
    const auto expected = padding + expected_end;
    const auto output = padding + output_end;
    folder.write("expected", expected);
    folder.write("output", output);
    const auto streamed = find_mismatch(rule, Blob::from_file(folder / "expected"),
                                        Blob::from_file(folder / "output"));
    const auto whole = find_mismatch(rule, Blob::from_text(expected), Blob::from_text(output));
    ASSERT_EQ(!streamed, test::naive_match(rule, expected_end, output_end)) << round;
    ASSERT_EQ(streamed.value_or(Mismatch{}).message, whole.value_or(Mismatch{}).message) << round;
  }
}

TEST(Compare, LongRespacedTextsAgreeWithTheNaiveComparer) {
  RandomPairs random;
  const auto gap = [&](std::size_t longest) {
    return std::string(1 + random.below(longest), " \t\n\v\f\r"[random.below(6)]);
  };
  for (int round = 0; round < 300; ++round) {
    const std::size_t longest_gaps[] = {1, 3, 3000};
    const auto in_expected = longest_gaps[random.below(3)];
    const auto in_output = longest_gaps[random.below(3)];
    std::string expected;
    std::string output;
    while (expected.size() + output.size() < 14000) {
      const auto token = std::to_string(random.below(30));
      expected += token + gap(in_expected);
      output += token + gap(in_output);
    }
    if (round % 4 != 0) output[random.below(output.size())] = "1 \b\x0e\x89"[random.below(5)];
    ASSERT_EQ(accepts(by_tokens, expected, output), test::naive_match(by_tokens, expected, output))
        << round;
  }
}

TEST(Compare, SpacingMayDifferAcrossManyChunks) {
  const test::Folder folder;
  std::string expected;
  std::string output;
  for (int i = 0; i < 100000; ++i) {
    expected += std::to_string(i) + "\n";
    output += std::to_string(i) + (i % 3 == 0 ? ".0" : "") +
              std::string(i == 500 ? 3 * Cursor::chunk_size : i % 5, ' ') + "\r\n";
  }
  folder.write("expected", expected + "1\n");
  folder.write("output", output + "2\n");
  for (const auto mode : {Comparison::Mode::tokens, Comparison::Mode::lines}) {
    const auto mismatch =
        find_mismatch({.mode = mode, .absolute = 0.1}, Blob::from_file(folder / "expected"),
                      Blob::from_file(folder / "output"));
    EXPECT_EQ(mismatch.value_or(Mismatch{}).message, R"(line 100001: expected "1", got "2")");
  }
}

TEST(Compare, OneHugeTokenIsNeverHeldWhole) {
  const auto huge_token = [](std::string_view last) {
    BlobWriter writer;
    const std::string piece(1 << 16, '7');
    for (int i = 0; i < 1600; ++i) writer.write(piece);
    writer.write(last);
    return writer.finish();
  };
  const auto peak_kb = [] {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
  };
  const auto expected = huge_token("1");
  const auto output = huge_token("2");
  const auto before = peak_kb();
  const auto mismatch = find_mismatch(by_float, expected, output);
  EXPECT_EQ(mismatch.value_or(Mismatch{}).difference.output.column, (100 << 20) + 1);
  EXPECT_LT(peak_kb() - before, 16 << 10);
}

}  // namespace
}  // namespace judge::compare
