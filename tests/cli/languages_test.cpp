#include "cli/sum_course.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;

class Languages : public SumCourse {
 protected:
  nlohmann::json grade_file(const std::string& name, const std::string& content,
                            const std::vector<std::string>& flags = {}) {
    write(name, content);
    std::vector<std::string> args{"grade", "--format", "json"};
    args.insert(args.end(), flags.begin(), flags.end());
    args.insert(args.end(), {"--", name});
    judge(args);
    if (last_.out.empty()) return {{"verdict", last_.err}};
    return nlohmann::json::parse(last_.out).at("submissions").at(0);
  }
};
using LanguagesToolchains = Languages;

constexpr const char* python_sum = "print(sum(map(int, input().split())))\n";

TEST_F(Languages, AnInstalledHeaderThatLeadsOutOfTheSandboxIsAJudgeError) {
  const Folder installed;
  const auto include = (installed / "include").string();
  installed.write("include/library.h", "#include <linked.h>\n");
  installed.write("elsewhere/linked.h", "\n");
  fs::create_symlink("../elsewhere/linked.h", installed / "include/linked.h");
  write("course.yaml",
        "languages: {c: {extra_flags: [-I" + include + "], readable: [" + include + "]}}\n");
  EXPECT_EQ(grade("#include <library.h>\n" + sum_program()).at("verdict"), "JE");
  EXPECT_THAT(last_.out, HasSubstr("linked.h: Permission denied"));
  EXPECT_EQ(grade("#include <linked.h>\n" + sum_program()).at("verdict"), "CE");
}

TEST_F(Languages, AnyFileNameIsGraded) {
  for (const char* name : {"hw 1 - 합.c", "-o.c", "@x.c", "it's \"mine\".CPP"}) {
    EXPECT_EQ(grade_file(name, sum_program()).at("verdict"), "AC") << name;
  }
}

TEST_F(Languages, WhatIsNoSourceIsToldSo) {
  EXPECT_EQ(grade_file("a.cpp", "%PDF-1.7\n").at("verdict"), "CE");
  EXPECT_THAT(last_.out, HasSubstr("a.cpp is a PDF document"));
  EXPECT_EQ(grade_file("a.py", "").at("verdict"), "CE");
  EXPECT_THAT(last_.out, HasSubstr("a.py is an empty file"));
  EXPECT_EQ(grade_file("a.out", "\177ELF").at("verdict"), "CE");
  EXPECT_THAT(last_.out, HasSubstr("a.out is a compiled program"));
}

TEST_F(Languages, AMissingToolchainIsAJudgeErrorThatNamesThePackage) {
  write("course.yaml", "languages:\n  java: {compile: 'no-such-javac {source}'}\n");
  const auto result = grade_file("Main.java", "class Main {}");
  EXPECT_EQ(result.at("verdict"), "JE");
  EXPECT_TRUE(result.at("score").is_null());
  EXPECT_THAT(last_.out, HasSubstr("default-jdk-headless"));
  EXPECT_EQ(last_.exit_code, 3);
}

TEST_F(Languages, TheMachinesLimitOnFileSizeIsNoCompileError) {
  ASSERT_EQ(grade(sum_program()).at("verdict"), "AC");
  const std::string large = "int table[1000000] = {1};\n" + sum_program();
  write("mine.c", large);
  const Finished limited =
      run({"prlimit", "--fsize=2000000", judge_binary(), "grade", "mine.c"},
          {.folder = course_.path(), .environment = {{"JUDGE_CACHE_DIR", cache_.path()}}});
  EXPECT_EQ(limited.exit_code, 3) << limited.out << limited.err;
  EXPECT_EQ(grade(large).at("verdict"), "AC");
}

