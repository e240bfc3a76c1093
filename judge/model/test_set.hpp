#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "model/by_language.hpp"
#include "model/comparison.hpp"
#include "model/file_set.hpp"
#include "support/blob.hpp"
#include "support/error.hpp"

// A set of cases as its file describes it. All paths here are absolute.
namespace judge {

// The course's files that are laid over a submission's own.
struct ProvidedFolder {
  std::filesystem::path folder{};
  FileSet files{};
};
using Provided = ByLanguage<ProvidedFolder>;

// A test in a GoogleTest, pytest or JUnit file.
struct UnitTest {
  std::filesystem::path file{};
  Blob content{};
  std::string name{};  // Empty for all the file's tests, until the reference has listed them.
};

// What a submission's own source must and must not use.
struct SourceRule {
  std::vector<std::string> forbid{};
  std::vector<std::string> require{};

  [[nodiscard]] bool empty() const { return forbid.empty() && require.empty(); }
};

// One test case. An entry with `count: 20` is 20 of these. Either `input` or `generate` is set.
struct Case {
  std::string name{};  // As written, else its number in the set.
  Location where{};
  std::optional<Blob> input{};  // From `input` or `input_file`, with LF and a final newline.
  std::optional<std::vector<std::string>> generate{};  // With {seed} filled in.
  std::optional<Blob> output{};                        // From `output` or `output_file`.
  std::string generate_line{};                         // As written, with {seed}.
  std::optional<std::uint32_t> seed{};
  // Set, though maybe empty, if `void:` takes the case out of the score. It is then never prepared.
  std::optional<std::string> void_reason{};
  double weight = 1;  // Within its set.

  std::vector<std::string> args{};
  FileSet files{};                    // The program finds these in its working folder.
  std::vector<std::string> writes{};  // The names of the files that it has to write there.
  FileSet written{};                  // What those must hold, if the case says so itself.
  std::optional<int> exit_code{};
  std::optional<std::string> matches{};  // A pattern that judges the output in place of an answer.

  // A case has at most one of these three. Without any, it runs the program from its own start.
  ByLanguage<std::string> code{};
  std::optional<UnitTest> unit{};
  SourceRule source_rule{};

  [[nodiscard]] bool is_void() const { return void_reason.has_value(); }
  [[nodiscard]] bool runs_program() const { return source_rule.empty(); }
  // Whether standard output is compared with an answer.
  [[nodiscard]] bool compares_output() const { return runs_program() && !unit && !matches; }
  // Whether an input is all that it gives the program, and an output all that it asks for.
  [[nodiscard]] bool is_plain() const {
    return compares_output() && code.empty() && args.empty() && files.empty() && writes.empty() &&
           !exit_code;
  }
};

struct TestSet {
  enum class Scoring { each, all };

  std::string name{};
  Location where{};
  double weight = 0;                // The default is already filled in.
  bool has_default_weight = false;  // It is the weight of its cases, and grows with them.
  Scoring scoring = Scoring::each;
  bool hidden = false;
  std::vector<std::string> validator_args{};
  std::vector<std::string> checker_args{};  // Added to the checker's or interactor's own.
  std::optional<double> full_score{};       // Replaces the comparison's.
  std::vector<std::string> needs{};         // Earlier sets that must pass in full.
  std::optional<Comparison> comparison{};   // Replaces the problem's. It has no interactor.
  Provided provided{};                      // Laid over the problem's.
  bool memory_check = false;
  std::vector<Case> cases{};

  [[nodiscard]] std::size_t void_cases() const {
    return static_cast<std::size_t>(std::ranges::count_if(cases, &Case::is_void));
  }
  [[nodiscard]] double weight_of_cases() const {
    double sum = 0;
    for (const Case& one : cases) sum += one.weight;
    return sum;
  }
};

}  // namespace judge
