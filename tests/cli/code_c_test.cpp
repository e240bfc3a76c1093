#include "cli/code_course.hpp"
#include "support/text.hpp"

namespace judge::test::code_c {
namespace {

using testing::HasSubstr;
using testing::Not;
using CodeInC = CodeCourse;
using CodeInCSlow = CodeCourse;
using CodeInCppSlow = CodeCourse;

const std::string twice = "int twice(int x) { return 2 * x; }\n";
const std::string half = "int half(int x) { return x / 2; }\n";
const std::string print_twice = R"(int n; scanf("%d", &n); printf("%d\n", twice(n));)";
const std::string print_half = R"(printf("%d\n", half(8));)";

TEST_F(CodeInC, IgnoresTheSubmissionsMain) {
  set_problem(".c", twice, {print_twice});
  expect_accepted(hand_in("static " + twice));
  expect_accepted(hand_in(twice + "void main() { puts(\"Number?\"); for (;;) getchar(); }"));
  expect_accepted(hand_in(twice + "int unwritten(void);\nint main() { return unwritten(); }"));
  EXPECT_EQ(hand_in("int twice(int x) { return x; }").at("verdict"), "WA");
}

TEST_F(CodeInC, FailsOnlyTheCasesOfAMissingFunction) {
  set_problem(".c", twice + half, {print_half, print_twice, "\n" + print_half});
  const auto result = hand_in(twice);
  EXPECT_EQ(case_verdicts(result), "CE AC CE");
  EXPECT_THAT(about_case(result, 0), HasSubstr("<code>:1:16: error: 'half' undeclared"));
  EXPECT_THAT(about_case(result, 2), HasSubstr("'half' undeclared"));
  EXPECT_THAT(about_case(result, 2), Not(HasSubstr("twice")));
  // The results of a CE are not cached, so these come from the cached build.
  EXPECT_EQ(hand_in(twice).at("cases").at(0), result.at("cases").at(0));

  const auto undefined = hand_in(twice + "int third(int);\nint half(int x) { return third(x); }");
  EXPECT_EQ(case_verdicts(undefined), "CE AC CE");
  EXPECT_THAT(about_case(undefined, 2), HasSubstr("undefined reference to 'third'"));
  EXPECT_EQ(case_verdicts(hand_in(twice + "int half(int* x) { return *x; }")), "CE AC CE");
}

TEST_F(CodeInC, ShowsNoCaseInTheLogOfASubmissionThatDoesNotCompile) {
  set_problem(".c", twice, {print_twice});
  for (const char* ending : {"int f() {", "/* open", "int x = y;", "#if 0\n", "struct s {\\"}) {
    const auto result = hand_in(twice + ending);
    EXPECT_EQ(result.at("verdict"), "CE") << ending;
    EXPECT_THAT(result.at("compile_log").get<std::string>(), HasSubstr("mine.c:2:"));
    EXPECT_THAT(last_.out, Not(testing::ContainsRegex("scanf|judge_")));
  }
}

TEST_F(CodeInC, TellsTheAuthorAboutCodeThatCannotWork) {
  for (const auto& [piece, message] : {std::pair{"if (1) {", "not closed"},
                                       {"#include <regex.h>", "under `provide`"},
                                       {"thrice(1);", "'thrice' undeclared"}}) {
    set_problem(".c", twice, {print_twice, piece});
    EXPECT_NE(judge({"verify"}).exit_code, 0);
    EXPECT_THAT(last_.out + last_.err, HasSubstr(message));
  }
}

TEST_F(CodeInCSlow, AllowsNamesOfTheLibrary) {
  set_problem(".c", twice,
              {"bool N = true; " + print_twice + R"(printf("%d", N + (int)sqrt(4));)"});
  expect_accepted(
      hand_in("int y1, index, time, open, dup, close;\n"
              "typedef long long int64_t;\n"
              "int getline(char* s, int n) { return 0; }\n"
              "int pow(int a, int b) { return a; }\n" +
              twice));
  expect_accepted(
      hand_in("typedef enum { false, true } bool;\n#define N 100\n"
              "inline int twice(int x) { return 2 * x; }"));
}

TEST_F(CodeInCSlow, CallsTheSubmissionsFunctionAndNotTheLibrarys) {
  const auto functions = [](const std::string& upper, const std::string& length) {
    return "int isupper(int c) { return " + upper + "; }\n" +
           "unsigned long strlen(const char* s) { unsigned long n = 0; while (s[n]) ++n; return " +
           length + "; }";
  };
  set_problem(".c", functions("c >= 'A' && c <= 'Z'", "n"),
              {"putchar('0' + !!isupper('Q'));", R"(putchar('0' + strlen("abc"));)"});
  EXPECT_EQ(case_verdicts(hand_in(functions("0", "n + (n == 3)"))), "WA WA");
}

TEST_F(CodeInCSlow, SeesEachFileAndWhatIsProvided) {
  write("problems/f/given/given.h", "#define START 5\nint given(void);\n");
  write("problems/f/given/given.c", "int given(void) { return 6; }\nint main() { return 3; }");
  set_problem(".c", twice + half,
              {print_twice, print_half, R"(printf("%d", twice(START + given()));)"},
              "provide: given\nfiles: ['*.c']\n");
  expect_accepted(
      hand_in_files({{"a.c", twice + "int main() { return 1; }"}, {"b.c", "static " + half}}));
}

TEST_F(CodeInCSlow, WorksWithSanitizers) {
  const std::string sum =
      "int sum(int* a, int n) {\n  int s = 0;\n  for (int i = 0; i < n; ++i) s += a[i];\n  return "
      "s;\n}\n";
  const std::string piece = R"(int a[] = {1, 2, 3}; printf("%d\n", sum(a, 3));)";
  set_problem(".c", sum + half, {piece, print_half});
  const std::string too_far =
      replace_all(sum, "i < n; ++i) s += a[i]", "i <= n; ++i) s += a[i] | 8");
  hand_in(too_far + "int main() { return 0; }", {"--explain"});
  EXPECT_THAT(last_.out, HasSubstr("line 3 "));

  write_set("samples", {piece, print_half}, {{"memory_check", true}});
  expect_accepted(hand_in(sum + half + "int main() { return 1; }"));
  const auto result = hand_in(too_far);
  EXPECT_EQ(case_verdicts(result), "RE CE");
  EXPECT_THAT(about_case(result, 0), HasSubstr("mine.c:3 reads past"));
}

TEST_F(CodeInCppSlow, LeavesARightSubmissionRight) {
  set_problem(".cpp",
              "#include <vector>\nint total(const std::vector<int>& v) { return v[0] + v[1]; }",
              {"int n; cin >> n; vector<int> v{n, 1}; cout << total(v) << std::endl;",
               "int N = std::max(2, 3); cout << setw(4) << total({N, 1}) + abs(-2) << endl;"});
  expect_accepted(hand_in(R"(#include <iostream>
#include <vector>
#define int long long
#define endl '\n'
#define max(a, b) ((a) > (b) ? (a) : (b))
#define N 100
using namespace std;
int y1, index, count;
static int total(vector<int> v) { return v[0] + v[1]; }
struct Loud {
  Loud() { ios::sync_with_stdio(false); cout << "Number? "; cin >> y1; }
  ~Loud() { cout << "Bye" << endl; }
} loud;
signed main() { for (;;) cout << total({1, 2}); }
)"));
  expect_accepted(hand_in(R"(#include <initializer_list>
int time, floor;
double pow(double a, double) { return a; }
template <typename T = std::initializer_list<int>> int total(const T& v) { return *v.begin() + v.begin()[1]; }
)"));
}

TEST_F(CodeInCppSlow, NeverTakesTheLibrarysAlgorithmForTheSubmissions) {
  set_problem(".cpp", "long gcd(long a, long b) { return b ? gcd(b, a % b) : a; }",
              {"cout << gcd(12, 18);", "cout << std::gcd(12, 18);"});
  EXPECT_EQ(case_verdicts(hand_in(
                "#include <numeric>\nusing namespace std;\nlong gcd(long a, long) { return a; }")),
            "WA AC");
  EXPECT_EQ(case_verdicts(hand_in("#include <numeric>\nusing namespace std;\n")), "CE AC");
}

TEST_F(CodeInCppSlow, FailsOnlyTheCasesOfABrokenMember) {
  const std::string header =
      "struct Box { int get(); int size(); template <class T> int as(); };\n";
  const std::string get = "int Box::get() { return 1; }\n";
  set_problem(".cpp",
              header + get +
                  "int Box::size() { return 2; }\ntemplate <class T> int Box::as() { return 3; }",
              {"cout << Box().size();", "cout << Box().get();", "cout << Box().as<int>();",
               "cout << 1 + Box().as<int>();"},
              "files: [box.h, box.cpp]\n");
  const auto result = hand_in_files(
      {{"box.h", header + "template <class T> int Box::as() { return T().size(); }\n"},
       {"box.cpp", "#include \"box.h\"\n" + get}});
  EXPECT_EQ(case_verdicts(result), "CE AC CE CE");
  EXPECT_THAT(about_case(result, 0), HasSubstr("undefined reference to 'Box::size()'"));
  EXPECT_THAT(about_case(result, 3), HasSubstr("box.h:2:"));
}

}  // namespace
}  // namespace judge::test::code_c
