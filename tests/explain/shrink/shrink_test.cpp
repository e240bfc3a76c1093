#include "explain/shrink/shrink.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "explain/shrink/variation.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

using Numbers = std::vector<long long>;
using testing::AnyOf;

// Reads as strictly as a validator does, and throws if the input is illegal.
class StrictReader {
 public:
  struct Illegal {};

  explicit StrictReader(const std::string& text) : document_{parse_document(text)} {}

  static void require(bool condition) {
    if (!condition) throw Illegal{};
  }
  [[nodiscard]] bool at_end() const { return next_ == document_.size(); }
  const Line& line() {
    require(!at_end());
    return document_[next_++];
  }
  Numbers numbers(long long count, long long low, long long high) {
    Numbers values;
    for (const std::string& token : line()) values.push_back(integer_of(token).value_or(low - 1));
    require(count < 0 || std::ssize(values) == count);
    for (const long long value : values) require(value >= low && value <= high);
    return values;
  }
  long long number(long long low, long long high) { return numbers(1, low, high)[0]; }
  std::string word(long long size) {
    std::string text = text_of(line());
    require(size < 0 ? !text.empty() : std::ssize(text) == size);
    return text;
  }

 private:
  Document document_;
  std::size_t next_ = 0;
};

using Fails = std::function<bool(StrictReader&)>;

std::string shrunk(const std::string& input, const Fails& fails, std::size_t most_trials = 600,
                   std::size_t variations = 0) {
  std::set<std::string> tried;
  const auto trial = [&](const std::string& text) {
    EXPECT_TRUE(tried.insert(text).second) << "tried twice:\n" << text;
    try {
      StrictReader reader{text};
      const bool failed = fails(reader);
      StrictReader::require(reader.at_end());
      return failed ? Trial::fails : Trial::passes;
    } catch (const StrictReader::Illegal&) {
      return Trial::illegal;
    }
  };
  EXPECT_EQ(trial(input), Trial::fails) << "the test starts from an input that does not fail";
  std::string result =
      shrink(input, trial, Deadline::after(std::chrono::minutes{5}), {.variations = variations});
  EXPECT_LE(tried.size(), most_trials) << result;
  return result;
}

std::string random_line(Random& random, int count, std::size_t low, std::size_t high) {
  Line line;
  for (int i = 0; i < count; ++i)
    line.push_back(std::to_string(low + random.below(high - low + 1)));
  return text_of(line) + "\n";
}

std::string random_word(Random& random, int size, std::string_view alphabet) {
  std::string word;
  for (int i = 0; i < size; ++i) word += random.pick(alphabet);
  return word + "\n";
}

// Returns m random edges, of which the first n - 1 connect all the vertices.
std::string random_edges(Random& random, std::size_t n, std::size_t m, std::size_t base,
                         bool weighted) {
  std::set<std::pair<std::size_t, std::size_t>> seen;
  std::string text;
  while (seen.size() < m) {
    const std::size_t to = seen.size() + 1 < n ? seen.size() + 1 : 1 + random.below(n - 1);
    const std::size_t from = random.below(to);
    if (!seen.emplace(from, to).second) continue;
    text += fmt::format("{} {}", from + base, to + base);
    text += weighted ? " " + random_line(random, 1, 1, 1000) : "\n";
  }
  return text;
}

// Throws unless the graph is simple and connected. Returns the highest degree.
int read_connected_graph(StrictReader& in, long long n, long long m, long long base, int width) {
  std::vector<long long> part(static_cast<std::size_t>(n));
  std::iota(part.begin(), part.end(), 0);
  std::vector<int> degree(part.size());
  std::set<std::pair<long long, long long>> seen;
  for (long long i = 0; i < m; ++i) {
    const Numbers edge = in.numbers(width, base, 1000);
    const long long u = edge[0] - base;
    const long long v = edge[1] - base;
    StrictReader::require(u < n && v < n && u != v && seen.insert(std::minmax(u, v)).second);
    std::ranges::replace(part, +part[u], +part[v]);
    ++degree[u];
    ++degree[v];
  }
  StrictReader::require(std::ranges::count(part, part[0]) == n);
  return std::ranges::max(degree);
}

bool has_descent(const Numbers& values) { return !std::ranges::is_sorted(values); }

TEST(Shrink, CutsAnArrayAndLowersItsValues) {
  Random random{1};
  const auto fails = [](StrictReader& in) {
    return has_descent(in.numbers(in.number(1, 5000), 1, 1e9));
  };
  EXPECT_EQ(shrunk("3000\n" + random_line(random, 3000, 1, 1e9), fails, 100), "2\n2 1\n");
}

