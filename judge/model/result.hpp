#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/limits.hpp"
#include "model/submission.hpp"
#include "model/verdict.hpp"

// Text that came from a program or a student is kept as raw bytes; each format escapes it.
namespace judge {

// A bounded window on a text that may be huge.
struct Excerpt {
  std::string text{};
  std::uint64_t first_line = 1;    // The line that `text` starts in,
  std::uint64_t first_column = 1;  // and the byte of that line.
  std::uint64_t total_bytes = 0;
  bool cut_after = false;  // More follows `text`.
};

struct TextPosition {
  std::uint64_t line = 1;
  std::uint64_t column = 1;  // In bytes, from 1.
  std::uint64_t offset = 0;  // From the start of the whole text.
  std::uint64_t length = 0;  // Of the token or run of bytes that differs; 0 at the text's end.
};

// Where an output first departs from the expected one.
struct Difference {
  TextPosition expected{};
  TextPosition output{};
};

// What there is to see of a failed run.
struct Evidence {
  Excerpt input{};
  Excerpt expected{};
  Excerpt output{};
  Excerpt errors{};  // Standard error.
  std::optional<Difference> difference{};
  std::string output_digest{};  // Equal for equal outputs.
  int signal = 0;
  int exit_code = 0;
  bool idle = false;  // Stopped for waiting rather than for computing.
};

struct CaseResult {
  std::string set{};
  std::size_t number = 0;  // In its set, from 1.
  std::string name{};
  Verdict verdict = Verdict::skipped;
  Usage usage{};
  std::string message{};  // One line: `line 1: expected "4", got "5"`.
  // Only for a failure. Shared, so that the many passing cases stay small.
  std::shared_ptr<const Evidence> evidence{};
};

struct SetResult {
  std::string name{};
  bool hidden = false;
  std::optional<double> score{};  // Nothing under a JE.
  double max_score = 0;
};

struct Hint {
  std::string id{};
  std::string text{};
};

struct Counterexample {
  std::string input{};
  std::string expected{};
  std::string output{};
  Verdict verdict = Verdict::wrong_answer;
  std::string message{};
};

// What `judge stress` or --explain did for one submission, whether or not it found anything.
struct SearchSummary {
  std::uint32_t seed = 0;
  std::size_t inputs_tried = 0;
  std::string note{};  // Such as why the input was not shrunk.
};

// A fault that a rerun under the sanitizers found.
struct Finding {
  int line = 0;
  std::string text{};  // "line 31 reads board[10], which has 10 elements"
};

struct SubmissionResult {
  std::string path{};
  std::string file_name{};
  std::string digest{};
  Student student{};
  bool late = false;
  std::string note{};
  std::string problem{};
  std::string language{};
  std::string toolchain{};  // "g++ 12.2.0"
  Limits limits{};
  std::string source{};  // As UTF-8 with LF, bounded.
  Verdict verdict = Verdict::judge_error;
  std::string message{};          // For a JE or a file that is no source: what is wrong.
  std::optional<double> score{};  // Nothing under a JE.
  double max_score = 0;
  std::string compile_log{};
  std::vector<Hint> hints{};
  std::optional<Counterexample> counterexample{};
  std::optional<SearchSummary> search{};
  std::optional<Finding> finding{};
  std::vector<SetResult> sets{};
  std::vector<CaseResult> cases{};  // In the order of the sets.
};

struct ProblemSummary {
  std::string digest{};  // Of all that decides a verdict; the same on every machine.
  std::string title{};
  double points = 0;
};

struct Shard {
  int index = 1;  // From 1.
  int count = 1;
  std::string class_digest{};  // Of the whole list of submissions that was divided.
};

struct Report {
  std::string judge_version{};
  std::string sandbox{};  // "full" or "partial"
  std::optional<Shard> shard{};
  std::string course{};  // Its folder, for display.
  bool revealed = false;
  std::map<std::string, ProblemSummary> problems{};
  std::vector<SubmissionResult> submissions{};  // By student, then problem, then path.
  std::vector<SkippedFile> skipped{};
};

}  // namespace judge
