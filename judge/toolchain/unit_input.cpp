#include "toolchain/unit_input.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/files.hpp"
#include "support/text.hpp"
#include "syntax/code.hpp"
#include "syntax/imports.hpp"
#include "syntax/java_classes.hpp"
#include "toolchain/assets.hpp"

namespace judge::toolchain {
namespace {

using syntax::Family;

// A class in the test's own package wins over `import org.junit.jupiter.api.*`, but not over an
// import by name. Order, Tag and Named are missing, since an assignment may well have such a class.
constexpr std::string_view junit_names =
    "Assertions Assumptions Test RepeatedTest TestFactory DynamicTest Nested Disabled Timeout "
    "BeforeEach BeforeAll AfterEach AfterAll";

bool is_among(const std::string& word, std::string_view words) {
  return std::ranges::count(split_tokens(words), word) > 0;
}

bool has_place_of_framework(const fs::path& name, const Blob& content, Family family) {
  if (family == Family::python) {
    return name == "__init__.py" ||
           is_among(name.filename(),
                    "conftest.py pytest.ini .pytest.ini pyproject.toml tox.ini setup.cfg");
  }
  if (family == Family::java) {
    if (name.extension() != ".java") return false;
    const std::string package = syntax::java_names(content.text()).package;
    return std::ranges::any_of(split_tokens("org.junit. org.opentest4j. judge.unit."),
                               [&](std::string_view own) { return package.starts_with(own); });
  }
  const auto is_frameworks = [](const fs::path& part) { return is_among(part, "gtest gmock"); };
  return std::ranges::any_of(name, is_frameworks) ||
         (family == Family::c &&
          syntax::family_of_extension(name.extension().string()) == Family::cpp);
}

// A student's own tests could have the names of the course's, or need another framework.
bool is_test_file(const fs::path& name, const Blob& content, Family family) {
  if (family == Family::python || !contains(ascii_lower(name.string()), "test")) return false;
  if (syntax::family_of_extension(name.extension().string()) != family) return false;
  const std::string text = content.text();
  const syntax::Code code{text, family};
  for (std::size_t at = 0; at < code.size(); ++at) {
    const fs::path included = syntax::included_name(code[at]).value_or("");
    if (is_among(included.filename(), "gtest.h gmock.h")) return true;
    if (code[at].is({"import", "static"}) && code[at + 1].is({"org"}) &&
        code[at + 3].is({"junit"})) {
      return true;
    }
  }
  return false;
}

FileSet files_under_test(const Source& source, Family family) {
  FileSet::Files kept;
  for (const auto& [name, content] : source.files) {
    if (!has_place_of_framework(name, content, family) && !is_test_file(name, content, family)) {
      kept.emplace(name, content);
    } else if (name == source.file_name) {
      kept.emplace(name, Blob{});  // A source must have its entry file.
    }
  }
  return FileSet{std::move(kept)};
}

// The driver calls it. It may end without a `return`, which only main itself is allowed to.
std::string with_main_renamed(const std::string& text) {
  const syntax::Code code{text, Family::cpp};
  std::string changed;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!code[at].is({"main"}) || !code[at + 1].is({"("}) || code.enclosing(at) != code.size())
      continue;
    const std::size_t body = code.partner(at + 1) + 1;
    if (!code[body].is({"{"}) || code.partner(body) == code.size()) continue;
    const std::size_t end = code[code.partner(body)].offset;
    changed.append(text, copied, code[at].offset - copied).append("judge_test_main");
    changed.append(text, code[at].end(), end - code[at].end()).append("return 0; ");
    copied = end;
  }
  return changed.append(text, copied);
}

std::string with_imports_by_name(std::string text) {
  const syntax::Code code{text, Family::java};
  for (std::size_t at = 0; at + 10 < code.size(); ++at) {
    if (!code[at].is({"import"}) || code.text(at + 1, at + 10) != "org.junit.jupiter.api.*;")
      continue;
    std::string imports;
    for (const auto name : split_tokens(junit_names)) {
      // The file may import or declare another class of that name.
      bool is_taken = false;
      for (auto use = code.find({name}); use && !is_taken; use = code.find({name}, *use + 1)) {
        is_taken =
            code[*use + 1].is({";"}) || code[*use - 1].is({"class", "interface", "enum", "record"});
      }
      if (!is_taken) imports += fmt::format(" import org.junit.jupiter.api.{};", name);
    }
    return text.insert(code[at + 10].end(), imports);
  }
  return text;
}

void replace_text(BuildInput& input, const std::string& name, std::string text) {
  input.files = input.files.with({name, Blob::from_text(std::move(text))});
}

void add_junit_driver(BuildInput& input, const std::string& unit_file) {
  // The file's copy is named after its public class.
  std::string copy = unit_file;
  for (const auto& [renamed, own] : input.own_names.renamed) {
    if (own == unit_file && input.files.find(input.root() / own) == nullptr) copy = renamed;
  }
  const std::string name = input.root() / copy;
  const std::string text = input.files.at(name).text();
  replace_text(input, name, with_imports_by_name(text));
  input.add_source("JUnitDriver.java", replace_all(asset("unit/JUnitDriver.java"), "{classes}",
                                                   join(syntax::declared_classes(text), " ")));
  input.main_class = "judge.unit.JUnitDriver";
}

void add_pytest_driver(BuildInput& input, const std::string& unit_file) {
  input.sources = input.all_sources();
  input.main = "judge_pytest_driver.py";
  replace_text(input, input.main, std::string{asset("unit/pytest_driver.py")});
  input.main_class = input.root() / unit_file;
}

// The driver's main must also win over one that the problem provides, or that is in a header.
void make_room_for_gtest_driver(BuildInput& input, const std::string& unit_file) {
  for (const std::string& name : input.all_sources()) {
    std::string text = input.files.at(name).text();
    if (name == input.root() / unit_file) text = with_main_renamed(text);
    replace_text(input, name, text + "\n#pragma weak main\n");
  }
  input.own_names.renamed["judge_test_main"] = "main";
}

}  // namespace

BuildInput unit_input_of(Source source, Language language, const Course& course) {
  source.files = files_under_test(source, language.family);
  source.build.reset();
  // The tests of a C program are in C++, and may include its source.
  if (language.family == Family::c) {
    language.extensions.push_back(fs::path{source.unit_file}.extension());
  }
  BuildInput input = build_input_of(source, language, course);
  if (language.family == Family::python) {
    add_pytest_driver(input, source.unit_file);
  } else if (language.family == Family::java) {
    add_junit_driver(input, source.unit_file);
  } else {
    make_room_for_gtest_driver(input, source.unit_file);
  }
  return input;
}

}  // namespace judge::toolchain
