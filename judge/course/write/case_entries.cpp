#include "course/write/case_entries.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/case_data.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

bool is_kept_by_loader(const FileSet& files) {
  return std::ranges::all_of(
      files, [](const auto& file) { return is_text(file.second) && is_clean_text(file.second); });
}

// Whether the loader would change the case's data, unless it is told not to.
bool needs_verbatim(const Case& one) {
  return (one.input && !(has_whole_lines(*one.input) && is_clean_text(*one.input))) ||
         (one.output && !is_clean_text(*one.output)) || !is_kept_by_loader(one.files) ||
         !is_kept_by_loader(one.written);
}

class CaseEntries {
 public:
  CaseEntries(Spelling spelling, const PlaceData& place) : spelling_{spelling}, place_{place} {}

  std::vector<Entry> of(const Case& one) {
    if (!one.name.empty()) add("name", text(one.name));
    if (one.void_reason) add("void", one.void_reason->empty() ? "true" : text(*one.void_reason));
    if (one.weight != 1) add("weight", fmt::format("{}", one.weight));
    if (needs_verbatim(one)) add("verbatim", "true");
    add_code(one.code);
    add_list("args", one.args);
    add_files("files", one.files);
    if (!one.input) {
      add("generate", text(one.generate_line));
    } else if (one.is_plain() || one.input->size() > 0) {
      add_data("input", *one.input, "in");
    }
    if (one.output) add_data("output", *one.output, "out");
    if (one.matches) add("matches", spell_text(*one.matches, Spelling::escaped));
    if (one.written.empty()) add_list("writes", one.writes);
    add_files("writes", one.written);
    if (one.exit_code) add("exit_code", std::to_string(*one.exit_code));
    add_list("forbid", one.source_rule.forbid);
    add_list("require", one.source_rule.require);
    return std::move(entries_);
  }

 private:
  [[nodiscard]] std::string text(std::string_view value) const {
    return spell_text(value, spelling_);
  }
  void add(std::string key, std::string value) {
    entries_.push_back({std::move(key), std::move(value)});
  }

  void add_list(const char* key, std::vector<std::string> words) {
    if (words.empty()) return;
    if (spelling_ == Spelling::natural) return add(key, spell_list(words));
    for (std::string& word : words) word = text(word);
    add(key, "[" + join(words, ", ") + "]");
  }

  void add_code(ByLanguage<std::string> code) {
    if (code.empty()) return;
    const auto all = code.values.find(ByLanguage<std::string>::any);
    if (all != code.values.end() && spelling_ == Spelling::natural) {
      return entries_.push_back(rows_entry("code", all->second + "\n"));
    }
    for (auto& [language, statements] : code.values) statements = text(statements);
    add("code", spell_by_language(code));
  }

  void add_data(const std::string& key, const Blob& data, const char* extension) {
    const auto path = place_(data, extension);
    entries_.push_back(path ? Entry{key + "_file", text(*path)}
                            : rows_entry(key, data.text(), spelling_));
  }

  void add_files(const char* key, const FileSet& files) {
    std::vector<std::string> items;
    for (const auto& [name, content] : files) {
      const auto path = place_(content, "data");
      items.push_back(text(name) + ": " +
                      (path ? fmt::format("{{{}: {}}}", text("file"), text(*path))
                            : rows_entry("", content.text(), Spelling::escaped).value));
    }
    if (!items.empty()) add(key, "{" + join(items, ", ") + "}");
  }

  Spelling spelling_;
  const PlaceData& place_;
  std::vector<Entry> entries_;
};

}  // namespace

std::vector<Entry> case_entries(const Case& one, Spelling spelling, const PlaceData& place) {
  return CaseEntries{spelling, place}.of(one);
}

std::string spell_by_language(const ByLanguage<std::string>& values) {
  std::vector<std::string> items;
  for (const auto& [language, value] : values.values) {
    if (language == ByLanguage<std::string>::any) return value;
    items.push_back(fmt::format("{}: {}", spell_text(language), value));
  }
  return "{" + join(items, ", ") + "}";
}

}  // namespace judge::course
