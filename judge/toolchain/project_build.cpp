#include "toolchain/project_build.hpp"

#include <fmt/format.h>

#include "support/files.hpp"
#include "support/text.hpp"
#include "toolchain/assets.hpp"
#include "toolchain/failure.hpp"
#include "toolchain/project_files.hpp"
#include "toolchain/project_tools.hpp"

namespace judge::toolchain {
namespace {

constexpr Limits project_limits{std::chrono::seconds{60}, mebibytes(2048), mebibytes(512)};
constexpr Duration course_project_time = std::chrono::seconds{120};
constexpr std::size_t longest_steps = 4 << 10;
constexpr const char* tools_folder = "judge.tools";

// Make lists its steps on standard output, and the last ones are those that failed.
std::string last_steps(const Blob& output) {
  if (output.size() <= longest_steps) return output.text();
  const std::string text = output.slice(output.size() - longest_steps, longest_steps);
  return "[earlier steps left out]" + text.substr(std::min(text.find('\n'), text.size()));
}

std::string note_on_folder(const sandbox::Outcome& outcome) {
  const std::string what = outcome.excess == sandbox::FolderExcess::bytes
                               ? to_string(project_limits.output)
                           : outcome.excess == sandbox::FolderExcess::files
                               ? plural(sandbox::max_project_files, "file")
                               : plural(sandbox::max_project_folders, "folder");
  return fmt::format("The build was stopped: its folder may hold {} at most.\n", what);
}

// A correct project for the tool that `command` most likely needs.
BuildInput sample_project(const std::string& command) {
  std::string same_tools = contains(command, "make") ? "make sum" : "cc sum.c -o sum";
  if (contains(command, "cmake")) same_tools = "cmake . && cmake --build .";
  const FileSet own{
      {{"sum.c", Blob::from_text(std::string{asset("sum.c")})},
       {"CMakeLists.txt", Blob::from_text("cmake_minimum_required(VERSION 3.10)\nproject(sum C)\n"
                                          "add_executable(sum sum.c)\n")}}};
  FileSet::Files files;
  for (const auto& [name, content] : own) files.emplace(fs::path{files_folder} / name, content);
  return {.files = FileSet{std::move(files)},
          .own_names = {.root = files_folder},
          .build = BuildCommand{same_tools, "sum"}};
}

class ProjectBuild {
 public:
  ProjectBuild(sandbox::Runner& runner, const Compiler& compiler, const Installation& installation)
      : runner_{runner}, compiler_{compiler}, installation_{installation} {}

  [[nodiscard]] Compiled compile(const BuildInput& input, BuildMode mode) const {
    const ScratchFolder work;
    const sandbox::Request job = prepare(work.path(), input, mode);
    const sandbox::Outcome outcome = runner_.run(job);
    const std::string said = outcome.succeeded() ? "" : last_steps(outcome.output);
    const std::string log = without_folder(said + outcome.errors, work.path());
    auto folder = std::make_shared<ScratchFolder>();
    const auto complaint =
        outcome.succeeded() ? collect_program(work.path(), input, folder->path()) : "";
    if (!complaint) return {.folder = std::move(folder), .log = bounded_log(log)};

    if (const auto missing = missing_tool(work.path() / tools_folder, installation_)) {
      throw JudgeError{*missing};
    }
    if (outcome.succeeded()) return {.log = bounded_log(log) + *complaint};
    if (outcome.excess != sandbox::FolderExcess::none) {
      return {.log = bounded_log(log) + note_on_folder(outcome), .cacheable = false};
    }
    const Cause cause = cause_of_failure(outcome, log, input);
    if (cause == Cause::machine) {
      throw JudgeError{"the build failed for a reason outside the program: " +
                       describe_machine_failure(outcome, log)};
    }
    // CMake blames a line of the project even for a compiler that does not work.
    if (cause == Cause::unclear || contains(log, "CMake Error"))
      check_with_sample(input.build->command);
    return {.log = bounded_log(log) + note_on_ending(outcome, log, job.limits),
            .cacheable = cause == Cause::source && outcome.ending == sandbox::Ending::exited &&
                         !contains(log, "No such file")};
  }

 private:
  // The tools and the judge's sources lie beside the project, so that no wildcard takes them in.
  [[nodiscard]] sandbox::Request prepare(const fs::path& folder, const BuildInput& input,
                                         BuildMode mode) const {
    input.files.write_to(folder);
    write_file(folder / sanitized_start, sanitized_start_text(mode));
    Words flags;
    Words link_flags{"-pthread", "-Wl,--wrap=main", "-x", "none", folder / sanitized_start};
    for (const auto& source : input.sources) link_flags.push_back(folder / source);
    if (has_sanitizers(mode)) {
      flags = sanitizer_flags(mode);
      flags.push_back("-fdebug-prefix-map=" + folder.string() + "=.");
      flags.insert(flags.end(), input.flags.begin(), input.flags.end());
    }
    write_tools(folder / tools_folder, installation_, flags, link_flags);
    make_executable(folder);

    sandbox::Request job = compiler_.request(
        {"/bin/sh", "-c", R"(PATH=$PWD/$1:$PATH && cd "$2" && exec /bin/sh -c "$3")", "sh",
         tools_folder, input.root(), input.build->command},
        folder);
    job.builds_project = true;
    job.limits = project_limits;
    if (input.from_course) {
      job.origin = sandbox::Origin::course;
      job.limits.time = course_project_time;
    }
    return job;
  }

  // A compiler or a CMake that does not work here must not give a whole class a compile error.
  void check_with_sample(const std::string& command) const {
    const ScratchFolder work;
    const BuildInput sample = sample_project(command);
    const sandbox::Outcome outcome = runner_.run(prepare(work.path(), sample, BuildMode::judged));
    if (outcome.succeeded()) return;
    throw JudgeError{
        missing_tool(work.path() / tools_folder, installation_)
            .value_or(fmt::format("`{}` {} even on a correct project: {}", sample.build->command,
                                  sandbox::describe(outcome),
                                  trim(clip(without_folder(outcome.errors, work.path()), 600))))};
  }

  sandbox::Runner& runner_;
  const Compiler& compiler_;
  const Installation& installation_;
};

}  // namespace

Compiled build_project(sandbox::Runner& runner, const Compiler& compiler,
                       const Installation& installation, BuildMode mode, const BuildInput& input) {
  const ProjectBuild build{runner, compiler, installation};
  if (!has_sanitizers(mode)) return build.compile(input, BuildMode::judged);
  Compiled sanitized = build.compile(input, mode);
  if (sanitized.folder && has_asan(sanitized.folder->path() / program_name)) return sanitized;
  if (!sanitized.folder) {
    if (Compiled plain = build.compile(input, BuildMode::judged); !plain.folder) return plain;
  }
  throw JudgeError{
      sanitized.folder
          ? "this project cannot be checked for memory errors, since its build does not call the "
            "compiler as plain cc, c++, gcc, g++, clang or clang++"
          : "this project cannot be checked for memory errors, since its build fails once "
            "-fsanitize=address is added to its flags"};
}

}  // namespace judge::toolchain
