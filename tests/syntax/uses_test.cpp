#include "syntax/uses.hpp"

#include <gtest/gtest.h>

namespace judge::syntax {
namespace {

// The line of the first use, or 0.
int line_of_use(Family family, std::string_view source, std::string_view phrase = "sort",
                Uses::Branches branches = Uses::Branches::all) {
  return Uses{source, family}.find(phrase, branches).value_or(0);
}

TEST(Uses, CommentsAndStringsAreNoUse) {
  EXPECT_EQ(line_of_use(Family::cpp, "// sort\n/* sort */ \"sort\" R\"(\"sort\")\" my_sort"), 0);
  EXPECT_EQ(line_of_use(Family::cpp, "// a \\ \nsort\n#error sort\n#define A \"sort\" // sort"), 0);
  EXPECT_EQ(line_of_use(Family::java, "\"\"\"\nsort\"\"\" \"\\\\u0022 sort\""), 0);
  EXPECT_EQ(line_of_use(Family::rust, "/* /* */ sort */ r#\"\" sort\"#"), 0);
  EXPECT_EQ(line_of_use(Family::python, R"(f"sort {{sort}} {x:sort} {'sort'} \N{sort}" "{sort}")"),
            0);
  EXPECT_EQ(line_of_use(Family::python, "f'{x!r}' # r", "r"), 0);
  EXPECT_EQ(line_of_use(Family::python, "'sort'", "'sort'"), 0);
}

TEST(Uses, CodeCountsWhereverTheCompilerFindsIt) {
  EXPECT_EQ(line_of_use(Family::cpp, "\n#define S(v) \\\n  sort(v)\n"), 3);
  EXPECT_EQ(line_of_use(Family::cpp, "a\\\n;\nso\\\nrt(v);"), 3);
  EXPECT_EQ(line_of_use(Family::c, "#include \"sort.h\""), 1);
  EXPECT_EQ(line_of_use(Family::cpp, "\n# include \"algorithm\"", "#include <algorithm>"), 2);
  EXPECT_EQ(line_of_use(Family::java, "\nArrays.s\\uu006frt(a);"), 2);
  EXPECT_EQ(line_of_use(Family::java, "// \\u000a sort(a);"), 1);
  EXPECT_EQ(line_of_use(Family::python, "f'''\n{a[1:]} {sort(v)}'''"), 2);
  EXPECT_EQ(line_of_use(Family::python, R"(Rf"\{d["k"] + sort(v) + d["k"]}")"), 1);
  EXPECT_EQ(line_of_use(Family::python, "f'{x:>{sort()}}'"), 1);
  EXPECT_EQ(line_of_use(Family::python, "f'{x:#x}' + f'{x != sort}'"), 1);
  EXPECT_EQ(line_of_use(Family::python, "ｓort(v)"), 1);
}

TEST(Uses, APhraseIsItsTokensInARow) {
  EXPECT_EQ(line_of_use(Family::cpp, "sort();\nstd /**/ ::\nsort();", "std::sort"), 2);
  EXPECT_EQ(line_of_use(Family::python, "import  numpy as np", "import numpy"), 1);
  EXPECT_EQ(line_of_use(Family::python, "sort(v)\nv.sort ()", ".sort("), 2);
  EXPECT_EQ(line_of_use(Family::python, "f'{a} {b}'", "a b"), 0);
  EXPECT_EQ(line_of_use(Family::c, "#if A\n#endif", "if"), 0);
}

TEST(Uses, CodeThatIsNotCompiledMeetsNoRequirement) {
  const auto compiled = Uses::Branches::compiled;
  const auto* off = "#if 0\n#if 1\nsort\n#endif\nsort\n#else\nsort\n#endif";
  EXPECT_EQ(line_of_use(Family::c, off), 7);
  EXPECT_EQ(line_of_use(Family::c, off, "sort", compiled), 7);
  const auto* unsure = "#ifdef EOF\nsort\n#endif";
  EXPECT_EQ(line_of_use(Family::c, unsure), 2);
  EXPECT_EQ(line_of_use(Family::c, unsure, "sort", compiled), 0);
  EXPECT_EQ(line_of_use(Family::c, "#ifndef A_H\n#define A_H\nsort\n#endif", "sort", compiled), 3);
}

TEST(Uses, DeeplyNestedFieldsDoNotExhaustTheStack) {
  std::string source;
  for (int count = 0; count < 50'000; ++count) source += "f'{x:{";
  EXPECT_EQ(line_of_use(Family::python, source, "x"), 1);
}

}  // namespace
}  // namespace judge::syntax
