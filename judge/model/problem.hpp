#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/limits.hpp"
#include "model/test_set.hpp"
#include "model/verdict.hpp"
#include "support/error.hpp"

// A problem as its files describe it. All paths here are absolute.
namespace judge {

// Builds a submission in place of its language's own command.
struct BuildCommand {
  std::string command{};  // For the shell.
  std::string program{};  // The file that it makes, relative to the submission's folder.
};

// The files that stand in for standard input and output. An empty name leaves the stream as it is.
struct StreamFiles {
  std::string input{};
  std::string output{};

  [[nodiscard]] bool empty() const { return input.empty() && output.empty(); }
};

struct SampleSubmission {
  std::filesystem::path file{};     // Or a folder.
  std::vector<Verdict> expected{};  // It must get one of these.
  Location where{};

  [[nodiscard]] bool must_be_accepted() const { return expected == std::vector{Verdict::accepted}; }
};

// The names that a problem and its files go by, without the rest of it.
struct ProblemName {
  std::string id{};
  std::string title{};
  std::vector<std::string> aliases{};
  std::vector<std::string> files{};  // As in Problem.
  bool has_build = false;
};

struct Problem {
  std::string id{};
  std::string title{};
  std::vector<std::string> aliases{};
  std::filesystem::path folder{};
  Location where{};  // Its problem.yaml.
  std::optional<std::filesystem::path> statement{};
  double points = 100;
  double withheld_points = 0;  // In a public pack, those of the hidden sets that were left out.
  Limits limits{};
  std::map<std::string, LimitOverrides> language_limits{};
  std::optional<AfterTimeouts> after_timeouts{};
  // What is handed in. See model/file_patterns.hpp. Empty for a program with the files it needs.
  std::vector<std::string> files{};
  Provided provided{};
  std::optional<BuildCommand> build{};
  StreamFiles io{};
  std::optional<std::filesystem::path> reference{};  // A file or a folder.
  std::vector<Tool> validators{};
  std::optional<std::filesystem::path> generator{};
  std::vector<std::string> stress{};  // Generator lines as written, with {seed}.
  Comparison comparison{};
  std::vector<std::string> languages{};  // Empty allows all.
  std::vector<SampleSubmission> submissions{};
  std::vector<TestSet> sets{};         // In the order they run.
  std::vector<Diagnostic> warnings{};  // From reading its files.

  [[nodiscard]] const Comparison& comparison_of(const TestSet& set) const {
    return set.comparison ? *set.comparison : comparison;
  }
  // The source files of its checkers and its interactor, those of its sets included.
  [[nodiscard]] std::vector<std::filesystem::path> judging_programs() const;
};

}  // namespace judge
