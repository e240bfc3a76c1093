// Whatever the machine does to a right program, it gets AC or JE, and nothing wrong is cached.

#include <csignal>
#include <future>

#include "cli/gate.hpp"
#include "cli/sum_course.hpp"

namespace judge::test {
namespace {

using testing::AnyOf;
using testing::HasSubstr;

const std::string java_sum = R"(
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextLong() + in.nextLong());)";

std::string java_program(const std::string& statements) {
  return "public class Main { public static void main(String[] args) throws Exception {" +
         statements + "}}";
}

class Machine : public SumCourse {
 protected:
  Machine() {
    fs::remove_all(course_ / "problems/sum/tests");
    write("problems/sum/tests/one.yaml", "- input: 1 2\n");
  }

  // Returns the verdict, and keeps the message. `limit` is an option of prlimit.
  std::string grade_file(const std::string& file, const std::string& limit = "--core=0") {
    const auto finished =
        run({"prlimit", limit, judge_binary(), "grade", file, "-j", "1", "--format", "json"},
            {.folder = course_.path(), .environment = {{"JUDGE_CACHE_DIR", cache_.path()}}});
    if (finished.out.empty()) return "no report: " + finished.err;
    const auto result = nlohmann::json::parse(finished.out).at("submissions").at(0);
    message_ = result.value("message", "");
    return result.at("verdict");
  }

  std::string message_;
};

class OutsideSignal : public Machine {
 protected:
  OutsideSignal() {
    const std::string readable = "{readable: [" + gate_.folder() + "]}";
    write("course.yaml",
          "languages: {c: " + readable + ", python: " + readable + ", java: " + readable + "}");
    configure("limits: {time: 20s}");
    const std::string path = '"' + gate_.path() + '"';
    write("waits.c", sum_program(gate_.wait_in_c() + R"(printf("%lld", a + b);)"));
    write("waits.py", "open(" + path + ").read(2)\nprint(sum(map(int, input().split())))");
    write("waits.java", java_program("var gate = new java.io.FileInputStream(" + path +
                                     "); gate.read(); gate.read();" + java_sum));
  }

  // Sends each run of the program the next of `signals`. 0 lets that run finish.
  std::string grade_with_signals(const std::string& file, const std::vector<int>& signals) {
    auto verdict = std::async(std::launch::async, [&] { return grade_file(file); });
    for (const int signal : signals) {
      if (!gate_.await_program()) return "never ran: " + verdict.get();
      if (signal == 0) {
        gate_.send_byte();
        continue;
      }
      // A fork server's next copy is newer than the program, but has no process group of its own.
      auto processes = descendants_of(::getpid());
      std::erase_if(processes, [](pid_t pid) { return ::getpgid(pid) != pid; });
      const pid_t program = processes.back();
      ::kill(program, signal);
      EXPECT_TRUE(eventually([&] { return !fs::exists("/proc/" + std::to_string(program)); }));
    }
    return verdict.get();
  }

  Gate gate_;
};

TEST_F(OutsideSignal, OnceIsForgivenAndTwiceIsAJudgeErrorThatIsNotCached) {
  for (const int signal : {SIGKILL, SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGUSR1, SIGXCPU}) {
    write("waits.c", course_.read("waits.c") + "\n");
    EXPECT_EQ(grade_with_signals("waits.c", {signal, signal}), "JE") << signal;
    EXPECT_THAT(message_, HasSubstr("something on this machine stopped a program twice"));
    EXPECT_EQ(grade_with_signals("waits.c", {signal, 0}), "AC") << signal;
  }
}

TEST_F(OutsideSignal, IsNotMistakenForPythonsKeyboardInterrupt) {
  EXPECT_EQ(grade_with_signals("waits.py", {SIGINT, SIGINT}), "JE");
  EXPECT_EQ(grade_with_signals("waits.py", {SIGINT, 0}), "AC");
  write("raises.py", "raise KeyboardInterrupt");
  EXPECT_EQ(grade_file("raises.py"), "RE");
}

TEST_F(OutsideSignal, IsNotARejectionByTheValidatorOrTheChecker) {
  write("problems/sum/tool.c", "#include <stdio.h>\nint main(void) {" + gate_.wait_in_c() + "}");
  write("mine.c", sum_program());
  for (const std::string setting : {"validator: tool.c", "compare: {checker: tool.c}"}) {
    configure(setting);
    EXPECT_EQ(grade_with_signals("mine.c", {SIGKILL, SIGTERM}), "JE") << setting;
    EXPECT_EQ(grade_with_signals("mine.c", {SIGKILL, 0}), "AC") << setting;
  }
}

