#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/limits.hpp"
#include "model/verdict.hpp"
#include "support/blob.hpp"
#include "support/error.hpp"

// All paths here are absolute.
namespace judge {

// A source file of the course, and the arguments that its program is run with.
struct Tool {
  std::filesystem::path source{};
  std::vector<std::string> args{};
};

struct Comparison {
  enum class Mode { tokens, lines, exact };
  enum class Protocol { testlib, kattis };

  Mode mode = Mode::tokens;
  bool ignore_case = false;
  std::optional<double> absolute{};  // `float: E` sets both tolerances.
  std::optional<double> relative{};
  bool exact_integers = false;
  std::optional<Tool> checker{};
  std::optional<Tool> interactor{};
  Protocol protocol = Protocol::testlib;
};

// One entry after `count` has been expanded. Exactly one of `input` and `generate` is set.
struct Case {
  std::string name{};  // As written, else its number in the set.
  Location where{};
  std::optional<Blob> input{};  // From `input` or `input_file`, with LF and a final newline.
  std::optional<std::vector<std::string>> generate{};  // With {seed} filled in.
  std::optional<Blob> output{};                        // From `output` or `output_file`.
  std::string generate_line{};                         // As written, with {seed}.
  std::optional<std::uint32_t> seed{};
};

struct TestSet {
  enum class Scoring { each, all };

  std::string name{};
  Location where{};
  double weight = 0;  // The default is already filled in.
  Scoring scoring = Scoring::each;
  bool hidden = false;
  std::vector<std::string> validator_args{};
  std::vector<std::string> checker_args{};  // Follow the checker's or interactor's own.
  std::vector<Case> cases{};
};

struct SampleSubmission {
  std::filesystem::path file{};
  std::vector<Verdict> expected{};  // Any of these will do.
  Location where{};
};

// What is needed to tell which problem a name means.
struct ProblemName {
  std::string id{};
  std::string title{};
  std::vector<std::string> aliases{};
};

struct Problem {
  std::string id{};
  std::string title{};
  std::vector<std::string> aliases{};
  std::filesystem::path folder{};
  Location where{};  // Its problem.yaml.
  std::optional<std::filesystem::path> statement{};
  double points = 100;
  Limits limits{};
  std::map<std::string, LimitOverrides> language_limits{};
  std::optional<std::filesystem::path> reference{};
  std::vector<Tool> validators{};
  std::optional<std::filesystem::path> generator{};
  std::vector<std::string> stress{};  // Generator lines as written, with {seed}.
  Comparison comparison{};
  std::vector<std::string> languages{};  // Empty allows all.
  std::vector<SampleSubmission> submissions{};
  std::vector<TestSet> sets{};  // In the order they run.
};

}  // namespace judge
