#pragma once

#include "grade/sanitizers/report.hpp"
#include "grade/workspace.hpp"

// What every run under the sanitizers needs.
namespace judge::grade {

// These limits with the time and memory that the sanitizers add.
Limits with_room_for_sanitizers(Limits limits);

// The source files of a program in C or C++ that were not replaced by provided ones.
OwnSources own_sources_of(const Workspace& workspace, const toolchain::Source& source);

}  // namespace judge::grade
