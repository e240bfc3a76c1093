#pragma once

#include <vector>

#include "course/load/reader.hpp"
#include "model/adjustment.hpp"

namespace judge::course {

// Reads the whole document as a list of adjustments.
std::vector<Adjustment> read_adjustments(Reader& reader, const TimeZone& zone);

}  // namespace judge::course
