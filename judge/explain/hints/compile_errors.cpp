// Hints for a compile error about a name. Each needs a message of the compiler as evidence.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "explain/hints/rules.hpp"
#include "support/text.hpp"
#include "syntax/imports.hpp"

namespace judge::explain {
namespace {

struct NameGroup {
  std::string_view advice;  // A header, a package or what to do.
  std::string_view names;
};

constexpr NameGroup visual_studio_names[] = {
    {"delete that #include", "pch.h stdafx.h tchar.h targetver.h crtdbg.h intrin.h"},
    {"delete that #include and the calls that need it",
     "conio.h windows.h Windows.h process.h direct.h io.h"},
    {"use the function without _s, and drop its size arguments",
     "scanf_s sscanf_s fscanf_s printf_s sprintf_s strcpy_s strncpy_s strcat_s strtok_s memcpy_s "
     "fopen_s freopen_s"},
    {"use fgets", "gets_s"},
    {"use long long", "__int64"},
    {"use snprintf", "itoa _itoa _itoa_s"},
    {"use strcasecmp from <strings.h>", "stricmp _stricmp strcmpi"},
    {"write the loop yourself", "strrev _strrev strupr _strupr strlwr _strlwr"},
    {"delete the call", "getch _getch getche _getche clrscr Sleep"},
    {"write int main()", "_tmain _TCHAR"},
};

constexpr NameGroup cpp_headers[] = {
    {"iostream", "cin cout cerr endl ios ios_base"},
    {"algorithm",
     "sort stable_sort reverse min_element max_element lower_bound upper_bound binary_search "
     "unique next_permutation prev_permutation fill find find_if count_if min max __gcd"},
    {"vector", "vector"},
    {"string", "string to_string stoi stoll getline"},
    {"queue", "queue priority_queue"},
    {"deque", "deque"},
    {"stack", "stack"},
    {"list", "list"},
    {"array", "array"},
    {"bitset", "bitset"},
    {"map", "map multimap"},
    {"set", "set multiset"},
    {"unordered_map", "unordered_map"},
    {"unordered_set", "unordered_set"},
    {"utility", "pair make_pair swap"},
    {"tuple", "tuple make_tuple tie"},
    {"numeric", "accumulate iota gcd lcm partial_sum"},
    {"functional", "function greater"},
    {"iomanip", "setw setprecision setfill"},
    {"sstream", "stringstream istringstream ostringstream"},
    {"fstream", "ifstream ofstream"},
    {"limits", "numeric_limits"},
    {"memory", "unique_ptr shared_ptr make_unique make_shared"},
};

constexpr NameGroup c_headers[] = {
    {"stdio", "printf scanf puts getchar putchar fgets FILE stdin stdout stderr EOF"},
    {"stdlib", "malloc calloc realloc free qsort exit atoi abs llabs NULL"},
    {"string", "memset memcpy strlen strcmp strcpy strcat"},
    {"math", "sqrt pow floor ceil fabs round sin cos hypot log2 M_PI"},
    {"limits", "INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX UINT_MAX"},
    {"stdint", "int64_t uint64_t int32_t uint32_t uint8_t"},
    {"stdbool", "bool true false"},
    {"ctype", "isdigit isalpha toupper tolower"},
    {"assert", "assert"},
};

constexpr NameGroup java_packages[] = {
    {"java.util",
     "Scanner StringTokenizer Arrays Collections List ArrayList LinkedList Queue Deque ArrayDeque "
     "PriorityQueue Stack Map HashMap TreeMap Set HashSet TreeSet Comparator Iterator"},
    {"java.io",
     "BufferedReader BufferedWriter InputStreamReader OutputStreamWriter PrintWriter IOException "
     "StreamTokenizer"},
    {"java.math", "BigInteger BigDecimal"},
};

template <std::size_t count>
std::optional<std::string_view> advice_for(const NameGroup (&groups)[count],
                                           std::string_view name) {
  for (const auto& group : groups) {
    if (std::ranges::count(split_tokens(group.names), name) > 0) return group.advice;
  }
  return std::nullopt;
}

bool includes_header(const syntax::Code& code, std::string_view header) {
  for (std::size_t i = 0; i < code.size(); ++i) {
    const auto included = syntax::included_name(code[i]);
    if (included == header || included == "bits/stdc++.h") return true;
  }
  return false;
}

bool opens_namespace_std(const syntax::Code& code) {
  for (std::size_t i = 0; i < code.size(); ++i) {
    if (code[i].is({"namespace"}) && code[i + 1].is({"std"})) return true;
  }
  return false;
}

// A word such as `count` or `stack` is more often the student's own variable, mistyped or out of
// scope, unless it is called, given template arguments or qualified.
bool used_as_library_name(const syntax::Code& code, std::string_view name) {
  if (advice_for(cpp_headers, name) == "iostream" || name == "string" || name.ends_with("stream")) {
    return true;
  }
  for (std::size_t i = 0; i < code.size(); ++i) {
    if (code[i].text == name && (code[i + 1].is({"(", "<"}) || code[i - 1].is({"::"}))) return true;
  }
  return false;
}

std::optional<std::string> header_of(const HintContext& context, std::string_view name) {
  const bool cpp = context.family() == syntax::Family::cpp;
  if (const auto header = advice_for(c_headers, name)) {
    return cpp ? fmt::format("c{}", *header) : fmt::format("{}.h", *header);
  }
  const auto header = advice_for(cpp_headers, name);
  if (!cpp || !header || !used_as_library_name(context.code(), name)) return std::nullopt;
  return std::string{*header};
}

std::optional<std::string> line_that_declares(const HintContext& context, std::string_view name) {
  if (context.family() == syntax::Family::java) {
    const auto package = advice_for(java_packages, name);
    if (package) return fmt::format("import {}.{};", *package, name);
  } else if (const auto header = header_of(context, name)) {
    if (!includes_header(context.code(), *header)) return fmt::format("#include <{}>", *header);
  }
  return std::nullopt;
}

std::optional<Hint> hint_missing_std(const HintContext& context) {
  if (context.family() != syntax::Family::cpp || opens_namespace_std(context.code()))
    return std::nullopt;
  for (const auto line : split_lines(context.compile_log)) {
    const auto name = unknown_name(line);
    if (!advice_for(cpp_headers, name) || !used_as_library_name(context.code(), name)) continue;
    return Hint{"missing-std", fmt::format("{0} is in the namespace std: write std::{0}, or add "
                                           "\"using namespace std;\" below the includes.",
                                           name)};
  }
  return std::nullopt;
}

// Whether the notes that follow an error name a declaration in a system header.
bool notes_point_at_library(const std::vector<std::string_view>& lines, std::size_t error) {
  for (auto i = error + 1; i < lines.size() && !contains(lines[i], "error: "); ++i) {
    const bool outside = lines[i].starts_with('/') || lines[i].starts_with("<built-in>");
    if (outside && contains(lines[i], "note: ")) return true;
  }
  return false;
}

// Those outside parentheses, which leaves out the names of parameters.
std::set<std::string> outer_words(std::string_view source, syntax::Family family) {
  std::set<std::string> words;
  int depth = 0;
  for (const syntax::Token& token : syntax::scan_with_macros(source, family)) {
    if (token.is({"(", ")"})) depth += token.is({"("}) ? 1 : -1;
    if (depth == 0 && token.kind == syntax::Token::Kind::word) words.emplace(token.text);
  }
  return words;
}

}  // namespace

std::string_view unknown_name(std::string_view line) {
  if (contains(line, ": No such file")) return text_after(line, "fatal error: ", ":");
  if (contains(line, "undefined reference to `")) return text_after(line, "reference to `", "'");
  if (contains(line, "undefined reference to '")) return text_after(line, "reference to '", "'");
  if (trim(line).starts_with("symbol:") || contains(line, "error: cannot find symbol: ")) {
    return split_tokens(line).back();
  }
  const syntax::Spellings complaints = {
      "not declared",      "undeclared",           "not a member of 'std'",
      "does not name a",   "unknown type name",    "incomplete type",
      "not been declared", "implicit declaration", "not a template"};
  if (!contains(line, "error: ") || !contains_any(line, complaints)) return {};
  auto name = text_after(text_after(line, "error: ", "\n"), "'", "'< ");
  return name.substr(name.rfind(':') + 1);
}

std::optional<Hint> hint_visual_studio(const HintContext& context) {
  std::vector<std::string> sentences;
  std::set<std::string_view> seen;
  for (const auto line : split_lines(context.compile_log)) {
    const auto name = unknown_name(line);
    const auto advice = advice_for(visual_studio_names, name);
    if (!advice || !seen.insert(*advice).second) continue;
    sentences.push_back(
        fmt::format("{} exists only in Visual Studio or on Windows: {}.", name, *advice));
  }
  if (contains(context.compile_log, "main' must return 'int'")) {
    sentences.emplace_back("Only Visual Studio accepts void main: write int main().");
  }
  if (sentences.empty()) return std::nullopt;
  return Hint{"visual-studio-only", join(sentences, " ")};
}

std::optional<Hint> hint_missing_include(const HintContext& context) {
  std::vector<std::string> additions;
  std::set<std::string> seen;
  for (const auto line : split_lines(context.compile_log)) {
    const auto name = unknown_name(line);
    const auto addition = line_that_declares(context, name);
    if (addition && seen.insert(*addition).second) {
      additions.push_back(fmt::format("{} needs \"{}\"", name, *addition));
    }
    // The compiler knows many more names than the tables above.
    const auto header = text_after(line, "is defined in header '<", ">");
    const auto suggestion = fmt::format("#include <{}>", short_quote(header));
    if (!header.empty() && additions.empty() && !includes_header(context.code(), header)) {
      seen.insert(suggestion);
      additions.push_back(fmt::format("{} needs \"{}\"",
                                      short_quote(text_after(line, "note: '", "'")), suggestion));
    }
  }
  if (additions.empty()) return hint_missing_std(context);
  return Hint{
      "missing-include",
      fmt::format("{}: add {} at the top of {}.", join(additions, ", and "),
                  additions.size() == 1 ? "that line" : "those lines",
                  context.all_code.size() > 1 ? short_quote(context.file_name) : "the file")};
}

std::optional<Hint> hint_replaced_file(const HintContext& context) {
  for (const ReplacedFile& file : context.replaced_files) {
    const auto own = outer_words(file.own, context.family());
    const auto provided = outer_words(file.provided.text(), context.family());
    for (const auto line : split_lines(context.compile_log)) {
      const bool is_member = contains(line, "has no member named '");
      const std::string name{is_member ? text_after(line, "member named '", "'")
                                       : unknown_name(line)};
      if (!own.contains(name) || provided.contains(name)) continue;
      return Hint{"replaced-file",
                  fmt::format("The course's own {} is used in place of yours, and it does not have "
                              "{}: leave that file as it was given, and keep what you need in "
                              "your other files.",
                              short_quote(file.name), short_quote(name))};
    }
  }
  return std::nullopt;
}

std::optional<Hint> hint_name_clash(const HintContext& context) {
  const auto lines = split_lines(context.compile_log);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const auto error = text_after(lines[i], "error: ", "\n");
    const bool clash = (error.starts_with("reference to '") && error.ends_with("is ambiguous")) ||
                       contains(error, "redeclared as different kind") ||
                       error.starts_with("conflicting types for");
    if (!clash || !notes_point_at_library(lines, i)) continue;
    // The name is in "reference to 'visit' is ambiguous", or in "'int y1 [5]' redeclared as ...".
    const auto words = syntax::scan(text_after(error, "'", "'[("), syntax::Family::c);
    if (words.empty()) continue;
    return Hint{"name-clash", fmt::format("The standard library has something called {0} too: "
                                          "rename yours, for example to my_{0}.",
                                          short_quote(words.back().text))};
  }
  return std::nullopt;
}

}  // namespace judge::explain
