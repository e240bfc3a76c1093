// Hints for problems with files, prompts, several files, or tests that call functions.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "harness/harness.hpp"

namespace judge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class HintsByKind : public testing::Test {
 protected:
  void set_up(const std::string& yaml, const std::string& reference) const {
    course_.write("problems/task/problem.yaml", yaml);
    course_.write("reference/task.py", reference);
  }

  // Each hint of a submission that fails, as "id: text\n".
  [[nodiscard]] std::string hints(const std::map<std::string, std::string>& files) const {
    const Folder work;
    for (const auto& [name, text] : files) work.write(name, text);
    const auto finished =
        run_judge({"grade", work.path(), "--student", "s001", "-p", "task", "--format", "json"},
                  {.folder = course_.path()});
    EXPECT_EQ(finished.exit_code, 1) << finished.err;
    if (finished.out.empty()) return finished.err;
    const auto report = nlohmann::json::parse(finished.out);
    std::string all;
    for (const auto& hint : report.at("submissions").at(0).at("hints")) {
      all += hint["id"].get<std::string>() + ": " + hint["text"].get<std::string>() + "\n";
    }
    return all;
  }
  [[nodiscard]] std::string python(const std::string& source) const {
    return hints({{"task.py", source}});
  }

  Folder course_;
};
using HintsByKindToolchains = HintsByKind;

const std::string with_io = "io: {input: gift.in, output: gift.out}\ncases: [{input: 4}]\n";
const std::string doubles_gift =
    "open('gift.out', 'w').write(str(2 * int(open('gift.in').read())))";
const std::string with_code = "cases: [{code: 'print(double(4))'}]\n";
const std::string defines_double = "def double(n):\n    return 2 * n\n";

TEST_F(HintsByKind, AnAssignedFileMayBeOpenedByItsName) {
  set_up("cases: [{files: {data.txt: 4}}]\n", "print(open('data.txt').read())");
  EXPECT_EQ(python("print(int(open('data.txt').read()) * 2)"), "");
  EXPECT_THAT(python("print(open('Data.txt').read())"), StartsWith("wrong-file-name: Line 1"));
  EXPECT_THAT(python("name = r'C:\\Users\\s001\\data.txt'\nprint(open(name).read())"),
              StartsWith("absolute-path: Line 1"));
}

TEST_F(HintsByKind, UnderIoTheStandardStreamsAreTheMistake) {
  set_up(with_io, doubles_gift);
  EXPECT_EQ(python("open('gift.out', 'w').write(str(3 * int(open('gift.in').read())))"), "");
  EXPECT_EQ(python("import sys\nsys.stdin = open('gift.in')\ninput()\nopen('gift.out', 'w')"), "");
  EXPECT_THAT(python("print(2 * int(input()))"),
              StartsWith("ignores-the-file: The program reads standard input"));
  EXPECT_THAT(python("print(2 * int(open('gift.in').read()))"),
              AllOf(StartsWith("ignores-the-file"), HasSubstr("gift.out")));
}

TEST_F(HintsByKindToolchains, AWriterThatIsNeverClosedLosesItsText) {
  set_up(with_io, doubles_gift);
  EXPECT_THAT(hints({{"Main.java", R"(import java.io.*;
public class Main {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new FileReader("gift.in"));
    PrintWriter out = new PrintWriter("gift.out");
    out.println(2 * Integer.parseInt(in.readLine()));
    in.close();
  }
})"}}),
              StartsWith("file-not-closed: gift.out"));
}

TEST_F(HintsByKind, APromptIsNoMistakeWhereItIsAllowed) {
  set_up("compare: ending\ncases: [{input: 4}, {input: 5, matches: '10'}]\n",
         "print('Total', 2 * int(input()))");
  EXPECT_EQ(python("print('Total', 3 * int(input('Enter n: ')))"), "");
  EXPECT_THAT(python("print('TOTAL', 2 * int(input('Enter n: ')))"), StartsWith("letter-case"));
}

TEST_F(HintsByKind, AnExpectedExitCodeIsNoCrash) {
  set_up("cases: [{args: [x], exit_code: 3}]\n", "print('Usage')\nexit(3)");
  EXPECT_EQ(python("exit(2)"), "");
  EXPECT_THAT(python("print(1 // 0)"), StartsWith("division-by-zero"));
}

