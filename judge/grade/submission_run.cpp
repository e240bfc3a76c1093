#include "grade/submission_run.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <condition_variable>
#include <utility>

#include "grade/cached_results.hpp"
#include "grade/fingerprint.hpp"
#include "grade/runtime_check.hpp"
#include "grade/unit_listing.hpp"
#include "support/text.hpp"

namespace judge::grade {
namespace {

// Results are saved this often, so that an interrupted run loses little work.
constexpr std::chrono::seconds time_between_saves{2};

// The machine may be the cause of a JE or an idle timeout, so the next run tries those again. A
// compile error is the build cache's to keep.
bool is_cacheable(const CaseRun& case_run) {
  return case_run.verdict != Verdict::judge_error && case_run.verdict != Verdict::compile_error &&
         !(case_run.evidence && case_run.evidence->idle);
}

CaseResult not_run(const TestSet& set, const Case& written, std::size_t number) {
  return {.set = set.name,
          .number = number,
          .name = written.name,
          .weight = written.weight,
          .voided = written.is_void(),
          .message = written.void_reason.value_or("")};
}

CaseResult result_of(const PreparedCase& item, const CaseRun& case_run) {
  CaseResult result = not_run(*item.set, *item.written, item.number);
  result.verdict = case_run.verdict;
  result.credit = case_run.credit;
  result.usage = case_run.usage;
  result.message = case_run.message;
  result.evidence = case_run.evidence;
  return result;
}

}  // namespace

SubmissionRun::SubmissionRun(Workspace& workspace, PreparedProblem& prepared,
                             toolchain::Source source, const RunOptions& options)
    : workspace_{workspace},
      prepared_{prepared},
      solution_{
          workspace, prepared.tools(), std::move(source), toolchain::BuildMode::judged,
          options.fresh ? toolchain::CachedErrors::compile_again : toolchain::CachedErrors::trust},
      options_{options},
      limits_{workspace.toolchain.limits_for(solution_.source().language, prepared.problem())},
      shorter_limits_{workspace.toolchain.limits_after_timeouts(solution_.source().language,
                                                                prepared.problem())},
      key_{key_of("results", judge_fingerprint(), id_of(workspace.sandbox_level),
                  prepared.problem().id, workspace.key(solution_.source()), fingerprint(limits_),
                  fingerprint(shorter_limits_), prepared.tools().comparison_key(),
                  framework_key(workspace, prepared.problem()))},
      runs_(prepared.cases().size()),
      saved_at_{std::chrono::steady_clock::now()} {
  const auto kept = options.fresh ? std::nullopt : workspace.cache.get(key_);
  const auto cached = kept ? decode_cached_results(kept->text()) : std::nullopt;
  if (!cached) return;
  compile_logs_ = cached->compile_logs;
  for (std::size_t index = 0; index < runs_.size(); ++index) {
    const auto found = cached->runs.find(prepared.cases()[index].digest);
    if (found != cached->runs.end()) runs_[index] = found->second;
  }
}

bool SubmissionRun::is_settled(const PlannedCase& planned) const {
  const auto& case_run = runs_[planned.index];
  if (!case_run) return false;
  if (case_run->after_timeouts == planned.after_timeouts) return true;
  // It ran under the other limit. A timeout says nothing about this one.
  if (case_run->verdict == Verdict::time_limit) return shorter_limits_.time == limits_.time;
  // What ended within the shorter limit ends in the same way under both.
  const Usage& used = case_run->usage;
  return case_run->after_timeouts || std::max(used.cpu, used.wall) <= shorter_limits_.time;
}

// A case may have run under the wrong limit, beside an earlier one that then timed out, or before
// the tests were changed. That is known only when no result is missing.
SubmissionRun::Plan SubmissionRun::take_pending() {
  Plan pending = plan();
  const auto has_result = [&](const PlannedCase& one) { return runs_[one.index].has_value(); };
  const bool has_all = std::ranges::all_of(pending, has_result);
  std::erase_if(
      pending, [&](const PlannedCase& one) { return has_all ? is_settled(one) : has_result(one); });
  for (const PlannedCase& one : pending) runs_[one.index].reset();
  return pending;
}

void SubmissionRun::complete(SubmissionResult& result, const Progress& progress) {
  while (!is_out_of_time()) {
    const Plan pending = take_pending();
    if (pending.empty()) break;
    announce_first_failure();
    build(pending, progress);
    run(pending, progress);
    save();
  }
  if (const auto* failed = failed_build()) {
    result.verdict = Verdict::compile_error;
    result.compile_log = failed->log;
    result.message = failed->refusal;
    return;
  }
  result.compile_log = shown_log();
  list_cases(result);
}

void SubmissionRun::build(const Plan& pending, const Progress& progress) {
  std::vector<const Harness*> harnesses;
  for (const PlannedCase& one : pending) {
    const CaseData& data = prepared_.cases()[one.index].data;
    if (data.runs_program() && std::ranges::count(harnesses, data.harness.get()) == 0) {
      harnesses.push_back(data.harness.get());
    }
  }
  progress("Compiling", 0, harnesses.size());
  workspace_.workers.for_each(harnesses.size(), [&](std::size_t index) {
    if (is_out_of_time()) return;
    const Harness* harness = harnesses[index];
    const toolchain::Build& built = solution_.build(harness);
    const std::lock_guard lock{mutex_};
    if (harness == nullptr || !harness->secret)
      compile_logs_[digest_of_harness(harness)] = built.log;
  });
}

const toolchain::Build* SubmissionRun::failed_build() {
  std::vector<const CaseData*> tried;
  for (const PlannedCase& one : plan()) {
    const CaseData& data = prepared_.cases()[one.index].data;
    if (!runs_[one.index]) return nullptr;  // The time ran out before that was known.
    if (!data.runs_program()) continue;
    if (runs_[one.index]->verdict != Verdict::compile_error) return nullptr;
    tried.push_back(&data);
  }
  // No case may have run the program, as when all are void. It still has to compile.
  const auto& cases = prepared_.cases();
  const auto first = std::ranges::find_if(cases, &CaseData::runs_program, &PreparedCase::data);
  if (tried.empty() && first != cases.end()) tried.push_back(&first->data);

  const toolchain::Build* failed = nullptr;
  for (const CaseData* data : tried) {
    const toolchain::Build& built = solution_.build(data->harness.get());
    if (built.program) return nullptr;
    if (failed == nullptr && !(data->harness && data->harness->secret)) failed = &built;
  }
  if (failed != nullptr) return failed;
  const toolchain::Build& alone = solution_.build_alone();
  if (!alone.program) return &alone;
  // A check of the source must earn no more than it would if the hidden sets were visible.
  static const toolchain::Build with_hidden{
      .refusal = "it compiles by itself, but not with the hidden tests"};
  const bool checks_source =
      !std::ranges::all_of(cases, &CaseData::runs_program, &PreparedCase::data);
  return checks_source && !tried.empty() ? &with_hidden : nullptr;
}

// Each build repeats the warnings, so one is enough. The errors of the others are with their cases.
std::string SubmissionRun::shown_log() const {
  for (const auto& [index, after_timeouts] : plan()) {
    const auto log =
        compile_logs_.find(digest_of_harness(prepared_.cases()[index].data.harness.get()));
    if (log != compile_logs_.end() && runs_[index] &&
        runs_[index]->verdict != Verdict::compile_error)
      return log->second;
  }
  return "";
}

void SubmissionRun::run(const Plan& pending, const Progress& progress) {
  // These three only save running a case in vain. plan() decides what counts.
  std::map<const TestSet*, std::size_t> set_ended_at;
  std::size_t all_ended_at = runs_.size();
  std::size_t shorter_from = first_after_timeouts();
  bool any_failed = std::ranges::any_of(
      runs_, [](const auto& known) { return known && known->verdict != Verdict::accepted; });
  std::size_t done = 0;
  std::size_t running = 0;
  std::condition_variable case_ended;

  workspace_.workers.for_each(pending.size(), [&](std::size_t position) {
    const auto index = pending[position].index;
    const auto& item = prepared_.cases()[index];
    std::unique_lock lock{mutex_};
    progress("Running", done++, pending.size());
    const auto ended = set_ended_at.find(item.set);
    if (index > all_ended_at || (ended != set_ended_at.end() && index > ended->second)) return;
    const bool after_timeouts = index >= shorter_from;
    ++running;
    lock.unlock();
    auto case_run = run_case(item, after_timeouts);
    if (case_run && options_.after_case) options_.after_case(result_of(item, *case_run));
    lock.lock();
    --running;
    case_ended.notify_all();
    if (!case_run) return;
    const Verdict verdict = case_run->verdict;
    runs_[index] = std::move(case_run);
    if (verdict != Verdict::accepted) {
      any_failed = true;
      if (options_.skipping.skips_all_after(verdict)) all_ended_at = std::min(all_ended_at, index);
      if (item.set->scoring == TestSet::Scoring::all && !options_.skipping.all_cases) {
        set_ended_at.try_emplace(item.set, index);
      }
      if (!after_timeouts && prepared_.problem().after_timeouts) {
        shorter_from = first_after_timeouts();
      }
    }
    if (any_failed) announce_first_failure();
    if (std::chrono::steady_clock::now() - saved_at_ > time_between_saves) save();
    // Cases that started together time out together, and they decide the limit of the next one.
    if (verdict == Verdict::time_limit && shorter_limits_.time < limits_.time) {
      case_ended.wait_for(lock, shorter_limits_.time,
                          [&] { return running == 0 || shorter_from < runs_.size(); });
    }
  });
  progress("Running", pending.size(), pending.size());
}

std::size_t SubmissionRun::first_after_timeouts() const {
  const Plan planned = plan();
  const auto first = std::ranges::find(planned, true, &PlannedCase::after_timeouts);
  return first == planned.end() ? runs_.size() : first->index;
}

std::optional<CaseRun> SubmissionRun::run_case(const PreparedCase& item, bool after_timeouts) {
  const Deadline& deadline = options_.deadline;
  if (is_out_of_time()) return std::nullopt;
  CaseRun case_run =
      solution_.run(item.data, after_timeouts ? shorter_limits_ : limits_, deadline, limits_);
  // A run that is cut short may look like any failure, or lack its memory check.
  if (deadline.passed()) return std::nullopt;
  throw_if_changed(item.data);
  check_runtimes(case_run);
  case_run.after_timeouts = after_timeouts;
  if (after_timeouts && case_run.verdict == Verdict::time_limit &&
      shorter_limits_.time < limits_.time) {
    case_run.message += "; the limit is shorter because earlier cases timed out";
  }
  return case_run;
}

void SubmissionRun::announce_first_failure() {
  if (!options_.on_first_failure) return;
  for (const PlannedCase& one : plan()) {
    if (!is_settled(one)) return;
    const CaseRun& case_run = *runs_[one.index];
    if (case_run.verdict == Verdict::accepted) continue;
    std::exchange(options_.on_first_failure, {})(result_of(prepared_.cases()[one.index], case_run));
    return;
  }
}

void SubmissionRun::check_runtimes(const CaseRun& case_run) {
  const std::lock_guard lock{checking_};
  const bool crashed =
      case_run.verdict == Verdict::runtime_error || case_run.verdict == Verdict::memory_limit;
  if (crashed && !own_runtime_starts_) {
    check_runtime(workspace_, prepared_.problem(), solution_.source().language, limits_,
                  case_run.evidence->errors.text);
    own_runtime_starts_ = true;
  }
  // A runtime that gives up often exits with 1, which is also how a checker rejects an output.
  if (case_run.verdict == Verdict::wrong_answer && !checkers_runtime_starts_) {
    for (const auto& source : prepared_.problem().judging_programs()) {
      check_runtime(workspace_, prepared_.problem(),
                    workspace_.toolchain.course_source(source).language,
                    prepared_.tools().limits_of(source), "");
    }
    checkers_runtime_starts_ = true;
  }
}

void SubmissionRun::save() {
  CachedResults cached{.compile_logs = compile_logs_};
  for (std::size_t index = 0; index < runs_.size(); ++index) {
    // `forbid` and `require` also read files that the build ignores, which the key does not cover.
    if (runs_[index] && is_cacheable(*runs_[index]) &&
        prepared_.cases()[index].data.runs_program()) {
      cached.runs.emplace(prepared_.cases()[index].digest, *runs_[index]);
    }
  }
  workspace_.cache.put(key_, Blob::from_text(encode(cached)));
  saved_at_ = std::chrono::steady_clock::now();
}

void SubmissionRun::list_cases(SubmissionResult& result) const {
  result.cases.reserve(runs_.size());
  for (const auto& set : prepared_.problem().sets) {
    std::size_t number = 0;
    for (const auto& written : set.cases) result.cases.push_back(not_run(set, written, ++number));
  }
  result.verdict = Verdict::accepted;
  for (const PlannedCase& one : plan()) {
    if (!is_settled(one)) {
      ++result.cases_not_run;
      continue;
    }
    const auto& case_run = *runs_[one.index];
    const auto& item = prepared_.cases()[one.index];
    result.cases[item.position] = result_of(item, case_run);
    if (result.verdict == Verdict::accepted || case_run.verdict == Verdict::judge_error) {
      result.verdict = case_run.verdict;
      result.message = case_run.cause;
    }
  }
  if (result.cases_not_run == 0 || result.verdict == Verdict::judge_error) return;
  if (result.verdict == Verdict::accepted) result.verdict = Verdict::time_limit;
  result.message =
      fmt::format("the time for grading ran out, so {} {} not run to the end and earned nothing",
                  plural(result.cases_not_run, "case"), result.cases_not_run == 1 ? "was" : "were");
}

}  // namespace judge::grade
