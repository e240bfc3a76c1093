#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "sandbox/runner.hpp"
#include "support/scratch.hpp"
#include "toolchain/build_input.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::toolchain {

// The name that {program} stands for, in a program's folder.
inline constexpr const char* program_name = "Main";

// The name and the text of the source that every program with AddressSanitizer is linked with.
inline constexpr const char* sanitized_start = "sanitized_start.c";
std::string sanitized_start_text(BuildMode mode);

// What a mode with sanitizers adds to a compiler's flags.
Words sanitizer_flags(BuildMode mode);

struct Compiled {
  std::shared_ptr<const ScratchFolder> folder{};  // The program's files. Null for a compile error.
  std::string log{};                              // Has the names in BuildInput::files.
  // False for a compile error that need not happen again, such as a timeout or a missing file.
  bool cacheable = true;
  std::map<std::size_t, std::string> rejected_code{};  // See Build.
  std::string whole_log{};  // `log` is only its start. The cache does not keep this.
};

// The first lines of a log, within `longest` bytes.
std::string bounded_log(std::string_view log, std::size_t longest = 16 << 10);

// Lets anyone run the files in a program's folder. A compiler in the sandbox cannot allow that.
void make_executable(const std::filesystem::path& folder);

// A precompiled header for a set of standard headers.
struct Header {
  ScratchFolder folder;
  std::filesystem::path compiled{};  // It may be in the cache, which can evict it at any time.

  // The file with the #include lines. GCC reads it if the compiled form is missing or unusable.
  [[nodiscard]] std::filesystem::path file() const { return folder.path() / "standard.h"; }
};

// Runs one language's compiler in the sandbox, with the flags of one mode.
class Compiler {
 public:
  Compiler(sandbox::Runner& runner, const Installation& installation, BuildMode mode)
      : runner_{runner}, installation_{installation}, mode_{mode} {}

  [[nodiscard]] Digest digest() const;

  // Throws JudgeError if it fails for a reason that is not the source's.
  [[nodiscard]] Compiled compile(const BuildInput& input, const Header* header) const;
  // Likewise, without a second try with the headers that other versions of GCC would bring in.
  [[nodiscard]] Compiled compile_as_written(const BuildInput& input, const Header* header) const;

  // A request to run `argv` in `folder`, with what the compiler may read.
  [[nodiscard]] sandbox::Request request(Words argv, const std::filesystem::path& folder) const;

  // Whether including a standard header a little earlier is known to change nothing.
  [[nodiscard]] bool takes_headers() const;
  // Compiles header.file() to `target`, in the same folder, and says whether that worked.
  [[nodiscard]] bool precompile(const Header& header, const std::filesystem::path& target) const;

  [[nodiscard]] bool takes_class_archive() const;
  // Empty if the JVM cannot make one, as before Java 13.
  [[nodiscard]] Blob make_class_archive() const;
  // `file` may be empty, and the cache may evict it at any time.
  [[nodiscard]] Compiler with_class_archive(std::filesystem::path file) const;

 private:
  struct Attempt;

  [[nodiscard]] bool is_sanitized() const;
  [[nodiscard]] Words command() const;
  [[nodiscard]] Words flags() const;
  [[nodiscard]] Words fast_linker_flags() const;
  [[nodiscard]] Attempt attempt(const BuildInput& input, const Words& extra_flags = {},
                                const Paths& extra_reads = {}) const;
  [[nodiscard]] Compiled result_of(const BuildInput& input, Attempt attempt) const;
  [[nodiscard]] BuildInput sample_input() const;
  void check_with_sample() const;

  sandbox::Runner& runner_;
  const Installation& installation_;
  BuildMode mode_;
  std::filesystem::path class_archive_;
};

}  // namespace judge::toolchain
