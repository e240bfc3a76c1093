#pragma once

#include <filesystem>
#include <functional>

#include "model/course.hpp"
#include "model/problem.hpp"
#include "support/digest.hpp"

// Digests of settings, which change whenever the settings could change a verdict.
namespace judge::grade {

Digest fingerprint(const std::vector<std::string>& words);
Digest fingerprint(const Limits& limits);
Digest fingerprint(const Comparison& rule,
                   const std::function<Digest(const std::filesystem::path&)>& identify_program);
// All but the cases' content, and nothing that differs between machines.
Digest fingerprint(const Course& course, const Problem& problem);

// This very build of the judge: results of any other are not reused.
const Digest& judge_fingerprint();

}  // namespace judge::grade
