#include "course/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "course/folders.hpp"
#include "course/quantities.hpp"
#include "course/source_text.hpp"
#include "course/words.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

using Kind = yaml::Element::Kind;

constexpr std::size_t most_mistakes_shown = 100;

std::string_view subject_of(const Field& field) {
  return field.key.empty() ? "this file" : field.key;
}

}  // namespace

void Mistakes::add(Diagnostic mistake) {
  ++count_;
  // A value that has aliases is read once for each.
  const auto same = [&](const Diagnostic& other) {
    return other.where.line == mistake.where.line && other.what == mistake.what &&
           other.where.file == mistake.where.file;
  };
  if (kept_.size() <= most_mistakes_shown && std::ranges::none_of(kept_, same)) {
    kept_.push_back(std::move(mistake));
  }
}

void Mistakes::add_all(const UserError& error) {
  for (const Diagnostic& mistake : error.diagnostics()) add(mistake);
}

void Mistakes::throw_if_any() const {
  if (kept_.empty()) return;
  std::vector<Diagnostic> shown = kept_;
  const bool cut = shown.size() > most_mistakes_shown;
  if (cut) shown.pop_back();
  std::ranges::stable_sort(shown, {}, [](const Diagnostic& mistake) {
    return std::tie(mistake.where.file, mistake.where.line);
  });
  if (cut) {
    shown.push_back({{}, "there are more mistakes than these", "correct them and run this again"});
  }
  throw UserError{std::move(shown)};
}

const Field* Fields::operator[](std::string_view key) const {
  const auto found = std::ranges::find(fields_, key, &Field::key);
  return found == fields_.end() ? nullptr : &*found;
}

Field root_field(const yaml::Document& document) {
  return {"", &document.root(), document.root().line};
}

std::string suggest(std::string_view word, const Names& choices) {
  if (const auto near = closest(word, choices)) return fmt::format("did you mean \"{}\"?", *near);
  return "use one of " + join(choices, ", ");
}

void Reader::report(int line, std::string what, std::string fix) {
  mistakes_.add({where(line), std::move(what), std::move(fix)});
}

std::string Reader::naming(std::string_view noun, std::string_view text) const {
  if (secret_) return std::string{noun};
  const std::string_view shown = clip(text.substr(0, text.find('\n')), 60);
  return fmt::format("{} \"{}{}\"", noun, printable(shown), shown == text ? "" : "...");
}

void Reader::report_wrong(const Field& field, std::string_view expected, std::string fix) {
  const yaml::Element& value = *field.value;
  if (value.is(Kind::nothing)) {
    const bool commented = contains(yaml::line_at(document_.source(), value.begin).text, " #");
    report(field.line, fmt::format("{} has no value", subject_of(field)),
           commented ? "a # starts a comment, so put quotes around text that starts with one"
                     : "give it one, or delete the line");
    return;
  }
  const std::string found = value.is(Kind::list)  ? "a list"
                            : value.is(Kind::map) ? "a map"
                                                  : naming("the text", value.text);
  report(field.line, fmt::format("{} must be {}, not {}", subject_of(field), expected, found),
         std::move(fix));
}

Fields Reader::entries(const Field* field, std::string_view example) {
  if (field == nullptr) return Fields{};
  if (!field->value->is(Kind::map)) {
    report_wrong(*field, "keys with values", fmt::format("write them as in `{}`", example));
    return Fields{};
  }
  std::vector<Field> result;
  std::optional<Field> merged;
  std::map<std::string_view, int> seen;
  const auto& items = field->value->items;
  for (std::size_t i = 0; i + 1 < items.size(); i += 2) {
    const Field entry{items[i]->text, items[i + 1], items[i]->line};
    if (!items[i]->is(Kind::scalar)) {
      report(entry.line, "this key is not a word", "if it is a row of an input, use `input: |`");
    } else if (const auto [first, fresh] = seen.emplace(entry.key, entry.line); !fresh) {
      report(entry.line,
             fmt::format("duplicate {}, first on line {}", naming("key", entry.key), first->second),
             field->key == "a case" ? "start each case with a dash; else remove one of the two"
                                    : "join the two, or remove one");
    } else if (entry.key == "<<") {
      merged = entry;
    } else {
      result.push_back(entry);
    }
  }
  if (merged) merge(*merged, result);
  return Fields{std::move(result)};
}

void Reader::merge(const Field& merged, std::vector<Field>& into) {
  std::set<std::string_view> taken;
  for (const Field& field : into) taken.insert(field.key);
  for (const Field& source : items(&merged)) {
    for (const Field& field : entries(&source, "<<: *anchor")) {
      if (taken.insert(field.key).second) into.push_back(field);
    }
  }
}

Fields Reader::fields(const Field* field, const Names& known) {
  if (field == nullptr) return Fields{};
  Fields all = entries(field, known.front() + ": ...");
  for (const Field& entry : all) {
    if (std::ranges::find(known, entry.key) == known.end()) report_unknown(entry, known);
  }
  return all;
}

