"""Each kind of mistake gets its line, in each language."""

from course import STATS, WithRepairs, changed
from server import REPOSITORY

PRINT = 'printf("max %d, mean %.2f\\n", best, (double)sum / n);'
PYTHON = """\
n = int(input())
values = [int(input()) for _ in range(n)]
total = 0
for value in values:
    total += value
print(f"max {max(values)}, mean {total / n:.2f}")
"""
JAVA = """\
public class Main {
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int n = in.nextInt(), best;
    long sum = 0;
    best = -1000;
    for (int i = 0; i < n; i++) {
      final int x = in.nextInt();
      if (x > best) best = x;
      sum += x;
    }
    System.out.printf("max %d, mean %.2f%n", best, (double) sum / n);
  }
}
"""


class Edits(WithRepairs):
    def assert_undone(self, right, slips, name="main.c"):
        """The repair of each slip gives back the right program's line."""
        self.add_stats()
        for old, new in slips:
            with self.subTest(new):
                line = right[:right.index(old)].count("\n") + 1
                result = self.repair(changed(right, (old, new)), name=name)
                self.assertEqual(self.edits(result), {line: right.splitlines()[line - 1].strip()})

    def test_c(self):
        self.assert_undone(STATS, [
            ("x > best", "x < best"),
            ("best = x", "best = n"),
            ("sum = 0", "sum"),
            ("long long sum", "int sum"),
            ("sum += x", "sum =+ x"),
            ('"%d", &n', '"%d", n'),
            ("max %d, mean %.2f\\n", "Maximum: %d and %f"),
            ("%.2f", "%d"),
            ("return 0", "return best"),
        ])

    def test_python(self):
        self.assert_undone(PYTHON, [
            ("n = int(input())", 'n = int(input("How many? "))'),
            ("total += value", "total = value"),
            (":.2f", ""),
            ("total / n", "total // n"),
            ('f"max', '"max'),
            ("in values", "in valeus"),
        ], name="main.py")

    def test_three_lines_are_mended_and_a_removed_one_is_empty(self):
        self.add_stats()
        result = self.repair(changed(STATS, ("sum = 0;", 'sum = 0;\n  puts("n?");'), ("\\n", ""),
                                     ("sum += x", "sum = x")))
        self.assertEqual(self.edits(result), {5: "", 10: "sum += x;", 12: PRINT})
        self.assertEqual(result["repair"]["edits"][0],
                         {"file": "main.c", "line": 5, "before": '  puts("n?");', "after": ""})

    def test_a_separator_after_the_last_item(self):
        self.add_cases("count", [("1", "1"), ("3", "1 2 3")], "compare: exact\n")
        source = '#include <stdio.h>\nint main() {\n  int n;\n  scanf("%d", &n);\n' \
                 '  for (int i = 1; i <= n; i++)\n    printf("%d ", i);\n  puts("");\n}\n'
        self.assertEqual(list(self.edits(self.repair(source, problem="count"))), [6])

    def test_a_loop_that_never_ends_gets_its_counter(self):
        self.add_cases("total", [("1", "1"), ("4", "10")], "limits: {time: 100ms}\n")
        source = '#include <stdio.h>\nint main() {\n  volatile int n, i = 1, sum = 0;\n' \
                 '  scanf("%d", &n);\n  while (i <= n) {\n    if (i) sum += i;\n  }\n' \
                 '  printf("%d", sum);\n}\n'
        self.assertEqual(self.edits(self.repair(source, problem="total")),
                         {6: "if (i) sum += i; i += 1;"})

    def test_a_stream_gets_its_decimals(self):
        self.add_cases("third", [("1", "0.33"), ("30", "10.00")])
        source = "#include <iostream>\nint main() {\n  double x;\n  std::cin >> x;\n" \
                 "  std::cout << x / 3;\n}\n"
        self.assertEqual(list(self.edits(self.repair(source, name="a.cpp", problem="third"))), [5])

    def test_a_global_array_is_made_larger(self):
        self.add_cases("last", [("3", "2"), ("50", "49")])
        source = "#include <stdio.h>\nstruct { int a[10]; int n; } s;\nint main() {\n" \
                 '  scanf("%d", &s.n);\n  volatile int* a = s.a;\n' \
                 '  for (int i = 0; i < s.n; i++) a[i] = i;\n  printf("%d\\n", a[s.n - 1]);\n}\n'
        self.assertEqual(list(self.edits(self.repair(source, problem="last"))), [2])

    def test_the_edit_may_be_in_another_file_saved_on_windows(self):
        self.add_stats()
        main = changed(STATS, ("int main", '#include "pick.h"\nint main'),
                       ("if (x > best) best = x", "best = larger(best, x)"))
        self.write("work/main.c", main)
        self.write("work/pick.h", "\ufeff// é\r\nstatic int larger(int a, int b) {\r\n"
                   "  return a < b ? a : b;\r\n}\r\n")
        edit, = self.result_of("work", "-p", "stats", "--student", "s001")["repair"]["edits"]
        self.assertEqual((edit["file"], edit["line"], edit["before"]),
                         ("pick.h", 3, "  return a < b ? a : b;"))

    def test_a_function_is_repaired_by_its_code_cases(self):
        self.write("course/problems/half/problem.yaml", "title: Half\nlanguages: [python]\n")
        self.write("course/problems/half/tests/calls.yaml",
                   "cases:\n  - {code: print(half(8)), output: 4}\n"
                   "  - {code: print(half(7)), output: 3}\n")
        result = self.repair("def half(n):\n    return n / 2\n", name="half.py", problem="half")
        self.assertEqual(self.edits(result), {2: "return n // 2"})

    def test_java_with_a_variable_that_gets_its_value_later(self):
        self.add_stats()
        result = self.repair(changed(JAVA, ("x > best", "x < best")), name="Main.java")
        self.assertEqual(self.edits(result), {9: "if (x > best) best = x;"})

    def test_the_bundled_samples_get_the_line_of_their_slip(self):
        self.folder.joinpath("course").rename(self.folder / "unused")
        self.folder.joinpath("course").symlink_to(REPOSITORY)
        for name, line in [("cap_of_nine", 28), ("cap_of_eleven", 28), ("n_and_m_swapped", 56),
                           ("wrong_marble_stepped_back", 38)]:
            with self.subTest(name):
                result = self.result_of(REPOSITORY / f"submissions/marble-escape/{name}.cpp",
                                        "--budget", "300")
                self.assertEqual(list(self.edits(result)), [line])
                self.assertEqual(result["repair"]["new_inputs"], 500)
