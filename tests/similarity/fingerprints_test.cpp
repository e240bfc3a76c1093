#include "similarity/fingerprints.hpp"

#include <gtest/gtest.h>

#include <set>
#include <string>

namespace judge::similarity {
namespace {

using syntax::Family;

std::set<std::uint64_t> hashes_of(const std::string& text, Family family) {
  std::set<std::uint64_t> hashes;
  for (const Fingerprint& one : fingerprints_of({{"", text, family}})) hashes.insert(one.hash);
  return hashes;
}

// Puts statements into the middle of a function.
std::set<std::uint64_t> hashes_with(const std::string& middle, Family family) {
  if (family == Family::python) {
    return hashes_of("def f(n, s):\n g(n, s)\n " + middle + "\n return g(s, n)\n", family);
  }
  return hashes_of("fn f(n, s) { g(n, s); " + middle + " return g(s, n); }", family);
}

struct TwoWays {
  Family family;
  std::string one;
  std::string other;
};

TEST(Fingerprints, AreTheSameForTwoWaysToSayOneThing) {
  const std::vector<TwoWays> table{
      {Family::c, "for (int i = 0; i < n; ++i) if (i) s++; else if (n) s--; else g(i);",
       "long k; k = 0; while (k < n) { if (k) { s += 1; } else if (n) { s = s - 1; } else { g(k); }"
       " k = k + 1; }"},
      {Family::c, "for (i = 0, j = n; i < j; i++, j--) do s++; while (g(i));",
       "int i = 0; int j = n; while (i < j) { do { s++; } while (g(i)); i++; j--; }"},
      {Family::c, "", "int u = 1, v[9] = {0}; v[u] = u; (void) n; s = s; if (0) g(1); ;"},
      {Family::c, "", "\n#if 0\ng(1);\n#endif\n"},
      {Family::cpp, "std::vector<int> v(n); s = v.size();", "vector<ll> w(n); s = w.size();"},
      {Family::cpp, "", "std::string u = \"a\"; vector<vector<int>> v; u += \"b\";"},
      {Family::cpp, "", "map<int, int> u; pair<int, int> v = {1, 2}; vector<int> w(9); int x{0};"},
      {Family::c, "", "if (1 == 2) g(n); do {} while (0); n += 0; s = s * 1; 1 + 1;"},
      {Family::java, "", "Map<A, B> u = new HashMap<>(); java.util.List<A> v = null;"},
      {Family::python, "", "u, v = 1, 2\n None\n ...\n assert True"},
      {Family::rust, "", "let (u, v) = (1, 2);"},
      {Family::java, "System.out.println(\"Sum: \" + s);", "out.println(\"Total \" + s);"},
      {Family::java, "", "String u = \"\"; int[] v = new int[3]; double[][] w;"},
      {Family::python, "for i in range(n, 0, -2): s += i",
       "k = n\n while (k > 0):\n   s = s + k; k -= 2"},
      {Family::python, "", "'''Words.'''\n u = [n]\n pass\n if False:\n  g(1)\n import os"},
      {Family::rust, "for i in 1..=n { s += i; }",
       "let mut k: usize = 1; while k <= n { s += k; k += 1; }"},
      {Family::rust, "", "let _u: String = String::new(); let mut v = 0; v += n;"},
  };
  for (const auto& [family, one, other] : table) {
    EXPECT_EQ(hashes_with(one, family), hashes_with(other, family)) << other;
  }
}

TEST(Fingerprints, DifferForWhatDoesSomethingElse) {
  const std::vector<TwoWays> table{
      {Family::c, "s = s * n + n;", "s = n * n + s;"},
      {Family::c, "", "int u = 1; s = u;"},
      {Family::c, "", "while (g(n)) {}"},
      {Family::c, "", "if (1 < 2) g(n);"},
      {Family::python, "", "u, s = 1, 2"},
      {Family::cpp, "", "cin >> u;"},
      {Family::cpp, "", "u[0].push_back(n);"},
      {Family::python, "g(f'{u}')", "u = n * 2\n g(f'{u}')"},
      {Family::rust, "g({ });", "let u = n * 2; { u }"},
  };
  for (const auto& [family, one, other] : table) {
    EXPECT_NE(hashes_with(one, family), hashes_with(other, family)) << other;
  }
}

TEST(Fingerprints, AbsurdNestingDoesNotOverflowTheStack) {
  for (const std::string piece : {"{", "if (a) ", "else ", "for a in b: ", "("}) {
    std::string text;
    for (int count = 0; count < 20'000; ++count) text += piece;
    for (const Family family : {Family::cpp, Family::python}) {
      EXPECT_FALSE(hashes_of(text + "g(a, b, c, d);", family).empty()) << piece;
    }
  }
}

}  // namespace
}  // namespace judge::similarity
