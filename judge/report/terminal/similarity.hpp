#pragma once

#include <string>

#include "model/similarity.hpp"
#include "report/common/style.hpp"

namespace judge::report {

enum class Listed {
  few,  // All that are flagged, and a few of the rest.
  all,
};

// A ranked list for each problem.
std::string draw_similarity(const Style& style, const Similarity& similarity,
                            Listed listed = Listed::few);

}  // namespace judge::report
