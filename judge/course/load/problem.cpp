#include <fmt/format.h>

#include <algorithm>

#include "course/folders.hpp"
#include "course/load/named_files.hpp"
#include "course/load/problem_file.hpp"
#include "course/load/secrets.hpp"
#include "course/load/set_files.hpp"
#include "course/load/set_order.hpp"
#include "course/loader.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

enum class Cases { required, optional };

class ProblemLoader {
 public:
  ProblemLoader(const Course& course, const std::string& id, Cases cases)
      : course_{course},
        cases_{cases},
        context_{.secret = course.secret,
                 .encoding = course.encoding,
                 .language_ids = course.language_ids} {
    problem_.id = problem_.title = id;
    problem_.folder = course.folder / "problems" / id;
    problem_.where = {problem_.folder / "problem.yaml"};
  }

  Problem load() {
    if (!is_folder(problem_.folder)) {
      throw UserError{fmt::format("the course has no problem \"{}\"", printable(problem_.id)),
                      suggest(problem_.id, course_.problem_ids)};
    }
    const FolderLock lock{problem_.folder, FolderLock::Purpose::read};
    read_settings();
    // A check for something missing runs only if the file that could name it had no mistakes.
    const bool settings_known = mistakes_.count() == 0;
    read_sets();
    const bool all_known = mistakes_.count() == 0;
    find_statement();
    if (settings_known && !problem_.reference) find_reference();
    if (settings_known) check_required_programs();
    if (all_known) check_interactive_cases();
    if (all_known) report_given_secrets(problem_, context_, mistakes_);
    if (all_known) report_stray_cases(problem_.folder, context_.files_used, mistakes_);
    if (mistakes_.count() == 0 && cases_ == Cases::required) check_points_can_be_earned();
    mistakes_.throw_if_any();
    warn_of_readable_secrets(course_, problem_, context_);
    problem_.warnings = std::move(context_.warnings);
    return std::move(problem_);
  }

 private:
  template <typename Read>
  void read_document(const fs::path& file, const Read& read) {
    context_.files_used.insert(file);
    try {
      const auto document = yaml::Document::from_file(file, course_.encoding);
      document.check_encoding(course_.encoding, context_.warnings);
      Reader reader{document, mistakes_};
      read(reader);
    } catch (const UserError& error) {
      mistakes_.add_all(error);
    }
  }

  void read_settings() {
    const auto file = find_yaml(problem_.folder, "problem", mistakes_);
    if (!file) return;
    problem_.where = {*file};
    read_document(*file,
                  [&](Reader& reader) { read_problem_file(reader, course_, problem_, context_); });
  }

  void read_sets() {
    const bool has_main = !problem_.sets.empty();
    for (const auto& entry : find_set_files(problem_.folder, mistakes_)) {
      if (entry.first == "main" && has_main) {
        mistakes_.add({{entry.second},
                       "the cases in problem.yaml are already the set \"main\"",
                       "rename this file, or move its cases there"});
      }
      read_document(entry.second, [&](Reader& reader) { add_set(reader, entry.first); });
    }
    order_sets(problem_.sets, mistakes_);
  }

  void add_set(Reader& reader, const std::string& name) {
    const std::size_t before = mistakes_.count();
    TestSet set = read_set(reader, name, context_);
    if (set.cases.empty() && mistakes_.count() == before && cases_ == Cases::required) {
      mistakes_.add({set.where, "this set has no cases",
                     "add one, as in `- input: |` under `cases:`, or delete the file"});
    }
    problem_.sets.push_back(std::move(set));
  }

  void find_statement() {
    for (const fs::path& file : entries_of(problem_.folder)) {
      const std::string name = ascii_lower(file.filename().string());
      const bool readable =
          name == "statement.md" || name == "statement.txt" || name == "statement.tex";
      if (readable && !problem_.statement && is_file(file)) problem_.statement = file;
    }
  }

  [[nodiscard]] bool is_source(const fs::path& file) const {
    const std::string extension = ascii_lower(file.extension().string());
    Names known{".c", ".cc", ".cpp", ".cxx", ".c++", ".java", ".py", ".rs"};
    for (const auto& [id, language] : course_.languages) {
      const Names added = language.extensions.value_or(Names{});
      known.insert(known.end(), added.begin(), added.end());
    }
    return std::ranges::find(known, extension) != known.end() && is_file(file);
  }

  void find_reference() {
    for (const fs::path& file : entries_of(course_.folder / "reference")) {
      const bool fits = is_folder(file) ? file.filename() == problem_.id
                                        : file.stem() == problem_.id && is_source(file);
      if (!fits) continue;
      // A folder beside a file may be a package that the file imports.
      if (problem_.reference && is_folder(*problem_.reference)) problem_.reference.reset();
      if (problem_.reference) {
        mistakes_.add({{file},
                       fmt::format("{} is a reference for the same problem",
                                   printable(problem_.reference->filename().string())),
                       "keep one, or choose with `reference:` in problem.yaml"});
      }
      problem_.reference = file;
    }
  }

  // Reports the mistake once, at the first case that passes `test` and is not void.
  template <typename Test>
  void report_first_case(const Test& test, const std::string& what, const std::string& fix) {
    for (const TestSet& set : problem_.sets) {
      const auto found = std::ranges::find_if(
          set.cases, [&](const Case& one) { return !one.is_void() && test(one); });
      if (found != set.cases.end()) return mistakes_.add({found->where, what, fix});
    }
  }

