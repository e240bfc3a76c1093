#include <fmt/format.h>

#include <algorithm>

#include "course/folders.hpp"
#include "course/keys.hpp"
#include "course/loader.hpp"
#include "course/reader.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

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
    reader.report(entry.line, reader.naming("unknown language", id),
                  suggest(id, keys::built_in_languages) +
                      " (a new language needs extensions, and compile or run)");
  }
}

std::optional<std::string> problem_called(const Course& course, const std::string& name) {
  if (std::ranges::binary_search(course.problem_ids, name)) return name;
  for (const ProblemName& problem : load_problem_names(course)) {
    if (std::ranges::find(problem.aliases, name) != problem.aliases.end()) return problem.id;
  }
  return std::nullopt;
}

Names read_assignment(Reader& reader, const Field& entry, const Course& course) {
  const std::vector<Field> items = reader.items(&entry);
  if (items.empty()) reader.report(entry.line, "this assignment has no problems", "list some");
  Names ids;
  for (const Field& item : items) {
    const auto name = reader.text(&item);
    if (!name) continue;
    const auto id = problem_called(course, *name);
    if (!id) {
      reader.report(item.line, reader.naming("unknown problem", *name),
                    course.problem_ids.empty() ? "start it with `judge new`"
                                               : suggest(*name, course.problem_ids));
    } else if (std::ranges::find(ids, *id) != ids.end()) {
      reader.report(item.line, reader.naming("this assignment already has", *id), "list it once");
    } else {
      ids.push_back(*id);
    }
  }
  return ids;
}

void read_course_file(Reader& reader, Course& course) {
  const Field root = root_field(reader.document());
  if (root.value->is(yaml::Element::Kind::nothing)) return;
  if (!root.value->is(yaml::Element::Kind::map)) reader.keep_secret();
  const Fields fields = reader.fields(&root, keys::course);
  course.secret = reader.text(fields["secret"]).value_or("");
  for (const Field& entry : reader.entries(fields["assignments"], "hw1: [coin-change]")) {
    course.assignments[std::string{entry.key}] = read_assignment(reader, entry, course);
  }
  read_language_table(reader, fields["languages"], course);
}

}  // namespace

std::optional<fs::path> find_course(const fs::path& start) {
  for (fs::path folder = absolute_folder(start);; folder = folder.parent_path()) {
    if (is_folder(folder / "problems")) return folder;
    if (folder == folder.parent_path()) return std::nullopt;
  }
}

Course load_course(const fs::path& folder) {
  std::vector<Diagnostic> found;
  auto course = load_course(folder, found);
  if (!found.empty()) throw UserError{std::move(found)};
  return course;
}

Course load_course(const fs::path& folder, std::vector<Diagnostic>& found) {
  Course course{.folder = absolute_folder(folder), .language_ids = keys::built_in_languages};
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
      const auto document = yaml::Document::from_file(*file);
      Reader reader{document, mistakes};
      read_course_file(reader, course);
    }
    mistakes.throw_if_any();
  } catch (const UserError& error) {
    found = error.diagnostics();
  }
  return course;
}

}  // namespace judge::course
