#include "grade/sanitizers/report.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "grade/workspace.hpp"
#include "harness/harness.hpp"

namespace judge::grade {
namespace {

// Empty if nothing is found.
std::string finding_in(std::string_view errors, const OwnSources& sources) {
  const auto fault = read_sanitizer_report(errors, sources);
  return fault ? fmt::format("line {} {}", fault->line, fault->words) : "";
}

struct PlantedFault {
  std::string statement;
  std::string words;  // After "line N ".
};

// One program with each statement on a line of its own, run once for each.
void expect_findings(const std::string& file_name, const std::string& preamble,
                     const std::vector<PlantedFault>& faults) {
  std::string source = preamble + "\n  int which = 0, zero = 0; scanf(\"%d %d\", &which, &zero);\n";
  const auto first_line = static_cast<std::size_t>(std::ranges::count(source, '\n')) + 1;
  for (std::size_t i = 0; i < faults.size(); ++i) {
    source += fmt::format("\tif (which == {}) {{ {} }}\n", i, faults[i].statement);
  }
  source += "}\n";

  grade::Workspace workspace{{}, {.cache_folder = test::shared_cache()}};
  const auto language = workspace.toolchain.language_of(file_name).value_or("");
  const auto build = workspace.build({file_name, language, {file_name, Blob::from_text(source)}},
                                     toolchain::BuildMode::sanitized);
  ASSERT_TRUE(build.program) << build.log;
  for (std::size_t i = 0; i < faults.size(); ++i) {
    auto request =
        build.program->request(sandbox::Role::submission, {.time = std::chrono::seconds{20}});
    request.input = Blob::from_text(fmt::format("{} 0\n", i));
    auto outcome = workspace.runners.run(request);
    build.program->interpret(outcome);
    const std::string& words = faults[i].words;
    EXPECT_EQ(finding_in(outcome.errors, {{file_name, source}}),
              words.starts_with("line ") ? words : fmt::format("line {} {}", first_line + i, words))
        << outcome.errors.substr(0, 1500);
  }
}

TEST(SanitizerReport, NamesFaultsInC) {
  expect_findings(
      "my answer (2).c",
      "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
      "int board[10][12], line[10];\n"
      "int at(int* p, int i) { return p[i]; }\n"
      "int deeper(int n) { return deeper(n + 1) + at(line, 0); }\n"
      "int main(void) {",
      {{"return line[zero] + board[zero + 10][0];", "reads board[10], which has 10 elements"},
       {"board[zero][zero - 1] += 1;", "writes board[zero][-1], which has 12 elements"},
       {"fputs(\"debug\", stderr); return line[line[0] + 11];",
        "reads line[11], which has 10 elements"},
       {"int* p = malloc(40); p[10 + zero] = 1;",
        "writes past the end of a block of 40 bytes from malloc or new"},
       {"return at(line, 10);", "line 5 reads past the end of line"},
       {"int few[3] = {0}; return at(few, -1);", "line 5 reads before the start of few"},
       {"char word[3]; sscanf(\"abcdef\", \"%s\", word);", "writes past the end of word"},
       {"int* p = NULL; return *p;", "uses a null pointer"},
       {"return which * 2000000000;", "overflows: 8 * 2000000000 does not fit in int"},
       {"return 5 % zero;", "divides by zero"},
       {"return 1 << (zero + 40);", "shifts by 40 bits, which its type does not allow"},
       {"int* p = malloc(4); free(p); free(p);", "frees memory that was already freed"},
       {"assert(zero > 0);", "asserts zero > 0, which is false"},
       {"return deeper(0);", "line 6 overflows the stack: the recursion is endless or too deep"}});
}

TEST(SanitizerReport, NamesFaultsInCpp) {
  expect_findings(
      "main.cpp",
      "#include <cstdio>\n#include <queue>\n#include <string>\n#include <vector>\n"
      "int dx[4]; void drop(int* p) { delete p; }\n"
      "int main() {\n"
      "  std::vector<int> row(10), none; std::vector<std::vector<int>> grid(2, row);\n"
      "  std::queue<int> todo; std::string word = \"abc\";",
      {{"return dx[zero] + row[zero + 10];", "reads row[10], which has 10 elements"},
       {"row[zero - 1] = 1;", "writes row[-1], which has 10 elements"},
       {"return grid[2][zero];", "reads grid[2], which has 2 elements"},
       {"return grid[zero][10];", "reads grid[zero][10], which has 10 elements"},
       {"return row[zero] + none[zero];", "uses index 0 of a container that is empty"},
       {"return dx[zero + 4];", "reads dx[4], which has 4 elements"},
       {"return row.at(12);", "calls at(12) on row, which has 10 elements"},
       {"return grid.at(0).at(-1);", "calls at(-1) on a container, which has 10 elements"},
       {"return word.at(3);", "calls at(3) on word, which has 3 elements"},
       {"return word[7];", "uses an index outside word"},
       {"return todo.front();", "calls todo.front() when todo is empty"},
       {"todo.pop();", "calls todo.pop() when todo is empty"},
       {"return none.back();", "calls none.back() when none is empty"},
       {"return *row.end();", "uses end() as if it were an element"},
       {"int* p = new int; drop(p); return *p;", "reads memory that line 5 freed"},
       {"return std::stoi(word);", "throws std::invalid_argument, and nothing catches it"}});
}

TEST(SanitizerReport, FindsNothingInAProgramsOwnMessages) {
  EXPECT_FALSE(read_sanitizer_report("main.c:1: checking\nError: bad\n", {{"main.c", "int x;\n"}}));
}

TEST(SanitizerReport, IgnoresSubscriptsInCommentsAndLiterals) {
  const auto finding =
      finding_in("a.c:1: runtime error: index 4 out of bounds for type 'int [4]'\n",
                 {{"a.c", "printf(\"v[%d]\", seen[n]);  // not other[n]\n"}});
  EXPECT_EQ(finding, "line 1 reads seen[4], which has 4 elements");
}

TEST(SanitizerReport, IgnoresOtherFilesAndLinesThatDoNotExist) {
  EXPECT_FALSE(read_sanitizer_report("domain.c:1:2: runtime error: division by zero\n",
                                     {{"main.c", "x\n"}}));
  EXPECT_FALSE(read_sanitizer_report("/usr/include/list.h:1: runtime error: division by zero\n",
                                     {{"list.h", "x\n"}}));
  EXPECT_FALSE(
      read_sanitizer_report("main.c:2:2: runtime error: division by zero\n", {{"main.c", "x\n"}}));
}

TEST(SanitizerReport, TellsFilesOfOneNameApart) {
  const auto fault =
      read_sanitizer_report("./src/../lib/a.h:2:3: runtime error: division by zero\n",
                            {{"a.h", "x\ny\n"}, {"lib/a.h", "x\ny\n"}});
  EXPECT_EQ(fault.value_or(FaultyLine{}).file, "lib/a.h");
}

}  // namespace
}  // namespace judge::grade
