#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"

namespace judge::report {

struct ShownSource {
  std::string name{};
  std::string_view text{};  // Points into the result. Empty if the file is not text.
  int faulty_line = 0;      // The line of the sanitizers' finding, if that is in this file.
  std::set<int> repaired_lines{};
};

// A submission's files, the entry file first.
std::vector<ShownSource> sources_of(const SubmissionResult& submission);

}  // namespace judge::report
