// Hints for a problem in which the program is meant to read or write files.
#include <fmt/core.h>

#include <algorithm>

#include "explain/hints/rules.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

// What is between a literal's quotes. It is empty for any other token.
std::string_view string_in(const syntax::Token& token) {
  if (token.kind != syntax::Token::Kind::string) return {};
  const auto start = token.text.find_first_of("\"'") + 1;
  return token.text.substr(start, token.text.size() - start - 1);
}

bool is_personal_path(std::string_view path) {
  const bool has_drive =
      path.size() > 3 && is_letter(path[0]) &&
      (path.substr(1, 2) == ":/" || (is_letter(path[3]) && path.substr(1, 6) == ":\\User") ||
       path.substr(1, 3) == R"(:\\)");
  return has_drive || path.starts_with("/home/") || path.starts_with("/Users/") ||
         path.starts_with("~/");
}

// A name may also be put together, as in task + ".in", or stand in a macro.
bool names_file(const HintContext& context, std::string_view name) {
  const auto extension = name.substr(std::min(name.rfind('.'), name.size()));
  return context.any_token([&](const syntax::Code& code, std::size_t i) {
    const auto text =
        code[i].kind == syntax::Token::Kind::directive ? code[i].text : string_in(code[i]);
    const auto at = extension.empty() ? std::string_view::npos : text.find(extension);
    return contains(text, name) ||
           (at != std::string_view::npos && (at == 0 || contains("s}\"", text.substr(at - 1, 1))));
  });
}

bool reads_standard_input(const HintContext& context) {
  const auto redirects = [](const syntax::Code& code, std::size_t i) {
    return code[i].is({"freopen", "setIn", "rdbuf", "dup2"}) ||
           (code[i].is({"stdin", "input"}) && (code[i + 1].is({"="}) || code[i - 1].is({"def"}))) ||
           (code[i].is({"cin"}) && code[i - 1].is({"ifstream", "fstream"}));
  };
  const auto reads = [](const syntax::Code& code, std::size_t i) {
    return (code[i].is({"cin"}) && code[i + 1].is({">>", ","})) ||
           code[i].is({"stdin", "scanf", "getchar"}) ||
           (code[i].is({"in"}) && code[i - 2].is({"System"})) ||
           (code.family() == syntax::Family::python && code[i].is({"input"}) &&
            code[i + 1].is({"("}));
  };
  return context.any_token(reads) && !context.any_token(redirects);
}

}  // namespace

std::optional<Hint> hint_wrong_path(const HintContext& context) {
  const auto may_open_files = [&](const CaseResult* one) {
    return !context.calls_functions(*one) || !context.case_of(*one).files.empty();
  };
  if (context.cases_passed > 0 || std::ranges::none_of(context.failures, may_open_files))
    return std::nullopt;
  const auto& code = context.code();
  for (std::size_t i = 0; i < code.size(); ++i) {
    const auto path = string_in(code[i]);
    const bool opened = opens_with_literal(code, i);
    if (is_personal_path(path) || (opened && path.starts_with('/'))) {
      return Hint{"absolute-path",
                  fmt::format("Line {} has the path {}, which exists only on your computer: open "
                              "the file by its name alone.",
                              context.line(code[i].line), short_quote(code[i].text))};
    }
    if (!opened || std::ranges::count(context.data_files, path) > 0) continue;
    const auto meant = closest(path.substr(path.find_last_of("/\\") + 1), context.data_files);
    if (!meant || path == "./" + *meant) continue;
    return Hint{
        "wrong-file-name",
        fmt::format("Line {} opens {}, but the file is called \"{}\": use exactly that name.",
                    context.line(code[i].line), short_quote(code[i].text), short_quote(*meant))};
  }
  return std::nullopt;
}

std::optional<Hint> hint_ignores_io(const HintContext& context) {
  const StreamFiles& io = context.problem->io;
  const auto runs_from_main = [&](const CaseResult* one) { return !context.calls_functions(*one); };
  // A provided driver may open the files for the student.
  if (context.has_driver || context.cases_passed > 0 ||
      std::ranges::none_of(context.failures, runs_from_main)) {
    return std::nullopt;
  }
  if (!io.input.empty() && reads_standard_input(context)) {
    return Hint{"ignores-the-file",
                fmt::format("The program reads standard input, which is empty in this problem: "
                            "read the file {} instead.",
                            short_quote(io.input))};
  }
  for (const auto& [name, verb] :
       {std::pair{io.input, "read its input from"}, std::pair{io.output, "write its answer to"}}) {
    if (name.empty() || names_file(context, name)) continue;
    return Hint{"ignores-the-file",
                fmt::format("In this problem the program has to {} the file {}, but the code never "
                            "names that file.",
                            verb, short_quote(name))};
  }
  return std::nullopt;
}

std::optional<Hint> hint_unclosed_file(const HintContext& context, const CaseResult& failure) {
  const auto& evidence = *failure.evidence;
  const bool cut_short = evidence.output.total_bytes < evidence.expected.total_bytes &&
                         evidence.expected.text.starts_with(evidence.output.text);
  if (!context.loses_unclosed_files || evidence.output_name.empty() || !cut_short) {
    return std::nullopt;
  }
  const auto writes = [](const syntax::Code& code, std::size_t i) {
    return code[i].is(
        {"FileWriter", "PrintWriter", "BufferedWriter", "newBufferedWriter", "'w'", "\"w\""});
  };
  // Closing the reader does not count, so the name that is closed must also be written to.
  const auto closes = [](const syntax::Code& code, std::size_t i) {
    if (code[i].is({"flush", "with"}) || (code[i].is({"try"}) && code[i + 1].is({"("})))
      return true;
    if (!code[i].is({"close"})) return false;
    for (std::size_t use = 0; use < code.size(); ++use) {
      if (code[use].text != code[i - 2].text) continue;
      if (code[use + 2].is({"write", "print", "println", "printf", "writelines", "append"}) ||
          code[use - 2].is({"file"})) {
        return true;
      }
    }
    return false;
  };
  if (!context.any_token(writes) || context.any_token(closes)) return std::nullopt;
  return Hint{"file-not-closed",
              fmt::format("{} is empty or cut short, and the code never closes it: call close() "
                          "after the last write, or what is still in the buffer is lost.",
                          short_quote(evidence.output_name))};
}

}  // namespace judge::explain
