#pragma once

#include <string>

#include "model/result.hpp"
#include "report/formats.hpp"

namespace judge::report {

// Whose verdict or score differs from that in `earlier`, which was read from the file `name`.
std::string draw_changes(const Style& style, const Report& earlier, const Report& report,
                         const std::string& name);

}  // namespace judge::report
