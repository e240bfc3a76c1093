#include "grade/languages.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "support/text.hpp"
#include "toolchain/frameworks.hpp"
#include "toolchain/project_tools.hpp"

namespace judge::grade {
namespace {

using Ids = std::vector<std::string>;

class TestLanguages {
 public:
  TestLanguages(const toolchain::Toolchain& toolchain, const Problem& problem)
      : toolchain_{toolchain}, problem_{problem} {}

  Ids find() {
    for (const TestSet& set : problem_.sets) {
      for (const Case& one : set.cases) {
        if (!one.is_void() && (one.unit || !one.code.empty())) narrow_to(one);
      }
    }
    if (!problem_.languages.empty()) return problem_.languages;
    if (!problem_.build) return common_;
    Ids compiled = common_.empty() ? toolchain_.language_ids() : common_;
    std::erase_if(compiled, [&](const std::string& id) {
      return !toolchain::makes_program(toolchain_.language(id));
    });
    return compiled.empty() ? common_ : compiled;
  }

 private:
  [[nodiscard]] syntax::Family family(const std::string& id) const {
    return toolchain_.language(id).family;
  }

  [[nodiscard]] bool can_run(const Case& one, const std::string& id) const {
    if (one.unit) {
      const auto* framework = toolchain::framework_of(one.unit->file);
      if (framework == nullptr) {
        throw UserError{
            one.where, "no framework for unit tests takes a file with this extension",
            "use a .cpp file for GoogleTest, which also tests C, a .py file for pytest, "
            "or a .java file for JUnit 5"};
      }
      return framework->family ==
             (family(id) == syntax::Family::c ? syntax::Family::cpp : family(id));
    }
    if (family(id) == syntax::Family::other || family(id) == syntax::Family::rust) return false;
    const bool names_languages = !one.code.values.contains(ByLanguage<std::string>::any);
    if (names_languages || !problem_.languages.empty()) return one.code.find(id) != nullptr;
    return family(id) == family(*reference_);
  }

  void narrow_to(const Case& one) {
    if (common_.empty()) {
      common_ = toolchain_.language_ids();
      if (problem_.reference) reference_ = toolchain_.course_source(*problem_.reference).language;
    }
    if (!reference_ && problem_.languages.empty() &&
        one.code.values.contains(ByLanguage<std::string>::any)) {
      throw UserError{one.where, "nothing says which language this code is in",
                      "name it in problem.yaml, as in `languages: [python]`"};
    }
    Ids needed = problem_.languages;
    if (reference_) needed.push_back(*reference_);
    for (const std::string& id : needed) {
      if (can_run(one, id)) continue;
      throw UserError{
          one.where,
          fmt::format("this case cannot be run in {}, which {}", toolchain_.language(id).name,
                      id == reference_ ? "the reference is in" : "the problem takes"),
          one.unit ? "unit tests must be in the language of the programs that they test"
                   : "give it code for each language, as in `code: {cpp: ..., python: "
                     "...}`; C, C++, Java and Python can have code"};
    }
    std::erase_if(common_, [&](const std::string& id) { return !can_run(one, id); });
    if (common_.empty()) {
      throw UserError{one.where, "no language can run both this case and those before it",
                      "write all `code` and `unit` cases for the same languages"};
    }
  }

  const toolchain::Toolchain& toolchain_;
  const Problem& problem_;
  std::optional<std::string> reference_;  // Its language.
  Ids common_;                            // Empty until there is a case that narrows it.
};

}  // namespace

Ids languages_with_tests(const toolchain::Toolchain& toolchain, const Problem& problem) {
  return TestLanguages{toolchain, problem}.find();
}

std::optional<std::string> language_of_header(const toolchain::Toolchain& toolchain,
                                              const Problem& problem) {
  std::vector<std::string> course_files;
  bool is_part = !problem.files.empty();
  const auto add = [&](const Provided& provided) {
    for (const auto& [language, folder] : provided.values) {
      for (const auto& [name, content] : folder.files) course_files.push_back(name);
    }
  };
  add(problem.provided);
  for (const TestSet& set : problem.sets) {
    add(set.provided);
    for (const Case& one : set.cases) is_part = is_part || one.unit || !one.code.empty();
  }
  if (!is_part && course_files.empty()) return std::nullopt;
  const auto taken = toolchain.language_ids(problem);
  if (problem.reference) course_files.push_back(*problem.reference);
  std::set<std::string> used;
  for (const auto& name : course_files) {
    used.insert(toolchain.language_of(name, taken).value_or(""));
  }
  const bool may_be_cpp = std::ranges::count(taken, "cpp") > 0;
  if (may_be_cpp && (used.contains("cpp") || !used.contains("c"))) return "cpp";
  return std::ranges::count(taken, "c") > 0 ? std::optional<std::string>{"c"} : std::nullopt;
}

}  // namespace judge::grade
