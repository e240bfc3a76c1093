#include <gmock/gmock.h>

#include "sandbox/probe.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace judge::sandbox {
namespace {

using Actions = std::vector<std::string>;

std::vector<Kernel> kernels_with_fallbacks() {
  auto kernels = kernels_to_try();
  kernels.push_back({.landlock_abi = 0, .seccomp = true});
  kernels.push_back({.landlock_abi = probe_kernel().landlock_abi, .seccomp = false});
  return kernels;
}

class OwnFolder : public testing::Test {
 protected:
  Request request(const Actions& actions, FileSet files = {}) const {
    Request made = probe(actions);
    made.writable = made.working_folder = folder.path();
    made.files = std::move(files);
    made.limits.output = mebibytes(1);
    return made;
  }

  void expect_excess(const Actions& actions, FolderExcess excess, const FileSet& files = {}) const {
    for (const Kernel& kernel : kernels_with_fallbacks()) {
      const Outcome outcome = Runner{Policy::best_effort, kernel}.run(request(actions, files));
      SCOPED_TRACE(actions[0] + ", ABI " + std::to_string(kernel.landlock_abi));
      EXPECT_EQ(outcome.excess, excess);
      EXPECT_EQ(outcome.ending,
                excess == FolderExcess::none ? Ending::exited : Ending::output_limit);
    }
  }

  test::Folder folder;
};

TEST_F(OwnFolder, LetsAProgramChangeWhatItWasGiven) {
  const Blob text = Blob::from_text("abc");
  const FileSet given{{{"a", text}, {"b", text}, {"in/c", text}, {"in/d", text}}};
  for (const Kernel& kernel : kernels_with_fallbacks()) {
    const Outcome outcome = Runner{Policy::best_effort, kernel}.run(request(
        {"append=a", "write=in/c", "remove=b", "rename=in/d", "mkdir=in/e", "create=in/e.new/f"},
        given));
    EXPECT_EQ(outcome.output.text(), "done\ndone\ndone\ndone\ndone\ndone\n") << kernel.landlock_abi;
    EXPECT_EQ(folder.read("a") + folder.read("in/c") + folder.read("in/d.new"), "abcxxbcabc");
    EXPECT_FALSE(fs::exists(folder / "b"));
  }
}

TEST_F(OwnFolder, HasLimitsOnFilesAndFolders) {
  EXPECT_EQ(Runner{}.run(request({"files=501"})).excess, FolderExcess::files);
  EXPECT_EQ(Runner{}.run(request({"folders=101"})).excess, FolderExcess::folders);
  EXPECT_TRUE(Runner{}.run(request({"files=500", "folders=100"})).succeeded());
  EXPECT_EQ(Runner{}.run(request({"nest=101"})).excess, FolderExcess::folders);
}

TEST_F(OwnFolder, HasALimitOnBytes) {
  expect_excess({"size=1048576"}, FolderExcess::none);
  expect_excess({"size=1048577"}, FolderExcess::bytes);
  expect_excess({"large=3"}, FolderExcess::bytes);
  expect_excess({"flood-file=out"}, FolderExcess::bytes);
  EXPECT_EQ(Runner{}.run(request({"size=1000000000000"})).excess, FolderExcess::bytes);
}

TEST_F(OwnFolder, CountsRemovedFilesOnlyWhileTheyAreInUse) {
  expect_excess({"unlinked=3", "sleep=60000"}, FolderExcess::bytes);
  expect_excess({"mapped=5", "sleep=60000"}, FolderExcess::bytes);
  expect_excess({"unlinked=1", "mapped=1", "sleep=30"}, FolderExcess::none);
  expect_excess({"passing=20"}, FolderExcess::none);
}

TEST_F(OwnFolder, DoesNotCountWhatWasGiven) {
  FileSet::Files given{{"big", Blob::from_text(std::string(2 << 20, 'x'))}};
  for (int i = 0; i < 505; ++i)
    given.emplace(std::to_string(i / 5) + "/" + std::to_string(i), Blob{});
  const Outcome outcome =
      Runner{}.run(request({"append=big", "large=2", "folders=1"}, FileSet{given}));
  EXPECT_EQ(outcome.output.text(), "done\ndone\ndone\n");
  EXPECT_TRUE(outcome.succeeded());
}

TEST_F(OwnFolder, GivesNoPowerOutsideIt) {
  const test::Folder other;
  other.write("key", "42");
  const std::string key = other / "key";
  const auto mode = fs::status(key).permissions();
  const auto date = fs::last_write_time(key);
  for (const Kernel& kernel : kernels_to_try()) {
    Runner runner{Policy::required, kernel};
    EXPECT_EQ(said(runner.run(request({"read=" + key}))), "EACCES");
    for (const std::string change : {"write=", "create=", "truncate=", "truncate-by-reading=",
                                     "remove=", "rename=", "mkdir="}) {
      Request reader = request({change + key});
      reader.readable.push_back(other.path());
      EXPECT_THAT(said(runner.run(reader)), testing::AnyOf("EACCES", "EPERM")) << change;
    }
    runner.run(request({"chmod=" + key, "touch=" + key}));
  }
  EXPECT_EQ(other.read("key"), "42");
  EXPECT_EQ(fs::status(key).permissions(), mode);
  EXPECT_EQ(fs::last_write_time(key), date);
}

TEST_F(OwnFolder, HoldsOnlyPlainFilesThatCannotBeRun) {
  for (const Kernel& kernel : kernels_to_try()) {
    Runner runner{Policy::required, kernel};
    for (const std::string& action : Actions{"link=a", "symlink=a", "fifo=b", "mkdir-closed=c",
                                             "run-copy=" + probe_program().string()}) {
      EXPECT_THAT(said(runner.run(request({action}, {"a", Blob{}}))),
                  testing::AnyOf("EACCES", "EPERM", "ENOSYS"))
          << action;
    }
    EXPECT_EQ(runner.run(request({"umask=511", "mkdir=a", "list=a.new"})).output.text(),
              "done\ndone\ndone\n");
  }
}

TEST_F(OwnFolder, StartsAfreshWhateverAnEarlierRunLeft) {
  Runner unfiltered{Policy::best_effort, {.landlock_abi = probe_kernel().landlock_abi}};
  Request earlier = request({"mkdir-closed=c", "create=c.new/f", "nest=200"});
  earlier.role = Role::tool;
  ASSERT_EQ(unfiltered.run(earlier).output.text(), "done\ndone\ndone\n");
  Runner{}.run(request({}));
  EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST_F(OwnFolder, AFailureIsTheMachinesIfTheDiskHasLessRoomThanTheLimit) {
  Request failing = request({"exit=1"});
  Request passing = request({});
  failing.limits.output = passing.limits.output = {2 * fs::space(folder.path()).capacity};
  EXPECT_THAT([&] { Runner{}.run(failing); },
              testing::ThrowsMessage<JudgeError>(testing::HasSubstr("TMPDIR")));
  EXPECT_THAT(Runner{}.run(passing).host_limit, testing::HasSubstr("nearly full"));
}

}  // namespace
}  // namespace judge::sandbox
