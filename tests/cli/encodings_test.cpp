#include <fmt/format.h>

#include "cli/sum_course.hpp"
#include "harness/zip.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// A class in which every file, and every name in the zip, is in one legacy encoding.
class LegacyClass : public SumCourse {
 protected:
  void write_class(const std::string& word, const std::string& encoding) {
    const auto saved = [&](const std::string& text) {
      return convert_encoding(replace_all(text, "WORD", word), "UTF-8", encoding).value();
    };
    write("problems/greet/problem.yaml",
          saved("title: WORD\ncases:\n  - {name: WORD, input: x, output: WORD}\n"
                "  - {input: y, output_file: answer.txt}\n"));
    write("problems/greet/answer.txt", saved("WORD\r\n"));
    write("roster.csv", saved("id,name\r\ns001,WORD\r\n"));
    write("sheet.csv", saved("id,name,hw1\r\ns001,WORD,51\r\n"));
    write("class.zip",
          zip_of({{saved("s001/WORD.c"),
                   saved("#include <stdio.h>\nint main(void) { puts(\"WORD\"); }\n")}}));
    filled_sheet_ = saved("id,name,hw1\r\ns001,WORD,100\r\n");
  }

  nlohmann::json grade_class(std::vector<std::string> args) {
    args.insert(args.begin(),
                {"grade", "class.zip", "-p", "greet", "--roster", "roster.csv", "--gradebook",
                 "sheet.csv", "--gradebook-column", "hw1", "--format", "json"});
    return nlohmann::json::parse(judge(args).out);
  }

  std::string filled_sheet_;
};

TEST_F(LegacyClass, IsReadRightlyInItsDeclaredEncoding) {
  // The second byte of 誠, 功 and 表 is that of a backslash.
  const struct {
    std::string declared, saved_as, word;
  } rows[] = {{"CP949", "CP949", "똠합"}, {"GBK", "GBK", "和誠"},
              {"Big5", "BIG5", "成功"},   {"Shift-JIS", "CP932", "合計表"},
              {"CP1251", "CP1251", "Да"}, {"CP1252", "CP1252", "œuvre"}};
  for (const auto& row : rows) {
    write_class(row.word, row.saved_as);
    for (const bool by_flag : {false, true}) {
      SCOPED_TRACE(row.declared + (by_flag ? " from the flag" : " from course.yaml"));
      write("course.yaml", "encoding: " + (by_flag ? "KOI8-R" : row.declared) + "\n");
      const auto report = by_flag ? grade_class({"--encoding", row.declared}) : grade_class({});
      const auto& result = report.at("submissions").at(0);
      EXPECT_EQ(case_verdicts(result), "AC AC");
      EXPECT_EQ(result.at("cases").at(0).at("name"), row.word);
      EXPECT_EQ(result.at("student_name"), row.word);
      EXPECT_EQ(result.at("file_name"), row.word + ".c");
      EXPECT_EQ(course_.read("sheet.graded.csv"), filled_sheet_);
      EXPECT_THAT(last_.err, Not(HasSubstr("warning")));
      EXPECT_EQ(last_.exit_code, 0);
    }
  }
}

TEST_F(LegacyClass, GetsWarningsAndADoubtWhereTheEncodingIsGuessed) {
  write_class("Да", "CP1251");
  const auto report = grade_class({});
  for (const char* file : {"problem.yaml", "answer.txt", "roster.csv", "sheet.csv", "class.zip"}) {
    EXPECT_THAT(last_.err, testing::ContainsRegex(fmt::format("warning: [^\n]*{}", file)));
  }
  EXPECT_THAT(last_.err, HasSubstr("its string literals and names were read as"));
  EXPECT_THAT(report.at("grades").at(0).at("doubts").at(0).at("fix").get<std::string>(),
              HasSubstr("`encoding:`"));
  EXPECT_EQ(course_.read("sheet.graded.csv"), course_.read("sheet.csv"));
  EXPECT_EQ(last_.exit_code, 1);
}

TEST_F(LegacyClass, IsToldOfAGuessedReferenceByEveryCommandThatRunsIt) {
  write("reference/sum.c", sum_program("printf(\"%lld\", a + b); fputs(\"\xC4\xE0\", stderr);"));
  write("sum.c", sum_program());
  write("input.txt", "8 9\n");
  const std::vector<std::string> commands[] = {
      {"grade", "sum.c"},
      {"stress", "sum.c"},
      {"verify"},
      {"show", "sum", "samples"},
      {"add", "sum", "input.txt"},
      {"audit", "sum", "--budget", "0"},
      {"pack", "-o", "bundle.zip", "--judge", "missing.tar.gz"}};
  for (const auto& command : commands) {
    judge(command);
    EXPECT_THAT(last_.out + last_.err, HasSubstr("reference/sum.c: its string literals"))
        << command.front();
  }
}

TEST_F(LegacyClass, CannotSaveAGeneratedInputThatItsEncodingWouldChange) {
  write("course.yaml", "encoding: CP949\n");
  write("problems/sum/generate.c",
        "#include <stdio.h>\nint main(void) { puts(\"9 9 \\xC7\\xD0\"); }");
  configure("generator: generate.c\nstress: ['{seed}']\n");
  write("sum.c", sum_program(R"(printf("%lld", a == 9 ? 0 : a + b);)"));
  EXPECT_EQ(judge({"stress", "sum.c", "--save"}).exit_code, 2);
  EXPECT_THAT(last_.err, HasSubstr("an input is not UTF-8"));
  EXPECT_FALSE(fs::exists(course_ / "problems/sum/tests/found.yaml"));
}

TEST_F(LegacyClass, RefusesAnUnknownEncoding) {
  for (const char* command : {"grade", "merge", "verify"}) {
    EXPECT_EQ(judge({command, "sum", "--encoding", "Klingon"}).exit_code, 2);
    EXPECT_THAT(last_.err, HasSubstr("\"Klingon\", which is not a known encoding"));
  }
}

}  // namespace
}  // namespace judge::test
