#include <fmt/format.h>

#include <algorithm>

#include "author/companions.hpp"
#include "author/import/kattis/globs.hpp"
#include "author/import/kattis/steps.hpp"
#include "course/folders.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author::kattis {
namespace {

bool has(const Words& words, const std::string& word) {
  return std::ranges::count(words, word) > 0;
}

// What a package asks of a submission, in some or all of the cases.
struct Rule {
  Words required{};   // At least one case must get one of these verdicts.
  Words permitted{};  // Every case must get one of these, unless it is empty.
  std::string use_for_time_limit{};
  std::string cases = "*";

  [[nodiscard]] bool opts_out() const { return has({"false", "no", "off"}, use_for_time_limit); }
};

Rule rule_of_folder(const Job& job, const std::string& folder) {
  const Words any{"AC", "WA", "TLE", "RTE"};
  const std::map<std::string, Rule> by_folder{
      {"accepted", {{"AC"}, {"AC"}}},
      {"wrong_answer", {{"WA"}, {"WA"}}},
      {"time_limit_exceeded", {{"TLE"}, job.legacy ? Words{"TLE", "WA"} : Words{"TLE"}}},
      {"run_time_error", {{"RTE"}, job.legacy ? any : Words{"RTE"}}},
      {"partially_accepted", {{"WA", "TLE", "RTE"}, any}},
      {"rejected", {{"WA", "TLE", "RTE"}, any}},
      {"brute_force", {{"TLE", "RTE"}, {"TLE", "RTE"}}}};
  Rule rule = by_folder.contains(folder) ? by_folder.at(folder) : Rule{};
  // The legacy format measures only the accepted submissions.
  if (job.legacy && folder == "wrong_answer") rule.use_for_time_limit = "false";
  return rule;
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

// What submissions.yaml and the name of its folder say about one submission.
class Metadata {
 public:
  Metadata(const Job& job, const Settings& file, const fs::path& name)
      : file_{file}, folder_{*name.begin()}, usual_{rule_of_folder(job, folder_)} {
    for (const std::string& glob : file.keys()) {
      if (glob_matches(glob, name)) globs_.push_back(glob);
    }
  }

  // Returns the value that the last matching glob gives to the key.
  [[nodiscard]] std::string text(const std::string& key) const {
    std::string found;
    for (const std::string& glob : globs_) {
      const std::string path = fmt::format("{}.{}", glob, key);
      if (file_.has(path)) found = file_.text(path);
    }
    return found;
  }

  [[nodiscard]] Submission submission() const {
    Rule verdicts = usual_;
    for (const std::string& glob : globs_) {
      if (file_.has(glob + ".permitted")) verdicts.required = file_.words(glob + ".permitted");
      verdicts = changed(verdicts, glob);
    }
    Submission made;
    made.sample.expected = verdicts_for(verdicts.required);
    made.permitted = verdicts_for(verdicts.permitted);
    for (const Rule& rule : rules()) {
      if (rule.opts_out()) continue;
      const std::string& use = rule.use_for_time_limit;
      if (use == "lower" || (!rule.permitted.empty() && !has(rule.permitted, "TLE"))) {
        made.lower_bound.push_back(rule.cases);
      }
      if (use == "upper" || rule.required == Words{"TLE"}) made.upper_bound.push_back(rule.cases);
    }
    return made;
  }

 private:
  [[nodiscard]] Rule changed(Rule rule, const std::string& key) const {
    if (file_.has(key + ".required")) rule.required = file_.words(key + ".required");
    if (file_.has(key + ".permitted")) rule.permitted = file_.words(key + ".permitted");
    if (file_.has(key + ".use_for_time_limit")) {
      rule.use_for_time_limit = ascii_lower(file_.text(key + ".use_for_time_limit"));
    }
    return rule;
  }

  // A glob that is the folder's name changes the folder's rule. Any other adds a rule of its own.
  [[nodiscard]] std::vector<Rule> rules() const {
    std::vector<Rule> all{changed(usual_, folder_)};
    const bool folder_states_rule = file_.has(folder_ + ".permitted") ||
                                    file_.has(folder_ + ".required") ||
                                    file_.has(folder_ + ".use_for_time_limit");
    for (const std::string& glob : globs_) {
      const Rule whole = changed({}, glob);
      if (glob != folder_) all.push_back(whole);
      // Each rule that is written needs its own opt-out, but an unwritten one has no place for it.
      if (whole.opts_out() && !folder_states_rule) all.front().use_for_time_limit = "false";
      for (const std::string& cases : file_.keys(glob)) {
        const Rule part{.use_for_time_limit = whole.opts_out() ? "false" : "", .cases = cases};
        all.push_back(changed(part, fmt::format("{}.{}", glob, cases)));
      }
    }
    return all;
  }

  const Settings& file_;
  std::string folder_;
  Rule usual_;
  Words globs_;
};

// Returns the extension that gives a file the language which the package means, if there is one.
std::optional<std::string> extension_for(const Job& job, const fs::path& file, std::string code) {
  if (code.empty() && file.extension() == ".C") code = "cpp";
  if (code.empty()) return file.extension();
  if (code.starts_with("python3")) code = "python";
  if (code.ends_with("gmp")) code.resize(code.size() - 3);
  if (!has(job.workspace.course.language_ids, code)) return std::nullopt;
  const toolchain::Toolchain& toolchain = job.workspace.toolchain;
  if (toolchain.language_of(file.filename()) == code) return file.extension();
  return toolchain.language(code).extensions.front();
}

// Whether the entry file does not depend on other files, nor any on its name.
bool stands_alone(const Job& job, const fs::path& program, const Sources& sources,
                  const std::string& language) {
  if (job.problem.provided.find(language) != nullptr) return false;
  if (!course::is_folder(program)) return true;
  const fs::path& entry = sources.files.front();
  const auto is_data = [&](const fs::path& file) {
    return !job.workspace.toolchain.language_of(file.filename());
  };
  return (sources.files.size() == 1 || family_of(job, entry) == syntax::Family::python) &&
         companions_in(job.workspace.course)(entry).empty() &&
         std::ranges::none_of(job.package.files(program), is_data);
}

// Copies a submission into the folder `place`, without its files in other languages. Returns false
// if the judge would start it in another file than the package means.
bool stage_folder(const Job& job, const fs::path& program, const Sources& sources,
                  const std::string& extension, const fs::path& place) {
  const toolchain::Toolchain& toolchain = job.workspace.toolchain;
  const fs::path& entry = sources.files.front();
  const auto name_of = [&](const fs::path& file) {
    fs::path name = file == program ? file.filename() : file.lexically_relative(program);
    return file.extension() == entry.extension() ? name.replace_extension(extension) : name;
  };
  for (const fs::path& file : job.package.files(program)) {
    const bool is_other_language = toolchain.language_of(file.filename()) &&
                                   file.extension() != entry.extension() &&
                                   std::ranges::count(sources.files, file) == 0;
    if (!is_other_language) stage_file(job, file, place / name_of(file));
  }
  const toolchain::Source found = toolchain.course_source(place);
  const syntax::Family family = toolchain.language(found.language).family;
  if (is_c_or_cpp(family) ||
      (found.file_name == name_of(entry) && found.possible_entries.empty())) {
    return true;
  }
  const std::string module = replace_all(name_of(entry).replace_extension().string(), "/", ".");
  if (family != syntax::Family::python || module.find_first_of("\"\\\n") != std::string::npos) {
    return false;
  }
  write_file(
      place / "__main__.py",
      fmt::format("import runpy\n\nrunpy.run_module(\"{}\", run_name=\"__main__\")\n", module));
  return true;
}

// Copies the submission's source and fills in its place. Returns why it cannot, if it cannot.
std::string stage(const Job& job, const fs::path& program, const Metadata& metadata,
                  Submission& submission) {
  if (submission.sample.expected.empty()) return "nothing says what verdict they must get";
  const Sources sources = sources_of(job, program, metadata.text("entrypoint"));
  if (sources.files.empty()) return sources.obstacle;
  const auto extension = extension_for(job, sources.files.front(), metadata.text("language"));
  if (!extension) return "not in a language of the course";

  const std::string file_name = program.stem().string() + *extension;
  const Words& allowed = job.problem.languages;
  const auto language = job.workspace.toolchain.language_of(file_name, allowed);
  if (!allowed.empty() && !has(allowed, language.value_or(""))) {
    return "the problem does not allow their language";
  }
  const std::string label = program.parent_path().filename();
  fs::path& place = submission.sample.file;
  if (stands_alone(job, program, sources, language.value_or(""))) {
    place = place_for_solution(job, file_name, label);
    stage_file(job, sources.files.front(), place);
    return "";
  }
  place = place_for_solution(job, program.stem(), label);
  if (stage_folder(job, program, sources, *extension, place)) return "";
  return "another of their files would start the program here";
}

}  // namespace

std::vector<Submission> read_submissions(Job& job) {
  const Settings file{job.package, job.at("submissions/submissions.yaml")};
  std::vector<Submission> submissions;
  std::map<std::string, Words> left;  // By reason.
  for (const fs::path& folder : job.package.entries(job.at("submissions"))) {
    for (const fs::path& program : job.package.entries(folder)) {
      const fs::path name = program.lexically_relative(job.at("submissions"));
      const Metadata metadata{job, file, name};
      Submission submission = metadata.submission();
      submission.name = name;
      if (const std::string obstacle = stage(job, program, metadata, submission);
          obstacle.empty()) {
        submissions.push_back(std::move(submission));
      } else {
        left[obstacle].push_back(name);
      }
    }
  }
  for (const auto& [reason, names] : left) job.leave("submissions " + some_of(names), reason);
  return submissions;
}

}  // namespace judge::author::kattis
