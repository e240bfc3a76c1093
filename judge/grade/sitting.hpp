#pragma once

#include <chrono>
#include <mutex>
#include <optional>
#include <vector>

#include "grade/grader.hpp"
#include "grade/ledger.hpp"

namespace judge::grade {

// One program taking one exam. Runs only the cases that count and are not known from the cache.
class Sitting {
 public:
  Sitting(Workspace& workspace, Exam& exam, toolchain::Source source, const Options& options);

  // Fills in the verdict, the message, the compiler's log and the cases.
  void complete(SubmissionResult& result, const Progress& progress);

 private:
  // Given the attempts so far, the cases that are not to be skipped, in order.
  [[nodiscard]] std::vector<std::size_t> cases_that_count() const;
  [[nodiscard]] bool ends_everything(Verdict verdict) const;
  [[nodiscard]] bool ends_its_set(std::size_t index) const;
  void run(const toolchain::Program& program, const std::vector<std::size_t>& pending,
           const Progress& progress);
  void save();
  void list_cases(SubmissionResult& result) const;

  Workspace& workspace_;
  Exam& exam_;
  toolchain::Source source_;
  Options options_;
  Limits limits_;
  Digest key_;
  std::string compile_log_;
  std::vector<std::optional<Attempt>> attempts_;  // One for each case.
  std::mutex mutex_;
  std::chrono::steady_clock::time_point saved_at_;
};

}  // namespace judge::grade
