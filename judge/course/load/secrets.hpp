#pragma once

#include "course/load/set_context.hpp"
#include "course/mistakes.hpp"
#include "model/course.hpp"
#include "model/problem.hpp"

// Finds settings that would let a submission read the reference or a hidden set.
namespace judge::course {

// Reports a folder under `provide` or `files` that holds such a secret.
void report_given_secrets(const Problem& problem, const SetContext& context, Mistakes& mistakes);

// Adds a warning to the context if one lies in a folder that the course makes `readable`.
void warn_of_readable_secrets(const Course& course, const Problem& problem, SetContext& context);

}  // namespace judge::course
