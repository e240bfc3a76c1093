#include "toolchain/program.hpp"

#include "toolchain/rig.hpp"

namespace judge::toolchain {
namespace {

using namespace std::literals;
using sandbox::Ending;

TEST(ProgramToolchains, EveryLanguageRunsItsSampleAlsoFromTheCache) {
  Rig rig;
  for (int round = 0; round < 2; ++round, rig.restart()) {
    for (const auto& id : rig.toolchain().language_ids()) {
      EXPECT_EQ(rig.output(rig.toolchain().sample(id), "20 22\n"), "42\n") << id;
      EXPECT_THAT(rig.toolchain().version(rig.runner, id), testing::ContainsRegex(" [0-9]+"));
    }
  }
}

TEST(Program, FailuresNameTheStudentsFile) {
  Rig rig;
  EXPECT_THAT(rig.output("hw 1.c", "#include <assert.h>\nint main(void) { assert(2 < 1); }"),
              HasSubstr(" hw 1.c:2: main: Assertion"));
  EXPECT_THAT(rig.output("hw 1.py", "x = 0\nprint(1 / x)\n"),
              HasSubstr("File \"hw 1.py\", line 2"));
}

TEST(Program, ARefusedAllocationIsOverTheMemoryLimit) {
  Rig rig;
  EXPECT_EQ(rig.run(rig.build("a.py", "x = [0] * (1 << 62)")).ending, Ending::memory_limit);
  EXPECT_EQ(rig.run(rig.build("a.py", "raise ValueError")).ending, Ending::exited);
}

TEST(Program, ACheckerThatQuotesSuchAMessageIsNot) {
  Rig rig;
  rig.write("check.py", "raise SystemExit('wrong answer:\\n' + input())");
  const Build checker = rig.toolchain().build(rig.runner, rig.course_source("check.py"));
  EXPECT_EQ(rig.run(checker, "MemoryError\n").ending, Ending::exited);
}

void expect_a_working_python(const std::string& name) {
  Rig rig;
  rig.write("answer.txt", "7654321");
  EXPECT_EQ(rig.output(name, R"(
import bisect, collections, decimal, fractions, heapq, itertools, math, random, re, sys, threading
def main():
    try:
        print(open(input()).read())
    except PermissionError:
        print(decimal.Decimal(1) / 4)
threading.stack_size(1 << 26)
thread = threading.Thread(target=main)
thread.start()
thread.join()
exit()
)",
                       rig.course.folder / "answer.txt"),
            "0.25\n");
}

TEST(Program, PythonHasItsLibraryAndNothingElse) { expect_a_working_python("a.py"); }
TEST(ProgramToolchains, PyPyHasItsLibraryAndNothingElse) { expect_a_working_python("a.pypy"); }

TEST(Program, PythonsSetsHaveTheSameOrderOnEveryRun) {
  Rig rig;
  EXPECT_EQ(rig.output("a.py", "print(hash('a'))"), rig.output("a.py", "print(hash('a'))"));
}

TEST(Program, MayReadTheRandomDevices) {
  Rig rig;
  EXPECT_EQ(
      rig.output("a.c", c_printing(R"(fopen("/dev/urandom", "r") && fopen("/dev/random", "r"))")),
      "1\n");
  EXPECT_EQ(rig.output("a.py", "print(len(open('/dev/urandom', 'rb').read(4)))"), "4\n");
}

TEST(Program, CppHasThreadsAndALocale) {
  Rig rig;
  EXPECT_EQ(rig.output("a.cpp", R"(#include <clocale>
#include <cstdio>
#include <thread>
int main() {
  std::thread{[] { try { throw 7; } catch (int n) { std::printf("%d ", n); } }}.join();
  std::puts(std::setlocale(LC_ALL, "") ? "set" : "unset");
})"),
            "7 set\n");
}

TEST(ProgramToolchains, JavaIsJudgedByTheMemoryThatItKeeps) {
  Rig rig;
  const Build build = rig.build("a.java", R"(import java.util.*;
public class Main {
  static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[][] kept = new int[in.nextInt() * 16][];
    for (int i = 0; i < 16 * 1000; i++) kept[i % kept.length] = new int[1 << 14];
    new java.security.SecureRandom().nextInt();
    System.out.println(String.format("%.1f", 0.5) + " " + depth(in.nextInt()));
  }
})");
  const Limits limits{.time = 20s, .memory = mebibytes(272)};
  for (const char* input : {"20 1000000", "150 1000"}) {
    const auto outcome = rig.run(build, input, limits);
    EXPECT_TRUE(outcome.succeeded()) << input << sandbox::describe(outcome) << outcome.errors;
    EXPECT_THAT(outcome.output.text(), testing::StartsWith("0.5 1000"));
  }
  EXPECT_EQ(rig.run(build, "300 1", limits).ending, Ending::memory_limit);
  EXPECT_TRUE(rig.run(build, "1 1", {.time = 20s, .memory = mebibytes(80)}).succeeded());
}

TEST(ProgramToolchains, RustsPanicNamesTheFileAndItsAllocationsAreLimited) {
  Rig rig;
  const Build build = rig.build("hw.rs", R"(fn main() {
    let size = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
    println!("{:?}", vec![1u8; size]);
})");
  EXPECT_THAT(rig.run(build, "x").errors, HasSubstr(" hw.rs:2:"));
  EXPECT_EQ(rig.run(build, "100000000000000").ending, Ending::memory_limit);
}

}  // namespace
}  // namespace judge::toolchain
