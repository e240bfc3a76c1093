#include "explain/repair/draft.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "toolchain/dependencies.hpp"

namespace judge::explain {

Draft::Draft(const toolchain::Source& source, const toolchain::Language& language,
             const Course& course)
    : source_{source} {
  for (const auto& [path, file] : toolchain::files_with_dependencies(source, language, course)) {
    const bool is_code = path == source.file_name || language.has_extension_of(path) ||
                         (is_c_or_cpp(language.family) && syntax::is_header(path));
    if (is_code && source.files.find(path) != nullptr && source.provided.find(path) == nullptr) {
      files_.push_back({path, file.text, file.text});
    }
  }
}

std::vector<std::string> Draft::texts() const {
  std::vector<std::string> all;
  all.reserve(files_.size());
  for (const File& file : files_) all.push_back(file.text);
  return all;
}

toolchain::Source Draft::source_with(const std::vector<std::string>& texts) const {
  toolchain::Source source = source_;
  for (std::size_t file = 0; file < files_.size(); ++file) {
    if (texts[file] == files_[file].original) continue;
    source.files = source.files.with({files_[file].name, Blob::from_text(texts[file])});
  }
  return source;
}

Draft::Lines Draft::lines_of(std::size_t file, const Mutation& mutation) const {
  const std::string_view whole = text(file);
  const auto before = split_at(whole.substr(mutation.offset, mutation.length), '\n');
  const auto after = split_at(mutation.replacement, '\n');
  const auto first = static_cast<std::size_t>(mutation.line - 1);
  Lines lines;
  for (std::size_t index = 0; before.size() == after.size() && index < before.size(); ++index) {
    if (before[index] != after[index]) lines.emplace(file, first + index);
  }
  return lines;
}

std::optional<std::size_t> Draft::lines_edited_with(std::size_t file,
                                                    const Mutation& mutation) const {
  Lines lines = lines_of(file, mutation);
  if (lines.empty()) return std::nullopt;
  for (const Step& step : steps_) lines.insert(step.lines.begin(), step.lines.end());
  return lines.size();
}

Draft Draft::with(std::size_t file, const Mutation& mutation) const {
  Draft next = *this;
  next.files_[file].text = mutate(text(file), mutation);
  next.steps_.push_back({lines_of(file, mutation), mutation.change});
  return next;
}

std::optional<Draft> Draft::without_step(std::size_t index) const {
  Draft rest = *this;
  rest.steps_.erase(rest.steps_.begin() + static_cast<std::ptrdiff_t>(index));
  for (const auto& place : steps_[index].lines) {
    if (std::ranges::any_of(rest.steps_,
                            [&](const Step& step) { return step.lines.contains(place); })) {
      return std::nullopt;
    }
    File& file = rest.files_[place.first];
    auto lines = split_at(file.text, '\n');
    lines[place.second] = split_at(file.original, '\n')[place.second];
    file.text = join({lines.begin(), lines.end()}, "\n");
  }
  return rest;
}

Repair Draft::as_repair() const {
  Repair repair;
  for (const File& file : files_) {
    const auto before = split_at(file.original, '\n');
    const auto after = split_at(file.text, '\n');
    for (std::size_t line = 0; line < before.size(); ++line) {
      if (before[line] == after[line]) continue;
      repair.edits.push_back({file.name, static_cast<int>(line + 1), std::string{before[line]},
                              std::string{trim(after[line]).empty() ? "" : after[line]}});
    }
  }
  for (const Step& step : steps_) {
    if (std::ranges::count(repair.changes, step.change) == 0) repair.changes.push_back(step.change);
  }
  return repair;
}

}  // namespace judge::explain
