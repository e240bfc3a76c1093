#include "cli/one_problem.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;

class MemoryCheck : public OneProblem {
 protected:
  struct Row {
    std::string statement;
    std::string verdict;  // "@" stands for the file and the line of the statement.
  };

  static std::string leak(const std::string& amount) {
    return "RE @ allocates memory that is never freed; the program leaks " + amount;
  }

  // One program with each statement on a line of its own, and one case for each.
  void expect_verdicts(const std::string& name, const std::string& start,
                       const std::vector<Row>& rows) {
    std::string source = start + "\n";
    std::string cases = "memory_check: true\ncases:\n";
    std::string expected;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      std::string verdict = rows[i].verdict;
      if (const auto at = verdict.find('@'); at != std::string::npos) {
        verdict.replace(at, 1, name + ":" + std::to_string(std::ranges::count(source, '\n') + 1));
      }
      expected += verdict + "\n";
      source += "if (atoi(argv[1]) == " + std::to_string(i) + ") { " + rows[i].statement + " }\n";
      cases += "  - {args: [" + std::to_string(i) + "], input: abc, matches: ''}\n";
    }
    set("samples", cases);
    std::string got = grade(name, source + "}\n") + "\n";
    for (auto at = got.find("; "); at != std::string::npos; at = got.find("; ", at + 1)) {
      if (std::isupper(got[at + 2]) != 0) got.replace(at, 2, "\n");
    }
    EXPECT_EQ(got, expected);
  }
};
using SlowMemoryCheck = MemoryCheck;

TEST_F(MemoryCheck, FindsLeaksAndBadAccessesInC) {
  expect_verdicts(
      "a.c", R"(#define _GNU_SOURCE
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>
char* volatile kept;
int main(int argc, char** argv) { char* line = NULL; size_t size = 0; time_t now = 0;)",
      {{R"(setlocale(LC_ALL, "C.UTF-8"); localtime(&now); getchar(); puts("x"); fopen("/dev/null", "r");)",
        "AC"},
       {"getline(&line, &size, stdin); free(line); free(strdup(\"a\")); fclose(stderr);", "AC"},
       {"for (int i = 0; i < 50000; ++i) kept = realloc(kept, 1 + i % 99); free(kept);", "AC"},
       {"volatile int large = 2147483647; large += argc;", "AC"},
       {"kept = malloc(7);", leak("7 bytes in 1 block")},
       {"for (int i = 0; i < 3000; ++i) kept = calloc(1, 2);", leak("6000 bytes in 3000 blocks")},
       {"kept = strdup(\"abc\");", leak("4 bytes in 1 block")},
       {"kept = strndup(\"abc\", 1);", leak("2 bytes in 1 block")},
       {"size = 1; line = malloc(1); getline(&line, &size, stdin);", leak("5 bytes in 1 block")},
       {"asprintf(&line, \"%d\", 12);", leak("3 bytes in 1 block")},
       {"kept = malloc(1); _exit(0);", leak("1 byte in 1 block")},
       {"kept = malloc(1); fclose(stderr); _Exit(0);", leak("1 byte in 1 block")},
       {"kept = malloc(1); syscall(SYS_exit_group, 0);",
        "RE exited with code 0 before its memory could be checked"},
       {"kept = malloc(4); kept[4] = 1; free(kept);",
        "RE @ writes past the end of a block of 4 bytes from malloc or new"},
       {"kept = malloc(4); free(kept); free(kept);", "RE @ frees memory that was already freed"},
       {"*kept = 1;", "RE @ uses a null pointer"},
       {"kept = malloc(4); return 3;", "RE exited with code 3"}});
}

