#include "toolchain/file_sets.hpp"

namespace judge::toolchain {
namespace {

using testing::AllOf;

Source project(const Texts& own, const std::string& command = "make", const Texts& provided = {}) {
  Source source = handed_in("c", "a.c", own, provided);
  source.build = {command, "prog"};
  return source;
}

const std::string makefile = "prog: a.o\r\n\t$(CC) -s -static -o $@ $^\r\n";

TEST(MakeProject, IsBuiltByItsOwnRulesAndKeepsItsData) {
  Rig rig;
  const Source source = project({{"a.c", c_printing(R"(N + fgetc(fopen("n.txt", "r")))")},
                                 {"broken.c", "not C"},
                                 {"n.txt", "A"},
                                 {"Makefile", "CFLAGS = -DN=1\n" + makefile}});
  EXPECT_EQ(rig.output(source), "66\n");
  rig.restart();
  EXPECT_EQ(rig.output(source), "66\n");
  Source other = source;
  other.build->command = "make CFLAGS=-DN=2";
  EXPECT_EQ(rig.output(other), "67\n");
}

TEST(MakeProject, NothingHandedInGetsAroundTheProvidedMakefile) {
  Rig rig;
  EXPECT_EQ(rig.output(project({{"a.c", c_printing("3")},
                                {"GNUmakefile", "prog:\n\tfalse"},
                                {"a.o", "stale"},
                                {"prog", "stale"}},
                               "make", {{"Makefile", makefile}})),
            "3\n");
}

TEST(SlowMakeProject, MayRunWhatItBuildsAndUseItsOwnLibrary) {
  Rig rig;
  EXPECT_EQ(rig.output(project({{"a.c", "int f(void);\n" + c_printing("f()")},
                                {"gen.c", c_printing("9")},
                                {"build.sh",
                                 "#!/bin/sh -e\nmake gen\ntouch gen\nchmod +x gen\n"
                                 "echo \"int f(void) { return $(./gen); }\" >f.c\n"
                                 "gcc -shared -fPIC f.c -olibf.so\ngcc a.c -L. -lf -o prog\n"}},
                               "./build.sh")),
            "9\n");
}

TEST(MakeProject, SaysWhyThereIsNoProgram) {
  Rig rig;
  const auto log = [&](const std::string& command) {
    return log_of(rig, project({{"a.c", "\nint x = y;"}, {"b.c", "int b;"}}, command));
  };
  EXPECT_THAT(log("make a"), AllOf(HasSubstr("\na.c:2:9: error"), Not(HasSubstr("judge"))));
  EXPECT_THAT(log("make"), HasSubstr("no makefile found"));
  EXPECT_THAT(log("true"), HasSubstr("made no file called prog"));
  for (const char* command : {"echo '#!/bin/sh' >prog", "mkdir prog", "cc -c b.c -o prog"}) {
    EXPECT_THAT(log(command), HasSubstr("made prog, but that is not a compiled program"));
  }
}

TEST(MakeProject, AMissingToolIsTheMachinesFaultUntilItIsInstalled) {
  Rig rig;
  const Source source = project({{"a.c", c_printing("4")}, {"Makefile", makefile}}, "sh -c make");
  const fs::path make = *find_on_path("make");
  fs::create_directories(rig.folder / "bin");
  for (const char* name : {"gcc", "as", "ld"}) {
    fs::create_symlink(*find_on_path(name), rig.folder / "bin" / name);
  }
  const Variable path{"PATH", rig.folder / "bin"};
  const Digest without_make = rig.toolchain().key(rig.runner, source);
  EXPECT_THAT(message_of<JudgeError>([&] { rig.output(source); }),
              HasSubstr("sudo apt install make"));
  EXPECT_THAT(message_of<JudgeError>([&] {
                rig.output(project({{"a.c", "int a;"}}, "cmake ."));
              }),
              HasSubstr("sudo apt install cmake"));
  fs::create_symlink(make, rig.folder / "bin/make");
  EXPECT_EQ(rig.output(source), "4\n");
  EXPECT_NE(rig.toolchain().key(rig.runner, source), without_make);
}

TEST(MakeProject, NeedsALanguageThatIsCompiled) {
  Rig rig;
  Source source = handed_in("python", "a.py", {{"a.py", "print(1)"}});
  source.build = {"make", "prog"};
  EXPECT_THAT(message_of<UserError>([&] { rig.output(source); }), HasSubstr("how Python is run"));
}

const std::string overflows = "int main(int n, char** w) { int a[2] = {0};\nreturn a[n + 1]; }";

TEST(SlowMakeProject, GetsSanitizersOrSaysThatItCannot) {
  Rig rig;
  const auto errors = [&](const std::string& command, BuildMode mode) {
    const Source source = project({{"a.c", overflows}, {"Makefile", makefile}}, command);
    return rig.run(rig.toolchain().build(rig.runner, source, mode)).errors;
  };
  EXPECT_THAT(errors("make CFLAGS=-O2", BuildMode::sanitized), testing::StartsWith("a.c:2:"));
  EXPECT_THAT(errors("gcc -g -fsanitize=address a.c -o prog", BuildMode::judged),
              HasSubstr("stack-buffer-overflow"));
  EXPECT_THAT(message_of<JudgeError>([&] { errors("make CC=/usr/bin/gcc", BuildMode::sanitized); }),
              HasSubstr("cannot be checked for memory errors"));
}

TEST(MakeProject, TheMemoryOfAllItsProcessesCounts) {
  Rig rig;
  const std::string hold = "dd if=/dev/zero bs=40M count=1 | sleep 30";
  const sandbox::Outcome outcome =
      rig.runner.run({.role = sandbox::Role::compiler,
                      .argv = {"/bin/sh", "-c", hold + " & " + hold},
                      .working_folder = rig.folder.path(),
                      .readable = {"/usr", "/bin", "/lib", "/dev/zero"},
                      .writable = rig.folder.path(),
                      .builds_project = true,
                      .limits = {.time = std::chrono::seconds{10}, .memory = mebibytes(64)}});
  EXPECT_EQ(outcome.ending, sandbox::Ending::memory_limit) << outcome.errors;
}

TEST(CMakeToolchains, BuildsAProjectWithALibrary) {
  Rig rig;
  Source source = handed_in(
      "cpp", "app/a.cpp",
      {{"app/a.cpp", "#include \"n.h\"\nint f(int);\n" + c_printing("f(N)")},
       {"f.cpp", "int f(int n) { int* a = new int[1]{n};\ndelete[] a; return a[0] * 0 + n; }"},
       {"n.h.in", "#define N @N@\n"},
       {"CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.13)\nproject(p)\nset(N 7)\nconfigure_file(n.h.in n.h)\n"
        "add_library(f STATIC f.cpp)\nadd_executable(prog app/a.cpp)\n"
        "target_include_directories(prog PRIVATE ${CMAKE_BINARY_DIR})\n"
        "target_link_libraries(prog f)\n"}});
  source.build = {"cmake -B build && cmake --build build", "build/prog"};
  EXPECT_EQ(rig.output(source), "7\n");
  source.files = source.files.with(files_of({{"f.cpp", "int f(int n) {\nreturn n << 40; }"}}));
  EXPECT_THAT(rig.run(rig.toolchain().build(rig.runner, source, BuildMode::sanitized)).errors,
              testing::StartsWith("f.cpp:2:"));
  source.files = source.files.with(files_of({{"CMakeLists.txt", "nonsense()"}}));
  EXPECT_THAT(log_of(rig, source), HasSubstr("CMake Error at CMakeLists.txt:1"));
}

}  // namespace
}  // namespace judge::toolchain