using OutsideSignalToolchains = OutsideSignal;

TEST_F(OutsideSignalToolchains, IsNotMistakenForAnExitCodeOfJava) {
  EXPECT_EQ(grade_with_signals("waits.java", {SIGTERM, SIGHUP}), "JE");
  EXPECT_EQ(grade_with_signals("waits.java", {SIGINT, 0}), "AC");
}

TEST_F(Machine, ASignalThatAProgramSendsItselfIsItsOwnFault) {
  for (const std::string call :
       {"raise(SIGKILL)", "kill(getpid(), SIGTERM)", "alarm(1), pause()",
        "syscall(SYS_kill, getpid(), SIGKILL + (1L << 32))", "syscall(SYS_tkill, getpid(), 40)"}) {
    write("mine.c", "#include <signal.h>\n#include <sys/syscall.h>\n#include <unistd.h>\n" +
                        sum_program(call + ";"));
    EXPECT_EQ(grade_file("mine.c"), "RE") << call;
  }
}

TEST_F(Machine, ARuntimeThatCannotStartIsAJudgeError) {
  write("mine.py", "print(sum(map(int, input().split())))");
  for (const std::string setting :
       {"environment: {PYTHONHOME: /nowhere}", "flags: [--no-such-option]",
        R"(run: [python3, --no-such-option, "{source}"])"}) {
    write("course.yaml", "languages: {python: {" + setting + "}}");
    EXPECT_EQ(grade_file("mine.py"), "JE") << setting;
    EXPECT_THAT(message_, HasSubstr("even a correct Python program")) << setting;
  }
  write("course.yaml", "languages: {python: {memory_factor: 0.01, extra_memory: 1MB}}");
  configure("limits: {memory: 64MB}");
  EXPECT_EQ(grade_file("mine.py"), "JE");
}

TEST_F(Machine, ACheckerWhoseRuntimeCannotStartRejectsNobody) {
  write("course.yaml", "languages: {python: {environment: {PYTHONHOME: /nowhere}}}");
  write("problems/sum/check.py", "pass");
  configure("compare: {checker: check.py}");
  write("mine.c", sum_program());
  EXPECT_EQ(grade_file("mine.c"), "JE");
}

TEST_F(Machine, AProgramThatDoesNotFitTheCoursesDriverStillFails) {
  write("driver/run.py",
        "import sys\nown = {'__name__': 'student'}\nexec(open(sys.argv[1]).read(), own)\n"
        "print(own['add'](1, 2))");
  write("course.yaml", "languages: {python: {readable: [driver], run: [python3, " +
                           (course_ / "driver/run.py").string() + R"(, "{source}"]}})");
  fs::remove(course_ / "reference/sum.c");
  write("reference/sum.py", "def add(a, b): return a + b");
  write("mine.py", "def plus(a, b): return a + b");
  EXPECT_EQ(grade_file("mine.py"), "RE");
}

TEST_F(Machine, AddressSanitizerInTheCoursesFlagsWorks) {
  write("right.c", sum_program(R"(char* kept = malloc(8); printf("%lld", a + b + !kept);)"));
  write("overruns.c", sum_program(R"(volatile char* p = malloc(2); p[b] = 1; puts("3");)"));
  for (const std::string setting :
       {"flags: [-O1, -Wall, -Wextra, -Werror, -fsanitize=address]",
        "extra_flags: ['-fsanitize=undefined,address']",
        R"(compile: [gcc, -fsanitize=address, "{source}", -o, "{program}"])"}) {
    write("course.yaml", "languages: {c: {" + setting + "}}");
    EXPECT_EQ(grade_file("right.c"), "AC") << setting << ": " << message_;
    EXPECT_EQ(grade_file("overruns.c"), "RE") << setting;
  }
}

// The judge itself cannot start under a limit on addresses when it is built with sanitizers.
using SlowUlimit = Machine;

const std::string needs_addresses = R"(
    for (int i = 0; i < 3; ++i) { char* volatile block = malloc(1500 << 20); *block = 1; }
    printf("%lld", a + b);)";
const std::string ignores_failed_threads = R"(
    for (int i = 0; i < 16; ++i) {
      pthread_t thread;
      if (pthread_create(&thread, NULL, (void* (*)(void*))pause, NULL) != 0) a = 0;
    }
    printf("%lld", a + b);)";

