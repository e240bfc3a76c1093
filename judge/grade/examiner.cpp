#include "grade/examiner.hpp"

#include <fmt/core.h>

#include <map>
#include <mutex>

#include "compare/compare.hpp"
#include "course/case_data.hpp"
#include "grade/attempt.hpp"
#include "grade/checker.hpp"
#include "grade/fingerprint.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::grade {

// A program of the course, and what has been worked out about it so far.
struct CourseProgram {
  std::mutex mutex;
  Digest key;
  std::optional<toolchain::Build> build;
};

struct Assessment {
  Attempt attempt{};
  std::optional<Difference> difference{};
};

struct Examiner::State {
  CourseProgram& entry(const fs::path& source) {
    const std::lock_guard lock{mutex};
    return programs[source];
  }

  std::shared_ptr<const toolchain::Program> program(const fs::path& source) {
    auto& known = entry(source);
    const std::lock_guard lock{known.mutex};
    if (!known.build) known.build = workspace.build(workspace.toolchain.course_source(source));
    if (!known.build->program) {
      throw ToolFailure{fmt::format("{} does not compile", display_path(source)),
                        known.build->refusal + known.build->log};
    }
    return known.build->program;
  }

  // Generous, so that a slow but trusted program still does its job.
  [[nodiscard]] Limits limits_of(const fs::path& source) const {
    const auto language = workspace.toolchain.language_of(source.filename());
    const auto usual =
        language ? workspace.toolchain.limits_for(*language, problem) : problem.limits;
    return {.time = std::max<Duration>(5 * usual.time, std::chrono::seconds{10}),
            .memory = std::max(usual.memory, mebibytes(2048)),
            .output = std::max(usual.output, mebibytes(512))};
  }

  sandbox::Outcome run(const Tool& tool, const Blob& input, sandbox::Role role) {
    const auto built = program(tool.source);
    auto request = built->request(role, limits_of(tool.source), tool.args);
    request.idle_limit = request.limits.time;
    request.input = input;
    auto outcome = workspace.workers.run(request);
    built->interpret(outcome);
    return outcome;
  }

  [[noreturn]] static void fail(std::string_view job, const fs::path& source,
                                const sandbox::Outcome& outcome) {
    throw ToolFailure{
        fmt::format("the {} {} {}", job, source.filename().string(), sandbox::describe(outcome)),
        outcome.errors};
  }

  static void require_success(std::string_view job, const fs::path& source,
                              const sandbox::Outcome& outcome) {
    if (!outcome.succeeded()) fail(job, source, outcome);
    if (!died_of_exception(outcome)) return;
    throw ToolFailure{fmt::format("the {} {} had an uncaught exception in a thread", job,
                                  source.filename().string()),
                      outcome.errors};
  }

  Assessment assess(const Question& question, const Blob& output) {
    const auto& rule = problem.comparison;
    if (rule.checker) {
      const auto checker = program(rule.checker->source);
      const CheckerRun check{rule, *checker, limits_of(rule.checker->source), question, output};
      auto outcome = workspace.workers.run(check.request());
      checker->interpret(outcome);
      return {attempt_from(check.ruling(outcome))};
    }
    auto mismatch = compare::find_mismatch(rule, question.answer, output);
    if (!mismatch) return {{.verdict = Verdict::accepted}};
    return {{.verdict = Verdict::wrong_answer, .message = std::move(mismatch->message)},
            mismatch->difference};
  }

  Attempt attempt_batch(const toolchain::Program& submission, const Limits& limits,
                        const Question& question, sandbox::Role role) {
    auto request = submission.request(role, limits);
    request.input = question.input;
    auto outcome = workspace.workers.run(request);
    if (is_near_miss(outcome, limits)) {
      workspace.workers.alone([&] { outcome = workspace.workers.run(request); });
    }
    submission.interpret(outcome);
    const auto fault = fault_of(outcome, limits);
    return conclude(fault ? Assessment{*fault} : assess(question, outcome.output), question,
                    outcome);
  }

