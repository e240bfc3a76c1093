#include "grade/submission_run.hpp"

#include <algorithm>
#include <set>

#include "grade/cached_results.hpp"
#include "grade/fingerprint.hpp"
#include "grade/runtime_check.hpp"
#include "grade/unit_listing.hpp"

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
      key_{key_of("results", judge_fingerprint(), id_of(workspace.sandbox_level),
                  prepared.problem().id, workspace.key(solution_.source()), fingerprint(limits_),
                  prepared.tools().comparison_key(), framework_key(workspace, prepared.problem()))},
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

bool SubmissionRun::skips_all_later_cases(Verdict verdict) const {
  const bool over_limit = verdict == Verdict::time_limit || verdict == Verdict::memory_limit ||
                          verdict == Verdict::output_limit;
  // After a JE there will be no score, and a checker that hangs would hang on every case.
  return verdict == Verdict::judge_error || (over_limit && options_.stop_at_limit);
}

bool SubmissionRun::skips_rest_of_set(std::size_t index) const {
  return !options_.all_cases && prepared_.cases()[index].set->scoring == TestSet::Scoring::all &&
         runs_[index] && runs_[index]->verdict != Verdict::accepted;
}

std::vector<std::size_t> SubmissionRun::cases_that_count() const {
  std::vector<std::size_t> counted;
  std::set<std::string_view> passed;
  const auto has_passed = [&](const std::string& name) { return passed.contains(name); };
  std::size_t index = 0;
  for (const TestSet& set : prepared_.problem().sets) {
    bool all_passed = options_.all_cases || std::ranges::all_of(set.needs, has_passed);
    bool skipping = !all_passed;
    for (; index < runs_.size() && prepared_.cases()[index].set == &set; ++index) {
      if (skipping) continue;
      counted.push_back(index);
      const auto& case_run = runs_[index];
      if (case_run && skips_all_later_cases(case_run->verdict)) return counted;
      all_passed = all_passed && case_run && case_run->verdict == Verdict::accepted;
      skipping = skips_rest_of_set(index);
    }
    if (all_passed) passed.insert(set.name);
  }
  return counted;
}

void SubmissionRun::complete(SubmissionResult& result, const Progress& progress) {
  for (;;) {
    auto pending = cases_that_count();
    std::erase_if(pending, [&](std::size_t index) { return runs_[index].has_value(); });
    if (pending.empty()) break;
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

void SubmissionRun::build(const std::vector<std::size_t>& pending, const Progress& progress) {
  std::vector<const Harness*> harnesses;
  for (const auto index : pending) {
    const CaseData& data = prepared_.cases()[index].data;
    if (data.runs_program() && std::ranges::count(harnesses, data.harness.get()) == 0) {
      harnesses.push_back(data.harness.get());
    }
  }
  progress("Compiling", 0, harnesses.size());
  workspace_.workers.for_each(harnesses.size(), [&](std::size_t index) {
    const Harness* harness = harnesses[index];
    const toolchain::Build& built = solution_.build(harness);
    const std::lock_guard lock{mutex_};
    if (harness == nullptr || !harness->secret)
      compile_logs_[digest_of_harness(harness)] = built.log;
  });
}

const toolchain::Build* SubmissionRun::failed_build() {
  std::vector<const CaseData*> tried;
  for (const auto index : cases_that_count()) {
    const CaseData& data = prepared_.cases()[index].data;
    if (!data.runs_program()) continue;
    if (runs_[index]->verdict != Verdict::compile_error) return nullptr;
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
  for (const auto index : cases_that_count()) {
    const auto log =
        compile_logs_.find(digest_of_harness(prepared_.cases()[index].data.harness.get()));
    if (log != compile_logs_.end() && runs_[index]->verdict != Verdict::compile_error)
      return log->second;
  }
  return "";
}

void SubmissionRun::run(const std::vector<std::size_t>& pending, const Progress& progress) {
  // These two only save running a case that will be skipped. cases_that_count() decides what is.
  std::map<const TestSet*, std::size_t> set_ended_at;
  std::size_t all_ended_at = runs_.size();
  std::size_t done = 0;

  workspace_.workers.for_each(pending.size(), [&](std::size_t position) {
    const auto index = pending[position];
    const auto& item = prepared_.cases()[index];
    std::unique_lock lock{mutex_};
    progress("Running", done++, pending.size());
    const auto ended = set_ended_at.find(item.set);
    if (index > all_ended_at || (ended != set_ended_at.end() && index > ended->second)) return;
    lock.unlock();
    auto case_run = solution_.run(item.data, limits_);
    throw_if_changed(item.data);
    check_runtimes(case_run);
    lock.lock();
    if (skips_all_later_cases(case_run.verdict)) all_ended_at = std::min(all_ended_at, index);
    runs_[index] = std::move(case_run);
    if (skips_rest_of_set(index)) set_ended_at.try_emplace(item.set, index);
    if (std::chrono::steady_clock::now() - saved_at_ > time_between_saves) save();
  });
  progress("Running", pending.size(), pending.size());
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
    for (const auto& written : set.cases) {
      result.cases.push_back({.set = set.name,
                              .number = ++number,
                              .name = written.name,
                              .weight = written.weight,
                              .voided = written.is_void(),
                              .message = written.void_reason.value_or("")});
    }
  }
  result.verdict = Verdict::accepted;
  for (const auto index : cases_that_count()) {
    const auto& case_run = *runs_[index];
    auto& listed = result.cases[prepared_.cases()[index].position];
    listed.verdict = case_run.verdict;
    listed.credit = case_run.credit;
    listed.usage = case_run.usage;
    listed.message = case_run.message;
    listed.evidence = case_run.evidence;
    if (result.verdict == Verdict::accepted || case_run.verdict == Verdict::judge_error) {
      result.verdict = case_run.verdict;
      result.message = case_run.cause;
    }
  }
}

}  // namespace judge::grade
