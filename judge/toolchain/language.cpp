#include "toolchain/language.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"
#include "toolchain/table.hpp"

namespace judge::toolchain {
namespace {

template <typename T>
void replace_if_set(T& value, const std::optional<T>& setting) {
  if (setting) value = *setting;
}

// "tools/lua" is a program in the course; "lua" is one on PATH.
void anchor_program(Words& command, const std::filesystem::path& course) {
  if (command.empty() || !contains(command.front(), "/") || contains(command.front(), "{")) return;
  command.front() = (course / command.front()).lexically_normal().string();
}

void apply_commands(Language& language, const LanguageSettings& settings, const Course& course) {
  replace_if_set(language.compile, settings.compile);
  replace_if_set(language.run, settings.run);
  if (language.run.empty() && !language.compile.empty()) language.run = {"{program}"};
  language.own_compile_command = settings.compile.has_value();
  // The syntax has to be checked by the interpreter that will run it.
  if (language.family == Family::python && !settings.compile) {
    language.compile.front() = language.run.front();
  }
  anchor_program(language.compile, course.folder);
  anchor_program(language.run, course.folder);

  replace_if_set(language.flags, settings.flags);
  for (const auto& flag : settings.extra_flags.value_or(Words{})) language.flags.push_back(flag);
}

void apply_settings(Language& language, const LanguageSettings& settings, const Course& course) {
  replace_if_set(language.name, settings.name);
  replace_if_set(language.extensions, settings.extensions);
  replace_if_set(language.package, settings.package);
  apply_commands(language, settings, course);
  for (const auto& path : settings.readable.value_or(Words{})) {
    language.readable.push_back((course.folder / path).lexically_normal());
  }
  if (settings.environment) {
    for (const auto& [name, value] : *settings.environment) language.environment[name] = value;
  }
  replace_if_set(language.allowance.time_factor, settings.time_factor);
  replace_if_set(language.allowance.extra_time, settings.extra_time);
  replace_if_set(language.allowance.memory_factor, settings.memory_factor);
  replace_if_set(language.allowance.extra_memory, settings.extra_memory);
}

// A word in braces that is no placeholder. Other uses of braces, as in a script, are left alone.
std::optional<std::string> unknown_placeholder(const Words& command, const Words& known) {
  for (const auto& word : command) {
    for (auto open = word.find('{'); open != std::string::npos; open = word.find('{', open + 1)) {
      const auto close = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", open + 1);
      if (close == std::string::npos || close == open + 1 || word[close] != '}') continue;
      if (open > 0 && word[open - 1] == '$') continue;
      std::string name = word.substr(open, close - open + 1);
      if (std::ranges::find(known, name) == known.end()) return name;
    }
  }
  return std::nullopt;
}

void check_settings(const Language& language, const LanguageSettings& settings,
                    std::vector<Diagnostic>& mistakes) {
  const auto mistake = [&](std::string_view what, std::string fix) {
    mistakes.push_back(
        {settings.where, fmt::format("language \"{}\" {}", language.id, what), std::move(fix)});
  };
  if (language.extensions.empty()) mistake("has no extensions", "add, say, extensions: [.rb]");
  if (language.run.empty()) {
    mistake("has no run command", R"(add, say, run: [ruby, "{source}"] or run: ["{program}"])");
    return;
  }
  if (!mentions(language.compile, "{source}") && !mentions(language.run, "{source}")) {
    mistake("never uses the source file", R"(put "{source}" in its compile or run command)");
  } else if (language.compile.empty() && mentions(language.run, "{program}")) {
    mistake("runs {program}, which nothing makes", R"(add a compile command, or run "{source}")");
  }
  if ((settings.flags || settings.extra_flags) && !mentions(language.compile, "{flags}") &&
      !mentions(language.run, "{flags}")) {
    mistake("has flags that no command uses", R"(put "{flags}" in its compile or run command)");
  }
  if (language.allowance.time_factor <= 0 || language.allowance.memory_factor <= 0) {
    mistake("has a factor that is not above 0", "use 1 for no allowance");
  }
  Words known{"{source}", "{program}", "{flags}", "{class}"};
  auto unknown = unknown_placeholder(language.compile, known);
  if (!unknown) {
    known.insert(known.end(),
                 {"{memory_mb}", "{heap_mb}", "{first_heap_mb}", "{nursery_mb}", "{stack_mb}"});
    unknown = unknown_placeholder(language.run, known);
  }
  if (unknown) mistake("has an unknown placeholder " + *unknown, "use " + join(known, ", "));
}

}  // namespace

std::vector<Language> languages_of(const Course& course) {
  std::vector<Language> languages = built_in_languages();
  std::vector<Diagnostic> mistakes;
  for (const auto& [id, settings] : course.languages) {
    auto language = std::ranges::find(languages, id, &Language::id);
    if (language == languages.end()) language = languages.insert(language, {.id = id, .name = id});
    apply_settings(*language, settings, course);
    check_settings(*language, settings, mistakes);
  }
  if (!mistakes.empty()) throw UserError{std::move(mistakes)};
  return languages;
}

bool mentions(const Words& command, std::string_view placeholder) {
  return std::ranges::any_of(command,
                             [&](const auto& word) { return contains(word, placeholder); });
}

Words fill_in(const Words& command, const Words& flags,
              const std::map<std::string, std::string>& values) {
  Words filled;
  for (std::string word : command) {
    if (word == "{flags}") {
      filled.insert(filled.end(), flags.begin(), flags.end());
      continue;
    }
    if (contains(word, "{")) {
      word = replace_all(word, "{flags}", join(flags, " "));
      for (const auto& [name, value] : values) word = replace_all(word, name, value);
    }
    filled.push_back(std::move(word));
  }
  return filled;
}

Words environment_of(const Language& language, std::map<std::string, std::string> defaults) {
  for (const auto& [name, value] : language.environment) defaults[name] = value;
  Words environment;
  for (const auto& [name, value] : defaults)
    environment.push_back(fmt::format("{}={}", name, value));
  return environment;
}

}  // namespace judge::toolchain
