#include "grade/memory_check.hpp"

#include <fmt/format.h>

#include "grade/sanitizers/leaks.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace judge::grade {
namespace {

MemoryCheck fault_at(MemoryCheck::Result result, const FaultyLine& fault) {
  return {result, fmt::format("{}:{} {}", printable(fault.file), fault.line, fault.words), true};
}

}  // namespace

MemoryCheck read_memory_check(const sandbox::Outcome& outcome, const OwnSources& sources) {
  using Result = MemoryCheck::Result;
  const LeakReport report = read_leak_report(outcome.errors, sources);
  if (report.leak) return fault_at(Result::leak, *report.leak);
  if (report.lacks_lines) {
    throw JudgeError{
        "memory_check cannot tell whose blocks were left, since the program has no line numbers "
        "that it can read; build it with GCC, and do not strip it"};
  }
  if (report.ended) return {};

  if (!report.started) {
    // Standard error is not quoted, since a program can contrive to run first and print its input.
    throw JudgeError{
        "AddressSanitizer, which memory_check needs, did not start; try a program that is compiled "
        "with -fsanitize=address outside the judge"};
  }
  // A stalled machine can cause these too, so they must not let a program pass unchecked.
  if (outcome.ending == sandbox::Ending::time_limit ||
      outcome.ending == sandbox::Ending::idle_limit) {
    throw JudgeError{
        "memory_check ran out of time under the sanitizers; grade again, and if it recurs, use "
        "smaller cases in this set or raise the time limit"};
  }
  // The sanitizers make stack frames larger, and the usual build has shown what the stack can hold.
  if ((outcome.ending != sandbox::Ending::exited && outcome.ending != sandbox::Ending::signalled) ||
      contains(outcome.errors, "AddressSanitizer: stack-overflow")) {
    return {Result::too_costly,
            "its memory was not checked, since it needs too much space under the sanitizers"};
  }
  if (const auto fault = read_sanitizer_report(outcome.errors, sources)) {
    return fault_at(Result::bad_access, *fault);
  }
  const std::string words = describe_sanitizer_report(outcome.errors);
  if (!words.empty()) return {Result::bad_access, "code that uses the submission " + words};
  return {Result::bad_access, sandbox::describe(outcome) + " before its memory could be checked"};
}

}  // namespace judge::grade
