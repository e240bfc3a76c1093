#include "cli/import_fixture.hpp"

namespace judge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr auto import_validator = R"(#include <stdio.h>
#include <stdlib.h>
#include "codes.h"
int main(int n, char** args) {
  int a;
  return n == 2 && scanf("%d", &a) == 1 && a <= atoi(args[1]) ? YES : NO;
})";
constexpr auto import_codes = "enum { YES = 42, NO = 43 };\n";

TEST_F(Import, CarriesOverALegacyPackage) {
  put("problem.yaml",
      "type: scoring\nlicense: cc0\nvalidator_flags: float_tolerance 1e-3\nlimits: {memory: 64}");
  put("problem_statement/problem.en.tex", "\\problemname{Two Numbers}\n");
  put("data/testdata.yaml", "grader_flags: ignore_sample\ninput_validator_flags: 100");
  put("data/secret/small/testdata.yaml",
      "{accept_score: 30, grader_flags: min, input_validator_flags: 9}");
  put("data/secret/large/testdata.yaml", "{accept_score: 10, on_reject: continue}");
  put_case("sample/1", 1, 2);
  put_case("secret/small/1", 3, 4);
  put_case("secret/small/2", 5, 6);
  put_case("secret/large/1", 50, 60);
  put_case("secret/large/2", 70, 80);
  put("input_validators/range/range.c", import_validator);
  put("input_validators/range/codes.h", import_codes);
  put("input_validators/format.ctd", "");
  put("input_validators/broken.c", "not C");
  put("submissions/accepted/sum.c", sum_program());
  put("submissions/accepted/sum.hs", "");
  put("submissions/wrong_answer/sum.c", sum_program("puts(\"3\");"));
  put("submissions/run_time_error/late.c", sum_program("return a == 70;"));
  put("attachments/tool.py", "");

  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_THAT(said_,
              AllOf(HasSubstr("Two Numbers"), HasSubstr("states no time limit"),
                    HasSubstr("format.ctd"), HasSubstr("broken.c: it does not compile"),
                    HasSubstr("accepted/sum.hs"), HasSubstr("attachments/"), HasSubstr("license")));
  EXPECT_THAT(read("problem.yaml"),
              AllOf(HasSubstr("memory: 64MB"), HasSubstr("ignore_case: true\n  float: 0.001"),
                    HasSubstr("sum_wrong_answer.c: WA"), HasSubstr("late.c: [RE, MLE, WA]")));
  EXPECT_THAT(read("tests/small.yaml"),
              testing::StartsWith("weight: 30\nscoring: all\nhidden: true\nvalidator_args: [9]\n"));
  EXPECT_THAT(read("tests/samples.yaml"), Not(HasSubstr("hidden")));

  fs::remove_all(outside_ / "Two Sum");
  EXPECT_EQ(judge({"verify"}).exit_code, 0) << said_;
  const auto result = grade(R"(printf("%lld.0001\n", a == 5 || a == 70 ? 0 : a + b);)");
  EXPECT_EQ(result.at("score"), 10);
  EXPECT_EQ(result.at("max_score"), 50);
}

