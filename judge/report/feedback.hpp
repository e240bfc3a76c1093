#pragma once

#include <functional>
#include <string>

#include "model/result.hpp"

namespace judge::report {

using PageSink = std::function<void(const std::string& file_name, const std::string& html)>;

// A page for each student, with nothing of anyone else. The names are distinct, have no folder in
// them, and are those by which the student's LMS files an upload.
void write_feedback(const Report& report, const PageSink& take);

}  // namespace judge::report
