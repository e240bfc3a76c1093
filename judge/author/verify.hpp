#pragma once

#include <optional>
#include <string>
#include <vector>

#include "author/constant_output.hpp"
#include "grade/prepared_problem.hpp"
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
  Limits limits{};  // Those of the reference's language.
};

struct Verification {
  std::string id{};
  std::optional<Problem> problem{};  // Nothing if its files cannot be used.
  std::optional<ReferenceTiming> reference{};
  std::optional<ConstantOutput> constant_output{};
  std::vector<SampleCheck> samples{};
  std::vector<Diagnostic> mistakes{};  // Mistakes in the course's files.
  std::vector<Diagnostic> failures{};  // A program of the course, or the machine, failed.
  std::vector<Diagnostic> unexpected_verdicts{};  // Verdicts other than the expected ones.
  std::vector<Diagnostic> warnings{};
  std::vector<Diagnostic> suggestions{};  // Nothing is wrong, but a setting would help.
};

// "RE or MLE"
std::string verdicts_in_words(const std::vector<Verdict>& verdicts);

// Checks one problem's files, inputs, reference and sample submissions. It does not throw: whatever
// is wrong is listed in the result.
Verification verify(grade::Workspace& workspace, const std::string& id, Secrecy secrecy);

}  // namespace judge::author
