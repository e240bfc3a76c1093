#include "toolchain/table.hpp"

#include "toolchain/assets.hpp"

namespace judge::toolchain {
namespace {

using namespace std::literals;
using syntax::Family;

Language c_language() {
  return {
      .id = "c",
      .name = "C",
      .family = Family::c,
      .extensions = {".c"},
      .package = "gcc",
      .compile = {"gcc", "{source}", "-o", "{program}", "{flags}", "-lm"},
      .run = {"{program}"},
      .flags = {"-O2", "-Wall", "-static", "-std=gnu11", "-DONLINE_JUDGE", "-DBOJ"},
      .allowance = {.start_time = 10ms},
      .start_cost = 1,
      .sample = std::string{asset("sum.c")},
  };
}

Language cpp_language() {
  return {
      .id = "cpp",
      .name = "C++",
      .family = Family::cpp,
      .extensions = {".cpp", ".cc", ".cxx", ".c++", ".cp"},
      .package = "g++",
      .compile = {"g++", "{source}", "-o", "{program}", "{flags}"},
      .run = {"{program}"},
      .flags = {"-O2", "-Wall", "-static", "-std=gnu++17", "-DONLINE_JUDGE", "-DBOJ"},
      .allowance = {.start_time = 10ms},
      .start_cost = 1,
      .out_of_memory = "after throwing an instance of 'std::bad_alloc'",
      .sample = std::string{asset("sum.c")},
  };
}

Language java_language() {
  return {
      .id = "java",
      .name = "Java",
      .family = Family::java,
      .extensions = {".java"},
      .package = "default-jdk-headless",
      // javac ends too soon to gain from the JVM's optimising compiler. Inline string concatenation
      // saves every run the time that invokedynamic takes to start.
      .compile = {"javac", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
                  "-J-Xms64m", "-J-Xmx512m", "-J-Xss64m", "-J-Dfile.encoding=UTF-8", "-proc:none",
                  "-XDstringConcat=inline", "-encoding", "UTF-8", "{flags}", "-d", "{program}",
                  "{source}"},
      // By default the JVM prints its own warnings to standard output, which spoils the answer.
      // Without jdk.console, Java 22 to 24 alone have a System.console() when input is a file.
      // With -Xrs, a signal from outside ends it as a signal and not as an exit code.
      .run = {"java",
              "-Xrs",
              "-XX:+UseSerialGC",
              "-XX:-UsePerfData",
              "-XX:+ExitOnOutOfMemoryError",
              "-XX:+DisplayVMOutputToStderr",
              "-Xlog:disable",
              "-Xms{first_heap_mb}m",
              "-Xmx{heap_mb}m",
              "-Xmn{nursery_mb}m",
              "-Xss{stack_mb}m",
              "-Dfile.encoding=UTF-8",
              "-Dstdout.encoding=UTF-8",
              "-Dstderr.encoding=UTF-8",
              "-Djdk.console=java.base",
              "-Djava.io.tmpdir=.",
              "-DONLINE_JUDGE=1",
              "-DBOJ=1",
              "-cp",
              "{program}",
              "{class}"},
      // Other compilers may not read these, because `#include "/dev/urandom"` would never end.
      .compiler_reads = {"/dev/random", "/dev/urandom"},
      .allowance = {2, 1s, 2, mebibytes(16), 150ms},
      .out_of_memory = "java.lang.OutOfMemoryError",
      .sample = std::string{asset("sum.java")},
  };
}

Language python_language() {
  return {
      .id = "python",
      .name = "Python",
      .family = Family::python,
      .extensions = {".py", ".py3"},
      .package = "python3",
      .compile = {"python3", "-I", "-S", "-X", "utf8", "-X", "int_max_str_digits=0", "-c",
                  std::string{asset("check_syntax.py")}, "{source}"},
      .run = {"python3", "-s", "-B", "{flags}", "{source}"},
      // A fixed hash seed makes the order of a set, and so the verdict, the same on every run.
      // Python's limit of 4,300 digits guards servers, and would fail a right answer here.
      .environment = {{"PYTHONHASHSEED", "0"}, {"PYTHONINTMAXSTRDIGITS", "0"}, {"PYTHONUTF8", "1"}},
      .run_environment = {{"PYTHONPATH", "{folder}"}},
      .run_assets = {"sitecustomize.py", "judge_fork_server.py"},
      .has_fork_server = true,
      .allowance = {3, 2s, 2, mebibytes(32), 50ms},
      .start_cost = 10,
      .out_of_memory = "\nMemoryError",
      .sample = std::string{asset("sum.py")},
  };
}

Language pypy_language() {
  Language pypy = python_language();
  pypy.id = "pypy";
  pypy.name = "PyPy";
  pypy.extensions = {".py", ".pypy", ".py3"};
  pypy.package = pypy.compile.front() = pypy.run.front() = "pypy3";
  // Without a size, PyPy looks for the processor's cache in /sys and warns that it cannot.
  pypy.environment["PYPY_GC_NURSERY"] = "4M";
  pypy.start_cost = 30;
  pypy.allowance.extra_memory = mebibytes(128);
  pypy.allowance.start_time = 100ms;
  return pypy;
}

Language rust_language() {
  return {
      .id = "rust",
      .name = "Rust",
      .family = Family::rust,
      .extensions = {".rs"},
      .package = "rustc",
      .compile = {"rustc", "--crate-name", "main", "{flags}", "{source}", "-o", "{program}"},
      .run = {"{program}"},
      .flags = {"--edition=2021", "-O"},
      .links_with_cc = true,
      .includes_quoted_paths = true,
      .allowance = {.start_time = 10ms},
      .start_cost = 1,
      .out_of_memory = "memory allocation of ",
      .sample = std::string{asset("sum.rs")},
  };
}

}  // namespace

std::vector<Language> built_in_languages() {
  return {c_language(),      cpp_language(),  java_language(),
          python_language(), pypy_language(), rust_language()};
}

}  // namespace judge::toolchain
