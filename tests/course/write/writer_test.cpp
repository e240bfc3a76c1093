#include "course/writer.hpp"

#include <random>
#include <thread>

#include "course/case_data.hpp"
#include "course/draft.hpp"
#include "support/encoding.hpp"

namespace judge::course {
namespace {

using namespace std::literals;

Appended append(const Draft& draft, const std::string& set, const Texts& inputs,
                Visibility visibility = Visibility::as_it_is) {
  std::vector<Case> cases;
  for (const std::string& input : inputs) cases.push_back({.input = Blob::from_text(input)});
  const Course course = load_course(draft.folder.path());
  return append_cases(load_unfinished_problem(course, "p"), set, cases, visibility,
                      course.encoding);
}

bool is_one_insertion(std::string_view before, std::string_view after) {
  const auto shared = std::ranges::mismatch(before, after).in1 - before.begin();
  return after.ends_with(before.substr(static_cast<std::size_t>(shared)));
}

TEST(AppendCases, WritesAsAPersonWouldAndKeepsTheRest) {
  const Draft draft;
  draft.write("tests/a.yaml", "# top\ncases:\n- input: 1 # one\n  # more\n\n# share\nweight: 5");
  const auto appended = append_cases(draft.load(), "a",
                                     {{.name = "wall", .input = Blob::from_text("1 3\r\n#.#")},
                                      {.name = "wall", .input = Blob::from_text(" x")},
                                      {.name = "", .input = Blob::from_text("1")}},
                                     Visibility::as_it_is, "");
  EXPECT_EQ(draft.read("tests/a.yaml"),
            "# top\ncases:\n- input: 1 # one\n  # more\n"
            "- name: wall\n  input: |\n    1 3\n    #.#\n"
            "- name: wall 2\n  input: |2\n     x\n"
            "\n# share\nweight: 5");
  EXPECT_THAT(appended.names, testing::ElementsAre("wall", "wall 2", std::nullopt));
}

TEST(AppendCases, FitsEveryLayoutAndEncoding) {
  const std::string block = "# 가나다라\ncases:\n    -   input: |\n            1\n";
  const auto encoded = [](const std::string& text, const char* encoding) {
    return convert_encoding(text, "UTF-8", encoding).value_or("");
  };
  for (const std::string& before :
       {block, "\uFEFF" + block, replace_all(block, "\n", "\r\n"), replace_all(block, "\n", "\r"),
        replace_all(block, "\n", " \n"), encoded("\uFEFF" + block + "# end", "UTF-16LE"),
        encoded("\uFEFF" + block, "UTF-16BE"), encoded(block, "CP949"), "---\n" + block + "...\n",
        "- input: |\n    1"s, "- input: 1"s, "- input: 1\n\n      # deep\n"s,
        "- input: 1\n# remark\n      # deep\n"s, "  - {input: 1}\n"s, "- &a {input: 1}\n"s,
        "cases: &all\n  - input: 1\n"s, "[input: 1]"s, "cases: [{input: 1},] # c\nweight: 1\n"s,
        "{\r\n  \"cases\": [\r\n    {\"input\": \"1\"}\r\n  ]\r\n}\r\n"s}) {
    const Draft draft;
    draft.write("tests/a.yml", before);
    append(draft, "a", {"# é😀\n"});
    EXPECT_TRUE(is_one_insertion(before, draft.read("tests/a.yml"))) << before;
    append(draft, "a", {"2 \n"});
    EXPECT_EQ(inputs_of(draft.load().sets.at(0)), (Texts{"1\n", "# é😀\n", "2 \n"})) << before;
  }
}

TEST(AppendCases, FillsAnEmptySet) {
  for (const std::string before : {"", "# soon", "---\n", "cases:", "cases: []\n", "{}", "[]",
                                   "cases: # soon\nweight: 2\n", "weight: 2", "{weight: 2}"}) {
    const Draft draft;
    draft.write("tests/a.yaml", before);
    append(draft, "a", {"1"});
    EXPECT_TRUE(is_one_insertion(before, draft.read("tests/a.yaml"))) << before;
    EXPECT_EQ(inputs_of(draft.load().sets.at(0)), Texts{"1\n"}) << before;
  }
}

TEST(AppendCases, ExtendsTheMainSetInProblemYaml) {
  const Draft draft;
  draft.write("problem.yaml", "cases:\n  - input: 1\ntitle: P\n");
  append(draft, "main", {std::string(5000, '7')});
  EXPECT_EQ(draft.read("problem.yaml"),
            "cases:\n  - input: 1\n  - input_file: tests/main-2.in\ntitle: P\n");
  EXPECT_EQ(inputs_of(draft.load().sets.at(0)).at(1), std::string(5000, '7') + "\n");
}

TEST(AppendCases, HidesANewSetButNeverAVisibleOne) {
  const Draft draft;
  append(draft, "secret", {"1"}, Visibility::hidden);
  append(draft, "secret", {"2"});
  EXPECT_TRUE(draft.load().sets.at(0).hidden);
  append(draft, "visible", {"3"});
  const std::string before = draft.read("tests/visible.yaml");
  EXPECT_THROW(append(draft, "visible", {"4"}, Visibility::hidden), UserError);
  EXPECT_EQ(draft.read("tests/visible.yaml"), before);
  for (const char* name : {"", "../up", "a/b", ".dot", "a.yaml"}) {
    EXPECT_THROW(append(draft, name, {"5"}), UserError) << name;
  }
}

TEST(AppendCases, LosesNothingWhenSeveralRunAtOnce) {
  const Draft draft;
  {
    std::vector<std::jthread> adders;
    adders.reserve(8);
    for (int i = 0; i < 8; ++i) {
      adders.emplace_back([&draft, i] { append(draft, "a", {std::string(i * 1000 + 1, 'x')}); });
    }
  }
  EXPECT_EQ(draft.load().sets.at(0).cases.size(), 8U);
}

TEST(AppendCases, AnyTextSurvives) {
  const Texts pieces{" ",    "  ",     "\t",       "\n",      "\n",      "\r\n",      "#",
                     "*",    "!",      "- ",       "---",     "...",     ": ",        "'",
                     "\"",   "\\",     "|",        "&a",      "가",      "😀",         "\u00a0",
                     "\x1b", "\u2028", "\xC2\x85", "\xff",    "7",       "null",      "[",
                     "{",    "\0"s,    "\4",       "output:", "x\uFEFF", "- input: ", "\x7f"};
  std::mt19937 random{20};
  for (const char* start : {"- input: start\n# end\n", "[input: start]"}) {
    const Draft draft;
    draft.write("tests/a.yaml", start);
    Texts typed;
    Texts expected{"start\n"};
    while (typed.size() < 400) {
      std::string text;
      for (auto n = random() % 7; n > 0; --n) text += pieces[random() % pieces.size()];
      typed.push_back(text);
      text = replace_all(text, "\r\n", "\n");
      if (!text.empty() && !text.ends_with('\n')) text += '\n';
      if (std::ranges::count(expected, text) == 0) expected.push_back(text);
    }
    append(draft, "a", typed);
    EXPECT_EQ(inputs_of(draft.load().sets.at(0)), expected);
    EXPECT_EQ(contains(draft.read("tests/a.yaml"), "input: |\n"), start[0] == '-');
  }
}

TEST(CleanInput, StreamsAnyEditorsFile) {
  const test::Folder folder;
  std::string text;
  while (text.size() < 600'000) text += "😀\n";
  const std::string windows = "\uFEFF" + replace_all(text, "\n", "\r\n");
  for (const std::string& saved :
       {text.substr(0, text.size() - 1), windows, "\uFEFF" + replace_all(text, "\n", "\r"),
        convert_encoding("\uFEFF" + text, "UTF-8", "UTF-16LE").value_or(""),
        convert_encoding(windows, "UTF-8", "UTF-16BE").value_or("")}) {
    folder.write("a.in", saved);
    EXPECT_TRUE(clean_input(Blob::from_file(folder / "a.in")).text() == text);
  }
  folder.write("a.in", text);
  EXPECT_EQ(clean_input(Blob::from_file(folder / "a.in")).file(), folder / "a.in");
}

TEST(WriteProblem, CopiesAProblemWithNothingLostOrAdded) {
  const Draft draft;
  for (const char* file : {"v.c", "lib.h", "private.txt", "statement.md"}) draft.write(file, file);
  draft.folder.write("submissions/p/a b.c", "");
  draft.folder.write(
      "course.yaml",
      "secret: '#1'\nassignments: {hw: p}\nlanguages:\n  c: {}\n"
      "  sh: {extensions: sh, run: 'sh {source}', extra_time: 1, environment: {A: b}}");
  draft.write("problem.yaml", R"(
title: "A: b"
aliases: [007]
limits: {time: 0.25, output: 100B, sh: {memory: 1GB}, after_timeouts: {count: 2, time: 50ms}}
validator: [v.c, {file: v.c, args: [-n, ""]}]
generator: gen.c
stress: x {seed}
compare: {mode: lines, relative: 1e-9, exact_integers: true}
submissions: {a b.c: [RE, MLE]}
cases: [{input: "a ", output: ""}, {name: "#", generate: "'a b' {seed}", count: 2}])");
  draft.write("tests/h.yaml",
              "weight: 2.5\nhidden: true\nscoring: all\nvalidator_args: x\ncases:\n"
              "- generate: {seed}\n- input: 1\n  output: |-\n    no newline");
  const Course course = load_course(draft.folder.path());
  const Problem problem = draft.load();
  const Companions companions = [](const fs::path& source) {
    return std::vector<fs::path>(source.filename() == "v.c" ? 1 : 0, "lib.h");
  };
  const test::Folder target;
  write_course(course, target.path());
  write_problem(problem, target.path(), companions);

  const Course copied_course = load_course(target.path());
  const Problem copy = load_problem(copied_course, "p");
  EXPECT_EQ(copied_course.secret, "#1");
  EXPECT_EQ(copied_course.languages.at("sh").run, (Texts{"sh", "{source}"}));
  EXPECT_EQ(copy.title, "A: b");
  EXPECT_EQ(copy.limits.time, 250ms);
  EXPECT_EQ(copy.after_timeouts.value_or(AfterTimeouts{}).count, 2U);
  EXPECT_EQ(copy.after_timeouts.value_or(AfterTimeouts{}).time, 50ms);
  EXPECT_EQ(copy.limits.output, Bytes{100});
  EXPECT_EQ(copy.language_limits.at("sh").memory, mebibytes(1024));
  EXPECT_EQ(copy.reference, target / "reference/p.c");
  EXPECT_EQ(copy.validators.at(1).args, (Texts{"-n", ""}));
  EXPECT_EQ(copy.comparison.relative, 1e-9);
  EXPECT_EQ(copy.comparison.absolute, std::nullopt);
  EXPECT_EQ(copy.submissions.at(0).expected, problem.submissions.at(0).expected);
  const auto describe = [](const Problem& described) {
    Texts lines;
    for (const TestSet& set : described.sets) {
      for (const Case& one : set.cases) {
        lines.push_back(fmt::format("{} {} {} {}|{}|{}|{}", set.name, set.weight, set.hidden,
                                    one.name, one.input ? one.input->text() : "-",
                                    one.output ? one.output->text() : "-",
                                    join(one.generate.value_or(Texts{}), ",")));
      }
    }
    return lines;
  };
  EXPECT_EQ(describe(copy), describe(problem));
  EXPECT_EQ(target.read("problems/p/lib.h"), "lib.h");
  EXPECT_FALSE(fs::exists(target / "problems/p/private.txt"));
}

}  // namespace
}  // namespace judge::course