  Attempt attempt_interactive(const toolchain::Program& submission, const Limits& limits,
                              const Question& question, sandbox::Role role) {
    const auto& source = problem.comparison.interactor->source;
    const auto interactor = program(source);
    const auto request = submission.request(role, limits);
    sandbox::Dialogue dialogue;
    Ruling ruling;
    const auto talk = [&] {
      const CheckerRun partner{problem.comparison, *interactor, limits_of(source), question};
      auto partner_request = partner.request();
      // It must outwait a submission that is merely slow.
      partner_request.idle_limit = 5 * limits.time + std::chrono::seconds{2};
      dialogue = workspace.workers.converse(request, partner_request);
      interactor->interpret(dialogue.interactor);
      ruling = partner.ruling(dialogue.interactor);
    };
    talk();
    if (is_near_miss(dialogue.submission, limits)) workspace.workers.alone(talk);
    submission.interpret(dialogue.submission);
    return conclude({judge_dialogue(dialogue, ruling, limits)}, question, dialogue.submission);
  }

  static Attempt conclude(Assessment assessment, const Question& question,
                          const sandbox::Outcome& outcome) {
    auto& attempt = assessment.attempt;
    attempt.usage = outcome.usage;
    if (attempt.verdict != Verdict::accepted) {
      attempt.evidence = gather_evidence(question, outcome, assessment.difference);
    }
    return std::move(attempt);
  }

  Workspace& workspace;
  const Problem& problem;
  std::mutex mutex{};
  std::map<fs::path, CourseProgram> programs{};
};

Examiner::Examiner(Workspace& workspace, const Problem& problem)
    : state_{new State{workspace, problem}} {}

Examiner::~Examiner() = default;

const Problem& Examiner::problem() const { return state_->problem; }

std::shared_ptr<const toolchain::Program> Examiner::program(const fs::path& source) {
  return state_->program(source);
}

Digest Examiner::key(const fs::path& source) {
  auto& known = state_->entry(source);
  auto& workspace = state_->workspace;
  const std::lock_guard lock{known.mutex};
  if (known.key.empty()) {
    known.key = workspace.toolchain.key(workspace.workers.runner(),
                                        workspace.toolchain.course_source(source));
  }
  return known.key;
}

Digest Examiner::comparison_key() {
  return fingerprint(problem().comparison, [&](const fs::path& source) { return key(source); });
}

Blob Examiner::generate(const std::vector<std::string>& args) {
  if (!problem().generator) throw JudgeError{problem().id + " has no generator"};
  const auto outcome = state_->run({*problem().generator, args}, {}, sandbox::Role::tool);
  State::require_success("generator", *problem().generator, outcome);
  return course::clean_input(outcome.output);
}

std::optional<std::string> Examiner::objection_to(const Blob& input,
                                                  const std::vector<std::string>& validator_args) {
  for (auto validator : problem().validators) {
    validator.args.insert(validator.args.end(), validator_args.begin(), validator_args.end());
    const auto outcome = state_->run(validator, input, sandbox::Role::tool);
    // Many validators object by a failed assert, so a signal is an objection too.
    if (outcome.ending != sandbox::Ending::exited && outcome.ending != sandbox::Ending::signalled) {
      State::fail("validator", validator.source, outcome);
    }
    if (outcome.ending == sandbox::Ending::exited && !died_of_exception(outcome) &&
        (outcome.exit_code == 0 || outcome.exit_code == 42)) {
      continue;
    }
    const auto said = outcome.errors + outcome.output.slice(0, 1000);
    if (!trim(said).empty()) return printable(clip(trim(said), 1000));
    return validator.source.filename().string() + " " + sandbox::describe(outcome);
  }
  return std::nullopt;
}

Blob Examiner::answer(const Blob& input) {
  if (problem().comparison.interactor) return {};
  if (!problem().reference) throw JudgeError{problem().id + " has no reference solution"};
  const auto outcome = state_->run({*problem().reference}, input, sandbox::Role::submission);
  State::require_success("reference", *problem().reference, outcome);
  return outcome.output;
}

Attempt Examiner::attempt(const toolchain::Program& program, const Limits& limits,
                          const Question& question, sandbox::Role role) {
  try {
    return problem().comparison.interactor
               ? state_->attempt_interactive(program, limits, question, role)
               : state_->attempt_batch(program, limits, question, role);
  } catch (const std::exception& error) {
    return attempt_from({.cause = error.what()});
  }
}

Attempt Examiner::assess(const Question& question, const Blob& output) {
  return State::conclude(state_->assess(question, output), question, {.output = output});
}

}  // namespace judge::grade
