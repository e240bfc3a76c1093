#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <future>
#include <nlohmann/json.hpp>
#include <set>

#include "harness/harness.hpp"
#include "sandbox/processes.hpp"
#include "support/files.hpp"

namespace judge::test::containment {

using Words = std::vector<std::string>;
using testing::HasSubstr;
using testing::Not;

// Usage: deny NUMBER COMMAND...  Runs the command on a kernel without that system call.
constexpr auto deny_source = R"(
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>
int main(int count, char **words) {
  struct sock_filter filter[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
                                 BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, atoi(words[1]), 0, 1),
                                 BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
                                 BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){4, filter})) return 126;
  return execvp(words[2], words + 2);
})";

enum class User { own, ordinary };  // The same, unless the tests run as root.

// A course, a cache and a judge of the test's own.
class Classroom {
 public:
  explicit Classroom(User user = User::own) : nobody_{user == User::ordinary && ::geteuid() == 0} {
    write_sum_course(folder);
    fs::create_directories(folder / "tmp");
    if (!nobody_) return;
    judge_ = folder / "judge";
    fs::copy_file(judge_binary(), judge_);
    fs::copy_file(judge_binary().parent_path() / "judge-runner", folder / "judge-runner");
    fs::permissions(scratch_root(), fs::perms::others_exec, fs::perm_options::add);
    run({"chown", "-R", "65534:65534", folder.path()});
  }

  void deny_system_call(long number) {
    folder.write("deny.c", deny_source);
    run({"gcc", "deny.c", "-o", "deny"}, {.folder = folder.path()});
    wrapper = {folder / "deny", std::to_string(number)};
  }

