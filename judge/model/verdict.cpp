#include "model/verdict.hpp"

#include <algorithm>
#include <array>

namespace judge {
namespace {

struct VerdictNames {
  Verdict verdict;
  std::string_view code;
  std::string_view words;
};

constexpr std::array<VerdictNames, 10> verdict_names{{
    {Verdict::accepted, "AC", "Accepted"},
    {Verdict::wrong_answer, "WA", "Wrong answer"},
    {Verdict::time_limit, "TLE", "Time limit exceeded"},
    {Verdict::memory_limit, "MLE", "Memory limit exceeded"},
    {Verdict::output_limit, "OLE", "Output limit exceeded"},
    {Verdict::runtime_error, "RE", "Runtime error"},
    {Verdict::compile_error, "CE", "Compile error"},
    {Verdict::judge_error, "JE", "Judge error"},
    {Verdict::skipped, "SKIP", "Skipped"},
    {Verdict::missing, "MISSING", "Not handed in"},
}};

const VerdictNames& names_of(Verdict verdict) {
  return *std::ranges::find(verdict_names, verdict, &VerdictNames::verdict);
}

}  // namespace

std::string_view code_of(Verdict verdict) { return names_of(verdict).code; }
std::string_view words_of(Verdict verdict) { return names_of(verdict).words; }

std::optional<Verdict> parse_verdict(std::string_view code) {
  const auto* found = std::ranges::find(verdict_names, code, &VerdictNames::code);
  if (found == verdict_names.end()) return std::nullopt;
  return found->verdict;
}

}  // namespace judge
