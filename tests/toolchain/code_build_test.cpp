#include "toolchain/code_build.hpp"

#include <fmt/format.h>

#include "toolchain/file_sets.hpp"

namespace judge::toolchain::code_build {
namespace {

struct Counted {
  Compiled compiled;
  int compilations = 0;
};

Counted build_counting(const std::string& name, const std::string& text, const Words& pieces) {
  Rig rig;
  Source source = rig.source(name, text);
  source.code = pieces;
  const Language& language = rig.toolchain().language(source.language);
  const Installation installation = Installations{rig.cache, {}}.of(rig.runner, language);
  const Compiler compiler{rig.runner, installation, BuildMode::judged};
  Counted counted;
  CodeBuild build{source, language, build_input_of(source, language, rig.course)};
  counted.compiled = build.compile([&](const BuildInput& input) {
    ++counted.compilations;
    return compiler.compile_as_written(input, nullptr);
  });
  return counted;
}

// Every third calls `half`, and the others `twice`.
Words hundred_pieces(const std::string& pattern) {
  Words pieces;
  pieces.reserve(100);
  for (int index = 0; index < 100; ++index) {
    pieces.push_back(replace_all(pattern, "CALL",
                                 fmt::format("{}({})", index % 3 == 0 ? "half" : "twice", index)));
  }
  return pieces;
}

void expect_every_third_rejected(const Counted& counted, int most_compilations) {
  ASSERT_TRUE(counted.compiled.folder) << counted.compiled.log;
  EXPECT_LE(counted.compilations, most_compilations);
  EXPECT_EQ(counted.compiled.rejected_code.size(), 34U);
  for (const auto& [piece, log] : counted.compiled.rejected_code) {
    EXPECT_EQ(piece % 3, 0U);
    EXPECT_THAT(log, HasSubstr("half"));
    EXPECT_THAT(log, Not(HasSubstr("judge_")));
  }
}

const std::string twice = "int twice(int x) { return 2 * x; }\n";

TEST(CodeBuildSlow, CompilesAHundredPiecesOfCppAFewTimes) {
  const Words pieces = hundred_pieces("cout << CALL;");
  expect_every_third_rejected(build_counting("a.cpp", twice, pieces), 2);
  expect_every_third_rejected(build_counting("a.cpp", twice + "int half(int);", pieces), 3);
}

TEST(CodeBuild, CompilesAHundredPiecesOfCTwice) {
  // The compiler quotes each line, which makes its log far longer than a program's may be.
  const Words pieces = hundred_pieces("putchar(CALL); // " + std::string(3000, '-'));
  expect_every_third_rejected(build_counting("a.c", twice, pieces), 2);
  EXPECT_EQ(build_counting("a.c", twice + "int half(int x) { return x / 2; }", pieces).compilations,
            1);
}

TEST(CodeBuildToolchains, CompilesAHundredPiecesOfJavaTwice) {
  expect_every_third_rejected(
      build_counting("A.java", "class A { static " + twice + "}", hundred_pieces("CALL;")), 2);
}

TEST(CodeBuild, FindsAPieceWhoseErrorNamesNoPlace) {
  const Counted counted =
      build_counting("a.c", twice, {"twice(1);", "asm(\"no_such_instruction\");", "twice(2);"});
  ASSERT_TRUE(counted.compiled.folder);
  ASSERT_EQ(counted.compiled.rejected_code.size(), 1U);
  EXPECT_THAT(counted.compiled.rejected_code.at(1), HasSubstr("no_such_instruction"));
}

TEST(CodeBuild, KeepsWhatWasRejectedInTheCache) {
  Rig rig;
  Source source = rig.source("a.c", twice);
  source.code = Words{"twice(1);", "half(1);"};
  const Build first = rig.toolchain().build(rig.runner, source);
  ASSERT_EQ(first.rejected_code.size(), 1U);
  EXPECT_EQ(rig.toolchain().build(rig.runner, source).rejected_code, first.rejected_code);
  rig.restart();
  EXPECT_EQ(rig.toolchain().build(rig.runner, source).rejected_code, first.rejected_code);
}

TEST(CodeBuildSlow, ShowsTheCaseAndNotTheDriverInASanitizersReport) {
  Rig rig;
  Source source = rig.source("a.c", "int past(int* a) { return a[1]; }\nint main() { return 0; }");
  source.code = Words{"int a[1] = {0};\npast(a);"};
  const Build built = rig.toolchain().build(rig.runner, source, BuildMode::sanitized);
  ASSERT_TRUE(built.program) << built.log;
  auto request =
      built.program->request(sandbox::Role::submission, {.time = std::chrono::seconds{10}});
  request.environment.emplace_back("JUDGE_CODE=0");
  sandbox::Outcome outcome = rig.runner.run(request);
  built.program->interpret(outcome);
  EXPECT_THAT(outcome.errors, HasSubstr("in past a.c:1"));
  EXPECT_THAT(outcome.errors, HasSubstr("<code>:2"));
  EXPECT_THAT(outcome.errors, Not(HasSubstr("judge_")));
}

TEST(CodeBuild, TakesAFriendForTheSubmissionsFunction) {
  const auto refusals = [](const std::string& text) {
    return c_code_driver({syntax::Family::cpp,
                          files_of({{"a.cpp", text}}),
                          {"a.cpp"},
                          "a.cpp",
                          {"Box a, b; swap(a, b);"}})
        ->refusals()
        .size();
  };
  EXPECT_EQ(refusals("struct Box { friend void swap(Box&, Box&) {} };"), 0U);
  EXPECT_EQ(refusals("struct Box { void swap(Box&) {} };"), 1U);
}

TEST(CodeBuild, WithNoPieceOnlyChecksTheSubmission) {
  Rig rig;
  Source source = rig.source("a.c", twice);
  source.code.emplace();
  EXPECT_EQ(log_of(rig, source), "it compiles");
  source.files = files_of({{"a.c", "int twice(int x) { return y; }"}});
  EXPECT_THAT(log_of(rig, source), HasSubstr("a.c:1:27: error"));
}

TEST(CodeBuild, NeedsAPlaceForItsFlags) {
  Rig rig;
  rig.course.languages["c"].compile = Words{"gcc", "{source}", "-o", "{program}"};
  Source source = rig.source("a.c", twice);
  source.code.emplace();
  EXPECT_THAT(message_of<UserError>([&] { log_of(rig, source); }), HasSubstr("need {flags}"));
}

}  // namespace
}  // namespace judge::toolchain::code_build
