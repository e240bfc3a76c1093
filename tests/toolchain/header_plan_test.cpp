#include "toolchain/header_plan.hpp"

#include <gtest/gtest.h>

namespace judge::toolchain {
namespace {

TEST(LeadingIncludes, EndAtTheFirstLineThatCouldChangeThem) {
  const std::pair<const char*, Includes> rows[] = {
      {"#include <map>\n\n # include<set> // why\nint x;\n#include <list>\n", {"map", "set"}},
      {"/* s001\n#include <list>\n*/\n// #include <set>\n#include <map>", {"map"}},
      {"#define _CRT_SECURE_NO_WARNINGS\n#pragma warning(disable:4996)\n#include <map>\n", {"map"}},
      {"#define _GLIBCXX_DEBUG\n#include <map>\n", {}},
      {"#pragma GCC optimize(\"O3\")\n#include <map>\n", {}},
      {"#if 0\n#include <map>\n#endif\n", {}},
      {"#include <map>\n#define int long long\n#include <set>\n", {"map"}},
      {"#include \"mine.h\"\n#include <map>\n", {}},
      {"#include <conio.h>\n#include <map>\n", {}},
      {"#include <../../../etc/passwd>\n", {}},
      {"// C:\\hw\\\n#include <map>\n", {}},
      {"/* a *\\\n/ int x; /* */\n#include <map>\n", {}},
      {"/* never closed\n#include <map>\n", {}},
  };
  for (const auto& [text, includes] : rows) EXPECT_EQ(leading_includes(text), includes) << text;
}

TEST(HeadersThatPay, NeedManyFiles) {
  const Includes all{"bits/stdc++.h"};
  EXPECT_TRUE(headers_that_pay(std::vector(3, all), {}).empty());
  EXPECT_EQ(headers_that_pay(std::vector(10, all), {}), std::vector{all});
  EXPECT_TRUE(headers_that_pay(std::vector(10, all), {all}).empty());
}

TEST(HeadersThatPay, AreWhatDifferentFilesShare) {
  std::vector<Includes> files;
  for (const char* other : {"map", "set", "list", "queue", "cstdio", "stack"}) {
    files.push_back({"iostream", other});
  }
  EXPECT_EQ(headers_that_pay(files, {}), std::vector<Includes>{{"iostream"}});
}

}  // namespace
}  // namespace judge::toolchain
