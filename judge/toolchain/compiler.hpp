#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "sandbox/runner.hpp"
#include "support/scratch.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/toolchain.hpp"
#include "toolchain/unit.hpp"

namespace judge::toolchain {

// What {program} stands for, in a program's folder.
inline constexpr const char* program_name = "Main";

struct Compiled {
  std::shared_ptr<const ScratchFolder> folder{};  // All that a run needs; null for a compile error.
  std::string log{};                              // Calls the source by the unit's name for it.
};

// Standard headers, compiled ahead.
struct Header {
  ScratchFolder folder;
  std::filesystem::path compiled{};  // May lie in the cache, and vanish.

  // Holds the #include lines. GCC reads it whenever it finds no usable compiled form beside it.
  [[nodiscard]] std::filesystem::path file() const { return folder.path() / "standard.h"; }
};

// One language's compiler, with the flags of one flavour, in the sandbox.
class Compiler {
 public:
  Compiler(sandbox::Runner& runner, const Installation& installation, Flavour flavour)
      : runner_{runner}, installation_{installation}, flavour_{flavour} {}

  [[nodiscard]] Digest digest() const;

  // Throws JudgeError if it fails for a reason that is not the source's.
  [[nodiscard]] Compiled compile(const Unit& unit, const Header* header) const;

  // Whether including a standard header a little earlier is known to change nothing.
  [[nodiscard]] bool takes_headers() const;
  // Compiles header.file() to `target`, in the same folder, and says whether that worked.
  [[nodiscard]] bool precompile(const Header& header, const std::filesystem::path& target) const;

 private:
  struct Attempt;

  [[nodiscard]] Words flags() const;
  [[nodiscard]] Words linker_shortcut() const;
  [[nodiscard]] sandbox::Request request(Words argv, const std::filesystem::path& folder) const;
  [[nodiscard]] Attempt attempt(const Unit& unit, const Words& extra_flags = {},
                                const Paths& extra_reads = {}) const;
  [[nodiscard]] Compiled conclude(const Unit& unit, Attempt attempt) const;
  void check_with_sample() const;

  sandbox::Runner& runner_;
  const Installation& installation_;
  Flavour flavour_;
};

}  // namespace judge::toolchain
