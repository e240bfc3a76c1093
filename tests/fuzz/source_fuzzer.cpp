// Whatever a student hands in is either refused or read, and what is read from it is safe to use.
#include <cstdint>
#include <cstdlib>

#include "support/encoding.hpp"
#include "support/text.hpp"
#include "syntax/imports.hpp"
#include "syntax/java_classes.hpp"
#include "syntax/main_function.hpp"
#include "syntax/python_imports.hpp"
#include "syntax/uses.hpp"
#include "toolchain/header_plan.hpp"
#include "toolchain/source_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  const Blob content = Blob::from_text({data, data + size});
  if (toolchain::refusal_of({.file_name = "a.cpp", .files = {"a.cpp", content}})) return 0;

  using syntax::Family;
  for (const Family family :
       {Family::cpp, Family::java, Family::python, Family::rust, Family::other}) {
    const std::string text = toolchain::text_for_compiler(content, family, "").text;
    if (contains(text, "\r")) std::abort();
    if (syntax::has_main(text, family) && !contains(text, "main")) std::abort();
    for (const auto path : syntax::possible_paths(text, family)) {
      if (contains(path, "\n")) std::abort();
    }
    for (const auto name : syntax::possible_modules(text, family)) {
      if (name.empty()) std::abort();
    }
    const syntax::Uses uses{text, family};
    const auto line = uses.find("main", syntax::Uses::Branches::all);
    if (line && (*line < 1 || *line > std::ssize(split_lines(text)))) std::abort();
    if (!line && uses.find("main", syntax::Uses::Branches::compiled)) std::abort();
    for (const auto& token : syntax::scan_with_macros(text, family)) {
      if (token.text.empty() || text.substr(token.offset, token.text.size()) != token.text)
        std::abort();
    }
  }

  const std::string text = toolchain::source_text(content, "");
  if (!is_utf8(text)) std::abort();
  for (const std::string& module : syntax::python_imports(text)) {
    if (module.empty() || module.starts_with('/')) std::abort();
  }
  const std::string stem = syntax::java_names(text).file_stem;
  if (stem.empty() || stem.size() > 200 || stem.find_first_of("/.@- ") != std::string::npos)
    std::abort();
  for (const auto& header : toolchain::leading_includes(text)) {
    if (!contains(text, header)) std::abort();
  }
  return 0;
}
