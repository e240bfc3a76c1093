#include "course/load/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "course/command_line.hpp"
#include "course/folders.hpp"
#include "course/quantities.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

using Kind = yaml::Element::Kind;

std::string_view subject_of(const Field& field) {
  return field.key.empty() ? "this file" : field.key;
}

}  // namespace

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

std::string Reader::mention(std::string_view noun, std::string_view text) const {
  if (secret_) return std::string{noun};
  const std::string_view shown = clip(text.substr(0, text.find('\n')), 60);
  return fmt::format("{} \"{}{}\"", noun, printable(shown), shown == text ? "" : "...");
}

// Inside { }, a comma ends a value, and YAML takes what follows it for a key that has no value.
bool Reader::report_if_cut_off(const Field& field) {
  if (!field.value->is(Kind::nothing) || field.key.empty()) return false;
  const yaml::Source& source = document_.source();
  std::string_view before = source.between(0, field.value->begin);
  const bool has_colon = source.text().substr(source.next_token(before.size())).starts_with(':');
  if (has_colon || !before.ends_with(field.key)) return false;
  before.remove_suffix(field.key.size());
  if (!trim(before).ends_with(',')) return false;
  const bool in_number =
      is_digit(field.key.front()) && before.size() > 1 && is_digit(before[before.size() - 2]);
  report(field.line,
         fmt::format("a comma ends a value, so {} is left over", mention("the text", field.key)),
         in_number ? "write a number with a decimal point, as in 2.5, and put quotes around text"
                   : "put quotes around text that has a comma; a key needs a colon and a value");
  return true;
}

void Reader::report_wrong(const Field& field, std::string_view expected, std::string fix) {
  if (report_if_cut_off(field)) return;
  const yaml::Element& value = *field.value;
  if (value.is(Kind::nothing)) {
    const bool commented = contains(document_.source().line_at(value.begin).text, " #");
    report(field.line, fmt::format("{} has no value", subject_of(field)),
           commented ? "a # starts a comment, so put quotes around text that starts with one"
                     : "give it one, or delete the line");
    return;
  }
  const std::string found = value.is(Kind::list)  ? "a list"
                            : value.is(Kind::map) ? "a map"
                                                  : mention("the text", value.text);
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
      report(
          entry.line,
          fmt::format("duplicate {}, first on line {}", mention("key", entry.key), first->second),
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
  if (!lacks_space && report_if_cut_off(field)) return;
  report(field.line, mention("unknown key", field.key),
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

std::optional<std::string> Reader::one_line(const Field* field) {
  const auto typed = text(field);
  if (!typed) return std::nullopt;
  Names lines;
  for (const std::string_view line : split_lines(*typed)) lines.emplace_back(trim(line));
  return join(lines, " ");
}

std::optional<std::string> Reader::one_of(const Field* field, const Names& choices) {
  const auto value = text(field);
  if (!value) return std::nullopt;
  for (const std::string& choice : choices) {
    if (ascii_lower(choice) == ascii_lower(*value)) return choice;
  }
  report(field->line, fmt::format("{} cannot be {}", field->key, mention("the word", *value)),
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

std::optional<std::size_t> Reader::whole_number(const Field* field, std::size_t least,
                                                std::size_t most) {
  const auto value = number(field, static_cast<double>(least), static_cast<double>(most));
  if (!value) return std::nullopt;
  if (*value == std::floor(*value)) return static_cast<std::size_t>(*value);
  report(field->line, fmt::format("{} must be a whole number", field->key),
         "leave out the decimals");
  return std::nullopt;
}

std::optional<double> Reader::percentage(const Field* field) {
  if (field == nullptr) return std::nullopt;
  const auto value = parse_percentage(field->value->text);
  if (value && *value >= 0 && *value <= 100) return value;
  report_wrong(*field, "a percentage from 0% to 100%",
               fmt::format("write it with its % sign, as in `{}: 10%` or `{}: 2.5%`", field->key,
                           field->key));
  return std::nullopt;
}

std::optional<Timestamp> Reader::time(const Field* field, const TimeZone& zone) {
  if (field == nullptr) return std::nullopt;
  const auto typed = parse_timestamp(field->value->text);
  if (!typed) {
    report_wrong(*field, "a date with a time of day",
                 "write it as 2026-10-05 23:59, with the year first and hours from 0 to 23");
    return std::nullopt;
  }
  const Timestamp time = zone.with_offset(*typed);
  if (time.offset) return time;
  const auto [earliest, latest] = zone.instants(time);
  const auto meaning = [&](Instant instant) {
    return to_iso({time.local, time.local.time_since_epoch() - instant.time_since_epoch()});
  };
  report(
      field->line,
      fmt::format("the clocks {} {} when they are changed",
                  zone.at(earliest).local == time.local ? "repeat" : "skip", to_string(time)),
      fmt::format("add the offset from UTC: write {} or {}", meaning(earliest), meaning(latest)));
  return std::nullopt;
}

std::optional<std::chrono::seconds> Reader::span(const Field* field) {
  if (field == nullptr) return std::nullopt;
  const auto value = parse_span(field->value->text);
  if (!value) {
    report_wrong(*field, fmt::format("a length of time up to {}", spell_span(longest_span)),
                 "give each number a unit (s, m, h or d), as in 10m, 3d or 1d 12h");
  }
  return value;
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

std::optional<fs::path> Reader::path(const Field* field, PathKind kind) {
  const auto name = text(field);
  if (!name) return std::nullopt;
  const fs::path folder = document_.file().parent_path();
  const auto fits = [&](const fs::path& found) {
    return (kind != PathKind::folder && is_file(found)) ||
           (kind != PathKind::file && !name->empty() && is_folder(found));
  };
  // The name is tried as it was typed, and then with Windows' backslashes as slashes.
  for (const std::string& spelling : {*name, replace_all(*name, "\\", "/")}) {
    const fs::path found = without_final_slash(folder / spelling);
    if (!contains(spelling, {"\0", 1}) && fits(found)) return found;
  }
  const fs::path wanted = (folder / *name).lexically_normal();
  Names siblings;
  for (const fs::path& other : entries_of(wanted.parent_path())) {
    if (fits(other)) siblings.push_back(other.filename());
  }
  const auto near = secret_ ? std::nullopt : closest(wanted.filename().string(), siblings);
  const char* missing =
      kind == PathKind::folder ? "there is no such folder" : "there is no such file";
  report(field->line, fmt::format("{}: {}", field->key, mention(missing, *name)),
         near ? fmt::format("did you mean \"{}\"?", printable(*near))
              : fmt::format("paths are relative to the folder of this file, {}",
                            printable(display_path(folder))));
  return std::nullopt;
}

}  // namespace judge::course
