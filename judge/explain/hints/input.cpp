// Hints for a program that does not get its input.
#include <fmt/core.h>

#include <algorithm>

#include "explain/hints/hints.hpp"
#include "explain/hints/rules.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

// If the token at `index` opens a named file, returns the bracket that starts its arguments.
std::optional<std::size_t> opening_arguments(const syntax::Code& code, std::size_t index) {
  const auto& word = code[index];
  const bool stream = word.is({"ifstream", "ofstream", "fstream"});
  const auto bracket =
      index + (stream && code[index + 1].kind == syntax::Token::Kind::word ? 2 : 1);
  const bool opens =
      stream || word.is({"freopen", "fopen", "open", "read_to_string", "FileReader",
                         "FileInputStream", "FileWriter", "FileOutputStream", "File"});
  if (!opens || !code[bracket].is({"(", "{"})) return std::nullopt;
  const auto& first = code[bracket + 1];
  const bool named = first.kind == syntax::Token::Kind::string ||
                     (word.is({"freopen"}) && !first.is({"NULL", "nullptr", "0"}));
  if (!named || contains(first.text, "/dev/")) return std::nullopt;
  return bracket;
}

// The ranges of tokens that decide whether the token at `index` runs. They are its own statement
// and the head of each block around it, innermost first.
std::vector<std::pair<std::size_t, std::size_t>> controlling_spans(const syntax::Code& code,
                                                                   std::size_t index) {
  std::vector<std::pair<std::size_t, std::size_t>> spans;
  if (code.family() == syntax::Family::python) {
    for (auto start = index + 1; start-- > 0;) {
      if (!code.starts_line(start) || code.block_end(start) <= index) continue;
      auto end = start + 1;
      while (!code.starts_line(end)) ++end;
      spans.emplace_back(start, end);
    }
    return spans;
  }
  for (auto at = index; at < code.size(); at = code.enclosing(at)) {
    if (at != index && !code[at].is({"{"})) continue;
    auto start = at;
    while (start > 0 && !code[start - 1].is({";", "{", "}"})) --start;
    spans.emplace_back(start, at);
  }
  return spans;
}

// Whether a range of tokens is the head of a function that nothing calls. Students' templates often
// have such functions.
bool heads_unused_function(const syntax::Code& code, std::size_t start, std::size_t end) {
  const auto bracket = code.find({"("}, start, end);
  if (!bracket || !code.find({"void", "def", "fn"}, start, end)) return false;
  const auto name = code[*bracket - 1].text;
  return name != "main" && code.source().find(name) == code.source().rfind(name);
}

// Whether the token at `index` may never run. Many solutions open their file only if it exists, or
// only outside a judge.
bool runs_conditionally(const syntax::Code& code, std::size_t index) {
  return std::ranges::any_of(controlling_spans(code, index), [&](const auto& span) {
    const auto [start, end] = span;
    const bool own_test = start <= index && index <= end && code[index].is({"freopen"}) &&
                          code.enclosing(index) < code.size() &&
                          code[code.enclosing(index)].is({"("});
    return (code.find({"if", "else", "elif"}, start, end) && !own_test &&
            !code.find({"__name__"}, start, end)) ||
           (code.family() == syntax::Family::python && code[start].is({"try"})) ||
           heads_unused_function(code, start, end);
  });
}

// Whether a program that failed to open its file may have gone on with standard input.
bool falls_back_to_stdin(const HintContext& context, std::size_t index) {
  const auto& code = context.code();
  if (code[index].is({"freopen"})) return false;
  for (auto i = index; i < code.size(); ++i) {
    if (code[i].is({"stdin", "cin"}) && code[i - 1].is({"=", ":", "&"})) return true;
  }
  return context.cases_passed > 0 && code.find({"stdin", "cin", "scanf", "input", "in"}, index);
}

Hint file_hint(const HintContext& context, std::string_view opening) {
  // Only a visible case can show that the problem has no files.
  if (context.failures.empty()) {
    return {"reads-a-file",
            fmt::format("{}. Unless the statement asks for that, the judge has no such file: read "
                        "standard input and write standard output.",
                        opening)};
  }
  return {"reads-a-file",
          fmt::format("{}, but the judge has no files: read standard input, write standard output, "
                      "and delete the code that opens the file.",
                      opening)};
}

bool reported_missing_file(const CaseResult* failure) {
  return contains_any(failure->evidence->errors.text, {"FileNotFoundError", "FileNotFoundException",
                                                       "NoSuchFileException", "kind: NotFound"});
}