TEST_F(Import, CarriesOverACurrentPackageFromAZip) {
  put("problem.yaml",
      "problem_format_version: 2025-09\ntype: [scoring]\nname: {sv: Summa, en: Sum}\n"
      "limits: {time_limit: 1.5}\nconstants: {slack: 1}\nlanguages: [c, python3, go]");
  put("statement/problem.en.md", "Within {{slack}}.");
  put("data/secret/a/test_group.yaml", "max_score: 40\noutput_validator_args: ['{{slack}}']");
  put("data/secret/b/test_group.yaml",
      "{max_score: 60, score_aggregation: sum, require_pass: sample}");
  put_case("sample/1", 1, 2);
  put_case("secret/a/deep/1", 3, 4);
  put_case("secret/b/1", 5, 6);
  put_case("secret/b/2", 7, 8);
  put("output_validator/codes.h", import_codes);
  put("output_validator/near.c",
      "int near(int a, int b, int slack) { return a - b <= slack && b - a <= slack; }");
  put("output_validator/check.c", R"(#include <stdio.h>
#include <stdlib.h>
#include "codes.h"
int near(int, int, int);
int main(int n, char** args) {
  int want, got;
  if (fscanf(fopen(args[2], "r"), "%d", &want) != 1 || scanf("%d", &got) != 1) return NO;
  return near(want, got, n > 4 ? atoi(args[4]) : 0) ? YES : NO;
})");
  put("submissions/accepted/sum.c", sum_program());
  put("submissions/odd/three.c", sum_program("puts(\"3\");"));
  put("submissions/submissions.yaml", "odd/*.c: {permitted: [AC, WA], required: [WA]}");
  ASSERT_EQ(
      run({"python3", "-m", "zipfile", "-c", "two_sum.zip", "Two Sum"}, {.folder = outside_.path()})
          .exit_code,
      0);

  ASSERT_EQ(judge({"import", outside_ / "two_sum.zip", "--id", "two-sum"}).exit_code, 0) << said_;
  EXPECT_THAT(said_, AllOf(Not(HasSubstr("require_pass")), HasSubstr("languages go")));
  EXPECT_THAT(read("problem.yaml"),
              AllOf(HasSubstr("title: Sum\n"), HasSubstr("python:\n    time: 1.5s"),
                    HasSubstr("[c, python, pypy]"), HasSubstr("three.c: WA")));
  EXPECT_EQ(read("statement.md"), "Within 1.");
  EXPECT_EQ(judge({"verify"}).exit_code, 0) << said_;
  EXPECT_EQ(grade(R"(printf("%lld\n", a + b + (a != 7 && a != 1));)").at("score"), 70);
  EXPECT_EQ(grade(R"(printf("%lld\n", a + b + (a == 1));)").at("score"), 40);
}

TEST_F(Import, CarriesOverAnInteractivePackage) {
  put("problem.yaml", "validation: custom interactive");
  put(".timelimit", "2\n");
  put("data/secret/1.in", "20 22\n");
  put("output_validators/talk.c", R"(#include <stdio.h>
int main(int n, char** args) {
  int a, b, sum;
  if (fscanf(fopen(args[1], "r"), "%d %d", &a, &b) != 2) return 1;
  printf("%d %d\n", a, b);
  fflush(stdout);
  return scanf("%d", &sum) == 1 && sum == a + b ? 42 : 43;
})");
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_THAT(said_, AllOf(HasSubstr("2 s"), HasSubstr("interactor")));
  EXPECT_EQ(grade(R"(puts("42");)").at("verdict"), "AC");
  EXPECT_EQ(grade(R"(puts("41");)").at("verdict"), "WA");
}

TEST_F(Import, ReadsTheDefaultValidatorsFlags) {
  put("problem.yaml", "validator_flags: case_sensitive space_change_sensitive");
  put_case("secret/1", 1, 2);
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_THAT(read("problem.yaml"), testing::EndsWith("compare:\n  mode: exact\n"));
}

TEST_F(Import, HidesPlainTestsThatAreNamedAsHidden) {
  for (const std::string name : {"1", "Hidden_test2", "big/private3", "secret_santa4"}) {
    put(name + ".in", name);
    put(name + ".out", name);
  }
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_THAT(read("tests/main.yaml"), AllOf(HasSubstr("santa4"), Not(HasSubstr("idden"))));
  EXPECT_THAT(read("tests/hidden.yaml"), AllOf(HasSubstr("hidden: true"), HasSubstr("test2")));
  EXPECT_THAT(read("tests/hidden-big.yaml"), HasSubstr("hidden: true"));

  for (const char* name : {"1.in", "1.out"}) outside_.write(fs::path{"hw/private"} / name, "1");
  ASSERT_EQ(judge({"import", outside_ / "hw"}).exit_code, 0) << said_;
  EXPECT_THAT(course_.read("problems/hw/tests/main.yaml"), HasSubstr("hidden: true"));
}

