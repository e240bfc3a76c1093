#include "course/draft.hpp"
#include "course/writer.hpp"
#include "harness/harness.hpp"
#include "support/encoding.hpp"

namespace judge::course {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

// The GBK, Big5 and Shift-JIS words end in a byte that is "\" in ASCII.
const struct {
  std::string encoding, word;
} legacy_words[] = {{"CP949", "합"},     {"GBK", "淺"},    {"Big5", "功"},
                    {"Shift-JIS", "表"}, {"CP1251", "Да"}, {"CP1252", "€é"}};

TEST(DeclaredEncoding, AppliesToEveryYamlAndDataFile) {
  for (const auto& legacy : legacy_words) {
    SCOPED_TRACE(legacy.encoding);
    const std::string& word = legacy.word;
    const auto saved = [&](const std::string& text) {
      return test::encoded(replace_all(text, "@", word), legacy.encoding);
    };
    const Draft draft;
    draft.folder.write("course.yaml", saved("secret: \"@\"\nencoding: " + legacy.encoding));
    draft.write("problem.yaml", saved("title: \"@\"\naliases: [@]"));
    draft.write("tests/a.yaml",
                saved("- {name: \"@\", input: \"@\"}\n- {input_file: 1.in, output_file: 1.out}"));
    draft.write("tests/1.in", saved("@\r\n@"));
    draft.write("tests/1.out", saved("@"));

    const Course course = load_course(draft.folder.path());
    const Problem problem = draft.load();
    EXPECT_EQ(course.secret, word);
    EXPECT_EQ(load_problem_names(course).at(0).aliases, Texts{word});
    EXPECT_EQ(problem.title, word);
    EXPECT_EQ(problem.sets.at(0).cases.at(0).name, word);
    EXPECT_EQ(inputs_of(problem.sets.at(0)), (Texts{word + "\n", fmt::format("{0}\n{0}\n", word)}));
    EXPECT_EQ(problem.sets.at(0).cases.at(1).output.value_or(Blob{}).text(), word);
    EXPECT_THAT(course.warnings, IsEmpty());
    EXPECT_THAT(problem.warnings, IsEmpty());

    const std::string before = draft.read("tests/a.yaml");
    append_cases(problem, "a", {{.input = Blob::from_text(word + "!")}}, Visibility::as_it_is,
                 course.encoding);
    EXPECT_EQ(draft.read("tests/a.yaml"), before + saved("\n- input: |\n    @!\n"));
  }
}

TEST(DeclaredEncoding, IsFoundInFlowStyleAndYieldsToTheOption) {
  const Draft draft;
  draft.folder.write("course.yaml",
                     test::encoded(R"({"secret": "Да", "encoding": "CP1251"})", "CP1251"));
  EXPECT_EQ(load_course(draft.folder.path()).secret, "Да");
  const Course course = load_course(draft.folder.path(), "CP1252");
  EXPECT_EQ(course.secret, "Äà");

  const test::Folder copy;
  copy.write("problems/p/problem.yaml", "");
  write_course(course, copy.path());
  EXPECT_EQ(load_course(copy.path()).encoding, "CP1252");
  EXPECT_EQ(load_course(copy.path()).secret, "Äà");
}

TEST(DeclaredEncoding, MustBeKnown) {
  const Draft draft;
  EXPECT_THROW(load_course(draft.folder.path(), "CP9499"), UserError);
  draft.folder.write("course.yaml", "secret: x\nencoding: CP9499\n");
  EXPECT_EQ(draft.mistakes(),
            "course.yaml:2: unknown encoding \"CP9499\"\n  fix: use a name that `iconv -l` lists, "
            "such as CP949, GBK, Big5, Shift-JIS, CP1251 or CP1252");
}

TEST(DeclaredEncoding, RefusesInvalidBytesButInComments) {
  const Draft draft;
  draft.folder.write("course.yaml", "encoding: CP949");
  draft.write("tests/a.yaml", "- input: 1  # a \xFF remark\n");
  EXPECT_EQ(draft.mistakes(), "");
  draft.write("tests/a.yaml", "- input: 1\n- input: \xFF\n");
  EXPECT_THAT(draft.mistakes(),
              StartsWith("tests/a.yaml:2: this value has bytes that are not valid CP949"));

  draft.write("tests/7654321.in", std::string(300'000, '\n') + "\xC7\xD5\n\xC7");
  draft.write("tests/a.yaml", "- input_file: 7654321.in");
  EXPECT_EQ(draft.mistakes(),
            "tests/a.yaml:1: line 300002 of the input_file \"7654321.in\" has bytes that are not "
            "valid CP949\n  fix: save the file as UTF-8, or correct `encoding:` in course.yaml");
  draft.write("tests/a.yaml", "hidden: true\ncases: [input_file: 7654321.in]");
  EXPECT_THAT(draft.mistakes(), AllOf(HasSubstr("not valid CP949"), Not(HasSubstr("7654321"))));
}

TEST(DeclaredEncoding, LeavesUtf8AloneAndJoinsCharactersAcrossPieces) {
  std::string text = "x";
  while (text.size() < 600'000) text += "가나";
  text += '\n';
  const Draft draft;
  draft.folder.write("course.yaml", "encoding: CP949");
  draft.write("tests/a.yaml", "[input_file: 1.in, input_file: 2.in]");
  draft.write("tests/1.in", text);
  draft.write("tests/2.in", test::encoded(text, "CP949"));
  const Problem problem = draft.load();
  EXPECT_TRUE(inputs_of(problem.sets.at(0)) == (Texts{text, text}));
  EXPECT_EQ(problem.sets[0].cases[0].input.value_or(Blob{}).file(), problem.folder / "tests/1.in");
}

TEST(GuessedEncoding, ReadsOrdinaryTextWithOneWarningForEachFile) {
  const struct {
    std::string encoding, text;
  } files[] = {{"CP949", "안녕하세요 여러분 반갑습니다"},
               {"CP1252", "Le café est très chaud, voilà déjà l’été"}};
  for (const auto& file : files) {
    const Draft draft;
    draft.folder.write("course.yaml", test::encoded("secret: " + file.text, file.encoding));
    draft.write("tests/a.yaml", test::encoded(fmt::format("- input: {0}\n- input: {0}!", file.text),
                                              file.encoding));
    const Problem problem = draft.load();
    EXPECT_EQ(inputs_of(problem.sets.at(0)).at(0), file.text + "\n");
    ASSERT_EQ(problem.warnings.size(), 1U);
    EXPECT_THAT(to_string(problem.warnings[0]),
                AllOf(HasSubstr("tests/a.yaml: "), HasSubstr("`encoding:`"),
                      Not(HasSubstr(file.text.substr(0, 6)))));
    EXPECT_EQ(load_course(draft.folder.path()).warnings.size(), 1U);
  }
}

TEST(GuessedEncoding, DoesNotMatterInComments) {
  const Draft draft;
  const std::string before =
      test::encoded("- input: |  # 구슬\n    1\n- input: \"\\uac00\"\n# 구슬 탈출\n", "CP949");
  draft.write("tests/a.yaml", before);
  EXPECT_THAT(draft.load().warnings, IsEmpty());
  append_cases(draft.load(), "a", {{.input = Blob::from_text("2")}}, Visibility::as_it_is, "");
  EXPECT_EQ(draft.read("tests/a.yaml"), replace_all(before, "\"\n#", "\"\n- input: |\n    2\n#"));
}

TEST(GuessedEncoding, OfAnAliasWarnsBeforeTheProblemIsLoaded) {
  const Draft draft;
  draft.write("problem.yaml", test::encoded("aliases: [합]", "CP949"));
  const Course course = load_course(draft.folder.path());
  ASSERT_EQ(course.warnings.size(), 1U);
  EXPECT_THAT(to_string(course.warnings[0]), HasSubstr("problem.yaml: its aliases were read as"));
  EXPECT_THAT(load_course(draft.folder.path(), "CP949").warnings, IsEmpty());

  draft.write("problem.yaml", test::encoded("aliases: [sum]  # 합", "CP949"));
  EXPECT_THAT(load_course(draft.folder.path()).warnings, IsEmpty());
}

TEST(GuessedEncoding, IsNeverUsedToWriteACase) {
  const Draft draft;
  // This comment is too short to be recognised as Korean.
  draft.write("tests/a.yaml", test::encoded("# 구슬\n- input: 1\n", "CP949"));
  append_cases(draft.load(), "a", {{.input = Blob::from_text("éa")}}, Visibility::as_it_is, "");
  draft.folder.write("course.yaml", "encoding: CP949");
  EXPECT_EQ(inputs_of(draft.load().sets.at(0)), (Texts{"1\n", "éa\n"}));
}

TEST(UndeclaredEncoding, KeepsDataFilesAsBytesAndWarnsOfAnswers) {
  const Draft draft;
  draft.write("tests/a.yaml", "- {input_file: 1.in, output_file: 1.out}");
  draft.write("tests/1.in", "\xC7\xD5\n");
  draft.write("tests/1.out", std::string((64 << 10) - 1, 'x') + "합");
  EXPECT_EQ(inputs_of(draft.load().sets.at(0)), Texts{"\xC7\xD5\n"});
  EXPECT_THAT(draft.load().warnings, IsEmpty());

  draft.write("tests/1.out", "\xC7\xD5\n");
  const Problem problem = draft.load();
  EXPECT_EQ(problem.sets.at(0).cases.at(0).output.value_or(Blob{}).text(), "\xC7\xD5\n");
  ASSERT_EQ(problem.warnings.size(), 1U);
  EXPECT_THAT(to_string(problem.warnings[0]),
              AllOf(HasSubstr("\"1.out\" is not UTF-8"), HasSubstr("`encoding:`")));
}

}  // namespace
}  // namespace judge::course
