#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grade/exam.hpp"
#include "model/result.hpp"

namespace judge::author {

struct SampleCheck {
  SampleSubmission sample{};
  SubmissionResult result{};  // Redacted unless told to reveal.
  bool as_expected = false;
};

struct ReferenceTiming {
  std::string slowest_case{};  // "set/name"
  Duration slowest{};
  Bytes most_memory{};
  Limits limits{};  // Of its language.
};

struct Verification {
  std::string id{};
  std::optional<Problem> problem{};  // Nothing if its files cannot be used.
  std::optional<ReferenceTiming> reference{};
  std::vector<SampleCheck> samples{};
  std::vector<Diagnostic> mistakes{};   // In the course's files.
  std::vector<Diagnostic> failures{};   // Of its programs or the machine: what would be a JE.
  std::vector<Diagnostic> surprises{};  // Verdicts other than the expected ones.
  std::vector<Diagnostic> warnings{};
};

// "RE or MLE"
std::string verdicts_in_words(const std::vector<Verdict>& verdicts);

// Checks all that can be checked of one problem. What is wrong is in the result, not thrown.
Verification verify(grade::Workspace& workspace, const std::string& id, grade::Secrecy secrecy);

}  // namespace judge::author
