#pragma once

#include <string>

#include "gradebook/grades.hpp"
#include "report/formats.hpp"

namespace judge::test {

// Computes the report's grades and writes it in one format.
inline std::string render(const Report& results, report::Format format,
                          const report::Style& style = {}, const report::Classroom50Run& run = {}) {
  return report::render({results, gradebook::compute_grades(results), style, run}, format);
}

}  // namespace judge::test
