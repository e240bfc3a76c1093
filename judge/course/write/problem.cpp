#include <fmt/format.h>

#include <array>
#include <map>

#include "course/case_data.hpp"
#include "course/folders.hpp"
#include "course/quantities.hpp"
#include "course/write/case_entries.hpp"
#include "course/writer.hpp"
#include "course/yaml/document.hpp"
#include "course/yaml/spelling.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

using Entries = std::vector<Entry>;

Entries limit_entries(const LimitOverrides& limits) {
  Entries entries;
  if (limits.time) entries.push_back({"time", spell(*limits.time)});
  if (limits.memory) entries.push_back({"memory", spell(*limits.memory)});
  if (limits.output) entries.push_back({"output", spell(*limits.output)});
  return entries;
}

Entry limits_entry(const Problem& problem) {
  Entries entries =
      limit_entries({problem.limits.time, problem.limits.memory, problem.limits.output});
  if (const auto& after = problem.after_timeouts) {
    entries.push_back(nested_entry(
        "after_timeouts", {{"count", std::to_string(after->count)}, {"time", spell(after->time)}}));
  }
  for (const auto& [language, limits] : problem.language_limits) {
    entries.push_back(nested_entry(spell_text(language), limit_entries(limits)));
  }
  return nested_entry("limits", entries);
}

Entries built_in_comparison(const Comparison& rule) {
  Entries entries;
  if (rule.mode != Comparison::Mode::tokens) {
    constexpr std::array names{"tokens", "lines", "exact", "ending", "contains"};
    entries.push_back({"mode", names.at(static_cast<std::size_t>(rule.mode))});
  }
  if (rule.ignore_case) entries.push_back({"ignore_case", "true"});
  if (rule.absolute && rule.absolute == rule.relative) {
    entries.push_back({"float", fmt::format("{}", *rule.absolute)});
  } else {
    if (rule.absolute) entries.push_back({"absolute", fmt::format("{}", *rule.absolute)});
    if (rule.relative) entries.push_back({"relative", fmt::format("{}", *rule.relative)});
  }
  if (rule.exact_integers) entries.push_back({"exact_integers", "true"});
  return entries;
}

Entries set_settings(const TestSet& set) {
  Entries entries;
  if (set.weight != set.weight_of_cases()) {
    entries.push_back({"weight", fmt::format("{}", set.weight)});
  }
  if (set.scoring == TestSet::Scoring::all) entries.push_back({"scoring", "all"});
  if (set.hidden) entries.push_back({"hidden", "true"});
  if (!set.validator_args.empty()) {
    entries.push_back({"validator_args", spell_list(set.validator_args)});
  }
  if (!set.checker_args.empty()) entries.push_back({"checker_args", spell_list(set.checker_args)});
  if (set.full_score) entries.push_back({"full_score", fmt::format("{}", *set.full_score)});
  if (!set.needs.empty()) entries.push_back({"needs", spell_list(set.needs)});
  if (set.memory_check) entries.push_back({"memory_check", "true"});
  return entries;
}

class ProblemWriter {
 public:
  ProblemWriter(const Problem& problem, const fs::path& course, const Companions& companions)
      : problem_{problem},
        old_course_{problem.folder.parent_path().parent_path()},
        course_{fs::absolute(course).lexically_normal()},
        folder_{course_ / "problems" / problem.id},
        companions_{companions} {}

