#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>

#include "author/import/kattis/steps.hpp"
#include "course/folders.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "syntax/main_function.hpp"
#include "toolchain/source_file.hpp"

namespace judge::author::kattis {
namespace {

// A program of the package is one file or one folder.
struct Sources {
  std::vector<fs::path> files{};  // Those that are compiled, the main one first.
  std::string obstacle{};         // Why it cannot be imported, if it cannot.
};

// The file must be in a language of the course.
syntax::Family family_of(const Job& job, const fs::path& file) {
  const auto& toolchain = job.workspace.toolchain;
  return toolchain.language(toolchain.course_source(file).language).family;
}

bool looks_like_main(const Job& job, const fs::path& file) {
  const std::string stem = ascii_lower(file.stem().string());
  const auto text = toolchain::source_text(Blob::from_file(file), job.workspace.course.encoding);
  return stem == "main" || stem == "__main__" || syntax::has_main(text, family_of(job, file));
}

Sources sources_of(const Job& job, const fs::path& program) {
  Sources sources{job.package.files(program)};
  std::erase_if(sources.files, [&](const fs::path& file) {
    return !job.workspace.toolchain.language_of(file.filename());
  });
  if (sources.files.empty()) return {{}, "not in a language of the course"};
  std::stable_partition(sources.files.begin(), sources.files.end(),
                        [&](const fs::path& file) { return looks_like_main(job, file); });
  const std::string start = Blob::from_file(sources.files.front()).slice(0, 100);
  if (start.starts_with("#!") && contains(start.substr(0, start.find('\n')), "python2")) {
    return {{}, "in Python 2, which is not supported"};
  }
  return sources;
}

// A declared encoding may hold only for this import, so sources are converted from it, as the test
// data is. After a guess they keep their bytes, so that the right encoding can be declared later.
void stage_file(const Job& job, const fs::path& from, const fs::path& to) {
  std::string content = read_file(from);
  const bool has_language = job.workspace.toolchain.language_of(from.filename()).has_value();
  if ((has_language || toolchain::is_header(from)) && !is_utf8(content)) {
    const std::string& declared = job.workspace.course.encoding;
    const auto family = has_language ? family_of(job, from) : syntax::Family::cpp;
    const auto source = toolchain::text_for_compiler(Blob::from_file(from), family, declared);
    if (!source.guessed_encoding.empty()) {
      job.package.warn_of_guess(from, source.guessed_encoding, "its string literals and names");
    } else if (!declared.empty()) {
      content = source.text;
    }
  }
  write_file(to, with_constants(std::move(content), job.constants));
}

// Copies a validator and the files beside it into the problem. Returns the file to compile.
fs::path stage_validator(const Job& job, const fs::path& program, const Sources& sources) {
  const auto place = [&](const fs::path& file) {
    return job.problem.folder / job.package.name_of(file);
  };
  const fs::path folder = course::is_folder(program) ? program : program.parent_path();
  for (const fs::path& file : job.package.files(folder)) {
    stage_file(job, file, place(file));
    if (folder == program && (file == folder / "build" || file == folder / "run")) {
      job.leave(job.package.name_of(file),
                "scripts are not run; the source beside it is compiled as usual");
    }
  }
  fs::path main = place(sources.files.front());
  if (sources.files.size() == 1 || !is_c_or_cpp(family_of(job, main))) return main;

  std::string text = "// A program is compiled from one file, so this joins the validator's.\n";
  for (const fs::path& file : sources.files) {
    text += fmt::format("#include \"{}\"\n", file.lexically_relative(folder).string());
  }
  fs::path joined = place(folder / ("all_sources" + main.extension().string()));
  write_file(joined, text);
  return joined;
}

void read_input_validators(Job& job) {
  for (const char* folder : {"input_validators", "input_format_validators"}) {
    for (const fs::path& program : job.package.entries(job.at(folder))) {
      if (toolchain::is_header(program)) continue;
      const Sources sources = sources_of(job, program);
      if (sources.files.empty()) {
        job.leave(job.package.name_of(program), sources.obstacle);
        continue;
      }
      job.problem.validators.push_back({stage_validator(job, program, sources)});
      job.validator_names.push_back(program.filename());
    }
  }
}

std::vector<fs::path> output_validators(const Job& job) {
  if (!job.package.entries(job.at("output_validator")).empty()) return {job.at("output_validator")};
  auto programs = job.package.entries(job.at("output_validators"));
  std::erase_if(programs, toolchain::is_header);
  return programs;
}

void read_output_validator(Job& job) {
  const auto programs = output_validators(job);
  const bool custom =
      job.legacy ? job.settings.mentions("validation", "custom") : !programs.empty();
  if (!custom && !job.interactive) {
    for (const fs::path& program : programs) {
      job.leave(job.package.name_of(program), "problem.yaml does not say `validation: custom`");
    }
    return;
  }
  const Sources sources =
      programs.empty() ? Sources{{}, "missing"} : sources_of(job, programs.front());
  if (sources.files.empty()) {
    throw UserError{
        job.package.where(programs.empty() ? job.at("problem.yaml") : programs.front()),
        "this problem cannot be judged without its output validator, which is " + sources.obstacle,
        "put one into the package, in one of " + join(job.workspace.course.language_ids, ", ")};
  }
  for (std::size_t i = 1; i < programs.size(); ++i) {
    job.leave(job.package.name_of(programs[i]),
              "a problem has one checker, so what only this one rejects will be accepted");
  }
  Comparison& rule = job.problem.comparison;
  (job.interactive ? rule.interactor : rule.checker) =
      Tool{stage_validator(job, programs.front(), sources)};
  rule.protocol = Comparison::Protocol::kattis;
}

struct Expectation {
  Words required{};   // At least one case must get one of these verdicts.
  Words permitted{};  // Every case must get one of these.
};

Expectation expectation_for(const Job& job, const Settings& overrides, const fs::path& name) {
  const Words any{"AC", "WA", "TLE", "RTE"};
  const std::map<std::string, Expectation> by_folder{
      {"accepted", {{"AC"}, {"AC"}}},
      {"wrong_answer", {{"WA"}, {"WA"}}},
      {"time_limit_exceeded", {{"TLE"}, job.legacy ? Words{"TLE", "WA"} : Words{"TLE"}}},
      {"run_time_error", {{"RTE"}, job.legacy ? any : Words{"RTE"}}},
      {"partially_accepted", {{"WA", "TLE", "RTE"}, any}},
      {"rejected", {{"WA", "TLE", "RTE"}, any}},
      {"brute_force", {{"TLE", "RTE"}, {"TLE", "RTE"}}}};
  const auto found = by_folder.find(*name.begin());
  Expectation expectation = found == by_folder.end() ? Expectation{} : found->second;
  for (const std::string& glob : overrides.keys()) {
    if (::fnmatch(glob.c_str(), name.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) != 0) continue;
    if (overrides.has(glob + ".permitted")) {
      expectation.required = expectation.permitted = overrides.words(glob + ".permitted");
    }
    if (overrides.has(glob + ".required"))
      expectation.required = overrides.words(glob + ".required");
  }
  return expectation;
}

// The format has no verdict for memory: running out of it is a run-time error there.
std::vector<Verdict> verdicts_for(const Words& codes) {
  std::vector<Verdict> verdicts;
  for (const std::string& code : codes) {
    if (code == "RTE")
      verdicts.insert(verdicts.end(), {Verdict::runtime_error, Verdict::memory_limit});
    if (const auto verdict = parse_verdict(code)) verdicts.push_back(*verdict);
  }
  return verdicts;
}

fs::path place_for_submission(const Job& job, const fs::path& name, const fs::path& source) {
  const fs::path home = job.staged("submissions") / job.problem.id;
  const std::string extension = source.extension();
  fs::path place = home / (name.stem().string() + extension);
  for (int n = 1; fs::exists(place); ++n) {
    place = home / fmt::format("{}_{}{}{}", name.stem().string(), name.begin()->string(),
                               n == 1 ? "" : std::to_string(n), extension);
  }
  return place;
}

}  // namespace

void read_validators(Job& job) {
  read_input_validators(job);
  read_output_validator(job);
}

std::vector<Submission> read_submissions(Job& job) {
  const Settings overrides{job.package, job.at("submissions/submissions.yaml")};
  std::vector<Submission> submissions;
  std::map<std::string, Words> left;  // By reason.
  for (const fs::path& folder : job.package.entries(job.at("submissions"))) {
    for (const fs::path& program : job.package.entries(folder)) {
      const fs::path name = program.lexically_relative(job.at("submissions"));
      const Expectation expectation = expectation_for(job, overrides, name);
      const auto expected = verdicts_for(expectation.required);
      Sources sources = sources_of(job, program);
      if (!sources.files.empty() && job.package.files(program).size() > 1) {
        sources.obstacle = "a submission is one file";
      }
      if (expected.empty()) sources.obstacle = "nothing says what verdict they must get";
      const auto& allowed = job.problem.languages;
      if (sources.obstacle.empty() && !allowed.empty() &&
          std::ranges::count(allowed, job.workspace.toolchain.language_of(
                                          sources.files[0].filename(), allowed)) == 0) {
        sources.obstacle = "the problem does not allow their language";
      }
      if (!sources.obstacle.empty()) {
        left[sources.obstacle].push_back(name);
        continue;
      }
      const fs::path place = place_for_submission(job, name, sources.files.front());
      stage_file(job, sources.files.front(), place);
      submissions.push_back({{place, expected}, verdicts_for(expectation.permitted), name});
    }
  }
  for (const auto& [reason, names] : left) job.leave("submissions " + some_of(names), reason);
  return submissions;
}

}  // namespace judge::author::kattis
