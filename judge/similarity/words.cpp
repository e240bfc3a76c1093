#include "similarity/words.hpp"

#include <unordered_map>

#include "support/text.hpp"

namespace judge::similarity {
namespace {

using WordTable = std::unordered_map<std::string_view, WordKind>;

WordTable table_of(std::string_view keywords, std::string_view fillers, std::string_view imports) {
  WordTable table;
  const auto add = [&](std::string_view words, WordKind kind) {
    for (const auto word : split_tokens(words)) table[word] = kind;
  };
  add("if else for while break continue return", WordKind::keyword);
  add(keywords, WordKind::keyword);
  add(fillers, WordKind::filler);
  add(imports, WordKind::import);
  return table;
}

const WordTable& words_of(syntax::Family family) {
  static const WordTable python = table_of(
      "elif def class try except finally with raise yield del lambda in is not and or assert "
      "True False None",
      "pass global nonlocal", "import from");
  static const WordTable rust = table_of(
      "fn loop match in as struct enum impl trait true false",
      "let mut pub const static bool char i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 "
      "f64",
      "use mod");
  static const WordTable others = table_of(
      "do switch case default goto try catch finally throw new delete class struct enum this "
      "true false null sizeof instanceof",
      "void bool boolean byte char short int long float double signed unsigned size_t auto var "
      "const constexpr final static inline register public private protected std",
      "import package using");
  if (family == syntax::Family::python) return python;
  return family == syntax::Family::rust ? rust : others;
}

}  // namespace

WordKind kind_of_word(std::string_view word, syntax::Family family) {
  const WordTable& table = words_of(family);
  const auto found = table.find(word);
  return found == table.end() ? WordKind::name : found->second;
}

}  // namespace judge::similarity
