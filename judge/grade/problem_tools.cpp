#include "grade/problem_tools.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compare/compare.hpp"
#include "compare/pattern.hpp"
#include "course/case_data.hpp"
#include "grade/as_handed_in.hpp"
#include "grade/checker.hpp"
#include "grade/fingerprint.hpp"
#include "grade/languages.hpp"
#include "grade/verdicts.hpp"
#include "grade/written_files.hpp"
#include "model/file_patterns.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "toolchain/source_file.hpp"

namespace judge::grade {
namespace {

// `job` is what the program is for, such as "generator".
ToolFailure failure_of(std::string_view job, const fs::path& source,
                       const sandbox::Outcome& outcome) {
  const std::string what =
      outcome.succeeded() ? "had an uncaught exception in a thread" : sandbox::describe(outcome);
  return {fmt::format("the {} {} {}", job, source.filename().string(), what), outcome.errors};
}

Blob output_of(std::string_view job, const fs::path& source, const sandbox::Outcome& outcome) {
  if (!outcome.succeeded() || died_of_exception(outcome)) throw failure_of(job, source, outcome);
  return outcome.output;
}

// Adds what the program used and, if it failed, the evidence.
CaseRun with_details(CaseRun run, const CaseData& data, const sandbox::Outcome& outcome,
                     const std::optional<Difference>& difference = {}) {
  if (run.verdict == Verdict::wrong_answer && !outcome.host_limit.empty()) {
    throw JudgeError{"a program's output is wrong, perhaps because " + outcome.host_limit};
  }
  run.usage = outcome.usage;
  if (run.verdict != Verdict::accepted) run.evidence = gather_evidence(data, outcome, difference);
  return run;
}

// The case's answer and the run's output give way to the file that is wrong.
CaseRun wrong_file_run(const WrongFile& wrong, CaseData data, sandbox::Outcome outcome) {
  data.answer = wrong.expected;
  data.io.output = wrong.name;
  data.matches.reset();
  outcome.output = wrong.written;
  return with_details({.verdict = Verdict::wrong_answer, .message = wrong.message}, data, outcome,
                      wrong.difference);
}

bool is_tool(const Problem& problem, const fs::path& source) {
  return source == problem.generator ||
         std::ranges::count(problem.validators, source, &Tool::source) > 0 ||
         std::ranges::count(problem.judging_programs(), source) > 0;
}

// A reference is named after its problem, but a driver knows the file by the name that students
// use.
toolchain::Source under_required_name(const Problem& problem, toolchain::Source source) {
  const auto required = required_files(problem.files);
  if (source.files.size() != 1 || required.size() != 1 ||
      fs::path{required[0]}.extension() != fs::path{source.file_name}.extension()) {
    return source;
  }
  source.files = {required[0], source.entry_file()};
  source.file_name = required[0];
  return source;
}

bool has_code_cases(const Problem& problem) {
  return std::ranges::any_of(problem.sets, [](const TestSet& set) {
    return std::ranges::any_of(set.cases, [](const Case& one) { return !one.code.empty(); });
  });
}

}  // namespace

toolchain::Source as_solution(const Problem& problem, toolchain::Source source) {
  if (const auto* folder = problem.provided.find(source.language)) source.provided = folder->files;
  source.build = problem.build;
  // What a run on the student's machine left behind must not pass for a file that this run wrote.
  FileSet::Files kept{source.files.begin(), source.files.end()};
  const auto leave_out = [&](const std::string& name) {
    if (name != source.file_name) kept.erase(name);
  };
  leave_out(problem.io.output);
  for (const TestSet& set : problem.sets) {
    for (const Case& one : set.cases) std::ranges::for_each(one.writes, leave_out);
  }
  source.files = FileSet{std::move(kept)};
  return source;
}

std::optional<std::string> reason_not_to_run(const toolchain::Build& build, const CaseData& data) {
  if (!build.program) return build.refusal + build.log;
  const auto rejected = build.rejected_code.find(data.code_index);
  if (rejected == build.rejected_code.end()) return std::nullopt;
  return rejected->second;
}

ProblemTools::CourseProgram& ProblemTools::entry(const fs::path& source, const Harness* harness) {
  const std::lock_guard lock{mutex_};
  return programs_[{source, digest_of_harness(harness)}];
}

toolchain::Source ProblemTools::source_of(const fs::path& source) const {
  auto files = workspace_.toolchain.course_source(source);
  if (is_tool(problem_, source)) return files;
  if (toolchain::is_header(files.file_name)) {
    files.language = language_of_header(workspace_.toolchain, problem_).value_or(files.language);
  }
  // The names in `code` are looked up in the entry file first, so it must be the same as a
  // student's.
  if (!files.possible_entries.empty() || (files.files.size() > 1 && has_code_cases(problem_))) {
    const auto found = as_handed_in(source, problem_, workspace_.course, workspace_.toolchain);
    if (found.size() == 1 && files.files.find(found[0].file_name) != nullptr) {
      files.file_name = found[0].file_name;
      files.possible_entries.clear();
    }
  }
  return as_solution(problem_, under_required_name(problem_, std::move(files)));
}

const toolchain::Build& ProblemTools::build(const fs::path& source, const Harness* harness) {
  auto& known = entry(source, harness);
  const std::lock_guard lock{known.mutex};
  if (known.build) return *known.build;
  const auto files = source_of(source);
  auto build = workspace_.build(with_harness(files, harness), toolchain::BuildMode::judged,
                                toolchain::CachedErrors::compile_again);
  // What it prints is cached under the key, which must not be that of another version.
  auto& plain = entry(source);
  std::unique_lock plain_lock{plain.mutex, std::defer_lock};
  if (&plain != &known) plain_lock.lock();
  if (!plain.key.empty() && workspace_.toolchain.files_digest(files) != plain.files_digest) {
    throw JudgeError{fmt::format("{} changed while the judge was using it; run the command again",
                                 source.filename().string())};
  }
  return known.build.emplace(std::move(build));
}

std::shared_ptr<const toolchain::Program> ProblemTools::program(const fs::path& source,
                                                                const Harness* harness) {
  const toolchain::Build& built = build(source, harness);
  if (built.program) return built.program;
  throw ToolFailure{fmt::format("{} does not compile", display_path(source)),
                    built.refusal + built.log};
}

Digest ProblemTools::key(const fs::path& source) {
  auto& known = entry(source);
  const std::lock_guard lock{known.mutex};
  if (known.key.empty()) {
    const auto files = source_of(source);
    known.files_digest = workspace_.toolchain.files_digest(files);
    known.key = workspace_.key(files);
  }
  return known.key;
}

Digest ProblemTools::comparison_key() {
  Hasher hasher;
  for (const auto& source : problem_.judging_programs()) hasher.add(key(source));
  return hasher
      .add(fingerprint(problem_.comparison, [&](const fs::path& source) { return key(source); }))
      .finish();
}

// The course's programs are trusted, so they get far more than a submission does.
Limits ProblemTools::limits_of(const fs::path& source) {
  auto& known = entry(source);
  std::call_once(known.has_limits, [&] {
    const auto& toolchain = workspace_.toolchain;
    const auto usual = toolchain.limits_for(toolchain.course_source(source).language, problem_);
    known.limits = {.time = std::max<Duration>(5 * usual.time, std::chrono::seconds{10}),
                    .memory = std::max(usual.memory, mebibytes(2048)),
                    .output = std::max(usual.output, mebibytes(512))};
  });
  return known.limits;
}

Execution ProblemTools::execute(const toolchain::Program& program, const CaseRequest& on_case,
                                const CaseData& data, std::optional<Duration> idle_limit,
                                const Deadline& deadline) {
  auto request = on_case.get();
  request.idle_limit = idle_limit;
  Execution ended{.outcome = workspace_.runners.run(std::move(request), deadline),
                  .unit = on_case.unit()};
  // A flood of files is not worth copying.
  if (ended.outcome.excess == sandbox::FolderExcess::none) ended.written = on_case.written_files();
  program.interpret(ended.outcome);
  if (ended.unit) {
    ended.outcome.errors =
        toolchain::without_folder(ended.outcome.errors, on_case.get().working_folder);
    ended.unit->read(ended.outcome);
  }
  if (!data.io.output.empty()) {
    const Blob* file = ended.written.find(data.io.output);
    ended.outcome.output = file != nullptr ? *file : Blob{};
  }
  return ended;
}

sandbox::Outcome ProblemTools::run_tool(const fs::path& source, const CaseData& data,
                                        const Deadline& deadline) {
  const auto built = program(source);
  const Limits limits = limits_of(source);
  return execute(*built, {*built, sandbox::Role::tool, limits, data}, data, limits.time, deadline)
      .outcome;
}

Blob ProblemTools::generate(const std::vector<std::string>& args, const Deadline& deadline) {
  if (!problem_.generator) throw JudgeError{problem_.id + " has no generator"};
  const auto outcome = run_tool(*problem_.generator, {.args = args}, deadline);
  return course::clean_input(output_of("generator", *problem_.generator, outcome));
}

std::optional<std::string> ProblemTools::reason_to_reject(
    const Blob& input, const std::vector<std::string>& validator_args, const Deadline& deadline) {
  for (const Tool& validator : problem_.validators) {
    CaseData data{.input = input, .args = validator.args};
    data.args.insert(data.args.end(), validator_args.begin(), validator_args.end());
    const auto outcome = run_tool(validator.source, data, deadline);
    // Many validators reject an input with a failed assert, so a signal is a rejection too.
    const bool exited = outcome.ending == sandbox::Ending::exited;
    if (!exited && outcome.ending != sandbox::Ending::signalled) {
      throw failure_of("validator", validator.source, outcome);
    }
    // Validators written for Kattis accept an input with 42.
    const bool accepts = outcome.exit_code == 0 || outcome.exit_code == 42;
    if (exited && accepts && !died_of_exception(outcome)) continue;

    const auto said = outcome.errors + outcome.output.slice(0, 1000);
    if (!trim(said).empty()) return printable(clip(trim(said), 1000));
    return validator.source.filename().string() + " " + sandbox::describe(outcome);
  }
  return std::nullopt;
}

CaseData ProblemTools::answered(CaseData data, const Deadline& deadline) {
  const Comparison& rule = problem_.comparison;
  if (data.is_unit_test()) {
    run_reference_on_unit(data, deadline);
    return data;
  }
  if (rule.interactor) {
    data.answer = rule.checker && problem_.reference ? interactive_answer(data, deadline) : Blob{};
    return data;
  }
  if (!problem_.reference) throw JudgeError{problem_.id + " has no reference solution"};
  const fs::path& source = *problem_.reference;
  const auto failure = [&](const std::string& what, std::string details) {
    return ToolFailure{fmt::format("the reference {} {}", source.filename().string(), what),
                       std::move(details)};
  };
  const auto reference = program(source, data.harness.get());
  if (const auto log = reason_not_to_run(build(source, data.harness.get()), data)) {
    throw failure("does not compile with the code", *log);
  }
  const Limits limits = limits_of(source);
  const auto [outcome, written, unit, dialogue] =
      execute(*reference, {*reference, sandbox::Role::submission, limits, data}, data, limits.time,
              deadline);
  if (outcome.ending != sandbox::Ending::exited || died_of_exception(outcome) ||
      (!data.exit_code && outcome.exit_code != 0)) {
    throw failure_of("reference", source, outcome);
  }
  // The summary is shown for a hidden case too, so it has neither the code nor a file's name.
  if (outcome.exit_code != data.exit_code.value_or(0)) {
    throw failure("does not exit with the exit_code",
                  sandbox::describe(outcome) + "\n" + outcome.errors);
  }
  if (!data.io.output.empty() && written.find(data.io.output) == nullptr) {
    throw failure(missing_file_message(data.io.output), outcome.errors);
  }
  FileSet::Files files;
  for (const std::string& name : data.writes) {
    const Blob* file = written.find(name);
    if (file == nullptr) throw failure("does not write every file", missing_file_message(name));
    files.emplace(name, *file);
  }
  data.answer = outcome.output;
  data.written = FileSet{std::move(files)};
  return data;
}

std::vector<toolchain::ListedTest> ProblemTools::list_unit_tests(const CaseData& data) {
  const Execution ended = run_reference_on_unit(data, Deadline::never());
  return ended.unit ? ended.unit->listed(ended.outcome) : std::vector<toolchain::ListedTest>{};
}

Execution ProblemTools::run_reference_on_unit(const CaseData& data, const Deadline& deadline) {
  if (!problem_.reference) throw JudgeError{problem_.id + " has no reference solution"};
  const fs::path& source = *problem_.reference;
  const auto reference = program(source, data.harness.get());
  const Limits limits = limits_of(source);
  Execution ended = execute(*reference, {*reference, sandbox::Role::submission, limits, data}, data,
                            limits.time, deadline);
  const auto fault = ended.unit ? fault_of_reference(*ended.unit, ended.outcome) : std::nullopt;
  if (!fault) return ended;
  throw ToolFailure{fmt::format("the reference {} {}", source.filename().string(), fault->what),
                    fault->details};
}

Blob ProblemTools::interactive_answer(const CaseData& data, const Deadline& deadline) {
  const Comparison& rule = problem_.comparison;
  const fs::path& source = *problem_.reference;
  const Execution ended =
      converse(*program(source, data.harness.get()), limits_of(source), data, deadline);
  const CaseRun run = ended.dialogue.value_or(CaseRun{});
  if (run.verdict == Verdict::judge_error) throw ToolFailure{run.cause, run.message};
  if (run.verdict == Verdict::wrong_answer) {
    throw ToolFailure{
        fmt::format("the interactor {} rejects the reference {}",
                    rule.interactor->source.filename().string(), source.filename().string()),
        run.message};
  }
  return output_of("reference", source, ended.outcome);
}

std::optional<fs::path> ProblemTools::tool_that_refuses_arguments(const CaseData& data) {
  const Comparison& rule = comparison_of(data);
  const auto& tool = rule.checker ? rule.checker : rule.interactor;
  if (!tool || rule.protocol != Comparison::Protocol::testlib) return {};
  if (tool->args.empty() && data.checker_args.empty()) return {};
  const auto built = program(tool->source);
  const CheckerRun trial{rule, *built, limits_of(tool->source), data,
                         rule.checker ? std::optional{data.answer} : std::nullopt};
  // testlib.h looks at the arguments first. An interactor with no partner might never end.
  const auto deadline = Deadline::never().with_run_limit(std::chrono::seconds{2});
  if (!refused_arguments(workspace_.runners.run(trial.request(), deadline))) return {};
  return tool->source;
}

CaseRun ProblemTools::run_case(const toolchain::Program& program, const Limits& limits,
                               const CaseData& data, const Deadline& deadline) {
  try {
    return judge_run(run_unjudged(program, limits, data, deadline), limits, data, deadline);
  } catch (const std::exception& error) {
    return failed_run(error);
  }
}

CaseRun ProblemTools::judge_output(const CaseData& data, const Blob& output,
                                   const Deadline& deadline) {
  return judge_outcome(data, {.output = output}, deadline);
}

// Judges the output of a program that ended normally.
CaseRun ProblemTools::judge_outcome(const CaseData& data, const sandbox::Outcome& outcome,
                                    const Deadline& deadline) {
  const Comparison& rule = comparison_of(data);
  if (data.matches) {
    const bool found = compare::has_match(*data.matches, rule.ignore_case, outcome.output);
    return with_details(found ? CaseRun{.verdict = Verdict::accepted, .credit = 1}
                              : CaseRun{.verdict = Verdict::wrong_answer,
                                        .message = "nothing in the output matches the pattern"},
                        data, outcome);
  }
  if (rule.checker) {
    const auto checker = program(rule.checker->source);
    const CheckerRun check{rule, *checker, limits_of(rule.checker->source), data, outcome.output};
    auto checked = workspace_.runners.run(check.request(), deadline);
    checker->interpret(checked);
    return with_details(check.verdict(checked), data, outcome);
  }
  const auto mismatch = compare::find_mismatch(rule, data.answer, outcome.output);
  if (!mismatch) return with_details({.verdict = Verdict::accepted, .credit = 1}, data, outcome);
  return with_details({.verdict = Verdict::wrong_answer, .message = mismatch->message}, data,
                      outcome, mismatch->difference);
}

Execution ProblemTools::run_unjudged(const toolchain::Program& program, const Limits& limits,
                                     const CaseData& data, const Deadline& deadline) {
  if (problem_.comparison.interactor && !data.is_unit_test()) {
    return converse(program, limits, data, deadline);
  }
  Execution ended;
  const auto run = [&] {
    ended =
        execute(program, {program, sandbox::Role::submission, limits, data}, data, {}, deadline);
  };
  run();
  if (is_near_miss(ended.outcome, limits)) workspace_.runners.alone(run);
  return ended;
}

CaseRun ProblemTools::judge_run(const Execution& ended, const Limits& limits, const CaseData& data,
                                const Deadline& deadline) {
  const auto& [outcome, written, unit, dialogue] = ended;
  if (dialogue) {
    const bool checker_follows =
        problem_.comparison.checker && dialogue->verdict == Verdict::accepted;
    return checker_follows ? judge_outcome(data, outcome, deadline)
                           : with_details(*dialogue, data, outcome);
  }
  if (unit) return with_details(unit->verdict(outcome), data, outcome);
  if (auto fault = fault_of(outcome, limits, data.exit_code)) {
    return with_details(std::move(*fault), data, outcome);
  }
  if (!data.io.output.empty() && written.find(data.io.output) == nullptr) {
    return with_details(
        {.verdict = Verdict::wrong_answer, .message = missing_file_message(data.io.output)}, data,
        outcome);
  }
  CaseRun judged = judge_outcome(data, outcome, deadline);
  if (judged.credit == 0) return judged;
  const auto wrong = find_wrong_file(comparison_of(data), data.written, written);
  return wrong ? wrong_file_run(*wrong, data, outcome) : judged;
}

Execution ProblemTools::converse(const toolchain::Program& program, const Limits& limits,
                                 const CaseData& data, const Deadline& deadline) {
  const fs::path& source = problem_.comparison.interactor->source;
  const auto interactor = this->program(source);
  sandbox::Dialogue dialogue;
  CaseRun interactor_verdict;
  Blob result;
  const auto run = [&] {
    const CaseRequest request{program, sandbox::Role::submission, limits, data};
    const CheckerRun partner{problem_.comparison, *interactor, limits_of(source), data};
    auto partner_request = partner.request();
    // The interactor has to wait longer than a slow submission may take.
    partner_request.idle_limit = 5 * limits.time + std::chrono::seconds{2};
    dialogue = workspace_.runners.converse(request.get(), std::move(partner_request), deadline);
    interactor->interpret(dialogue.interactor);
    interactor_verdict = partner.verdict(dialogue.interactor);
    if (problem_.comparison.checker) result = partner.result();
  };
  run();
  if (is_near_miss(dialogue.submission, limits)) workspace_.runners.alone(run);
  program.interpret(dialogue.submission);
  CaseRun talk = judge_dialogue(dialogue, interactor_verdict, limits);
  if (problem_.comparison.checker && talk.verdict == Verdict::accepted) {
    dialogue.submission.output = result;
  }
  return {.outcome = std::move(dialogue.submission), .dialogue = std::move(talk)};
}

}  // namespace judge::grade
