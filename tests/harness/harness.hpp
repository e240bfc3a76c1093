#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "support/scratch.hpp"

namespace judge::test {

namespace fs = std::filesystem;

fs::path repository();    // The source tree, which is also the bundled course.
fs::path judge_binary();  // Of this build.
// Kept between tests and runs, so that the same program is compiled once.
fs::path shared_cache();

// A temporary folder, which is deleted with this object.
class Folder {
 public:
  [[nodiscard]] const fs::path& path() const { return folder_.path(); }
  fs::path operator/(const fs::path& name) const { return path() / name; }
  // Creates missing folders.
  void write(const fs::path& name, const std::string& content) const;
  [[nodiscard]] std::string read(const fs::path& name) const;

 private:
  ScratchFolder folder_;
};

struct Invocation {
  fs::path folder{};  // Where it starts; by default the repository.
  std::string input{};
  std::map<std::string, std::string> environment{};  // On top of the test's own.
};

struct Finished {
  int exit_code = 0;  // 128 + N for signal N.
  std::string out{};
  std::string err{};
  long peak_memory_kb = 0;
};

// Runs a program outside any sandbox. argv[0] is looked up on PATH.
Finished run(const std::vector<std::string>& argv, const Invocation& how = {});
// Runs the judge with shared_cache(), unless `how` sets JUDGE_CACHE_DIR.
Finished run_judge(const std::vector<std::string>& args, const Invocation& how = {});

// The bytes of a UTF-8 text in another encoding.
std::string encoded(const std::string& text, const std::string& encoding);

// Writes a course with one problem, "sum": two integers in, their sum out, with a reference in C.
// Its set "samples" has 2 cases and weight 40; its hidden set "secret" has 2 cases, weight 60, and
// the numbers 7654321 and 8765432, which no visible case has.
void write_sum_course(const Folder& folder);
// A C program that reads `a` and `b` and then does `statements`.
std::string sum_program(const std::string& statements = R"(printf("%lld\n", a + b);)");

}  // namespace judge::test
