#include "grade/solution.hpp"

#include "compare/compare.hpp"
#include "grade/source_rule.hpp"
#include "grade/under_sanitizers.hpp"
#include "grade/verdicts.hpp"
#include "support/text.hpp"

namespace judge::grade {
namespace {

std::string_view first_error_of(std::string_view log) {
  for (std::string_view line : split_lines(log)) {
    if (contains(ascii_lower(line), "error") || contains(line, "undefined reference") ||
        contains(line, "multiple definition")) {
      return line;
    }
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

const toolchain::Build& Solution::build_once(const Digest& key, toolchain::BuildMode mode,
                                             const std::function<toolchain::Source()>& source,
                                             const Deadline& deadline) {
  std::unique_lock all{mutex_};
  Entry& entry = builds_[{key, mode}];
  all.unlock();
  const std::lock_guard lock{entry.mutex};
  if (!entry.build) entry.build = workspace_.build(source(), mode, cached_errors_, deadline);
  return *entry.build;
}

const toolchain::Build& Solution::build_alone() {
  const syntax::Family family = workspace_.toolchain.language(source_.language).family;
  if (source_.build || family == syntax::Family::rust || family == syntax::Family::other)
    return build(nullptr);
  return build_once("alone", mode_, [&] {
    toolchain::Source source = source_;
    source.code.emplace();
    return source;
  });
}

const toolchain::Build& Solution::build(const Harness* harness, toolchain::BuildMode mode,
                                        const Deadline& deadline) {
  try {
    return build_once(
        digest_of_harness(harness), mode, [&] { return with_harness(source_, harness); }, deadline);
  } catch (const JudgeError&) {
    if (harness == nullptr || !harness->secret) throw;
    throw JudgeError{
        "the build for a hidden set failed for a reason outside the program; `judge verify "
        "--reveal` and `judge doctor` may say more"};
  }
}

bool Solution::checks_memory(const CaseData& data) const {
  return data.harness && data.harness->memory_check &&
         workspace_.toolchain.language(source_.language).has_sanitizers();
}

void Solution::build_for(const CaseData& data, const Deadline& deadline) {
  if (!data.runs_program() || !build(data.harness.get(), deadline).program) return;
  if (checks_memory(data))
    build(data.harness.get(), toolchain::BuildMode::memory_checked, deadline);
}

std::optional<Execution> Solution::run_unjudged(const CaseData& data, const Limits& limits,
                                                const Deadline& deadline) {
  const toolchain::Build& built = build(data.harness.get());
  if (reason_not_to_run(built, data)) return std::nullopt;
  return tools_.run_unjudged(*built.program, limits, data, deadline);
}

MemoryCheck Solution::check_memory(const CaseData& data, const Limits& limits,
                                   const Deadline& deadline) {
  if (!checks_memory(data)) return {};
  const toolchain::Build& built = build(data.harness.get(), toolchain::BuildMode::memory_checked);
  if (const auto log = reason_not_to_run(built, data)) {
    return {MemoryCheck::Result::not_compiled,
            "does not compile with the sanitizers: " + not_compiled(data, *log).message};
  }
  const Execution ended =
      tools_.run_unjudged(*built.program, with_room_for_sanitizers(limits), data, deadline);
  return read_memory_check(ended.outcome,
                           own_sources_of(workspace_, with_harness(source_, data.harness.get())));
}

CaseRun Solution::with_memory_check(CaseRun judged, const sandbox::Outcome& usual,
                                    const CaseData& data, const Limits& limits,
                                    const Deadline& deadline) {
  using Result = MemoryCheck::Result;
  if (judged.verdict != Verdict::accepted && judged.verdict != Verdict::wrong_answer &&
      judged.verdict != Verdict::runtime_error) {
    return judged;
  }
  MemoryCheck check;
  try {
    check = check_memory(data, limits, deadline);
  } catch (const JudgeError&) {
    // A case that has already failed earns nothing, whatever the check would have found.
    if (judged.credit > 0) throw;
  }
  if (check.result == Result::too_costly && judged.message.empty()) judged.message = check.message;
  if (check.result == Result::clean || check.result == Result::too_costly) return judged;
  // A crash or a failed assertion skips the code that frees, so its leaks would say nothing new.
  const bool was_cut_short = judged.verdict == Verdict::runtime_error || data.is_unit_test();
  if (judged.credit == 0 &&
      (!check.names_line || (check.result == Result::leak && was_cut_short))) {
    return judged;
  }
  return {.verdict = check.result == Result::not_compiled ? Verdict::compile_error
                                                          : Verdict::runtime_error,
          .usage = usual.usage,
          .message = check.message,
          .evidence = judged.evidence ? judged.evidence : gather_evidence(data, usual)};
}

CaseRun Solution::run_built(const toolchain::Program& program, const CaseData& data,
                            const Limits& limits, const Limits& for_memory_check,
                            const Deadline& deadline) {
  try {
    const Execution ended = tools_.run_unjudged(program, limits, data, deadline);
    return with_memory_check(tools_.judge_run(ended, limits, data, deadline), ended.outcome, data,
                             for_memory_check, deadline);
  } catch (const std::exception& error) {
    return failed_run(error);
  }
}

CaseRun Solution::run(const CaseData& data, const Limits& limits, const Deadline& deadline,
                      const std::optional<Limits>& for_memory_check) {
  if (!data.runs_program()) return check_source_rule(workspace_, source_, data);
  const toolchain::Build& built = build(data.harness.get());
  const auto log = reason_not_to_run(built, data);
  CaseRun run =
      log ? not_compiled(data, *log)
          : run_built(*built.program, data, limits, for_memory_check.value_or(limits), deadline);
  if (run.evidence && data.has_code()) {
    auto evidence = *run.evidence;
    evidence.code = *data.harness->code[data.code_index].find(source_.language);
    run.evidence = std::make_shared<const Evidence>(std::move(evidence));
  }
  return run;
}

}  // namespace judge::grade
