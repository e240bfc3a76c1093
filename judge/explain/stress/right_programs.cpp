#include "explain/stress/right_programs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "explain/stress/searchable.hpp"
#include "grade/fingerprint.hpp"
#include "grade/under_sanitizers.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

using namespace std::literals;

// Whether a right program could get this verdict only through a mistake or an illegal input, and
// not by being slow or large.
constexpr bool is_misbehaviour(Verdict verdict) {
  return verdict == Verdict::wrong_answer || verdict == Verdict::runtime_error;
}

// A few of the problem's cases, from the smallest to the largest that is still quick to run.
std::vector<const grade::CaseData*> few_cases_of(const grade::PreparedProblem& prepared) {
  constexpr std::size_t most = 6;
  constexpr std::uint64_t largest = 64 << 10;
  std::vector<const grade::CaseData*> all;
  for (const grade::PreparedCase& item : prepared.cases()) {
    if (is_searchable(item) && item.data.input.size() <= largest) all.push_back(&item.data);
  }
  std::ranges::stable_sort(all, {}, [](const auto* data) { return data->input.size(); });
  if (all.size() <= most) return all;
  std::vector<const grade::CaseData*> few(most);
  for (std::size_t i = 0; i < most; ++i) few[i] = all[i * (all.size() - 1) / (most - 1)];
  return few;
}

}  // namespace

RightPrograms::RightPrograms(grade::Workspace& workspace, grade::PreparedProblem& prepared)
    : workspace_{workspace}, prepared_{prepared} {
  if (const auto& file = prepared.problem().reference) {
    reference_ = prepared.tools().source_of(*file);
    if (workspace.toolchain.language(reference_->language).has_sanitizers()) {
      witnesses_.emplace_back().source = *reference_;
      witnesses_.back().sanitized = true;
    }
  }
  add_sample_submissions();
}

// Each costs a compilation, so only the two that start fastest are taken.
void RightPrograms::add_sample_submissions() {
  constexpr std::size_t most = 2;
  const toolchain::Toolchain& toolchain = workspace_.toolchain;
  std::vector<toolchain::Source> sources;
  for (const SampleSubmission& sample : prepared_.problem().submissions) {
    const bool is_source =
        fs::is_directory(sample.file) ||
        (fs::is_regular_file(sample.file) && toolchain.language_of(sample.file.filename()));
    if (!sample.must_be_accepted() || !is_source) continue;
    auto source = prepared_.tools().source_of(sample.file);
    if (reference_ && digest_of_contents(source) == digest_of_contents(*reference_)) continue;
    sources.push_back(std::move(source));
  }
  std::ranges::stable_sort(sources, {}, [&](const toolchain::Source& source) {
    return toolchain.language(source.language).start_cost;
  });
  sources.resize(std::min(sources.size(), most));
  for (auto& source : sources) witnesses_.emplace_back().source = std::move(source);
}

Limits RightPrograms::limits_of(const toolchain::Source& source) const {
  return workspace_.toolchain.limits_for(source.language, prepared_.problem());
}

void RightPrograms::build() {
  workspace_.workers.for_each(witnesses_.size(), [&](std::size_t index) {
    std::call_once(witnesses_[index].built, [&] { build(witnesses_[index]); });
  });
}

void RightPrograms::build(Witness& witness) {
  using toolchain::BuildMode;
  try {
    const auto mode = witness.sanitized ? BuildMode::sanitized : BuildMode::judged;
    witness.program = workspace_.build(witness.source, mode).program;
  } catch (const JudgeError&) {
    return;  // A search does not need the compiler of every sample submission.
  }
  // One that fails on legal inputs too, as a harmless overflow does under the sanitizers, says
  // nothing about a new input.
  for (const grade::CaseData* data : few_cases_of(prepared_)) {
    const Verdict verdict = verdict_of(witness, *data);
    if (is_misbehaviour(verdict)) witness.program = nullptr;
    if (verdict != Verdict::accepted) return;
  }
}

