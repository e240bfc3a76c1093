#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "harness/harness.hpp"

namespace judge::test {
namespace {

// The problem "band": a number from 0 to 99 in; "low", "middle" or "high" out.
class Audit : public testing::Test {
 protected:
  void SetUp() override {
    settings("");
    folder.write("problems/band/validator.c", R"(#include <stdio.h>
int main(void) { int n; char c; return scanf("%d %c", &n, &c) != 1 || n < 0 || n > 99; })");
    folder.write("problems/band/generator.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(int argc, char** argv) { printf("%d\n", atoi(argv[argc - 1]) % 100); })");
    tests("- input: 5\n");
  }

  void settings(const std::string& more) {
    folder.write("problems/band/problem.yaml",
                 "validator: validator.c\ngenerator: generator.c\nstress: ['{seed}']\n" + more);
  }
  void tests(const std::string& yaml) { folder.write("problems/band/tests/samples.yaml", yaml); }
  // `body` starts on line 3.
  void reference(const std::string& body) {
    folder.write(
        "reference/band.c",
        "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n);\n" + body + "\n}\n");
  }
  void three_bands() { reference(R"(puts(n < 20 ? "low" : n < 70 ? "middle" : "high");)"); }

  Finished audit(std::vector<std::string> args) {
    args.insert(args.begin(), {"audit", "band"});
    return run_judge(args, {.folder = folder.path()});
  }

  // Maps each mutant, written as "LINE: change", to its status.
  std::multimap<std::string, std::string> statuses(std::vector<std::string> args, int exit_code) {
    args.insert(args.end(), {"--format", "json"});
    const auto finished = audit(args);
    EXPECT_EQ(finished.exit_code, exit_code) << finished.err;
    const auto report = nlohmann::json::parse(finished.out);
    EXPECT_EQ(report["format"], 1);
    std::multimap<std::string, std::string> all;
    for (const auto& mutant : report["mutants"]) {
      all.emplace(mutant["line"].dump() + ": " + mutant["change"].get<std::string>(),
                  mutant["status"]);
      EXPECT_EQ(mutant.contains("counterexample"), mutant["status"] == "missed");
    }
    return all;
  }

  static auto has(const std::string& change, const std::string& status) {
    return testing::Contains(testing::Pair(change, status));
  }
  static auto all_are(const std::string& status) {
    return testing::Each(testing::Pair(testing::_, status));
  }