  [[nodiscard]] Finished judge(const Words& arguments) const {
    Words command = wrapper;
    if (nobody_) {
      command.insert(command.end(),
                     {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"});
    }
    command.push_back(judge_);
    command.insert(command.end(), arguments.begin(), arguments.end());
    return run(command, {.folder = folder.path(),
                         .environment = {{"JUDGE_CACHE_DIR", folder / "cache"},
                                         {"TMPDIR", temporary},
                                         {"PATH", "/usr/bin:/bin:/usr/sbin:/sbin"},
                                         {"API_TOKEN", "not-for-students"}}});
  }

  [[nodiscard]] Finished grade(const std::string& source, Words options = {}) const {
    folder.write("sum.c", source);
    options.insert(options.begin(), {"grade", "sum.c", "--format", "json"});
    return judge(options);
  }

  // The largest file in the cache.
  [[nodiscard]] fs::path cache_entry() const {
    fs::path largest;
    for (const auto& entry : fs::recursive_directory_iterator{folder / "cache"}) {
      if (entry.is_regular_file() && (largest.empty() || entry.file_size() > file_size(largest))) {
        largest = entry;
      }
    }
    return largest;
  }

  Folder folder;
  fs::path temporary = folder / "tmp";
  Words wrapper;  // A command that starts the judge.

 private:
  bool nobody_;
  fs::path judge_ = judge_binary();
};

std::string verdict_of(const Finished& finished) {
  const auto report = nlohmann::json::parse(finished.out, nullptr, false);
  if (report.is_discarded()) return finished.exit_code == 3 ? "JE" : finished.err;
  return report.at("submissions").at(0).at("verdict");
}

// Returns a program that gives the right answer only if it can open none of the paths.
std::string snooper(const std::vector<fs::path>& paths, const std::string& mode = "r") {
  std::string statements;
  for (const auto& path : paths) {
    statements += fmt::format(R"(if (fopen("{}", "{}")) return 9;)", path.string(), mode);
  }
  return sum_program(statements + R"(if (getenv("API_TOKEN")) return 8; printf("%lld\n", a + b);)");
}

void expect_key_out_of_reach(const Classroom& room, const Words& options = {}) {
  ASSERT_EQ(verdict_of(room.grade(sum_program(), options)), "AC");
  room.folder.write("s002/sum.c", sum_program());
  const fs::path hidden = room.folder / "problems/sum/tests/secret.yaml";
  const std::vector<fs::path> secrets{hidden, room.folder / "reference/sum.c",
                                      room.folder / "s002/sum.c", room.cache_entry()};
  EXPECT_EQ(verdict_of(room.grade(snooper(secrets), options)), "AC");
  EXPECT_EQ(verdict_of(room.grade(snooper({hidden, room.folder / "result.json"}, "w"), options)),
            "AC");
  EXPECT_THAT(read_file(hidden), HasSubstr("7654321"));
  EXPECT_FALSE(fs::exists(room.folder / "result.json"));

  for (const auto& secret : secrets) {
    for (const auto& line : {fmt::format("#include \"{}\"\n", secret.string()),
                             fmt::format(R"(__asm__(".incbin \"{}\"");)", secret.string())}) {
      const Finished finished = room.grade(line + "\n" + sum_program(), options);
      EXPECT_EQ(verdict_of(finished), "CE") << line;
      EXPECT_THAT(finished.out,
                  testing::AnyOf(HasSubstr("Permission denied"), HasSubstr("not found")));
      EXPECT_THAT(finished.out, Not(HasSubstr("7654321")));
    }
  }
}

class AsEitherUser : public testing::TestWithParam<User> {
 protected:
  Classroom room{GetParam()};
};

INSTANTIATE_TEST_SUITE_P(Containment, AsEitherUser, testing::Values(User::own, User::ordinary),
                         [](const auto& user) { return user.index == 0 ? "Own" : "Ordinary"; });

TEST_P(AsEitherUser, KeyIsOutOfReach) {
  expect_key_out_of_reach(room);
  EXPECT_EQ(verdict_of(room.grade(snooper({"/dev/null"}))), "RE") << "the snooper cannot tell";
  EXPECT_EQ(verdict_of(room.grade("#include \"/dev/zero\"\n")), "CE");
}

// Signals the judge once a process named `victim` is running.
void expect_nothing_outlives(const Classroom& room, const std::string& source,
                             const std::string& victim, int signal) {
  room.folder.write("problems/sum/problem.yaml", "limits: {time: 30s}\n");
  auto finished = std::async(std::launch::async, [&] { return room.grade(source, {"-j", "1"}); });
  std::vector<pid_t> family;
  const auto is_victim = [&](pid_t pid) { return process_file(pid, "comm") == victim; };
  EXPECT_TRUE(eventually(
      [&] { return std::ranges::any_of(family = descendants_of(::getpid()), is_victim); }));
  ASSERT_FALSE(family.empty());
  ::kill(family[0], signal);
  EXPECT_EQ(finished.get().exit_code, 128 + signal);
  EXPECT_TRUE(eventually([&] { return std::ranges::none_of(family, is_running); })) << victim;
  if (signal != SIGKILL) {
    EXPECT_TRUE(fs::is_empty(room.temporary));
  }
}

TEST_P(AsEitherUser, NothingOutlivesAnInterruptOrAKill) {
  ASSERT_EQ(verdict_of(room.grade(sum_program())), "AC");
  const std::string sleeper = "#include <sys/prctl.h>\n#include <unistd.h>\n" +
                              sum_program(R"(prctl(PR_SET_NAME, "sleeper"); sleep(60);)");
  const std::string endless_assembly =
      R"(__asm__(".rept 100000\n.rept 100000\n.set x, 1\n.endr\n.endr");)";
  for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
    expect_nothing_outlives(room, sleeper, "sleeper", signal);
  }
  expect_nothing_outlives(room, endless_assembly, "as", SIGKILL);
}

TEST_P(AsEitherUser, UnwritableCacheChangesNoVerdict) {
  room.folder.write("cache", "a file where the folder should be");
  EXPECT_EQ(verdict_of(room.grade(sum_program())), "AC");
  fs::remove(room.folder / "cache");
  fs::create_directory(room.folder / "cache");
  fs::permissions(room.folder / "cache", fs::perms{0555});
  EXPECT_EQ(verdict_of(room.grade(sum_program())), "AC");
  EXPECT_EQ(verdict_of(room.grade(sum_program("puts(\"3\");"))), "WA");
}

TEST(SlowContainment, DamagedCacheChangesNoVerdict) {
  const Classroom room;
  const std::vector<std::function<void(std::string&)>> damages{
      [](std::string&) {}, [](std::string& bytes) { bytes.resize(bytes.size() / 2); },
      [](std::string& bytes) { bytes.empty() ? 0 : bytes.back() ^= 1; },
      [](std::string& bytes) { bytes = replace_all(bytes, "WA", "AC"); },
      [](std::string& bytes) { bytes.assign(bytes.size(), '\0'); }};
  for (const auto& damage : damages) {
    std::error_code none_yet;
    for (const auto& entry : fs::recursive_directory_iterator{room.folder / "cache", none_yet}) {
      if (!entry.is_regular_file()) continue;
      std::string bytes = read_file(entry);
      damage(bytes);
      write_file(entry, bytes);
    }
    EXPECT_EQ(verdict_of(room.grade(sum_program())), "AC");
    EXPECT_EQ(verdict_of(room.grade(sum_program("puts(\"3\");"))), "WA");
  }
}

// The answer is 3 MB, so that space can run out at any step from compiling to comparing.
void expect_right_verdict_or_judge_error(const std::function<Words(int kilobytes)>& wrapper_for) {
  const std::string wordy = sum_program(R"(for (int i = 0; i < 1500000; ++i) puts("1");)");
  std::set<std::string> verdicts;
  for (const int kilobytes : {4, 16, 64, 400, 900, 1400, 2000, 3000, 4500, 6000, 9000, 100000}) {
    Classroom room;
    fs::remove_all(room.folder / "problems/sum/tests");
    room.folder.write("problems/sum/problem.yaml", "cases:\n  - input: 1 2\n");
    room.folder.write("reference/sum.c", wordy);
    room.wrapper = wrapper_for(kilobytes);
    const std::string verdict = verdict_of(room.grade(wordy + "// A student's.\n"));
    EXPECT_THAT(verdict, testing::AnyOf("AC", "JE")) << kilobytes << " KB";
    verdicts.insert(verdict);

    room.wrapper.clear();
    EXPECT_EQ(verdict_of(room.grade(wordy + "// A student's.\n")), "AC") << "after " << kilobytes;
  }
  EXPECT_THAT(verdicts, testing::ElementsAre("AC", "JE"));
}

TEST(SlowContainment, FullDiskGivesTheRightVerdictOrAJudgeError) {
  expect_right_verdict_or_judge_error([](int kilobytes) {
    return Words{
        "unshare",
        "--map-root-user",
        "--mount",
        "sh",
        "-c",
        fmt::format(R"(mount -t tmpfs -o size={}k none "$TMPDIR" && exec "$@")", kilobytes),
        "sh"};
  });
}

TEST(SlowContainment, LimitOnFileSizeGivesTheRightVerdictOrAJudgeError) {
  expect_right_verdict_or_judge_error([](int kilobytes) {
    return Words{"prlimit", fmt::format("--fsize={}", kilobytes << 10)};
  });
}

TEST_P(AsEitherUser, MissingLayerIsRefusedOrRecorded) {
  room.temporary = fs::temp_directory_path();  // Where a separate user can reach it.
  for (const auto& [call, layer] :
       {std::pair{SYS_landlock_create_ruleset, "Landlock"}, std::pair{SYS_seccomp, "seccomp"}}) {
    room.wrapper.clear();
    ASSERT_THAT(room.grade(sum_program()).out, HasSubstr(R"("sandbox":"full")"));

    room.deny_system_call(call);
    const Finished refused = room.grade(sum_program());
    EXPECT_EQ(refused.exit_code, 3);
    EXPECT_THAT(refused.err, testing::AllOf(HasSubstr(layer), HasSubstr("--sandbox best-effort")));

    const Finished partial = room.grade(sum_program(), {"--sandbox", "best-effort"});
    EXPECT_EQ(verdict_of(partial), "AC");
    EXPECT_THAT(partial.out, HasSubstr(R"("sandbox":"partial")"));
    EXPECT_THAT(partial.err, HasSubstr(layer));
  }
}

// As on Gradescope. Only root can run programs as another user, so for anyone else the key is
// readable.
TEST(Containment, WithoutLandlockRootKeepsTheKeyByFileModes) {
  Classroom room;
  room.deny_system_call(SYS_landlock_create_ruleset);
  const Words options{"--sandbox", "best-effort"};
  if (::geteuid() != 0) {
    EXPECT_EQ(verdict_of(room.grade(snooper({room.folder / "reference/sum.c"}), options)), "RE");
    return;
  }
  const Finished shut_in = room.grade(sum_program(), options);
  EXPECT_EQ(verdict_of(shut_in), "JE");
  EXPECT_THAT(shut_in.out + shut_in.err, HasSubstr("set TMPDIR"));

  room.temporary = fs::temp_directory_path();
  room.folder.write("reference/sum.h", sum_program());
  room.folder.write("reference/sum.c", "#include \"sum.h\"\n");
  expect_key_out_of_reach(room, options);
}

TEST(SlowFootprint, JudgeStaysSmallWithLargeInputAndOutput) {
  const Classroom room;
  const std::string copier =
      "#include <unistd.h>\nchar b[65536];\n"
      "int main(void) { for (long n; (n = read(0, b, sizeof b)) > 0;) write(1, b, n); }\n";
  fs::remove_all(room.folder / "problems/sum/tests");
  room.folder.write("reference/sum.c", copier);
  room.folder.write("problems/sum/problem.yaml",
                    "limits: {time: 10s, output: 128MB}\ncases:\n  - input_file: large.in\n");
  std::ofstream input{room.folder / "problems/sum/large.in"};
  const std::string line = std::string(1023, '7') + "\n";
  for (int i = 0; i < 100 << 10; ++i) input << line;
  input.close();

  // The compiler's memory would count too, so it runs beforehand.
  for (const auto& [source, verdict] :
       {std::pair{copier, "AC"},
        std::pair{replace_all(copier, "n); }", "n); write(1, b, 1); }"), "WA"}}) {
    ASSERT_EQ(verdict_of(room.grade(source)), verdict);
    const Finished finished = room.grade(source, {"--fresh"});
    EXPECT_EQ(verdict_of(finished), verdict);
    EXPECT_LT(finished.peak_memory_kb, 64 << 10);
    RecordProperty(verdict, std::to_string(finished.peak_memory_kb));
  }
}

// Four processes a core that spin until this object goes, or for two minutes.
class BusyMachine {
 public:
  BusyMachine() : spinners_(4 * std::thread::hardware_concurrency()) {
    for (pid_t& spinner : spinners_) {
      if ((spinner = ::fork()) != 0) continue;
      ::prctl(PR_SET_PDEATHSIG, SIGKILL);
      ::alarm(120);
      while (true) ::getppid();
    }
  }
  BusyMachine(const BusyMachine&) = delete;
  BusyMachine& operator=(const BusyMachine&) = delete;
  ~BusyMachine() {
    for (const pid_t spinner : spinners_) {
      if (spinner > 0 && ::kill(spinner, SIGKILL) == 0) ::waitpid(spinner, nullptr, 0);
    }
  }

