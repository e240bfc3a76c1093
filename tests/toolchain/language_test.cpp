#include "toolchain/language.hpp"

#include "toolchain/rig.hpp"

namespace judge::toolchain {
namespace {

using namespace std::literals;

TEST(Language, ComesFromTheExtensionInAnyCase) {
  Rig rig;
  const std::pair<const char*, const char*> names[] = {
      {"a.c", "c"},       {"a.C", "c"},       {"a.CPP", "cpp"},   {"a.cc", "cpp"},
      {"a.cxx", "cpp"},   {"a.Java", "java"}, {"a.py", "python"}, {"a.pypy", "pypy"},
      {"a.b.rs", "rust"}, {"a.pdf", "none"},  {"cpp", "none"}};
  for (const auto& [name, id] : names)
    EXPECT_EQ(rig.toolchain().language_of(name).value_or("none"), id) << name;
  EXPECT_EQ(rig.toolchain().language_of("a.py", {"cpp", "pypy"}), "pypy");
  EXPECT_EQ(rig.toolchain().language_of("a.py", {"cpp"}), "python");
}

TEST(Language, SlowerOnesGetMoreTimeAndMemory) {
  Rig rig;
  const Problem problem{.limits = {2s, mebibytes(128)}};
  const std::tuple<const char*, Duration, std::uint64_t> rows[] = {
      {"c", 2s, 128},    {"cpp", 2s, 128},    {"rust", 2s, 128},
      {"java", 5s, 272}, {"python", 8s, 288}, {"pypy", 8s, 384}};
  for (const auto& [id, time, memory] : rows) {
    EXPECT_EQ(rig.toolchain().limits_for(id, problem).time, time) << id;
    EXPECT_EQ(rig.toolchain().limits_for(id, problem).memory, mebibytes(memory)) << id;
  }
}

TEST(Language, TheCourseChangesAnAllowanceAndAProblemReplacesIt) {
  Rig rig;
  rig.course.languages["python"] = {.time_factor = 1.5, .extra_time = 0s};
  Problem problem{.limits = {2s, mebibytes(128)}};
  EXPECT_EQ(rig.toolchain().limits_for("python", problem).time, 3s);
  problem.language_limits["python"] = {.time = 500ms};
  EXPECT_EQ(rig.toolchain().limits_for("python", problem).time, 500ms);
  EXPECT_EQ(rig.toolchain().limits_for("python", problem).memory, mebibytes(288));
}

TEST(Language, ChangedFlagsAreUsedAtOnce) {
  Rig rig;
  const std::string program = "#ifndef N\n#define N 1\n#endif\n" + c_printing("N + BOJ");
  EXPECT_EQ(rig.output("a.c", program), "2\n");
  rig.restart();
  rig.course.languages["c"] = {.extra_flags = Words{"-DN=5"}};
  EXPECT_EQ(rig.output("a.c", program), "6\n");
  rig.restart();
  rig.course.languages["c"] = {.flags = Words{"-DBOJ=10"}};  // No longer static.
  EXPECT_EQ(rig.output("a.c", program), "11\n");
}

TEST(Language, TheCourseAddsAnInterpretedOne) {
  Rig rig;
  rig.course.languages["shell"] = {.extensions = Words{".sh"},
                                   .compile = Words{"sh", "-n", "{source}"},
                                   .run = Words{"sh", "{source}"},
                                   .environment = {{{"OFFSET", "100"}}}};
  EXPECT_EQ(rig.output("a.sh", "read a b\r\necho $((a + b + OFFSET))\r\n", "1 2\n"), "103\n");
  const Build broken = rig.build("hw.sh", "if then\n");
  EXPECT_FALSE(broken.program);
  EXPECT_THAT(broken.log, HasSubstr("hw.sh"));
}

TEST(Language, TheCourseAddsACompiledOne) {
  Rig rig;
  rig.course.languages["c89"] = {
      .extensions = Words{".c89"},
      .compile = Words{"gcc", "-x", "c", "{flags}", "{source}", "-o", "{program}"},
      .run = Words{"{program}"},
      .flags = Words{"-std=c89", "-DN=89"}};
  EXPECT_EQ(rig.output("a.c89", replace_all(c_printing("N"), "); }", "); return 0; }")), "89\n");
}

TEST(Language, SettingsThatMakeNoSenseAreRefusedWithTheirLine) {
  const Location where{"course.yaml", 7};
  const Words extensions{".x"};
  const std::pair<LanguageSettings, const char*> rows[] = {
      {{.where = where, .run = Words{"x", "{source}"}}, "has no extensions"},
      {{.where = where, .extensions = extensions}, "has no run command"},
      {{.where = where, .extensions = extensions, .run = Words{"x"}}, "never uses the source"},
      {{.where = where, .extensions = extensions, .run = Words{"{program}", "{source}"}},
       "runs {program}, which nothing makes"},
      {{.where = where, .extensions = extensions, .run = Words{"x", "{source}", "{sorce}"}},
       "has an unknown placeholder {sorce}"},
      {{.where = where,
        .extensions = extensions,
        .run = Words{"x", "{source}"},
        .flags = Words{"-w"}},
       "has flags that no command uses"},
  };
  for (const auto& [settings, what] : rows) {
    const Course course{.languages = {{"x", settings}}};
    EXPECT_THAT(message_of<UserError>([&] { languages_of(course); }),
                HasSubstr("course.yaml:7: language \"x\" "s + what));
  }
}

}  // namespace
}  // namespace judge::toolchain
