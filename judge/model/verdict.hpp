#pragma once

#include <optional>
#include <string_view>

namespace judge {

enum class Verdict {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  compile_error,
  judge_error,
  skipped,
  missing,
};

std::string_view code_of(Verdict verdict);   // "WA"
std::string_view words_of(Verdict verdict);  // "Wrong answer"
std::optional<Verdict> parse_verdict(std::string_view code);

// Whether a case ran and did not pass.
constexpr bool is_failure(Verdict verdict) {
  return verdict != Verdict::accepted && verdict != Verdict::skipped;
}

// Whether it is a failure for which the judge is not to blame.
constexpr bool is_rejection(Verdict verdict) {
  return is_failure(verdict) && verdict != Verdict::judge_error;
}

}  // namespace judge
