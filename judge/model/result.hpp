#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "model/adjustment.hpp"
#include "model/assignment.hpp"
#include "model/limits.hpp"
#include "model/similarity.hpp"
#include "model/submission.hpp"
#include "model/verdict.hpp"

// The results of grading. Text that came from a program or a student is kept here as raw bytes, and
// each report format escapes it.
namespace judge {

// A short part of a text that may be huge.
struct Excerpt {
  std::string text{};
  std::uint64_t first_line = 1;    // The line of the whole text in which `text` starts.
  std::uint64_t first_column = 1;  // The byte of that line at which it starts.
  std::uint64_t total_bytes = 0;
  bool cut_after = false;  // More follows `text`.
};

struct TextPosition {
  std::uint64_t line = 1;
  std::uint64_t column = 1;  // In bytes, from 1.
  std::uint64_t offset = 0;  // From the start of the whole text.
  std::uint64_t length = 0;  // Bytes in the part that differs, or 0 if the text has ended.
};

// Where an output first differs from the expected one.
struct Difference {
  TextPosition expected{};
  TextPosition output{};
};

// What a failed run read and wrote, and how it ended.
struct Evidence {
  Excerpt input{};
  Excerpt expected{};
  Excerpt output{};
  Excerpt errors{};  // Standard error.
  std::optional<Difference> difference{};
  std::string output_digest{};  // Of the whole output; empty if the program was stopped.
  int signal = 0;
  int exit_code = 0;
  bool idle = false;            // It was stopped for waiting too long, not for computing too long.
  bool stack_overflow = false;  // It went over the memory limit, mostly with its stack.
  bool huge_arrays = false;     // Its global variables alone are far over the memory limit.

  std::vector<std::string> args{};
  std::map<std::string, Excerpt> files{};  // The first few of the case's data files.
  std::string code{};                      // The statements of a `code` case.
  std::string pattern{};                   // Set if `matches` judged the output, and no answer did.
  // The file that `input`, or `expected` and `output`, are of. Empty for the standard streams.
  std::string input_name{};
  std::string output_name{};
};

struct CaseResult {
  std::string set{};
  std::size_t number = 0;  // In its set, from 1.
  std::string name{};
  Verdict verdict = Verdict::skipped;
  double credit = 0;    // The share of the case's points that it earned, from 0 to 1.
  double weight = 1;    // Within its set.
  bool voided = false;  // `void:` took it out of the score, so it was skipped.
  Usage usage{};
  std::string message{};  // One line: `line 1: expected "4", got "5"`.
  // Null unless the case failed. It is a pointer so that the many passing cases stay small.
  std::shared_ptr<const Evidence> evidence{};
};

struct SetResult {
  std::string name{};
  bool hidden = false;
  std::optional<double> score{};  // Nothing after a JE.
  double max_score = 0;
  bool all_or_nothing = false;  // It is scored `all`.
  // The sets under its `needs` that did not pass in full. If there is one, it earns nothing.
  std::vector<std::string> unmet_needs{};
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
  std::optional<Difference> difference{};  // As positions in `expected` and `output` above.
};

// What `judge stress` or --explain did for one submission, whether or not it found anything.
struct SearchSummary {
  std::uint32_t seed = 0;
  std::size_t inputs_tried = 0;
  std::string note{};    // Such as why the input was not shrunk.
  bool blocked = false;  // No input could be tried, because a program of the course failed.
};

// A fault that a rerun under the sanitizers found.
struct Finding {
  int line = 0;
  std::string text{};  // "line 31 reads board[10], which has 10 elements"
  std::string file{};  // The one that has the line. Empty for the entry file.
};

struct RepairEdit {
  std::string file{};
  int line = 0;
  std::string before{};
  // Empty if the line is removed. Nothing in a result for a student, who has to find the fix.
  std::optional<std::string> after{};
};

// Edits with which a failing program was shown to pass.
struct Repair {
  std::vector<RepairEdit> edits{};
  // What they do, in words that are the same for the same mistake: `">" becomes ">="`.
  std::vector<std::string> changes{};
  std::size_t inputs_passed = 0;  // The visible cases and the new inputs.
  std::size_t new_inputs = 0;
};

// One of the files that a student handed in for a problem.
struct HandedInFile {
  std::string name{};  // Its path within the submission.
  std::string digest{};
  std::string source{};  // As for the entry file. Empty for that one, and for what is not text.
  std::string path{};    // Where it was found, in the form of the submission's own `path`.
};

struct SubmissionResult {
  std::string path{};
  std::string file_name{};
  std::string digest{};
  Student student{};
  bool late = false;
  std::string note{};
  HandIn hand_in{};
  Role role = Role::own;
  // Set if this is a copy, made for `student`, of the result of a file that has another owner or
  // role. It holds that owner's id.
  std::optional<std::string> copy_of{};
  std::string problem{};
  std::string language{};
  std::string toolchain{};  // "g++ 12.2.0"
  Limits limits{};
  std::string source{};               // The entry file as UTF-8 with LF. A very long one is cut.
  std::vector<HandedInFile> files{};  // All of them, the entry file too.
  // The encoding that the source was taken to be in, if that was a guess and it decided the text of
  // a string literal or a name. Otherwise empty.
  std::string guessed_encoding{};
  Verdict verdict = Verdict::judge_error;
  // Why it is a JE, why the file is not source code, or why cases were not run.
  std::string message{};
  std::size_t cases_not_run = 0;  // Because the time of --stop-after ran out.
  std::optional<double> score{};  // Nothing after a JE, or after a failure under --fail-fast.
  double max_score = 0;
  double rounding = 0;  // What has to be added to `score` to undo its rounding.
  std::string compile_log{};
  std::vector<Hint> hints{};
  std::optional<Counterexample> counterexample{};
  std::optional<SearchSummary> search{};
  std::optional<Finding> finding{};
  std::optional<Repair> repair{};
  std::string repair_note{};  // Why there is no repair, if one was searched for.
  std::vector<SetResult> sets{};
  std::vector<CaseResult> cases{};  // In the order of the sets.
};

struct ProblemSummary {
  std::string digest{};  // Covers the settings and the cases. It is the same on any machine.
  std::string title{};
  double points = 0;
  std::vector<std::string> aliases{};
  double withheld_points = 0;  // Those of the hidden sets that a student pack leaves out.
  // The whole inputs, by "set/number", of visible cases whose evidence holds only a part of them.
  std::map<std::string, std::string> inputs{};
  // Covers the files and variables that `digest` leaves out. Empty in older reports.
  std::string dependencies_digest{};

