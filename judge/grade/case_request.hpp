#pragma once

#include <optional>

#include "grade/case.hpp"
#include "grade/unit_run.hpp"
#include "support/scratch.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::grade {

// The request for one run of a program on a case. A case that uses files, as any unit test may,
// gets a fresh working folder to write in, which is removed with this object.
class CaseRequest {
 public:
  CaseRequest(const toolchain::Program& program, sandbox::Role role, const Limits& limits,
              const CaseData& data);

  [[nodiscard]] const sandbox::Request& get() const { return request_; }
  [[nodiscard]] const std::optional<UnitRun>& unit() const { return unit_; }
  // After the run: the files under the case's `writes` and `io`, and any others that it keeps. One
  // that is missing, or is anything but a regular file, is left out.
  [[nodiscard]] FileSet written_files() const;

 private:
  std::optional<ScratchFolder> folder_;
  std::vector<std::string> writes_;
  bool keeps_every_file_;
  std::optional<UnitRun> unit_;
  sandbox::Request request_;
};

}  // namespace judge::grade
