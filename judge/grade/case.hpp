#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "grade/harness.hpp"
#include "model/file_set.hpp"
#include "model/problem.hpp"
#include "model/result.hpp"

namespace judge::grade {

// A set's `compare`.
struct SetComparison {
  Comparison rule{};
  Digest digest{};  // Knows a checker by its path in the problem, and not by its text.
};

// Everything that is needed to run one case and to judge the run.
struct CaseData {
  Blob input{};   // The program's standard input.
  Blob answer{};  // The expected standard output.
  std::vector<std::string> checker_args{};
  std::vector<std::string> args{};     // The program's arguments.
  FileSet files{};                     // The program finds these in its working folder.
  std::optional<double> full_score{};  // The set's, which replaces the problem's.
  std::shared_ptr<const SetComparison> comparison{};  // Null for the problem's.
  StreamFiles io{};
  std::vector<std::string> writes{};  // The names of the files that the program has to write.
  FileSet written{};                  // What they must hold.
  // For an input of a person's own: every file that the program adds or changes is wanted.
  bool keeps_every_file = false;
  std::optional<int> exit_code{};
  std::optional<std::string> matches{};
  std::vector<std::string> environment{};  // "NAME=value", for a build of the judge's own making.

  std::shared_ptr<const Harness> harness{};
  std::size_t code_index = 0;  // Its place in the harness's `code`, if there is any.
  std::string unit_test{};     // Its name in the harness's `unit`, if there is one.
  SourceRule source_rule{};    // If this is not empty, nothing runs.
  // For a source rule: what the visible sets provide, of which a student may hand in copies.
  std::vector<Provided> provided_by_sets{};

  [[nodiscard]] bool has_code() const { return harness && !harness->code.empty(); }
  [[nodiscard]] bool is_unit_test() const { return harness && harness->unit; }
  [[nodiscard]] bool runs_program() const { return source_rule.empty(); }
};

// An input that is judged as the cases of `set` are. It has no answer yet.
CaseData case_of(const Problem& problem, const TestSet& set, Blob input = {});
// `of_set` comes from case_of(). The result has no answers, and no input if that is generated.
CaseData case_as_written(CaseData of_set, const Case& written, const HarnessUse& use);

// Throws JudgeError if a file of the case was saved again since the course was read.
void throw_if_changed(const CaseData& data);

// How one program did on one case.
struct CaseRun {
  Verdict verdict = Verdict::judge_error;
  double credit = 0;  // The share of the case's points that it earned, from 0 to 1.
  Usage usage{};
  std::string message{};
  std::shared_ptr<const Evidence> evidence{};  // Null if it passed.
  // For a JE, what failed. Unlike `message`, this never quotes the case, so it is safe to show.
  std::string cause{};
  bool after_timeouts = false;  // It ran under the shorter limit of that setting.
};

}  // namespace judge::grade
