#pragma once

#include <functional>
#include <string>

#include "report/common/render_input.hpp"

namespace judge::report {

using PageSink = std::function<void(const std::string& file_name, const std::string& html)>;

// Gives `take` a page for each student, which shows nothing of anyone else. The file names are
// distinct, have no folder in them, and are those that the student's LMS expects in an upload.
void write_feedback(const RenderInput& input, const PageSink& take);

}  // namespace judge::report
