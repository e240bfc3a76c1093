#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "model/course.hpp"
#include "model/file_set.hpp"
#include "toolchain/language.hpp"
#include "toolchain/own_names.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::toolchain {

// The files that a compiler is given, with their source code decoded and in memory. Every path here
// is relative to the compiler's folder.
//
// A program of one file is called Main, as in "Main.cpp". With several files or provided ones, they
// all keep their names, below root(). The judge's own sources go at the top.
struct BuildInput {
  FileSet files{};
  std::filesystem::path main{};  // For {source}: the file that is compiled first, or is run.
  // The copy of the source's entry file, or of the provided file that replaced it.
  std::filesystem::path entry{};
  Words sources{};           // More of `files` to compile, or for Python to check.
  Words flags{};             // More flags for the compiler. They follow all sources.
  std::string main_class{};  // For {class}.
  Words module_folders{};    // Where Python looks for a module that is not a standard one.
  FileSet data{};  // The files that are not code, by their own names. They are in `files` too.
  OwnNames own_names{};
  // Runs in root() in place of the language's command. `sources` are then only the judge's own.
  std::optional<BuildCommand> build{};
  bool from_course = false;
  bool is_object = false;  // It is a file of unit tests or their driver, which is linked later.

  // Empty for a program of one file.
  [[nodiscard]] const std::filesystem::path& root() const { return own_names.root; }
  [[nodiscard]] std::string_view text() const { return files.at(main).memory(); }
  [[nodiscard]] Words all_sources() const;     // `main`, then `sources`.
  [[nodiscard]] std::string all_code() const;  // The text of every file but the data.
  [[nodiscard]] bool is_data(const std::filesystem::path& file) const;
  [[nodiscard]] Digest digest() const;

  // Adds a file of the judge's own, and compiles it along with the others.
  void add_source(const std::string& name, std::string text);
};

// Throws UserError if the provided files leave it unclear which one starts the program.
BuildInput build_input_of(const Source& source, const Language& language, const Course& course);

}  // namespace judge::toolchain
