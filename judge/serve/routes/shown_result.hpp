#pragma once

#include <string>

#include "serve/routes/call.hpp"

namespace judge::serve {

// How much the person who calls is told. The one person of a server without a roster is told what a
// student would be.
Show level_for(const Call& call);

// An attempt's result, without all that the person who calls may not know.
class ShownResult {
 public:
  ShownResult(const Call& call, const Attempt& attempt);

  [[nodiscard]] Json json() const;
  [[nodiscard]] std::string html() const;

 private:
  bool is_for_student_;
  Report report_;  // It has this one result, and the deadlines.
};

}  // namespace judge::serve
