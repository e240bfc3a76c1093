#include "toolchain/several_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/files.hpp"
#include "support/text.hpp"
#include "syntax/java_classes.hpp"
#include "syntax/main_function.hpp"
#include "syntax/python_imports.hpp"
#include "toolchain/c_sources.hpp"
#include "toolchain/project_files.hpp"

namespace judge::toolchain {
namespace {

using syntax::Family;

// Whether a command of the course has {source} inside a longer word, which a shell may read.
bool hands_source_to_shell(const Language& language) {
  const auto is_inside = [](const std::string& word) {
    return word != "{source}" && contains(word, "{source}");
  };
  return std::ranges::any_of(language.compile, is_inside) ||
         std::ranges::any_of(language.run, is_inside);
}

bool is_plain_name(std::string_view name) {
  return std::ranges::all_of(name, [](char c) {
    return is_letter(c) || is_digit(c) || contains("_-+./", {&c, 1});
  });
}

// Names here are the files' own, until finish() puts `root` before them.
class Arrangement {
 public:
  Arrangement(const Source& source, const Language& language, SourceFiles code, fs::path root)
      : source_{source}, language_{language}, code_{std::move(code)}, entry_{source.file_name} {
    input_.own_names.root = std::move(root);
    input_.main_class = "Main";
    for (const auto& [name, content] : source.provided.with(source.files)) {
      if (!language.has_extension_of(name) || !code_.contains(name)) continue;
      (is_provided(name) ? provided_ : own_).push_back(name);
    }
  }

  BuildInput arrange() && {
    if (is_project(source_)) {
      input_.build = source_.build;
      return finish({entry_});
    }
    if (is_c_or_cpp(language_.family)) return finish(arrange_c());
    if (language_.family == Family::java) return finish(arrange_java());
    if (language_.family == Family::python) return finish(arrange_python());
    return finish({start_file()});
  }

 private:
  [[nodiscard]] bool is_provided(const std::string& name) const {
    return source_.provided.find(name) != nullptr;
  }
  [[nodiscard]] std::string placed(const fs::path& name) const {
    return (input_.root() / name / "").lexically_normal().parent_path();
  }
  [[nodiscard]] Words provided_then_own() const {
    Words all = provided_;
    all.insert(all.end(), own_.begin(), own_.end());
    return all;
  }

  // The provided file that starts the program. Java and Rust have a function that says so. A script
  // has none, so its name has to.
  [[nodiscard]] std::optional<std::string> provided_start() const {
    if (source_.has_driver()) return std::nullopt;
    const bool is_script = language_.family != Family::java && language_.family != Family::rust;
    const bool is_known = language_.family != Family::other;
    Words with_main;
    for (const fs::path name : provided_) {
      if (is_script && name.has_parent_path()) continue;
      const std::string& text = code_.at(name).text;
      const bool has_main =
          language_.family == Family::python
              ? contains(text, "__main__") && syntax::has_main(text, Family::python)
              : is_known && !is_script && syntax::has_main(text, language_.family);
      const std::string stem = ascii_lower(name.stem().string());
      if ((stem == "main" || stem == "__main__") && (is_script || has_main)) return name;
      if (has_main) with_main.push_back(name);
    }
    if (with_main.empty()) return std::nullopt;
    if (with_main.size() == 1 && !is_script) return with_main.front();
    throw UserError{
        fmt::format("it is unclear whether the provided {} should start the program",
                    printable(join(with_main, " or "))),
        fmt::format("call the file that does {}, or take the {} out of a file that does not",
                    name_of_start(), is_script ? "test for __main__" : "main")};
  }

  [[nodiscard]] std::string start_file() const {
    if (auto provided = provided_start()) return std::move(*provided);
    // Unit tests import what they need, but the statements of `code` depend on the entry file.
    const bool any_will_do = !source_.unit_file.empty() || (source_.code && source_.code->empty());
    if (source_.possible_entries.empty() || any_will_do) return entry_;
    throw UserError{{source_.folder.value_or("")},
                    fmt::format("it is unclear whether {} starts this program",
                                printable(join(source_.possible_entries, " or "))),
                    "call the file that does " + name_of_start()};
  }

  [[nodiscard]] std::string name_of_start() const {
    return (language_.family == Family::java ? "Main" : "main") + language_.extensions.front();
  }

  Words arrange_c() {
    const Words folders = include_folders(code_, source_.provided);
    if (language_.uses_gcc()) {
      // A standard header wins over a file of the same name, unless the name is in quotes. GCC
      // takes a folder for only one of these two options.
      const auto angled = folders_of_angled_includes(code_, folders, language_.family);
      for (const auto& folder : folders) {
        input_.flags.insert(input_.flags.end(),
                            {angled.contains(folder) ? "-idirafter" : "-iquote", placed(folder)});
      }
    }
    // A copy of a provided source in another folder would define everything twice.
    std::erase_if(own_, [&](const std::string& name) {
      return std::ranges::any_of(provided_, [&](const std::string& given) {
        return code_.at(given).text == code_.at(name).text;
      });
    });
    Words compiled = not_included(provided_then_own(), code_, folders, language_.family);
    const bool is_started = std::ranges::any_of(provided_, [&](const std::string& name) {
      return syntax::has_main(code_.at(name).text, language_.family);
    });
    if (is_started || source_.has_driver()) {
      for (auto& [name, file] : code_) {
        if (is_provided(name)) continue;
        set_main_aside(file.text, language_.family,
                       std::ranges::count(compiled, name.string()) == 0);
      }
      input_.own_names.renamed[unused_main] = "main";
    }
    // With nothing but headers, the linker will say that there is no main.
    if (compiled.empty()) compiled = {copy_of(entry_)};
    return compiled;
  }

