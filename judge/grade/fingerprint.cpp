#include "grade/fingerprint.hpp"

#include <fmt/core.h>

#include "support/files.hpp"
#include "support/version.hpp"

namespace judge::grade {
namespace {

// A value as one field of a key.
std::string as_field(double number) { return fmt::format("{}", number); }
std::string as_field(Duration duration) { return std::to_string(duration.count()); }
std::string as_field(Bytes size) { return std::to_string(size.count); }
std::string as_field(const std::vector<std::string>& words) { return fingerprint(words); }

template <typename Value>
std::string as_field(const std::optional<Value>& value) {
  return value ? as_field(*value) : "unset";
}

template <typename... Values>
Digest digest_of_values(const Values&... values) {
  return key_of(as_field(values)...);
}

}  // namespace

Digest fingerprint(const std::vector<std::string>& words) {
  Hasher hasher;
  for (const auto& word : words) hasher.add(word);
  return hasher.finish();
}

Digest fingerprint(const Limits& limits) {
  return digest_of_values(limits.time, limits.memory, limits.output);
}

Digest fingerprint(const Comparison& rule,
                   const std::function<Digest(const fs::path&)>& identify_program) {
  const auto identify = [&](const std::optional<Tool>& tool) {
    return tool ? key_of(identify_program(tool->source), fingerprint(tool->args)) : "none";
  };
  Digest plain = key_of(static_cast<int>(rule.mode), rule.ignore_case, as_field(rule.absolute),
                        as_field(rule.relative), rule.exact_integers, identify(rule.checker),
                        identify(rule.interactor), static_cast<int>(rule.protocol));
  if (!rule.full_score) return plain;
  return key_of(plain, as_field(rule.full_score));
}

// Reports hold these digests and `judge merge` compares them, so a setting that is not used must
// not change one. That keeps the digests of earlier releases valid.
Digest fingerprint(const CaseData& data) {
  Digest plain = key_of(data.input.digest(), data.answer.digest(), as_field(data.checker_args));
  if (data.full_score) plain = key_of(plain, as_field(data.full_score));
  const auto add = [&](bool used, std::string_view setting, const auto& value) {
    if (used) plain = key_of(plain, setting, value());
  };
  add(!data.args.empty(), "args", [&] { return as_field(data.args); });
  add(!data.files.empty(), "files", [&] { return data.files.digest(); });
  add(data.comparison != nullptr, "compare", [&] { return data.comparison->digest; });
  add(!data.io.empty(), "io", [&] { return key_of(data.io.input, data.io.output); });
  add(!data.writes.empty(), "writes",
      [&] { return key_of(as_field(data.writes), data.written.digest()); });
  add(data.exit_code.has_value(), "exit_code", [&] { return *data.exit_code; });
  add(data.matches.has_value(), "matches", [&] { return *data.matches; });
  add(data.harness != nullptr, "harness", [&] {
    return key_of(data.harness->digest, static_cast<long long>(data.code_index), data.unit_test);
  });
  add(!data.runs_program(), "source", [&] {
    Hasher hasher;
    hasher.add(digest_of_values(data.source_rule.forbid, data.source_rule.require));
    for (const Provided& provided : data.provided_by_sets) {
      if (!provided.empty()) hasher.add(fingerprint(provided));
    }
    return hasher.finish();
  });
  return plain;
}

Digest fingerprint(const Course& course, const Problem& problem) {
  const auto by_text = [&](const fs::path& source) {
    return digest_of(toolchain::source_text(Blob::from_file(source), course.encoding));
  };
  Hasher hasher;
  if (!course.encoding.empty()) hasher.add(course.encoding);
  hasher.add(as_field(problem.points)).add(fingerprint(problem.limits));
  hasher.add(fingerprint(problem.comparison, by_text)).add(fingerprint(problem.languages));
  for (const auto& [id, limits] : problem.language_limits) {
    hasher.add(id).add(digest_of_values(limits.time, limits.memory, limits.output));
  }
  for (const auto& [id, language] : course.languages) {
    hasher.add(id).add(digest_of_values(
        language.extensions, language.compile, language.run, language.flags, language.extra_flags,
        language.time_factor, language.extra_time, language.memory_factor, language.extra_memory));
  }
  for (const auto& set : problem.sets) {
    hasher.add(key_of(set.name, as_field(set.weight), static_cast<int>(set.scoring), set.hidden,
                      std::ssize(set.cases)));
    for (std::size_t index = 0; index < set.cases.size(); ++index) {
      const Case& one = set.cases[index];
      if (one.is_void()) hasher.add(fmt::format("void {}", index));
      if (one.weight != 1) hasher.add(fmt::format("weight {} {}", index, one.weight));
    }
    if (!set.needs.empty()) hasher.add(key_of("needs", as_field(set.needs)));
    if (set.comparison) hasher.add(fingerprint(*set.comparison, by_text));
  }
  if (const auto& after = problem.after_timeouts) {
    hasher.add(key_of("after_timeouts", std::to_string(after->count), as_field(after->time)));
  }
  if (!problem.files.empty()) hasher.add(key_of("files", as_field(problem.files)));
  if (!problem.provided.empty()) hasher.add(key_of("provide", fingerprint(problem.provided)));
  if (problem.build) hasher.add(key_of("build", problem.build->command, problem.build->program));
  return hasher.finish();
}

Digest fingerprint_of_dependencies(const toolchain::Toolchain& toolchain, const Problem& problem,
                                   const Digest& environment_digest) {
  const auto by_files = [&](const fs::path& source) {
    return toolchain.files_digest(toolchain.course_source(source));
  };
  Digest digest = key_of(environment_digest, fingerprint(problem.comparison, by_files));
  for (const TestSet& set : problem.sets) {
    if (set.comparison) digest = key_of(digest, fingerprint(*set.comparison, by_files));
  }
  return digest;
}

const Digest& judge_fingerprint() {
  static const Digest digest = [] {
    const fs::path self = "/proc/self/exe";
    return key_of(version(), static_cast<long long>(fs::file_size(self)),
                  fs::last_write_time(self).time_since_epoch().count());
  }();
  return digest;
}

}  // namespace judge::grade
