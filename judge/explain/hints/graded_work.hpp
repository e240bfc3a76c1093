#pragma once

#include <deque>
#include <string>
#include <vector>

#include "explain/hints/rules.hpp"
#include "toolchain/language.hpp"

namespace judge::explain {

// Gathers what the rules may know of a result and of its problem, which is nothing of a hidden set.
// The problem and the result must outlive it.
class GradedWork {
 public:
  GradedWork(const Problem& problem, const SubmissionResult& result,
             const toolchain::Language& language);
  GradedWork(const GradedWork&) = delete;
  GradedWork& operator=(const GradedWork&) = delete;

  // One for each of the student's source files, the entry file first. They point into this object.
  std::vector<HintContext> contexts(const std::string& compile_log);
  // Whether a right program may open a file. A `main` that no case runs may open any.
  [[nodiscard]] bool uses_files() const {
    return has_arguments_ || common_.has_function_cases || !common_.data_files.empty();
  }
  [[nodiscard]] bool any_run_failed() const { return any_run_failed_; }

 private:
  void note_provided(const Provided& provided, const toolchain::Language& language,
                     const std::vector<HandedInFile>& handed_in);
  void note_cases(const TestSet& set);

  syntax::Code entry_;
  std::deque<syntax::Code> others_;
  std::vector<std::string_view> names_;
  std::vector<std::string> provided_;
  std::deque<std::string> logs_;
  HintContext common_;
  bool any_run_failed_ = false;
  bool has_arguments_ = false;  // One may be the name of a file that is missing on purpose.
};

}  // namespace judge::explain