// Finds the first call that opens a file and could explain the failure, and returns its bracket.
std::optional<std::size_t> first_opening(const HintContext& context) {
  const auto& code = context.code();
  const bool reported = std::ranges::any_of(context.failures, reported_missing_file);
  for (std::size_t i = 0; i < code.size(); ++i) {
    const auto bracket = opening_arguments(code, i);
    if (!bracket) continue;
    const bool got_input = falls_back_to_stdin(context, i);
    const bool only_a_log = code.find({"stderr"}, *bracket, code.partner(*bracket)).has_value();
    if (reported || !(got_input || only_a_log || runs_conditionally(code, i))) return bracket;
  }
  return std::nullopt;
}

// Whether a loop reads input and would not stop when the input ends.
bool reads_forever(const syntax::Code& code, std::size_t loop) {
  const syntax::Spellings reads = {"scanf",    "getchar",   "cin",  "readline",
                                   "readLine", "read_line", "fgets"};
  const syntax::Spellings end_checks = {"EOF", "eof", "feof", "fail", "null", "NULL", "EOFError"};
  if (code.find(end_checks)) return false;
  if (code.family() == syntax::Family::python) {
    return code[loop + 1].is({"True", "1"}) && code.find(reads, loop, code.block_end(loop));
  }
  const auto body = code[loop].is({"loop"}) ? loop + 1 : code.partner(loop + 1) + 1;
  const auto condition = replace_all(code.text(loop + 2, body - 2), " ", "");
  if (code.find({"scanf", "getchar"}, loop, body)) {
    return !code.find({"==", ">", ">=", "~", "-"}, loop, body);
  }
  const bool endless =
      code[loop].is({"loop"}) || condition == "1" || condition == "true" || condition == ";;";
  return endless && code[body].is({"{"}) && code.find(reads, body, code.partner(body));
}

std::optional<Hint> hint_idle(const HintContext& context) {
  if (!context.interactive) {
    return Hint{"waits-for-input",
                "The program sat idle until it was stopped. Nobody types here: take out whatever "
                "sleeps or waits for a key, and end once the answer is printed."};
  }
  if (context.code().find({"endl", "flush", "fflush", "setbuf", "setvbuf", "unitbuf", "println"})) {
    return Hint{"waits-for-input",
                "The program and the judge each waited for the other: end every query with a "
                "newline, flush after each one, and read only what the judge sends."};
  }
  const auto* flush = context.family() == syntax::Family::c     ? "fflush(stdout)"
                      : context.family() == syntax::Family::cpp ? "cout << endl, or fflush(stdout)"
                      : context.family() == syntax::Family::python ? "print(..., flush=True)"
                                                                   : "flush()";
  return Hint{"missing-flush",
              fmt::format("The program waited for a reply to a query that was still in its output "
                          "buffer: flush after every query, with {}.",
                          flush)};
}

}  // namespace

std::optional<int> line_that_opens_file(std::string_view source, syntax::Family family) {
  if (family == syntax::Family::other) return std::nullopt;
  const syntax::Code code{source, family};
  // With a passed case, a program that also reads standard input is not reported.
  const auto bracket = first_opening({.file = &code, .cases_passed = 1});
  return bracket ? std::optional{code[*bracket].line} : std::nullopt;
}

bool opens_with_literal(const syntax::Code& code, std::size_t index) {
  return code[index].kind == syntax::Token::Kind::string && index >= 2 &&
         (opening_arguments(code, index - 2) == index - 1 ||
          opening_arguments(code, index - 3) == index - 1);
}

std::optional<Hint> hint_opens_file(const HintContext& context) {
  if (const auto bracket = first_opening(context)) {
    const auto& name = context.code()[*bracket + 1];
    return file_hint(
        context,
        fmt::format("Line {} opens {}", context.line(context.code()[*bracket].line),
                    name.kind == syntax::Token::Kind::string ? short_quote(name.text) : "a file"));
  }
  const bool is_last_file = context.file == context.all_code.back();
  if (!is_last_file || std::ranges::none_of(context.failures, reported_missing_file))
    return std::nullopt;
  return file_hint(context, "The program opens a file");
}

std::optional<Hint> hint_waiting(const HintContext& context) {
  if (context.failures.empty()) return std::nullopt;
  const auto& first = *context.failures.front();
  if (first.evidence->idle) return hint_idle(context);
  const bool endless =
      first.verdict == Verdict::time_limit || first.verdict == Verdict::output_limit;
  if (!endless || context.cases_passed > 0 || context.calls_functions(first)) return std::nullopt;
  for (std::size_t i = 0; i < context.code().size(); ++i) {
    if (!context.code()[i].is({"while", "for", "loop"}) || !reads_forever(context.code(), i))
      continue;
    return Hint{
        "waits-for-input",
        fmt::format("The loop at line {} goes on reading after the input has ended: leave it "
                    "when a read fails, or read only as much as the statement promises.",
                    context.line(context.code()[i].line))};
  }
  return std::nullopt;
}

}  // namespace judge::explain
