#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "explain/mutation/mutation.hpp"
#include "grade/prepared_problem.hpp"

namespace judge::explain {

struct Mutant {
  enum class Status {
    caught,     // A test rejects it.
    missed,     // No test does, and `counterexample` shows it wrong.
    undecided,  // No test does, and the search found nothing. It may be right.
  };

  std::string file{};  // One of Audit::sources.
  Mutation mutation{};
  Status status = Status::undecided;
  std::optional<Counterexample> counterexample{};
  std::size_t inputs_tried = 0;
};

struct AuditOptions {
  Duration budget{};  // The total for all the searches.
  std::uint32_t seed = 0;
  std::optional<std::string> set_to_extend{};  // Cases are proposed only if there is one.
};

struct Audit {
  // The text of the reference's source files, by name. Mutations' offsets are into these.
  std::map<std::string, std::string> sources{};
  std::vector<Mutant> mutants{};  // Those that compile, in the order of the source.
  std::size_t not_compiling = 0;
  // If they were asked for: the fewest of the inputs found that catch every missed mutant.
  std::vector<Case> proposed_cases{};
  std::string note{};          // Why the search or the proposal was limited, if it was.
  std::string judge_error{};   // What failed, if a checker or the machine did.
  bool tried_nothing = false;  // A search was made, but it could try no input.
};

// Plants one mistake at a time in the reference and runs the tests on each. Says nothing of a
// hidden case. Throws UserError if there is no reference that passes and that can be mutated.
Audit audit(grade::Workspace& workspace, grade::PreparedProblem& prepared,
            const AuditOptions& options);

}  // namespace judge::explain
