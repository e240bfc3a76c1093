#include "author/pack/scripts.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "author/assets.hpp"
#include "author/pack/course.hpp"
#include "author/pack/platform_time.hpp"
#include "author/pack/program.hpp"
#include "author/pack/readable.hpp"
#include "grade/languages.hpp"
#include "grade/unit_listing.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author {
namespace {

constexpr std::string_view any_jdk = "default-jdk-headless";

void write_new_file(const fs::path& file, std::string_view text) {
  if (fs::exists(file)) {
    throw UserError{fmt::format("the course's {} would be packed, and the bundle needs that name",
                                file.filename().string()),
                    "rename it in the course"};
  }
  write_file(file, text);
}

using Placeholders = std::map<std::string, std::string>;

void write_template(const std::string& name, const fs::path& file,
                    const Placeholders& placeholders) {
  std::string text{asset("pack/" + name)};
  for (const auto& [placeholder, value] : placeholders) {
    text = replace_all(text, fmt::format("@{}@", placeholder), value);
  }
  write_new_file(file, text);
  if (text.starts_with("#!")) fs::permissions(file, fs::perms{0755});
}

// Every language that a submission or a checker may be in.
std::set<std::string> languages_used(const grade::Workspace& workspace,
                                     const std::vector<Problem>& problems) {
  std::set<std::string> languages;
  for (const Problem& problem : problems) {
    auto allowed = grade::languages_with_tests(workspace.toolchain, problem);
    if (allowed.empty()) allowed = workspace.toolchain.language_ids();
    languages.insert(allowed.begin(), allowed.end());
    for (const fs::path& source : problem.judging_programs()) {
      languages.insert(workspace.toolchain.course_source(source).language);
    }
  }
  return languages;
}

// Empty if this machine lacks the language, which need not keep a course from being packed.
std::string installed_version(grade::Workspace& workspace, const std::string& language) {
  try {
    return workspace.version(language);
  } catch (const JudgeError&) {
    return "";
  }
}

// The version of the JDK to install, such as "21". It is this machine's, or the next one with
// long-term support, since distributions keep no others. Empty if there is nothing to choose.
std::string java_version_for(grade::Workspace& workspace, const std::set<std::string>& languages) {
  if (!languages.contains("java") || workspace.toolchain.language("java").package != any_jdk) {
    return "";
  }
  const std::string version = replace_all(installed_version(workspace, "java"), "Java ", "");
  const auto major = parse_integer(version.substr(0, version.find_first_not_of("0123456789")));
  if (!major) return "";
  if (*major <= 11) return *major <= 8 ? "8" : "11";
  long long supported = 17;
  while (supported < *major) supported += 4;
  return std::to_string(supported);
}

// The Debian packages for these problems and their languages.
std::string packages_for(const grade::Workspace& workspace, const std::vector<Problem>& problems,
                         const std::set<std::string>& languages, const std::string& java_version) {
  // Debian's gcc package only recommends the C library's headers, so they are named here.
  std::set<std::string> packages{"libc6-dev"};
  for (const Problem& problem : problems) {
    for (const std::string& package : grade::unit_test_packages(problem)) packages.insert(package);
    if (!problem.build) continue;
    // A student's Makefile may name either compiler.
    packages.insert({"make", "gcc", "g++"});
    if (contains(problem.build->command, "cmake")) packages.insert("cmake");
  }
  for (const std::string& language : languages) {
    std::string package = workspace.toolchain.language(language).package;
    if (package == any_jdk && !java_version.empty()) {
      package = fmt::format("openjdk-{}-jdk-headless", java_version);
    }
    const bool plain =
        package.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+-.") == std::string::npos;
    if (plain && !package.empty()) packages.insert(package);
  }
  return join({packages.begin(), packages.end()}, " ");
}

std::string list_toolchains(grade::Workspace& workspace, const std::set<std::string>& languages) {
  std::string text;
  for (const std::string& language : languages) {
    text += fmt::format("{} {}\n", language, installed_version(workspace, language));
  }
  return text;
}

std::string list_readable(const Course& course) {
  std::string text;
  for (const fs::path& name : language_files_of(course).inside) text += name.string() + "\n";
  return text;
}

}  // namespace

void write_scripts(grade::Workspace& workspace, const PackRequest& request,
                   const fs::path& folder) {
  const fs::path program = folder / "judge.tar.gz";
  const std::string processor = pack_program(request.judge, program);
  const auto languages = languages_used(workspace, request.problems);
  const std::string java = java_version_for(workspace, languages);
  const Placeholders placeholders{
      {"DIGEST", Blob::from_file(program).digest().substr(0, 16)},
      {"PROCESSOR", processor},
      {"DOCKER_PLATFORM", processor == "x86_64" ? "linux/amd64" : "linux/arm64"},
      {"PACKAGES", packages_for(workspace, request.problems, languages, java)},
      {"JAVA_VERSION", java},
      {"SECONDS", std::to_string(time_for_cases(request).count())},
      {"ASSIGNMENT", packed_assignment}};
  write_template("launcher.sh", folder / "judge", placeholders);
  if (request.platform == Platform::students) {
    write_template("students/README.md", folder / "README.md", placeholders);
    write_template("students/gitattributes", folder / ".gitattributes", placeholders);
    write_template("students/Dockerfile", folder / ".devcontainer/Dockerfile", placeholders);
    write_template("students/devcontainer.json", folder / ".devcontainer/devcontainer.json",
                   placeholders);
    return;
  }
  if (processor != "x86_64") {
    throw UserError{"this judge is for arm64, and the platform's machines are x86-64",
                    "give --judge the portable tarball for x86_64"};
  }
  if (request.platform == Platform::gradescope) {
    write_new_file(folder / "toolchains.txt", list_toolchains(workspace, languages));
    write_new_file(folder / "readable.txt", list_readable(workspace.course));
    write_template("gradescope/prepare.sh", folder / "prepare.sh", placeholders);
    write_template("gradescope/setup.sh", folder / "setup.sh", placeholders);
    write_template("gradescope/run_autograder.sh", folder / "run_autograder", placeholders);
  } else {
    write_template("classroom50/autograder.py", folder / "autograder.py", placeholders);
  }
}

}  // namespace judge::author