TEST_F(SlowMemoryCheck, AProgramMayUseTheLibrarysNames) {
  expect_verdicts("a.c", R"(void* malloc(unsigned long); void free(void*);
int syscall, fcntl, mmap, munmap, open, close;
void dprintf(const char* text) {}
int atoi(const char* text) { return *text - '0'; }
int strcmp(const char* one, const char* other) { return 1; }
char* strstr(const char* text, const char* part) { return (char*)text; }
int main(int argc, char** argv) { char* volatile kept = 0;)",
                  {{"free(malloc(1));", "AC"},
                   {"kept = malloc(2);", leak("2 bytes in 1 block")},
                   {"kept = malloc(4); kept[4] = 1;",
                    "RE @ writes past the end of a block of 4 bytes from malloc or new"}});
}

TEST_F(SlowMemoryCheck, ARunThatStallsOrNeverStartsDoesNotPassUnchecked) {
  configure("limits: {time: 100ms, output: 1MB}");
  set("samples", "memory_check: true\ncases: [{input: 1, matches: ''}]");
  const auto with_sanitizers = [&](const std::string& code) {
    return grade("a.c", "#include <stdio.h>\n#ifdef __SANITIZE_ADDRESS__\n" + code +
                            "\n#endif\nint main(void) {}\n");
  };
  EXPECT_THAT(with_sanitizers("__attribute__((destructor)) void late(void) { for (;;) {} }"),
              testing::StartsWith("JE memory_check ran out of time"));
  EXPECT_THAT(with_sanitizers("__attribute__((constructor(100))) void early(void) { "
                              "printf(\"%9000000d\", 1); }"),
              testing::StartsWith("JE AddressSanitizer, which memory_check needs, did not start"));
}

TEST_F(SlowMemoryCheck, KnowsWhatTheCppLibraryKeeps) {
  expect_verdicts(
      "a.cpp", R"(#include <iostream>
#include <map>
#include <thread>
#include <vector>
using namespace std;
vector<string> global(9, string(99, 'x'));
struct Commas : numpunct<char> { string do_grouping() const override { return "\3"; } };
struct Sizes { static const int most = 3; };
int main(int argc, char** argv) { argc = min(argc, Sizes::most);)",
      {{"ios::sync_with_stdio(false); string word; cin >> word; cout << word << endl;", "AC"},
       {"locale::global(locale(\"C.UTF-8\")); cout.imbue(locale(cout.getloc(), new Commas)); cout "
        "<< 1234;",
        "AC"},
       {"static map<int, int> seen{{1, 2}}; thread([] {}).join(); try { global.at(10); } catch "
        "(...) {}",
        "AC"},
       {"new int[argc];", leak("8 bytes in 1 block")},
       {"vector<char> local(argc); exit(0);", leak("2 bytes in 1 block")},
       {"string local(argc * 50, 'x'); exit(0);", leak("101 bytes in 1 block")},
       {"vector<int> few(1); few.reserve(9); return few[argc];",
        "RE @ uses an index outside a container"}});
}

TEST_F(MemoryCheck, AReportDoesNotPassForAnExitCode) {
  set("samples", "memory_check: true\ncases: [{args: [x], exit_code: 1, matches: ''}]");
  EXPECT_EQ(grade("a.c",
                  "#include <stdlib.h>\nint main(int argc, char** argv) {\n  volatile char* p = "
                  "malloc(1);\n  p[argc] = 0;\n  return 1;\n}"),
            "RE a.c:4 writes past the end of a block of 1 byte from malloc or new");
  EXPECT_EQ(grade("a.py", "exit(1)"), "AC");
}

TEST_F(SlowMemoryCheck, TheSanitizersCostIsNotTheProgramsFault) {
  configure("limits: {memory: 64MB}");
  set("samples",
      "memory_check: true\ncases: [{input: 1, matches: ''}, {input: 400, matches: ''}, {input: 0, "
      "matches: ''}]");
  // The second case stands for a program that the sanitizers make far larger.
  EXPECT_EQ(grade("a.c", R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
struct Node { struct Node* volatile next; };
int main(void) {
  int megabytes;
  struct Node* head = NULL;
  scanf("%d", &megabytes);
#ifdef __SANITIZE_ADDRESS__
  free(memset(malloc(megabytes << 20), 1, megabytes << 20));
#endif
  for (int i = 0; i < (megabytes ? 1500000 : 3000000); ++i) {
    struct Node* node = malloc(sizeof *node);
    node->next = head;
    head = node;
  }
  while (head) { struct Node* next = head->next; free(head); head = next; }
})"),
            "AC; AC its memory was not checked, since it needs too much space under the "
            "sanitizers; "
            "MLE needed more than 64 MB of memory");
}

