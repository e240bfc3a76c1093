#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/course.hpp"
#include "model/file_set.hpp"
#include "model/problem.hpp"
#include "sandbox/runner.hpp"
#include "support/blob.hpp"
#include "support/cache.hpp"
#include "support/error.hpp"
#include "toolchain/frameworks.hpp"
#include "toolchain/language.hpp"
#include "toolchain/program.hpp"

namespace judge::toolchain {

struct Source {
  std::string file_name{};  // The entry file's name, which compiler messages use.
  std::string language{};   // A language's id.
  FileSet files{};          // The bytes as they were saved. One of them is `file_name`.
  // Set for the course's own programs only, which may include or import files in this folder.
  std::optional<std::filesystem::path> folder{};

  FileSet provided{};  // The course's files, which win over those in `files`.
  std::optional<BuildCommand> build{};
  // With either of these, a driver of the judge's starts the program and runs one test of several.
  std::optional<std::vector<std::string>> code{};  // The statements of `code` cases. May be empty.
  std::string unit_file{};  // The name in `provided` of a file of unit tests.
  // For a folder of the course in which the entry file is unclear: all the files that it could be.
  std::vector<std::string> possible_entries{};

  [[nodiscard]] bool has_driver() const { return code || !unit_file.empty(); }
  [[nodiscard]] const Blob& entry_file() const { return files.at(file_name); }
};

// A source file as text.
struct SourceText {
  std::string text{};  // UTF-8 with LF line ends.
  // The encoding that was taken, if it was a guess that decided the text of a literal or a name.
  // Otherwise empty.
  std::string guessed_encoding{};
};

struct Build {
  std::shared_ptr<const Program> program{};  // Null for a compile error.
  std::string log{};                         // Bounded, and free of temporary paths.
  // Set if the file is not source code at all: "hw1.cpp is a PDF document, not source code".
  std::string refusal{};
  // The compiler's messages for each piece of Source::code that had to be left out, by its index.
  std::map<std::size_t, std::string> rejected_code{};
};

// What to do when the cache says that a source does not compile.
enum class CachedErrors {
  trust,
  compile_again,
  // For a build that is made ahead of its use. It is compiled again, and the next build of the
  // source gets the same error, even if that is not one for the cache.
  hand_on,
};

// The table of languages, and their compilers on this machine. Safe to share between threads.
// A function that needs a missing compiler throws a JudgeError that names the package to install.
class Toolchain {
 public:
  // Throws UserError for settings that make no sense.
  Toolchain(const Course& course, Cache& cache);
  ~Toolchain();

  [[nodiscard]] std::vector<std::string> language_ids() const;
  // Those that the problem takes.
  [[nodiscard]] std::vector<std::string> language_ids(const Problem& problem) const;
  // Throws UserError if the course has no such language.
  [[nodiscard]] const Language& language(const std::string& id) const;
  // The entry file, decoded with the course's encoding.
  [[nodiscard]] SourceText text_of(const Source& source) const;
  // For a program of the course: a warning for each of its files, included ones too, in which a
  // guessed encoding decided a literal.
  [[nodiscard]] std::vector<Diagnostic> encoding_warnings(const Source& source) const;
  // The id of the language that has the file's extension. If several have it, the first one that is
  // in `allowed` wins, and otherwise the first.
  [[nodiscard]] std::optional<std::string> language_of(
      const std::string& file_name, const std::vector<std::string>& allowed = {}) const;
  // The problem's limits with the language's allowance.
  [[nodiscard]] Limits limits_for(const std::string& language, const Problem& problem) const;
  // Those of a case that follows the timeouts which `after_timeouts` counts. They are the usual
  // ones if the problem does not set it.
  [[nodiscard]] Limits limits_after_timeouts(const std::string& language,
                                             const Problem& problem) const;

  // A program of the course: a file or a folder. Throws UserError if its language is unknown.
  [[nodiscard]] Source course_source(const std::filesystem::path& file) const;
  // A program that prints the sum of two integers; empty for a language that the course added.
  [[nodiscard]] Source sample(const std::string& language) const;

  std::string version(sandbox::Runner& runner, const std::string& language);  // "g++ 12.2.0"
  // The framework that runs unit tests of programs in this language.
  InstalledFramework framework(sandbox::Runner& runner, const std::string& language);
  // A digest of everything that decides how the program behaves: its files, their names, the
  // toolchain, the flags and what it can read. Once the cache is warm, this starts no process.
  Digest key(sandbox::Runner& runner, const Source& source);
  Build build(sandbox::Runner& runner, const Source& source, BuildMode mode = BuildMode::judged,
              CachedErrors cached_errors = CachedErrors::trust);
  // Unlike key(), these two are the same on any machine. The first covers a source and the files
  // that it includes or imports. See environment_digest.hpp for the second.
  [[nodiscard]] Digest files_digest(const Source& source) const;
  Digest environment_digest();

  // Starts a batch, and names the sources that it will build, so that the standard headers which
  // they share can be precompiled. What was planned for the previous batch is dropped.
  void start_batch(const std::vector<Source>& sources, BuildMode mode = BuildMode::judged);
  // For sources that arrive one at a time. From now on, headers are planned from the files that
  // were compiled lately, and start_batch() keeps them.
  void expect_single_sources();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// A source file in any language as UTF-8 with LF line ends. See decode_text() for the encoding.
std::string source_text(const Blob& content, const std::string& declared_encoding);

// Says what a file with an unknown extension is, such as "a PDF document" or "a compiled program".
std::string describe_file(const std::string& file_name, const Blob& content);

}  // namespace judge::toolchain
