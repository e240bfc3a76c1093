#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "grade/case.hpp"
#include "grade/case_request.hpp"
#include "grade/workspace.hpp"
#include "model/deadline.hpp"
#include "model/problem.hpp"

namespace judge::grade {

// Stands in for the details of a failure that has to do with a hidden set.
inline constexpr const char* needs_reveal = "the set is hidden, so --reveal is needed to say more";

// A program of the course does not compile, or failed on an input.
class ToolFailure : public JudgeError {
 public:
  ToolFailure(const std::string& summary, std::string details)
      : JudgeError{summary}, details_{std::move(details)} {}
  // What the program wrote. This may quote a hidden input, which what() never does.
  [[nodiscard]] const std::string& details() const { return details_; }

 private:
  std::string details_;
};

// A source with the files that the problem provides for its language, and the problem's `build`.
toolchain::Source as_solution(const Problem& problem, toolchain::Source source);

// The compiler's messages, if a build has no program or had to leave out the code of this case.
std::optional<std::string> reason_not_to_run(const toolchain::Build& build, const CaseData& data);

// A run that has ended.
struct Execution {
  // With `io`, its output is what the program wrote to that file. If a checker is to follow an
  // interactor, it is the interactor's result file.
  sandbox::Outcome outcome{};
  FileSet written{};
  std::optional<UnitRun> unit{};
  std::optional<CaseRun> dialogue{};  // How the talk with the interactor went, if there is one.
};

// The JE of a case on which the checker or the machine failed, or that reached the deadline.
inline CaseRun failed_run(const std::exception& error) {
  return {.verdict = Verdict::judge_error, .message = error.what(), .cause = error.what()};
}

// A problem's own programs: its reference, generator, validators, and checker or interactor. Each
// is built when it is first needed. Safe to share between threads. A function that runs one of
// them throws ToolFailure if it fails, and OutOfTime if the deadline passes.
class ProblemTools {
 public:
  // The problem must outlive this object.
  ProblemTools(Workspace& workspace, const Problem& problem)
      : workspace_{workspace}, problem_{problem} {}

  [[nodiscard]] const Problem& problem() const { return problem_; }

  Blob generate(const std::vector<std::string>& args, const Deadline& deadline = Deadline::never());
  // Why a validator rejects the input. Nothing if the input is legal.
  std::optional<std::string> reason_to_reject(const Blob& input,
                                              const std::vector<std::string>& validator_args = {},
                                              const Deadline& deadline = Deadline::never());
  // The case with the reference's output as its answer, and the reference's files as `written`. In
  // an interactive problem the answer is what the interactor writes for the checker after talking
  // to the reference, or empty if either of those is missing.
  CaseData answered(CaseData data, const Deadline& deadline = Deadline::never());
  // The tests that the reference finds in the file of a `unit` case which names no test.
  std::vector<toolchain::ListedTest> list_unit_tests(const CaseData& data);
  // The checker or interactor, if it is built on testlib.h and that refuses the case's arguments.
  std::optional<std::filesystem::path> tool_that_refuses_arguments(const CaseData& data);

  // Runs any program on a case and judges the run. This does not throw: a failure of the checker or
  // the machine is a JE, and so is a run that reaches the deadline.
  CaseRun run_case(const toolchain::Program& program, const Limits& limits, const CaseData& data,
                   const Deadline& deadline = Deadline::never());
  // The two halves of run_case(). These do throw.
  Execution run_unjudged(const toolchain::Program& program, const Limits& limits,
                         const CaseData& data, const Deadline& deadline = Deadline::never());
  CaseRun judge_run(const Execution& ended, const Limits& limits, const CaseData& data,
                    const Deadline& deadline = Deadline::never());
  // Judges an output without running the program again. The case's files are taken to be right.
  CaseRun judge_output(const CaseData& data, const Blob& output,
                       const Deadline& deadline = Deadline::never());

  // A program that is not one of the problem's tools is built as a solution, with `harness`.
  std::shared_ptr<const toolchain::Program> program(const std::filesystem::path& source,
                                                    const Harness* harness = nullptr);
  [[nodiscard]] toolchain::Source source_of(const std::filesystem::path& source) const;
  // A digest that changes whenever that program's behaviour could change.
  Digest key(const std::filesystem::path& source);
  // A digest that changes whenever an output could be judged differently.
  Digest comparison_key();
  [[nodiscard]] Limits limits_of(const std::filesystem::path& source);
  [[nodiscard]] const Comparison& comparison_of(const CaseData& data) const {
    return data.comparison ? data.comparison->rule : problem_.comparison;
  }

 private:
  struct CourseProgram {
    std::mutex mutex;
    Digest key;
    Digest files_digest;  // When the key was made.
    std::once_flag has_limits;
    Limits limits;
    std::optional<toolchain::Build> build;
  };

  CourseProgram& entry(const std::filesystem::path& source, const Harness* harness = nullptr);
  const toolchain::Build& build(const std::filesystem::path& source, const Harness* harness);
  Execution execute(const toolchain::Program& program, const CaseRequest& on_case,
                    const CaseData& data, std::optional<Duration> idle_limit,
                    const Deadline& deadline);
  sandbox::Outcome run_tool(const std::filesystem::path& source, const CaseData& data,
                            const Deadline& deadline);
  Execution run_reference_on_unit(const CaseData& data, const Deadline& deadline);
  Blob interactive_answer(const CaseData& data, const Deadline& deadline);
  CaseRun judge_outcome(const CaseData& data, const sandbox::Outcome& outcome,
                        const Deadline& deadline);
  Execution converse(const toolchain::Program& program, const Limits& limits, const CaseData& data,
                     const Deadline& deadline);

  Workspace& workspace_;
  const Problem& problem_;
  std::mutex mutex_;
  std::map<std::pair<std::filesystem::path, Digest>, CourseProgram> programs_;  // And the harness.
};

}  // namespace judge::grade
