#include "toolchain/frameworks.hpp"

#include "toolchain/rig.hpp"
#include "toolchain/unit_report.hpp"

namespace judge::toolchain {
namespace {

using syntax::Family;

TEST(Frameworks, AMissingOneNamesItsPackage) {
  const test::Folder root;
  for (const auto& [family, package] : {std::pair{Family::cpp, "libgtest-dev libgmock-dev"},
                                        {Family::python, "python3-pytest"},
                                        {Family::java, "junit5"}}) {
    const Installation installation{.language = {.family = family}};
    EXPECT_THAT(message_of<JudgeError>([&] { find_framework(installation, root.path()); }),
                HasSubstr(std::string{"sudo apt install "} + package));
  }
}

TEST(Frameworks, AnInterpretersOwnPytestWinsAndAnUpgradeChangesTheKey) {
  const test::Folder root;
  const Installation python{.language = {.family = Family::python},
                            .toolchain_folders = {root / "venv"}};
  const auto install = [&](const std::string& folder, const std::string& version) {
    root.write(folder + "/pytest/__init__.py", "");
    root.write(folder + "/_pytest/_version.py", version);
    return find_framework(python, root.path());
  };
  EXPECT_EQ(install("usr/lib/python3/dist-packages", "7").folder.filename(), "dist-packages");
  const InstalledFramework own = install("venv", "8");
  EXPECT_EQ(own.folder, root / "venv");
  const Digest before = with_framework(python, own).digest;
  EXPECT_NE(with_framework(python, install("venv", "8.1")).digest, before);
}

TEST(UnitReport, OnlyLinesWithTheTokenCount) {
  const std::string token = new_unit_token();
  std::string errors = token + " started 1500\nmine" + token + " failed a < b\n" +
                       new_unit_token().substr(0, 5) + " passed \n";
  const UnitReport report = take_unit_report(errors, token);
  EXPECT_EQ(report.result, UnitReport::Result::failed);
  EXPECT_EQ(report.message, "a < b");
  EXPECT_EQ(report.start, Duration{1500});
  EXPECT_THAT(errors, testing::MatchesRegex("mine[0-9a-f]{5} passed \n"));
  EXPECT_NE(token, new_unit_token());
}

}  // namespace
}  // namespace judge::toolchain
