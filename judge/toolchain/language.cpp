#include "toolchain/language.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "support/text.hpp"
#include "toolchain/table.hpp"

namespace judge::toolchain {
namespace {

template <typename T>
void replace_if_set(T& value, const std::optional<T>& setting) {
  if (setting) value = *setting;
}

// Makes a program such as "tools/lua" a path in the course. A plain "lua" is left for PATH.
void resolve_program(Words& command, const std::filesystem::path& course) {
  if (command.empty() || !contains(command.front(), "/") || contains(command.front(), "{")) return;
  command.front() = (course / command.front()).lexically_normal().string();
}

// A course names its own folders through "{course}", so that it works wherever it lies.
LanguageSettings with_course_folder(LanguageSettings settings, const Course& course) {
  change_commands_and_variables(settings, [&](std::string& text) {
    text = replace_all(text, "{course}", course.folder.string());
  });
  return settings;
}

void apply_commands(Language& language, const LanguageSettings& settings, const Course& course) {
  const bool checked_by_interpreter =
      !language.compile.empty() && language.compile.front() == language.run.front();
  replace_if_set(language.compile, settings.compile);
  replace_if_set(language.run, settings.run);
  if (language.run.empty() && !language.compile.empty()) language.run = {"{program}"};
  language.own_compile_command = settings.compile || !language.built_in;
  // The syntax has to be checked by the interpreter that will run it.
  if (checked_by_interpreter && !settings.compile) {
    language.compile.front() = language.run.front();
  }
  resolve_program(language.compile, course.folder);
  resolve_program(language.run, course.folder);

  replace_if_set(language.flags, settings.flags);
  for (const auto& flag : settings.extra_flags.value_or(Words{})) language.flags.push_back(flag);
  // Another command, or a flag such as -S, may not lead to the server's code.
  if (settings.run || !language.flags.empty()) language.has_fork_server = false;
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

// A language that the course adds, before its settings. Nothing is known about its tools, so they
// get what most compilers and scripts need.
Language course_language(const std::string& id) {
  return {.id = id,
          .name = id,
          .run_environment = {{"PATH", "/usr/bin:/bin"}},
          .compiler_reads = {"/usr/include", "/usr/lib/gcc", "/usr/libexec/gcc"},
          .includes_quoted_paths = true,
          .built_in = false};
}

// The program that a command starts, without its folder or version: "/opt/bin/g++-13" gives "g++".
std::string program_of(const Words& command) {
  if (command.empty()) return "";
  const std::string name = std::filesystem::path{command.front()}.filename();
  return name.substr(0, name.find_last_not_of("0123456789.-") + 1);
}

bool starts_tool_of(const Words& command, const Language& known) {
  const std::string program = program_of(command);
  return !program.empty() && program != "{program}" &&
         (program == program_of(known.compile) || program == program_of(known.run));
}

// Gives a language of the course the family and start cost of the built-in language that it is most
// like. It takes nothing else, such as flags or an allowance, because those could change a verdict.
void inherit_family(Language& language) {
  const std::vector<Language> known = built_in_languages();
  const auto inherit_if = [&](auto is_alike) {
    const auto found = std::ranges::find_if(known, is_alike);
    if (language.family != syntax::Family::other || found == known.end()) return;
    language.family = found->family;
    language.start_cost = found->start_cost;
  };
  const auto use_extension = [&](const std::string& extension) {
    if (language.family != syntax::Family::other) return;
    language.family = syntax::family_of_extension(extension);
  };

  for (const auto& extension : language.extensions) {
    inherit_if([&](const Language& other) { return other.has_extension_of("a" + extension); });
  }
  // This comes before the commands because Kotlin, for one, is run by `java` and is not Java.
  for (const auto& extension : language.extensions) use_extension(extension);
  inherit_if([&](const Language& other) { return starts_tool_of(language.compile, other); });
  inherit_if([&](const Language& other) { return starts_tool_of(language.run, other); });
  use_extension("." + language.id);
}

// The first "{word}" in a command that is not in `known`. Other uses of braces, such as a shell's
// "${name}", are ignored.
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
  Words known{"{source}", "{program}", "{flags}", "{class}", "{course}"};
  auto unknown = unknown_placeholder(language.compile, known);
  if (!unknown) {
    known.insert(known.end(),
                 {"{memory_mb}", "{heap_mb}", "{first_heap_mb}", "{nursery_mb}", "{stack_mb}"});
    unknown = unknown_placeholder(language.run, known);
  }
  if (unknown) mistake("has an unknown placeholder " + *unknown, "use " + join(known, ", "));
}

}  // namespace

bool Language::asks_for_asan() const {
  return has_sanitizers() &&
         std::ranges::any_of(fill_in(compile, {{"{flags}", flags}}), [](const auto& word) {
           return word.starts_with("-fsanitize=") && contains(word, "address");
         });
}

bool Language::has_extension_of(const std::filesystem::path& file) const {
  return std::ranges::count(extensions, ascii_lower(file.extension().string())) > 0;
}

std::vector<Language> languages_of(const Course& course) {
  std::vector<Language> languages = built_in_languages();
  std::vector<Diagnostic> mistakes;
  for (const auto& [id, settings] : course.languages) {
    auto language = std::ranges::find(languages, id, &Language::id);
    if (language == languages.end()) language = languages.insert(language, course_language(id));
    apply_settings(*language, with_course_folder(settings, course), course);
    if (!language->built_in) inherit_family(*language);
    check_settings(*language, settings, mistakes);
  }
  if (!mistakes.empty()) throw UserError{std::move(mistakes)};
  return languages;
}

void change_commands_and_variables(LanguageSettings& settings,
                                   const std::function<void(std::string&)>& change) {
  for (auto* words : {&settings.compile, &settings.run, &settings.flags, &settings.extra_flags}) {
    if (*words) std::ranges::for_each(**words, change);
  }
  if (!settings.environment) return;
  for (auto& [name, value] : *settings.environment) change(value);
}

bool mentions(const Words& command, std::string_view placeholder) {
  return std::ranges::any_of(command,
                             [&](const auto& word) { return contains(word, placeholder); });
}

Words fill_in(const Words& command, const Placeholders& values) {
  Words filled;
  for (const std::string& word : command) {
    if (const auto whole = values.find(word); whole != values.end()) {
      filled.insert(filled.end(), whole->second.begin(), whole->second.end());
      continue;
    }
    std::string& text = filled.emplace_back();
    for (std::string_view rest = word; !rest.empty();) {
      const auto found = std::ranges::find_if(
          values, [&](const auto& value) { return rest.starts_with(value.first); });
      text += found == values.end() ? std::string{rest.front()} : join(found->second, " ");
      rest.remove_prefix(found == values.end() ? 1 : found->first.size());
    }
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
