#include "toolchain/gtest_build.hpp"

#include <algorithm>

#include "support/files.hpp"
#include "support/text.hpp"
#include "syntax/imports.hpp"
#include "toolchain/assets.hpp"

namespace judge::toolchain {
namespace {

// The framework's header that a file includes, unless a macro before it could change its meaning.
// It is then read first of all, which lets it be precompiled.
std::optional<std::string> header_to_read_first(std::string_view text) {
  std::optional<std::string> header;
  for (const auto& token : syntax::scan(text, syntax::Family::cpp)) {
    if (token.kind != syntax::Token::Kind::directive) continue;
    const auto words = syntax::scan_directive(token);
    if (!words.empty() && words.front().is({"define", "undef"})) break;
    const auto name = syntax::included_name(token);
    if (name == "gmock/gmock.h" || (name == "gtest/gtest.h" && !header)) header = *name;
  }
  return header;
}

// What `source` needs of `input`: the files that are not compiled by themselves.
BuildInput object_input(const BuildInput& input, const std::string& source) {
  const Words compiled = input.all_sources();
  FileSet::Files files;
  for (const auto& [name, content] : input.files) {
    if (name == source || std::ranges::count(compiled, name) == 0) files.emplace(name, content);
  }
  return {
      .files = FileSet{std::move(files)}, .main = source, .flags = input.flags, .is_object = true};
}

BuildInput driver_input() {
  const std::string name = "gtest_driver.cpp";
  return {.files = {name, Blob::from_text(std::string{asset("unit/" + name)})},
          .main = name,
          .flags = {"-O0", "-w"},
          .is_object = true};
}

}  // namespace

Compiled GoogleTestBuild::compile(const BuildInput& input, const std::string& unit_file,
                                  CachedErrors cached_errors) const {
  const auto object_of = [&](BuildInput part, BuildMode of_part) {
    const Compiler compiler{runner, cpp, of_part};
    const auto first = header_to_read_first(part.text());
    if (first) part.flags.insert(part.flags.end(), {"-include", *first});
    return builds.obtain(key_of("object", compiler.digest(), part.digest()), cached_errors, [&] {
      // The other modes are rare, or have a macro that this build undoes.
      const bool may_precompile = first && of_part == BuildMode::judged && compiler.takes_headers();
      return compiler.compile(
          part, may_precompile ? headers.once_it_pays(compiler, {*first}).get() : nullptr);
    });
  };

  BuildInput rest = input;
  rest.sources.clear();
  Installation linker = own;
  std::vector<std::pair<std::string, Compiled>> objects;
  std::string log;
  for (const std::string& source : input.all_sources()) {
    const bool is_apart = own.language.family == syntax::Family::c
                              ? !own.language.has_extension_of(source)
                              : source == input.root() / unit_file;
    if (!is_apart) {
      rest.sources.push_back(source);
      continue;
    }
    Compiled object = object_of(object_input(input, source), mode);
    if (!object.folder) return object;
    log += object.log;
    objects.emplace_back(source, std::move(object));
  }
  Compiled driver = object_of(driver_input(), BuildMode::judged);
  if (!driver.folder) {
    throw JudgeError{"GoogleTest does not compile with the course's flags for C++: " +
                     std::string{trim(clip(driver.log, 600))}};
  }
  objects.emplace_back("GoogleTest", std::move(driver));

  // The tests may include all of the student's code, but a compile command needs a source.
  if (rest.sources.empty()) {
    rest.add_source("judge_empty" + own.language.extensions.front(), "extern int judge_nothing;\n");
  }
  rest.main = rest.sources.front();
  rest.sources.erase(rest.sources.begin());
  for (const auto& [source, object] : objects) {
    rest.flags.push_back(object.folder->path() / program_name);
    linker.compiler_reads.push_back(object.folder->path());
  }
  rest.flags.insert(rest.flags.end(), {"-lgmock", "-lgtest", "-lstdc++", "-lm", "-pthread",
                                       "-Wl,--wrap=mkstemp,--wrap=getaddrinfo"});
  Compiled linked = Compiler{runner, linker, mode}.compile(rest, nullptr);
  for (const auto& [source, object] : objects) {
    linked.log = replace_all(linked.log, (object.folder->path() / program_name).string(), source);
  }
  linked.log += log;
  return linked;
}

}  // namespace judge::toolchain
