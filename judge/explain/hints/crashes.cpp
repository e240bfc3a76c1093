// Hints for a program that died, from its signal, its exit code and what its runtime wrote.
#include <fmt/core.h>

#include <algorithm>
#include <csignal>

#include "explain/hints/rules.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

// An uncaught exception or a panic.
struct Exception {
  std::string_view name{};
  std::string_view report{};  // The runtime's message, with the name in it.
  std::string_view line{};    // The line number in the student's file, if the runtime gives it.
};

std::optional<Exception> python_exception(std::string_view errors, std::string_view file_name) {
  // The excerpt may have lost the start of a long traceback.
  const auto start = std::min(errors.rfind("Traceback (most recent"), errors.find("  File \""));
  if (start == std::string_view::npos) return std::nullopt;
  Exception thrown;
  for (const auto line : split_lines(errors.substr(start))) {
    if (line.starts_with("  File") && contains(line, file_name)) {
      thrown.line = text_after(line, "\", line ", ",");
    } else if (!line.empty() && !is_space(line.front()) && !line.starts_with("Traceback")) {
      thrown.name = line.substr(0, line.find(':'));
      thrown.report = line;
      return thrown;
    }
  }
  return std::nullopt;
}

std::optional<Exception> exception_in(std::string_view errors, std::string_view file_name) {
  if (const auto name = text_after(errors, "throwing an instance of '", "'"); !name.empty()) {
    return Exception{name, errors};
  }
  const auto place = fmt::format("{}:", file_name.substr(file_name.rfind('/') + 1));
  if (const auto report = text_after(errors, "Exception in thread \"", ""); !report.empty()) {
    const auto name = text_after(report, "\" ", ":\n");
    return Exception{name.substr(name.rfind('.') + 1), report, text_after(report, place, ")")};
  }
  if (const auto report = text_after(errors, "panicked at", ""); !report.empty()) {
    return Exception{"panic", report, text_after(report, place, ":")};
  }
  return python_exception(errors, file_name);
}

std::string_view advice_for_exception(std::string_view report, bool calls_functions) {
  if (contains_any(report, {"IndexError", "OutOfBounds", "out_of_range", "out of bounds"})) {
    return "an index is outside its array, list or string, so check sizes and loop bounds";
  }
  if (contains_any(report, {"NumberFormat", "InputMismatch", "invalid literal", "ParseIntError",
                            "stoi", "could not convert", "values to unpack"})) {
    if (calls_functions) return "a value does not have the form that the code expects";
    return "the input is not read the way it is laid out, so check how lines are split into "
           "numbers";
  }
  if (contains_any(report, {"NullPointer", "NoneType"})) {
    if (calls_functions) return "a value is used before it is set, or a function returns none";
    return "a value is used before it is set, or a line is read that the input does not have";
  }
  if (contains(report, "ModuleNotFoundError")) {
    return "that module is not installed here, so hand in its file too, or keep to the standard "
           "library";
  }
  if (contains(report, "'raw_input' is not")) return "this is Python 3, so write input()";
  if (contains_any(report, {"NameError", "UnboundLocalError"})) {
    return "a name is misspelt, or is used before it is given a value";
  }
  if (contains_any(report, {"FileNotFound", "NoSuchFile", "kind: NotFound"})) {
    return "check the file's name, and what the program should do if there is no such file";
  }
  if (contains(report, "KeyError")) return "check that the key is there before you look it up";
  if (contains_any(report, {"length_error", "bad_array_new_length", "NegativeArraySize"})) {
    return "a size is negative or huge, so check that it is read before it is used";
  }
  if (calls_functions) return "call your code as the test does and see what leads there";
  return "run the program on the input shown and see what leads there";
}

std::optional<Hint> hint_missing_import(std::string_view report) {
  const auto name = text_after(text_after(report, "NameError: ", "\n"), "name '", "'");
  const auto among = [&](std::string_view names) {
    return std::ranges::count(split_tokens(names), name) > 0;
  };
  std::string line;
  if (among("sys math collections heapq itertools bisect functools copy re os")) line = "import";
  if (among("deque defaultdict Counter")) line = "from collections import";
  if (among("heappush heappop heapify")) line = "from heapq import";
  if (among("permutations combinations")) line = "from itertools import";
  if (among("sqrt gcd ceil floor")) line = "from math import";
  if (among("stdin stdout setrecursionlimit")) line = "from sys import";
  if (line.empty()) return std::nullopt;
  return Hint{
      "missing-include",
      fmt::format("{0} needs \"{1} {0}\": add that line at the top of the file.", name, line)};
}

Hint stack_hint() {
  return {
      "stack-overflow",
      "The stack overflowed: check that every recursion reaches its base case and marks what it "
      "has visited, and make large local arrays global."};
}

Hint division_hint(std::string_view subject) {
  return {"division-by-zero",
          fmt::format("{} divides by zero: check the right side of each / and % first.", subject)};
}

