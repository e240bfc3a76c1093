#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/problem.hpp"
#include "model/result.hpp"
#include "syntax/code.hpp"

// A rule is a function that looks for one cause of failure, and returns a hint if it finds evidence
// for it. To add a hint:
//  1. Write its rule in the file for its subject, and declare it below.
//  2. Add the rule to one of the lists at the top of hints.cpp.
//  3. Add a row to tests/cli/hints_test.cpp.
namespace judge::explain {

// A file of the student's that gave way to a provided one of the same name.
struct ReplacedFile {
  std::string_view name{};
  std::string_view own{};
  Blob provided{};
};

// Everything that a rule may look at. Hidden cases appear only in `cases_passed`, so no rule can
// leak one, not even by staying silent. A rule is tried on each of the student's files in turn.
struct HintContext {
  const syntax::Code* file = nullptr;  // It has no tokens if the language is of Family::other.
  std::string_view file_name{};
  std::string_view compile_log{};  // Without the errors that are in other files.
  std::string_view tests_log{};    // Without the errors that are in the student's files.
  std::vector<const syntax::Code*> all_code{};  // Of each of the student's files.
  const Problem* problem = nullptr;             // Look at its sets only through set_of().
  // The names of the files that the visible cases give to the program or ask it to write.
  std::vector<std::string> data_files{};
  std::vector<ReplacedFile> replaced_files{};
  bool has_driver = false;  // The course provides source files.
  bool has_function_cases = false;
  bool loses_unclosed_files = false;  // The runtime does not flush them when the program ends.
  bool interactive = false;
  bool java_heap_is_capped = false;  // The judge keeps Java's heap below the memory limit.
  std::size_t cases_passed = 0;
  std::vector<const CaseResult*> failures{};  // The visible failures. Each has its evidence.

  [[nodiscard]] const syntax::Code& code() const { return *file; }
  [[nodiscard]] syntax::Family family() const { return file->family(); }
  [[nodiscard]] const TestSet& set_of(const CaseResult& failure) const;
  [[nodiscard]] const Case& case_of(const CaseResult& failure) const;
  // Whether it is a `code` case or a unit test, so that the student's `main` does not run.
  [[nodiscard]] bool calls_functions(const CaseResult& failure) const;
  // "12", or if the student has several files, "12 of stack.cpp".
  [[nodiscard]] std::string line(long long number) const;
  // Whether the test holds for a token of any of the student's files.
  [[nodiscard]] bool any_token(
      const std::function<bool(const syntax::Code&, std::size_t)>& test) const;
};

// compile_errors.cpp: names that the compiler does not know, or knows twice.
std::optional<Hint> hint_visual_studio(const HintContext& context);
std::optional<Hint> hint_missing_include(const HintContext& context);
std::optional<Hint> hint_replaced_file(const HintContext& context);
std::optional<Hint> hint_name_clash(const HintContext& context);
// The name that a line of the log says is unknown, without its namespace.
std::string_view unknown_name(std::string_view line);

// compiler_messages.cpp: other errors and warnings that a beginner cannot read.
std::optional<Hint> hint_huge_arrays(const HintContext& context);
std::optional<Hint> hint_known_error(const HintContext& context);
std::optional<Hint> hint_from_warning(const HintContext& context, const CaseResult& failure);

// input.cpp: a program that does not get its input, or waits for more.
std::optional<Hint> hint_opens_file(const HintContext& context);
std::optional<Hint> hint_waiting(const HintContext& context);
// Whether the token at `index` is a literal that names the file which a call opens.
bool opens_with_literal(const syntax::Code& code, std::size_t index);

// assigned_files.cpp: a program that is meant to read or write files.
std::optional<Hint> hint_wrong_path(const HintContext& context);
std::optional<Hint> hint_ignores_io(const HintContext& context);
std::optional<Hint> hint_unclosed_file(const HintContext& context, const CaseResult& failure);

// functions.cpp: a function that the tests call is missing, or returns nothing.
std::optional<Hint> hint_undeclared_function(const HintContext& context);
std::optional<Hint> hint_undefined_function(const HintContext& context, const CaseResult& failure);
std::optional<Hint> hint_returns_nothing(const HintContext& context, const CaseResult& failure);

// java_readers.cpp: a program that loses input by reading it through several objects.
std::optional<Hint> hint_second_scanner(const HintContext& context, const CaseResult& failure);

// crashes.cpp: signals, exceptions and exit codes.
std::optional<Hint> hint_crash(const HintContext& context, const CaseResult& failure);
std::optional<Hint> hint_dead_thread(const HintContext& context, const CaseResult& failure);

// output.cpp: a wrong answer that is close to the right one.
std::optional<Hint> hint_almost_right(const HintContext& context, const CaseResult& failure);
std::optional<Hint> hint_prompt(const HintContext& context, const CaseResult& failure);

bool contains_any(std::string_view text, syntax::Spellings phrases);
// The start of the first line of a student's text, made safe to put in a sentence.
std::string short_quote(std::string_view text);
// What follows the first `marker` in `text`, up to any byte of `stops`.
std::string_view text_after(std::string_view text, std::string_view marker, std::string_view stops);

}  // namespace judge::explain
