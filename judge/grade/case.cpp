#include "grade/case.hpp"

#include <algorithm>

#include "grade/fingerprint.hpp"
#include "model/secrecy.hpp"

namespace judge::grade {

CaseData case_of(const Problem& problem, const TestSet& set, Blob input) {
  CaseData data{.input = std::move(input),
                .checker_args = set.checker_args,
                .full_score = set.full_score,
                .io = problem.io,
                .harness = harness_of(set)};
  if (!std::ranges::all_of(set.cases, &Case::runs_program)) {
    for (const TestSet& other : problem.sets) {
      if (!is_secret(other)) data.provided_by_sets.push_back(other.provided);
    }
  }
  if (set.comparison) {
    const auto by_path = [&](const std::filesystem::path& source) {
      return source.lexically_relative(problem.folder).string();
    };
    data.comparison = std::make_shared<const SetComparison>(
        SetComparison{*set.comparison, fingerprint(*set.comparison, by_path)});
  }
  return data;
}

CaseData case_as_written(CaseData of_set, const Case& written, const HarnessUse& use) {
  CaseData data = std::move(of_set);
  if (written.input) data.input = *written.input;
  data.args = written.args;
  data.files = written.files;
  data.writes = written.writes;
  data.exit_code = written.exit_code;
  data.matches = written.matches;
  data.harness = use.harness;
  data.code_index = use.code_index;
  data.source_rule = written.source_rule;
  if (written.unit) data.unit_test = written.unit->name;
  // A driver prints to standard output, whatever the program's own start would do.
  if (written.unit || !written.code.empty()) data.io = {};
  return data;
}

void throw_if_changed(const CaseData& data) {
  data.input.throw_if_changed();
  data.answer.throw_if_changed();
  for (const auto& [name, content] : data.files) content.throw_if_changed();
  for (const auto& [name, content] : data.written) content.throw_if_changed();
}

}  // namespace judge::grade
