#include "toolchain/installation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sandbox/host_limits.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/version.hpp"
#include "toolchain/record.hpp"
#include "toolchain/stamp.hpp"

namespace judge::toolchain {
namespace {

// A class asks for its language thousands of times, which must not each list whole folders.
constexpr std::chrono::seconds shortest_time_between_walks{1};
constexpr int walks_share_of_time = 20;

Digest stamp_of_executable(const Executable& executable) {
  Paths files = executable.parts;
  files.push_back(executable.path);
  return stamp_of(files);
}

Record to_record(const Executable& executable) {
  return {{"stamp", {stamp_of_executable(executable)}},
          {"path", {executable.path.string()}},
          {"version", {executable.version}},
          {"readable", Words(executable.readable.begin(), executable.readable.end())},
          {"parts", Words(executable.parts.begin(), executable.parts.end())}};
}

std::optional<Executable> executable_if_unchanged(Record record) {
  Executable executable{join(record["path"], ""), join(record["version"], ""),
                        Paths(record["readable"].begin(), record["readable"].end()),
                        Paths(record["parts"].begin(), record["parts"].end())};
  if (stamp_of_executable(executable) != join(record["stamp"], "")) return std::nullopt;
  return executable;
}

// The files that decide which version `program` starts, if it is a version manager's shim.
Paths version_files_for(const fs::path& program) {
  Paths files = version_manager_files();
  // pyenv and jenv keep their choice, and the versions to choose from, beside the shims' folder.
  const fs::path root = program.parent_path().parent_path();
  append(files, {program, root / "version", root / "versions"});
  return files;
}

Paths places_on_path(const std::string& program) {
  const std::string search = environment_variable("PATH").value_or("/usr/local/bin:/usr/bin:/bin");
  const std::string folders = contains(program, "/") ? "/" : replace_all(search, ":", "\n");
  Paths places;
  for (const auto folder : split_lines(folders)) places.push_back(fs::path{folder} / program);
  return places;
}

// Returns every match on PATH, since the first may be a version manager's shim that does not work.
Paths candidates_for(const std::string& program) {
  Paths candidates;
  for (const fs::path& file : places_on_path(program)) {
    std::error_code missing;
    if (!file.is_absolute() || !fs::is_regular_file(file, missing) ||
        ::access(file.c_str(), X_OK) != 0) {
      continue;
    }
    // These stand in for the compiler, and need a cache of their own or the network.
    const fs::path real = fs::canonical(file, missing).filename();
    if (real != program && (real == "ccache" || real == "sccache" || real == "distcc")) continue;
    candidates.push_back(file);
  }
  return candidates;
}

// The names of the sandbox's layers that work here. A probe's result depends on them: when one is
// missing, programs may run as another user, who cannot read all that the judge can.
std::string available_layers() {
  std::string names;
  for (const auto& layer : sandbox::probe_layers()) names += layer.available ? layer.name : "";
  return names;
}

bool names_a_program(const Words& command) {
  return !command.empty() && !contains(command.front(), "{");
}

// Only a package manager changes these. It replaces whole files, which changes their folder.
Paths system_folders() {
  Paths folders = shared_libraries();
  append(folders, system_programs());
  return folders;
}

bool is_system_folder(const fs::path& path) {
  return std::ranges::any_of(system_folders(), [&](const fs::path& folder) {
    std::error_code missing;
    return fs::equivalent(path, folder, missing);
  });
}

}  // namespace

Installation Installations::of(sandbox::Runner& runner, const Language& language) {
  Entry& entry = [&]() -> Entry& {
    const std::scoped_lock lock{mutex_};
    return entries_[{language.id, !language.build_tools.empty()}];
  }();
  const std::scoped_lock lock{entry.mutex};
  if (!entry.installation || stamp_of(entry.installation->watched) != entry.stamp) {
    entry.installation = find(runner, language);
    entry.stamp = stamp_of(entry.installation->watched);
    entry.next_walk = {};
  }
  if (const auto start = std::chrono::steady_clock::now(); start >= entry.next_walk) {
    entry.readable_stamp = key_of(stamp_of_trees(without_secrets(language.readable, secrets_)),
                                  stamp_of_upper_levels(entry.installation->toolchain_folders),
                                  stamp_of(system_folders()));
    const auto end = std::chrono::steady_clock::now();
    entry.next_walk = end + shortest_time_between_walks + walks_share_of_time * (end - start);
  }
  Installation installation = *entry.installation;
  installation.digest = key_of(installation.digest, entry.readable_stamp);
  return installation;
}

Installation Installations::find(sandbox::Runner& runner, const Language& language) {
  Installation found{.language = language, .watched = language.readable};
  Hasher hasher;
  const auto resolve = [&](std::string& program, const std::string& package, Paths& reads) {
    const Executable executable = locate(runner, program, language, package, found.watched);
    program = executable.path.string();
    if (found.version.empty()) found.version = executable.version;
    hasher.add(stamp_of_executable(executable)).add(executable.version);
    append(reads, executable.readable);
    append(found.toolchain_folders, executable.readable);
  };

  Paths compiler = system_programs();
  Paths runtime = shared_libraries();
  if (names_a_program(language.compile))
    resolve(found.language.compile.front(), language.package, compiler);
  if (names_a_program(language.run)) {
    // Another Java on PATH may be too old for the classes that this javac writes.
    std::string& program = found.language.run.front();
    if (program == "java" && !language.compile.empty() &&
        language.compile.front().ends_with("javac")) {
      program = fs::path{found.language.compile.front()}.replace_filename("java");
    }
    resolve(program, language.package, runtime);
  }
  if (language.links_with_cc) {
    std::string linker = "cc";
    resolve(linker, "gcc", compiler);
  }
  // A project needs only some of these, so a missing one is no failure until it is asked for.
  for (const auto& [name, package] : language.build_tools) {
    try {
      std::string program = name;
      resolve(program, package, compiler);
      found.build_tools[name].path = program;
    } catch (const JudgeError& error) {
      found.build_tools[name].why_missing = error.what();
      append(found.watched, places_on_path(name));
    }
  }
  append(found.toolchain_folders, language.compiler_reads);
  std::erase_if(found.toolchain_folders, is_system_folder);
  append(compiler, language.compiler_reads);
  // From Debian 13 on, the kernel's headers in /usr/include are links into this folder.
  append(compiler, {"/usr/lib/linux/uapi"});
  append(compiler, locales());
  append(compiler, shared_libraries());
  append(compiler, language.readable);
  Paths basics = locales();
  append(basics, {"/dev/random", "/dev/urandom"});
  append(basics, language.readable);
  append(runtime, basics);
  found.compiler_reads = without_secrets(compiler, secrets_);
  found.static_program_reads = without_secrets(basics, secrets_);
  found.program_reads = without_secrets(runtime, secrets_);

  for (const Words& words :
       {found.language.compile, found.language.run, language.flags, environment_of(language, {})}) {
    hasher.add(join(words, {"\0", 1}));
  }
  // Under a low `ulimit` even the reference may answer wrongly, so that is kept apart.
  found.digest = hasher.add(sandbox::has_low_host_limits()).add(version()).finish();
  return found;
}

Executable Installations::locate(sandbox::Runner& runner, const std::string& program,
                                 const Language& language, const std::string& package,
                                 Paths& watched) {
  std::string reason;
  for (const auto& candidate : candidates_for(program)) {
    try {
      Executable executable = cached_probe(runner, candidate);
      append(watched, version_files_for(candidate));
      append(watched, executable.parts);
      watched.push_back(executable.path);
      return executable;
    } catch (const JudgeError& error) {
      if (reason.empty()) reason = fmt::format("does not work ({})", error.what());
    }
  }
  throw JudgeError{fmt::format(
      "{} needs {}, which {}; install {}", language.name, program,
      reason.empty() ? "is not installed" : reason,
      package.empty() ? "it" : fmt::format("the package {0} (sudo apt install {0})", package))};
}

Executable Installations::cached_probe(sandbox::Runner& runner, const fs::path& program) {
  const Digest key =
      key_of("executable", version(), available_layers(), program.string(),
             stamp_of(version_files_for(program)), join(version_manager_variables(), "\n"));
  if (const auto record = load_record(cache_, key)) {
    if (auto executable = executable_if_unchanged(*record)) return std::move(*executable);
  }
  Executable executable = probe(runner, program);
  save_record(cache_, key, to_record(executable));
  return executable;
}

}  // namespace judge::toolchain