  void write() {
    if (problem_.statement) copy(*problem_.statement, folder_ / problem_.statement->filename());
    for (const TestSet& set : problem_.sets) write_set(set);

    entries_.push_back({"title", spell_text(problem_.title)});
    add_list("aliases", problem_.aliases);
    entries_.push_back({"points", fmt::format("{}", problem_.points)});
    if (problem_.withheld_points > 0) {
      entries_.push_back({"withheld_points", fmt::format("{}", problem_.withheld_points)});
    }
    entries_.push_back(limits_entry(problem_));
    add_list("files", problem_.files);
    add_provided(problem_.provided, folder_, entries_);
    if (const auto& build = problem_.build) {
      entries_.push_back(nested_entry("build", {{"command", spell_text(build->command)},
                                                {"program", spell_text(build->program)}}));
    }
    add_io();
    if (problem_.reference)
      entries_.push_back({"reference", copy_program(*problem_.reference, folder_)});
    add_validators();
    if (problem_.generator) {
      entries_.push_back({"generator", copy_program(*problem_.generator, folder_)});
      add_list("stress", problem_.stress);
    }
    if (const Entries rule = comparison_entries(problem_.comparison, folder_); !rule.empty()) {
      entries_.push_back(nested_entry("compare", rule));
    }
    add_list("languages", problem_.languages);
    add_submissions();
    write_file(folder_ / "problem.yaml", block_map(entries_));
  }

 private:
  static void copy(const fs::path& from, const fs::path& to) {
    if (from == to) return;
    if (is_folder(from)) {
      for (const fs::path& entry : entries_of(from)) copy(entry, to / entry.filename());
      return;
    }
    fs::create_directories(to.parent_path());
    Blob::from_file(from).save_to(to);
  }

  // Files keep their place in the course, so that `#include "../shared.h"` still works.
  [[nodiscard]] fs::path new_place(const fs::path& file) const {
    if (is_within(file, problem_.folder)) return folder_ / file.lexically_relative(problem_.folder);
    if (is_within(file, old_course_)) return course_ / file.lexically_relative(old_course_);
    return folder_ / "programs" / file.parent_path().filename() / file.filename();
  }

  // Copies a program with its companions, and returns its path as a file in `from` spells it.
  std::string copy_program(const fs::path& source, const fs::path& from) {
    const fs::path place = new_place(source);
    copy(source, place);
    for (const fs::path& companion : companions_(source)) {
      const fs::path beside = (place.parent_path() / companion).lexically_normal();
      if (is_within(beside, course_))
        copy((source.parent_path() / companion).lexically_normal(), beside);
    }
    return spell_text(place.lexically_relative(from).string());
  }

  // Writes tests/<name>.yaml, and its large data into tests/<name>/.
  void write_set(const TestSet& set) {
    const fs::path tests = folder_ / "tests";
    Entries settings = set_settings(set);
    if (set.comparison)
      settings.push_back(nested_entry("compare", comparison_entries(*set.comparison, tests)));
    add_provided(set.provided, tests, settings);
    std::string text = block_map(settings) + "cases:\n";

    std::size_t number = 0;
    std::map<Digest, std::string> data_files;  // Many cases may be given the same file.
    const PlaceData place = [&](const Blob& data,
                                std::string_view extension) -> std::optional<std::string> {
      // Unusual line ends are safer in a file of their own, which nobody opens to edit the set.
      if (fits_inline(data) && has_whole_lines(data) && is_clean_text(data) &&
          text.size() < yaml::max_file_bytes / 4) {
        return std::nullopt;
      }
      std::string name = fmt::format("{}/{}.{}", set.name, number, extension);
      if (extension == "data") {
        name = fmt::format("{}/{}.data", set.name, data_files.size() + 1);
        const auto [known, fresh] = data_files.emplace(data.digest(), name);
        if (!fresh) return known->second;
      }
      fs::create_directories(tests / set.name);
      data.save_to(tests / name);
      return name;
    };
    for (Case one : set.cases) {
      if (one.name == std::to_string(++number)) one.name.clear();
      text += block_item(
          one.unit ? unit_entries(one, place) : case_entries(one, Spelling::natural, place), 2);
    }
    write_file(tests / (set.name + ".yaml"), text);
  }