TEST(Shrink, FindsTheExactThresholdOfANumberAndOfASize) {
  const auto overflows = [](StrictReader& in) { return in.number(-1e18, 1e18) < -2147483648; };
  EXPECT_EQ(shrunk("-987654321987654321\n", overflows), "-2147483649\n");
  Random random{2};
  const auto too_many = [](StrictReader& in) {
    return in.numbers(in.number(1, 999), 1, 99).size() > 100;
  };
  EXPECT_THAT(shrunk("700\n" + random_line(random, 700, 1, 99), too_many),
              testing::StartsWith("101\n1 1 1 1 "));
}

TEST(Shrink, KeepsTwoArraysInStepAndAParameterInRange) {
  Random random{3};
  const auto fails = [](StrictReader& in) {
    const Numbers head = in.numbers(2, 1, 100);
    StrictReader::require(head[1] <= head[0]);
    const bool first = has_descent(in.numbers(head[0], 0, 1000));
    return has_descent(in.numbers(head[0], 0, 1000)) && first && head[0] == head[1];
  };
  const std::string arrays = random_line(random, 50, 0, 1000) + random_line(random, 50, 0, 1000);
  EXPECT_EQ(shrunk("50 50\n" + arrays, fails), "2 2\n1 0\n1 0\n");
}

TEST(Shrink, KeepsAPermutation) {
  const auto fails = [](StrictReader& in) {
    const long long n = in.number(1, 100);
    const Numbers p = in.numbers(n, 1, n);
    StrictReader::require(std::set(p.begin(), p.end()).size() == p.size());
    return n > 2 && p.front() > p.back() && p[1] > p[0];
  };
  EXPECT_EQ(shrunk("9\n5 9 1 8 2 7 3 6 4\n", fails), "3\n2 3 1\n");
}

TEST(Shrink, RenumbersTheVerticesOfAConnectedGraph) {
  for (const std::size_t base : {0, 1}) {
    Random random{4};
    const auto fails = [&](StrictReader& in) {
      const Numbers head = in.numbers(2, 1, 1000);
      read_connected_graph(in, head[0], head[1], static_cast<long long>(base), 3);
      return head[1] >= head[0];
    };
    EXPECT_THAT(shrunk("60 90\n" + random_edges(random, 60, 90, base, true), fails),
                testing::StartsWith("3 3\n"));
  }
}

TEST(Shrink, ContractsATreeWithAValueOnEachVertex) {
  Random random{5};
  const auto fails = [](StrictReader& in) {
    const long long n = in.number(1, 1000);
    in.numbers(n, 1, 1e6);
    return read_connected_graph(in, n, n - 1, 1, 2) >= 3;
  };
  const std::string values = random_line(random, 200, 1, 1e6);
  EXPECT_THAT(shrunk("200\n" + values + random_edges(random, 200, 199, 1, false), fails),
              testing::StartsWith("4\n1 1 1 1\n"));
}

TEST(Shrink, MovesAStartVertexAlongWithTheGraph) {
  const auto fails = [](StrictReader& in) {
    const Numbers head = in.numbers(2, 1, 1e5);
    const long long start = in.number(1, head[0]);
    bool loop = false;
    for (long long i = 0; i < head[1]; ++i) {
      const Numbers edge = in.numbers(2, 1, head[0]);
      loop |= edge[0] != start && edge[1] == start;
    }
    return loop;
  };
  EXPECT_THAT(shrunk("9000 4\n8123\n17 4000\n4000 8123\n9000 17\n5 6\n", fails),
              AnyOf("2 1\n1\n2 1\n", "2 1\n2\n1 2\n"));
}

TEST(Shrink, DropsARowAndAColumnOfASquareTogether) {
  Random random{6};
  std::string grid = "20\n";
  for (int row = 0; row < 20; ++row) grid += random_word(random, 20, "..#*");
  const auto fails = [](StrictReader& in) {
    const long long n = in.number(1, 50);
    bool found = false;
    for (long long row = 0; row < n; ++row) found |= contains(in.word(n), "#*");
    return found;
  };
  EXPECT_THAT(shrunk(grid, fails), AnyOf("2\n..\n#*\n", "2\n#*\n..\n"));
}

TEST(Shrink, CutsRowsAndColumnsApartWhenBothCountsAreEqual) {
  Random random{7};
  std::string matrix = "12 12\n";
  for (int row = 0; row < 12; ++row) matrix += random_line(random, 12, 0, 500);
  const auto fails = [](StrictReader& in) {
    const Numbers head = in.numbers(2, 1, 50);
    bool found = false;
    for (long long row = 0; row < head[0]; ++row) found |= has_descent(in.numbers(head[1], 0, 500));
    return found;
  };
  EXPECT_EQ(shrunk(matrix, fails), "1 2\n1 0\n");
}

