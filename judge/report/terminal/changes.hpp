#pragma once

#include <string>

#include "report/common/render_input.hpp"

namespace judge::report {

// Lists the submissions whose verdict or score differs from that in `earlier`, which was read from
// the file `name`, and then the students whose final grade does.
std::string draw_changes(const Style& style, const Report& earlier, const RenderInput& input,
                         const std::string& name);

}  // namespace judge::report
