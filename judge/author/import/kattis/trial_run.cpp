#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>

#include "author/import/kattis/steps.hpp"
#include "course/quantities.hpp"
#include "grade/problem_tools.hpp"
#include "model/secrecy.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author::kattis {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr Duration time_while_measuring = std::chrono::seconds{30};

std::string first_error_in(const grade::ToolFailure& failure) {
  for (const std::string_view line : split_lines(failure.details())) {
    if (contains(ascii_lower(line), "error")) return std::string{clip(trim(line), 200)};
  }
  return std::string{clip(trim(failure.details()), 200)};
}

// .timelimit and domjudge-problem.ini are not part of the format, but many packages have them.
std::optional<double> stated_time_limit(const Job& job) {
  const double most = Seconds{course::longest_time}.count();
  if (const auto stated = job.settings.number("limits.time_limit", 0.001, most)) return stated;
  std::optional<double> seconds;
  if (job.package.has(job.at(".timelimit")))
    seconds = course::parse_number(read_file(job.at(".timelimit")));
  if (!seconds && job.package.has(job.at("domjudge-problem.ini"))) {
    std::string text = read_file(job.at("domjudge-problem.ini"));
    std::erase_if(text, [](char c) { return c == ' ' || c == '"' || c == '\''; });
    constexpr std::string_view key = "timelimit=";
    for (const std::string_view line : split_lines(text)) {
      if (line.starts_with(key)) seconds = course::parse_number(line.substr(key.size()));
    }
  }
  return seconds >= 0.001 && seconds <= most ? seconds : std::nullopt;
}

class TrialRun {
 public:
  explicit TrialRun(Job& job)
      : job_{job}, problem_{job.problem}, tools_{job.workspace, job.problem} {
    for (const TestSet& set : problem_.sets) {
      for (const Case& one : set.cases) {
        cases_.push_back(
            {&set,
             fmt::format("{}/{}", set.name, &one - set.cases.data() + 1),
             {one.input.value_or(Blob{}), one.output.value_or(Blob{}), set.checker_args}});
      }
    }
  }

  void run(std::vector<Submission>& submissions) {
    const auto stated = stated_time_limit(job_);
    set_time_limit(stated ? std::chrono::round<Duration>(Seconds{*stated}) : time_while_measuring);
    try_checker();
    try_validators();
    const auto slowest = try_accepted(submissions, stated.has_value());
    if (!stated) measure_time_limit(slowest);
    for (Submission& submission : submissions) widen_expectation(submission);
  }

 private:
  struct TrialCase {
    const TestSet* set = nullptr;
    std::string label{};
    grade::CaseData data{};
  };

  // A package's limit holds for every language, so none gets its usual allowance of time.
  void set_time_limit(Duration limit) {
    problem_.limits.time = limit;
    problem_.language_limits.clear();
    for (const std::string& language : job_.workspace.course.language_ids) {
      if (job_.workspace.toolchain.limits_for(language, problem_).time == limit) continue;
      problem_.language_limits[language].time = limit;
    }
  }

  void try_checker() {
    const Comparison& rule = problem_.comparison;
    const auto& tool = rule.interactor ? rule.interactor : rule.checker;
    try {
      if (tool) tools_.program(tool->source);
    } catch (const grade::ToolFailure& failure) {
      const fs::path source =
          job_.package.root() / tool->source.lexically_relative(problem_.folder);
      throw UserError{job_.package.where(source),
                      "the output validator does not compile: " + first_error_in(failure),
                      "correct it in the package, or change the compiler's flags in course.yaml"};
    }
  }

  void try_validators() {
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
  bool try_validator(const std::string& name) {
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
      job_.imported.notes.push_back(fmt::format(
          "Correct or remove {} before grading: {} rejects them.", some_of(rejected), name));
    }
    return true;
  }

  template <typename Task>
  void for_each_case(const std::string& step, const Task& task) {
    std::atomic<std::size_t> done = 0;
    job_.workspace.workers.for_each(cases_.size(), [&](std::size_t index) {
      task(index);
      job_.workspace.progress(step, ++done, cases_.size());
    });
  }

  // Returns null if it does not compile or its toolchain is missing. `judge verify` says which.
  std::shared_ptr<const toolchain::Program> build(const Submission& submission) {
    try {
      return tools_.program(submission.sample.file);
    } catch (const JudgeError&) {
      return nullptr;
    }
  }

  grade::CaseRun attempt(const Submission& submission, const toolchain::Program& program,
                         const TrialCase& one) {
    const toolchain::Toolchain& tools = job_.workspace.toolchain;
    const auto language = tools.language_of(submission.sample.file.filename()).value_or("");
    return tools_.run_case(program, tools.limits_for(language, problem_), one.data);
  }

