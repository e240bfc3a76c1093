#include "grade/unit_listing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "course/load/set_context.hpp"
#include "grade/fingerprint.hpp"
#include "support/text.hpp"
#include "syntax/code.hpp"
#include "syntax/imports.hpp"

namespace judge::grade {
namespace {

using Tests = std::vector<toolchain::ListedTest>;

// The list is cached as a driver would write it.
constexpr const char* cached_list_token = "\x01";

// A build for a visible case can be read by the submission, and its messages are shown.
void refuse_shared_files(const Problem& problem) {
  std::map<Digest, const TestSet*> visible;
  for (const bool hidden : {false, true}) {
    for (const TestSet& set : problem.sets) {
      for (const Case& one : set.cases) {
        if (!one.unit || one.is_void() || is_secret(set) != hidden) continue;
        const Digest& file = one.unit->content.digest();
        if (!hidden) visible.emplace(file, &set);
        if (!hidden || !visible.contains(file)) continue;
        throw UserError{one.where,
                        fmt::format("these tests cannot stay hidden, since the set {} has the "
                                    "same file",
                                    visible.at(file)->name),
                        "move the hidden tests to a file of their own"};
      }
    }
  }
}

// This only explains why a file gave no tests, since a header could hide GoogleTest from it.
bool is_cpp_without_googletest(const UnitTest& unit) {
  if (toolchain::framework_of(unit.file)->family != syntax::Family::cpp) return false;
  const std::string text = unit.content.text();
  const syntax::Code code{text, syntax::Family::cpp};
  for (std::size_t at = 0; at < code.size(); ++at) {
    const auto included = syntax::included_name(code[at]).value_or("");
    if (included.ends_with("gtest.h") || included.ends_with("gmock.h") ||
        code[at].is({"TEST", "TEST_F", "TEST_P", "TYPED_TEST", "TYPED_TEST_P"})) {
      return false;
    }
  }
  return true;
}

Diagnostic needs_googletest(const Case& entry) {
  return {entry.where, "a C++ file of unit tests must use GoogleTest, and this one does not",
          "rewrite its tests with <gtest/gtest.h>; Catch2 and other frameworks are not supported"};
}

class Listing {
 public:
  Listing(Workspace& workspace, ProblemTools& tools, Secrecy secrecy)
      : workspace_{workspace}, tools_{tools}, problem_{tools.problem()}, secrecy_{secrecy} {
    for (const TestSet& set : problem_.sets) count_ += set.cases.size();
  }

  // Runs the reference once on each file. Entries that differ only in their tests share a list.
  void run_reference() {
    // A missing framework throws here, where the message need not be kept secret.
    const Digest framework = framework_key(workspace_, problem_);
    if (!problem_.reference) return;
    programs_key_ = key_of(tools_.key(*problem_.reference), framework);
    std::vector<File*> pending;
    for (const TestSet& set : problem_.sets) {
      for (const Case& one : set.cases) {
        if (!one.unit) continue;
        CaseData data = listing_case(set, one);
        const auto [entry, is_new] = files_.try_emplace(fingerprint(data), File{&set, &one, data});
        if (is_new) pending.push_back(&entry->second);
        if (!one.is_void()) entry->second.is_needed = true;
      }
    }
    const std::string step = "Listing the tests of " + problem_.id;
    workspace_.progress(step, 0, pending.size());
    workspace_.workers.for_each(pending.size(), [&](std::size_t index) { list(*pending[index]); });
    workspace_.progress(step, pending.size(), pending.size());
  }

  std::vector<Case> cases_of(const TestSet& set) {
    std::set<std::pair<Digest, std::string>> named;
    for (const Case& one : set.cases) {
      if (one.unit) named.emplace(one.unit->content.digest(), one.unit->name);
    }
    std::vector<Case> cases;
    for (std::size_t index = 0; index < set.cases.size(); ++index) {
      Case entry = set.cases[index];
      const bool has_name = entry.name != std::to_string(index + 1);
      const Tests* tests = entry.unit ? tests_of(set, entry) : nullptr;
      if (tests == nullptr || !entry.unit->name.empty()) {
        if (!has_name) entry.name = std::to_string(cases.size() + 1);
        cases.push_back(std::move(entry));
        continue;
      }
      --count_;
      std::size_t turned_off = 0;
      for (const auto& [name, disabled] : *tests) {
        if (named.contains({entry.unit->content.digest(), name})) continue;
        if (disabled) {
          ++turned_off;
          continue;
        }
        Case& one = cases.emplace_back(entry);
        one.name = has_name ? fmt::format("{} {}", entry.name, name) : name;
        one.unit->name = name;
        if (++count_ <= course::max_cases) continue;
        throw UserError{entry.where,
                        fmt::format("with these tests, the problem has more than the limit of {} "
                                    "cases",
                                    course::max_cases),
                        "use fewer parameters; one test can check many values"};
      }
      if (turned_off > 0 && !entry.is_void()) warn_of_disabled(set, entry, turned_off, *tests);
    }
    check_names_differ(set, cases);
    return cases;
  }