void Reader::report_unknown(const Field& field, const Names& known) {
  const std::string before_colon{field.key.substr(0, field.key.find(':'))};
  const bool lacks_space = std::ranges::find(known, before_colon) != known.end();
  report(field.line, naming("unknown key", field.key),
         lacks_space ? "put a space after the colon" : suggest(field.key, known));
}

std::vector<Field> Reader::items(const Field* field) {
  if (field == nullptr) return {};
  if (!field->value->is(Kind::list)) return {*field};
  std::vector<Field> result;
  result.reserve(field->value->items.size());
  for (const yaml::Element* item : field->value->items)
    result.push_back({field->key, item, item->line});
  return result;
}

std::optional<std::string> Reader::text(const Field* field) {
  if (field == nullptr) return std::nullopt;
  if (field->value->is(Kind::scalar)) return std::string{trim(field->value->text)};
  report_wrong(*field, "one piece of text", "if it has brackets or a colon, put quotes around it");
  return std::nullopt;
}

std::optional<std::string> Reader::one_of(const Field* field, const Names& choices) {
  const auto value = text(field);
  if (!value) return std::nullopt;
  for (const std::string& choice : choices) {
    if (ascii_lower(choice) == ascii_lower(*value)) return choice;
  }
  report(field->line, fmt::format("{} cannot be {}", field->key, naming("the word", *value)),
         suggest(*value, choices));
  return std::nullopt;
}

std::optional<Names> Reader::texts(const Field* field) {
  if (field == nullptr) return std::nullopt;
  Names result;
  for (const Field& item : items(field)) {
    if (auto value = text(&item)) result.push_back(std::move(*value));
  }
  return result;
}

std::optional<Names> Reader::words(const Field* field) {
  if (field == nullptr) return std::nullopt;
  if (field->value->is(Kind::list)) {
    Names result;
    for (const Field& item : items(field)) {
      if (auto word = placeholder_or_text(*item.value); word || text(&item)) {
        result.push_back(word.value_or(""));
      }
    }
    return result;
  }
  auto line = placeholder_or_text(*field->value);
  if (!line) line = text(field);
  if (!line) return std::nullopt;
  auto result = split_words(*line);
  if (!result) {
    report(field->line, fmt::format("{} has a quote that is never closed", field->key), "close it");
  }
  return result;
}

std::optional<bool> Reader::flag(const Field* field) {
  if (field == nullptr) return std::nullopt;
  const auto value = parse_flag(field->value->text);
  if (!value) report_wrong(*field, "true or false", fmt::format("write `{}: true`", field->key));
  return value;
}

std::optional<double> Reader::number(const Field* field, double least, double most) {
  if (field == nullptr) return std::nullopt;
  const auto value = parse_number(field->value->text);
  if (value && *value >= least && *value <= most) return value;
  report_wrong(*field, fmt::format("a number from {} to {}", least, most),
               "write digits alone, with a point before any decimals");
  return std::nullopt;
}

std::optional<Duration> Reader::duration(const Field* field, Duration least) {
  if (field == nullptr) return std::nullopt;
  const auto value = parse_duration(field->value->text);
  if (value && *value >= least && *value <= longest_time) return value;
  report_wrong(*field,
               fmt::format("a time from {} to {}", to_string(least), to_string(longest_time)),
               "write it as 2s, 1.5s or 500ms; a bare number is seconds");
  return std::nullopt;
}

std::optional<Bytes> Reader::size(const Field* field, Bytes least) {
  if (field == nullptr) return std::nullopt;
  const auto value = parse_size(field->value->text);
  if (value && *value >= least && *value <= largest_size) return value;
  report_wrong(*field,
               fmt::format("a size from {} to {}", to_string(least), to_string(largest_size)),
               "write it as 256MB, 1GB or 64KB; a bare number is MB");
  return std::nullopt;
}

std::optional<fs::path> Reader::file(const Field* field) {
  const auto name = text(field);
  if (!name) return std::nullopt;
  const fs::path folder = document_.file().parent_path();
  // As typed, then as a path typed on Windows.
  for (const std::string& spelling : {*name, replace_all(*name, "\\", "/")}) {
    const fs::path path = (folder / spelling).lexically_normal();
    if (!contains(spelling, {"\0", 1}) && is_file(path)) return path;
  }
  const fs::path wanted = (folder / *name).lexically_normal();
  Names beside;
  for (const fs::path& other : entries_of(wanted.parent_path())) {
    if (is_file(other)) beside.push_back(other.filename());
  }
  const auto near = secret_ ? std::nullopt : closest(wanted.filename().string(), beside);
  report(field->line, fmt::format("{}: {}", field->key, naming("there is no such file", *name)),
         near ? fmt::format("did you mean \"{}\"?", printable(*near))
              : fmt::format("paths are relative to the folder of this file, {}",
                            printable(display_path(folder))));
  return std::nullopt;
}

}  // namespace judge::course
