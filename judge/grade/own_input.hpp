#pragma once

#include <optional>
#include <string>

#include "grade/solution.hpp"

namespace judge::grade {

// How a program did on an input that is not one of the course's. Nothing here quotes the
// reference's source or its standard error, so a student may see all of it.
struct OwnInputRun {
  std::optional<std::string> compile_error{};  // If this is set, nothing ran.
  std::string warnings{};                      // The compiler's.
  Execution ended{};
  // Unless the run was compared, this is AC for any program that ended normally.
  CaseRun judged{};
  std::optional<std::string> rejection{};  // What the validator has against the input.
  std::string why_not_compared{};          // Empty if the output was judged.
};

enum class Answers { from_reference, none };

// Whether --code, or a `code` case, can work for a program in this language.
bool takes_code(const toolchain::Language& language, const Problem& problem);

// A case of a person's own. `set` gives its settings, and `own` its arguments, files and code.
CaseData own_case(const Problem& problem, TestSet set, const Case& own, const Blob& input);

// `set` is the one whose settings `data` has.
OwnInputRun run_on_own_input(Workspace& workspace, ProblemTools& tools,
                             const toolchain::Source& source, const TestSet& set, CaseData data,
                             Answers answers = Answers::from_reference);

}  // namespace judge::grade
