#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "harness/harness.hpp"
#include "support/text.hpp"

namespace judge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Explain : public testing::Test {
 protected:
  void SetUp() override {
    fs::copy(repository() / "tests/data/shapes", course_.path(), fs::copy_options::recursive);
    course_.write("problems/best-run/tests/secret.yaml",
                  "hidden: true\ncases:\n  - input: \"5\\n7654321 1 1 1 1\\n\"\n");
  }

  Finished grade(std::vector<std::string> args) {
    args.insert(args.begin(), "grade");
    return run_judge(args, {.folder = course_.path()});
  }
  nlohmann::json result_of(std::vector<std::string> args) {
    args.insert(args.end(), {"--format", "json"});
    return nlohmann::json::parse(grade(args).out)["submissions"][0];
  }
  // Has room for four numbers, and crashes on a fifth.
  void write_short_array(const std::string& file) {
    const std::string source =
        replace_all(course_.read("problems/best-run/solution.c"), "  while (n-- > 0) {\n",
                    "  static volatile int seen[4];\n"
                    "  seen[n - 1] = 1;\n"
                    "  if (n > 4) return 1;\n"
                    "  while (n-- > 0) {\n");
    course_.write(file, source);
  }

  Folder course_;
};

TEST_F(Explain, GivesACounterexampleAndALineForAHiddenFailure) {
  write_short_array("best-run.c");
  const auto plain = result_of({"best-run.c"});
  const auto explained = result_of({"best-run.c", "--explain"});
  EXPECT_FALSE(plain.contains("counterexample"));
  EXPECT_EQ(explained["counterexample"]["input"], "5\n0 0 0 0 0\n");
  EXPECT_EQ(explained["finding"]["text"], "line 8 writes seen[4], which has 4 elements");
  for (const char* key : {"verdict", "score", "sets"}) EXPECT_EQ(explained[key], plain[key]);
  EXPECT_THAT(explained.dump(), Not(HasSubstr("7654321")));
}

TEST_F(Explain, ReachesEveryFormatWithDetailsAndTheFeedback) {
  write_short_array("class/s001/best-run.c");
  const Finished finished = grade({"class", "--explain", "--feedback", "feedback", "--report",
                                   "r.html", "--report", "r.md", "--report", "r.xml"});
  std::vector<std::string> texts{finished.out, course_.read("r.html"), course_.read("r.md"),
                                 course_.read("r.xml")};
  for (const auto& entry : fs::recursive_directory_iterator{course_ / "feedback"}) {
    if (entry.is_regular_file() && contains(entry.path().string(), "s001"))
      texts.push_back(course_.read(entry.path()));
  }
  EXPECT_GT(texts.size(), 4);
  for (const std::string& text : texts) {
    EXPECT_THAT(text, AllOf(HasSubstr("0 0 0 0 0"), HasSubstr("which has 4 elements"),
                            Not(HasSubstr("7654321"))));
  }
}

TEST_F(Explain, NeverStartsFromAHiddenCase) {
  const std::string source =
      replace_all(course_.read("problems/best-run/solution.c"), "if (run > best)",
                  "if (value == 7654321) *(volatile int*)0 = 1;\nif (run > best)");
  course_.write("best-run.c", source);
  course_.write("problems/best-run/generator.c",
                "#include <stdio.h>\nint main() { puts(\"5\\n7654321 1 1 1 1\"); }");
  const std::string file = "problems/best-run/problem.yaml";
  course_.write(file, replace_all(course_.read(file), "validator: validator.c\n", ""));
  const auto result = result_of({"best-run.c", "--explain"});
  EXPECT_EQ(result["verdict"], "RE");
  EXPECT_FALSE(result.contains("counterexample"));
  EXPECT_FALSE(result.contains("finding"));
}

TEST_F(Explain, NamesTheLineWhereThereIsNoReference) {
  course_.write("problems/best-run/problem.yaml",
                "cases:\n  - {input: \"5\\n1 1 1 1 1\", output: 5}\n");
  fs::remove_all(course_ / "problems/best-run/tests");
  write_short_array("best-run.c");
  const auto result = result_of({"best-run.c", "--explain"});
  EXPECT_FALSE(result.contains("counterexample"));
  EXPECT_THAT(result["finding"]["text"].get<std::string>(), StartsWith("line 8 writes seen[4]"));
}

TEST_F(Explain, NamesTheLineAlthoughTheGeneratorDoesNotCompile) {
  course_.write("problems/best-run/generator.c", "int main( { confidential");
  course_.write("problems/best-run/tests/five.yaml", "- input: \"5\\n1 1 1 1 1\"\n");
  write_short_array("best-run.c");
  const auto result = result_of({"best-run.c", "--explain"});
  EXPECT_THAT(result.dump(),
              AllOf(HasSubstr("generator.c does not compile"), HasSubstr("line 8 writes seen[4]"),
                    Not(HasSubstr("confidential"))));
}

TEST_F(Explain, LeavesACompileErrorAsItIs) {
  course_.write("best-run.c", "int main() { return }");
  const auto result = result_of({"best-run.c", "--explain"});
  EXPECT_EQ(result["verdict"], "CE");
  EXPECT_FALSE(result.contains("search"));
}

}  // namespace
}  // namespace judge::test
