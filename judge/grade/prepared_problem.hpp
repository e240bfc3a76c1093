#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grade/problem_tools.hpp"
#include "model/secrecy.hpp"

namespace judge::grade {

struct PreparedCase {
  const TestSet* set = nullptr;
  const Case* written = nullptr;  // The case as the course's file has it.
  std::size_t number = 0;         // In its set, from 1.
  std::size_t position = 0;       // Its index in a result's cases, which include the void ones.
  CaseData data{};
  Digest digest{};  // Of `data`.

  // "edges/empty list", or "edges/3" if the case is secret.
  [[nodiscard]] std::string label(Secrecy secrecy) const {
    return set->name + "/" + shown_name(*set, number, secrecy);
  }
};

// A problem with every input generated and validated, and every answer known.
class PreparedProblem {
 public:
  // Throws one UserError for all illegal inputs and all written outputs that the reference
  // contradicts. Throws ToolFailure if a program of the course does not compile or fails, and
  // JudgeError if the machine fails. `secrecy` decides whether these errors quote hidden cases.
  // If cases have to be prepared, `to_grade` is compiled into the cache meanwhile.
  PreparedProblem(Workspace& workspace, Problem problem, Secrecy secrecy = Secrecy::keep,
                  const std::optional<toolchain::Source>& to_grade = {});

  [[nodiscard]] const Problem& problem() const { return problem_; }
  // In the order in which they run. Void cases are not among them.
  [[nodiscard]] const std::vector<PreparedCase>& cases() const { return cases_; }
  // Covers everything that decides a verdict, and is the same on every machine.
  [[nodiscard]] const Digest& digest() const { return digest_; }
  ProblemTools& tools() { return tools_; }

 private:
  Problem problem_;
  ProblemTools tools_;
  std::vector<PreparedCase> cases_;
  Digest digest_;
};

}  // namespace judge::grade