TEST_F(Languages, CourseYamlChangesFlagsAndAllowances) {
  const std::string concepts = "template <class T> concept Any = true;\n" + sum_program();
  EXPECT_EQ(grade_file("a.cpp", concepts).at("verdict"), "CE");
  write("course.yaml", R"(languages:
  cpp: {extra_flags: -std=c++20}
  python: {time_factor: 5, extra_time: 0s, extra_memory: 0MB}
)");
  EXPECT_EQ(grade_file("a.cpp", concepts).at("verdict"), "AC");
  const auto limits = grade_file("a.py", python_sum).at("limits");
  EXPECT_EQ(limits.at("time_ms"), 5000);
  EXPECT_EQ(limits.at("memory_kb"), 512 * 1024);
}

TEST_F(Languages, CourseYamlAddsOne) {
  write("course.yaml", R"(languages:
  perl:
    name: Perl
    extensions: [.pl]
    package: perl
    compile: perl -c {source}
    run: perl {source}
)");
  const auto result =
      grade_file("a.pl", "use strict; my ($a, $b) = split ' ', <STDIN>; print $a + $b;");
  EXPECT_EQ(result.at("verdict"), "AC") << result;
  EXPECT_EQ(grade_file("a.pl", "print (;").at("verdict"), "CE");
}

TEST_F(Languages, ACoursesOwnCppHasHintsSanitizersAndTheAudit) {
  write("course.yaml", R"(languages:
  cpp20:
    extensions: [.cpp20]
    compile: [g++, -std=c++20, -static, -x, c++, "{source}", -o, "{program}"]
)");
  const auto missing = grade_file("a.cpp20", "int main() { std::vector<int> v; }");
  EXPECT_EQ(missing.at("hints").at(0).at("id"), "missing-include");

  const auto explained = grade_file("a.cpp20",
                                    "template <class T> concept Any = true;\nint seen[4];\nint "
                                    "main(int n, char**) { seen[n + 3] = 1; }",
                                    {"--explain"});
  EXPECT_THAT(explained.at("finding").at("text").get<std::string>(),
              HasSubstr("line 3 writes seen[4], which has 4 elements"));

  fs::remove(course_ / "reference/sum.c");
  write("reference/sum.cpp20", sum_program());
  configure("reference: ../../reference/sum.cpp20\n");
  const Finished audit = judge({"audit", "sum", "--format", "json"});
  EXPECT_THAT(audit.out, HasSubstr(R"(\"+\" becomes \"-\")")) << audit.err;
}

TEST_F(Languages, AGuessedEncodingInTheCoursesOwnLiteralsIsAWarning) {
  write("problems/sum/validator.c", "#include \"messages.h\"\n// caf\xE9\nint main(void) {}");
  write("problems/sum/messages.h",
        "#define WRONG \"entr\xE9"
        "e erron\xE9"
        "e\"\n");
  configure("validator: validator.c\n");
  EXPECT_EQ(grade(sum_program()).at("verdict"), "AC");
  EXPECT_THAT(last_.err, HasSubstr("messages.h: its string literals and names were read as"));
  EXPECT_THAT(last_.err, testing::Not(HasSubstr("validator.c")));
}

TEST_F(LanguagesToolchains, PyPyTakesAPyFileWhenAsked) {
  EXPECT_EQ(grade_file("a.py", python_sum).at("language"), "python");
  const auto result = grade_file("a.py", python_sum, {"--language", "pypy"});
  EXPECT_EQ(result.at("verdict"), "AC");
  EXPECT_THAT(result.at("toolchain").get<std::string>(), HasSubstr("PyPy"));
}

TEST_F(LanguagesToolchains, JavaGetsOneVerdictWithMoreJobsThanCores) {
  constexpr int copies = 30;
  for (int n = 0; n < copies; ++n) {
    write("class/s" + std::to_string(n) + "/sum.java",
          "public class Adder" + std::to_string(n) + R"( { public static void main(String[] a) {
            var in = new java.util.Scanner(System.in);
            System.out.println(in.nextLong() + in.nextLong()); } })");
  }
  const auto report =
      nlohmann::json::parse(judge({"grade", "class", "-j", "12", "--format", "json"}).out);
  ASSERT_EQ(report.at("submissions").size(), copies);
  for (const auto& submission : report.at("submissions")) EXPECT_EQ(submission.at("verdict"), "AC");
}

}  // namespace
}  // namespace judge::test
