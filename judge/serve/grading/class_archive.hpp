#pragma once

#include <string>

#include "serve/classroom/classroom.hpp"

namespace judge::serve {

// A zip of the report's attempts, with their owners and times, which `judge grade` takes.
std::string class_archive(const Classroom& classroom, Store& store, const Report& report);

}  // namespace judge::serve
