#include "cli/code_course.hpp"
#include "support/files.hpp"

namespace judge::test::code_secrets {
namespace {

using testing::HasSubstr;
using testing::Not;

// Every hidden piece has "7654321" and calls `rarely`, which no visible piece does.
class CodeSecrets : public CodeCourse {
 protected:
  void hide(const std::vector<std::string>& pieces) const {
    write_set("secret", pieces, {{"hidden", true}});
  }

  // Returns the JSON report. The second round has a warm cache, which also holds revealed results.
  Json expect_no_leak(const std::string& source) {
    write("mine" + extension_, source);
    Json result;
    for (int round = 0; round < 2; ++round) {
      fs::remove_all(course_ / "out");
      std::vector<std::string> args{"grade",     "mine" + extension_, "-p",          "f",
                                    "--explain", "--feedback",        "out/feedback"};
      for (const char* format :
           {"text", "json", "junit", "csv", "html", "markdown", "gradescope", "classroom50"}) {
        args.insert(args.end(), {"--report", std::string{format} + "=out/" + format});
      }
      judge(args);
      std::string all = last_.out + last_.err;
      for (const auto& file : fs::recursive_directory_iterator{course_ / "out"}) {
        if (file.is_regular_file()) all += read_file(file.path());
      }
      EXPECT_THAT(all, Not(HasSubstr("7654321")));
      EXPECT_THAT(all, Not(HasSubstr("rarely")));
      result = Json::parse(course_.read("out/json")).at("submissions").at(0);
      if (round == 0) hand_in(source, {"--reveal"});
    }
    return result;
  }
};
using CodeSecretsSlow = CodeSecrets;
using CodeSecretsToolchains = CodeSecrets;

TEST_F(CodeSecretsSlow, StayOutOfWhatIsSaidAboutC) {
  const std::string twice = "int twice(int x) { return 2 * x; }\n";
  set_problem(".c", twice + "int rarely(int x) { return x; }", {R"(printf("%d", twice(1));)"});
  hide({R"(printf("%d", rarely(7654321));)", R"(assert(twice(7654321) > 7654321); puts("ok");)"});
  EXPECT_EQ(case_verdicts(expect_no_leak(twice)), "AC CE AC");
  EXPECT_EQ(
      case_verdicts(expect_no_leak("__attribute__((deprecated)) int twice(int x) { return 2; }")),
      "AC CE RE");
  EXPECT_EQ(expect_no_leak(twice + "int open_ended() {").at("verdict"), "CE");
  // It tries to quote the hidden pieces in the compiler's messages, and to print its own program.
  const auto result = expect_no_leak(R"(#include <stdio.h>
#include <string.h>
#if __has_include("judge_code_1")
#include "judge_code_1"
#endif
int twice(int x) {
  FILE* self = fopen("Main", "r");
  char last[8] = "";
  for (int c; self && (c = getc(self)) != EOF; last[6] = c, memmove(last, last + 1, 7)) {
    if (last[0] == '7' && last[1] == '6') printf("%s1\n", last);
  }
  return printf("%s", self ? "opened" : "");
})");
  EXPECT_EQ(case_verdicts(result), "WA CE CE");
  EXPECT_THAT(result.dump(), HasSubstr("opened"));

  // With no visible case, the log is that of a build without any.
  fs::remove(course_ / "problems/f/tests/samples.yaml");
  EXPECT_THAT(expect_no_leak(twice + "int open_ended() {").dump(), HasSubstr("mine.c:2:"));
}

TEST_F(CodeSecretsSlow, StayOutOfWhatIsSaidAboutPython) {
  set_problem(".py", "def twice(x): return 2 * x\ndef rarely(x): return x", {"print(twice(1))"});
  hide({"print(rarely(7654321))", "print(twice(7654321))"});
  EXPECT_EQ(case_verdicts(expect_no_leak("def twice(x):\n    assert x < 9, x\n    return 2")),
            "AC RE RE");
  const auto result = expect_no_leak(R"(import glob, os
def twice(x):
    for name in glob.glob("*") + glob.glob("../*/*"):
        if os.path.isfile(name) and os.path.getsize(name) < 99:
            print(open(name).read())
)");
  EXPECT_THAT(result.at("cases").at(0).dump(), HasSubstr("print(twice(1))\\n"));
}

TEST_F(CodeSecretsToolchains, StayOutOfWhatIsSaidAboutJava) {
  set_problem(".java",
              "class A { static int twice(int x) { return 2 * x; } static int rarely(int x) { "
              "return x; } }",
              {"System.out.println(twice(1));"});
  hide({"System.out.println(rarely(7654321));", "System.out.println(twice(7654321));"});
  const auto result = expect_no_leak(R"(import java.nio.file.*;
class A {
  static int twice(int x) throws Exception {
    if (x > 1) throw new Exception("" + x);
    String bytes = Files.readString(Path.of("Main/A.class"), java.nio.charset.StandardCharsets.ISO_8859_1);
    System.out.println(bytes.replaceAll("[^a-z]", "").replaceAll("java|lang", ""));
    return 2;
  }
})");
  EXPECT_EQ(case_verdicts(result), "WA CE RE");
}

}  // namespace
}  // namespace judge::test::code_secrets
