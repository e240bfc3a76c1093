#pragma once

#include "model/result.hpp"

namespace judge::gradebook {

// Leaves in the report's `submissions` what counts for each student, and moves the other results to
// `uncounted`. It can be called again after the adjustments have changed. It leaves a shard as it
// is, because a student's other files may be in another shard.
void keep_counted_files(Report& report);

}  // namespace judge::gradebook
