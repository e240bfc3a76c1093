// Each piece becomes a function at the end of the source file that declares what it uses, so that
// it sees static functions and templates. The linker starts judge_start.c in place of any main.
#include <cxxabi.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "support/text.hpp"
#include "toolchain/assets.hpp"
#include "toolchain/drivers/c_host.hpp"
#include "toolchain/drivers/gcc_messages.hpp"
#include "toolchain/drivers/object_file.hpp"

namespace judge::toolchain {
namespace {

using syntax::NameSet;

constexpr std::size_t most_named_functions = 500;  // On a command line.

// A course may ask for a function of any of these names. Without "std::", a piece means the
// submission's, since the library's would pass a submission that has none.
constexpr std::string_view std_algorithms =
    "accumulate all_of any_of binary_search clamp copy count count_if distance equal fill find "
    "find_if for_each gcd includes inner_product iota is_permutation is_sorted lcm lower_bound "
    "make_heap max max_element merge midpoint min min_element minmax next_permutation none_of "
    "partial_sum partition reduce remove_if replace reverse rotate sample search set_difference "
    "set_intersection set_union shuffle sort swap transform unique upper_bound";

// A course's -Werror is for the submission. In C, a wrong parameter type is otherwise a warning.
constexpr std::string_view pragmas_for_pieces = R"(
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wattributes"
#pragma GCC diagnostic ignored "-Wpedantic"
#pragma GCC diagnostic ignored "-Wshadow"
#pragma GCC diagnostic ignored "-Wsign-compare"
#pragma GCC diagnostic ignored "-Wunused-variable"
#pragma GCC diagnostic ignored "-Wunused-result"
#pragma GCC diagnostic ignored "-Wformat"
#ifndef __cplusplus
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"
#endif
)";

bool is_std_algorithm(std::string_view name) {
  static const auto names = split_tokens(std_algorithms);
  return std::ranges::count(names, name) > 0;
}

std::string demangled(const std::string& symbol) {
  if (!symbol.starts_with("_Z")) return symbol;
  const std::unique_ptr<char, void (*)(void*)> name{
      abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), &std::free};
  return name ? name.get() : symbol;
}

// One linker writes `name' and the other 'name'.
std::set<std::string> undefined_symbols_in(std::string_view log) {
  constexpr std::string_view opening = "undefined reference to ";
  std::set<std::string> symbols;
  for (const auto line : split_lines(log)) {
    const auto at = line.find(opening);
    if (at == std::string_view::npos || line.size() < at + opening.size() + 2) continue;
    const auto name = line.substr(at + opening.size() + 1);
    symbols.emplace(name.substr(0, name.find('\'')));
  }
  return symbols;
}

class CCodeDriver final : public CodeDriver {
 public:
  explicit CCodeDriver(CodeInput input)
      : input_{std::move(input)}, is_cpp_{input_.family == syntax::Family::cpp} {
    for (const auto& source : input_.sources) hosts_.emplace_back(input_, source);
    for (const auto& text : input_.pieces) {
      Piece& piece = pieces_.emplace_back(Piece{syntax::name_uses(text, input_.family)});
      const auto claim = [&](const HostFile& host) {
        const auto is_declared = [&](const auto& word) { return declares(host, word.text); };
        return std::pair{std::ranges::count_if(piece.uses.calls, is_declared),
                         std::ranges::count_if(piece.uses.plain, is_declared)};
      };
      piece.host = &*std::ranges::max_element(hosts_, {}, claim);
    }
  }

