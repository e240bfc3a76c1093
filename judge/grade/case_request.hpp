#pragma once

#include <optional>

#include "grade/case.hpp"
#include "support/scratch.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::grade {

// The request that runs a program on a case's arguments, standard input and files. A case with
// files gets a fresh working folder, which is removed with this object.
class CaseRequest {
 public:
  CaseRequest(const toolchain::Program& program, sandbox::Role role, const Limits& limits,
              const CaseData& data);

  [[nodiscard]] const sandbox::Request& get() const { return request_; }

 private:
  std::optional<ScratchFolder> folder_;
  sandbox::Request request_;
};

}  // namespace judge::grade
