#include "author/import/kattis/kattis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "author/import/kattis/steps.hpp"
#include "course/folders.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author {
namespace kattis {
namespace {

void read_kind(Job& job) {
  const Settings& settings = job.settings;
  const std::string version = settings.text("problem_format_version");
  job.legacy = version.empty() || version.starts_with("legacy");
  if (!job.legacy && !version.starts_with("2023-07") && !version.starts_with("2025-09")) {
    job.note(fmt::format("The format {} is unknown, and was read as 2025-09.", version));
  }
  const auto is = [&](const char* kind) {
    return settings.mentions("type", kind) || settings.mentions("validation", kind);
  };
  job.interactive = is("interactive");
  job.scoring = is("scoring");
  job.validator_scores = job.scoring && (!job.legacy || is("score"));
  for (const char* kind : {"multi-pass", "submit-answer"}) {
    if (!is(kind)) continue;
    throw UserError{settings.where(settings.has("type") ? "type" : "validation"),
                    fmt::format("a {} problem cannot be judged here", kind),
                    "only problems that run a program once for each input can be imported"};
  }
  for (const std::string& name : settings.keys("constants")) {
    const std::string key = "constants." + name;
    job.constants[name] = settings.text(settings.has(key + ".value") ? key + ".value" : key);
    job.constants[name + ".value"] = job.constants[name];
    for (const std::string& variant : settings.keys(key)) {
      job.constants[fmt::format("{}.{}", name, variant)] =
          settings.text(fmt::format("{}.{}", key, variant));
    }
  }
}

void read_sizes(Job& job) {
  const auto size = [&](const char* key, double fallback) {
    const double megabytes = job.settings.number(key, 1, 32 << 10).value_or(fallback);
    return mebibytes(static_cast<std::uint64_t>(std::ceil(megabytes)));
  };
  job.problem.limits.memory = size("limits.memory", 2048);
  job.problem.limits.output = size("limits.output", 8);
}

void read_allowed_languages(Job& job) {
  const std::map<std::string, Words> renamed{{"python3", {"python", "pypy"}}, {"cppgmp", {"cpp"}}};
  Words& allowed = job.problem.languages;
  Words unknown;
  for (const std::string& name : job.settings.words("languages")) {
    if (name == "all") return;
    for (const std::string& id : renamed.contains(name) ? renamed.at(name) : Words{name}) {
      const bool known = std::ranges::count(job.workspace.course.language_ids, id) > 0;
      if (std::ranges::count(allowed, id) == 0) (known ? allowed : unknown).push_back(id);
    }
  }
  if (!unknown.empty()) job.leave("languages " + some_of(unknown), "the course does not have them");
}

// Chooses one statement: English before other languages, and then Markdown before TeX.
void read_statement(Job& job) {
  auto files = job.package.files(job.at("statement"));
  if (files.empty()) files = job.package.files(job.at("problem_statement"));
  std::ranges::stable_sort(files, {}, [](const fs::path& file) {
    const std::string name = file.filename();
    const bool is_text =
        name.starts_with("problem.") && (name.ends_with(".md") || name.ends_with(".tex"));
    const bool english = file.stem() == "problem" || file.stem() == "problem.en";
    return std::tuple{!is_text, !english, !name.ends_with(".md")};
  });
  Words left;
  for (const fs::path& file : files) {
    if (job.problem.statement || (file.extension() != ".md" && file.extension() != ".tex")) {
      left.push_back(job.package.name_of(file));
      continue;
    }
    job.problem.statement = job.problem.folder / ("statement" + file.extension().string());
    write_file(*job.problem.statement, with_constants(job.package.read_text(file), job.constants));
  }
  if (!left.empty()) job.leave(some_of(left), "a problem has one statement, in Markdown or TeX");
}

void read_title(Job& job) {
  const Settings& settings = job.settings;
  const Words languages = settings.keys("name");
  std::string title = settings.text(languages.empty()         ? "name"
                                    : settings.has("name.en") ? "name.en"
                                                              : "name." + languages.front());
  if (title.empty() && job.problem.statement) {
    constexpr std::string_view macro = "\\problemname{";
    const std::string text = read_file(*job.problem.statement);
    if (const auto start = text.find(macro); start != std::string::npos) {
      const std::string rest = text.substr(start + macro.size());
      title = trim(rest.substr(0, rest.find_first_of("}\n")));
    }
  }
  if (!title.empty()) job.problem.title = title;
}

Words without(Words words, std::initializer_list<std::string_view> unwanted) {
  std::erase_if(words,
                [&](const std::string& word) { return std::ranges::count(unwanted, word) > 0; });
  return words;
}

void list_unused_settings(const Job& job) {
  Words keys = without(job.settings.keys(),
                       {"problem_format_version", "type", "name", "limits", "validation",
                        "validator_flags", "languages", "constants", "allow_file_writing"});
  for (const std::string& key :
       without(job.settings.keys("limits"),
               {"memory", "output", "time_limit", "time_multiplier", "time_multipliers",
                "time_resolution", "time_safety_margin"})) {
    keys.push_back("limits." + key);
  }
  if (!keys.empty())
    job.leave(some_of(keys) + " in problem.yaml", "there are no such settings here");
  if (ascii_lower(job.settings.text("allow_file_writing")) == "true") {
    job.leave("allow_file_writing", "a program can write files only in a case that has files");
  }
}

void list_unused_files(const Job& job) {
  Words names;
  for (const fs::path& path : course::entries_of(job.package.root()))
    names.push_back(path.filename());
  names = without(names, {"problem.yaml", "data", "statement", "problem_statement", "submissions",
                          "input_validators", "input_format_validators", "output_validator",
                          "output_validators", "domjudge-problem.ini", "include"});
  if (std::erase(names, "graders") > 0) job.leave("graders/", "sets are scored by their weights");
  for (std::string& name : names) name += course::is_folder(job.at(name)) ? "/" : "";
  if (!names.empty()) job.leave(some_of(names), "not used in judging here");
}

}  // namespace
}  // namespace kattis

void read_kattis_package(const ImportJob& start) {
  kattis::Job job{start, kattis::Settings{start.package, start.at("problem.yaml")}};
  kattis::read_kind(job);
  kattis::read_sizes(job);
  kattis::read_allowed_languages(job);
  kattis::read_test_data(job);
  kattis::read_included_files(job);
  kattis::read_validators(job);
  kattis::apply_arguments(job);
  auto submissions = kattis::read_submissions(job);
  kattis::try_programs(job, submissions);
  for (const auto& submission : submissions) job.problem.submissions.push_back(submission.sample);
  kattis::read_statement(job);
  kattis::read_title(job);
  kattis::list_unused_settings(job);
  kattis::list_unused_files(job);
}

}  // namespace judge::author
