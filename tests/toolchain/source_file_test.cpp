#include "toolchain/source_file.hpp"

#include "harness/harness.hpp"
#include "support/encoding.hpp"
#include "toolchain/rig.hpp"

namespace judge::toolchain {
namespace {

using namespace std::literals;

std::vector<std::pair<std::string, std::string>> ways_to_save(const std::string& text) {
  const std::string windows = replace_all(text, "\n", "\r\n");
  return {{"CRLF", windows},
          {"CR", replace_all(text, "\n", "\r")},
          {"BOM", "\xEF\xBB\xBF" + text},
          {"Ctrl-Z", windows + "\x1A"},
          {"CP949", convert_encoding(windows, "UTF-8", "CP949").value_or("")},
          {"UTF-16", "\xFF\xFE" + convert_encoding(windows, "UTF-8", "UTF-16LE").value_or("")},
          {"UTF-16BE", convert_encoding(text, "UTF-8", "UTF-16BE").value_or("")}};
}

void expect_the_same_however_saved(const std::string& name, const std::string& text) {
  Rig rig;
  for (const auto& [how, bytes] : ways_to_save(text))
    EXPECT_EQ(rig.output(name, bytes), "합계\n") << how;
}

TEST(SourceFile, CGivesTheSameHoweverSaved) {
  expect_the_same_however_saved(
      "a.c", "// 두 수의 합을 구한다\n#include <stdio.h>\nint main(void) { puts(\"합계\"); }\n");
}

TEST(SourceFile, PythonGivesTheSameHoweverSaved) {
  expect_the_same_however_saved("a.py", "# 두 수의 합을 구한다\nprint('합계')\n");
  expect_the_same_however_saved("a.py",
                                "#!/usr/bin/python3\n# -*- coding: cp949 -*-\nprint('합계')\n");
}

TEST(SourceFileToolchains, JavaPyPyAndRustGiveTheSameHoweverSaved) {
  const Variable locale{"LANG", "C"};
  expect_the_same_however_saved(
      "a.java",
      "// 두 수의 합을 구한다\npublic class Main {\n"
      "public static void main(String[] a) { System.out.println(\"합계\"); } }\n");
  expect_the_same_however_saved("a.pypy", "# 두 수의 합을 구한다\nprint('합계')\n");
  expect_the_same_however_saved("a.rs",
                                "// 두 수의 합을 구한다\nfn main() { println!(\"합계\"); }\n");
}

TEST(SourceFile, PythonsDeclaredEncodingBeatsAGuess) {
  EXPECT_EQ(text_for_compiler(Blob::from_text("# coding=koi8-r\nprint('\xC4\xC1')\n"),
                              syntax::Family::python, "")
                .text,
            "# coding=utf-8\nprint('да')\n");
}

TEST(SourceFile, LiteralsAreReadInTheDeclaredEncoding) {
  // In GBK, Big5 and Shift-JIS, the second byte of the last character is that of a backslash.
  const struct {
    std::string declared, saved_as, word;
  } rows[] = {{"CP949", "CP949", "똠합"}, {"GBK", "GBK", "和誠"},
              {"Big5", "BIG5", "成功"},   {"Shift-JIS", "CP932", "合計表"},
              {"CP1251", "CP1251", "Да"}, {"CP1252", "CP1252", "€é"}};
  for (const auto& [declared, saved_as, word] : rows) {
    Rig rig;
    rig.course.encoding = declared;
    const std::pair<const char*, const char*> programs[] = {
        {"a.c", "// WORD\n#include <stdio.h>\nint main(void) { printf(\"WORD\" \"\\n\"); }"},
        {"a.py", "print('WORD')"}};
    for (const auto& [name, text] : programs) {
      const Source source =
          rig.source(name, test::encoded(replace_all(text, "WORD", word), saved_as));
      EXPECT_EQ(rig.output(source), word + "\n") << declared;
      EXPECT_EQ(rig.toolchain().text_of(source).guessed_encoding, "") << declared;
    }
  }
}

TEST(SourceFile, OrdinaryCp1252NeedsNoDeclaration) {
  Rig rig;
  EXPECT_EQ(
      rig.output("a.c", test::encoded("// Calcule la somme des deux éléments donnés en entrée.\n"
                                      "#include <stdio.h>\nint main(void) { puts(\"Résultat\"); }",
                                      "CP1252")),
      "Résultat\n");
}

TEST(SourceFile, PythonsDeclaredEncodingBeatsTheCoursesUnlessTheBytesContradictIt) {
  Rig rig;
  rig.course.encoding = "CP1251";
  EXPECT_EQ(rig.output("a.py", "# coding: latin-1\nprint('\xC4\xE0')"), "Äà\n");
  EXPECT_EQ(rig.output("a.py", "# coding: utf-8\nprint('\xC4\xE0')"), "Да\n");
}

TEST(SourceFile, AGuessIsReportedOnlyIfItDecidedALiteral) {
  Rig rig;
  rig.course.languages["perl"] = {.extensions = Words{".pl"}, .run = Words{"perl", "{source}"}};
  const struct {
    const char *name, *text;
    bool reported;
  } rows[] = {
      {"a.c", "char* s = \"두 수의 합\";", true},
      {"a.c", "int c = L'합';", true},
      {"a.c", "#define S \"두 수의 합\"", true},
      {"a.py", "두_수의_합 = 3", true},
      {"a.c", "// 두 수의 합\\\nint x;", true},
      {"a.pl", "print <<END;\n두 수의 합\nEND", true},
      {"a.c", "// \"두 수의 합\"\nchar* s = \"sum\";", false},
      {"a.c", "#define N 1 // \"두 수의 합\"", false},
      {"a.py", "print('sum')  # '두 수의 합'", false},
      {"a.py", "# coding: euc_kr\nprint('두 수의 합')", false},
  };
  for (const auto& row : rows) {
    const auto guess = [&](const std::string& bytes) {
      return rig.toolchain().text_of(rig.source(row.name, bytes)).guessed_encoding;
    };
    EXPECT_EQ(!guess(test::encoded(row.text, "CP949")).empty(), row.reported) << row.text;
    EXPECT_EQ(guess(row.text), "") << row.text;
  }
}

TEST(SourceFile, AnyNameWillDo) {
  Rig rig;
  for (const char* name :
       {"hw 1 - 합.c", "-o.c", "@x.c", "it's \"a\" $(b).c", "A.CPP", "{program}.c"}) {
    EXPECT_EQ(rig.output(name, c_printing("7")), "7\n") << name;
  }
  EXPECT_EQ(rig.output("random.py", "import random\nprint(random.randint(7, 7))"), "7\n");
}

TEST(SourceFile, WhatIsNoSourceIsNamedForWhatItIs) {
  Rig rig;
  const std::pair<std::string, const char*> files[] = {
      {"", "an empty file"},
      {"\xEF\xBB\xBF \r\n", "an empty file"},
      {"%PDF-1.7\n", "a PDF document"},
      {read_file("/bin/true"), "a compiled program"},
      {"MZ\x90\0\3\0\0\0\4\0\0\0\xFF\xFF\0\0"s, "a compiled Windows program"},
      {"\xCA\xFE\xBA\xBE\0\0\0\x3D"s, "a compiled Java class"},
      {"PK\3\4\x14\0\0\0[Content_Types].xml"s, "an office document"},
      {"{\\rtf1\\ansi int main}", "a rich text (RTF) document"},
      {"{\n \"cells\": [{\"cell_type\": \"code\"}]}", "a Jupyter notebook"},
      {std::string(100, '\0'), "a binary file"},
  };
  for (const auto& [bytes, kind] : files) {
    const Build build = rig.build("hw1.cpp", bytes);
    EXPECT_FALSE(build.program);
    EXPECT_EQ(build.refusal, "hw1.cpp is "s + kind + ", not source code");
  }
  EXPECT_EQ(describe_file("notes.txt", Blob::from_text("hello")), "a text file");
}

TEST(SourceFile, TextThatOnlyResemblesAnotherKindIsSource) {
  Rig rig;
  EXPECT_EQ(rig.output("a.py", "MZ = 7\nprint(MZ)\n"), "7\n");
  EXPECT_EQ(rig.output("a.c", c_printing("7") + std::string(400, '\0')), "7\n");
}

TEST(SourceFile, HasALimitOnItsSize) {
  Rig rig;
  std::string program = c_printing("7");
  program.resize(1 << 20, ' ');
  EXPECT_EQ(rig.output("a.c", program), "7\n");
  EXPECT_THAT(rig.build("a.c", program + " ").refusal, HasSubstr("may be 1 MB at most"));
}

}  // namespace
}  // namespace judge::toolchain
