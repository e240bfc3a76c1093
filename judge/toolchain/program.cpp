#include "toolchain/program.hpp"

#include <algorithm>

#include "support/files.hpp"
#include "support/text.hpp"
#include "toolchain/compiler.hpp"

namespace judge::toolchain {
namespace {

// A virtual machine's sizes, such that garbage alone never takes it over the memory limit.
std::map<std::string, std::string> memory_placeholders(Bytes limit) {
  constexpr std::uint64_t machine_itself = 64;
  const std::uint64_t memory = std::max<std::uint64_t>(limit.count >> 20, 16);
  const std::uint64_t heap = memory - std::min(machine_itself, memory / 2);
  return {{"{memory_mb}", std::to_string(memory)},
          {"{heap_mb}", std::to_string(heap)},
          {"{first_heap_mb}", std::to_string(std::min<std::uint64_t>(96, heap))},
          {"{nursery_mb}", std::to_string(std::min<std::uint64_t>(32, heap / 4))},
          {"{stack_mb}", std::to_string(std::min<std::uint64_t>(1024, memory))}};
}

Words run_environment(const Language& language, const fs::path& folder) {
  std::map<std::string, std::string> variables{{"LANG", "C.UTF-8"}};
  if (language.family == Family::python) variables["PYTHONPATH"] = folder;
  if (language.family == Family::other) variables["PATH"] = "/usr/bin:/bin";

  return environment_of(language, std::move(variables));
}

class BuiltProgram : public Program {
 public:
  BuiltProgram(std::shared_ptr<const ScratchFolder> folder, const Installation& installation,
               Flavour flavour, const Unit& unit, std::string file_name)
      : folder_{std::move(folder)},
        origin_{unit.from_course ? sandbox::Origin::course : sandbox::Origin::student},
        copy_{unit.main},
        file_name_{std::move(file_name)},
        // A checker's messages quote the student's output, which could say anything.
        out_of_memory_{unit.from_course ? "" : installation.language.out_of_memory} {
    const Language& language = installation.language;
    const fs::path& path = folder_->path();
    command_ = fill_in(language.run, language.flags,
                       {{"{source}", path / unit.main},
                        {"{program}", path / program_name},
                        {"{class}", unit.main_class}});
    environment_ = run_environment(language, path);
    const bool is_static = flavour != Flavour::sanitized && !language.own_compile_command &&
                           language.is_c_family() && language.run.front() == "{program}" &&
                           std::ranges::count(language.flags, "-static") > 0;
    readable_ = is_static ? installation.static_program_reads : installation.program_reads;
    readable_.push_back(path);
  }

  [[nodiscard]] sandbox::Request request(sandbox::Role role, const Limits& limits,
                                         const Words& args) const override {
    Words argv = mentions(command_, "_mb}")
                     ? fill_in(command_, {}, memory_placeholders(limits.memory))
                     : command_;
    argv.insert(argv.end(), args.begin(), args.end());
    return {.role = role,
            .origin = origin_,
            .argv = std::move(argv),
            .environment = environment_,
            .working_folder = folder_->path(),
            .readable = readable_,
            .limits = limits};
  }

  void interpret(sandbox::Outcome& outcome) const override {
    if (outcome.errors.empty()) return;
    const bool failed = outcome.ending == sandbox::Ending::signalled ||
                        (outcome.ending == sandbox::Ending::exited && outcome.exit_code != 0);
    if (failed && !out_of_memory_.empty() && contains(outcome.errors, out_of_memory_)) {
      outcome.ending = sandbox::Ending::memory_limit;
    }
    outcome.errors = with_own_name(outcome.errors, folder_->path(), copy_, file_name_);
  }

 private:
  std::shared_ptr<const ScratchFolder> folder_;
  sandbox::Origin origin_;
  fs::path copy_;
  std::string file_name_;
  std::string out_of_memory_;
  Words command_;
  Words environment_;
  Paths readable_;
};

}  // namespace

std::shared_ptr<const Program> make_program(std::shared_ptr<const ScratchFolder> folder,
                                            const Installation& installation, Flavour flavour,
                                            const Unit& unit, const std::string& file_name) {
  return std::make_shared<BuiltProgram>(std::move(folder), installation, flavour, unit, file_name);
}

}  // namespace judge::toolchain
