#pragma once

#include <vector>

#include "report/common/pane.hpp"

// Chooses the panes that show a failed case. A case gets none for what it does not have.
namespace judge::report {

// What is the same for every submission: the arguments, the data files and the input.
std::vector<Pane> input_panes_of(const Evidence& evidence, const PaneSize& size);
// The rest: the case's code, what was expected, the output, and last standard error or the
// compiler's messages. The result must have evidence.
std::vector<Pane> output_panes_of(const CaseResult& result, const PaneSize& size);
// Both of those.
std::vector<Pane> panes_of(const CaseResult& result, const PaneSize& size);
std::vector<Pane> panes_of(const Counterexample& example, const PaneSize& size);

// Whether its pane leaves out a part of the input.
bool is_cut(const Excerpt& input, const PaneSize& size);

}  // namespace judge::report