TEST_F(SlowMemoryCheck, BlamesOnlyTheStudentsFiles) {
  configure("files: [box.c, '*.h']\nprovide: given");
  write("problems/task/given/main.c", R"(#include <stdio.h>
#include <stdlib.h>
int* box(int how);
int main(void) {
  void* volatile own = malloc(9);
  int* made = box(getchar() - '0');
  volatile int first = made[0];
  printf("%d\n", own != NULL);
  if (getchar() == 'f') free(made);
})");
  set("samples",
      "memory_check: true\ncases: [{input: 0f, output: 1}, {input: 0k, output: 1}, {input: 1k, "
      "output: 1}, {input: 2f, output: 1}]");
  write("mine/make.h",
        "#include <stdlib.h>\nstatic int* make(int size) { return calloc(size, 1); }\n");
  write("mine/box.c",
        "#include \"make.h\"\nint* box(int how) {\n  int* made = make(how == 2 ? 1 : 4);\n  if "
        "(how == 1) free(made);\n  return made;\n}\n");
  EXPECT_EQ(
      verdicts_of({"mine"}),
      "AC; RE make.h:2 allocates memory that is never freed; the program leaks 4 bytes in 1 block; "
      "RE box.c:4 frees memory that its caller still needs; "
      "RE make.h:2 allocates a block, and then its caller reads past the end of a block of 1 byte "
      "from malloc or new");
}

TEST_F(SlowMemoryCheck, ChecksAProjectWithAMakefile) {
  configure("build: {command: make, program: prog}\nlanguages: [c]");
  set("samples", "memory_check: true\ncases: [{input: k, matches: ''}, {input: f, matches: ''}]");
  write("mine/Makefile",
        "prog:\n\tcd src && cc -O2 -c a.c\n"
        "\tcc -fsanitize=leak -Wl,-s -Xlinker -S src/a.o -o prog\n");
  write("mine/src/a.c",
        "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n"
        "  void* block = malloc(3);\n  if (getchar() == 'f') free(block);\n}\n");
  EXPECT_EQ(verdicts_of({"mine", "--student", "s001"}),
            "RE src/a.c:4 allocates memory that is never freed; the program leaks 3 bytes in 1 "
            "block; AC");
}

TEST_F(SlowMemoryCheck, AStrippedProgramDoesNotPassUnchecked) {
  configure("build: {command: cc a.c -o prog && strip prog, program: prog}\nlanguages: [c]");
  set("samples", "memory_check: true\ncases: [{input: 1, matches: ''}]");
  EXPECT_THAT(grade("a.c", "#include <stdlib.h>\nint main(void) { void* block = malloc(3); }"),
              testing::StartsWith("JE memory_check cannot tell whose blocks"));
  set("samples", "memory_check: true\ncases: [{input: 1, output: 2}]");
  EXPECT_THAT(verdicts_of({"a.c"}), testing::StartsWith("WA"));
}

using MemoryCheckToolchains = OneProblem;