  void check_required_programs() {
    const Comparison& rule = problem_.comparison;
    if (!problem_.generator) {
      report_first_case([](const Case& one) { return one.generate.has_value(); },
                        "this case is generated, but the problem has no generator",
                        "name it in problem.yaml, as in `generator: generator.cpp`");
    }
    if (!problem_.reference && !rule.interactor && mistakes_.count() == 0) {
      report_first_case([](const Case& one) { return one.compares_output() && !one.output; },
                        "this case has no output, and the problem has no reference to give one",
                        add_reference_or("give every case an output"));
      report_first_case([](const Case& one) { return !one.writes.empty() && one.written.empty(); },
                        "the problem has no reference to say what this case's files should hold",
                        add_reference_or("write it here, as in `writes: {result.txt: 12}`"));
    }
    for (const TestSet& set : problem_.sets) check_checker_settings(set);
  }

  [[nodiscard]] std::string add_reference_or(std::string_view other_fix) const {
    return fmt::format("add a solution such as reference/{}.cpp to the course, or {}",
                       printable(problem_.id), other_fix);
  }

  void check_checker_settings(const TestSet& set) {
    const Comparison& rule = problem_.comparison_of(set);
    if (!set.checker_args.empty() && !rule.checker && !rule.interactor) {
      mistakes_.add({set.where, "this set has checker_args, but the problem has no checker",
                     "remove them, or name a checker under `compare:` in problem.yaml"});
    }
    if (set.full_score && !rule.checker && !rule.interactor) {
      mistakes_.add({set.where, "this set has a full_score, but the problem has no checker",
                     "remove it; `weight` says what a set is worth"});
    } else if (set.full_score == 0.0 && rule.protocol == Comparison::Protocol::testlib) {
      mistakes_.add({set.where, "full_score cannot be 0 in the testlib protocol",
                     "write the score of a perfect output"});
    }
  }

  void check_interactive_cases() {
    if (!problem_.comparison.interactor) return;
    const std::string fix = "remove it; the interactor talks to the program and judges it";
    if (!problem_.io.empty())
      mistakes_.add({problem_.where, "io cannot go with an interactor", fix});
    for (const TestSet& set : problem_.sets) {
      if (set.comparison)
        mistakes_.add({set.where, "a set's compare cannot go with an interactor", fix});
    }
    report_first_case(
        [](const Case& one) {
          return !one.writes.empty() || one.exit_code || one.matches || one.unit;
        },
        "writes, exit_code, matches and unit cannot go with an interactor", fix);
  }

  void check_points_can_be_earned() {
    const auto counts = [](const TestSet& set) { return set.weight > 0; };
    if (problem_.sets.empty()) {
      const bool has_file = is_file(problem_.where.file);
      mistakes_.add({has_file ? Location{problem_.where.file, 1} : Location{problem_.folder},
                     "this problem has no cases",
                     fmt::format("write some in tests/samples.yaml, or run `judge add {}`",
                                 printable(problem_.id))});
    } else if (std::ranges::none_of(problem_.sets, counts)) {
      mistakes_.add({problem_.sets.front().where,
                     "every set has weight 0, so no points could be earned",
                     "give a set a weight above 0"});
    }
  }

  const Course& course_;
  Cases cases_;
  SetContext context_;
  Problem problem_;
  Mistakes mistakes_;
};

void read_names(const Course& course, ProblemName& name) {
  Mistakes ignored;
  const auto file = find_yaml(course.folder / "problems" / name.id, "problem", ignored);
  if (!file) return;
  const auto document = yaml::Document::from_file(*file, course.encoding);
  Reader reader{document, ignored};
  const Field root = root_field(document);
  const Fields fields = reader.entries(&root, "");
  name.title = reader.text(fields["title"]).value_or(name.title);
  name.aliases = reader.texts(fields["aliases"]).value_or(Names{});
  for (const Field& item : reader.items(fields["files"])) {
    if (auto entry = read_file_name(reader, &item)) name.files.push_back(std::move(*entry));
  }
  name.has_build = fields["build"] != nullptr;
}

}  // namespace

std::string read_statement(const Course& course, const Problem& problem) {
  if (!problem.statement) return "";
  return to_lf(decode_text(read_file(*problem.statement), course.encoding).text);
}

Problem load_problem(const Course& course, const std::string& id) {
  return ProblemLoader{course, id, Cases::required}.load();
}

std::vector<Problem> load_problems(const Course& course, const std::vector<std::string>& ids) {
  std::vector<Problem> problems;
  std::vector<Diagnostic> mistakes;
  for (const auto& id : ids) {
    try {
      problems.push_back(load_problem(course, id));
    } catch (const UserError& error) {
      mistakes.insert(mistakes.end(), error.diagnostics().begin(), error.diagnostics().end());
    }
  }
  if (!mistakes.empty()) throw UserError{std::move(mistakes)};
  return problems;
}

Problem load_unfinished_problem(const Course& course, const std::string& id) {
  return ProblemLoader{course, id, Cases::optional}.load();
}

std::vector<ProblemName> load_problem_names(const Course& course) {
  std::vector<ProblemName> names;
  for (const std::string& id : course.problem_ids) {
    names.push_back({.id = id, .title = id});
    try {
      read_names(course, names.back());
    } catch (const UserError&) {
      continue;  // load_problem() reports the mistake, and the other problems stay usable.
    }
  }
  return names;
}

}  // namespace judge::course
