#include "grade/case_request.hpp"

#include <sys/stat.h>

#include "grade/course_fixture.hpp"
#include "support/files.hpp"

namespace judge::test {
namespace {

using WrittenFiles = GradingFixture;

// The sandbox refuses to make these, but --sandbox best-effort may lack the layer that does.
TEST_F(WrittenFiles, AreNeverReadThroughALinkOrAFifo) {
  auto& workspace = reopen();
  const auto program = workspace.build(workspace.toolchain.sample("python")).program;
  const grade::CaseRequest request{*program,
                                   sandbox::Role::submission,
                                   {},
                                   {.writes = {"plain", "symlink", "hard", "fifo", "through/key"}}};
  const fs::path folder = request.get().working_folder;
  const Folder outside;
  outside.write("key", "42");
  write_file(folder / "plain", "mine");
  fs::create_symlink(outside / "key", folder / "symlink");
  fs::create_directory_symlink(outside.path(), folder / "through");
  outside.write("other", "43");
  fs::create_hard_link(outside / "other", folder / "hard");
  ASSERT_EQ(::mkfifo((folder / "fifo").c_str(), 0600), 0);

  EXPECT_EQ(request.written_files().digest(), FileSet("plain", Blob::from_text("mine")).digest());
}

}  // namespace
}  // namespace judge::test
