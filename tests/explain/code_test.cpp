#include "explain/code.hpp"

#include <gtest/gtest.h>

#include <string>

namespace judge::explain {
namespace {

std::string lexemes_in(std::string_view source, Dialect dialect) {
  const Code code{source, dialect};
  std::string text;
  for (std::size_t i = 0; i < code.size(); ++i) {
    if (code[i].kind != Lexeme::Kind::directive) text += std::string{code[i].text} + "·";
  }
  return text;
}

TEST(Code, KnowsEachDialectsCommentsAndLiterals) {
  const struct {
    Dialect dialect;
    const char *source, *lexemes;
  } rows[] = {
      {Dialect::c, "a<=1'000/*x*/-1e-9//y\\\nz\n'\"'", "a·<=·1'000·-·1e-9·'\"'·"},
      {Dialect::c, R"--(R"x(a")")x" "\"//" b)--", R"--(R"x(a")")x"·"\"//"·b·)--"},
      {Dialect::c, "\"unclosed\nb /* unclosed", "\"unclosed·b·"},
      {Dialect::java, "s=\"\"\"\n\"a\"\n\"\"\";", "s·=·\"\"\"\n\"a\"\n\"\"\"·;·"},
      {Dialect::rust, "&'a x 'b' 0..n /*/**/ c */ r#\"\"\"#", "&·'·a·x·'b'·0·..·n·r#\"\"\"#·"},
      {Dialect::python, "a//2 # b\nf'{x}#' '''\n'''", "a·//·2·f'{x}#'·'''\n'''·"},
  };
  for (const auto& row : rows) EXPECT_EQ(lexemes_in(row.source, row.dialect), row.lexemes);
}

TEST(Code, LeavesOutWhatThePreprocessorDoes) {
  const std::pair<const char*, const char*> rows[] = {
      {"#ifndef ONLINE_JUDGE\na\n#else\nb\n#endif\nc", "b·c·"},
      {"#if 0\n#if 1\na\n#else\nb\n#endif\n#elif 1\nc\n#else\nd\n#endif", "c·"},
      {"#define LOCAL\n#ifdef LOCAL\na\n#endif", "a·"},
      {"#if defined(LOCAL) || !defined(ONLINE_JUDGE)\na\n#endif\n#endif\nb", "b·"},
  };
  for (const auto& [source, lexemes] : rows) EXPECT_EQ(lexemes_in(source, Dialect::c), lexemes);
}

}  // namespace
}  // namespace judge::explain
