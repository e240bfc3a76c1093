#pragma once

#include <filesystem>
#include <vector>

#include "model/course.hpp"
#include "model/problem.hpp"
#include "model/submission.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::grade {

// The submissions that a file or folder would be if one student handed it in. `skipped`, if given,
// receives the files that are in none of them.
std::vector<Submission> as_handed_in(const std::filesystem::path& path, const Problem& problem,
                                     const Course& course, const toolchain::Toolchain& toolchain,
                                     std::vector<SkippedFile>* skipped = nullptr);

}  // namespace judge::grade
