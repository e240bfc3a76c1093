#pragma once

#include <functional>
#include <memory>

#include "toolchain/build_input.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/drivers/code_driver.hpp"

namespace judge::toolchain {

// Builds a source with its `code`. All pieces are compiled at once. If that fails, those that the
// errors are in are left out and the rest are compiled again.
class CodeBuild {
 public:
  using Compile = std::function<Compiled(const BuildInput&)>;

  // Throws UserError if the language's commands cannot run `code` cases.
  CodeBuild(const Source& source, const Language& language, BuildInput submission);

  // With every piece. It names the build in the cache, and says how its program is started.
  [[nodiscard]] const BuildInput& input() const { return input_; }

  // If the submission does not compile by itself, the result is that of a build with no piece.
  Compiled compile(Compile compile_once);

 private:
  [[nodiscard]] Compiled compile_with(const CodeAdditions& additions) const;
  Compiled compile_alone();
  void find_by_halves(const PieceSet& pieces, PieceMessages& failing) const;

  const Language& language_;
  BuildInput submission_;
  std::unique_ptr<CodeDriver> driver_;
  PieceSet pending_;
  PieceMessages rejected_;
  BuildInput input_;
  Compile compile_once_;
};

}  // namespace judge::toolchain