  // Returns the time of its slowest case, or nothing if it fails a case.
  std::optional<Duration> time_to_pass(const Submission& submission) {
    const auto program = build(submission);
    if (!program) return std::nullopt;
    std::vector<Duration> times(cases_.size());
    std::atomic<bool> failed = false;
    for_each_case("Trying " + submission.name, [&](std::size_t index) {
      if (failed) return;
      const grade::CaseRun result = attempt(submission, *program, cases_[index]);
      times[index] = result.usage.cpu;
      if (result.verdict != Verdict::accepted) failed = true;
    });
    return failed ? std::nullopt : std::optional{std::ranges::max(times)};
  }

  std::optional<Duration> try_accepted(std::vector<Submission> submissions, bool limit_is_known) {
    const Words fast_first{"cpp", "c", "rust", "java"};
    std::ranges::stable_sort(submissions, {}, [&](const Submission& submission) {
      const auto language = job_.workspace.toolchain.language_of(submission.sample.file.filename());
      return std::ranges::find(fast_first, language) - fast_first.begin();
    });
    std::optional<Duration> slowest;
    for (const Submission& submission : submissions) {
      if (limit_is_known && problem_.reference) break;
      if (submission.sample.expected != std::vector{Verdict::accepted}) continue;
      const auto time = time_to_pass(submission);
      if (!time) {
        job_.imported.notes.push_back(submission.name +
                                      " does not pass here; `judge verify` tells why.");
        continue;
      }
      slowest = std::max(slowest, time);
      if (!problem_.reference) adopt_as_reference(submission);
    }
    if (!problem_.reference && !job_.interactive) {
      job_.imported.notes.emplace_back(
          "No accepted submission can be the reference, so `judge add` has none to ask. Grading "
          "uses the package's answers.");
    }
    return slowest;
  }

  void adopt_as_reference(const Submission& submission) {
    const fs::path& file = submission.sample.file;
    problem_.reference = job_.staged("reference") / (problem_.id + file.extension().string());
    write_file(*problem_.reference, read_file(file));
    job_.imported.notes.push_back(fmt::format("The reference is a copy of {}.", submission.name));
  }

  void measure_time_limit(std::optional<Duration> slowest) {
    const Settings& settings = job_.settings;
    const char* key =
        job_.legacy ? "limits.time_multiplier" : "limits.time_multipliers.ac_to_time_limit";
    const double factor = settings.number(key, 0.01, 1000).value_or(job_.legacy ? 5 : 2);
    const double step = settings.number("limits.time_resolution", 0.001, 100).value_or(1);
    const double steps = std::ceil(Seconds{slowest.value_or(Duration{})}.count() * factor / step);
    set_time_limit(std::min(std::chrono::round<Duration>(Seconds{std::max(steps, 1.0) * step}),
                            course::longest_time));
    job_.imported.notes.push_back(
        slowest ? fmt::format("The package states no time limit. {} is {} times the slowest "
                              "accepted run here ({}), rounded up.",
                              to_string(problem_.limits.time), factor, to_string(*slowest))
                : "The package states no time limit, and there was nothing to measure: set one in "
                  "problem.yaml.");
  }

  // A package requires only that some case gets the expected verdict, but the judge reports the
  // first failure. If a permitted failure comes first, as WA before TLE, it becomes expected too.
  void widen_expectation(Submission& submission) {
    auto& expected = submission.sample.expected;
    const auto is_expected = [&](Verdict verdict) {
      return std::ranges::count(expected, verdict) > 0;
    };
    const auto may_come_first = [&](Verdict verdict) {
      return is_failure(verdict) && !is_expected(verdict);
    };
    if (std::ranges::none_of(submission.permitted, may_come_first)) return;
    const auto program = build(submission);
    std::optional<Verdict> first;
    for (std::size_t index = 0; program && index < cases_.size(); ++index) {
      job_.workspace.progress("Trying " + submission.name, index, cases_.size());
      const Verdict verdict = attempt(submission, *program, cases_[index]).verdict;
      if (!is_failure(verdict)) continue;
      if (is_expected(verdict) && first) expected.push_back(*first);
      if (!may_come_first(verdict) || std::ranges::count(submission.permitted, verdict) == 0)
        return;
      first = first.value_or(verdict);
    }
  }

  Job& job_;
  Problem& problem_;
  grade::ProblemTools tools_;
  std::vector<TrialCase> cases_;
};

}  // namespace

void try_programs(Job& job, std::vector<Submission>& submissions) {
  // The first failure decides a verdict, so the sets must be in the order that the loader gives.
  std::ranges::stable_sort(job.problem.sets, {}, [](const TestSet& set) {
    return std::tuple{set.name != "samples", set.name != "main", set.name};
  });
  TrialRun{job}.run(submissions);
}

}  // namespace judge::author::kattis
