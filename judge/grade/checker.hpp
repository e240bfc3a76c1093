#pragma once

#include <string>

#include "grade/examiner.hpp"
#include "support/scratch.hpp"

namespace judge::grade {

// What a checker or an interactor decided.
struct Ruling {
  Verdict verdict = Verdict::judge_error;
  std::string message{};  // What it wrote.
  std::string cause{};    // For a JE: how it failed.
};

// One run of a problem's checker or interactor, in the testlib or the Kattis protocol.
class CheckerRun {
 public:
  // `output` is what a checker is to judge; an interactor gets none.
  CheckerRun(const Comparison& rule, const toolchain::Program& program, const Limits& limits,
             const Question& question, const Blob& output = {});

  [[nodiscard]] const sandbox::Request& request() const { return request_; }
  [[nodiscard]] Ruling ruling(const sandbox::Outcome& outcome) const;

 private:
  [[nodiscard]] std::string message(const sandbox::Outcome& outcome) const;

  Comparison::Protocol protocol_;
  bool interactive_;
  std::string name_;
  ScratchFolder folder_;
  sandbox::Request request_;
};

}  // namespace judge::grade
