#pragma once

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "explain/repair/edits/source_model.hpp"

// Rewrites a source file, so that one build says which statements run, or holds many edits.
namespace judge::explain {

// A statement, as the index of its file and a number within that.
using Probe = std::pair<std::size_t, std::size_t>;

// The source, made to write to standard error when a statement first runs.
std::string with_probes(const SourceModel& source, std::size_t file);
// Nothing if a run does not tell whether the statement was reached.
std::optional<Probe> probe_of(const SourceModel& source, std::size_t file,
                              const syntax::Span* span);
std::set<Probe> probes_in(std::string_view errors);

// One of the edits in a combined source.
struct Variant {
  std::string setting{};  // The environment variable that makes a run use it, as "NAME=value".
  int first_line = 0;     // A compile error in these lines is this edit's doing.
  int last_line = 0;
};

struct CombinedSource {
  std::string text{};
  std::vector<Variant> variants{};  // One for each mutation.
};

// How many bytes the mutation adds to a combined source. Nothing if it needs a build of its own,
// because it is outside any function.
std::optional<std::size_t> size_when_combined(const SourceModel& source, const Mutation& mutation);
// In a compiled language, each edited statement becomes a choice among copies of it. A declaration
// is copied with the rest of its block. Python's edit is made when the program starts.
CombinedSource combine_mutations(const SourceModel& source, const std::vector<Mutation>& mutations);

}  // namespace judge::explain
