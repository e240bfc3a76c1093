#pragma once

#include <memory>
#include <string>
#include <vector>

#include "grade/examiner.hpp"

namespace judge::grade {

struct ExamCase {
  const TestSet* set = nullptr;
  const Case* written = nullptr;
  std::size_t number = 0;  // In its set, from 1.
  Question question{};
  Digest digest{};  // Of the question.
};

// Whether messages may say anything of a hidden case but its number.
enum class Secrecy { keep, reveal };

// A problem with every input generated and validated, and every answer known.
class Exam {
 public:
  // Throws UserError, with every mistake, for illegal inputs and for written outputs that the
  // reference contradicts. Otherwise throws ToolFailure if a program of the course does not compile
  // or fails, and JudgeError if the machine does.
  Exam(Workspace& workspace, Problem problem, Secrecy secrecy = Secrecy::keep);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const std::vector<ExamCase>& cases() const { return cases_; }  // In running order.
  [[nodiscard]] const Digest& digest() const { return digest_; }  // The same on every machine.
  Examiner& examiner() { return examiner_; }

 private:
  Problem problem_;
  Examiner examiner_;
  std::vector<ExamCase> cases_;
  Digest digest_;
};

}  // namespace judge::grade
