#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>

#include "author/kattis_import.hpp"
#include "course/folders.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author::kattis {
namespace {

// A program of the package is one file or one folder.
struct Sources {
  std::vector<fs::path> files{};  // Those that are compiled, the main one first.
  std::string obstacle{};
};

bool looks_like_main(const fs::path& file) {
  const std::string stem = ascii_lower(file.stem().string());
  const std::string text = read_file(file);
  return stem == "main" || stem == "__main__" || contains(text, " main(") ||
         contains(text, " main (") || contains(text, "\nmain(") || contains(text, "__main__");
}

Sources sources_of(const Job& job, const fs::path& program) {
  Sources sources{job.package.files(program)};
  std::erase_if(sources.files, [&](const fs::path& file) {
    return !job.workspace.toolchain.language_of(file.filename());
  });
  if (sources.files.empty()) return {{}, "not in a language of the course"};
  std::stable_partition(sources.files.begin(), sources.files.end(), looks_like_main);
  const std::string start = Blob::from_file(sources.files.front()).slice(0, 100);
  if (start.starts_with("#!") && contains(start.substr(0, start.find('\n')), "python2")) {
    return {{}, "in Python 2, which is not supported"};
  }
  return sources;
}

void stage_file(const Job& job, const fs::path& from, const fs::path& to) {
  write_file(to, with_constants(read_file(from), job.constants));
}

// Copies a validator with the files beside it, and gives its main file.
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
  const auto language = job.workspace.toolchain.language_of(main.filename());
  if (sources.files.size() == 1 || (language != "c" && language != "cpp")) return main;

  std::string text = "// A program is compiled from one file, so this joins the validator's.\n";
  for (const fs::path& file : sources.files) {
    text += fmt::format("#include \"{}\"\n", file.lexically_relative(folder).string());
  }
  fs::path joined = place(folder / ("all_sources" + main.extension().string()));
  write_file(joined, text);
  return joined;
}

bool is_header(const fs::path& file) {
  return file.extension() == ".h" || file.extension() == ".hpp";
}

void read_input_validators(Job& job) {
  for (const char* folder : {"input_validators", "input_format_validators"}) {
    for (const fs::path& program : job.package.entries(job.at(folder))) {
      if (is_header(program)) continue;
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
  std::erase_if(programs, is_header);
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
  Words required{};   // Some case gets one of these,
  Words permitted{};  // and every case one of these.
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
