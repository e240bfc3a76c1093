#include "grade/solution.hpp"

#include "compare/compare.hpp"
#include "grade/source_rule.hpp"
#include "grade/verdicts.hpp"
#include "support/text.hpp"

namespace judge::grade {
namespace {

std::string_view first_error_of(std::string_view log) {
  for (std::string_view line : split_lines(log)) {
    if (contains(ascii_lower(line), "error") || contains(line, "undefined reference")) return line;
  }
  return log.substr(0, log.find('\n'));
}

CaseRun not_compiled(const CaseData& data, const std::string& log) {
  auto evidence = *gather_evidence(data, {});
  evidence.errors = compare::excerpt_of(Blob::from_text(log));
  evidence.output_digest.clear();
  return {.verdict = Verdict::compile_error,
          .message = printable(clip(trim(first_error_of(log)), 300)),
          .evidence = std::make_shared<const Evidence>(std::move(evidence))};
}

}  // namespace

const toolchain::Build& Solution::build_once(const Digest& key,
                                             const std::function<toolchain::Source()>& source) {
  std::unique_lock all{mutex_};
  Entry& entry = builds_[key];
  all.unlock();
  const std::lock_guard lock{entry.mutex};
  if (!entry.build) entry.build = workspace_.build(source(), mode_, cached_errors_);
  return *entry.build;
}

const toolchain::Build& Solution::build_alone() {
  const syntax::Family family = workspace_.toolchain.language(source_.language).family;
  if (source_.build || family == syntax::Family::rust || family == syntax::Family::other)
    return build(nullptr);
  return build_once("alone", [&] {
    toolchain::Source source = source_;
    source.code.emplace();
    return source;
  });
}

const toolchain::Build& Solution::build(const Harness* harness) {
  try {
    return build_once(digest_of_harness(harness), [&] { return with_harness(source_, harness); });
  } catch (const JudgeError&) {
    if (harness == nullptr || !harness->secret) throw;
    throw JudgeError{
        "the build for a hidden set failed for a reason outside the program; `judge verify "
        "--reveal` and `judge doctor` may say more"};
  }
}

CaseRun Solution::run(const CaseData& data, const Limits& limits, const Deadline& deadline) {
  if (!data.runs_program()) return check_source_rule(workspace_, source_, data.source_rule);
  const toolchain::Build& built = build(data.harness.get());
  const auto log = reason_not_to_run(built, data);
  CaseRun run =
      log ? not_compiled(data, *log) : tools_.run_case(*built.program, limits, data, deadline);
  if (run.evidence && data.has_code()) {
    auto evidence = *run.evidence;
    evidence.code = *data.harness->code[data.code_index].find(source_.language);
    run.evidence = std::make_shared<const Evidence>(std::move(evidence));
  }
  return run;
}

}  // namespace judge::grade
