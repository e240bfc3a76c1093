#include "course/yaml/document.hpp"

#include "course/draft.hpp"
#include "support/encoding.hpp"

namespace judge::course {
namespace {

using namespace std::literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Yaml, KeepsScalarsAsTyped) {
  for (const std::string text : {"007", "1.10", "no", "null", "Null", "NULL", "~", "0x1F", "1e3",
                                 "-1", "true", ".nan", "2001-01-01", "1_000", "null x", "~ ~"}) {
    for (const char* shape :
         {"- input: {0}\n  output: {0}\n", "[{{input: {0}, output: {0}}}]",
          "- input: &a {0}\n  output: *a", "- output: {0}\n  input: !!str {0}"}) {
      const Draft draft;
      draft.write("tests/a.yaml", fmt::format(fmt::runtime(shape), text));
      const Case read = draft.load().sets.at(0).cases.at(0);
      EXPECT_EQ(read.input.value_or(Blob{}).text(), text + "\n") << shape;
      EXPECT_EQ(read.output.value_or(Blob{}).text(), text + "\n") << shape;
    }
  }
}

TEST(Yaml, ReadsEveryWayOfSavingAlike) {
  const std::string clean =
      "# 구슬 탈출\ncases:\n  - input: |\n      2 3\n      #.#\n      가나\n  - input: null\n";
  const auto encoded = [&](const char* mark, const char* encoding) {
    return convert_encoding(mark + replace_all(clean, "\n", "\r\n"), "UTF-8", encoding)
        .value_or("");
  };
  const struct {
    const char* why;
    std::string yaml;
  } files[] = {
      {"clean", clean},
      {"byte order mark", "\uFEFF" + clean},
      {"CRLF", replace_all(clean, "\n", "\r\n")},
      {"CR", replace_all(clean, "\n", "\r")},
      {"UTF-16LE", encoded("\uFEFF", "UTF-16LE")},
      {"UTF-16BE", encoded("\uFEFF", "UTF-16BE")},
      {"unmarked UTF-16", encoded("", "UTF-16LE")},
      {"CP949", encoded("", "CP949")},
      {"document markers", "%YAML 1.2\n---\n" + clean + "...\n---\n# the end\n"},
      {"no final newline", clean.substr(0, clean.size() - 1)},
      {"padded lines", replace_all(clean, "\n", "  \n")},
      {"blank lines", "\n\n" + clean + "\n   \n\t\n"},
      {"bare list", "- input: | \n    2 3\n    #.#\n    가나\n\n- input: 'null'  # last"},
      {"unindented list", "cases:\n- input: |-\n   2 3\n   #.#\n   가나\n- input: >\n   null"},
      {"JSON",
       "{\n\t\"cases\": [\n\t\t{\"input\":\"2 3\\r\\n#.#\\n\\uac00나\"},\n\t\t"
       "{\"input\": null}\n\t]\n}"},
      {"flow", "cases: [{input: \"2 3\\n#.#\\n가나\\n\"}, input: null,]"},
      {"dumped",
       "cases:\n- input: '2 3\n\n    #.#\n\n    가나\n\n    '\n- input: \"nu\\\n    ll\""},
      {"anchors",
       "- &one\n  name: &n x\n  input: |\n    2 3\n    #.#\n    가나\n"
       "- <<: *one\n  name: y\n  input: null\n"},
      {"comments",
       "- input: |  # rows\n    2 3\n    #.#\n    가나\n  # a remark\n#TODO\n"
       "##########\n# ---\n#- input: 1\n- input: null # 3\n    # it goes on\n"},
  };
  for (const auto& file : files) {
    EXPECT_EQ(inputs_in(file.yaml), (Texts{"2 3\n#.#\n가나\n", "null\n"})) << file.why;
  }
}

TEST(Yaml, KeepsWhatABlockHolds) {
  EXPECT_EQ(inputs_in("- input: |2\n      a \n    \tb\n\n    --- \n- input: |+\n    c\n\n"
                      "- input: \"\"\n- input: |2\n    output: 1\n"),
            (Texts{"  a \n\tb\n\n--- \n", "c\n\n", "", "output: 1\n"}));
}

TEST(Yaml, NamesTheLineAndCauseOfWhatIsAmbiguous) {
  const struct {
    std::string yaml;
    int line;
    const char* cause;
  } files[] = {
      {"- input: #####\n", 1, "starts with # is a comment"},
      {"- input:\n    #.#\n    #.#\n- input: 1\n", 1, "starts with # is a comment"},
      {"- input:\n    2 3\n    #.#\n    ###\n", 3, "# starts a comment"},
      {"- input: 2 3\n  #.#\n", 2, "# starts a comment"},
      {"- input:\n    ###\n    ..#\n", 2, "# starts a comment"},
      {"- input: 2 3 #.# ###\n", 1, "# starts a comment"},
      {"- input: . . # . #\n", 1, "# starts a comment"},
      {"- input: 1\n- input: *..*\n", 2, "starts with * is an alias"},
      {"- input:\n    ***\n    *.*\n", 2, "starts with * is an alias"},
      {"- input: !..#\n", 1, "starts with ! is a tag"},
      {"- input: ! a\n", 1, "starts with ! is a tag"},
      {"- input: &.. x\n", 1, "starts with & is an anchor"},
      {"- input: @..\n", 1, "starts with @ is reserved"},
      {"- input: 2\n    1 2\n", 1, "joins the rows of unquoted text"},
      {"- input: >\n    2\n    1 2\n", 1, "joins the rows of text after >"},
      {"- input: \"2\n    1 2\"\n", 1, "joins the rows of quoted text"},
      {"- input: [1, 2]\n", 1, "reads as a list or a map"},
      {"- input: | 1 2\n", 1, "nothing may follow |"},
      {"- input:\n  output: 1\n", 1, "input has no value"},
      {"- input: |\n- input: 1\n", 1, "input has no value"},
      {"- input: |\n      2 3\n    #.#\n    ###\n", 3, "indented less than its block"},
      {"- input: |\n    ...\n###\n", 3, "indented less than its block"},
      {"- input: \"1 3\"\n    #.#\n", 2, "# starts a comment"},
      {"- input: |\n    2 3\n  ###\n  ###\n", 3, "indented less than its block"},
      {"- input: |\n    #.#\n###\n", 3, "indented less than its block"},
      {"- input: |\n      1\n    2 3\n", 3, "indented less than the first row"},
      {"- input: |\n    1\n  2 3\n", 3, ""},
      {"- input: |\n    1\n2 3\n- input: 4\n", 3, ""},
      {"- input: |\n    1\n    output: 2\n", 3, "swallows this line"},
      {"- input: |\n    1\n    - input: 2\n", 3, "swallows this line"},
      {"- input: \"1 2\n- input: 3\n", 1, "never closed"},
      {"- input: \"1 2\n- input: \"3\"\n- input: 4\n", 1, "never closed"},
      {"- input: 0\n- input: '1 2\n- input: it's\n", 2, "never closed"},
      {"- input: \"a\\d\"\n", 1, "backslash"},
      {"cases:\n\t- input: 1\n", 2, "a tab"},
      {"- input: |\n\t1 2\n", 2, "a tab"},
      {"- input: |\n    1\n  \t#.#\n", 3, "indented with a tab"},
      {"- input: 1\n\toutput: 2\n", 2, "a tab"},
      {"cases:\n\u00a0\u00a0- input: 1\n", 2, "no-break"},
      {"- input: 1\n---\n- input: 2\n", 2, "second YAML document"},
      {"- input: 1\n...\n- input: 2\n", 2, "second YAML document"},
      {"  - input: 1\n- input: 2\n", 2, "does not fit"},
      {"[{input: 1}], {input: 2}\n", 1, "does not fit"},
      {"- {input: 1\n- {input: 2}\n", 2, "not closed"},
      {"- input: 1\n<<<<<<< HEAD\n- input: 2\n", 2, "merge conflict"},
      {"- input: 1\n\0- input: 2\n"s, 2, "control character"},
      {"- input: 1\n  input: 2\n", 2, "duplicate key \"input\", first on line 1"},
      {"cases: [input: 1]\ncases: [input: 2]\n", 2, "duplicate key \"cases\", first on line 1"},
      {"- input: 1\n-\n- input: 2\n", 2, "a case needs keys"},
      {"```yaml\n- input: 1\n```\n", 1, "Markdown fence"},
      {"weight:\u00a04\ncases: [input: 1]\n", 1, "no-break space"},
      {"- input:1\n", 1, "a space after"},
      {"- &a {<<: *a}\n", 1, "alias stands inside"},
  };
  for (const auto& file : files) {
    EXPECT_THAT(mistakes_in(file.yaml),
                AllOf(StartsWith(fmt::format("tests/a.yaml:{}: ", file.line)),
                      HasSubstr(file.cause), HasSubstr("\n  fix: ")))
        << file.yaml;
  }
}

TEST(Yaml, SuggestsABlockForAGrid) {
  EXPECT_EQ(mistakes_in("- input:\n    1 3\n    #.#\n"),
            "tests/a.yaml:3: input loses this row: in YAML an unquoted # starts a comment\n"
            "  fix: write `input: |` and put the rows below it, all indented further than `input`");
}

TEST(Yaml, RefusesWhatIsPastItsLimits) {
  std::string laughs = "- &a0 [x, x, x, x, x, x, x, x]\n";
  for (int i = 1; i < 12; ++i) {
    laughs += fmt::format("- &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n", i, i - 1);
  }
  EXPECT_THAT(mistakes_in(laughs), HasSubstr("with its aliases written out"));
  EXPECT_THAT(mistakes_in(std::string(40, '[') + std::string(40, ']')), HasSubstr("32 deep"));
  EXPECT_THAT(mistakes_in("[" + std::string(500'001, ',')), HasSubstr("over 500000 items"));
  EXPECT_THAT(mistakes_in(std::string(1'000'000, '[')), HasSubstr("32 deep"));
  EXPECT_THAT(mistakes_in(std::string(yaml::max_file_bytes + 1, '#')), HasSubstr("limit of 16 MB"));
  EXPECT_THAT(mistakes_in("- {generate: '{seed}', count: 1e9}"), HasSubstr("from 1 to 100000"));
  EXPECT_THAT(mistakes_in("- input: 1\n- {generate: '{seed}', count: 100000}"),
              HasSubstr("a.yaml:2: the problem has more than the limit of 100000 cases"));
}

}  // namespace
}  // namespace judge::course
