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

TEST(Language, OneThatTheCourseAddsTakesTheFamilyOfTheNearestBuiltInOne) {
  using syntax::Family;
  const struct {
    std::string id;
    Words extensions, compile, run;
    Family family;
    int start_cost;
  } rows[] = {
      {"cpp20", {".cpp20"}, {"g++", "{source}"}, {}, Family::cpp, 1},
      {"cpp23", {".cpp23"}, {"/opt/bin/g++-13", "{source}"}, {}, Family::cpp, 1},
      {"clang", {".x", ".cc"}, {"clang++", "{source}"}, {}, Family::cpp, 1},
      {"c-as-cpp", {".c"}, {"g++", "{source}"}, {}, Family::c, 1},
      {"numpy", {".np"}, {}, {"python3.12", "{source}"}, Family::python, 10},
      {"jit", {".jit"}, {}, {"pypy3", "{source}"}, Family::python, 30},
      {"kotlin", {".kt"}, {"kotlinc", "{source}"}, {"java", "{program}"}, Family::java_like, 30},
      {"go", {".golang"}, {"gccgo", "{source}"}, {}, Family::java_like, 30},
      {"pascal", {".pas"}, {"fpc", "{source}"}, {}, Family::other, 30},
      {"script", {".s"}, {}, {"javascript", "{source}"}, Family::other, 30},
  };
  for (const auto& row : rows) {
    const LanguageSettings settings{
        .extensions = row.extensions, .compile = row.compile, .run = row.run};
    const Language language = languages_of({.languages = {{row.id, settings}}}).back();
    EXPECT_EQ(language.family, row.family) << row.id;
    EXPECT_EQ(language.start_cost, row.start_cost) << row.id;
  }
}

TEST(Language, AFamilyBringsNoFlagsOrAllowance) {
  Rig rig;
  rig.course.languages["plain"] = {
      .extensions = Words{".c"}, .compile = Words{"gcc", "{flags}", "{source}", "-o", "{program}"}};
  rig.course.languages["numpy"] = {.extensions = Words{".py"}, .run = Words{"python3", "{source}"}};
  const auto in = [&](const char* language, const std::string& name, const std::string& text) {
    return Source{name, language, {name, Blob::from_text(text)}};
  };
  EXPECT_EQ(rig.output(in("plain", "a.c", "#ifndef BOJ\n" + c_printing("7") + "#endif\n")), "7\n");
  const Problem problem{.limits = {2s, mebibytes(128)}};
  EXPECT_EQ(rig.toolchain().limits_for("numpy", problem).time, 2s);
  // The built-in Python would call the first a compile error, and the second over the memory limit.
  for (const char* text : {"print(", "x = [0] * (1 << 62)"}) {
    EXPECT_EQ(rig.run(rig.toolchain().build(rig.runner, in("numpy", "a.py", text))).ending,
              sandbox::Ending::exited);
  }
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
