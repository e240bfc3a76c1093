#include "toolchain/program.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "toolchain/build_input.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/drivers/code_driver.hpp"
#include "toolchain/project_files.hpp"

namespace judge::toolchain {
namespace {

// The values of {heap_mb} and the like. They leave room for the virtual machine itself, so that
// uncollected garbage never takes a program over the memory limit.
Placeholders memory_placeholders(Bytes limit) {
  constexpr std::uint64_t machine_itself = 64;
  const std::uint64_t memory = std::max<std::uint64_t>(limit.count >> 20, 16);
  const std::uint64_t heap = memory - std::min(machine_itself, memory / 2);
  return {{"{memory_mb}", {std::to_string(memory)}},
          {"{heap_mb}", {std::to_string(heap)}},
          {"{first_heap_mb}", {std::to_string(std::min<std::uint64_t>(96, heap))}},
          {"{nursery_mb}", {std::to_string(std::min<std::uint64_t>(32, heap / 4))}},
          {"{stack_mb}", {std::to_string(std::min<std::uint64_t>(1024, memory))}}};
}

Words run_environment(Language language, const fs::path& folder) {
  std::map<std::string, std::string> variables{{"LANG", "C.UTF-8"}};
  for (const auto& [name, value] : language.run_environment) {
    variables[name] = replace_all(value, "{folder}", folder.string());
    // A search path of the course's own must not hide the files beside the program.
    const auto own = language.environment.find(name);
    if (own != language.environment.end() && contains(value, "{folder}")) {
      own->second += ":" + variables[name];
    }
  }
  return environment_of(language, std::move(variables));
}

// The JVM always reserves much and starts threads, but when it is refused it says so, or exits
// with 1 before `main`.
bool java_was_refused_nothing(const sandbox::Outcome& outcome) {
  return outcome.ending == sandbox::Ending::exited &&
         (outcome.exit_code != 1 || contains(outcome.errors, "Exception in thread \"main\"")) &&
         !contains(outcome.errors, "OutOfMemoryError");
}

}  // namespace

Program::Program(std::shared_ptr<const ScratchFolder> folder, const Installation& installation,
                 BuildMode mode, const BuildInput& input)
    : folder_{std::move(folder)},
      origin_{input.from_course ? sandbox::Origin::course : sandbox::Origin::student},
      data_{input.data},
      own_names_{input.own_names},
      // A checker's messages quote the student's output, which could say anything.
      out_of_memory_{input.from_course ? "" : installation.language.out_of_memory},
      sanitized_{has_sanitizers(mode) || (input.build ? has_asan(folder_->path() / program_name)
                                                      : installation.language.asks_for_asan())},
      is_java_{installation.language.family == syntax::Family::java},
      forkable_{installation.language.has_fork_server && !input.build} {
  const Language& language = installation.language;
  const fs::path& path = folder_->path();
  command_ = language.run;
  placeholders_ = {{"{flags}", language.flags},
                   {"{source}", {path / input.main}},
                   {"{program}", {path / program_name}},
                   {"{class}", {input.main_class}}};
  environment_ = run_environment(language, path);
  if (!input.module_folders.empty()) {
    Words folders;
    for (const auto& name : input.module_folders) folders.push_back(path / name);
    environment_.push_back("JUDGE_MODULE_FOLDERS=" + join(folders, "\n"));  // See sitecustomize.py.
  }
  if (input.build) environment_.push_back("LD_LIBRARY_PATH=" + (path / libraries_folder).string());
  // The cache keeps no empty folder.
  working_folder_ =
      input.root().empty() || !fs::exists(path / input.root()) ? path : path / input.root();
  const bool is_static = !sanitized_ && !input.build && !language.own_compile_command &&
                         language.uses_gcc() && language.run.front() == "{program}" &&
                         std::ranges::count(language.flags, "-static") > 0;
  readable_ = is_static ? installation.static_program_reads : installation.program_reads;
  readable_.push_back(path);
}

sandbox::Request Program::request(sandbox::Role role, const Limits& limits,
                                  const Words& args) const {
  Placeholders values = placeholders_;
  if (mentions(command_, "_mb}")) values.merge(memory_placeholders(limits.memory));
  Words argv = fill_in(command_, values);
  const sandbox::SharedWords shared{static_cast<std::uint32_t>(argv.size()),
                                    static_cast<std::uint32_t>(environment_.size())};
  argv.insert(argv.end(), args.begin(), args.end());
  return {.role = role,
          .origin = origin_,
          .sanitized = sanitized_,
          .argv = std::move(argv),
          .environment = environment_,
          .working_folder = working_folder_,
          .readable = readable_,
          .limits = limits,
          .forkable = forkable_ ? std::optional{shared} : std::nullopt};
}

void Program::interpret(sandbox::Outcome& outcome) const {
  if (is_java_ && java_was_refused_nothing(outcome)) outcome.host_limit.clear();
  if (!outcome.host_limit.empty() && !outcome.succeeded()) {
    throw JudgeError{"a program failed, perhaps because " + outcome.host_limit};
  }
  if (outcome.errors.empty()) return;
  const bool failed = outcome.ending == sandbox::Ending::signalled ||
                      (outcome.ending == sandbox::Ending::exited && outcome.exit_code != 0);
  if (failed && !out_of_memory_.empty() && contains(outcome.errors, out_of_memory_)) {
    outcome.ending = sandbox::Ending::memory_limit;
  }
  outcome.errors = without_piece_names(own_names_.put_in(outcome.errors, folder_->path()));
}

}  // namespace judge::toolchain