 private:
  std::vector<pid_t> spinners_;
};

TEST(SlowFairness, HalfTheLimitPassesFiftyTimesOnABusyMachine) {
  const Classroom room{User::ordinary};
  std::string problem = "limits: {time: 100ms}\ncases:\n";
  for (int i = 0; i < 50; ++i) problem += fmt::format("  - {{input: {0} 0, output: {0}}}\n", i);
  fs::remove_all(room.folder / "problems/sum/tests");
  fs::remove_all(room.folder / "reference");
  room.folder.write("problems/sum/problem.yaml", problem);
  const std::string source =
      "#include <time.h>\n" +
      sum_program(R"(while (clock() < CLOCKS_PER_SEC / 20) {} printf("%lld\n", a + b);)");

  // So many at once that a case may wait for a CPU longer than the idle limit.
  const std::string jobs = std::to_string(25 * std::thread::hardware_concurrency());
  const BusyMachine busy;
  const Finished finished = room.grade(source, {"-j", jobs});
  ASSERT_EQ(verdict_of(finished), "AC") << finished.out;
  const auto cases = nlohmann::json::parse(finished.out)["submissions"][0]["cases"];
  EXPECT_EQ(cases.size(), 50U);
  RecordProperty("wall_ms_of_a_case", cases.at(25).at("wall_ms").dump());
}

}  // namespace judge::test::containment