TEST(Shrink, CutsAGridOfDigits) {
  Random random{8};
  std::string grid = "9 14\n";
  for (int row = 0; row < 9; ++row) grid += random_word(random, 14, "011");
  const auto fails = [](StrictReader& in) {
    const Numbers head = in.numbers(2, 1, 50);
    bool found = false;
    for (long long row = 0; row < head[0]; ++row) found |= contains(in.word(head[1]), "101");
    return found;
  };
  EXPECT_EQ(shrunk(grid, fails), "1 3\n101\n");
}

TEST(Shrink, CutsStringsWithAndWithoutALength) {
  Random random{9};
  const auto repeats = [](const std::string& text) {
    return std::ranges::adjacent_find(text) != text.end();
  };
  const std::string word = random_word(random, 500, "cdefghijklmnopqrstuvwxyz");
  EXPECT_EQ(shrunk(word, [&](StrictReader& in) { return repeats(in.word(-1)); }), "aa\n");
  EXPECT_EQ(
      shrunk("500\n" + word, [&](StrictReader& in) { return repeats(in.word(in.number(1, 999))); }),
      "2\naa\n");
}

TEST(Shrink, KeepsBracketsBalanced) {
  const auto fails = [](StrictReader& in) {
    int depth = 0;
    int deepest = 0;
    for (const char c : in.word(-1)) {
      depth += c == '(' ? 1 : -1;
      StrictReader::require(depth >= 0 && (c == '(' || c == ')'));
      deepest = std::max(deepest, depth);
    }
    StrictReader::require(depth == 0);
    return deepest >= 3;
  };
  EXPECT_EQ(shrunk("(()())((()(()))())()(())\n", fails), "((()))\n");
}

std::string sorted_cases(int count) {
  std::string text;
  for (int i = 0; i < count; ++i) text += fmt::format("3\n5\n{}\n90\n", 10 + i);
  return text;
}

Numbers read_column(StrictReader& in, long long n) {
  Numbers values;
  while (std::ssize(values) < n) values.push_back(in.number(1, 100));
  return values;
}

TEST(Shrink, KeepsOneOfSeveralTestCases) {
  const auto fails = [](StrictReader& in) {
    bool found = false;
    for (long long t = in.number(1, 99); t > 0; --t)
      found |= has_descent(read_column(in, in.number(1, 99)));
    return found;
  };
  EXPECT_EQ(shrunk("31\n" + sorted_cases(20) + "4\n7\n50\n40\n60\n" + sorted_cases(10), fails),
            "1\n2\n2\n1\n");
}

TEST(Shrink, KeepsTwoTestCasesForStateThatIsNotReset) {
  const auto fails = [](StrictReader& in) {
    long long longest = 0;
    bool stale = false;
    for (long long t = in.number(1, 99); t > 0; --t) {
      const long long n = in.number(1, 99);
      in.numbers(n, 1, 99);
      stale |= n < longest;
      longest = std::max(longest, n);
    }
    return stale;
  };
  EXPECT_EQ(shrunk("5\n2\n7 8\n3\n4 5 6\n5\n9 8 7 6 5\n4\n11 12 13 14\n6\n1 2 3 4 5 6\n", fails),
            "2\n2\n1 1\n1\n1\n");
}

TEST(Shrink, CutsGraphsInSeveralTestCasesWhoseHeadsLookLikeEdges) {
  Random random{12};
  std::string input = "8\n";
  for (std::size_t i = 0; i < 8; ++i) {
    input +=
        fmt::format("{} {}\n", 20 + i, 40 - i) + random_edges(random, 20 + i, 40 - i, 1, false);
  }
  const auto graphs_with_a_fork = [](StrictReader& in) {
    int count = 0;
    for (long long t = in.number(1, 99); t > 0; --t) {
      const Numbers head = in.numbers(2, 1, 99);
      count += read_connected_graph(in, head[0], head[1], 1, 2) > 1 ? 1 : 0;
    }
    return count;
  };
  const auto at_least = [&](int count) {
    return [=](StrictReader& in) { return graphs_with_a_fork(in) >= count; };
  };
  EXPECT_EQ(shrunk(input, at_least(1)).size(), std::string{"1\n3 2\n1 2\n1 3\n"}.size());
  EXPECT_EQ(shrunk(input, at_least(2)).size(),
            std::string{"2\n3 2\n1 2\n1 3\n3 2\n1 2\n1 3\n"}.size());
}

