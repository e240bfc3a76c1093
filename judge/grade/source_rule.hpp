#pragma once

#include "grade/case.hpp"
#include "grade/workspace.hpp"

namespace judge::grade {

// Judges a `forbid` or `require` case by the student's own source files. Nothing is built or run.
CaseRun check_source_rule(const Workspace& workspace, const toolchain::Source& source,
                          const CaseData& data);

}  // namespace judge::grade
