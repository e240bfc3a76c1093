#include "syntax/spans.hpp"

#include <gmock/gmock.h>

#include <string>

#include "syntax/variables.hpp"

namespace judge::syntax {
namespace {

using testing::ElementsAre;

std::vector<std::string> texts_of_spans(std::string_view source, Family family, Span::Kind kind) {
  const Code code{source, family};
  std::vector<std::string> texts;
  for (const Span& span : spans_of(code)) {
    if (span.kind == kind) texts.emplace_back(code.text(span.first, span.last));
  }
  return texts;
}

std::vector<std::string> variables_in(std::string_view source, Family family) {
  const Code code{source, family};
  std::vector<std::string> found;
  for (const Variable& variable : variables_of(code)) {
    found.push_back(variable.type +
                    std::string(static_cast<std::size_t>(variable.dimensions), '*') + " " +
                    std::string{code[variable.name].text} + (variable.has_value ? "=" : ""));
  }
  return found;
}

TEST(Spans, AnIfHoldsItsElseAndALabelIsLeftOutside) {
  const auto* source = R"(
int table[] = {1, 2};
constexpr int twice(int n) { return 2 * n; }
struct S { int f() const { if (a) b(); else if (c) d(); else { e(); } } };
void g() { switch (n) { case 1: do --n; while (n); default: end: h([] { i(); }); } })";
  EXPECT_THAT(texts_of_spans(source, Family::cpp, Span::Kind::compound),
              ElementsAre("if (a) b(); else if (c) d(); else { e(); }", "if (c) d(); else { e(); }",
                          testing::StartsWith("switch"), "do --n; while (n);"));
  EXPECT_THAT(texts_of_spans(source, Family::cpp, Span::Kind::simple),
              ElementsAre("b();", "d();", "e();", "--n;", "h([] { i(); });"));
}

TEST(Spans, JavaKeepsALabelWithItsLoopAndAConstructorCallFirst) {
  const auto* source = "class A { A() { this(1); List<int[]> v; out: for (;;) break out; } }";
  EXPECT_THAT(texts_of_spans(source, Family::java, Span::Kind::compound),
              ElementsAre("out: for (;;) break out;"));
  EXPECT_THAT(texts_of_spans(source, Family::java, Span::Kind::declaration),
              ElementsAre("List<int[]> v;"));
  EXPECT_THAT(texts_of_spans(source, Family::java, Span::Kind::function_body), ElementsAre());
}

TEST(Variables, AreFoundInDeclarationsParametersAndLoops) {
  EXPECT_THAT(variables_in("int f(const char* s) { unsigned long a, b[2][3] = {}; g(a * b, c);"
                           " for (int i = 0; i < n; ++i) { std::vector<int> v(3); } return a; }",
                           Family::cpp),
              ElementsAre("char* s=", "unsigned long a",
                          "unsigned long** b=", "int i=", "std::vector<int> v="));
  EXPECT_THAT(
      variables_in("a, b = 1, 2\ndef f(c, d=e):\n  for a in c: g(h=1)\na = 3\n", Family::python),
      ElementsAre(" a=", " b=", " c=", " d=", " a="));
}

}  // namespace
}  // namespace judge::syntax