TEST(Shrink, CutsALargeArrayWithAsManyQueries) {
  Random random{13};
  std::string input = "2000 2000\n" + random_line(random, 2000, 1, 1e9);
  for (int i = 0; i < 2000; ++i) {
    const std::size_t left = 1 + random.below(2000);
    input += fmt::format("{} {}\n", left, left + random.below(2001 - left));
  }
  const auto overflows = [](StrictReader& in) {
    const Numbers head = in.numbers(2, 1, 1e5);
    const Numbers values = in.numbers(head[0], 1, 1e9);
    bool found = false;
    for (long long i = 0; i < head[1]; ++i) {
      const Numbers range = in.numbers(2, 1, head[0]);
      StrictReader::require(range[0] <= range[1]);
      found |=
          std::accumulate(values.begin() + range[0] - 1, values.begin() + range[1], 0LL) >> 31 > 0;
    }
    return found;
  };
  EXPECT_THAT(shrunk(input, overflows),
              AnyOf(testing::StartsWith("3 1\n"), testing::StartsWith("4 1\n")));
}

TEST(Shrink, KeepsTheMarkThatEndsTheTestCases) {
  const auto fails = [](StrictReader& in) {
    bool found = false;
    while (const long long n = in.number(0, 99)) found |= has_descent(read_column(in, n));
    return found;
  };
  EXPECT_EQ(shrunk(sorted_cases(9) + "3\n50\n40\n60\n" + sorted_cases(9) + "0\n", fails),
            "2\n2\n1\n0\n");
}

TEST(Shrink, MovesQueriesAlongWithTheirArray) {
  Random random{10};
  std::string input = "100 61\n" + random_line(random, 100, 1000, 9999);
  for (int i = 0; i < 30; ++i) input += fmt::format("2 {}\n1 {} {}\n", 1 + i, 3 + i, 50 + i);
  const auto fails = [](StrictReader& in) {
    const Numbers head = in.numbers(2, 1, 1000);
    const Numbers values = in.numbers(head[0], 1, 9999);
    bool found = false;
    for (long long i = 0; i < head[1]; ++i) {
      const Numbers query = in.numbers(-1, 1, std::max(2LL, head[0]));
      StrictReader::require(!query.empty() && query[0] <= 2 && std::ssize(query) == 4 - query[0]);
      StrictReader::require(query[1] <= query.back() && query.back() <= head[0]);
      found |= query[0] == 1 && query[2] == head[0] && values[query[1] - 1] != values.back();
    }
    return found;
  };
  EXPECT_THAT(shrunk(input + "1 70 100\n", fails), AnyOf("2 1\n1 2\n1 1 2\n", "2 1\n2 1\n1 1 2\n"));
}

TEST(Shrink, RandomVariationsHelpWhereNoSingleStepDoes) {
  // Each row and column has a letter that must stay, so nothing can go until letters move.
  const auto fails = [](StrictReader& in) {
    const Numbers head = in.numbers(2, 1, 9);
    std::string cells;
    for (long long row = 0; row < head[0]; ++row) cells += in.word(head[1]);
    for (const char c : {'X', 'Y', 'Z'}) StrictReader::require(std::ranges::count(cells, c) == 1);
    return true;
  };
  const std::string diagonal = "3 3\nX..\n.Y.\n..Z\n";
  EXPECT_EQ(shrunk(diagonal, fails), diagonal);
  EXPECT_LE(shrunk(diagonal, fails, 1000, 100).size(), std::string{"2 2\nXY\nZ.\n"}.size());
}

TEST(Shrink, TriesNothingOnceTimeIsUp) {
  const auto trial = [](const std::string&) {
    ADD_FAILURE();
    return Trial::fails;
  };
  EXPECT_EQ(shrink("2\n5 6\n", trial, Deadline::after({})), "2\n5 6\n");
}

TEST(Shrink, GivesAFailingInputNoLargerThanTheFirstForAnyText) {
  Random random{11};
  for (int round = 0; round < 150; ++round) {
    const std::string input = random_word(random, 1 + round % 30, "0112233  \n\n-a#");
    std::set<std::string> failing{input};
    const auto trial = [&](const std::string& text) {
      const Trial verdict = random.pick(
          std::array{Trial::illegal, Trial::passes, Trial::illegal, Trial::passes, Trial::fails});
      if (verdict == Trial::fails) failing.insert(text);
      return verdict;
    };
    const std::string result =
        shrink(input, trial, Deadline::after(std::chrono::minutes{5}), {.variations = 10});
    EXPECT_TRUE(failing.contains(result) && result.size() <= input.size()) << input;
  }
}

}  // namespace
}  // namespace judge::explain
