#include "grade/sitting.hpp"

#include <algorithm>
#include <map>

#include "grade/fingerprint.hpp"

namespace judge::grade {
namespace {

// So that an interrupted run loses little.
constexpr std::chrono::seconds time_between_saves{2};

// A JE or an idle timeout may be the machine's doing, so the next run tries again.
bool is_worth_keeping(const Attempt& attempt) {
  return attempt.verdict != Verdict::judge_error && !(attempt.evidence && attempt.evidence->idle);
}

}  // namespace

Sitting::Sitting(Workspace& workspace, Exam& exam, toolchain::Source source, const Options& options)
    : workspace_{workspace},
      exam_{exam},
      source_{std::move(source)},
      options_{options},
      limits_{workspace.toolchain.limits_for(source_.language, exam.problem())},
      // The file's name counts because messages quote it, and it may be another student's.
      key_{key_of("results", judge_fingerprint(), workspace.sandbox_level, exam.problem().id,
                  workspace.toolchain.key(workspace.workers.runner(), source_), source_.file_name,
                  fingerprint(limits_), exam.examiner().comparison_key())},
      attempts_(exam.cases().size()),
      saved_at_{std::chrono::steady_clock::now()} {
  const auto kept = options.fresh ? std::nullopt : workspace.cache.get(key_);
  const auto ledger = kept ? decode_ledger(kept->text()) : std::nullopt;
  if (!ledger) return;
  compile_log_ = ledger->compile_log;
  for (std::size_t index = 0; index < attempts_.size(); ++index) {
    const auto found = ledger->attempts.find(exam.cases()[index].digest);
    if (found != ledger->attempts.end()) attempts_[index] = found->second;
  }
}

bool Sitting::ends_everything(Verdict verdict) const {
  const bool over_limit = verdict == Verdict::time_limit || verdict == Verdict::memory_limit ||
                          verdict == Verdict::output_limit;
  // After a JE there will be no score, and a checker that hangs would hang on every case.
  return verdict == Verdict::judge_error || (over_limit && options_.stop_at_limit);
}

bool Sitting::ends_its_set(std::size_t index) const {
  return !options_.all_cases && exam_.cases()[index].set->scoring == TestSet::Scoring::all &&
         attempts_[index] && attempts_[index]->verdict != Verdict::accepted;
}

std::vector<std::size_t> Sitting::cases_that_count() const {
  std::vector<std::size_t> counted;
  const TestSet* ended = nullptr;
  for (std::size_t index = 0; index < attempts_.size(); ++index) {
    if (exam_.cases()[index].set == ended) continue;
    counted.push_back(index);
    if (attempts_[index] && ends_everything(attempts_[index]->verdict)) break;
    if (ends_its_set(index)) ended = exam_.cases()[index].set;
  }
  return counted;
}

void Sitting::complete(SubmissionResult& result, const Progress& progress) {
  toolchain::Build build;
  for (;;) {
    auto pending = cases_that_count();
    std::erase_if(pending, [&](std::size_t index) { return attempts_[index].has_value(); });
    if (pending.empty()) break;
    if (!build.program) {
      progress("Compiling", 0, 1);
      build = workspace_.build(source_);
      compile_log_ = build.log;
    }
    if (!build.program) {
      result.verdict = Verdict::compile_error;
      result.compile_log = build.log;
      result.message = build.refusal;
      return;
    }
    run(*build.program, pending, progress);
    save();
  }
  result.compile_log = compile_log_;
  list_cases(result);
}

void Sitting::run(const toolchain::Program& program, const std::vector<std::size_t>& pending,
                  const Progress& progress) {
  // These only spare needless runs; cases_that_count() has the last word on what is skipped.
  std::map<const TestSet*, std::size_t> set_ended_at;
  std::size_t all_ended_at = attempts_.size();
  std::size_t done = 0;

  workspace_.workers.for_each(pending.size(), [&](std::size_t position) {
    const auto index = pending[position];
    const auto& item = exam_.cases()[index];
    std::unique_lock lock{mutex_};
    progress("Running", done++, pending.size());
    const auto ended = set_ended_at.find(item.set);
    if (index > all_ended_at || (ended != set_ended_at.end() && index > ended->second)) return;
    lock.unlock();
    auto attempt = exam_.examiner().attempt(program, limits_, item.question);
    lock.lock();
    if (ends_everything(attempt.verdict)) all_ended_at = std::min(all_ended_at, index);
    attempts_[index] = std::move(attempt);
    if (ends_its_set(index)) set_ended_at.try_emplace(item.set, index);
    if (std::chrono::steady_clock::now() - saved_at_ > time_between_saves) save();
  });
  progress("Running", pending.size(), pending.size());
}

void Sitting::save() {
  Ledger ledger{.compile_log = compile_log_};
  for (std::size_t index = 0; index < attempts_.size(); ++index) {
    if (attempts_[index] && is_worth_keeping(*attempts_[index])) {
      ledger.attempts.emplace(exam_.cases()[index].digest, *attempts_[index]);
    }
  }
  workspace_.cache.put(key_, Blob::from_text(encode(ledger)));
  saved_at_ = std::chrono::steady_clock::now();
}

void Sitting::list_cases(SubmissionResult& result) const {
  result.cases.reserve(attempts_.size());
  for (const auto& item : exam_.cases()) {
    result.cases.push_back(
        {.set = item.set->name, .number = item.number, .name = item.written->name});
  }
  result.verdict = Verdict::accepted;
  for (const auto index : cases_that_count()) {
    const auto& attempt = *attempts_[index];
    auto& listed = result.cases[index];
    listed.verdict = attempt.verdict;
    listed.usage = attempt.usage;
    listed.message = attempt.message;
    listed.evidence = attempt.evidence;
    if (result.verdict == Verdict::accepted || attempt.verdict == Verdict::judge_error) {
      result.verdict = attempt.verdict;
      result.message = attempt.cause;
    }
  }
}

}  // namespace judge::grade