Verdict RightPrograms::verdict_of(const Witness& witness, const grade::CaseData& data) {
  if (!witness.program) return Verdict::skipped;
  Limits limits = limits_of(witness.source);
  if (!witness.sanitized) return prepared_.tools().run_case(*witness.program, limits, data).verdict;
  limits = grade::with_room_for_sanitizers(limits);
  limits.time = 1s;  // A search cannot wait for more.
  const auto run = prepared_.tools().run_case(*witness.program, limits, data, Deadline::never());
  // The sanitizers themselves need much time, memory and stack.
  const bool out_of_stack =
      run.evidence && contains(run.evidence->errors.text, "AddressSanitizer: stack-overflow");
  return is_misbehaviour(run.verdict) && !out_of_stack ? run.verdict : Verdict::accepted;
}

// Runs the reference as a submission until it fails, and gives the last run. A reference that
// depends on chance may agree with itself once, so a quick one is run many times.
grade::CaseRun RightPrograms::repeat_reference(const grade::CaseData& data) {
  constexpr int most_runs = 20;
  grade::CaseRun run{.verdict = Verdict::accepted};
  const auto& file = prepared_.problem().reference;
  if (!file || !reference_) return run;
  const auto program = prepared_.tools().program(*file);
  Duration used{};
  for (int i = 0; i < most_runs && used < 250ms && run.verdict == Verdict::accepted; ++i) {
    run = prepared_.tools().run_case(*program, limits_of(*reference_), data);
    used += run.usage.cpu;
  }
  return run;
}

RightPrograms::Results RightPrograms::results_on(const grade::CaseData& data) {
  const Digest key = grade::fingerprint(data);
  if (const std::lock_guard lock{mutex_}; known_.contains(key)) return known_[key];
  Results results{.reference = repeat_reference(data)};
  if (results.reference.verdict == Verdict::accepted) {
    build();
    for (const Witness& witness : witnesses_)
      results.witnesses.push_back(verdict_of(witness, data));
  }
  const std::lock_guard lock{mutex_};
  return known_.try_emplace(key, std::move(results)).first->second;
}

std::optional<std::string> RightPrograms::objection_of_reference(const grade::CaseRun& run,
                                                                 Verdict verdict,
                                                                 const Digest& source) const {
  if (!reference_) return {};
  if (run.verdict == Verdict::judge_error) return run.cause;
  const std::string name = "the reference " + reference_->file_name;
  if (run.verdict != Verdict::accepted || source == digest_of_contents(*reference_)) {
    return fmt::format("{} gets {} when it is run again as a submission", name,
                       code_of(run.verdict == Verdict::accepted ? verdict : run.verdict));
  }
  // A right program need not be as frugal as the reference.
  const Limits limits = limits_of(*reference_);
  if (verdict == Verdict::time_limit && 2 * run.usage.cpu > limits.time) {
    return name + " needs more than half of the time limit";
  }
  if (verdict == Verdict::memory_limit && 2 * run.usage.memory.count > limits.memory.count) {
    return name + " needs more than half of the memory limit";
  }
  return {};
}

std::optional<std::string> RightPrograms::objection(const grade::CaseData& data, Verdict verdict,
                                                    const Digest& source) {
  const Results results = results_on(data);
  if (auto found = objection_of_reference(results.reference, verdict, source)) return found;
  for (std::size_t index = 0; index < results.witnesses.size(); ++index) {
    const Witness& witness = witnesses_[index];
    const Verdict own = results.witnesses[index];
    if ((!is_misbehaviour(own) && own != verdict) || source == digest_of_contents(witness.source)) {
      continue;
    }
    if (witness.sanitized) {
      return fmt::format("the reference {} has undefined behaviour ({} under the sanitizers)",
                         witness.source.file_name, code_of(own));
    }
    return fmt::format("the sample submission {}, which should be accepted, gets {}",
                       witness.source.file_name, code_of(own));
  }
  return {};
}

}  // namespace judge::explain
