#include "harness/harness.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <cstdlib>

#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace judge::test {
namespace {

[[noreturn]] void exec_child(const std::vector<std::string>& argv, const Invocation& how,
                             const Folder& streams) {
  ::dup2(::open((streams / "in").c_str(), O_RDONLY | O_CLOEXEC), 0);
  ::dup2(::open((streams / "out").c_str(), O_WRONLY | O_CLOEXEC), 1);
  ::dup2(::open((streams / "err").c_str(), O_WRONLY | O_CLOEXEC), 2);
  for (const auto& [name, value] : how.environment) ::setenv(name.c_str(), value.c_str(), 1);
  std::vector<char*> arguments;
  arguments.reserve(argv.size() + 1);
  for (const auto& argument : argv) arguments.push_back(const_cast<char*>(argument.c_str()));
  arguments.push_back(nullptr);
  if (::chdir((how.folder.empty() ? repository() : how.folder).c_str()) == 0) {
    ::execvp(arguments[0], arguments.data());
  }
  std::perror(arguments[0]);
  ::_exit(127);
}

}  // namespace

fs::path repository() { return JUDGE_REPOSITORY; }
fs::path judge_binary() { return fs::path{JUDGE_BUILD} / "bin/judge"; }
fs::path shared_cache() { return fs::path{JUDGE_BUILD} / "test-cache"; }

void Folder::write(const fs::path& name, const std::string& content) const {
  write_file(path() / name, content);
}

std::string Folder::read(const fs::path& name) const { return read_file(path() / name); }

Finished run(const std::vector<std::string>& argv, const Invocation& how) {
  const Folder streams;
  streams.write("in", how.input);
  streams.write("out", "");
  streams.write("err", "");
  const pid_t child = ::fork();
  if (child < 0) throw_errno("fork");
  if (child == 0) exec_child(argv, how, streams);
  int status = 0;
  rusage usage{};
  if (::wait4(child, &status, 0, &usage) < 0) throw_errno("wait");
  return {.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .out = streams.read("out"),
          .err = streams.read("err"),
          .peak_memory_kb = usage.ru_maxrss};
}

Finished run_judge(const std::vector<std::string>& args, const Invocation& how) {
  std::vector<std::string> argv{judge_binary()};
  argv.insert(argv.end(), args.begin(), args.end());
  auto cached = how;
  cached.environment.try_emplace("JUDGE_CACHE_DIR", shared_cache());
  return run(argv, cached);
}

std::string sum_program(const std::string& statements) {
  return "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n  long long a, b;\n"
         "  if (scanf(\"%lld %lld\", &a, &b) != 2) return 1;\n  " +
         statements + "\n  return 0;\n}\n";
}

std::string encoded(const std::string& text, const std::string& encoding) {
  return convert_encoding(text, "UTF-8", encoding).value_or("(not encodable)");
}

void write_sum_course(const Folder& folder) {
  folder.write("problems/sum/problem.yaml", "title: Sum\n");
  folder.write("problems/sum/tests/samples.yaml",
               "weight: 40\ncases:\n  - input: 1 2\n    output: 3\n"
               "  - name: negative\n    input: -5 3\n");
  folder.write("problems/sum/tests/secret.yaml",
               "weight: 60\nhidden: true\ncases:\n  - name: confidential\n    input: 7654321 0\n"
               "  - input: 0 8765432\n");
  folder.write("reference/sum.c", sum_program());
}

}  // namespace judge::test
