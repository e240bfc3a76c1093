#pragma once

#include <string>

#include "grade/case.hpp"
#include "model/problem.hpp"
#include "support/scratch.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::grade {

// One run of a problem's checker or interactor, in the testlib or the Kattis protocol.
class CheckerRun {
 public:
  // `output` is what a checker is to judge. An interactor gets none.
  CheckerRun(const Comparison& rule, const toolchain::Program& program, const Limits& limits,
             const CaseData& data, const Blob& output = {});

  [[nodiscard]] const sandbox::Request& request() const { return request_; }
  // What the checker decided, given how its run ended. It is a JE if the checker itself failed.
  [[nodiscard]] CaseRun verdict(const sandbox::Outcome& outcome) const;

 private:
  [[nodiscard]] std::string message(const sandbox::Outcome& outcome) const;

  Comparison::Protocol protocol_;
  bool interactive_;
  std::string name_;
  ScratchFolder folder_;
  sandbox::Request request_;
};

}  // namespace judge::grade
