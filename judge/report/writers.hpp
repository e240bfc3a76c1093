#pragma once

#include <string>

#include "model/result.hpp"
#include "report/formats.hpp"

// One function a format, each in the file of that name. Others call render().
namespace judge::report {

std::string write_text(const Report& report, const Style& style);
std::string write_json(const Report& report);
std::string write_junit(const Report& report);
std::string write_csv(const Report& report);
std::string write_html(const Report& report);
std::string write_markdown(const Report& report);
std::string write_gradescope(const Report& report);
std::string write_classroom50(const Report& report, const Classroom50Run& run);

}  // namespace judge::report
