#include "toolchain/frameworks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "support/files.hpp"
#include "support/text.hpp"
#include "toolchain/assets.hpp"
#include "toolchain/stamp.hpp"

namespace judge::toolchain {
namespace {

using syntax::Family;

constexpr std::string_view junit_jars =
    "junit-jupiter-api junit-jupiter-engine junit-jupiter-params junit-platform-commons "
    "junit-platform-engine junit-platform-launcher opentest4j apiguardian-api univocity-parsers";

// The first of `folders` that has every one of the space-separated `names`, each with `suffix`.
std::optional<InstalledFramework> first_with(const Paths& folders, std::string_view names,
                                             std::string_view suffix = "") {
  for (const fs::path& folder : folders) {
    InstalledFramework found{folder};
    for (const auto name : split_tokens(names)) {
      found.files.push_back(folder / fmt::format("{}{}", name, suffix));
    }
    std::error_code missing;
    const auto is_there = [&](const fs::path& file) { return fs::is_regular_file(file, missing); };
    if (std::ranges::all_of(found.files, is_there)) return found;
  }
  return std::nullopt;
}

// Only where the compiler itself looks, since the libraries must have been built for it.
std::optional<InstalledFramework> find_googletest(const Installation& installation) {
  Paths folders = installation.toolchain_folders;
  append(folders, installation.language.readable);
  auto headers = first_with(folders, "gtest/gtest.h gmock/gmock.h");
  append(folders, shared_libraries());
  auto libraries = first_with(folders, "libgtest libgmock", ".a");
  if (!libraries) libraries = first_with(folders, "libgtest libgmock", ".so");
  if (!headers || !libraries) return std::nullopt;
  append(headers->files, libraries->files);
  return headers;
}

// The interpreter's own comes first. Debian's is pure Python, so any other interpreter can use it.
std::optional<InstalledFramework> find_pytest(const Installation& installation,
                                              const fs::path& root) {
  Paths folders = installation.toolchain_folders;
  folders.push_back(root / "usr/lib/python3/dist-packages");
  return first_with(folders, "pytest/__init__.py _pytest/_version.py");
}

// Says whether `words` have a class path to put the jars on.
bool put_first_on_class_path(Words& words, const std::string& jars) {
  const auto option = std::ranges::find_if(words, [](const std::string& word) {
    return word == "-cp" || word == "-classpath" || word == "--class-path";
  });
  if (words.end() - option < 2) return false;
  option[1] = jars + ":" + option[1];
  return true;
}

void add_jars(Language& java, const Paths& files) {
  const std::string jars = join(Words(files.begin(), files.end()), ":");
  const auto own = java.environment.find("CLASSPATH");
  const std::string path = own == java.environment.end() ? jars : jars + ":" + own->second;
  if (!put_first_on_class_path(java.compile, jars) && !put_first_on_class_path(java.flags, jars)) {
    java.compile.insert(java.compile.end(), {"-cp", path});
  }
  if (!put_first_on_class_path(java.run, jars)) java.environment["CLASSPATH"] = path;
}

}  // namespace

std::span<const Framework> frameworks() {
  using namespace std::literals;
  static const Framework all[] = {
      {"googletest", "GoogleTest", Family::cpp, {"libgtest-dev", "libgmock-dev"}, 0s, mebibytes(2)},
      {"pytest", "pytest", Family::python, {"python3-pytest"}, 4s, mebibytes(32)},
      {"junit", "JUnit 5", Family::java, {"junit5"}, 4s, mebibytes(64)}};
  return all;
}

const Framework* framework_of(const fs::path& test_file) {
  const Family family = syntax::family_of_extension(test_file.extension().string());
  const auto found = std::ranges::find(frameworks(), family, &Framework::family);
  return found == frameworks().end() ? nullptr : &*found;
}

InstalledFramework find_framework(const Installation& installation, const fs::path& root) {
  const Family family = installation.language.family;
  auto found = family == Family::python ? find_pytest(installation, root)
               : family == Family::java ? first_with({root / "usr/share/java"}, junit_jars, ".jar")
                                        : find_googletest(installation);
  if (found) {
    found->digest =
        key_of(installation.digest, stamp_of(found->files), asset("unit/gtest_driver.cpp"));
    return *found;
  }
  const Framework& framework = *std::ranges::find(frameworks(), family, &Framework::family);
  throw JudgeError{fmt::format(
      "unit tests in {} need {}, which is not installed; install {} {} (sudo apt install {}){}",
      installation.language.name, framework.name,
      framework.packages.size() == 1 ? "the package" : "the packages",
      join(framework.packages, " and "), join(framework.packages, " "),
      family == Family::python ? ", or install pytest in the virtualenv that you use" : "")};
}

Installation with_framework(Installation installation, const InstalledFramework& framework) {
  Language& language = installation.language;
  if (language.family == Family::python) {
    language.run.insert(language.run.end(), {"{class}", framework.folder});
    installation.program_reads.push_back(framework.folder);
  } else if (language.family == Family::java) {
    add_jars(language, framework.files);
    append(installation.compiler_reads, framework.files);
    append(installation.program_reads, framework.files);
  } else {
    if (!mentions(language.compile, "{flags}")) {
      language.flags.clear();
      language.compile.emplace_back("{flags}");
    }
    // The library's debug mode changes the layout of containers, which GoogleTest was built
    // without.
    language.compile.emplace_back("-U_GLIBCXX_DEBUG");
  }
  installation.digest = key_of(installation.digest, framework.digest);
  return installation;
}

}  // namespace judge::toolchain
