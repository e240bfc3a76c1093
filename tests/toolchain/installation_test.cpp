#include "toolchain/installation.hpp"

#include "toolchain/rig.hpp"

namespace judge::toolchain {
namespace {

TEST(Installation, AMissingToolchainNamesItsPackage) {
  Rig rig;
  const Variable path{"PATH", rig.folder / "nothing"};
  EXPECT_EQ(message_of<JudgeError>([&] { rig.build("a.java", "class A {}"); }),
            "Java needs javac, which is not installed; install the package default-jdk-headless "
            "(sudo apt install default-jdk-headless)");
}

TEST(Installation, ABrokenShimIsExplainedOrPassedOver) {
  Rig rig;
  rig.write_script("gcc", "echo 'no version is set' >&2; exit 127");
  {
    const Variable path{"PATH", rig.folder / "tools/bin"};
    EXPECT_THAT(message_of<JudgeError>([&] { rig.build("a.c", c_printing("7")); }),
                testing::AllOf(HasSubstr("no version is set"), HasSubstr("the package gcc")));
  }
  rig.restart();
  const Variable path = rig.path_with_scripts();
  EXPECT_EQ(rig.output("a.c", c_printing("7")), "7\n");
}

TEST(Installation, InstallingUpgradingAndRemovingNeedNoRestart) {
  Rig rig;
  const Variable path{"PATH", rig.folder / "tools/bin"};
  const auto output = [&] { return rig.output("a.c", c_printing("N")); };
  EXPECT_THAT(message_of<JudgeError>(output), HasSubstr("is not installed"));
  rig.write_script("gcc", "exit 127");
  EXPECT_THAT(message_of<JudgeError>(output), HasSubstr("does not work"));
  for (const std::string number : {"1", "22"}) {
    rig.write_script("gcc", "PATH=/usr/bin exec /usr/bin/gcc -DN=" + number + " \"$@\"");
    EXPECT_EQ(output(), number + "\n");
  }
  fs::remove(rig.folder / "tools/bin/gcc");
  EXPECT_THAT(message_of<JudgeError>(output), HasSubstr("is not installed"));
}

TEST(Installation, AChangedCompilerCompilesAgain) {
  Rig rig;
  const Variable path = rig.path_with_scripts();
  for (const std::string number : {"1", "22"}) {
    rig.write_script("gcc", "exec /usr/bin/gcc -DN=" + number + " \"$@\"");
    rig.restart();
    EXPECT_EQ(rig.output("a.c", c_printing("N")), number + "\n");
  }
}

TEST(Installation, AShimIsAskedAgainOnlyWhenItsChoiceMayHaveChanged) {
  Rig rig;
  const std::string python{
      trim(test::run({"python3", "-c", "import sys; print(sys.executable)"}).out)};
  const std::string tools = rig.folder / "tools";
  rig.write_script("python3", "echo \"Python $(cat " + tools + "/version " + tools +
                                  "/unwatched)\" | tr -d '\\n'\n" + "echo; " + python +
                                  " \"$@\" | tail -n +2");
  const Variable path = rig.path_with_scripts();
  const auto version = [&] {
    rig.restart();
    return rig.toolchain().version(rig.runner, "python");
  };
  rig.folder.write("tools/version", "1");
  rig.folder.write("tools/unwatched", "a");
  EXPECT_EQ(version(), "Python 1a");
  EXPECT_EQ(rig.output("a.py", "print(7)"), "7\n");
  rig.folder.write("tools/unwatched", "b");
  EXPECT_EQ(version(), "Python 1a");
  rig.folder.write("tools/version", "22");
  EXPECT_EQ(version(), "Python 22b");
  rig.folder.write("tools/unwatched", "c");
  const Variable choice{"PYENV_VERSION", "3"};
  EXPECT_EQ(version(), "Python 22c");
}

TEST(InstallationToolchains, NoLanguageReadsWhereACourseMayLie) {
  Rig rig;
  Installations installations{rig.cache, {}};
  const fs::path home = environment_variable("HOME").value_or("/home/s001");
  for (const auto& language : languages_of({})) {
    const Installation& found = installations.of(rig.runner, language);
    Paths readable = found.compiler_reads;
    append(readable, found.program_reads);
    for (const fs::path& place : Paths{"/usr/share", "/usr/local", "/usr/local/share", "/usr/src",
                                       "/usr/lib", "/opt", "/etc", "/tmp", "/proc", home}) {
      for (const auto& path : readable) {
        EXPECT_FALSE(is_within(place / "course", path)) << language.id << " reads " << path;
      }
    }
  }
}

TEST(Installation, ACourseInsideAReadableFolderStaysUnreadable) {
  Rig rig;
  rig.course.folder = rig.folder / "shared/term/course";
  rig.course.languages["c"] = {.readable = Words{"../.."}};
  rig.folder.write("shared/term/open.h", "#define N 7\n");
  rig.folder.write("shared/term/course/answer.h", "#define N 8\n");
  fs::create_symlink(rig.course.folder, rig.folder / "shared/link");
  const auto including = [&](const char* name) {
    return "#include \"" + (rig.folder / name).string() + "\"\n" + c_printing("N");
  };
  EXPECT_EQ(rig.output("a.c", including("shared/term/open.h")), "7\n");
  EXPECT_FALSE(rig.build("a.c", including("shared/term/course/answer.h")).program);
  EXPECT_FALSE(rig.build("a.c", including("shared/link/answer.h")).program);
}

}  // namespace
}  // namespace judge::toolchain
