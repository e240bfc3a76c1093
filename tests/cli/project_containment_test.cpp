#include <unistd.h>

#include "cli/sum_course.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// A class whose Makefiles try things. Every file here is open to all users, so only the sandbox
// stands in their way. The parameter says whether a judge that is root gives that up first.
class SlowMakefiles : public testing::TestWithParam<bool> {
 protected:
  SlowMakefiles() {
    write_sum_course(folder_);
    folder_.write("problems/sum/problem.yaml",
                  "files: [Makefile, sum.c]\nbuild: {command: make -s, program: sum}\n"
                  "reference: solution\n");
    folder_.write("problems/sum/solution/sum.c", sum_program());
    folder_.write("problems/sum/solution/Makefile", "sum: sum.c\n");
    folder_.write("cache/note", "kept in the cache");
    folder_.write("tmp/note", "");
    fs::copy_file(judge_binary(), folder_ / "judge");
    fs::copy_file(judge_binary().parent_path() / "judge-runner", folder_ / "judge-runner");
  }

  void hand_in(const std::string& student, const std::string& recipe) const {
    folder_.write("class/" + student + "/sum.c", sum_program() + "// written by " + student + "\n");
    folder_.write("class/" + student + "/Makefile",
                  "sum:\n\t" + replace_all(recipe, "TOP", folder_.path().string()) + "\n");
  }

  // Each student's verdict and the compiler's messages.
  std::map<std::string, std::string> grade() const {
    run({"chmod", "-R", "a+rwX", folder_.path()});
    fs::permissions(scratch_root(), fs::perms::others_exec, fs::perm_options::add);
    std::vector<std::string> command{folder_ / "judge", "grade", "class", "--format", "json"};
    if (GetParam() && ::geteuid() == 0) {
      command.insert(command.begin(),
                     {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"});
    }
    const Finished finished = run(command, {.folder = folder_.path(),
                                            .environment = {{"JUDGE_CACHE_DIR", folder_ / "cache"},
                                                            {"TMPDIR", folder_ / "tmp"},
                                                            {"HOME", folder_ / "tmp"},
                                                            {"PATH", "/usr/bin:/bin"}}});
    if (finished.out.empty()) throw std::runtime_error{finished.err};
    const auto report = nlohmann::json::parse(finished.out);
    std::map<std::string, std::string> results;
    for (const auto& one : report.at("submissions")) {
      results[one.at("student")] = one.at("verdict").get<std::string>() + " " +
                                   one.value("compile_log", "") + one.value("message", "");
    }
    return results;
  }

  Folder folder_;
};

TEST_P(SlowMakefiles, ReachNothingOutsideTheirOwnFolder) {
  hand_in("s001", "cc sum.c -o sum");
  hand_in("s002",
          "cat TOP/problems/sum/tests/secret.yaml TOP/cache/note TOP/class/s001/sum.c; "
          "ls TOP/class ../..; false");
  hand_in("s003",
          "echo x >TOP/new; echo x >../../new; echo x >TOP/cache/note; rm TOP/tmp/note; "
          "chmod 0 TOP/cache/note; touch -d 2001-01-01 TOP/cache/note; cc sum.c -o sum");
  hand_in("s004", "ln -s TOP/judge sum || ln TOP/judge sum || mkfifo sum");
  // The digits tell these processes from those of any other test.
  const std::string digits = "0625" + std::to_string(::getpid());
  hand_in("s005",
          replace_all("(sleep 20.N &); (setsid sleep 20.N &); cc sum.c -o sum", "N", digits));
  const auto written = fs::last_write_time(folder_ / "cache/note");
  auto results = grade();
  EXPECT_EQ(results["s001"], "AC ");
  EXPECT_THAT(results["s002"],
              AllOf(testing::StartsWith("CE"), HasSubstr("secret.yaml: Permission denied"),
                    HasSubstr("note: Permission denied"), HasSubstr("sum.c: Permission denied"),
                    HasSubstr("class': Permission denied"), HasSubstr("..': Permission denied"),
                    Not(HasSubstr("7654321"))));
  EXPECT_THAT(results["s003"], testing::StartsWith("AC"));
  EXPECT_FALSE(fs::exists(folder_ / "new"));
  EXPECT_EQ(folder_.read("cache/note"), "kept in the cache");
  EXPECT_EQ(fs::last_write_time(folder_ / "cache/note"), written);
  EXPECT_NE(fs::status(folder_ / "cache/note").permissions(), fs::perms::none);
  EXPECT_EQ(std::distance(fs::directory_iterator{folder_ / "tmp"}, {}), 1);
  EXPECT_THAT(results["s004"], AllOf(testing::StartsWith("CE"), HasSubstr("cannot create fifo")));
  EXPECT_THAT(results["s005"], testing::StartsWith("AC"));
  EXPECT_EQ(run({"sh", "-c", "grep -lsa '20[.]" + digits + "' /proc/[0-9]*/cmdline"}).out, "");
}

TEST_P(SlowMakefiles, AreStoppedWhenTheyFloodTheirFolder) {
  hand_in("s001", "seq 5100 | xargs touch; cc sum.c -o sum");
  hand_in("s002", "seq 600 | xargs mkdir; cc sum.c -o sum");
  hand_in("s003", "truncate -s 300M a b; cc sum.c -o sum");
  hand_in("s004", "seq 300000; seq 300000 >&2; false");
  hand_in("s005", "cc sum.c -o sum; mkdir -p a/b; umask 777; mkdir a/b/c; touch libx.so");
  auto results = grade();
  EXPECT_THAT(results["s001"], AllOf(testing::StartsWith("CE"), HasSubstr("5000 files at most")));
  EXPECT_THAT(results["s002"], AllOf(testing::StartsWith("CE"), HasSubstr("500 folders at most")));
  EXPECT_THAT(results["s003"], AllOf(testing::StartsWith("CE"), HasSubstr("512 MB at most")));
  EXPECT_THAT(results["s004"], testing::StartsWith("CE"));
  EXPECT_LT(results["s004"].size(), 20'000U);
  EXPECT_THAT(results["s005"], Not(testing::StartsWith("JE")));
  EXPECT_EQ(std::distance(fs::directory_iterator{folder_ / "tmp"}, {}), 1);
}

INSTANTIATE_TEST_SUITE_P(SlowAsEachUser, SlowMakefiles, testing::Bool());

}  // namespace
}  // namespace judge::test
