#include "grade/source_rule.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "support/text.hpp"
#include "syntax/uses.hpp"
#include "toolchain/source_file.hpp"

namespace judge::grade {
namespace {

using syntax::Uses;
using UsesByFile = std::map<std::string, Uses>;

bool is_source_of(const toolchain::Language& language, const std::filesystem::path& file) {
  const auto family = syntax::family_of_extension(file.extension().string());
  return language.has_extension_of(file) ||
         (is_c_or_cpp(language.family) && (is_c_or_cpp(family) || toolchain::is_header(file)));
}

// A file of any name is source if another includes it. A student's copy of a provided file is not.
UsesByFile read_own_sources(const Workspace& workspace, const toolchain::Source& source,
                            const std::vector<Provided>& provided_by_sets) {
  const toolchain::Language& language = workspace.toolchain.language(source.language);
  const auto text_of = [&](const Blob& content) {
    return toolchain::decode_source(content, language.family, workspace.course.encoding).text;
  };
  std::set<std::string> provided_texts;
  const auto note = [&](const FileSet& provided) {
    for (const auto& [name, content] : provided) {
      if (is_source_of(language, name)) provided_texts.insert(text_of(content));
    }
  };
  note(source.provided);
  for (const Provided& provided : provided_by_sets) {
    if (const auto* folder = provided.find(source.language)) note(folder->files);
  }

  std::vector<std::string> pending;
  std::multimap<std::filesystem::path, std::string> others;  // By the last part of the name.
  for (const auto& [name, content] : source.files) {
    if (source.provided.find(name) != nullptr) continue;
    if (name == source.file_name || is_source_of(language, name)) {
      pending.push_back(name);
    } else {
      others.emplace(std::filesystem::path{name}.filename(), name);
    }
  }
  UsesByFile files;
  while (!pending.empty()) {
    const std::string name = std::move(pending.back());
    pending.pop_back();
    const std::string text = text_of(source.files.at(name));
    if (provided_texts.contains(text)) continue;
    const Uses& uses = files.try_emplace(name, text, language.family).first->second;
    for (const std::string& included : uses.included()) {
      while (auto other = others.extract(std::filesystem::path{included}.filename())) {
        pending.push_back(std::move(other.mapped()));
      }
    }
  }
  return files;
}

std::vector<std::string> breaches_of(const SourceRule& rule, const UsesByFile& files) {
  std::vector<std::string> breaches;
  for (const std::string& phrase : rule.forbid) {
    for (const auto& [name, uses] : files) {
      const auto line = uses.find(phrase, Uses::Branches::all);
      if (!line) continue;
      breaches.push_back(
          fmt::format(R"({}, line {}: uses "{}", which is not allowed)", name, *line, phrase));
      break;
    }
  }
  for (const std::string& phrase : rule.require) {
    const auto has_it = [&](const auto& file) {
      return file.second.find(phrase, Uses::Branches::compiled).has_value();
    };
    if (std::ranges::any_of(files, has_it)) continue;
    breaches.push_back(fmt::format(R"({} does not use "{}", which is required)",
                                   files.size() == 1 ? files.begin()->first : "the code", phrase));
  }
  return breaches;
}

}  // namespace

CaseRun check_source_rule(const Workspace& workspace, const toolchain::Source& source,
                          const CaseData& data) {
  const toolchain::Language& language = workspace.toolchain.language(source.language);
  if (language.family == syntax::Family::other) {
    const auto cause = fmt::format(
        "forbid and require cannot tell code from comments in {}; leave it out of the problem's "
        "`languages`",
        language.name);
    return {.verdict = Verdict::judge_error, .message = cause, .cause = cause};
  }
  const auto breaches =
      breaches_of(data.source_rule, read_own_sources(workspace, source, data.provided_by_sets));
  if (breaches.empty()) return {.verdict = Verdict::accepted, .credit = 1};
  return {.verdict = Verdict::wrong_answer,
          .message = replace_all(printable(join(breaches, "; ")), "\n", " ")};
}

}  // namespace judge::grade
