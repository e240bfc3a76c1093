#include "syntax/code.hpp"

#include <gtest/gtest.h>

#include <string>

namespace judge::syntax {
namespace {

std::string tokens_in(std::string_view source, Family family) {
  const Code code{source, family};
  std::string text;
  for (std::size_t i = 0; i < code.size(); ++i) {
    if (code[i].kind != Token::Kind::directive) text += std::string{code[i].text} + "·";
  }
  return text;
}

TEST(Code, KnowsEachFamilysCommentsAndLiterals) {
  const struct {
    Family family;
    const char *source, *tokens;
  } rows[] = {
      {Family::c, "a<=1'000/*x*/-1e-9//y\\\nz\n'\"'", "a·<=·1'000·-·1e-9·'\"'·"},
      {Family::c, R"--(R"x(a")")x" "\"//" b)--", R"--(R"x(a")")x"·"\"//"·b·)--"},
      {Family::c, "\"unclosed\nb /* unclosed", "\"unclosed·b·"},
      {Family::java, "s=\"\"\"\n\"a\"\n\"\"\";", "s·=·\"\"\"\n\"a\"\n\"\"\"·;·"},
      {Family::rust, "&'a x 'b' 0..n /*/**/ c */ r#\"\"\"#", "&·'·a·x·'b'·0·..·n·r#\"\"\"#·"},
      {Family::python, "a//2 # b\nf'{x}#' '''\n'''", "a·//·2·f'{x}#'·'''\n'''·"},
  };
  for (const auto& row : rows) EXPECT_EQ(tokens_in(row.source, row.family), row.tokens);
}

TEST(Code, LeavesOutWhatThePreprocessorDoes) {
  const std::pair<const char*, const char*> rows[] = {
      {"#ifndef ONLINE_JUDGE\na\n#else\nb\n#endif\nc", "b·c·"},
      {"#if 0\n#if 1\na\n#else\nb\n#endif\n#elif 1\nc\n#else\nd\n#endif", "c·"},
      {"#define LOCAL\n#ifdef LOCAL\na\n#endif", "a·"},
      {"#if defined(LOCAL) || !defined(ONLINE_JUDGE)\na\n#endif\n#endif\nb", "b·"},
  };
  for (const auto& [source, tokens] : rows) EXPECT_EQ(tokens_in(source, Family::c), tokens);
}

}  // namespace
}  // namespace judge::syntax
