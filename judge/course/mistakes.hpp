#pragma once

#include <cstddef>
#include <vector>

#include "support/error.hpp"

namespace judge::course {

// Collects the mistakes in a course's files, so that one run reports them all.
class Mistakes {
 public:
  void add(Diagnostic mistake);
  void add_all(const UserError& error);
  [[nodiscard]] std::size_t count() const { return count_; }
  // Throws one UserError with the first 100 mistakes, sorted by file and line.
  void throw_if_any() const;

 private:
  std::vector<Diagnostic> kept_;
  std::size_t count_ = 0;
};

}  // namespace judge::course
