#include "toolchain/several_files.hpp"

#include "toolchain/file_sets.hpp"

namespace judge::toolchain {
namespace {

using testing::AllOf;

const std::string prints_f = "int f(void);\n" + c_printing("f()");

TEST(SeveralFiles, CFindsHeadersAndSourcesInAnyFolder) {
  Rig rig;
  EXPECT_EQ(rig.output(handed_in("c", "src/app.c",
                                 {{"src/app.c", "#include \"search.h\"\n" + c_printing("f() + N")},
                                  {"include/search.h", "#define N 2\nint f(void);"},
                                  {"stdio.h", "#error not the standard one"},
                                  {"lib/f.c", "int f(void) { return 5; }"}})),
            "7\n");
}

TEST(SeveralFiles, AnIncludedSourceIsCompiledOnce) {
  Rig rig;
  EXPECT_EQ(rig.output(handed_in("c", "a.c",
                                 {{"a.c", "#include \"f.h\"\n" + c_printing("f()")},
                                  {"f.h", "#pragma once\n#include \"f.c\""},
                                  {"f.c", "#include \"f.h\"\nint f(void) { return 3; }"}})),
            "3\n");
}

TEST(SeveralFiles, NamesStayText) {
  Rig rig;
  EXPECT_EQ(rig.output(handed_in("c", "-o.c",
                                 {{"-o.c", prints_f},
                                  {"@x.c", "int g(void); int f(void) { return g(); }"},
                                  {"x.c", "int h(void); int g(void) { return h(); }"},
                                  {"{program} $(H).C", "int h(void) { int new = 4; return new; }"},
                                  {"Main", "data"}})),
            "4\n");
}

TEST(SeveralFiles, NoNameReachesAShellOfTheCourse) {
  Rig rig;
  rig.course.languages["c"].compile = Words{"sh", "-c", "gcc {source} -o {program}"};
  rig.course.languages["c"].readable = Words{"/usr/include", "/usr/lib/gcc", "/usr/libexec/gcc"};
  EXPECT_EQ(rig.output(handed_in("c", "a b.c",
                                 {{"a b.c", prints_f}, {";exit 1;/f.c", "int f() { return 8; }"}})),
            "8\n");
}

TEST(SeveralFiles, MessagesUseTheStudentsNames) {
  Rig rig;
  EXPECT_THAT(log_of(rig, handed_in("c", "a.c", {{"a.c", prints_f}, {"lib/F.C", "\nint x = y;"}})),
              testing::StartsWith("lib/F.C:2:9: error"));
  EXPECT_THAT(log_of(rig, handed_in("c", "a.c", {{"a.c", prints_f}, {"b.c", "int b;"}})),
              AllOf(HasSubstr("\na.c:"), HasSubstr("undefined reference to `f'"),
                    Not(HasSubstr("judge")), Not(HasSubstr(".tmp"))));
}

TEST(SeveralFiles, ProvidedFilesWinAndAMainThatWasLeftInDoesNoHarm) {
  Rig rig;
  const Texts own{
      {"f.c", "#include \"n.h\"\nint f(void) { return N; }\nint main(void) { f(); } //"},
      {"n.h", "#define N 1"},
      {"n.h.gch", "stale"}};
  EXPECT_EQ(rig.output(handed_in("c", "f.c", own, {{"run.c", prints_f}, {"n.h", "#define N 2"}})),
            "2\n");
  EXPECT_EQ(rig.output(handed_in("cpp", "f.c", own,
                                 {{"run.cpp", "#include \"f.c\"\n" + c_printing("f()")}})),
            "1\n");
}

TEST(SeveralFiles, ACopyOfAProvidedSourceInAnotherFolderDoesNoHarm) {
  Rig rig;
  const std::string given = "int n = 3;\n";
  const Texts own{{"src/f.c", "extern int n;\nint f(void) { return n; }"}, {"src/n.c", given}};
  EXPECT_EQ(rig.output(handed_in("c", "src/f.c", own, {{"run.c", prints_f}, {"n.c", given}})),
            "3\n");
}

TEST(SeveralFiles, AStudentsPackageOrModuleNeverHidesAProvidedOne) {
  Rig rig;
  EXPECT_EQ(rig.output(handed_in("python", "a.py",
                                 {{"a.py", "import b, c.d\nprint(b.N, c.d.N)"},
                                  {"b/__init__.py", "N = 1"},
                                  {"c.py", "N = 1"}},
                                 {{"b.py", "N = 2"}, {"c/d.py", "N = 3"}})),
            "2 3\n");
}

TEST(SeveralFiles, TheStudentsMainStartsWhenNoneIsProvided) {
  Rig rig;
  EXPECT_EQ(rig.output(
                handed_in("c", "a.c", {{"a.c", prints_f}}, {{"f.c", "int f(void) { return 6; }"}})),
            "6\n");
  EXPECT_THAT(log_of(rig, handed_in("c", "a.h", {{"a.h", "int a;"}, {"b.h", "int b;"}})),
              HasSubstr("undefined reference to `main'"));
}

TEST(SeveralFiles, DataIsThereAtRunTimeAndCodeIsNot) {
  Rig rig;
  const Source source =
      handed_in("c", "a.c",
                {{"a.c", c_printing(R"(fgetc(fopen("d/n.txt", "r")) + !fopen("a.c", "r"))")},
                 {"d/n.txt", "a"}},
                {{"d/n.txt", "A"}});
  EXPECT_EQ(rig.output(source), "66\n");
  rig.restart();
  const Build cached = rig.toolchain().build(rig.runner, source);
  EXPECT_EQ(rig.run(cached).output.text(), "66\n");
  EXPECT_EQ(cached.program->data_files().digest(), source.provided.digest());
}

TEST(SeveralFiles, KeysCoverEveryFile) {
  Rig rig;
  std::set<Digest> keys;
  for (const Source& source : {handed_in("c", "a.c", {{"a.c", prints_f}}),
                               handed_in("c", "a.c", {{"a.c", prints_f}}, {{"f.c", "int f;"}}),
                               handed_in("c", "a.c", {{"a.c", prints_f}}, {{"f.c", "int g;"}}),
                               handed_in("c", "a.c", {{"a.c", prints_f}}, {{"n.txt", "1"}}),
                               handed_in("c", "a.c", {{"a.c", prints_f}}, {{"n.txt", "2"}})}) {
    EXPECT_TRUE(keys.insert(rig.toolchain().key(rig.runner, source)).second);
    EXPECT_TRUE(keys.insert(rig.toolchain().files_digest(source)).second);
  }
}

TEST(SeveralFiles, EachSourceMustBeTextButMayBeEmpty) {
  Rig rig;
  Texts own{{"a.c", ""}, {"b.c", c_printing("1")}, {"notes.pdf", "%PDF-1.4"}};
  EXPECT_EQ(rig.output(handed_in("c", "a.c", own)), "1\n");
  own["n.h"] = "%PDF-1.4";
  EXPECT_EQ(log_of(rig, handed_in("c", "a.c", own)), "n.h is a PDF document, not source code");
  EXPECT_EQ(rig.output(handed_in("c", "a.c", own, {{"n.h", ""}})), "1\n");
}

TEST(SourceFolder, IsOneProgramThatMayIncludeTheCoursesFiles) {
  Rig rig;
  rig.write("reference/p/z.c", prints_f);
  rig.write("reference/p/lib/f.c", "#include \"../../n.h\"\nint f(void) { return N; }");
  rig.write("reference/p/.old/f.c", "nonsense");
  rig.write("reference/n.h", "#define N 5");
  const Source source = rig.course_source("reference/p");
  EXPECT_EQ(source.file_name, "z.c");
  EXPECT_EQ(rig.output(source), "5\n");
}

TEST(SourceFolder, SaysWhatIsUnclear) {
  Rig rig;
  const auto mistake = [&] {
    return message_of<UserError>([&] { rig.output(rig.course_source("p")); });
  };
  rig.write("p/notes.txt", "");
  EXPECT_THAT(mistake(), HasSubstr("has no source file"));
  rig.write("p/a.py", "print('a')");
  rig.write("p/b.py", "print('b')");
  EXPECT_THAT(mistake(), HasSubstr("unclear whether a.py or b.py starts"));
  Source with_driver = rig.course_source("p");
  with_driver.provided = files_of({{"main.py", "import b"}});
  EXPECT_EQ(rig.output(with_driver), "b\n");
  rig.write("p/main.py", "import a");
  EXPECT_EQ(rig.output(rig.course_source("p")), "a\n");
  rig.write("p/c.rs", "fn main() {}");
  EXPECT_THAT(mistake(), HasSubstr("a.py and c.rs in this folder are in different languages"));
}

const Texts python_project{{"app/random.py",
                            "import random, util\nfrom pkg.deep import N\n"
                            "print(random.randint(1, 1) + util.N + N)"},
                           {"app/util.py", "N = 20"},
                           {"pkg/__init__.py", ""},
                           {"pkg/deep.py", "from . import base\nN = base.N"},
                           {"pkg/base.py", "N = 300"},
                           {"bisect.py", "raise SystemExit('not the standard one')"},
                           {"notes.py", "this is not Python"}};

TEST(SeveralFiles, PythonFindsModulesButPrefersStandardOnes) {
  Rig rig;
  EXPECT_EQ(rig.output(handed_in("python", "app/random.py", python_project)), "321\n");
  EXPECT_THAT(log_of(rig, handed_in("python", "a.py", {{"a.py", "import b"}, {"b.py", "x ="}})),
              HasSubstr("File \"b.py\", line 1"));
  EXPECT_THAT(rig.output(handed_in("python", "a.py", {{"a.py", "import b"}, {"b.py", "1 / 0"}})),
              AllOf(HasSubstr("File \"a.py\", line 1"), HasSubstr("File \"b.py\", line 1")));
}

TEST(SeveralFiles, OnlyAProvidedMainPyStartsAPythonProgram) {
  Rig rig;
  const Texts own{{"f.py", "N = 4\nif __name__ == '__main__': print('own')"}};
  const std::string driver = "import f\nif __name__ == '__main__': print(f.N)";
  EXPECT_EQ(rig.output(handed_in("python", "f.py", own, {{"main.py", driver}})), "4\n");
  EXPECT_EQ(rig.output(handed_in("python", "f.py", own, {{"lib.py", "X = 1"}})), "own\n");
  EXPECT_THAT(message_of<UserError>([&] {
                rig.output(handed_in("python", "f.py", own, {{"run.py", driver}}));
              }),
              HasSubstr("unclear whether the provided run.py should start"));
}

TEST(SeveralFilesToolchains, PyPyPrefersStandardModules) {
  Rig rig;
  EXPECT_EQ(rig.output(handed_in("pypy", "app/random.py", python_project)), "321\n");
}

std::string java_printing(const std::string& name, const std::string& expression) {
  return "public class " + name + " { public static void main(String[] a) { System.out.println(" +
         expression + "); } }";
}

TEST(SeveralFilesToolchains, JavaTakesPackagesFromAnySourceRoot) {
  Rig rig;
  EXPECT_THAT(rig.output(handed_in("java", "src/main/java/app/App.java",
                                   {{"src/main/java/app/App.java",
                                     "package app;" + java_printing("App", "lib.N.get()")},
                                    {"src/module-info.java", "module app {}"},
                                    {"other/N-1.java",
                                     "package lib; public class N { public static int get() {\n"
                                     "System.out.println(5); return 1 / 0; } }"}})),
              AllOf(testing::StartsWith("5\n"), HasSubstr("at lib.N.get(N-1.java:2)")));
}

TEST(SeveralFilesToolchains, AProvidedJavaClassWinsAndStarts) {
  Rig rig;
  const Texts own{{"src/Own.java", java_printing("Own", "1")},
                  {"src/Driver.java", java_printing("Driver", "2")}};
  Texts provided{
      {"Driver.java", "class Driver { void main() { Own.main(null); Own.main(null); } }"}};
  EXPECT_EQ(rig.output(handed_in("java", "src/Driver.java", own, provided)), "1\n1\n");
  provided["Second.java"] = java_printing("Second", "3");
  EXPECT_THAT(
      message_of<UserError>([&] { rig.output(handed_in("java", "src/Own.java", own, provided)); }),
      HasSubstr("Driver.java or Second.java"));
}

TEST(SeveralFilesToolchains, RustFindsModules) {
  Rig rig;
  const Texts own{{"n.rs",
                   "#[path = \"deep/mod.rs\"] mod deep;\npub fn get() -> i32 { deep::N }\n"
                   "fn main() { println!(\"own {}\", get()); }"},
                  {"deep/mod.rs", "pub const N: i32 = 9;"}};
  EXPECT_EQ(rig.output(handed_in("rust", "n.rs", own)), "own 9\n");
  EXPECT_EQ(rig.output(handed_in("rust", "n.rs", own,
                                 {{"run.rs", "mod n; fn main() { println!(\"{}\", n::get()); }"}})),
            "9\n");
}

}  // namespace
}  // namespace judge::toolchain