TEST_F(Import, PairsPlainTestsHoweverTheyAreNamed) {
  const auto pair = [&](const std::string& input, const std::string& answer, int n) {
    put(input, std::to_string(n) + " 0\r\n");
    put(answer, std::to_string(n));
  };
  pair("10.in", "10.out", 10);
  pair("2.IN", "2.ans", 2);
  pair("input/input11.txt", "output/output11.txt", 11);
  pair("tests/12", "tests/12.a", 12);
  pair("test/sample-1.in", "test/sample-1.out", 1);
  pair("secret/x.y.in", "secret/x.y.out", 7);
  for (const char* other : {"-lonely.in", "orphan.out", "check.cpp", ".DS_Store"}) put(other, "");

  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_THAT(said_,
              AllOf(HasSubstr("lonely.in"), HasSubstr("orphan.out"), HasSubstr("check.cpp")));
  const auto result = grade(R"(printf("%lld\n", a + b);)");
  EXPECT_EQ(result.at("score"), 100);
  std::string names;
  for (const auto& one : result.at("cases")) {
    names += one.at("set").get<std::string>() + "/" + one.at("name").get<std::string>() + " ";
  }
  EXPECT_EQ(names, "samples/sample-1 main/2 main/10 main/11 main/12 secret/1 ");
}

TEST_F(Import, RefusesWhatItCouldNotJudgeAndWritesNothing) {
  const auto expect_refusal = [&](const std::string& cause) {
    EXPECT_EQ(run_import(), 2) << cause;
    EXPECT_THAT(said_, HasSubstr(cause));
    EXPECT_TRUE(fs::is_empty(course_.path())) << cause;
  };
  expect_refusal("no such folder");
  put("notes.txt", "");
  expect_refusal("no tests were found");
  put_case("secret/1", 1, 2);
  put("problem.yaml", "name: x\nlimits: {memory: lots}");
  expect_refusal("problem.yaml:2: limits.memory must be a number");
  put("problem.yaml", "problem_format_version: 2025-09\ntype: multi-pass");
  expect_refusal("multi-pass");
  put("problem.yaml", "validation: custom");
  expect_refusal("without its output validator");
  put("output_validators/check.c", "not C");
  expect_refusal("does not compile");
  put("problem.yaml", "");
  outside_.write("private.txt", "");
  fs::create_symlink(outside_ / "private.txt", outside_ / "Two Sum/data/secret/2.in");
  expect_refusal("2.in: this link does not lead to anything inside");
  fs::remove(outside_ / "Two Sum/data/secret/2.in");
  fs::create_directory_symlink("..", outside_ / "Two Sum/data/secret/up");
  expect_refusal("in a circle");
}

TEST_F(Import, ReadsAPackageInTheCoursesEncoding) {
  course_.write("course.yaml", "encoding: CP1251");
  fs::create_directory(course_ / "problems");
  put("problem.yaml", "name: \xC4\xE0\nconstants: {word: \xC4\xE0}");
  put("statement/problem.md", "\xC4\xE0 {{word}}");
  put("data/secret/1.in", "\xC4\xE0\n");
  put("data/secret/1.ans", "\n\x98\n");
  EXPECT_EQ(run_import(), 2);
  EXPECT_THAT(said_, HasSubstr("1.ans: line 2 of this file has bytes that are not valid CP1251"));
  put("data/secret/1.ans", "\xC4\xE0!\n");
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_THAT(read("problem.yaml"), HasSubstr("title: Да\n"));
  EXPECT_THAT(said_, HasSubstr("the encoding is CP1251: data/secret/1.in, data/secret/1.ans"));
  EXPECT_EQ(read("statement.md"), "Да Да");
  EXPECT_THAT(read("tests/secret.yaml"), AllOf(HasSubstr(" Да\n"), HasSubstr(" Да!\n")));
}

