#include "toolchain/probe.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/scratch.hpp"
#include "support/text.hpp"
#include "toolchain/assets.hpp"
#include "toolchain/language.hpp"

namespace judge::toolchain {
namespace {

// The program may read every file, because no submission is involved and a shim may need any.
// It starts in "/", so that a .python-version or rust-toolchain.toml in a downloaded class cannot
// choose the compiler.
sandbox::Outcome run_probe(sandbox::Runner& runner, const fs::path& program, Words args) {
  const ScratchFolder scratch;
  args.insert(args.begin(), program.string());
  Words environment = version_manager_variables();
  environment.insert(environment.end(), {"LC_ALL=C", "TMPDIR=" + scratch.path().string(),
                                         "PATH=" + environment_variable("PATH").value_or("")});
  return runner.run({.role = sandbox::Role::compiler,
                     .argv = std::move(args),
                     .environment = std::move(environment),
                     .working_folder = "/",
                     .readable = {"/"},
                     .writable = scratch.path(),
                     .limits = {.time = std::chrono::seconds{20}, .memory = mebibytes(2048)}});
}

// Like run_probe(), but throws JudgeError if the program fails.
sandbox::Outcome ask(sandbox::Runner& runner, const fs::path& program, Words args) {
  sandbox::Outcome outcome = run_probe(runner, program, std::move(args));
  if (outcome.succeeded()) return outcome;
  const auto said = split_lines(trim(outcome.errors));
  throw JudgeError{fmt::format("{} {}{}{}", program.string(), sandbox::describe(outcome),
                               said.empty() ? "" : ": ", said.empty() ? "" : said.front())};
}

// The rest of the first line that has `label`.
std::string_view text_after(std::string_view text, std::string_view label) {
  const auto at = text.find(label);
  if (at == std::string_view::npos) return {};
  text.remove_prefix(at + label.size());
  return trim(text.substr(0, text.find('\n')));
}

// Returns, say, "g++ 12.2.0". The number is the first word of `text` that looks like a version.
std::string name_and_version(const fs::path& program, std::string_view text) {
  std::string name = program.filename().string();
  for (std::string_view word : split_tokens(clip(text, 200))) {
    word.remove_prefix(std::min(word.size(), word.find_first_not_of("(v")));
    word = word.substr(0, word.find_first_not_of("0123456789."));
    if (contains(word, ".") && is_digit(word.front())) return fmt::format("{} {}", name, word);
  }
  return name;
}

Paths folders_in(std::string_view list, std::string_view separator) {
  const std::string lines = replace_all(list, separator, "\n");
  Paths folders;
  for (const auto line : split_lines(lines)) {
    const fs::path folder{trim(line)};
    if (folder.is_absolute() && (folder == "/usr/include" || !is_shared_folder(folder))) {
      folders.push_back(folder);
    }
  }
  return folders;
}

Executable probe_c_compiler(sandbox::Runner& runner, const fs::path& program) {
  const bool cpp = contains(program.filename().string(), "++");
  const std::string said = ask(runner, program, {"-v", "-E", "-x", cpp ? "c++" : "c", "-"}).errors;
  Executable compiler{.path = program,
                      .version = name_and_version(program, text_after(said, " version ")),
                      .readable = files_installed_with(program)};
  const auto headers = said.find("search starts here:");
  if (headers != std::string::npos) {
    append(compiler.readable,
           folders_in(said.substr(headers, said.find("End of search list") - headers), "\n"));
  }
  append(compiler.readable, {"/usr/lib/gcc", "/usr/libexec/gcc"});
  for (const char* label : {"\nCOMPILER_PATH=", "\nLIBRARY_PATH="}) {
    for (const auto& folder : folders_in(text_after(said, label), ":")) {
      compiler.readable.push_back(folder);
      for (const char* part : {"cc1", "cc1plus", "libc.a", "libstdc++.a"}) {
        if (fs::exists(folder / part)) compiler.parts.push_back(folder / part);
      }
    }
  }
  return compiler;
}

Executable probe_python(sandbox::Runner& runner, const fs::path& program) {
  const std::string said =
      ask(runner, program, {"-I", "-B", "-c", std::string{asset("describe_python.py")}})
          .output.text();
  const auto lines = split_lines(said);
  if (lines.size() < 3) throw JudgeError{program.string() + " does not say where it is installed"};
  Executable python{.path = lines[1],
                    .version = std::string{lines[0]},
                    .readable = {lines.begin() + 1, lines.end()}};
  append(python.readable, files_installed_with(python.path));
  return python;
}

Executable probe_java(sandbox::Runner& runner, const fs::path& program) {
  const Words args = program.filename() == "javac"
                         ? Words{"-J-Xmx64m", "-J-XshowSettings:properties", "-version"}
                         : Words{"-Xmx64m", "-XshowSettings:properties", "-version"};
  const std::string said = ask(runner, program, args).errors;
  const fs::path home = text_after(said, "java.home =");
  if (home.empty()) throw JudgeError{program.string() + " does not say where it is installed"};
  Executable java{.path = home / "bin" / program.filename(),
                  .version = fmt::format("Java {}", text_after(said, "java.version =")),
                  .readable = {home / "bin", home / "lib", home / "conf", home / "release"},
                  .parts = {home / "lib/modules"}};
  // Distributions move the settings to /etc, and leave a link for each file.
  std::error_code missing;
  const fs::path security = fs::canonical(home / "conf/security/java.security", missing);
  const fs::path settings = security.parent_path().parent_path();
  if (!missing && !is_shared_folder(settings)) java.readable.push_back(settings);
  append(java.readable, {home / "lib/jvm.cfg", home / "lib/tzdb.dat"});
  return java;
}

Executable probe_rust(sandbox::Runner& runner, const fs::path& program) {
  const fs::path root = trim(ask(runner, program, {"--print", "sysroot"}).output.text());
  const fs::path rustc = fs::exists(root / "bin/rustc") ? root / "bin/rustc" : program;
  Executable rust{.path = rustc,
                  .version = name_and_version(rustc, ask(runner, rustc, {"-V"}).output.text()),
                  .readable = files_installed_with(rustc)};
  // A distribution's rustc shares lib/ with everything else.
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator{root / "lib", missing}) {
    const std::string name = entry.path().filename().string();
    if (name == "rustlib" || name.starts_with("librustc") || name.starts_with("libstd-")) {
      rust.readable.push_back(entry.path());
    }
  }
  return rust;
}

// Not every program knows --version, so a failure means nothing.
Executable probe_other(sandbox::Runner& runner, const fs::path& program) {
  const sandbox::Outcome outcome = run_probe(runner, program, {"--version"});
  const std::string said = outcome.succeeded() ? outcome.output.slice(0, 200) + outcome.errors : "";
  Executable other{.path = program,
                   .version = name_and_version(program, said),
                   .readable = files_installed_with(program)};
  // It may be a script, or start other programs of the system.
  append(other.readable, system_programs());
  return other;
}

}  // namespace

