#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "model/problem.hpp"
#include "model/result.hpp"
#include "syntax/family.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::explain {

// The likely causes of a failure. Pass a redacted result: its hidden cases have no evidence, so no
// hint can say more about one than its verdict does. rules.hpp says how to add a hint.
std::vector<Hint> hints_for(const Problem& problem, const SubmissionResult& result,
                            const toolchain::Toolchain& toolchain);

// The line on which a source opens a file by name, if that line is sure to run.
std::optional<int> line_that_opens_file(std::string_view source, syntax::Family family);

}  // namespace judge::explain
