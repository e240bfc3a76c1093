#include "intake/hand_in_rules.hpp"

#include <algorithm>
#include <iterator>

#include "intake/project_folders.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "syntax/scanner.hpp"

namespace judge::intake {
namespace {

class RulesReader {
 public:
  RulesReader(HandInRules& rules, const Options& options) : rules_{rules}, options_{options} {}

  void read(const Problem& problem) {
    const bool has_driver = add(problem.provided);
    const std::size_t for_all_sets = rules_.provided.size();
    for (const TestSet& set : problem.sets) {
      const bool set_has_driver = add(set.provided) || has_driver;
      for (const Case& one : set.cases) {
        add(one);
        const bool starts_main = one.runs_program() && one.code.empty() && !one.unit;
        if (starts_main) (set_has_driver ? rules_.has_driver : starts_own_main_) = true;
      }
    }
    rules_.needs_no_main = !starts_own_main_ && (rules_.has_driver || calls_definitions_);
    // What one set provides leaves the student's own file in place for the others.
    if (!rules_.needs_no_main) rules_.provided.resize(for_all_sets);
  }

 private:
  // Returns whether the file is a driver.
  bool add(const std::string& path, const Blob& content) {
    if (!seen_.insert(path + content.digest()).second) return programs_.contains(path);
    const OwnFile& file = rules_.provided.emplace_back(read_own_file(path, content, options_));
    std::ranges::set_difference(file.outline.words, file.outline.defined,
                                std::inserter(rules_.used_names, rules_.used_names.end()));
    for (const std::string& name : file.outline.includes) rules_.used_names.insert(name_of(name));
    // A script has no main function to show that it starts the program, so its name has to.
    const bool starts =
        file.family == syntax::Family::python || file.family == syntax::Family::other
            ? file.is_source && ascii_lower(fs::path{path}.replace_extension().string()) == "main"
            : file.is_program();
    if (starts) programs_.insert(path);
    return starts;
  }

  bool add(const Provided& provided) {
    bool has_program = false;
    for (const auto& [language, folder] : provided.values) {
      for (const auto& [path, content] : folder.files) has_program |= add(path, content);
    }
    return has_program;
  }

  void add(const Case& one) {
    calls_definitions_ = calls_definitions_ || one.unit || !one.code.empty();
    if (one.unit) add(one.unit->file.filename(), one.unit->content);
    for (const auto& [language, code] : one.code.values) {
      // Literals are left out, so that which files are taken says nothing about a hidden case's
      // data.
      const bool is_python = language.empty() ? !contains(code, ";") : language.starts_with("py");
      const auto family = is_python ? syntax::Family::python : syntax::Family::cpp;
      for (const syntax::Token& token : syntax::scan(code, family)) {
        if (token.kind == syntax::Token::Kind::word) rules_.used_names.emplace(token.text);
      }
    }
  }

  HandInRules& rules_;
  const Options& options_;
  std::set<std::string> seen_;
  std::set<std::string> programs_;
  bool starts_own_main_ = false;
  bool calls_definitions_ = false;
};

}  // namespace

bool HandInRules::replaces(const OwnFile& file) const {
  return std::ranges::any_of(provided, [&](const OwnFile& own) {
    return name_of(own.path) == name_of(file.path) && name_of(own.path) != "__init__.py";
  });
}

HandInRules rules_of(const ProblemName& name, const Options& options) {
  HandInRules rules{.files = name.files, .has_build = name.has_build};
  if (const auto problem = options.load_problem ? options.load_problem(name.id) : std::nullopt) {
    RulesReader{rules, options}.read(*problem);
  }
  return rules;
}

}  // namespace judge::intake
