#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "sandbox/probe.hpp"

namespace judge::sandbox {
namespace {

using namespace std::literals;

Outcome run_limited(const std::vector<std::string>& actions, Role role = Role::submission) {
  Request request = probe(actions, role);
  request.limits = {.time = 200ms, .memory = mebibytes(64), .output = mebibytes(1)};
  request.idle_limit = 200ms;
  return Runner{}.run(request);
}

void expect_ending(const std::vector<std::string>& actions, Ending ending,
                   Role role = Role::submission) {
  const Outcome outcome = Runner{}.run(probe(actions, role));
  EXPECT_EQ(outcome.ending, ending) << actions.back() << " " << describe(outcome);
  EXPECT_EQ(outcome.exit_code, 0) << actions.back();
}

TEST(Limits, TimeOnBothSides) {
  const Outcome within = run_limited({"burn=100"});
  EXPECT_TRUE(within.succeeded());
  EXPECT_GE(within.usage.cpu, 99ms);
  EXPECT_EQ(run_limited({"burn=205"}).ending, Ending::time_limit);

  const Outcome endless = run_limited({"burn=20000"});
  EXPECT_EQ(endless.ending, Ending::time_limit);
  EXPECT_GT(endless.usage.cpu, 220ms);
  EXPECT_LT(endless.usage.cpu, 1500ms);  // The kernel's own limit is 2 s.
}

TEST(Limits, TimeOfAllThreadsCounts) {
  EXPECT_TRUE(run_limited({"burn-in-threads=20"}).succeeded());
  EXPECT_EQ(run_limited({"burn-in-threads=100"}).ending, Ending::time_limit);
}

TEST(Limits, IdleTimeOnBothSides) {
  EXPECT_TRUE(run_limited({"sleep=50"}).succeeded());
  EXPECT_EQ(run_limited({"sleep=20000"}).ending, Ending::idle_limit);
  EXPECT_EQ(run_limited({"doze=20000"}).ending, Ending::idle_limit);
}

TEST(Limits, IdleLimitIsTwiceTheTimeLimitPlusASecond) {
  Request request = probe({"sleep=20000"});
  request.limits.time = 100ms;
  const Outcome outcome = Runner{}.run(request);
  EXPECT_EQ(outcome.ending, Ending::idle_limit);
  EXPECT_GE(outcome.usage.wall, 1200ms);
}

TEST(Limits, MemoryOnBothSides) {
  for (const auto* action : {"take=", "take-slowly=", "take-after-main="}) {
    expect_ending({action + "56"s}, Ending::exited);
    expect_ending({action + "66"s}, Ending::memory_limit);
    const Outcome greedy = Runner{}.run(probe({action + "1500"s}));
    EXPECT_EQ(greedy.ending, Ending::memory_limit);
    EXPECT_LT(greedy.usage.memory, mebibytes(1400)) << action << " was not stopped";
  }
}

TEST(Limits, UnusedMemoryIsFreeUnlessAbsurd) {
  expect_ending({"allocate=1000"}, Ending::exited);
  expect_ending({"reserve=100000"}, Ending::exited);
  expect_ending({"allocate=3000"}, Ending::memory_limit);
  expect_ending({"allocate=4000000"}, Ending::memory_limit);
  expect_ending({"grow=4000000"}, Ending::memory_limit);
}

TEST(Limits, StaticArraysOnBothSides) {
  const test::Folder folder;
  folder.write("array.c",
               "#include <string.h>\nchar a[SIZE << 20];\n"
               "int main(void) { memset(a, 1, USED << 20); return a[0] - 1; }\n");
  const struct {
    std::string size, used;
    Ending ending;
  } cases[] = {{"56L", "56L", Ending::exited},
               {"500L", "1L", Ending::exited},
               {"100L", "100L", Ending::memory_limit},
               {"4000L", "1L", Ending::memory_limit},
               {"4000000L", "1L", Ending::memory_limit}};
  for (const auto& c : cases) {
    test::run({"gcc", "-DSIZE=" + c.size, "-DUSED=" + c.used, "array.c", "-o", c.size},
              {.folder = folder.path()});
    EXPECT_EQ(Runner{}.run(request_for(folder / c.size)).ending, c.ending) << c.size;
  }
}

TEST(Limits, StackMayUseTheWholeMemoryLimit) {
  Request request = probe({"recurse=1000000"});
  request.limits.memory = mebibytes(256);
  EXPECT_EQ(said(Runner{}.run(request)), "1000000");
  const Outcome endless = Runner{}.run(probe({"recurse=-1"}));
  EXPECT_EQ(endless.ending, Ending::memory_limit);
  EXPECT_TRUE(endless.stack_overflow);
  EXPECT_FALSE(Runner{}.run(probe({"take=100"})).stack_overflow);
  EXPECT_EQ(said(Runner{}.run(probe({"raise-stack"}))), "done");
}

TEST(Limits, ThreadsAreBounded) { expect_ending({"threads=2100"}, Ending::memory_limit); }

TEST(Limits, EmptyProgramIsSmallHoweverLargeTheJudgeIs) {
  const std::string ballast(200 << 20, 'x');
  const Outcome outcome = Runner{}.run(probe({}));
  EXPECT_TRUE(outcome.succeeded());
  EXPECT_LT(outcome.usage.memory, mebibytes(5));
  EXPECT_EQ(ballast.back(), 'x');
}

TEST(Limits, OutputOnBothSides) {
  const Outcome full = run_limited({"flood=1048576"});
  EXPECT_TRUE(full.succeeded());
  EXPECT_EQ(full.output.size(), 1048576U);
  for (const auto* action : {"flood=1048577", "flood=100000000000"}) {
    const Outcome outcome = run_limited({action});
    EXPECT_EQ(outcome.ending, Ending::output_limit);
    EXPECT_EQ(outcome.output.size(), 1048576U);
  }
}

TEST(Limits, StandardErrorKeepsItsStartAndEnd) {
  const Outcome chatty = run_limited({"flood-errors=5000000"});
  EXPECT_TRUE(chatty.succeeded());
  EXPECT_LE(chatty.errors.size(), 64U << 10);
  EXPECT_THAT(chatty.errors, testing::AllOf(testing::StartsWith("first"), testing::EndsWith("last"),
                                            testing::HasSubstr("left out")));
  expect_ending({"flood-errors=100000000000"}, Ending::output_limit);
}

TEST(Limits, ToolsFilesAreBounded) {
  const test::Folder folder;
  Request request = probe({"flood-file=" + (folder / "notes").string()}, Role::tool);
  request.writable = folder.path();
  EXPECT_TRUE(Runner{}.run(request).succeeded());
  request.limits.output = mebibytes(1);
  EXPECT_EQ(Runner{}.run(request).ending, Ending::output_limit);
}

TEST(Limits, CompilersChildrenCount) {
  EXPECT_TRUE(run_limited({"in-child", "burn=50", "take=30"}, Role::compiler).succeeded());
  EXPECT_EQ(run_limited({"in-child", "burn=20000"}, Role::compiler).ending, Ending::time_limit);
  EXPECT_EQ(run_limited({"in-child", "sleep=20000"}, Role::compiler).ending, Ending::idle_limit);
  expect_ending({"in-child", "take-slowly=500", "sleep=20000"}, Ending::memory_limit,
                Role::compiler);
}

TEST(Limits, CrashesAreNamed) {
  const Outcome crash = run_limited({"raise=" + std::to_string(SIGSEGV)});
  EXPECT_EQ(crash.ending, Ending::signalled);
  EXPECT_THAT(describe(crash), testing::StartsWith("was killed by SIGSEGV"));
  EXPECT_EQ(run_limited({"assert=0"}).signal, SIGABRT);
  EXPECT_EQ(describe(run_limited({"exit=3"})), "exited with code 3");
}

TEST(Limits, CoreLimitKeepsTheCrashReporterAsleep) {
  rlimit own{};
  ::getrlimit(RLIMIT_CORE, &own);
  EXPECT_THAT(said(run_limited({"core-limit"})),
              testing::AnyOf("1", own.rlim_max == 0 ? "0" : "1"));
}

}  // namespace
}  // namespace judge::sandbox
