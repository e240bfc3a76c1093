#include "author/import/kattis/time_limit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "author/import/kattis/globs.hpp"
#include "course/quantities.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author::kattis {
namespace {

using Seconds = std::chrono::duration<double>;

Duration from_seconds(double seconds) {
  return std::min(std::chrono::round<Duration>(Seconds{seconds}), course::longest_time);
}

// .timelimit and domjudge-problem.ini are not part of the format, but many packages have them.
std::optional<double> stated_seconds(const Job& job) {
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

double multiplier(const Job& job) {
  const char* key =
      job.legacy ? "limits.time_multiplier" : "limits.time_multipliers.ac_to_time_limit";
  return job.settings.number(key, 0.01, 1000).value_or(job.legacy ? 5 : 2);
}

Duration limit_for(const Job& job, Duration slowest) {
  const double step = job.settings.number("limits.time_resolution", 0.001, 100).value_or(1);
  const double steps = std::ceil(Seconds{slowest}.count() * multiplier(job) / step);
  return from_seconds(std::max(steps, 1.0) * step);
}

// The languages that usually get an allowance are those that now have a limit of their own.
void note_slow_language(const Job& job, const std::vector<Timing>& timings, const Timing& slowest) {
  const toolchain::Toolchain& toolchain = job.workspace.toolchain;
  const auto language_in = [&](const Timing& timing) {
    return language_of(job, timing.submission->sample.file);
  };
  std::optional<Duration> of_fast_languages;
  for (const Timing& timing : timings) {
    if (job.problem.language_limits.contains(language_in(timing))) continue;
    of_fast_languages = std::max(of_fast_languages.value_or(Duration{}), timing.slowest);
  }
  if (!of_fast_languages) return;
  const Duration tighter = limit_for(job, *of_fast_languages);
  if (tighter == job.problem.limits.time) return;
  job.note(fmt::format(
      "{} is in {}, and it gives C and C++ {} too, where their own submissions would give {}. To "
      "use that for them, set `time: {}` directly under `limits:` in problem.yaml.",
      slowest.submission->name, toolchain.language(language_in(slowest)).name,
      to_string(job.problem.limits.time), to_string(tighter), course::spell(tighter)));
}

}  // namespace

std::optional<Duration> stated_time_limit(const Job& job) {
  const auto seconds = stated_seconds(job);
  return seconds ? std::optional{from_seconds(*seconds)} : std::nullopt;
}

void derive_time_limit(const Job& job, const std::vector<Timing>& timings) {
  if (timings.empty()) {
    set_time_limit(job, limit_for(job, {}));
    return job.note(
        "The package states no time limit, and there was nothing to measure: set one in "
        "problem.yaml.");
  }
  const Timing slowest = std::ranges::max(timings, {}, &Timing::slowest);
  set_time_limit(job, limit_for(job, slowest.slowest));
  job.note(fmt::format(
      "The package states no time limit. {} is {} times the slowest run that counts ({} of {}), "
      "rounded up.",
      to_string(job.problem.limits.time), multiplier(job), to_string(slowest.slowest),
      slowest.submission->name));
  note_slow_language(job, timings, slowest);
}

void check_upper_bounds(const Job& job, Trial& trial, const std::vector<Submission>& submissions) {
  const char* key =
      job.legacy ? "limits.time_safety_margin" : "limits.time_multipliers.time_limit_to_tle";
  const double margin = job.settings.number(key, 0.01, 1000).value_or(job.legacy ? 2 : 1.5);
  const Duration limit = job.problem.limits.time;
  set_time_limit(job, from_seconds(Seconds{limit}.count() * margin));
  for (const Submission& submission : submissions) {
    // One that fails in a way that is not permitted is a matter for `judge verify`.
    const auto finishes = [&](Verdict verdict) {
      return !is_failure(verdict) || (verdict != Verdict::time_limit &&
                                      std::ranges::count(submission.permitted, verdict) > 0);
    };
    for (const std::string& cases : submission.upper_bound) {
      const auto slowest = trial.slowest_time(
          submission, finishes, [&](const Case& one) { return is_among(one, {cases}); });
      if (!slowest) continue;
      job.note(fmt::format(
          "{} should need {} times the time limit, but needs only {} here, so no limit meets the "
          "package's margins. Choose `time` under `limits:` in problem.yaml yourself.",
          submission.name, margin, to_string(*slowest)));
      break;
    }
  }
  set_time_limit(job, limit);
}

}  // namespace judge::author::kattis