Executable probe(sandbox::Runner& runner, const fs::path& program) {
  const std::string name = program.filename().string();
  if (name.starts_with("python") || name.starts_with("pypy")) return probe_python(runner, program);
  if (name == "java" || name == "javac") return probe_java(runner, program);
  if (name == "rustc") return probe_rust(runner, program);
  if (name == "cc" || contains(name, "++") || contains(name, "gcc") || name.starts_with("clang")) {
    return probe_c_compiler(runner, program);
  }
  return probe_other(runner, program);
}

Words version_manager_variables() {
  Words variables;
  for (const char* name : {"HOME", "PYENV_ROOT", "PYENV_VERSION", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN",
                           "CARGO_HOME", "JAVA_HOME", "JENV_VERSION", "ASDF_DIR", "ASDF_DATA_DIR",
                           "ASDF_PYTHON_VERSION", "MISE_DATA_DIR"}) {
    if (const auto value = environment_variable(name)) {
      variables.push_back(fmt::format("{}={}", name, *value));
    }
  }
  return variables;
}

Paths version_manager_files() {
  const fs::path home = environment_variable("HOME").value_or("/");
  const fs::path rustup = environment_variable("RUSTUP_HOME").value_or(home / ".rustup");
  return {rustup / "settings.toml", home / ".tool-versions", home / ".config/mise/config.toml"};
}

}  // namespace judge::toolchain
