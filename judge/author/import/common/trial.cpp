#include "author/import/common/trial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "model/secrecy.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author {

std::string first_error_in(const grade::ToolFailure& failure) {
  for (const std::string_view line : split_lines(failure.details())) {
    if (contains(ascii_lower(line), "error")) return std::string{clip(trim(line), 200)};
  }
  return std::string{clip(trim(failure.details()), 200)};
}

Trial::Trial(ImportJob& job)
    : job_{job}, problem_{job.problem}, tools_{job.workspace, job.problem} {
  // The first failure decides a verdict, so the sets must be in the order that the loader gives.
  std::ranges::stable_sort(problem_.sets, {}, [](const TestSet& set) {
    return std::tuple{set.name != "samples", set.name != "main", set.name};
  });
  for (const TestSet& set : problem_.sets) {
    for (const Case& one : set.cases) {
      grade::CaseData data = grade::case_as_written(grade::case_of(problem_, set), one, {});
      data.answer = one.output.value_or(Blob{});
      cases_.push_back({&set, &one, fmt::format("{}/{}", set.name, &one - set.cases.data() + 1),
                        std::move(data)});
    }
  }
}

void Trial::try_checker() {
  const auto compile = [&](const std::optional<Tool>& tool, std::string_view role) {
    try {
      if (tool) tools_.program(tool->source);
    } catch (const grade::ToolFailure& failure) {
      throw UserError{job_.package.where(job_.at(tool->source.lexically_relative(problem_.folder))),
                      fmt::format("the {} does not compile: {}", role, first_error_in(failure)),
                      "correct it in the package, or change the compiler's flags in course.yaml"};
    }
  };
  compile(problem_.comparison.interactor, "interactor");
  compile(problem_.comparison.checker, "checker");
}

void Trial::try_validators() {
  const std::vector<Tool> all = std::exchange(problem_.validators, {});
  std::vector<Tool> kept;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const std::string name = "the input validator " + job_.validator_names[index];
    problem_.validators = {all[index]};
    try {
      if (try_validator(name)) kept.push_back(all[index]);
    } catch (const grade::ToolFailure& failure) {
      job_.leave(name, "it does not compile or run here: " + first_error_in(failure));
    }
  }
  problem_.validators = kept;
}

// Returns false if the validator rejects every input. It is then taken to be broken on this
// machine, as when a library is missing.
bool Trial::try_validator(const std::string& name) {
  std::vector<std::optional<std::string>> reasons(cases_.size());
  for_each_case("Trying " + name, [&](std::size_t index) {
    const TrialCase& one = cases_[index];
    reasons[index] = tools_.reason_to_reject(one.data.input, one.set->validator_args);
  });
  Words rejected;
  for (std::size_t index = 0; index < cases_.size(); ++index) {
    if (reasons[index]) rejected.push_back(cases_[index].label);
  }
  if (rejected.size() == cases_.size()) {
    const std::string reason = is_secret(*cases_[0].set) ? "" : reasons[0].value_or("");
    job_.leave(name, "it rejects every input" +
                         (reason.empty() ? "" : ": " + std::string{split_lines(reason).back()}));
    return false;
  }
  if (!rejected.empty()) {
    job_.note(fmt::format("Correct or remove {} before grading: {} rejects them.",
                          some_of(rejected), name));
  }
  return true;
}

void Trial::for_each_case(const std::string& step, const std::function<void(std::size_t)>& task) {
  std::atomic<std::size_t> done = 0;
  job_.workspace.workers.for_each(cases_.size(), [&](std::size_t index) {
    task(index);
    job_.workspace.progress(step, ++done, cases_.size());
  });
}

bool Trial::builds(const Solution& solution) {
  try {
    return tools_.program(solution.sample.file) != nullptr;
  } catch (const JudgeError&) {
    return false;
  }
}

grade::CaseRun Trial::attempt(const Solution& solution, const TrialCase& one) {
  const toolchain::Toolchain& toolchain = job_.workspace.toolchain;
  const fs::path& file = solution.sample.file;
  const Limits limits = toolchain.limits_for(language_of(job_, file), problem_);
  return tools_.run_case(*tools_.program(file), limits, one.data);
}

std::optional<Duration> Trial::slowest_time(const Solution& solution,
                                            const std::function<bool(Verdict)>& allowed,
                                            const std::function<bool(const Case&)>& wanted) {
  if (!builds(solution)) return std::nullopt;
  std::vector<Duration> times(cases_.size());
  std::atomic<bool> failed = false;
  for_each_case("Trying " + solution.name, [&](std::size_t index) {
    if (failed || (wanted && !wanted(*cases_[index].written))) return;
    const grade::CaseRun result = attempt(solution, cases_[index]);
    times[index] = result.usage.cpu;
    if (!allowed(result.verdict)) failed = true;
  });
  return failed ? std::nullopt : std::optional{std::ranges::max(times)};
}

void Trial::take_answers_from(const Solution& solution) {
  tools_.program(solution.sample.file);
  Problem answered = problem_;
  answered.reference = solution.sample.file;
  grade::ProblemTools tools{job_.workspace, answered};
  for_each_case("Asking " + solution.name, [&](std::size_t index) {
    TrialCase& one = cases_[index];
    if (one.written->output) return;
    one.data.answer = {};
    one.data = tools.answered(one.data);
  });
}

void Trial::adopt_as_reference(const Solution& solution) {
  const fs::path& file = solution.sample.file;
  const std::string extension = fs::is_directory(file) ? "" : file.extension().string();
  problem_.reference = job_.staged("reference") / (problem_.id + extension);
  fs::create_directories(job_.staged("reference"));
  fs::copy(file, *problem_.reference, fs::copy_options::recursive);
  job_.note(fmt::format("The reference is a copy of {}.", solution.name));
}

}  // namespace judge::author