TEST_F(Import, KeepsEveryByteOfInputsAndAnswers) {
  using namespace std::literals;
  const std::vector<std::string> texts{
      "1 2",     "1\r\n2\r\n", "1\r2", "\uFEFFx\n", "\xC4\xE0",     "",
      "1  \n\n", "\n",         " ",    "a\0b\n"s,   "\xFF\xFEx\0"s, std::string(9000, '7')};
  for (const std::string folder : {"", "data/secret/"}) {
    for (std::size_t i = 0; i < texts.size(); ++i) {
      for (const char* end : {".in", ".ans"}) put(folder + std::to_string(i) + end, texts[i]);
    }
    const std::string id = folder.empty() ? "plain" : "kattis";
    put("problem.yaml", "validator_flags: case_sensitive space_change_sensitive");
    ASSERT_EQ(judge({"import", outside_ / "Two Sum", "--id", id}).exit_code, 0) << said_;
    EXPECT_THAT(said_, HasSubstr("remove `verbatim: true`"));
    if (folder.empty()) course_.write("problems/plain/problem.yaml", "compare: exact");
    // Copying passes only if input and answer agree.
    course_.write("copy.c",
                  "#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) != EOF;) "
                  "putchar(c); }");
    EXPECT_EQ(judge({"grade", "copy.c", "-p", id}).exit_code, 0) << said_;
  }
  course_.write("count.c",
                "#include <stdio.h>\nint main(void) { int n = 0; while (getchar() != EOF) ++n; "
                "printf(\"%d\", n); }");
  for (std::size_t i = 0; i < texts.size(); ++i) {
    outside_.write("sizes/" + std::to_string(i) + ".in", texts[i]);
    outside_.write("sizes/" + std::to_string(i) + ".out", std::to_string(texts[i].size()));
  }
  ASSERT_EQ(judge({"import", outside_ / "sizes"}).exit_code, 0) << said_;
  EXPECT_EQ(judge({"grade", "count.c", "-p", "sizes"}).exit_code, 0) << said_;

  // Without the key, a course is read as it always was.
  const std::string set = "problems/sizes/tests/main.yaml";
  course_.write(set, replace_all(course_.read(set), "verbatim: true", "verbatim: false"));
  EXPECT_EQ(judge({"grade", "count.c", "-p", "sizes"}).exit_code, 1) << said_;
}

TEST_F(Import, NamesAnotherSystemsPackageAndWritesNothing) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> packages{
      {{"init.yml"}, "DMOJ"},
      {{"task.yaml"}, "CMS"},
      {{"info.toml"}, "Library Checker"},
      {{"problem.conf"}, "UOJ"},
      {{"problem.yaml", "testdata/2.in"}, "Hydro"},
      {{"week1/a/init.yml"}, "DMOJ"},
      {{"doall.sh", "statements/english/example.01"}, "Polygon package without its problem.xml"},
      {{"contest.xml", "problems/a/problem.xml", "problems/b/problem.xml"},
       "holds Polygon packages: problems/a, problems/b"},
      {{"a/problem.yaml", "a/data/secret/1.in"}, "holds Kattis packages: a"}};
  const auto put_loose_case = [&] {
    fs::remove_all(outside_ / "Two Sum");
    put("1.in", "1 2\n");
    put("1.out", "3\n");
  };
  for (const auto& [files, system] : packages) {
    put_loose_case();
    for (const std::string& file : files) put(file, "");
    EXPECT_EQ(run_import(), 2) << system;
    EXPECT_THAT(said_, HasSubstr(system));
    EXPECT_TRUE(fs::is_empty(course_.path())) << system;
  }
  put_loose_case();
  put("config.yaml", "colour: red");
  EXPECT_EQ(run_import(), 0) << said_;
}

TEST_F(Import, NeverOverwrites) {
  put("1.in", "1 2");
  course_.write("reference/two-sum.c", sum_program());
  ASSERT_EQ(run_import(), 0) << said_;
  EXPECT_EQ(course_.read("reference/two-sum.c"), sum_program());
  EXPECT_EQ(grade(R"(puts("3");)").at("verdict"), "AC");
  EXPECT_EQ(run_import(), 2);
  EXPECT_THAT(said_, HasSubstr("--id"));
}

}  // namespace
}  // namespace judge::test
