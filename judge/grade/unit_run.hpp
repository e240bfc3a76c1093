#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grade/case.hpp"
#include "sandbox/request.hpp"
#include "toolchain/frameworks.hpp"
#include "toolchain/unit_report.hpp"

namespace judge::grade {

// One run of a driver of unit tests. It runs the case's test, or lists the file's tests if the case
// names none.
class UnitRun {
 public:
  UnitRun(const CaseData& data, const Limits& limits);

  [[nodiscard]] Blob input() const { return toolchain::unit_request(token_, test_); }
  [[nodiscard]] bool lists() const { return test_.empty(); }
  // The problem's limits, with room for the framework's start.
  [[nodiscard]] Limits limits_with_start() const;

  // Takes the driver's report out of standard error, and the framework's start out of the time that
  // was used. Throws JudgeError if the framework did not start, which no submission can cause.
  void read(sandbox::Outcome& outcome);

  // These are for after read().
  [[nodiscard]] CaseRun verdict(const sandbox::Outcome& outcome) const;
  [[nodiscard]] bool was_skipped() const;
  [[nodiscard]] std::vector<toolchain::ListedTest> listed(const sandbox::Outcome& outcome) const {
    return toolchain::listed_tests(outcome.output.text(), token_);
  }

 private:
  const toolchain::Framework* framework_;
  Limits limits_;
  std::string test_;
  bool secret_;
  std::string token_ = toolchain::new_unit_token();
  toolchain::UnitReport report_;
};

// Why a run of the reference on a unit test will not do, and how to mend that.
struct UnitFault {
  std::string what{};  // This never quotes the test.
  std::string details{};
};
std::optional<UnitFault> fault_of_reference(const UnitRun& run, const sandbox::Outcome& outcome);

}  // namespace judge::grade
