#pragma once

#include <vector>

#include "model/result.hpp"

namespace judge {

// The name and the path of each of a submission's files.
inline std::vector<HandedInFile> files_without_content(const Submission& submission) {
  std::vector<HandedInFile> files;
  for (const auto& [name, content] : submission.files) {
    const auto path = submission.paths.find(name);
    files.push_back(
        {.name = name, .path = path != submission.paths.end() ? path->second : submission.path});
  }
  return files;
}

}  // namespace judge