  // javac wants a file to be named for its public class. A provided class wins over the student's
  // in whichever file that is.
  Words arrange_java() {
    std::string start = start_file();
    std::map<std::string, std::string> provided_classes;
    Words compiled;
    for (const fs::path name : provided_then_own()) {
      // The program is run from the class path, where a module's declaration means nothing.
      if (name.filename() == "module-info.java" && name != entry_) continue;
      const syntax::JavaNames names = syntax::java_names(code_.at(name).text);
      const std::string stem = names.has_public_class ? names.file_stem : name.stem().string();
      std::string copy = name.parent_path() / (stem + ".java");
      const auto winner = provided_classes.find(names.package + stem);
      if (winner != provided_classes.end() && !is_provided(name)) {
        copy = winner->second;
        code_.erase(name);
      } else {
        if (code_.contains(copy)) copy = name;
        rename(name, copy);
        if (is_provided(name)) provided_classes[names.package + stem] = copy;
        compiled.push_back(copy);
      }
      if (name == start) start = copy;
      if (name == entry_) entry_ = copy;
    }
    std::erase(compiled, start);
    compiled.insert(compiled.begin(), start);
    input_.main_class = syntax::java_names(code_.at(start).text).main_class;
    if (source_.folder && !language_.own_compile_command) {
      input_.flags = {"-sourcepath", input_.root()};
    }
    return compiled;
  }

  // As with Python itself, a mistake in a file that nothing imports does no harm.
  Words arrange_python() {
    Words checked{start_file()};
    if (checked.front() != entry_) checked.push_back(entry_);
    for (const fs::path folder : {checked.front(), std::string{}, entry_}) {
      const std::string path = placed(folder.parent_path());
      if (std::ranges::count(input_.module_folders, path) == 0)
        input_.module_folders.push_back(path);
    }
    if (language_.own_compile_command) return {checked.front()};
    for (std::size_t next = 0; next < checked.size(); ++next) {
      const fs::path file = checked[next];
      for (const std::string& module : syntax::python_imports(code_.at(file).text)) {
        for (const fs::path& folder : {file.parent_path(), fs::path{}}) {
          const std::string name = (folder / (module + ".py")).lexically_normal();
          if (code_.contains(name) && std::ranges::count(checked, name) == 0)
            checked.push_back(name);
        }
      }
    }
    return checked;
  }

  void rename(const fs::path& name, const fs::path& copy) {
    if (name == copy) return;
    code_[copy] = std::move(code_.at(name));
    code_.erase(name);
    // A stack trace names a file without its folder.
    input_.own_names.renamed[copy.filename()] = name.filename();
  }

  // The original stays, since other files may name it.
  std::string copy_of(const fs::path& name) {
    const fs::path folder = is_plain_name(name.parent_path().native()) ? name.parent_path() : "";
    std::string copy = (hands_source_to_shell(language_) ? folder : name.parent_path()) /
                       fmt::format("judge_copy_{}{}", input_.own_names.renamed.size(),
                                   language_.extensions.front());
    code_[copy] = code_.at(name);
    input_.own_names.renamed[copy] = name;
    return copy;
  }

  // A compiler goes by the extension: to GCC, "A.C" is C++ and "A.Cpp" is an object file.
  std::string name_for_command(const fs::path& name) {
    const bool will_do = std::ranges::count(language_.extensions, name.extension().string()) > 0 &&
                         (is_plain_name(name.native()) || !hands_source_to_shell(language_));
    return placed(will_do || input_.build || language_.family == Family::java ? name.string()
                                                                              : copy_of(name));
  }

  // The first of `compiled` is the main file.
  BuildInput finish(const Words& compiled) {
    for (const auto& name : compiled) input_.sources.push_back(name_for_command(name));
    input_.main = input_.sources.front();
    input_.sources.erase(input_.sources.begin());
    input_.entry = placed(entry_);
    input_.data = data_files(source_, language_);
    FileSet::Files files;
    for (const auto& [name, content] : input_.data) files.emplace(placed(name), content);
    for (auto& [name, file] : code_) {
      files.emplace(placed(name), Blob::from_text(std::move(file.text)));
    }
    input_.files = FileSet{std::move(files)};
    return std::move(input_);
  }

  const Source& source_;
  const Language& language_;
  SourceFiles code_;
  std::string entry_;
  Words provided_;  // The provided sources in the language, without headers.
  Words own_;       // Likewise for the rest.
  BuildInput input_;
};

}  // namespace

BuildInput input_of_several_files(const Source& source, const Language& language, SourceFiles code,
                                  const fs::path& root) {
  return Arrangement{source, language, std::move(code), root}.arrange();
}

}  // namespace judge::toolchain
