#include "course/draft.hpp"
#include "course/writer.hpp"
#include "support/encoding.hpp"

namespace judge::course {
namespace {

using namespace std::literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Texts listing(const FileSet& files) {
  Texts lines;
  for (const auto& [name, content] : files) lines.push_back(name + "=" + content.text());
  return lines;
}

TEST(CaseFiles, ComeFromTextsPathsAndFolders) {
  const Draft draft;
  draft.write("tests/data/a.txt", "A");
  draft.write("tests/data/deep/b.txt", "B");
  draft.write("tests/data/.DS_Store", "x");
  draft.write("tests/a.yaml", R"(
- files: {x.txt: 4 1 7, in/y.txt: {file: data/a.txt}}
- files: [data/deep/b.txt, data/]
- files: data/.
)");
  const auto cases = draft.load().sets.at(0).cases;
  EXPECT_THAT(listing(cases[0].files), ElementsAre("in/y.txt=A", "x.txt=4 1 7\n"));
  EXPECT_THAT(listing(cases[1].files), ElementsAre("b.txt=B", "data/a.txt=A", "data/deep/b.txt=B"));
  EXPECT_THAT(listing(cases[2].files), ElementsAre("a.txt=A", "deep/b.txt=B"));
}

TEST(CaseFiles, AreCleanedOnlyIfTheyAreText) {
  const std::string picture = "BM\r\n\0\xFF"s;
  const std::string latin = "caf\xE9\r\n";
  for (const auto& [saved, given] : std::vector<std::pair<std::string, std::string>>{
           {"é\r\nb", "é\nb"},
           {"\uFEFFé\r\nb", "é\nb"},
           {test::encoded("\uFEFFé\r\nb", "UTF-16LE"), "é\nb"},
           {picture, picture},
           {latin, latin}}) {
    const Draft draft;
    draft.write("lib/d", saved);
    draft.write("problem.yaml", "provide: lib");
    draft.write("tests/a.yaml", "[files: ../lib/d, {files: ../lib/d, verbatim: true}]");
    const Problem problem = draft.load();
    EXPECT_EQ(problem.provided.find("c")->files.at("d").text(), given);
    EXPECT_EQ(problem.sets[0].cases[0].files.at("d").text(), given);
    EXPECT_EQ(problem.sets[0].cases[1].files.at("d").text(), saved);
  }
}

TEST(CaseKinds, GetAClearErrorForEachMistake) {
  for (const auto& [yaml, said] : std::vector<std::pair<std::string, std::string>>{
           {"- files: {../x: 1}", "is not that of a file in the program's folder"},
           {"- writes: [/tmp/x]", "is not that of a file in the program's folder"},
           {"- files: {a: 1, a/b: 2}", "two files would need the name"},
           {"- files: [nothing.txt]", "there is no such file"},
           {"- files: {a: {}}", "this file has no content"},
           {"- exit_code: 256", "255"},
           {"- args: [\"a\\0\"]", "no zero byte"},
           {"- code: ''", "this code is empty"},
           {"- code: {pyhton: f()}", "did you mean \"python\"?"},
           {"- {code: f(), args: x}", "args has no effect in a case with code"},
           {"- {matches: a, output: a}", "output has no effect in a case with matches"},
           {"- {forbid: sort, input: 1}", "input has no effect in a case with forbid"},
           {"- {unit: ../gen.c, code: f()}", "code has no effect in a case with unit"},
           {"- require: []", "require is empty"},
           {"- {input: 1, tests: [a]}", "tests needs unit"},
           {"- {weight: 2}", "this case has no input"},
           {"{needs: b, cases: [input: 1]}", "there is no set \"b\""},
           {"{needs: a, cases: [input: 1]}", "goes in a circle"},
           {"{provide: ../gen.c, cases: [input: 1]}", "there is no such folder"},
           {"{compare: {interactor: ../gen.c}, cases: [input: 1]}", "an interactor of its own"}}) {
    EXPECT_THAT(mistakes_in(yaml), AllOf(HasSubstr("tests/a.yaml:1"), HasSubstr(said))) << yaml;
  }
}

TEST(CaseKinds, OfAHiddenSetAreNotQuotedInErrors) {
  for (const std::string item :
       {"files: {../private: 1}", "files: {private: 1, private/b: 2}", "files: [private]",
        "files: {private: [1]}", "files: {private: {file: private}}", "writes: [/private]",
        "code: {private: 1}", "unit: private.py", "exit_code: private"}) {
    EXPECT_THAT(mistakes_in("hidden: true\ncases:\n- " + item),
                AllOf(HasSubstr("a.yaml:3"), Not(HasSubstr("private"))));
  }
}

TEST(CaseKinds, NeedAReferenceOrTheirOwnAnswers) {
  const Draft draft;
  fs::remove(draft.folder / "reference/p.c");
  draft.write("tests/a.yaml", "[matches: a, forbid: b, {output: '', writes: {c: 1}}]");
  EXPECT_EQ(draft.mistakes(), "");
  draft.write("tests/a.yaml", "[{output: '', writes: [c]}]");
  EXPECT_THAT(draft.mistakes(), HasSubstr("no reference to say what this case's files"));
}

TEST(Provide, RefusesAFolderThatHoldsASecret) {
  const Draft draft;
  draft.write("lib/driver.c", "");
  draft.write("lib/large/driver.c", "");
  draft.write("tests/h.yaml", "{hidden: true, provide: ../lib, cases: [input: 1]}");
  draft.write("problem.yaml", "provide: lib");
  EXPECT_EQ(draft.mistakes(), "");
  for (const char* setting : {"provide: .", "provide: tests", "cases: [files: tests]"}) {
    draft.write("problem.yaml", setting);
    EXPECT_THAT(draft.mistakes(), HasSubstr("holds a file of a hidden set")) << setting;
  }
  draft.write("problem.yaml", "{provide: lib, reference: lib/driver.c}");
  EXPECT_THAT(draft.mistakes(), HasSubstr("holds the reference"));
  draft.write("problem.yaml", "provide: lib");
  for (const char* hidden :
       {"provide: ../lib/large, cases: [input: 1]", "cases: [unit: ../lib/driver.c]"}) {
    draft.write("tests/h.yaml", "{hidden: true, "s + hidden + "}");
    EXPECT_THAT(draft.mistakes(), HasSubstr("holds a file of a hidden set")) << hidden;
  }
}

TEST(Provide, RefusesALinkInACircle) {
  const Draft draft;
  draft.write("lib/a.h", "");
  fs::create_directory_symlink(".", draft.folder / "problems/p/lib/again");
  draft.write("problem.yaml", "{provide: lib, cases: [input: 1]}");
  EXPECT_THAT(draft.mistakes(), HasSubstr("look for a link"));
}

TEST(Needs, PutsASetAfterThoseItNeeds) {
  const Draft draft;
  draft.write("tests/a.yaml", "{needs: [c], cases: [input: 1]}");
  draft.write("tests/b.yaml", "[input: 1]");
  draft.write("tests/c.yaml", "{needs: [samples, d], cases: [input: 1]}");
  draft.write("tests/d.yaml", "[{input: 1, weight: 2.5}, input: 2]");
  draft.write("tests/samples.yaml", "[input: 1]");
  Texts order;
  for (const TestSet& set : draft.load().sets)
    order.push_back(fmt::format("{} {}", set.name, set.weight));
  EXPECT_THAT(order, ElementsAre("samples 1", "b 1", "d 3.5", "c 1", "a 1"));
}

Texts describe_kinds(const Problem& problem) {
  const auto provided = [](const Provided& folders) {
    Texts lines;
    for (const auto& [id, one] : folders.values)
      lines.push_back(id + join(listing(one.files), ","));
    return join(lines, ";");
  };
  Texts lines{join(problem.files, ","), provided(problem.provided), problem.build->command,
              problem.build->program,   problem.io.input,           problem.io.output};
  for (const TestSet& set : problem.sets) {
    const Comparison& rule = problem.comparison_of(set);
    lines.push_back(fmt::format("{} {} {} {} {} {} {}", set.name, set.weight, join(set.needs, ","),
                                set.memory_check, provided(set.provided),
                                static_cast<int>(rule.mode), rule.checker.has_value()));
    for (const Case& one : set.cases) {
      lines.push_back(fmt::format("{} {} {} {} {} {} {} {} {} {}", one.name, one.weight,
                                  digest_of_given(one, *one.input), join(one.writes, ","),
                                  join(listing(one.written), ","), one.exit_code.value_or(-1),
                                  one.matches.value_or("-"), join(one.source_rule.forbid, ","),
                                  join(one.source_rule.require, ","),
                                  one.unit ? one.unit->name + one.unit->content.text() : ""));
    }
  }
  return lines;
}

TEST(WriteProblem, KeepsEveryKindOfCase) {
  const Draft draft;
  draft.write("lib/a.h", "int a;\r\n");
  draft.write("more/b.h", "int b;");
  draft.write("picture", "BM\r\n\0"s);
  draft.write("t.py", "def test_a(): pass");
  draft.folder.write("problems/p/solution/a.c", "int main() {}");
  draft.write("problem.yaml", R"(
files: [a.c, "*.h"]
provide: {c: lib, cpp: more}
build: {command: "make && echo '#1'", program: out/a}
io: {input: a.in, output: a.out}
reference: solution
compare: lines)");
  draft.write("tests/a.yaml", R"(
needs: b
memory_check: true
provide: ../more
compare: tokens
cases:
- {args: [-n, "", "a b", "{x}", 007], exit_code: 0, weight: 0.5}
- {files: {a: "é\n", d/b: {file: ../picture}, e: ""}, writes: [x, y/z]}
- {files: {a: "no end", b: "cr\r\n"}, verbatim: true, writes: {x: {file: ../picture}}}
- code: |
    if x:
        print("input: #1")
- {code: {c: 'f("\n");', python: f()}, input: 1}
- matches: ' a\d+ '
- {name: rule, forbid: ["std::sort"], require: [while]}
- {name: more, unit: ../t.py, tests: [test_a, "test_b[1]"]}
- {unit: ../t.py})");
  draft.write("tests/b.yaml", "{compare: {checker: ../gen.c}, cases: [input: 1]}");
  const Problem problem = draft.load();
  const test::Folder target;
  write_problem(problem, target.path(), [](const fs::path&) { return std::vector<fs::path>{}; });
  EXPECT_EQ(describe_kinds(load_problem(load_course(target.path()), "p")), describe_kinds(problem));
  EXPECT_EQ(target.read("problems/p/solution/a.c"), "int main() {}");
}

}  // namespace
}  // namespace judge::course