  [[nodiscard]] PieceMessages refusals() const override {
    PieceMessages refused;
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
      std::string reason = reason_to_refuse(input_.pieces[index], input_.family);
      for (const auto& call : pieces_[index].uses.calls) {
        if (!is_cpp_ || !is_std_algorithm(call.text) || declares(*pieces_[index].host, call.text))
          continue;
        reason += fmt::format(
            "<code>:{0}: error: '{1}' was not declared in this scope\n"
            "<code>:{0}: note: only 'std::{1}' means the library's function\n",
            call.line, call.text);
      }
      if (!reason.empty()) refused[index] = reason;
    }
    return refused;
  }

  [[nodiscard]] CodeAdditions additions(const PieceSet& pieces) const override {
    std::map<std::string, std::string> texts;
    for (const auto index : pieces) {
      const HostFile& host = *pieces_[index].host;
      std::string& text = texts[host.name()];
      if (text.empty()) text = host.with_headers() + start_of_pieces(host);
      text += function_for(index);
      texts[piece_name(index)] = input_.pieces[index] + "\n";  // For the compiler to quote.
    }
    CodeAdditions added = additions_with(std::move(texts), pieces);
    if (!pieces.empty()) added.flags.emplace_back("-Wl,--no-demangle");
    return added;
  }

  [[nodiscard]] CodeErrors errors_in(std::string_view log, const PieceSet& pieces,
                                     const TryCompiling& compile) const override {
    CodeErrors errors;
    for (const GccMessage& message : gcc_messages(log)) {
      if (!message.is_error || message.headline.starts_with("collect2")) continue;
      if (message.piece && pieces.contains(*message.piece)) {
        std::string& text = errors.by_piece[*message.piece];
        const bool is_repeat = !text.empty() && contains(message.headline, "implicit declaration");
        if (!is_repeat) text += message.text();
      } else {
        errors.elsewhere = true;
      }
    }
    if (!contains(log, "undefined reference") || !contains(log, "ld returned")) return errors;
    return {.by_piece = link_errors(undefined_symbols_in(log), pieces, compile),
            .from_linker = true};
  }

  [[nodiscard]] std::string warnings_in(std::string_view log,
                                        const PieceSet& /*pieces*/) const override {
    const auto is_added = [](std::string_view line) {
      return contains(line, driver_file) || contains(line, piece_prefix) ||
             contains(line, "judge_start");
    };
    std::string warnings;
    for (const GccMessage& message : gcc_messages(log)) {
      if (!message.piece && std::ranges::none_of(message.lines, is_added))
        warnings += message.text();
    }
    return warnings;
  }

  bool adapt(const PieceSet& pieces, const TryCompiling& compile) override {
    bool changed = false;
    for (HostFile& host : hosts_) {
      const auto is_here = [&](std::size_t index) { return pieces_[index].host == &host; };
      if (std::ranges::none_of(pieces, is_here)) continue;
      for (;;) {
        const CodeTrial trial = compile(additions_with({{host.name(), host.with_headers()}}, {}));
        if (trial.succeeded || !host.avoid(trial.log)) break;
        changed = true;
      }
    }
    return changed;
  }

  bool try_another_way(std::size_t index) override {
    const std::string before = function_for(index);
    pieces_[index].is_second_try = true;
    return function_for(index) != before;
  }

 private:
  // At first a piece means what its author wrote, whatever constants the submission defines, and a
  // name of the submission hides the library's. If that fails, it is compiled as the submission's
  // own code would be, which `#define int long long` may need.
  struct Piece {
    syntax::NameUses uses;
    const HostFile* host = nullptr;
    bool is_second_try = false;
  };

  static bool declares(const HostFile& host, std::string_view name) {
    const syntax::Declarations& declared = host.declared();
    return declared.names.contains(name) || declared.friends.contains(name) ||
           declared.macros.contains(name);
  }

  [[nodiscard]] std::string declaration_of(std::size_t index) const {
    return fmt::format("{}void {}(void);", is_cpp_ ? "extern \"C\" " : "", piece_name(index));
  }

  [[nodiscard]] CodeAdditions additions_with(std::map<std::string, std::string> texts,
                                             const PieceSet& pieces) const {
    std::string declarations;
    std::string table;
    for (std::size_t index = 0; index < pieces_.size() && !pieces.empty(); ++index) {
      if (pieces.contains(index)) declarations += declaration_of(index) + "\n";
      table += (pieces.contains(index) ? piece_name(index) : "0") + ",\n";
    }
    const bool is_changed = !texts.empty();
    const std::string start = is_cpp_ ? "judge_start.cpp" : "judge_start.c";
    texts[start] = replace_all(replace_all(asset("code/judge_start.c"), "/*cases*/", table),
                               "/*declarations*/", declarations);
    FileSet::Files files;
    for (auto& [name, text] : texts) files.emplace(name, Blob::from_text(std::move(text)));

    // The linker drops what no piece uses, so a main may call a function that is not defined.
    CodeAdditions added{
        .files = FileSet{std::move(files)},
        .sources = {start},
        .flags = {"-Wl,--wrap=main", "-D__real_main=judge_start", "-ffunction-sections",
                  "-fdata-sections", "-Wl,--gc-sections", "-Wno-unused-function"}};
    if (is_changed) added.flags.emplace_back("-fmax-errors=0");
    // The compiler must not work out strlen("abc") itself if the submission defines strlen.
    NameSet functions;
    for (const HostFile& host : hosts_) {
      functions.insert(host.declared().functions.begin(), host.declared().functions.end());
    }
    if (functions.size() > most_named_functions) {
      added.flags.emplace_back("-fno-builtin");
    } else {
      for (const auto& name : functions) added.flags.push_back("-fno-builtin-" + name);
    }
    return added;
  }

  // In C, an inline function has no code of its own until it is also declared without `inline`.
  [[nodiscard]] std::string start_of_pieces(const HostFile& host) const {
    std::string text{pragmas_for_pieces};
    if (is_cpp_) return text;
    for (const auto& name : host.declared().inline_functions) {
      text += fmt::format("extern __typeof__({0}) {0} __attribute__((__weak__));\n", name);
    }
    return text;
  }

  [[nodiscard]] NameSet macros_to_hide(std::size_t index) const {
    const Piece& piece = pieces_[index];
    const syntax::Declarations& declared = piece.host->declared();
    syntax::Declarations own;
    syntax::add_declarations(input_.pieces[index], input_.family, own);
    NameSet hidden = std::move(own.macros);
    for (const auto& name : piece.uses.qualified) {
      if (declared.macros.contains(name)) hidden.insert(name);
    }
    for (const auto& word : piece.uses.plain) {
      if (!piece.is_second_try && declared.macros.contains(word.text) &&
          !declared.macros_with_parameters.contains(word.text)) {
        hidden.emplace(word.text);
      }
    }
    return hidden;
  }

  // Lets the submission's names hide those of namespace std.
  [[nodiscard]] static std::string using_declarations(const Piece& piece) {
    const syntax::Declarations& declared = piece.host->declared();
    NameSet names;
    for (const auto& word : piece.uses.plain) {
      if (declared.names.contains(word.text) && !declared.macros.contains(word.text) &&
          (!piece.is_second_try || is_std_algorithm(word.text))) {
        names.emplace(word.text);
      }
    }
    std::string text = "using namespace std;";
    for (const auto& name : names) text += fmt::format(" using ::{};", name);
    return text;
  }

  // C allows a call of an undeclared function, and mentions only the first in a file. Asking for
  // the function's type is an error each time.
  [[nodiscard]] std::string checks_of_calls(std::size_t index) const {
    std::string text = "\n";
    for (const auto& call : pieces_[index].uses.calls) {
      if (call.text.starts_with('_')) continue;
      const auto column = call.offset - (input_.pieces[index].rfind('\n', call.offset) + 1);
      text +=
          fmt::format("#ifndef {0}\n__typeof__(\n#line {1} \"{2}\"\n{3}{0})* judge_{0};\n#endif\n",
                      call.text, call.line, piece_name(index), std::string(column, ' '));
    }
    return text;
  }

  // It is not optimised. That is quick to compile, and what is inlined cannot depend on other
  // pieces.
  [[nodiscard]] std::string function_for(std::size_t index) const {
    const std::string start = is_cpp_ ? using_declarations(pieces_[index]) : checks_of_calls(index);
    return without_macros(
        macros_to_hide(index),
        fmt::format("#line 1 \"{0}\"\n"
                    "{1} __attribute__((__noinline__, __optimize__(\"O0\", "
                    "\"no-omit-frame-pointer\"))) void {0}(void) {{ {2} {{\n"
                    "#line 1 \"{0}\"\n{3}\n\n}}}}\n",
                    piece_name(index), declaration_of(index), start, input_.pieces[index]));
  }

  [[nodiscard]] PieceMessages link_errors(const std::set<std::string>& undefined,
                                          const PieceSet& pieces,
                                          const TryCompiling& compile) const {
    CodeAdditions unlinked = additions(pieces);
    unlinked.flags.insert(unlinked.flags.end(),
                          {"-r", "-nostdlib", "-Wl,--no-gc-sections", "-fno-lto"});
    const ObjectFile object{compile(unlinked).program};
    PieceMessages errors;
    for (const auto index : pieces) {
      for (const auto& symbol : object.undefined_used_by(piece_name(index))) {
        if (!undefined.contains(symbol)) continue;
        errors[index] += fmt::format(
            "<code>: error: undefined reference to '{}', which is declared but not defined\n",
            demangled(symbol));
      }
    }
    return errors;
  }

  CodeInput input_;
  bool is_cpp_;
  std::vector<HostFile> hosts_;
  std::vector<Piece> pieces_;
};

}  // namespace

std::unique_ptr<CodeDriver> c_code_driver(CodeInput input) {
  return std::make_unique<CCodeDriver>(std::move(input));
}

}  // namespace judge::toolchain