  Entries unit_entries(Case one, const PlaceData& place) {
    const UnitTest unit = *one.unit;
    // The loader adds the test's name to the one that is written.
    if (!unit.name.empty() && one.name.ends_with(unit.name)) {
      one.name = std::string{trim(one.name.substr(0, one.name.size() - unit.name.size()))};
    }
    Entries entries = case_entries(one, Spelling::natural, place);
    const fs::path file = new_place(unit.file);
    if (file != unit.file) FileSet{file.filename(), unit.content}.write_to(file.parent_path());
    entries.push_back({"unit", spell_text(file.lexically_relative(folder_ / "tests").string())});
    if (!unit.name.empty()) entries.push_back({"tests", spell_list({unit.name})});
    return entries;
  }

  void add_provided(const Provided& provided, const fs::path& from, Entries& entries) {
    ByLanguage<std::string> paths;
    for (const auto& [language, one] : provided.values) {
      const fs::path place = new_place(one.folder);
      if (place != one.folder) one.files.write_to(place);
      paths.values[language] = spell_text(place.lexically_relative(from).string());
    }
    if (!paths.empty()) entries.push_back({"provide", spell_by_language(paths)});
  }

  void add_io() {
    Entries entries;
    if (!problem_.io.input.empty()) entries.push_back({"input", spell_text(problem_.io.input)});
    if (!problem_.io.output.empty()) entries.push_back({"output", spell_text(problem_.io.output)});
    if (!entries.empty()) entries_.push_back(nested_entry("io", entries));
  }

  void add_list(const char* key, const std::vector<std::string>& texts) {
    if (!texts.empty()) entries_.push_back({key, spell_list(texts)});
  }

  void add_validators() {
    std::vector<std::string> items;
    for (const Tool& tool : problem_.validators) {
      const std::string file = copy_program(tool.source, folder_);
      items.push_back(tool.args.empty()
                          ? file
                          : fmt::format("{{file: {}, args: {}}}", file, spell_list(tool.args)));
    }
    if (items.empty()) return;
    entries_.push_back(
        {"validator", items.size() == 1 ? items[0] : "\n  - " + join(items, "\n  - ")});
  }

  Entries comparison_entries(const Comparison& rule, const fs::path& from) {
    const std::optional<Tool>& tool = rule.checker ? rule.checker : rule.interactor;
    Entries entries;
    if (tool) {
      if (rule.interactor)
        entries.push_back({"interactor", copy_program(rule.interactor->source, from)});
      if (rule.checker) entries.push_back({"checker", copy_program(rule.checker->source, from)});
      entries.push_back(
          {"protocol", rule.protocol == Comparison::Protocol::kattis ? "kattis" : "testlib"});
      if (!tool->args.empty()) entries.push_back({"args", spell_list(tool->args)});
      if (rule.full_score) entries.push_back({"full_score", fmt::format("{}", *rule.full_score)});
    } else {
      entries = built_in_comparison(rule);
    }
    return entries;
  }

  void add_submissions() {
    const fs::path old_submissions = old_course_ / "submissions" / problem_.id;
    Entries entries;
    for (const SampleSubmission& sample : problem_.submissions) {
      if (!is_file(sample.file) && !is_folder(sample.file)) continue;
      const fs::path name = is_within(sample.file, old_submissions)
                                ? sample.file.lexically_relative(old_submissions)
                                : sample.file.filename();
      copy(sample.file, course_ / "submissions" / problem_.id / name);
      std::vector<std::string> codes;
      for (const Verdict verdict : sample.expected) codes.emplace_back(code_of(verdict));
      entries.push_back(
          {spell_text(name.string()), codes.size() == 1 ? codes[0] : spell_list(codes)});
    }
    if (!entries.empty()) entries_.push_back(nested_entry("submissions", entries));
  }

  const Problem& problem_;
  fs::path old_course_;
  fs::path course_;
  fs::path folder_;
  const Companions& companions_;
  Entries entries_;
};

}  // namespace

void write_problem(const Problem& problem, const fs::path& course_folder,
                   const Companions& companions) {
  ProblemWriter{problem, course_folder, companions}.write();
}

}  // namespace judge::course