TEST_F(MemoryCheckToolchains, ChecksUnitTests) {
  configure("files: [box.cpp]");
  write("problems/task/tests/box_test.cpp", R"(#include <gtest/gtest.h>
int unbox(int value);
TEST(Box, Small) { new int; EXPECT_EQ(unbox(1), 1); }
TEST(Box, Large) { EXPECT_EQ(unbox(9), 9); })");
  set("samples", "memory_check: true\ncases: [{unit: box_test.cpp}]");
  write("reference/task.cpp", "int unbox(int value) { return value; }");
  EXPECT_EQ(
      grade("box.cpp", "int unbox(int value) { return value < 5 ? value : *new int{value}; }"),
      "AC; RE box.cpp:1 allocates memory that is never freed; the program leaks 4 bytes in 1 "
      "block");
}

TEST_F(SlowMemoryCheck, ChecksCodeCases) {
  configure("languages: [c]");
  set("samples", R"(memory_check: true
cases:
  - {code: 'char* a = copy("a"); puts(a); free(a); a = malloc(5);', output: a}
  - {code: 'puts(copy("b"));', output: b})");
  EXPECT_EQ(
      grade("a.c", "#include <string.h>\nchar* copy(const char* text) { return strdup(text); }\n"),
      "AC; RE a.c:2 allocates memory that is never freed; the program leaks 2 bytes in 1 block");
}

TEST_F(MemoryCheck, TheReferenceMustPassAndAHiddenCaseStaysHidden) {
  const std::string leaks =
      "#include <stdlib.h>\nint main(void) { void* volatile p = malloc(4321); }\n";
  set("secret", "hidden: true\nmemory_check: true\ncases: [{input: 1, matches: ''}]");
  EXPECT_EQ(grade("a.c", leaks), "RE");
  EXPECT_THAT(last_.out, testing::Not(HasSubstr("4321 bytes")));

  write("reference/task.c", leaks);
  EXPECT_EQ(judge({"verify"}).exit_code, 3);
  EXPECT_THAT(last_.out + last_.err,
              testing::AllOf(HasSubstr("fails the memory check"), testing::Not(HasSubstr("4321"))));
  judge({"verify", "--reveal"});
  EXPECT_THAT(last_.out + last_.err, HasSubstr("task.c:2 allocates"));
}

using SlowSanitizerRerun = OneProblem;

TEST_F(SlowSanitizerRerun, NamesTheFileOfACodeCasesFault) {
  configure("files: [pick.c, table.h]\nlanguages: [c]");
  set("samples",
      "- {forbid: [goto]}\n- {code: 'printf(\"%d\", absent());', output: 1}\n"
      "- {name: fifth, code: 'printf(\"%d\", pick(5));', output: 77}");
  write("mine/table.h", "int table[5];\nstatic int at(int i) { return table[i]; }\n");
  write("mine/pick.c", "#include \"table.h\"\nint pick(int i) { return at(i); }\n");
  const auto finding = report_on({"mine", "--explain"}).value("finding", nlohmann::json::object());
  EXPECT_EQ(finding.value("text", ""),
            "line 2 of table.h reads table[5], which has 5 elements (case samples/fifth)");
  EXPECT_EQ(finding.value("file", ""), "table.h");
}

TEST_F(SlowSanitizerRerun, GivesACaseItsFilesAndLeavesHiddenCasesOut) {
  const std::string source = R"(#include <stdio.h>
int table[5];
int main(int argc, char** argv) {
  int index = 0;
  fscanf(fopen(argv[1], "r"), "%d", &index);
  fprintf(fopen("out", "w"), "%d", table[index]);
})";
  write("a.c", source);
  set("samples", "- {args: [in], files: {in: 1}, writes: {out: 0}, output: ''}");
  set("secret",
      "hidden: true\ncases: [{args: [in], files: {in: 7}, writes: {out: 9}, output: ''}]");
  EXPECT_FALSE(report_on({"a.c", "--explain"}).contains("finding"));
  set("samples", "- {args: [in], files: {in: 6}, writes: {out: 9}, output: ''}");
  EXPECT_EQ(report_on({"a.c", "--explain"})["finding"]["text"],
            "line 6 reads table[6], which has 5 elements (case samples/1)");
}

}  // namespace
}  // namespace judge::test
