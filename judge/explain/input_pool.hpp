#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "explain/deadline.hpp"
#include "grade/exam.hpp"

namespace judge::explain {

// An endless list of fresh legal inputs with their answers: the generator's, on seeds that no test
// set uses, and variations of those and of the visible cases. None equals a hidden case. The list
// depends on the seed alone, and is remembered, so many programs and tasks can share one pool.
class InputPool {
 public:
  // The workspace and the exam must outlive the pool. Runs nothing yet.
  InputPool(grade::Workspace& workspace, grade::Exam& exam, std::uint32_t seed);
  ~InputPool();

  [[nodiscard]] grade::Workspace& workspace() const;
  [[nodiscard]] grade::Exam& exam() const;
  [[nodiscard]] std::uint32_t seed() const;

  // Whether new inputs can be judged at all.
  [[nodiscard]] bool has_answers() const;
  // Why this problem can have no fresh inputs, such as the lack of a reference.
  [[nodiscard]] std::optional<std::string> obstacle() const;
  // The first failure of one of the course's own programs on a fresh input, if there was any.
  [[nodiscard]] std::optional<std::string> trouble() const;
  void note_trouble(std::string what);

  // Compiles the course's programs now, so that no search spends its time on that.
  void build_programs();

  // Nothing where the list has a gap, as for a variation that is illegal, or once time is up.
  std::optional<grade::Question> at(std::size_t index, const Deadline& deadline);

  // Any input with its answer. Nothing if it is illegal or a hidden case, or once time is up.
  std::optional<grade::Question> question_for(const Blob& input, const Deadline& deadline);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace judge::explain