  void throw_mistakes() {
    if (!mistakes_.empty()) throw UserError{std::move(mistakes_)};
  }

  [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return warnings_; }

 private:
  struct File {
    const TestSet* set;
    const Case* entry;  // The first that has it.
    CaseData data;
    bool is_needed = false;  // False if all its entries are void.
    std::optional<Tests> tests{};
  };

  [[nodiscard]] CaseData listing_case(const TestSet& set, const Case& entry) const {
    return {.files = entry.files, .harness = harness_of(set, {.unit = entry.unit})};
  }

  void list(File& file) {
    const Digest key = key_of("tests", judge_fingerprint(), programs_key_, fingerprint(file.data));
    if (const auto cached = workspace_.cache.get(key)) {
      file.tests = toolchain::listed_tests(cached->text(), cached_list_token);
      return;
    }
    const auto fail = [&](const std::string& what, const std::string& details) {
      throw ToolFailure{
          to_string({file.entry->where, "the tests cannot be listed: " + what}),
          is_secret(*file.set, secrecy_) ? needs_reveal + std::string{"\n"} : details};
    };
    try {
      file.tests = tools_.list_unit_tests(file.data);
    } catch (const ToolFailure& failure) {
      // A file may be void for the very reason that it does not work.
      if (!file.is_needed) return;
      if (is_cpp_without_googletest(*file.entry->unit)) {
        throw UserError{std::vector{needs_googletest(*file.entry)}};
      }
      fail(failure.what(), failure.details());
    } catch (const JudgeError& error) {
      if (!is_secret(*file.set, secrecy_)) throw;
      fail("the build or the run failed for a reason outside the reference", error.what());
    }
    std::string text;
    for (const auto& [name, disabled] : file.tests.value_or(Tests{})) {
      text += fmt::format("{} {} {}\n", cached_list_token, disabled ? "disabled" : "test", name);
    }
    workspace_.cache.put(key, Blob::from_text(std::move(text)));
  }

  // The tests of an entry's file, or null if they are not known. This notes the entry's mistakes.
  const Tests* tests_of(const TestSet& set, const Case& entry) {
    const std::string& wanted = entry.unit->name;
    if (!problem_.reference) {
      if (wanted.empty() && !entry.is_void()) {
        mistakes_.push_back({entry.where, "there is no reference to list the tests of this file",
                             "add a reference solution, or name the tests under `tests`"});
      }
      return nullptr;
    }
    const auto& tests = files_.at(fingerprint(listing_case(set, entry))).tests;
    if (!tests) return nullptr;
    const auto found = std::ranges::find(*tests, wanted, &toolchain::ListedTest::name);
    if (wanted.empty()) {
      if (entry.is_void()) return &*tests;
      if (tests->empty() && is_cpp_without_googletest(*entry.unit)) {
        mistakes_.push_back(needs_googletest(entry));
      } else if (std::ranges::all_of(*tests, &toolchain::ListedTest::disabled)) {
        const auto& framework = *toolchain::framework_of(entry.unit->file);
        mistakes_.push_back({entry.where,
                             tests->empty() ? framework.name + " finds no test in this file"
                                            : "every test in this file is disabled",
                             "name a file that has tests, or remove this entry"});
      }
    } else if (found == tests->end()) {
      mistakes_.push_back(unknown_test(set, entry, *tests));
    } else if (found->disabled && !entry.is_void()) {
      mistakes_.push_back({entry.where, "the file disables " + mention(set, "the test", wanted),
                           "enable it there, or take it out of `tests`"});
    }
    return &*tests;
  }