TEST_F(SlowUlimit, AProgramThatWasRefusedAddressesGetsAJudgeError) {
  write("blocks.c", sum_program(needs_addresses));
  write("threads.c",
        "#include <pthread.h>\n#include <unistd.h>\n" + sum_program(ignores_failed_threads));
  write("array.c", "char big[1500 << 20];\n" + sum_program(R"(printf("%lld", a + b + big[a]);)"));
  write("map.py", "import mmap\nblock = mmap.mmap(-1, 1500 << 20, mmap.MAP_PRIVATE)\nprint(3)");
  for (const std::string file : {"blocks.c", "threads.c", "array.c", "map.py"}) {
    EXPECT_EQ(grade_file(file, "--as=1400000000"), "JE") << file;
    EXPECT_THAT(message_, HasSubstr("ulimit -Hv")) << file;
    EXPECT_EQ(grade_file(file, "--data=1400000000"), "JE") << file;
    EXPECT_THAT(message_, HasSubstr("ulimit -Hd")) << file;
    EXPECT_EQ(grade_file(file), "AC") << file;
  }
}

TEST_F(SlowUlimit, ALimitThatPlayedNoPartChangesNoVerdict) {
  configure("limits: {time: 200ms, memory: 32MB}");
  write("AC.c",
        sum_program(R"(char* volatile p = malloc(200 << 20); printf("%lld", a + b + !p);)"));
  write("WA.c", sum_program("puts(\"4\");"));
  write("RE.c", sum_program("*(volatile int*)0 = 1;"));
  write("TLE.c", sum_program("for (;;) {}"));
  write("MLE.c", sum_program("for (;;) *(volatile char*)malloc(4000) = 1;"));
  write("CE.c", "int main(void) { return x; }");
  for (const std::string limit : {"--as=4096000000", "--nofile=64", "--cpu=30", "--nproc=3000"}) {
    for (const std::string verdict : {"AC", "WA", "RE", "TLE", "MLE", "CE"}) {
      write(verdict + ".c", course_.read(verdict + ".c") + "\n");
      EXPECT_EQ(grade_file(verdict + ".c", limit), verdict) << limit << ": " << message_;
    }
  }
}

TEST_F(SlowUlimit, ASmallStackFailsNoRightProgram) {
  write("deep.c",
        "int down(int n) { volatile char frame[1000] = {0}; "
        "return n ? down(n - 1) + frame[0] : 0; }\n" +
            sum_program(R"(printf("%lld", a + b + down(20000));)"));
  for (const std::string flags : {"-O0", "[-O0, -fsanitize=address]"}) {
    write("course.yaml", "languages: {c: {flags: " + flags + "}}");
    EXPECT_THAT(grade_file("deep.c", "--stack=8388608"), AnyOf("AC", "JE")) << flags;
    EXPECT_EQ(grade_file("deep.c"), "AC") << flags;
  }
}

TEST_F(SlowUlimit, ASoftLimitIsRaised) {
  write("blocks.c", sum_program(needs_addresses));
  EXPECT_EQ(grade_file("blocks.c", "--as=1400000000:"), "AC");
}

TEST_F(SlowUlimit, ALimitOnCpuTimeOrOpenFilesFailsNoRightProgram) {
  configure("limits: {time: 10s}");
  write("slow.c", "#include <time.h>\n" + sum_program(R"(
      while (clock() < 1.3 * CLOCKS_PER_SEC) {}
      printf("%lld", a + b);)"));
  write("opens.py", "files = [open(__file__) for _ in range(100)]\nprint(3)");
  for (const auto& [file, limit] : {std::pair{"slow.c", "--cpu=1"}, {"opens.py", "--nofile=64"}}) {
    // Root may be able to raise a hard limit.
    if (grade_file(file, limit) == "AC") continue;
    EXPECT_THAT(message_, HasSubstr("ulimit -H")) << limit;
    EXPECT_EQ(grade_file(file), "AC") << limit;
  }
}

using UlimitToolchains = Machine;

TEST_F(UlimitToolchains, JavaIsRightOrAJudgeErrorAndNothingWrongIsCached) {
  write("right.java", java_program(java_sum));
  for (const std::string limit : {"--as=4096000000", "--as=2048000000", "--data=600000000"}) {
    EXPECT_THAT(grade_file("right.java", limit), AnyOf("AC", "JE")) << limit;
  }
  EXPECT_EQ(grade_file("right.java"), "AC");

  write("throws.java", java_program("throw new IllegalStateException();"));
  EXPECT_EQ(grade_file("throws.java", "--as=32000000000"), "RE") << message_;
}

}  // namespace
}  // namespace judge::test