  Folder folder;
};

TEST_F(Audit, SavesTheFewestCasesThatCatchWhatIsMissed) {
  three_bands();
  const auto before = statuses({"--save"}, 1);
  EXPECT_EQ(before.size(), 9);
  EXPECT_THAT(before, has(R"(3: "<" becomes ">")", "caught"));
  EXPECT_THAT(before, has(R"(3: "70" becomes "71")", "missed"));

  // 19, 20, 69 and 70: the seven that were missed need no more, and no fewer.
  const auto saved = folder.read("problems/band/tests/found.yaml");
  std::size_t cases = 0;
  for (auto at = saved.find("name:"); at != std::string::npos; at = saved.find("name:", at + 1))
    ++cases;
  EXPECT_EQ(cases, 4) << saved;
  EXPECT_THAT(statuses({"--save"}, 0), all_are("caught"));
  EXPECT_EQ(folder.read("problems/band/tests/found.yaml"), saved);
}

TEST_F(Audit, ShowsEachMissedMistakeWithItsLineAndInput) {
  three_bands();
  const auto finished = audit({});
  EXPECT_THAT(finished.out, testing::HasSubstr(R"(Missed at line 3: "70" becomes "69")"));
  EXPECT_THAT(finished.out, testing::HasSubstr(R"(+ puts(n < 20 ? "low" : n < 69 ?)"));
  EXPECT_THAT(finished.out, testing::ContainsRegex(R"(69\s+WA .*expected "middle", got "high")"));
  EXPECT_THAT(finished.out,
              testing::HasSubstr("9 mistakes planted: 2 caught, 7 missed, 0 undecided"));
  EXPECT_FALSE(fs::exists(folder / "problems/band/tests/found.yaml"));
}

TEST_F(Audit, AHarmlessChangeIsUndecidedAndOneThatCannotCompileIsDropped) {
  reference(R"(_Static_assert(sizeof(char) == 1, ""); puts(n < 500 ? "low" : "high");)");
  const auto all = statuses({"--budget", "0.3"}, 0);
  EXPECT_THAT(all, has(R"(3: "500" becomes "501")", "undecided"));
  EXPECT_THAT(all, testing::Not(testing::Contains(testing::Key(R"(3: "==" becomes "!=")"))));
}

TEST_F(Audit, AnEndlessMutantIsCaughtButOneThatIsOnlySlowerIsNot) {
  settings("limits: {time: 500ms}\n");
  tests("- generate: '{seed}'\n  count: 40\n");
  reference(
      "volatile int go = n < 0; while (go) {}\n"
      "for (volatile int i = !n ^ !n; i < 40000000 * !sizeof n; ++i) {}\n"
      "puts(\"low\");");
  const auto all = statuses({"--budget", "0"}, 0);
  EXPECT_THAT(all, has(R"(3: "<" becomes ">")", "caught"));
  EXPECT_THAT(all, has(R"(4: "*" becomes "+")", "undecided"));
}

TEST_F(Audit, AMutantThatHangsOnlyOnAFreshInputIsMissedUntilThatIsSaved) {
  settings("limits: {time: 200ms}\n");
  reference("volatile int go = n > 99; while (go) {}");
  EXPECT_THAT(statuses({"--save"}, 1), has(R"(3: ">" becomes ">=")", "missed"));
  EXPECT_THAT(statuses({"--budget", "0"}, 0), has(R"(3: ">" becomes ">=")", "caught"));
}

TEST_F(Audit, AHiddenCaseCatchesButIsNeverShown) {
  folder.write("problems/band/problem.yaml", "generator: generator.c\nstress: ['{seed}']\n");
  folder.write("problems/band/tests/secret.yaml",
               "hidden: true\ncases:\n  - {name: confidential, input: 7654321}\n");
  reference(R"(puts(n < 20 ? "low" : n > 500 ? "huge" : "high");)");
  EXPECT_THAT(statuses({"--budget", "0"}, 0), has(R"(3: ">" becomes "<")", "caught"));
  const auto finished = audit({"--budget", "1", "--save"});
  const auto all_text = finished.out + finished.err + folder.read("problems/band/tests/found.yaml");
  EXPECT_THAT(all_text, testing::Not(testing::ContainsRegex("7654321|confidential")));
}

TEST_F(Audit, AnAnswerThatTheCheckerAcceptsIsNoMistake) {
  settings("compare: {checker: lenient.c}\n");
  folder.write("problems/band/lenient.c", "int main(void) { return 0; }");
  three_bands();
  EXPECT_THAT(statuses({"--budget", "0.3"}, 0), all_are("undecided"));
}

TEST_F(Audit, SavesOnlyWhatIsLegalInThatSet) {
  folder.write("problems/band/validator.c", R"(#include <stdio.h>
int main(int argc, char** argv) {
  int n; char c; return scanf("%d %c", &n, &c) != 1 || n < 0 || n > (argc > 1 ? 30 : 99); })");
  folder.write("problems/band/tests/small.yaml", "validator_args: small\ncases:\n  - input: 6\n");
  three_bands();
  const auto finished = audit({"--save", "--set", "small"});
  EXPECT_THAT(finished.out, testing::ContainsRegex("small: from .*`weight: 1` to .*small.yaml"));
  EXPECT_THAT(finished.out, testing::HasSubstr("the input cannot be saved"));
  const auto after = statuses({"--budget", "0"}, 0);
  EXPECT_THAT(after, has(R"(3: "20" becomes "21")", "caught"));
  EXPECT_THAT(after, has(R"(3: "70" becomes "71")", "undecided"));
}

TEST_F(Audit, MakesNoSetThatLacksTheArgumentsThatTheCheckerAlwaysGets) {
  settings("compare: {checker: same.c}\n");
  folder.write("problems/band/same.c", R"(#include <stdio.h>
int main(int argc, char** argv) {
  return argc < 5 ? 3 : getc(fopen(argv[2], "r")) != getc(fopen(argv[3], "r")); })");
  tests("checker_args: needed\ncases:\n  - input: 5\n");
  three_bands();
  EXPECT_THAT(audit({"--save"}).out, testing::HasSubstr("checker_args"));
  EXPECT_FALSE(fs::exists(folder / "problems/band/tests/found.yaml"));
}

TEST_F(Audit, CallsNothingHarmlessWithoutASearch) {
  three_bands();
  EXPECT_THAT(audit({"--budget", "0"}).out, testing::HasSubstr("no other input was tried"));
  EXPECT_EQ(audit({"--budget", "nan"}).exit_code, 2);
}

using AuditSlow = Audit;

TEST_F(AuditSlow, TriesTheFirstInputsOfASlowGenerator) {
  folder.write("problems/band/problem.yaml", "generator: generator.c\nstress: ['{seed}']\n");
  folder.write("problems/band/generator.c", R"(#include <stdio.h>
#include <unistd.h>
int main(void) { usleep(500000); puts("50"); })");
  three_bands();
  EXPECT_THAT(statuses({"--budget", "8", "-j", "1"}, 1),
              testing::Contains(testing::Pair(testing::_, "missed")));
}

TEST_F(Audit, MutatesPython) {
  folder.write("reference/band.py",
               "n = int(input())  # 1 < 2\nprint('low' if n < 50 else 'high')\n");
  const auto all = statuses({"--budget", "0"}, 0);
  EXPECT_THAT(all, has(R"(2: "n < 50" is always false)", "caught"));
  EXPECT_THAT(all, has(R"(2: "n < 50" is always true)", "undecided"));
}

TEST_F(Audit, NeedsAReferenceThatPasses) {
  tests("- {input: 5, output: low}\n");
  const auto without = audit({});
  EXPECT_EQ(without.exit_code, 2);
  EXPECT_THAT(without.err, testing::HasSubstr("no reference solution"));

  settings("limits: {time: 10ms}\n");
  reference(R"(for (volatile int i = 0; i < 200000000; ++i) {} puts("low");)");
  const auto slow = audit({});
  EXPECT_EQ(slow.exit_code, 2);
  EXPECT_THAT(slow.err, testing::HasSubstr("the reference gets TLE"));
}

using AuditToolchains = Audit;

TEST_F(AuditToolchains, MutatesJavaAndRust) {
  tests("- input: 49\n- input: 50\n");
  folder.write("reference/band.java",
               R"(public class Band { public static void main(String[] args) {
System.out.println(new java.util.Scanner(System.in).nextInt() < 50); } })");
  EXPECT_THAT(statuses({}, 0), testing::AllOf(testing::SizeIs(5), all_are("caught")));

  fs::remove(folder / "reference/band.java");
  folder.write("reference/band.rs",
               R"(fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();
println!("{}", text.trim().parse::<i32>().unwrap() < 50); })");
  EXPECT_THAT(statuses({}, 0), testing::AllOf(testing::SizeIs(5), all_are("caught")));
}

}  // namespace
}  // namespace judge::test
