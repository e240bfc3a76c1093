#include "report/html/statement.hpp"

#include <gmock/gmock.h>

namespace judge::report {
namespace {

std::string statement(const std::string& markdown) {
  return markdown_as_html(markdown, [](const std::string& name) {
    return name == "a.png" ? std::optional<std::string>{"data:image/png;base64,AA"} : std::nullopt;
  });
}

TEST(Statement, KeepsFormulasFromTheMarkdownParser) {
  const std::pair<const char*, const char*> rows[] = {
      {R"($a_1 * b_1 * \{c\} < 2$)", R"(<span class="math">a_1 * b_1 * \{c\} &lt; 2</span>)"},
      {"$n$ and $m$", R"(<span class="math">n</span> and <span class="math">m</span>)"},
      {R"(\(n\), $$$m$$$)", R"(<span class="math">n</span>, <span class="math">m</span>)"},
      {"$$\na \\\\ b\n$$", "<span class=\"math display\">\na \\\\ b\n</span>"},
      {R"(\[ n \] and a\[i\])", R"(<span class="math display"> n </span> and a[i])"},
      {"It costs $5 or $6, or $7-$8.", "It costs $5 or $6, or $7-$8."},
      {R"(\$n$ and `$m$` and `$` `$`)",
       "$n$ and <code>$m$</code> and <code>$</code> <code>$</code>"},
  };
  for (const auto& [markdown, html] : rows) {
    EXPECT_EQ(statement(markdown), "<p>" + std::string{html} + "</p>\n");
  }
  EXPECT_EQ(statement("```\n$a$ <b>\n```"), "<pre><code>$a$ &lt;b&gt;\n</code></pre>\n");
  EXPECT_THAT(statement("| a |\n|---|\n| $|x|$ ![](a.png) |"),
              testing::HasSubstr(R"(<td><span class="math">|x|</span> <img)"));
  EXPECT_EQ(text_as_html("<a> $n$"),
            R"(<div class="plain">&lt;a&gt; <span class="math">n</span></div>)");
}

TEST(Statement, RunsNoScriptAndLoadsNothing) {
  const std::pair<const char*, const char*> rows[] = {
      {"x<sup>2</sup><!-- a note -->", "x<sup>2</sup>"},
      {"<script>a()</script>", "&lt;script&gt;a()&lt;/script&gt;\n"},
      {"a <b onclick=c>", "a &lt;b onclick=c&gt;"},
      {"[a](javascript:b())", R"(<a href="">a</a>)"},
      {R"([a](b "$c$"))", R"(<a href="b" title="$c$">a</a>)"},
      {"![far](https://example.test/a.png)", "far"},
      {R"(![a "$n$"](a.png))", R"(<img src="data:image/png;base64,AA" alt="a &quot;$n$&quot;">)"},
  };
  for (const auto& [markdown, html] : rows) {
    EXPECT_EQ(statement(markdown), "<p>" + std::string{html} + "</p>\n");
  }
}

}  // namespace
}  // namespace judge::report
