#include "author/templates.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "author/assets.hpp"
#include "course/keys.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

// A kind's files are in assets/new/KIND.txt. Each starts with a line "=== LANGUAGES | PATH |
// PURPOSE", where * stands for every language that another file of the kind names.
namespace judge::author {

const std::vector<std::string>& template_kinds() {
  static const std::vector<std::string> kinds{"program",  "prompts", "arguments", "io",
                                              "function", "unit",    "driver",    "make",
                                              "memory",   "rules"};
  return kinds;
}

std::vector<TemplateFile> template_files(const std::string& kind, const std::string& language) {
  if (std::ranges::count(template_kinds(), kind) == 0) {
    throw UserError{fmt::format("there is no template of the kind \"{}\"", printable(kind)),
                    "use one of " + join(template_kinds(), ", ")};
  }
  constexpr std::string_view mark = "=== ";
  std::vector<TemplateFile> files;
  std::vector<std::string_view> named;
  bool wanted = false;
  for (const std::string_view line : split_lines(asset("new/" + kind + ".txt"))) {
    if (!line.starts_with(mark)) {
      if (wanted) files.back().text.append(line).push_back('\n');
      continue;
    }
    const auto parts = split_at(line.substr(mark.size()), '|');
    const auto languages = split_tokens(parts.at(0));
    named.insert(named.end(), languages.begin(), languages.end());
    wanted = languages.front() == "*" || std::ranges::count(languages, language) > 0;
    if (wanted) files.push_back({std::string{trim(parts.at(1))}, std::string{trim(parts.at(2))}});
  }

  auto choices = course::keys::built_in_languages;
  std::erase_if(choices, [&](const std::string& id) { return std::ranges::count(named, id) == 0; });
  if (std::ranges::count(choices, language) > 0) return files;
  throw UserError{fmt::format("there is no template of the kind {} for the language \"{}\"", kind,
                              printable(language)),
                  "use one of " + join(choices, ", ")};
}

}  // namespace judge::author
