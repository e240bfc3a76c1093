#include "toolchain/checkup.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/files.hpp"
#include "support/scratch.hpp"
#include "support/text.hpp"
#include "toolchain/access.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::toolchain {
namespace {

using namespace std::literals;

// A shell script that succeeds unless the sandbox stops it.
struct Trial {
  std::string name;
  std::string script;
  std::string detail;  // Shown if the script is stopped.
  sandbox::Ending ending = sandbox::Ending::exited;
  Limits limits{};
};

std::vector<Trial> sandbox_trials(const fs::path& decoy) {
  const auto times = [](int count, std::string_view step) {
    return fmt::format("x=x; i=0; while [ $i -lt {} ]; do i=$((i + 1)); {}; done", count, step);
  };
  return {
      {"Landlock", fmt::format("read x < '{}'", replace_all(decoy.string(), "'", R"('\'')")),
       "a program could not read another's file"},
      {"seccomp", "(:)", "a program could not start a process"},
      {"Time limit",
       times(2'000'000, ":"),
       "a long loop was stopped",
       sandbox::Ending::time_limit,
       {.time = 50ms}},
      {"Memory limit",
       times(26, "x=$x$x"),
       "a growing program was stopped",
       sandbox::Ending::memory_limit,
       {.time = 10s, .memory = mebibytes(16)}},
      {"Output limit",
       times(10'000, "echo $i"),
       "a flood of output was stopped",
       sandbox::Ending::output_limit,
       {.output = kibibytes(1)}},
  };
}

// The trials use the shell because every machine has one, and it may have no compiler.
Check try_in_sandbox(sandbox::Runner& runner, const Trial& trial) {
  Check check{.id = replace_all(ascii_lower(trial.name), " ", "-"), .name = trial.name};
  Paths readable = shared_libraries();
  readable.emplace_back("/bin/sh");
  try {
    const sandbox::Outcome outcome =
        runner.run({.argv = {"/bin/sh", "-c", "echo started >&2; " + trial.script},
                    .working_folder = "/",
                    .readable = std::move(readable),
                    .limits = trial.limits});
    if (outcome.errors.starts_with("started") && !outcome.succeeded() &&
        outcome.ending == trial.ending) {
      check.status = Check::Status::works;
      check.detail = trial.detail;
    } else {
      check.detail =
          fmt::format("a program that it should have stopped {}", sandbox::describe(outcome));
    }
  } catch (const JudgeError& error) {
    check.detail = error.what();
  }
  return check;
}

void try_language(Toolchain& toolchain, sandbox::Runner& runner, Check& check) {
  check.version = toolchain.version(runner, check.id);
  const Source sample = toolchain.sample(check.id);
  if (sample.entry_file().size() == 0) {
    check.status = Check::Status::untried;
    check.detail = "installed; grade a program to try it";
    return;
  }
  const Build build = toolchain.build(runner, sample);
  if (!build.program) {
    throw JudgeError{"a correct program does not compile; check the course's flags: " + build.log};
  }
  sandbox::Request request =
      build.program->request(sandbox::Role::submission, toolchain.limits_for(check.id, Problem{}));
  request.input = Blob::from_text("20 22\n");
  sandbox::Outcome outcome = runner.run(request);
  build.program->interpret(outcome);
  if (!outcome.succeeded() || outcome.output.text() != "42\n") {
    throw JudgeError{
        fmt::format("a correct program {}; check the course's settings: {}",
                    outcome.succeeded() ? "gave a wrong answer" : sandbox::describe(outcome),
                    trim(clip(outcome.errors + outcome.output.slice(0, 100), 600)))};
  }
  check.status = Check::Status::works;
  check.detail = fmt::format("ran in {} and {}", to_string(outcome.usage.cpu),
                             to_string(outcome.usage.memory));
}

Check look_for(const Framework& framework, Toolchain& toolchain, sandbox::Runner& runner,
               const std::string& language) {
  Check check{.id = framework.id, .name = framework.name, .status = Check::Status::works};
  try {
    check.detail = "found in " + toolchain.framework(runner, language).folder.string();
  } catch (const JudgeError& error) {
    check.status = Check::Status::untried;
    check.detail = error.what();
  }
  return check;
}

}  // namespace

std::vector<Check> check_sandbox() {
  const ScratchFolder folder;
  const fs::path decoy = folder.path() / "decoy";
  write_file(decoy, "text\n");
  sandbox::Runner runner{sandbox::Policy::best_effort};
  const std::vector<sandbox::Layer> layers = sandbox::probe_layers();

  std::vector<Check> checks;
  for (const auto& trial : sandbox_trials(decoy)) {
    Check& check = checks.emplace_back(try_in_sandbox(runner, trial));
    for (const auto& layer : layers) {
      if (layer.name != trial.name) continue;
      if (!layer.available) check.status = Check::Status::fails;
      check.detail =
          layer.available ? fmt::format("{} ({})", check.detail, layer.detail) : layer.detail;
    }
  }
  return checks;
}

LanguageChecks check_languages(const Course& course, std::vector<std::string> ids,
                               const Progress& progress) {
  const ScratchFolder folder;
  Cache cache{folder.path()};
  Toolchain toolchain{course, cache};
  sandbox::Runner runner{sandbox::Policy::best_effort};
  if (ids.empty()) ids = toolchain.language_ids();

  LanguageChecks checks;
  for (const auto& id : ids) {
    progress("Trying languages", checks.languages.size(), ids.size());
    Check& check =
        checks.languages.emplace_back(Check{.id = id, .name = toolchain.language(id).name});
    try {
      try_language(toolchain, runner, check);
    } catch (const JudgeError& error) {
      check.detail = error.what();
    }
  }
  for (const Framework& framework : frameworks()) {
    const auto language = std::ranges::find_if(ids, [&](const std::string& id) {
      return toolchain.language(id).family == framework.family;
    });
    if (language == ids.end()) continue;
    checks.frameworks.push_back(look_for(framework, toolchain, runner, *language));
  }
  return checks;
}

}  // namespace judge::toolchain