  [[nodiscard]] std::string mention(const TestSet& set, const std::string& what,
                                    const std::string& name) const {
    return is_secret(set, secrecy_) ? fmt::format("{} ({})", what, needs_reveal)
                                    : fmt::format("{} \"{}\"", what, printable(name));
  }

  [[nodiscard]] Diagnostic unknown_test(const TestSet& set, const Case& entry,
                                        const Tests& tests) const {
    std::vector<std::string> names;
    names.reserve(tests.size());
    for (const auto& test : tests) names.push_back(test.name);
    std::string fix = "remove `tests` to take them all, and `judge show` lists their names";
    if (!is_secret(set, secrecy_) && !names.empty()) {
      const auto likely = closest(entry.unit->name, names);
      fix = likely ? fmt::format("did you mean \"{}\"?", printable(*likely))
                   : fmt::format("its first test is called \"{}\"; {}", printable(names[0]), fix);
    }
    return {entry.where, "the file does not have " + mention(set, "the test", entry.unit->name),
            fix};
  }

  void warn_of_disabled(const TestSet& set, const Case& entry, std::size_t count,
                        const Tests& tests) {
    const std::filesystem::path& file = entry.unit->file;
    const syntax::Family family = toolchain::framework_of(file)->family;
    const char* mark = family == syntax::Family::java  ? "@Disabled"
                       : family == syntax::Family::cpp ? "DISABLED_"
                                                       : "the skip or xfail mark";
    warnings_.push_back(
        {entry.where,
         fmt::format("{} disables {} of its {} tests, and a disabled test is not graded",
                     is_secret(set, secrecy_) ? "this file" : printable(file.filename().string()),
                     count, tests.size()),
         fmt::format("remove {} from each test that should count, and delete or void the others",
                     mark)});
  }

  void check_names_differ(const TestSet& set, const std::vector<Case>& cases) {
    std::set<std::string_view> names;
    for (const Case& one : cases) {
      if (names.insert(one.name).second) continue;
      mistakes_.push_back(
          {one.where, "two cases of this set have " + mention(set, "the name", one.name),
           "rename a test, or give one entry a `name`, which goes before those of its tests"});
      return;
    }
  }

  Workspace& workspace_;
  ProblemTools& tools_;
  const Problem& problem_;
  Secrecy secrecy_;
  Digest programs_key_;
  std::map<Digest, File> files_;  // By the digest of the case that lists them.
  std::size_t count_ = 0;         // Of the problem's cases.
  std::vector<Diagnostic> mistakes_;
  std::vector<Diagnostic> warnings_;
};

bool has_unit_tests(const TestSet& set) {
  return std::ranges::any_of(set.cases, [](const Case& one) { return one.unit.has_value(); });
}

}  // namespace

void list_unit_tests(Workspace& workspace, ProblemTools& tools, Problem& problem, Secrecy secrecy) {
  if (std::ranges::none_of(problem.sets, has_unit_tests)) return;
  refuse_shared_files(problem);
  Listing listing{workspace, tools, secrecy};
  listing.run_reference();
  for (TestSet& set : problem.sets) {
    if (!has_unit_tests(set)) continue;
    set.cases = listing.cases_of(set);
    if (set.has_default_weight) set.weight = set.weight_of_cases();
  }
  listing.throw_mistakes();
  problem.warnings.insert(problem.warnings.end(), listing.warnings().begin(),
                          listing.warnings().end());
}

// All of a problem's unit tests are for one framework, since one program has to pass them.
Digest framework_key(Workspace& workspace, const Problem& problem) {
  for (const TestSet& set : problem.sets) {
    for (const Case& one : set.cases) {
      if (!one.unit || one.is_void()) continue;
      const auto language =
          workspace.toolchain.language_of(one.unit->file.filename(), problem.languages);
      if (language) return workspace.framework(*language).digest;
    }
  }
  return {};
}

std::vector<std::string> unit_test_packages(const Problem& problem) {
  std::set<std::string> packages;
  for (const TestSet& set : problem.sets) {
    for (const Case& one : set.cases) {
      const auto* framework =
          one.unit && !one.is_void() ? toolchain::framework_of(one.unit->file) : nullptr;
      if (framework != nullptr)
        packages.insert(framework->packages.begin(), framework->packages.end());
    }
  }
  // The tests of a C program are in C++.
  if (packages.contains("libgtest-dev")) packages.insert("g++");
  return {packages.begin(), packages.end()};
}

}  // namespace judge::grade