TEST_F(HintsByKind, AFunctionIsMissingMisspeltOrOnlyPrints) {
  set_up(with_code, defines_double);
  EXPECT_THAT(python("def doubel(n):\n    return 2 * n\n"),
              StartsWith("missing-function: The tests use double, but your code has doubel"));
  EXPECT_THAT(python("def other():\n    pass\n"), HasSubstr("does not define it"));
  EXPECT_THAT(python("def double(n):\n    print(2 * n)\n"), StartsWith("print-for-return"));
  EXPECT_THAT(python("def double(n):\n    2 * n\n"), StartsWith("missing-return"));
  EXPECT_THAT(python("def double(n):\n    return 2 * m\n"),
              StartsWith("uncaught-exception: Line 2"));
  EXPECT_THAT(python("def double(n):\n    return n + ''\n"),
              HasSubstr("call your code as the test does"));
}

TEST_F(HintsByKind, TheCompilerDoesNotFindAFunction) {
  set_up(R"(cases:
  - code: {python: 'print(twice(4))', c: 'printf("%d\n", twice(4));'}
  - code: {python: 'print(1)', c: 'puts("1");'}
)",
         "def twice(n):\n    return 2 * n\n");
  EXPECT_THAT(hints({{"task.c", "int twise(int n) { return 2 * n; }\n"}}),
              StartsWith("missing-function: The tests use twice, but your code has twise"));
  EXPECT_THAT(hints({{"task.c", "int twice(int n);\n"}}), HasSubstr("does not define it"));
}

TEST_F(HintsByKindToolchains, JavacDoesNotFindAMethod) {
  set_up("cases: [{code: {python: 'print(twice(4))', java: 'System.out.println(twice(4));'}}]\n",
         "def twice(n):\n    return 2 * n\n");
  EXPECT_THAT(hints({{"Task.java", "class Task { static int twise(int n) { return 2 * n; } }\n"}}),
              StartsWith("missing-function: The tests use twice, but your code has twise"));
}

TEST_F(HintsByKind, AHintNamesTheFileThatHasTheLine) {
  set_up("cases: [{input: 4}]\n", "print(2 * int(input()))");
  const std::string entry = "import util\nif __name__ == '__main__':\n    print(util.f())\n";
  EXPECT_THAT(hints({{"task.py", entry}, {"util.py", "def f():\n    return 1 // 0\n"}}),
              StartsWith("division-by-zero: Line 2 of util.py"));
  EXPECT_THAT(hints({{"task.c", "#include \"util.h\"\nint main(void) { return f(); }\n"},
                     {"util.h", "static int f(void) { bool b = 0; return b; }\n"}}),
              HasSubstr("at the top of util.h"));
}

TEST_F(HintsByKind, ANameIsOnlyInTheStudentsCopyOfAProvidedFile) {
  set_up("files: [task.c, '*.h']\nprovide: given\ncases: [{input: 4}]\n", "print(8)");
  course_.write("problems/task/given/task.h", "int twice(int n);\n");
  const std::string source = "#include \"task.h\"\nint main(void) { return BUCKETS; }\n";
  EXPECT_THAT(hints({{"task.c", source}, {"task.h", "#define BUCKETS 0\n"}}),
              AllOf(StartsWith("replaced-file"), HasSubstr("task.h"), HasSubstr("BUCKETS")));
  EXPECT_EQ(hints({{"task.c", source}, {"task.h", "// BUCKETS\nint MY_BUCKETS(int BUCKETS);"}}),
            "");
  course_.write("problems/task/given/task.h", "struct Box { int size; };  // And no room.\n");
  EXPECT_THAT(hints({{"task.c", "#include \"task.h\"\nint f(struct Box b) { return b.room; }"},
                     {"task.h", "struct Box { int size, room; };"}}),
              StartsWith("replaced-file"));
}

TEST_F(HintsByKind, AHiddenSetChangesNoHint) {
  set_up("cases: [{input: 4}]\n", defines_double + "if __name__ == '__main__':\n    print(8)\n");
  course_.write("problems/task/tests/secret.yaml",
                "hidden: true\ncases: [{code: 'print(double(4))', files: {data.txt: 1}}]\n");
  EXPECT_EQ(python("def doubel(n):\n    return 2 * n\nprint(8)\n"), "");
  EXPECT_THAT(python("open('Data.txt')"), StartsWith("reads-a-file"));
}

}  // namespace
}  // namespace judge::test
