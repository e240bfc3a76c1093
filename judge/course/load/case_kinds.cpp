#include "course/load/case_kinds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compare/pattern.hpp"
#include "course/load/by_language.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

// A key that would be ignored is a mistake.
void refuse_beside(Reader& reader, const Fields& fields, std::string_view key,
                   const Names& others) {
  if (fields[key] == nullptr) return;
  for (const std::string& other : others) {
    if (const Field* field = fields[other]) {
      reader.report(field->line, fmt::format("{} has no effect in a case with {}", other, key),
                    "remove it, or start a new case with a dash");
    }
  }
}

void check_kinds_combine(Reader& reader, const Fields& fields) {
  Names unused{"input", "input_file", "generate",  "output",  "output_file",
               "args",  "writes",     "exit_code", "matches", "code"};
  refuse_beside(reader, fields, "unit", unused);
  unused.insert(unused.end(), {"unit", "files"});
  refuse_beside(reader, fields, fields["forbid"] != nullptr ? "forbid" : "require", unused);
  refuse_beside(reader, fields, "matches", {"output", "output_file"});
  refuse_beside(reader, fields, "code", {"args"});
  if (fields["tests"] != nullptr && fields["unit"] == nullptr) {
    reader.report(fields["tests"]->line, "tests needs unit, the file that has those tests",
                  "name it, as in `unit: test_stack.cpp`");
  }
}

Names read_arguments(Reader& reader, const Field* field) {
  constexpr std::size_t longest = 100'000;
  Names words = reader.words(field).value_or(Names{});
  const std::string all = join(words, " ");
  if (all.size() > longest || contains(all, {"\0", 1})) {
    reader.report(field->line,
                  fmt::format("args may have {} bytes at most, and no zero byte", longest),
                  "give the program such data in `files` or `input`");
  }
  return words;
}

void read_writes(Reader& reader, const Field* field, NamedFiles& named, bool verbatim, Case& one) {
  if (field == nullptr) return;
  if (field->value->is(yaml::Element::Kind::map)) {
    one.written = named.files(field, verbatim);
    for (const auto& [name, content] : one.written) one.writes.push_back(name);
    return;
  }
  for (const Field& item : reader.items(field)) {
    if (auto name = read_file_name(reader, &item)) one.writes.push_back(std::move(*name));
  }
}

// Reads a list that would check nothing if it, or one of its items, were empty.
Names read_filled_list(Reader& reader, const Field* field) {
  Names items = reader.texts(field).value_or(Names{});
  if (field != nullptr && (items.empty() || std::ranges::count(items, "") > 0)) {
    reader.report(field->line, fmt::format("{} is empty, or has an empty item", field->key),
                  "list at least one name, or remove this line");
  }
  return items;
}

std::optional<std::string> read_code(Reader& reader, const Field& field) {
  auto code = reader.text(&field);
  if (code && code->empty()) {
    reader.report(field.line, "this code is empty", "write statements that print something");
  }
  return code;
}

}  // namespace

bool can_do_without_input(const Fields& fields) {
  const Names keys{"args", "files", "writes", "exit_code", "matches",
                   "code", "unit",  "forbid", "require"};
  return std::ranges::any_of(keys, [&](const std::string& key) { return fields[key] != nullptr; });
}

void read_case_kind(Reader& reader, const Fields& fields, NamedFiles& named, bool verbatim,
                    Case& one) {
  if (!can_do_without_input(fields) && fields["tests"] == nullptr) return;
  check_kinds_combine(reader, fields);
  one.args = read_arguments(reader, fields["args"]);
  one.files = named.files(fields["files"], verbatim);
  read_writes(reader, fields["writes"], named, verbatim, one);
  if (const auto code = reader.whole_number(fields["exit_code"], 0, 255)) {
    one.exit_code = static_cast<int>(*code);
  }
  // Spaces at the ends of a quoted pattern belong to it.
  if (const Field* field = fields["matches"]; reader.text(field)) {
    const bool is_quoted = field->value->style == yaml::Element::Style::quoted;
    one.matches = is_quoted ? field->value->text : std::string{trim(field->value->text)};
    if (!is_quoted && one.matches->empty()) {
      reader.report(field->line, "matches has no pattern", "to accept any output, write ''");
    }
    if (const auto mistake = compare::mistake_in_pattern(*one.matches)) {
      reader.report(field->line, reader.mention("the pattern", *one.matches) + " " + mistake->what,
                    mistake->fix);
    }
  }
  one.code =
      read_by_language<std::string>(reader, fields["code"], {"c", "cpp", "java", "python", "pypy"},
                                    [&](const Field& field) { return read_code(reader, field); });
  if (const auto file = reader.file(fields["unit"])) {
    // It is copied for the same reason as provided files are.
    if (named.content(*fields["unit"], *file)) one.unit = {*file, Blob::copy_of(*file)};
  }
  one.source_rule = {read_filled_list(reader, fields["forbid"]),
                     read_filled_list(reader, fields["require"])};
}

}  // namespace judge::course
