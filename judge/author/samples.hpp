#pragma once

#include "model/problem.hpp"
#include "model/submission.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::author {

// Takes in a sample's file or folder as `judge grade` would a student's. Throws UserError unless
// that gives exactly one submission.
Submission read_sample(const SampleSubmission& sample, const Problem& problem, const Course& course,
                       const toolchain::Toolchain& toolchain);

}  // namespace judge::author
