#include <gmock/gmock.h>

#include "sandbox/probe.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace judge::sandbox {
namespace {

constexpr Kernel without_landlock{.landlock_abi = 0, .seccomp = true};

TEST(Layers, AreAllFoundHere) {
  for (const Layer& layer : probe_layers()) EXPECT_TRUE(layer.available) << layer.detail;
}

TEST(Layers, RequiredRefusesAndSaysWhatToDo) {
  const auto refusal = [](const std::string& layer) {
    return testing::ThrowsMessage<JudgeError>(testing::AllOf(
        testing::StartsWith(layer + " is missing"), testing::HasSubstr("--sandbox best-effort")));
  };
  EXPECT_THAT([] { Runner(Policy::required, without_landlock).run(probe({})); },
              refusal("Landlock"));
  EXPECT_THAT([] { Runner(Policy::required, {.landlock_abi = 1}).run(probe({})); },
              refusal("seccomp"));
}

TEST(Layers, BestEffortKeepsLimitsWithNoLayerAtAll) {
  Runner runner{Policy::best_effort, Kernel{}};
  EXPECT_EQ(said(runner.run(probe({"say=hello"}))), "hello");
  EXPECT_EQ(runner.run(probe({"in-child", "take=100", "sleep=20000"})).ending,
            Ending::memory_limit);
}

TEST(Layers, WithoutLandlockFilesStillCannotBeChanged) {
  const test::Folder folder;
  folder.write("key", "42");
  Runner runner{Policy::best_effort, without_landlock};
  for (const std::string change :
       {"write=", "truncate-by-reading=", "create-for-reading=", "create=", "remove=", "chmod="}) {
    Request request = probe({change + (folder / "key").string()});
    request.readable.push_back(folder.path());
    EXPECT_THAT(said(runner.run(request)), testing::StartsWith("E")) << change;
  }
  EXPECT_EQ(folder.read("key"), "42");
}

// Only root can give programs a user of their own; for anyone else these show what is lost.
class SeparateUser : public testing::Test {
 protected:
  const bool root = ::geteuid() == 0;
  const std::string denied = root ? "EACCES" : "done";
  Runner runner{Policy::best_effort, without_landlock};
};

TEST_F(SeparateUser, IsForStudentsCodeAndDiffersByRunner) {
  const std::string own = std::to_string(::geteuid());
  const std::string student = said(runner.run(probe({"user"})));
  EXPECT_EQ(student != own, root);
  EXPECT_EQ(said(runner.run(probe({"user"}, Role::compiler))), student);
  EXPECT_EQ(said(Runner(Policy::best_effort, without_landlock).run(probe({"user"}))) != student,
            root);
  EXPECT_EQ(said(runner.run(probe({"user"}, Role::tool))), own);
  Request reference = probe({"user"});
  reference.origin = Origin::course;
  EXPECT_EQ(said(runner.run(reference)), own);
}

TEST_F(SeparateUser, ReadsNoOtherScratchFile) {
  const test::Folder other;
  other.write("program", "42");
  Request earlier = probe({"read=" + (other / "program").string()});
  earlier.readable.push_back(other.path());
  EXPECT_EQ(said(runner.run(earlier)), "done");

  const Outcome answer = runner.run(probe({"flood=20000000"}));
  for (const Role role : {Role::submission, Role::compiler}) {
    for (const std::string& action :
         {"read=" + (other / "program").string(), "read=" + answer.output.file().string(),
          "list=" + scratch_root().string(),
          "read=/proc/" + std::to_string(::getpid()) + "/environ"}) {
      EXPECT_EQ(said(runner.run(probe({action}, role))), denied) << action;
    }
  }
}

TEST_F(SeparateUser, CompilesAndRunsAProgramThatCannotChangeItsFolder) {
  const test::Folder folder;
  folder.write("main.c", "int main(void) { return 7; }\n");
  Request compiler = request_for(find_on_path("gcc").value_or("gcc"), Role::compiler);
  compiler.argv.insert(compiler.argv.end(), {"main.c", "-o", "main"});
  compiler.environment = {"PATH=/usr/bin:/bin", "TMPDIR=."};
  compiler.writable = compiler.working_folder = folder.path();
  compiler.limits.memory = mebibytes(512);
  const Outcome compiled = runner.run(compiler);
  ASSERT_TRUE(compiled.succeeded()) << compiled.errors;

  fs::permissions(folder / "main", fs::perms::owner_exec, fs::perm_options::add);
  EXPECT_EQ(runner.run(request_for(folder / "main")).exit_code, 7);
  Request vandal =
      probe({"write=" + (folder / "main").string(), "create=" + (folder / "x").string()});
  vandal.readable.push_back(folder.path());
  EXPECT_EQ(runner.run(vandal).output.text(), "EACCES\nEACCES\n");
}

TEST_F(SeparateUser, CanOpenItsStreamsByName) {
  const test::Folder folder;
  folder.write("input", "1 2\n");
  Request request = probe({root ? "reopen" : "cat-file=/dev/stdin", root ? "cat" : "exit=0"});
  request.input = Blob::from_file(folder / "input");
  EXPECT_EQ(runner.run(request).output.text(), "1 2\n");
}

}  // namespace
}  // namespace judge::sandbox
