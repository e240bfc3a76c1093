#include "explain/mutation/mutation.hpp"

#include <gmock/gmock.h>

#include <random>

namespace judge::explain {
namespace {

using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::UnorderedElementsAre;

std::vector<std::string> mutants_of(std::string_view source,
                                    syntax::Family family = syntax::Family::c) {
  std::vector<std::string> mutants;
  for (const auto& mutation : mutations_of(source, family))
    mutants.push_back(mutate(source, mutation));
  return mutants;
}

TEST(Mutation, ChangesOperatorsAndConstants) {
  EXPECT_THAT(
      mutants_of("int a = b < c + 1;"),
      UnorderedElementsAre("int a = b <= c + 1;", "int a = b > c + 1;", "int a = b < c - 1;",
                           "int a = b < c + 0;", "int a = b < c + 2;"));
  EXPECT_THAT(mutants_of("#define CAP 10\n"),
              UnorderedElementsAre("#define CAP 9\n", "#define CAP 11\n"));
  EXPECT_THAT(mutants_of("long long a = min(-b, c);"),
              UnorderedElementsAre("int a = min(-b, c);", "long long a = max(-b, c);",
                                   "long long a = min(b, c);"));
}

TEST(Mutation, DropsEachPartOfACondition) {
  EXPECT_THAT(mutants_of("bool x = a || f(b, c) && !d[e];"),
              UnorderedElementsAre("bool x = f(b, c) && !d[e];", "bool x = a ;",
                                   "bool x = a && f(b, c) && !d[e];", "bool x = a || !d[e];",
                                   "bool x = a || f(b, c) ;", "bool x = a || f(b, c) || !d[e];",
                                   "bool x = a || f(b, c) && d[e];"));
}

TEST(Mutation, DropsStatementsButNotDeclarationsOrTheLastReturn) {
  EXPECT_THAT(
      mutants_of("int f() { std::set<int> s; T* p; if (a) return b; g(s); return c; }"),
      UnorderedElementsAre("int f() { std::set<int> s; T* p; if (1) return b; g(s); return c; }",
                           "int f() { std::set<int> s; T* p; if (a) {} g(s); return c; }",
                           "int f() { std::set<int> s; T* p; if (a) return b; {} return c; }"));
}

TEST(Mutation, LeavesAloneWhatOnlyLooksLikeLogic) {
  EXPECT_THAT(
      mutants_of("#include <map>\n// a < 1\n/* b && c */ auto s = \"x + 1\"; char c = '<';\n"
                 "map<int, vector<pair<int, int>>> m; void f(auto&& x, Node* n, Node &r);\n"
                 "#ifdef LOCAL\nint a = 1;\n#endif\nint main() { return 0; }"),
      IsEmpty());
  EXPECT_THAT(
      mutants_of(
          "'''a < 1'''\nimport os  # 1 + 1\ns = f'{a + 1}'\nif __name__ == '__main__':\n    pass\n",
          syntax::Family::python),
      IsEmpty());
  EXPECT_THAT(
      mutants_of("class A { Map<String, List<int[]>> m = new HashMap<>(); }", syntax::Family::java),
      IsEmpty());
  EXPECT_THAT(mutants_of("fn f<'a>(v: &'a Vec<u8>) -> Option<u8> { let g = || v; g() }",
                         syntax::Family::rust),
              IsEmpty());
}

TEST(Mutation, SpeaksEachLanguage) {
  EXPECT_THAT(mutants_of("n = m\nif a and not b:\n    n = c\n    f(\n  n)\nelse: continue\n",
                         syntax::Family::python),
              IsSupersetOf({"n = m\nif False:\n    n = c\n    f(\n  n)\nelse: continue\n",
                            "n = m\nif not b:\n    n = c\n    f(\n  n)\nelse: continue\n",
                            "n = m\nif a or not b:\n    n = c\n    f(\n  n)\nelse: continue\n",
                            "n = m\nif a and not b:\n    pass\n    f(\n  n)\nelse: continue\n",
                            "n = m\nif a and not b:\n    n = c\n    pass\nelse: continue\n",
                            "n = m\nif a and not b:\n    n = c\n    f(\n  n)\nelse: pass\n"}));
  EXPECT_THAT(mutants_of("{ for i in a..b { if x { y += i; } } }", syntax::Family::rust),
              IsSupersetOf({"{ for i in a..=b { if x { y += i; } } }",
                            "{ for i in a..b { if true { y += i; } } }",
                            "{ for i in a..b { if x { {} } } }"}));
  EXPECT_THAT(mutants_of("{ long s; if (x) s++; }", syntax::Family::java),
              IsSupersetOf({"{ int s; if (x) s++; }", "{ long s; if (true) s++; }",
                            "{ long s; if (x) s--; }"}));
}

TEST(Mutation, SaysWhatChangedAndWhere) {
  const auto mutations = mutations_of("\n{\n  f(a,\n    b); // why\n}", syntax::Family::c);
  ASSERT_EQ(mutations.size(), 1);
  EXPECT_EQ(mutations[0].line, 3);
  EXPECT_EQ(mutations[0].change, R"("f(a, b);" is dropped)");
}

TEST(Mutation, AnyJumbleOfCodeGivesEditsWithinIt) {
  const std::vector<std::string> pieces = {
      "if", "(",  ")",  "{", "}", "[",  "]",      "&&", "or", ";",    ":",    "\n", " ",
      "a",  "10", "\"", "<", ">", "\\", "return", "#",  "/*", "else", "exit", "-"};
  std::mt19937 random{7};
  for (int round = 0; round < 2000; ++round) {
    std::string source;
    for (auto count = random() % 16; count > 0; --count)
      source += pieces[random() % pieces.size()] + (random() % 2 ? " " : "");
    for (const auto& mutation : mutations_of(source, static_cast<syntax::Family>(round % 6))) {
      ASSERT_GT(mutation.length, 0) << source;
      ASSERT_LE(mutation.offset + mutation.length, source.size()) << source;
    }
  }
}

}  // namespace
}  // namespace judge::explain
