#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "grade/workspace.hpp"
#include "model/problem.hpp"
#include "model/result.hpp"

namespace judge::grade {

// An input with its answer, ready to be run.
struct Question {
  Blob input{};
  Blob answer{};
  std::vector<std::string> checker_args{};
};

struct Attempt {
  Verdict verdict = Verdict::judge_error;
  Usage usage{};
  std::string message{};
  std::shared_ptr<const Evidence> evidence{};  // For a failure.
  std::string cause{};  // For a JE: what failed, with nothing of the case in it.
};

// A program of the course does not compile, or failed on an input.
class ToolFailure : public JudgeError {
 public:
  ToolFailure(const std::string& summary, std::string details)
      : JudgeError{summary}, details_{std::move(details)} {}
  // What it wrote, which may quote the input. what() never does.
  [[nodiscard]] const std::string& details() const { return details_; }

 private:
  std::string details_;
};

// One problem's own programs, each built on first use. Safe to share between tasks. It caches
// nothing but the programs. Whatever runs one of them may throw ToolFailure.
class Examiner {
 public:
  // The problem must outlive this object.
  Examiner(Workspace& workspace, const Problem& problem);
  ~Examiner();

  [[nodiscard]] const Problem& problem() const;

  Blob generate(const std::vector<std::string>& args);
  // A validator's reason, or nothing if all accept the input or there is none.
  std::optional<std::string> objection_to(const Blob& input,
                                          const std::vector<std::string>& validator_args = {});
  // The reference's output; empty for an interactive problem.
  Blob answer(const Blob& input);

  // Runs a program and judges it. A failure of the checker or the machine is a JE, not a throw.
  Attempt attempt(const toolchain::Program& program, const Limits& limits, const Question& question,
                  sandbox::Role role = sandbox::Role::submission);
  // Judges an output that is already there.
  Attempt assess(const Question& question, const Blob& output);

  // A program of the course, built. Throws ToolFailure if it does not compile.
  std::shared_ptr<const toolchain::Program> program(const std::filesystem::path& source);
  // Changes whenever that program's behaviour could.
  Digest key(const std::filesystem::path& source);
  // Likewise for the way that outputs are judged.
  Digest comparison_key();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace judge::grade
