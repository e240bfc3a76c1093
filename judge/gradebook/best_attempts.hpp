#pragma once

#include "model/result.hpp"

namespace judge::gradebook {

// For a server, where any attempt may count and not only the last. Of each student's or group's
// attempts at a problem, it leaves the one that scores best after its penalty, and those that
// adjustments name. The report must have no MISSING result yet. Call keep_counted_files()
// afterwards.
void keep_best_attempts(Report& report);

}  // namespace judge::gradebook
