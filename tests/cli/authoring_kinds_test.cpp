#include "cli/sum_course.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// The problem "sum", as a function in Python with visible and hidden `code` cases.
class FunctionCourse : public SumCourse {
 protected:
  FunctionCourse() {
    fs::remove(course_ / "reference/sum.c");
    write("reference/sum.py", "def add(a, b):\n    return 0 if a > 99 else a + b\n");
    write("problems/sum/tests/samples.yaml", "- code: print(add(1, 2))\n");
    write("problems/sum/tests/secret.yaml",
          "hidden: true\ncases:\n- code: print(add(77, 7654321))\n");
  }
};

TEST_F(FunctionCourse, TakesANewCaseFromTheCommandLine) {
  const std::vector<std::string> add{"add", "sum", "--code", "x = add(20, 22)\nprint(x)"};
  EXPECT_THAT(judge(add).out, AllOf(HasSubstr("Added extra/1"), HasSubstr("42"))) << last_.err;
  EXPECT_EQ(course_.read("problems/sum/tests/extra.yaml"),
            "cases:\n  - code: |\n      x = add(20, 22)\n      print(x)\n");
  EXPECT_THAT(judge(add).out, HasSubstr("the same as extra/1"));
  EXPECT_EQ(judge({"add", "sum", "--code", "print(ad(1, 2))"}).exit_code, 3);
  EXPECT_THAT(judge({"show", "sum", "extra"}).out,
              AllOf(HasSubstr("print(x)"), Not(HasSubstr("Input"))));
}

TEST_F(FunctionCourse, IsAuditedButNotSearched) {
  const auto audit = nlohmann::json::parse(judge({"audit", "sum", "--format", "json"}).out);
  std::map<std::string, std::string> statuses;
  for (const auto& mutant : audit.at("mutants"))
    statuses[mutant.at("change")] = mutant.at("status");
  EXPECT_EQ(statuses.at(R"("+" becomes "-")"), "caught");
  EXPECT_EQ(statuses.at(R"(">" becomes ">=")"), "undecided");
  EXPECT_THAT(audit.at("note").get<std::string>(), HasSubstr("these cases have code"));

  write("sum.py", "def add(a, b):\n    return 3\n");
  EXPECT_EQ(judge({"stress", "sum.py"}).exit_code, 2);
  EXPECT_THAT(last_.err, HasSubstr("these cases have code"));
  EXPECT_THAT(judge({"grade", "sum.py", "--explain"}).out, HasSubstr("No search was made"));
}

// The problem "sum", as two files and a provided header.
class ProjectCourse : public SumCourse {
 protected:
  ProjectCourse() {
    fs::remove(course_ / "reference/sum.c");
    configure("files: [main.c, add.c]\nprovide: given\n");
    write("problems/sum/given/add.h", header);
    write("reference/sum/add.h", header);
    write("reference/sum/add.c", "long long add(long long a, long long b) { return a + b; }\n");
    write("reference/sum/main.c", main_file);
  }

  static constexpr const char* header = "long long add(long long first, long long second);\n";
  static constexpr const char* main_file = R"(#include <stdio.h>
#include "add.h"
int main(int count, char** words) {
  long long a, b;
  FILE* in = count > 1 ? fopen(words[1], "r") : stdin;
  if (in == NULL) return 4;
  fscanf(in, "%lld %lld", &a, &b);
  fprintf(count > 2 ? fopen(words[2], "w") : stdout, "%lld\n", add(a, b));
})";
};

