#include "course/load/named_files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "course/case_data.hpp"
#include "course/folders.hpp"
#include "course/keys.hpp"
#include "course/load/by_language.hpp"
#include "course/load/rows.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

// A folder that is over this was probably named by mistake, and a link may lead in a circle.
constexpr std::size_t most_named_files = 1000;
constexpr std::ptrdiff_t deepest_folder = 20;

std::optional<std::string> checked_name(Reader& reader, int line, std::string_view key,
                                        const std::string& typed) {
  const std::string name = fs::path{typed}.lexically_normal();
  if (FileSet::is_name(name)) return name;
  reader.report(line,
                fmt::format("{}: {} is not that of a file in the program's folder", key,
                            reader.mention("the name", typed)),
                "write a name such as data.txt or data/a.txt, with no .. and no / at its start");
  return std::nullopt;
}

}  // namespace

std::optional<std::string> read_file_name(Reader& reader, const Field* field) {
  const auto typed = reader.text(field);
  return typed ? checked_name(reader, field->line, field->key, *typed) : std::nullopt;
}

Provided NamedFiles::provided(const Field* field) {
  return read_by_language<ProvidedFolder>(
      reader_, field, context_.language_ids,
      [&](const Field& one) -> std::optional<ProvidedFolder> {
        const auto folder = reader_.path(&one, Reader::PathKind::folder);
        if (!folder) return std::nullopt;
        note_use(one, *folder);
        const std::size_t mistakes_before = reader_.mistake_count();
        FileSet::Files files;
        add_below(one, *folder, {}, false, files);
        if (files.empty() && reader_.mistake_count() == mistakes_before) {
          reader_.report(one.line, "the folder to provide has no files",
                         "put the driver, headers or data there, or remove this line");
        }
        // A build is cached under their digests, so it must not read a later version.
        for (auto& [name, blob] : files) {
          if (!blob.in_memory()) blob = Blob::copy_of(blob.file());
        }
        return ProvidedFolder{*folder, FileSet{std::move(files)}};
      });
}

FileSet NamedFiles::files(const Field* field, bool verbatim) {
  FileSet::Files files;
  if (field != nullptr && field->value->is(yaml::Element::Kind::map)) {
    for (const Field& entry : reader_.entries(field, "data.txt: 4 1 7")) {
      add_entry(entry, verbatim, files);
    }
  } else {
    for (const Field& item : reader_.items(field)) add_path(item, verbatim, files);
  }
  return FileSet{std::move(files)};
}

std::optional<Blob> NamedFiles::content(const Field& field, const fs::path& file) {
  note_use(field, file);
  if (::access(file.c_str(), R_OK) == 0) return Blob::from_file(file);
  reader_.report(field.line, fmt::format("{} cannot be read", field.key), "check its permissions");
  return std::nullopt;
}

void NamedFiles::add_entry(const Field& entry, bool verbatim, FileSet::Files& files) {
  // Messages name a field by its key, and this key may be secret.
  const Field value{hidden_ ? "this file" : entry.key, entry.value, entry.line};
  const auto name = checked_name(reader_, entry.line, "files", std::string{entry.key});
  if (!name) return;
  if (!entry.value->is(yaml::Element::Kind::map)) {
    auto text = read_rows(reader_, value);
    if (!text) return;
    const Blob typed = Blob::from_text(std::move(*text));
    return add(value, *name, verbatim ? typed : clean_input(typed), files);
  }
  const Fields fields = reader_.fields(&value, keys::file_content);
  if (fields["file"] == nullptr) {
    return reader_.report(entry.line, "this file has no content",
                          "write its text, or name a file to copy, as in {file: large.txt}");
  }
  if (const auto file = reader_.file(fields["file"])) {
    note_use(value, *file);
    add_below(value, *file, *name, verbatim, files);
  }
}

void NamedFiles::add_path(const Field& item, bool verbatim, FileSet::Files& files) {
  const auto path = reader_.path(&item, Reader::PathKind::file_or_folder);
  if (!path) return;
  note_use(item, *path);
  // As with cp, "data/." stands for what the folder holds, and "data" for the folder itself.
  const std::string_view typed = trim(item.value->text);
  const bool only_content = typed == "." || typed.ends_with("/.");
  add_below(item, *path, only_content ? fs::path{} : path->filename(), verbatim, files);
}

void NamedFiles::add_below(const Field& field, const fs::path& path, const fs::path& name,
                           bool verbatim, FileSet::Files& files) {
  if (files.size() > most_named_files || path.filename() == "__pycache__") return;
  if (is_folder(path)) {
    if (std::distance(name.begin(), name.end()) > deepest_folder) {
      throw UserError{reader_.where(field.line),
                      fmt::format("{}: folders are nested over {} deep", field.key, deepest_folder),
                      "look for a link that leads back to a folder above it"};
    }
    for (const fs::path& entry : entries_of(path)) {
      add_below(field, entry, name / entry.filename(), verbatim, files);
    }
    return;
  }
  context_.files_used.insert(path);
  if (!is_file(path) || ::access(path.c_str(), R_OK) != 0) {
    return reader_.report(
        field.line,
        fmt::format("{}: {} cannot be read", field.key, reader_.mention("the file", name.string())),
        "check its permissions, or where it leads if it is a link");
  }
  // Many cases may name one large file, which is then cleaned and hashed once.
  const auto [known, fresh] = context_.named_files.try_emplace({path, verbatim});
  if (fresh) {
    const Blob bytes = Blob::from_file(path);
    known->second = verbatim ? bytes : clean_if_text(bytes, context_.encoding);
  }
  add(field, name, known->second, files);
}

void NamedFiles::add(const Field& field, const std::string& name, Blob content,
                     FileSet::Files& files) {
  const bool clashes = std::ranges::any_of(files, [&](const auto& other) {
    return other.first == name || other.first.starts_with(name + "/") ||
           name.starts_with(other.first + "/");
  });
  if (clashes) {
    return reader_.report(field.line, reader_.mention("two files would need the name", name),
                          "give each a name of its own, as in {b.txt: {file: other/a.txt}}");
  }
  files.emplace(name, std::move(content));
  if (files.size() > most_named_files) {
    reader_.report(field.line,
                   fmt::format("{} has over the limit of {} files", field.key, most_named_files),
                   "name a smaller folder");
  }
}

void NamedFiles::note_use(const Field& field, const fs::path& path) {
  context_.files_used.insert(path);
  (hidden_ ? context_.hidden_files : context_.visible_files).insert(path);
  if (is_folder(path)) context_.given_folders.push_back({path, reader_.where(field.line), hidden_});
}

}  // namespace judge::course