  // Whether a program is known to be graded in another way under `other`.
  [[nodiscard]] bool differs_from(const ProblemSummary& other) const {
    const bool both_known = !dependencies_digest.empty() && !other.dependencies_digest.empty();
    return digest != other.digest ||
           (both_known && dependencies_digest != other.dependencies_digest);
  }
};

// One of the shares that --shard divides a class into.
struct Shard {
  int index = 1;  // From 1.
  int count = 1;
  std::string class_digest{};  // Of the whole list of submissions that was divided.
};

// Whether the machine had every layer of the sandbox.
enum class SandboxLevel { full, partial };

constexpr std::string_view id_of(SandboxLevel level) {
  return level == SandboxLevel::full ? "full" : "partial";
}

struct Report {
  std::string judge_version{};
  SandboxLevel sandbox = SandboxLevel::full;
  std::optional<Shard> shard{};
  std::string course{};   // Its folder, for display.
  bool revealed = false;  // Whether hidden cases are in it.
  std::map<std::string, ProblemSummary> problems{};
  std::vector<SubmissionResult> submissions{};  // By student, then problem, then path.
  // Results that do not count as they are, such as an earlier attempt's. They are kept so that
  // other adjustments can be applied without grading again.
  std::vector<SubmissionResult> uncounted{};
  std::vector<SkippedFile> skipped{};

  std::string timezone{};    // The course's, or empty for the machine's.
  std::string assignment{};  // As --assignment names it, or empty.
  // That assignment, or without one, all those that have a graded problem.
  std::map<std::string, Assignment> assignments{};
  // The names of the course's other assignments and problems, which tell `judge merge` an entry
  // about other work from a misspelt one.
  std::vector<std::string> other_work{};
  std::vector<Adjustment> adjustments{};   // Those that apply to this run.
  std::optional<Similarity> similarity{};  // Only if it was asked for.

  // Whether it is one of several shards, so that a student's other files may be elsewhere.
  [[nodiscard]] bool is_partial() const { return shard && shard->count > 1; }
};

// The key by which a report's results are sorted.
inline auto report_order(const SubmissionResult& result) {
  return std::tie(result.student.id, result.problem, result.path);
}

}  // namespace judge
