#include "intake/hand_in_rules.hpp"

#include <algorithm>
#include <iterator>

#include "intake/needed_files.hpp"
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
    rules_.needs_no_main = !starts_own_main_ && (rules_.has_driver || rules_.calls_definitions);
    // What one set provides leaves the student's own file in place for the others.
    if (!rules_.needs_no_main) rules_.provided.resize(for_all_sets);
  }

 private:
  void add_paths(const syntax::Outline& outline) {
    rules_.used_paths.insert(outline.includes.begin(), outline.includes.end());
    for (const std::string& module : outline.modules) {
      rules_.used_paths.insert({module + ".py", module + "/__init__.py"});
    }
  }

  // Returns whether the file is a driver.
  bool add(const std::string& path, const Blob& content) {
    if (!seen_.insert(path + content.digest()).second) return programs_.contains(path);
    const OwnFile& file = rules_.provided.emplace_back(read_own_file(path, content, options_));
    std::ranges::set_difference(file.outline.words, file.outline.defined,
                                std::inserter(rules_.used_names, rules_.used_names.end()));
    for (const std::string& name : file.outline.includes) rules_.used_names.insert(name_of(name));
    add_paths(file.outline);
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
    rules_.calls_definitions = rules_.calls_definitions || one.unit || !one.code.empty();
    if (one.unit) add(one.unit->file.filename(), one.unit->content);
    for (const auto& [language, code] : one.code.values) {
      // Literals are left out, so that which files are taken says nothing about a hidden case's
      // data.
      const bool is_python = language.empty() ? !contains(code, ";") : language.starts_with("py");
      const auto family = is_python ? syntax::Family::python : syntax::Family::cpp;
      add_paths(syntax::outline_of(code, family));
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
};

}  // namespace

bool HandInRules::replaces(const OwnFile& file) const {
  return std::ranges::any_of(provided, [&](const OwnFile& own) {
    return name_of(own.path) == name_of(file.path) && name_of(own.path) != "__init__.py";
  });
}

std::set<std::string> HandInRules::used_in(const OwnFile& file) const {
  std::set<std::string> names;
  for (const std::string& name : file.outline.defined) {
    const std::size_t colons = name.find("::");
    const std::string member = colons == std::string::npos ? name : name.substr(colons + 2);
    if (member != "main" && used_names.contains(member) &&
        used_names.contains(name.substr(0, colons))) {
      names.insert(name);
    }
  }
  return names;
}

std::string HandInRules::folder_for(const OwnFile& file) const {
  std::string folder = program_folder(file.path, file);
  const auto consider = [&](const std::optional<std::string>& other) {
    if (other && other->size() < folder.size()) folder = *other;
  };
  for (const std::string& path : used_paths) consider(folder_with(file.path, path));
  for (const OwnFile& own : provided) {
    if (contains(own.path, "/")) consider(folder_with(folder_of(file.path), folder_of(own.path)));
  }
  return folder;
}

HandInRules rules_of(const ProblemName& name, const Options& options) {
  HandInRules rules{.files = name.files, .has_build = name.has_build};
  if (const auto problem = options.load_problem ? options.load_problem(name.id) : std::nullopt) {
    RulesReader{rules, options}.read(*problem);
  }
  return rules;
}

}  // namespace judge::intake
