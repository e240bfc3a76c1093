#include <fmt/format.h>

#include <algorithm>

#include "course/folders.hpp"
#include "course/keys.hpp"
#include "course/load/assignments.hpp"
#include "course/load/reader.hpp"
#include "course/loader.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

constexpr const char* encoding_fix =
    "use a name that `iconv -l` lists, such as CP949, GBK, Big5, Shift-JIS, CP1251 or CP1252";

fs::path absolute_folder(const fs::path& folder) {
  std::error_code error;
  const fs::path real = fs::canonical(folder.empty() ? "." : folder, error);
  return error ? fs::absolute(folder).lexically_normal() : real;
}

std::optional<Names> read_extensions(Reader& reader, const Field* field) {
  auto extensions = reader.words(field);
  if (!extensions) return std::nullopt;
  for (std::string& extension : *extensions) {
    extension = (extension.starts_with('.') ? "" : ".") + ascii_lower(extension);
  }
  return extensions;
}

std::optional<std::map<std::string, std::string>> read_environment(Reader& reader,
                                                                   const Field* field) {
  if (field == nullptr) return std::nullopt;
  std::map<std::string, std::string> variables;
  for (const Field& entry : reader.entries(field, "NAME: value")) {
    variables[std::string{entry.key}] = reader.text(&entry).value_or("");
  }
  return variables;
}

LanguageSettings read_language(Reader& reader, const Field& entry) {
  if (entry.value->is(yaml::Element::Kind::nothing)) return {.where = reader.where(entry.line)};
  const Fields fields = reader.fields(&entry, keys::language);
  return {.where = reader.where(entry.line),
          .name = reader.text(fields["name"]),
          .extensions = read_extensions(reader, fields["extensions"]),
          .package = reader.text(fields["package"]),
          .compile = reader.words(fields["compile"]),
          .run = reader.words(fields["run"]),
          .flags = reader.words(fields["flags"]),
          .extra_flags = reader.words(fields["extra_flags"]),
          .readable = reader.texts(fields["readable"]),
          .environment = read_environment(reader, fields["environment"]),
          .time_factor = reader.number(fields["time_factor"], 0.01, 100),
          .extra_time = reader.duration(fields["extra_time"], Duration{}),
          .memory_factor = reader.number(fields["memory_factor"], 0.01, 100),
          .extra_memory = reader.size(fields["extra_memory"], Bytes{})};
}

void read_language_table(Reader& reader, const Field* field, Course& course) {
  for (const Field& entry : reader.entries(field, "cpp: {extra_flags: -std=c++20}")) {
    const std::string id{entry.key};
    const LanguageSettings language = read_language(reader, entry);
    const bool built_in = std::ranges::count(keys::built_in_languages, id) > 0;
    if (built_in || (language.extensions && (language.run || language.compile))) {
      course.languages[id] = language;
      if (!built_in) course.language_ids.push_back(id);
      continue;
    }
    reader.report(entry.line, reader.mention("unknown language", id),
                  suggest(id, keys::built_in_languages) +
                      " (a new language needs extensions, and compile or run)");
  }
}

// Returns the value of `encoding:` in this text, or "" if there is none that can be used.
std::string encoding_key_in(std::string_view text) {
  try {
    const yaml::Document document{"", {.text = std::string{text}}};
    const yaml::Element* value = yaml::find(document.root(), "encoding");
    const std::string name{trim(value == nullptr ? "" : value->text)};
    return is_known_encoding(name) ? name : "";
  } catch (const UserError&) {
    return "";  // The mistake is reported when the file is read for its other keys.
  }
}

// course.yaml names its own encoding, so that key is read first, taking each byte for a character.
// Its line is tried alone, since half of a character elsewhere may look like "\" or "]".
std::string own_encoding(std::string_view bytes) {
  const std::string text = to_lf(decode_text(bytes, "ISO-8859-1").text);
  for (const std::string_view line : split_lines(text)) {
    if (!line.starts_with("encoding:")) continue;
    if (std::string name = encoding_key_in(line); !name.empty()) return name;
  }
  return encoding_key_in(text);
}