TEST_F(ProjectCourse, TakesACaseWithArgumentsAndFiles) {
  write("two.txt", "\uFEFF30 12\r\n");
  judge({"add", "sum", "--args", "two.txt 'my sum'", "--file", "two.txt", "--writes", "my sum"});
  EXPECT_THAT(last_.out, AllOf(HasSubstr("Writes my sum"), HasSubstr("42"))) << last_.err;
  EXPECT_EQ(judge({"add", "sum", "--args", "nothing"}).exit_code, 3);
  EXPECT_EQ(judge({"add", "sum", "--args", "nothing", "--exit-code", "4"}).exit_code, 0);
  EXPECT_EQ(course_.read("problems/sum/tests/extra.yaml"),
            "cases:\n  - args: [two.txt, my sum]\n    files: {two.txt: \"30 12\\n\"}\n"
            "    writes: [my sum]\n  - args: [nothing]\n    exit_code: 4\n");
  const auto shown = nlohmann::json::parse(judge({"show", "sum", "extra", "--format", "json"}).out);
  EXPECT_EQ(shown.at("cases")[0].at("writes")[0].at("text"), "42\n");
  EXPECT_EQ(shown.at("cases")[1].at("exit_code"), 4);
  EXPECT_THAT(judge({"show", "sum"}).out, HasSubstr("Hand in: main.c, add.c\nProvided: add.h"));
  EXPECT_THAT(judge({"add", "sum", "--code", "add(1, 2);"}).err, HasSubstr("takes several"));
}

TEST_F(ProjectCourse, WithABuildTakesOnlyLanguagesThatItCanMake) {
  configure("build: {command: cc *.c -o sum, program: sum}");
  write("mine.py", "print(3)\n");
  const auto report = nlohmann::json::parse(judge({"grade", "mine.py", "--format", "json"}).out);
  EXPECT_EQ(report.at("submissions").at(0).at("verdict"), "CE") << last_.out;
}

TEST_F(ProjectCourse, IsSearchedAndAuditedInEveryFile) {
  configure("{files: [main.c, add.c], provide: given, generator: gen.c, stress: '{seed}'}");
  write("problems/sum/gen.c",
        "#include <stdio.h>\nint main(int n, char** s) { printf(\"-1 %s\\n\", s[1]); }");
  write("mine/main.c", main_file);
  write("mine/add.c", "long long add(long long a, long long b) { return a == -1 ? 0 : a + b; }\n");
  EXPECT_THAT(judge({"stress", "mine", "--student", "s001"}).out, HasSubstr("Counterexample"))
      << last_.err;

  const auto audit =
      nlohmann::json::parse(judge({"audit", "sum", "--budget", "0", "--format", "json"}).out);
  std::set<std::string> files;
  for (const auto& mutant : audit.at("mutants")) files.insert(mutant.at("file").get<std::string>());
  EXPECT_THAT(files, testing::ElementsAre("add.c", "main.c"));
}

using ProjectCourseFootprint = ProjectCourse;

TEST_F(ProjectCourseFootprint, IsPackedWithoutWhatHiddenSetsGive) {
  const std::string hidden_header =
      std::string{header} + "// a private remark that only the hidden set has\n";
  write("problems/sum/large/add.h", hidden_header);
  write("problems/sum/tests/secret.yaml",
        "{hidden: true, needs: samples, provide: ../large, cases: [{args: d, files: {d: 7654321 "
        "1}}]}");
  write("problems/sum/tests/tail.yaml",
        "{needs: secret, cases: [{args: d e, files: {d: 5 6}, writes: e, weight: 3}]}");
  const Folder place;
  ASSERT_EQ(judge({"pack", "-o", place / "out"}).exit_code, 0) << last_.err;
  for (const auto& entry : fs::recursive_directory_iterator{place / "out/problems"}) {
    if (!entry.is_regular_file()) continue;
    EXPECT_THAT(read_file(entry.path()),
                AllOf(Not(HasSubstr("private")), Not(HasSubstr("7654321"))));
  }
  EXPECT_THAT(place.read("out/problems/sum/tests/tail.yaml"),
              AllOf(HasSubstr("needs: [samples]"), HasSubstr("weight: 3"), HasSubstr("11")));

  write("problems/sum/check.c", "#include \"copy.h\"\nint main() { return 0; }");
  write("problems/sum/copy.h", hidden_header);
  write("problems/sum/tests/tail.yaml", "{compare: {checker: ../check.c}, cases: [input: 1 1]}");
  EXPECT_EQ(judge({"pack", "-o", place / "out"}).exit_code, 2);
  EXPECT_THAT(last_.err, HasSubstr("a file of the hidden set secret"));
}

}  // namespace
}  // namespace judge::test
