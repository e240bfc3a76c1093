#include "toolchain/build_input.hpp"

#include <algorithm>

#include "support/files.hpp"
#include "support/text.hpp"
#include "syntax/java_classes.hpp"
#include "toolchain/assets.hpp"
#include "toolchain/dependencies.hpp"
#include "toolchain/several_files.hpp"

namespace judge::toolchain {
namespace {

// A program of the course that includes "../common/io.h" goes one level down, so that the header
// stays inside the compiler's folder.
fs::path nesting_for(const Source& source, const SourceFiles& files) {
  fs::path folder = source.folder.value_or("");
  std::ptrdiff_t levels = 0;
  for (const auto& [name, text] : files) {
    levels = std::max(levels, std::count(name.begin(), name.end(), ".."));
  }
  fs::path nesting;
  for (; levels > 0; --levels, folder = folder.parent_path()) nesting = folder.filename() / nesting;
  return nesting;
}

// `files` may hold more than the one file, if a program of the course includes or imports others.
BuildInput input_of_one_file(const Source& source, const Language& language, SourceFiles files) {
  const fs::path entry = source.file_name;
  const std::string& extension = language.extensions.front();
  const syntax::JavaNames names = extension == ".java" ? syntax::java_names(files.at(entry).text)
                                                       : syntax::JavaNames{"Main", "Main"};
  // The path on the command line must not start with the name of a student's folder, such as "-o".
  const fs::path subfolder =
      !source.folder && entry.has_parent_path() ? files_folder : nesting_for(source, files);
  const fs::path main = subfolder / entry.parent_path() / (names.file_stem + extension);

  FileSet::Files placed{{main, Blob::from_text(std::move(files.at(entry).text))}};
  files.erase(entry);
  for (auto& [name, file] : files) {
    placed.emplace((subfolder / name).lexically_normal(), Blob::from_text(std::move(file.text)));
  }
  BuildInput input{.files = FileSet{std::move(placed)},
                   .main = main,
                   .entry = main,
                   .main_class = names.main_class,
                   .own_names = {.renamed = {{main, source.file_name}}}};
  if (language.uses_gcc() && !files.empty()) {
    input.flags = {"-idirafter", (fs::path{"."} / main).parent_path()};
  }
  return input;
}

// Only Java 25 starts a main that is not `public static void main(String[])`. This adds a class
// that starts it on any version.
void add_java_starter(BuildInput& input) {
  input.add_source("JudgeStarter.java",
                   replace_all(asset("JudgeStarter.java"), "{class}", input.main_class));
  input.main_class = "JudgeStarter";
}

}  // namespace

Words BuildInput::all_sources() const {
  Words all{main};
  all.insert(all.end(), sources.begin(), sources.end());
  return all;
}

std::string BuildInput::all_code() const {
  std::string code;
  for (const auto& [name, content] : files) {
    if (!is_data(name)) code.append(content.text()).push_back('\n');
  }
  return code;
}

bool BuildInput::is_data(const fs::path& file) const {
  return data.find(file.lexically_relative(root())) != nullptr;
}

Digest BuildInput::digest() const {
  Hasher hasher;
  for (const Words& words : {all_sources(), flags, module_folders}) {
    hasher.add(join(words, {"\0", 1}));
  }
  if (build) hasher.add(build->command).add(build->program);
  return hasher.add(main_class).add(from_course).add(files.digest()).finish();
}

void BuildInput::add_source(const std::string& name, std::string text) {
  files = files.with({name, Blob::from_text(std::move(text))});
  sources.push_back(name);
}

BuildInput build_input_of(const Source& source, const Language& language, const Course& course) {
  SourceFiles code = files_with_dependencies(source, language, course);
  BuildInput input;
  if (source.files.size() == 1 && source.provided.empty() && !source.build) {
    input = input_of_one_file(source, language, std::move(code));
  } else {
    const fs::path root = (files_folder / nesting_for(source, code) / "").parent_path();
    input = input_of_several_files(source, language, std::move(code), root);
  }
  input.from_course = source.folder.has_value();
  if (language.family == syntax::Family::java && !language.own_compile_command &&
      !source.has_driver() && syntax::java_names(input.text()).has_new_main) {
    add_java_starter(input);
  }
  if (language.uses_gcc() && !language.own_compile_command && !source.build &&
      contains(input.all_code(), "tmpfile")) {
    input.add_source("judge_tmpfile.c", std::string{asset("own_tmpfile.c")});
  }
  return input;
}

}  // namespace judge::toolchain
