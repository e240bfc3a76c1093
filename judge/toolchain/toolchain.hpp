#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/course.hpp"
#include "model/problem.hpp"
#include "sandbox/runner.hpp"
#include "support/blob.hpp"
#include "support/cache.hpp"

namespace judge::toolchain {

struct Source {
  std::string file_name{};  // What compiler messages call it.
  std::string language{};   // A language's id.
  Blob content{};           // The bytes as they were saved.
  // Set for the course's own programs only, which may include or import files in this folder.
  std::optional<std::filesystem::path> folder{};
};

enum class Flavour {
  judged,     // The language's own flags.
  sanitized,  // ASan, UBSan and the standard library's debug mode; C and C++ only.
  quick,      // For mutants: whatever compiles fastest and behaves the same.
};

// Something that can be run. Its files are private to this process and go with the object.
class Program {
 public:
  virtual ~Program() = default;

  // Lacks only its input. `args` follow the program's own command line.
  [[nodiscard]] virtual sandbox::Request request(
      sandbox::Role role, const Limits& limits,
      const std::vector<std::string>& args = {}) const = 0;

  // Corrects an outcome by what the runtime said, as when Java's OutOfMemoryError is an exit code,
  // and puts the student's file name in place of temporary paths in standard error.
  virtual void interpret(sandbox::Outcome& outcome) const = 0;
};

struct Build {
  std::shared_ptr<const Program> program{};  // Null for a compile error.
  std::string log{};                         // Bounded, and free of temporary paths.
  // If the file is no source at all, what it is: "hw1.cpp is a PDF document, not ...".
  std::string refusal{};
};

// The table of languages, and their compilers on this machine. Safe to share between threads.
// Whatever needs a toolchain that is missing throws a JudgeError that names the package.
class Toolchain {
 public:
  // Throws UserError for settings that make no sense.
  Toolchain(const Course& course, Cache& cache);
  ~Toolchain();

  [[nodiscard]] std::vector<std::string> language_ids() const;
  [[nodiscard]] std::string language_name(const std::string& language) const;  // "C++"
  [[nodiscard]] std::string package_of(const std::string& language) const;     // "g++"
  // By extension, in any case. Of several languages that share one, the first that `allowed` has.
  [[nodiscard]] std::optional<std::string> language_of(
      const std::string& file_name, const std::vector<std::string>& allowed = {}) const;
  // The problem's limits with the language's allowance.
  [[nodiscard]] Limits limits_for(const std::string& language, const Problem& problem) const;

  // A program of the course. Throws UserError if its language is unknown.
  [[nodiscard]] Source course_source(const std::filesystem::path& file) const;
  // A program that prints the sum of two integers; empty for a language that the course added.
  [[nodiscard]] Source sample(const std::string& language) const;

  std::string version(sandbox::Runner& runner, const std::string& language);  // "g++ 12.2.0"
  // Covers all that decides how the program behaves: text, included files of the course,
  // toolchain, flags. Cheap: once the cache is warm it starts no process.
  Digest key(sandbox::Runner& runner, const Source& source, Flavour flavour = Flavour::judged);
  Build build(sandbox::Runner& runner, const Source& source, Flavour flavour = Flavour::judged);

  // Says which sources are about to be built, so that shared work can be done where it will pay.
  void anticipate(const std::vector<Source>& sources, Flavour flavour = Flavour::judged);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// A source file's text as the compiler gets it: UTF-8, LF, no byte order mark.
std::string source_text(const Blob& content);

// What a file is, for one whose extension no language has: "a PDF document", "a compiled program".
std::string describe_file(const std::string& file_name, const Blob& content);

}  // namespace judge::toolchain
