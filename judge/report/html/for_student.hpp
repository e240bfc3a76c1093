#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"
#include "model/secrecy.hpp"

// What a student's page may show. These return copies that have no paths and no advice for staff.
namespace judge::report {

// A compiler's or a runtime's messages. `course` is the course's folder.
std::string without_folders(const std::string& text, const std::string& course);
// A case whose set the result does not list counts as hidden.
bool is_in_hidden_set(const CaseResult& one, const SubmissionResult& result);
// With Secrecy::keep, a hidden case loses its name, message and evidence, even if the report has
// them.
SubmissionResult for_student(SubmissionResult submission, const std::string& course,
                             Secrecy secrecy);
// Also leaves out the files that cannot be work that is still to be graded.
std::vector<SkippedFile> for_student(std::vector<SkippedFile> files);

}  // namespace judge::report
