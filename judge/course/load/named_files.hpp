#pragma once

#include <optional>
#include <string>

#include "course/load/reader.hpp"
#include "course/load/set_context.hpp"
#include "model/test_set.hpp"

// Reads the settings that give a program files: `provide`, and a case's `files` and `writes`.
namespace judge::course {

class NamedFiles {
 public:
  // `hidden` says whether the files belong to a hidden set.
  NamedFiles(Reader& reader, SetContext& context, bool hidden)
      : reader_{reader}, context_{context}, hidden_{hidden} {}

  Provided provided(const Field* field);
  // Reads a map from names to contents, or a list of paths.
  FileSet files(const Field* field, bool verbatim);
  // The bytes of the file that a field names.
  std::optional<Blob> content(const Field& field, const std::filesystem::path& file);

 private:
  void add_entry(const Field& entry, bool verbatim, FileSet::Files& files);
  void add_path(const Field& item, bool verbatim, FileSet::Files& files);
  void add_below(const Field& field, const std::filesystem::path& path,
                 const std::filesystem::path& name, bool verbatim, FileSet::Files& files);
  void add(const Field& field, const std::string& name, Blob content, FileSet::Files& files);
  void note_use(const Field& field, const std::filesystem::path& path);

  Reader& reader_;
  SetContext& context_;
  bool hidden_;
};

// Reads the name of a file in a program's working folder.
std::optional<std::string> read_file_name(Reader& reader, const Field* field);

}  // namespace judge::course
