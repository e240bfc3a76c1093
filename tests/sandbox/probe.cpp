#include "sandbox/probe.hpp"

#include <unistd.h>

#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace judge::sandbox {
namespace {

fs::path compile_probe(const std::string& kind) {
  const fs::path source = test::repository() / "tests/sandbox/probe.c";
  fs::path program =
      test::shared_cache().parent_path() / ("probe" + kind + "-" + digest_of(read_file(source)));
  if (fs::exists(program)) return program;
  const fs::path draft = program.string() + "." + std::to_string(::getpid());
  const auto compiled =
      test::run({"gcc", "-w", "-pthread", "-fno-builtin", "-fPIC", kind, source, "-o", draft});
  if (compiled.exit_code != 0) throw JudgeError{compiled.err};
  fs::rename(draft, program);
  return program;
}

void gather_probes(const fs::path& folder) {
  if (const auto given = environment_variable("SANDBOX_PROBES")) return fs::copy(*given, folder);
  fs::copy_file(compile_probe("-pie"), folder / "probe");
  fs::copy_file(compile_probe("-shared"), folder / "probe.so");
  for (const char* file :
       {"tests/sandbox/forked_probe.py", "judge/toolchain/assets/sitecustomize.py",
        "judge/toolchain/assets/judge_fork_server.py"}) {
    fs::copy(test::repository() / file, folder);
  }
}

}  // namespace

const fs::path& probe_program() {
  static const test::Folder folder;
  static const fs::path copy = [] {
    gather_probes(folder.path());
    return folder / "probe";
  }();
  return copy;
}

Request request_for(const fs::path& program, Role role) {
  return {.role = role,
          .argv = {program},
          .working_folder = program.parent_path(),
          .readable = {program, "/usr", "/lib", "/lib64", "/etc/ld.so.cache"},
          .limits = {.time = std::chrono::seconds{5}, .memory = mebibytes(64)}};
}

Request probe(const std::vector<std::string>& actions, Role role) {
  Request request = request_for(probe_program(), role);
  request.argv.insert(request.argv.end(), actions.begin(), actions.end());
  return request;
}

Request forked_probe(const std::vector<std::string>& actions) {
  const fs::path folder = probe_program().parent_path();
  Request request = request_for("/usr/bin/python3");
  request.argv.insert(request.argv.end(), {"-s", "-B", folder / "forked_probe.py"});
  request.environment = {"PYTHONPATH=" + folder.string(), "LANG=C.UTF-8"};
  request.forkable = SharedWords{4, 2};
  request.argv.insert(request.argv.end(), actions.begin(), actions.end());
  request.working_folder = folder;
  request.readable.push_back(folder);
  return request;
}

std::string said(const Outcome& outcome) {
  const std::string text = outcome.output.slice(0, 4096);
  return text.substr(0, text.find('\n'));
}

std::vector<Kernel> kernels_to_try() {
  std::vector<Kernel> kernels{probe_kernel()};
  for (const int abi : {1, 2, 3, 4}) {
    if (abi < kernels[0].landlock_abi) kernels.push_back({.landlock_abi = abi, .seccomp = true});
  }
  return kernels;
}

}  // namespace judge::sandbox
