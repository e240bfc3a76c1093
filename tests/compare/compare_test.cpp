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

TEST(Compare, ALastNumberWithNoNewlineStandsForOneNumber) {
  for (Comparison rule : {by_tokens, by_lines}) {
    rule.absolute = 1e-6;
    EXPECT_FALSE(accepts(rule, "1.5\n1.5\n1.5\n", "1.5"));
    EXPECT_FALSE(accepts(rule, "1.5", "1.5\n1.5\n"));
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

TEST(Compare, NumbersAreComparedExactlyWhateverTheirSize) {
  const Comparison absolute{.absolute = 1e-6};
  const Comparison relative{.relative = 1e-30};
  const Comparison half{.relative = 0.5};
  const Comparison none{.absolute = 0};
  const auto zeros = [](std::size_t count) { return std::string(count, '0'); };
  const struct {
    const Comparison& rule;
    std::string expected, output;
    bool accepted;
  } rows[] = {
      {absolute, "1" + zeros(19), "1" + zeros(18) + "1", false},
      {absolute, "-1" + zeros(400), "-" + std::string(400, '9'), false},
      {absolute, "1" + zeros(400), std::string(400, '9') + ".999999", true},
      {absolute, "1" + zeros(400), std::string(400, '9') + ".9999989", false},
      {absolute, "1e19", "1" + zeros(19) + ".0000005", true},
      {absolute, "0.5", "0.500001" + zeros(40), true},
      {absolute, "0.5", "0.500001" + zeros(40) + "1", false},
      {absolute, "0.333333", "0." + std::string(200000, '3'), true},
      {absolute, "1" + zeros(9000) + " 7", "1" + zeros(9000) + ".0 7", true},
      {absolute, "1" + zeros(9000) + " 7", "1" + zeros(9000) + ".0 8", false},
      {absolute, "1" + zeros(9000), "1" + zeros(8999) + "1", false},
      {absolute, "1e5000", "10E+4999", true},
      {absolute, "1e5000", "1e5001", false},
      {absolute, "0", "1e-5000", true},
      {absolute, "0", "0e" + std::string(30, '9'), true},
      {absolute, "0", "-1e-" + std::string(30, '9'), true},
      {absolute, "1e-6", "-1e-999999999999", false},
      {absolute, "1e" + std::string(30, '9'), "1e" + std::string(31, '9'), false},
      {absolute, "inf", "1e99999", false},
      {absolute, "1", "1e", false},
      {absolute, "0", ".", false},
      {relative, "1" + zeros(30), "1" + zeros(29) + "1", true},
      {relative, "1" + zeros(30), "1" + zeros(29) + "2", false},
      {by_float, "1e999999999999", "1.000001e999999999999", true},
      {by_float, "1e999999999999", "1.0000011e999999999999", false},
      {half, "-2e-5000", "-3e-5000", true},
      {half, "2e-5000", "0", false},
      {half, "5e-324", "7.6e-324", false},
      {half, "1.7e308", "-1.7e308", false},
      {none, "0.1", "1e-1", true},
      {none, "0.1", "0.1" + zeros(30) + "1", false},
  };
  const test::Folder folder;
  for (const auto& row : rows) {
    SCOPED_TRACE(row.expected.substr(0, 50) + " | " + row.output.substr(0, 50));
    EXPECT_EQ(accepts(row.rule, row.expected, row.output), row.accepted);
    folder.write("output", row.output);
    EXPECT_EQ(
        !find_mismatch(row.rule, Blob::from_text(row.expected), Blob::from_file(folder / "output")),
        row.accepted);
  }
}

// The numbers are whole multiples of one power of ten, so integers give the truth.
TEST(Compare, ToleranceAgreesWithIntegerArithmetic) {
  std::mt19937_64 random{19};
  const auto up_to = [&](long long most) {
    return std::uniform_int_distribution<long long>{-most, most}(random);
  };
  for (int round = 0; round < 5000; ++round) {
    const auto unit = "e" + std::to_string(up_to(round % 2 == 0 ? 20 : 250));
    const auto expected = up_to(round % 3 == 0 ? 30 : 4'000'000'000'000'000'000);
    const auto margin = std::abs(up_to(20));
    const auto off = up_to(25);
    ASSERT_EQ(accepts({.absolute = std::stod(std::to_string(margin) + unit)},
                      std::to_string(expected) + unit, std::to_string(expected + off) + unit),
              std::abs(off) <= margin)
        << round;
    const auto far = expected / 8 + up_to(2);
    ASSERT_EQ(accepts({.relative = 0.125}, std::to_string(expected) + unit,
                      std::to_string(expected + far) + unit),
              8 * std::abs(far) <= std::abs(expected))
        << round;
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

TEST(Compare, TextsThatLookAlikeAreToldApart) {
  const struct {
    const Comparison& rule;
    std::string expected, output, says;
  } rows[] = {
      {by_tokens, "1 2", "1\u00a02",
       R"(got "1\u00a02"; the output has U+00A0 (a no-break space) in place of U+0020 (a space))"},
      {by_lines, "1 2\n", "1\u20092\n", R"(got "1\u20092")"},
      {by_tokens, "3\n", "3\u3000\n", R"(got "3\u3000"; the output has U+3000 (a special space))"},
      {by_tokens, "3\n", "3\n\u00a0", R"(to end, got "\u00a0")"},
      {by_tokens, "3\n", "\ufeff3\n", "U+FEFF (a byte order mark)"},
      {by_tokens, "ab", "a\u200bb", R"(got "a\u200bb")"},
      {by_tokens, "a\ufe0f", "a", R"(expected "a\ufe0f", got "a"; the output lacks U+FE0F)"},
      {by_tokens, "a", "a\u3164", R"(got "a\u3164")"},
      {by_tokens, "YES", "Y\u0415S", "has U+0415 (Cyrillic) in place of U+0045 (a capital letter)"},
      {by_bytes, "\u00b5", "\u03bc", "has U+03BC (Greek) in place of U+00B5"},
      {by_float, "-1", "\u22121", "has U+2212 (a typeset minus sign) in place of U+002D"},
      {by_tokens, "caf\u00e9", "cafe\u0301",
       "U+0065 U+0301 (a separate accent) in place of U+00E9"},
      {by_tokens, "\ud55c", "\u1112\u1161\u11ab", "U+1112 U+1161 U+11AB (Hangul in separate"},
      {by_tokens, "\u8c48", "\uf900", "has U+F900 in place of U+8C48"},
      {by_tokens, "\u00e9", "\u00e8", "has U+00E8 in place of U+00E9"},
      {by_tokens, "Illegal", "lllegal", "has U+006C (a small letter) in place of U+0049"},
      {by_tokens, "10", "1O", "has U+004F (a capital letter) in place of U+0030 (a digit)"},
      {by_lines, "a\tb", "a\\tb", "has U+005C (a backslash) in place of U+0009 (a tab)"},
      {by_lines, "a b", "a   b", "the output has 2 spaces too many"},
      {by_bytes, "a  b", "a b", "the output has 1 space too few"},
  };
  for (const auto& row : rows) {
    const auto mismatch =
        find_mismatch(row.rule, Blob::from_text(row.expected), Blob::from_text(row.output));
    const auto message = mismatch.value_or(Mismatch{}).message;
    EXPECT_TRUE(contains(message, row.says)) << message;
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