Hint exception_hint(const HintContext& context, const CaseResult& failure,
                    const Exception& thrown) {
  const auto line = parse_integer(thrown.line);
  const auto subject = line ? "Line " + context.line(*line) : "The program";
  const auto headline = thrown.report.substr(0, 300);
  if (thrown.name == "RecursionError") {
    return {
        "recursion-depth",
        "Python stops a recursion at about 1000 calls deep. If yours is meant to go deeper, call "
        "sys.setrecursionlimit(10**6) first or use a loop; otherwise check its base case."};
  }
  if (contains_any(headline,
                   {"ZeroDivisionError", "/ by zero", "divide by zero", "divisor of zero"})) {
    return division_hint(subject);
  }
  if (thrown.name == "EOFError" ||
      (thrown.name == "NoSuchElementException" && contains(thrown.report, "Scanner."))) {
    return {
        "waits-for-input",
        fmt::format("{} reads after the input has ended: read only what the statement promises, "
                    "and mind which values share a line.",
                    subject)};
  }
  if (auto hint = hint_missing_import(headline)) return std::move(*hint);
  const auto event = thrown.name == "panic" ? "panics"
                                            : fmt::format("throws {}, which nothing catches",
                                                          short_quote(thrown.name));
  const auto advice = advice_for_exception(headline, context.calls_functions(failure));
  return {"uncaught-exception", fmt::format("{} {}: {}.", subject, event, advice)};
}

Hint exit_code_hint(const syntax::Code& code, int exit_code) {
  for (std::size_t i = 0; is_c_or_cpp(code.family()) && i < code.size(); ++i) {
    if (!code[i].is({"void"}) || !code[i + 1].is({"main"})) continue;
    return {"visual-studio-only",
            "Outside Visual Studio, void main ends with an arbitrary exit code, which counts as a "
            "crash: write int main() and return 0."};
  }
  return {"non-zero-exit",
          fmt::format("The program ended with exit code {}, and any code but 0 counts as a crash, "
                      "even after a right answer: return 0 from main, or exit with 0.",
                      exit_code)};
}

}  // namespace

std::optional<Hint> hint_crash(const HintContext& context, const CaseResult& failure) {
  const auto& evidence = *failure.evidence;
  const auto& errors = evidence.errors.text;
  // Java lists 1024 calls after StackOverflowError, which pushes the name out of the excerpt.
  const bool endless_trace = evidence.errors.first_line > 900 && errors.starts_with("\tat ");
  // If Java's heap cannot reach the memory limit, only its stack can.
  const bool java_beyond_heap = context.java_heap_is_capped &&
                                failure.verdict == Verdict::memory_limit &&
                                !contains(errors, "OutOfMemoryError");
  if (endless_trace || java_beyond_heap || evidence.stack_overflow ||
      contains_any(errors, {"java.lang.StackOverflowError", "has overflowed its stack"})) {
    return stack_hint();
  }
  if (failure.verdict != Verdict::runtime_error) return std::nullopt;
  // The message of a memory check already names the fault and its line.
  if (context.set_of(failure).memory_check && is_c_or_cpp(context.family())) return std::nullopt;
  if (const auto thrown = exception_in(errors, context.file_name))
    return exception_hint(context, failure, *thrown);
  if (evidence.signal == SIGFPE) return division_hint("The program");
  if (evidence.signal == SIGSEGV || evidence.signal == SIGBUS) {
    return Hint{"bad-memory-access",
                "The program touched memory that is not its own: check array sizes and indexes, "
                "empty containers, and the & in scanf. Grading with --explain can name the line."};
  }
  // When Java, Python or Rust writes an error, the exit code is the runtime's, not the program's.
  const bool chose_its_code = is_c_or_cpp(context.family()) ||
                              context.family() == syntax::Family::other || trim(errors).empty();
  const bool main_must_return_0 =
      !context.calls_functions(failure) && !context.case_of(failure).exit_code;
  if (evidence.exit_code != 0 && chose_its_code && main_must_return_0)
    return exit_code_hint(context.code(), evidence.exit_code);
  return std::nullopt;
}

// An exception outside the main thread does not set the exit code, so the verdict is WA, not RE.
// It is WA too if the case expects another exit code than the exception's.
std::optional<Hint> hint_dead_thread(const HintContext& context, const CaseResult& failure) {
  const auto& errors = failure.evidence->errors.text;
  const auto& written = context.case_of(failure);
  const bool crashed = written.exit_code && contains(errors, "Traceback (most recent");
  if (written.unit || (!crashed && !contains(errors, "Exception in thread "))) return std::nullopt;
  if (contains(errors, "java.lang.StackOverflowError")) return stack_hint();
  const auto thrown = exception_in(errors, context.file_name);
  return thrown ? std::optional{exception_hint(context, failure, *thrown)} : std::nullopt;
}

}  // namespace judge::explain