void read_encoding(Reader& reader, const Field* field, Course& course) {
  const auto name = reader.text(field);
  if (!name) return;
  if (!is_known_encoding(*name)) {
    reader.report(field->line, reader.mention("unknown encoding", *name), encoding_fix);
  } else if (course.encoding.empty()) {
    course.encoding = *name;
  }
}

void read_course_file(Reader& reader, Course& course) {
  const Field root = root_field(reader.document());
  if (root.value->is(yaml::Element::Kind::nothing)) return;
  if (!root.value->is(yaml::Element::Kind::map)) reader.keep_secret();
  const Fields fields = reader.fields(&root, keys::course);
  read_encoding(reader, fields["encoding"], course);
  course.secret = reader.text(fields["secret"]).value_or("");
  read_assignments(reader, fields, course);
  read_language_table(reader, fields["languages"], course);
}

// Aliases decide which problem a student's file is for. If they are misread, their problem may
// never be loaded, and so cannot give the warning itself.
void warn_of_guessed_aliases(const std::string& id, Course& course) {
  try {
    Mistakes ignored;
    const auto file = find_yaml(course.folder / "problems" / id, "problem", ignored);
    if (!file) return;
    const DecodedText decoded = decode_text(yaml::read_bytes(*file), course.encoding);
    if (!decoded.guessed) return;
    const yaml::Document document{*file, decoded};
    const yaml::Element* list = yaml::find(document.root(), "aliases");
    if (list != nullptr && !is_ascii(document.source().between(list->begin, list->end))) {
      course.warnings.push_back(encoding_warning(*file, decoded.encoding, "its aliases"));
    }
  } catch (const UserError&) {
    return;  // load_problem() reports the mistake.
  }
}

}  // namespace

std::optional<fs::path> find_course(const fs::path& start) {
  for (fs::path folder = absolute_folder(start);; folder = folder.parent_path()) {
    if (is_folder(folder / "problems")) return folder;
    if (folder == folder.parent_path()) return std::nullopt;
  }
}

Course empty_course(const fs::path& folder, const std::string& encoding) {
  if (!encoding.empty() && !is_known_encoding(encoding)) {
    throw UserError{fmt::format("--encoding: unknown encoding \"{}\"", printable(encoding)),
                    encoding_fix};
  }
  return {.folder = folder, .encoding = encoding, .language_ids = keys::built_in_languages};
}

Course load_course(const fs::path& folder, const std::string& encoding) {
  std::vector<Diagnostic> found;
  auto course = load_course(folder, found, encoding);
  if (!found.empty()) throw UserError{std::move(found)};
  return course;
}

Course load_course(const fs::path& folder, std::vector<Diagnostic>& found,
                   const std::string& encoding) {
  Course course = empty_course(absolute_folder(folder), encoding);
  if (!is_folder(course.folder / "problems")) {
    throw UserError{{course.folder},
                    is_folder(course.folder) ? "this is not a course: it has no problems/ folder"
                                             : "there is no such folder",
                    "name the folder that holds problems/, or start one with `judge new ID`"};
  }
  for (const fs::path& path : entries_of(course.folder / "problems")) {
    if (is_folder(path)) course.problem_ids.push_back(path.filename());
  }
  std::ranges::sort(course.problem_ids);

  try {
    Mistakes mistakes;
    if (const auto file = find_yaml(course.folder, "course", mistakes)) {
      const std::string bytes = yaml::read_bytes(*file);
      if (course.encoding.empty()) course.encoding = own_encoding(bytes);
      const yaml::Document document{*file, decode_text(bytes, course.encoding)};
      document.check_encoding(course.encoding, course.warnings);
      Reader reader{document, mistakes};
      read_course_file(reader, course);
    }
    mistakes.throw_if_any();
  } catch (const UserError& error) {
    found = error.diagnostics();
  }
  for (const std::string& id : course.problem_ids) warn_of_guessed_aliases(id, course);
  return course;
}

}  // namespace judge::course
