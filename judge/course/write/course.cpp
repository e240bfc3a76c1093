#include <fmt/format.h>

#include "course/quantities.hpp"
#include "course/writer.hpp"
#include "course/yaml/spelling.hpp"
#include "support/files.hpp"

namespace judge::course {
namespace {

std::vector<Entry> language_entries(const LanguageSettings& language) {
  std::vector<Entry> entries;
  const auto add = [&](const char* key, const auto& value, const auto& spelled) {
    if (value) entries.push_back({key, spelled(*value)});
  };
  const auto as_text = [](const std::string& text) { return spell_text(text); };
  const auto as_number = [](double number) { return fmt::format("{}", number); };
  const auto as_quantity = [](auto quantity) { return spell(quantity); };
  add("name", language.name, as_text);
  add("extensions", language.extensions, spell_list);
  add("package", language.package, as_text);
  add("compile", language.compile, spell_list);
  add("run", language.run, spell_list);
  add("flags", language.flags, spell_list);
  add("extra_flags", language.extra_flags, spell_list);
  add("readable", language.readable, spell_list);
  add("time_factor", language.time_factor, as_number);
  add("extra_time", language.extra_time, as_quantity);
  add("memory_factor", language.memory_factor, as_number);
  add("extra_memory", language.extra_memory, as_quantity);
  if (language.environment) {
    std::vector<Entry> variables;
    for (const auto& [name, value] : *language.environment) {
      variables.push_back({spell_text(name), spell_text(value)});
    }
    entries.push_back(nested_entry("environment", variables));
  }
  return entries;
}

}  // namespace

void write_course(const Course& course, const fs::path& folder) {
  std::vector<Entry> assignments;
  for (const auto& [name, assignment] : course.assignments) {
    assignments.push_back({spell_text(name), spell_list(assignment.problems)});
  }
  std::vector<Entry> languages;
  for (const auto& [id, language] : course.languages) {
    languages.push_back(nested_entry(spell_text(id), language_entries(language)));
  }

  std::vector<Entry> entries;
  if (!course.secret.empty()) entries.push_back({"secret", spell_text(course.secret)});
  if (!course.encoding.empty()) entries.push_back({"encoding", spell_text(course.encoding)});
  if (!assignments.empty()) entries.push_back(nested_entry("assignments", assignments));
  if (!languages.empty()) entries.push_back(nested_entry("languages", languages));
  if (!entries.empty()) write_file_atomically(folder / "course.yaml", block_map(entries));
}

}  // namespace judge::course
