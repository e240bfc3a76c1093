#pragma once

#include <string>
#include <vector>

#include "explain/mutation/mutation.hpp"
#include "explain/repair/edits/source_model.hpp"

// The edits that could mend a beginner's program. Each is made from the program's own text, or from
// an expected output. None adds or removes a line break, so every line keeps its number.
namespace judge::explain {

struct Candidate {
  enum class Kind {
    logic,
    printing,  // It changes only the text around the values that are printed.
    safety,    // It may end undefined behaviour, which one build shows and another hides.
  };

  // What it takes from an expected output, beyond mending the spelling of the program's own words.
  enum class Copies { nothing, words, numbers };

  Mutation mutation{};
  double likelihood = 1;  // Among the edits of one line. A common slip has about 1.
  Kind kind = Kind::logic;
  Copies copies = Copies::nothing;
};
using Candidates = std::vector<Candidate>;

// The audit's mutations, and more changes of operators and constants.
Candidates edit_expressions(const SourceModel& source);
// One variable for another, a first value, a larger array or a wider type.
Candidates edit_variables(const SourceModel& source);
// Statements that are removed, added or moved.
Candidates edit_statements(const SourceModel& source);
// The formats of scanf and printf, made to fit their arguments.
Candidates edit_formats(const SourceModel& source);
// The edits of expressions and variables, inside the braces of Python's f-strings.
Candidates edit_f_strings(const SourceModel& source);

// What a failing run printed, and what it should have.
struct WrongOutput {
  std::string output{};
  std::string expected{};
};

// Changes to what one statement prints, from the outputs of runs that reached it.
Candidates edit_output(const SourceModel& source, const syntax::Span& statement,
                       const std::vector<WrongOutput>& wrong);

}  // namespace judge::explain
