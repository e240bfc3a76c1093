"""A course with small problems, and the judge to repair programs for them."""

import json

from server import WithCourse

# It reads n and then n numbers, and prints their largest and their mean.
STATS = """\
#include <stdio.h>
int main(void) {
  int n, x, best = -1000;
  long long sum = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) {
    scanf("%d", &x);
    if (x > best) best = x;
    sum += x;
  }
  printf("max %d, mean %.2f\\n", best, (double)sum / n);
  return 0;
}
"""
STATS_GENERATOR = """\
#include <stdio.h>
#include <stdlib.h>
int main(int count, char** words) {
  srand(atoi(words[count - 1]));
  int n = 1 + rand() % 4;
  printf("%d\\n", n);
  while (n--) printf("%d\\n", rand() % 41 - 20);
}
"""
STATS_TESTS = """\
cases:
  - input: "1\\n7"
  - input: "3\\n1\\n9\\n4"
  - input: "3\\n2000000000\\n2000000001\\n5"
"""


def changed(source, *pairs):
    for old, new in pairs:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


class WithRepairs(WithCourse):
    def add_stats(self, makes_inputs=False):
        generator = 'generator: generator.c\nstress: ["{seed}"]\n' if makes_inputs else ""
        self.write("course/problems/stats/problem.yaml",
                   "title: Stats\ncompare: exact\nlimits: {time: 300ms}\n" + generator)
        if makes_inputs:
            self.write("course/problems/stats/generator.c", STATS_GENERATOR)
        self.write("course/problems/stats/tests/visible.yaml", STATS_TESTS)
        self.write("course/reference/stats.c", STATS)

    def add_cases(self, name, cases, settings=""):
        self.write(f"course/problems/{name}/problem.yaml", f"title: {name}\n{settings}")
        listed = [{"input": given, "output": wanted} for given, wanted in cases]
        self.write(f"course/problems/{name}/tests/visible.yaml", json.dumps({"cases": listed}))

    def repair(self, source, *words, name="main.c", problem="stats"):
        self.write(name, source)
        return self.result_of(name, "-p", problem, *words)

    def result_of(self, *words):
        finished = self.judge("grade", *words, "--repair", "--format", "json")
        self.assertIn(finished.returncode, (0, 1), finished.stderr)
        return json.loads(finished.stdout)["submissions"][0]

    def edits(self, result):
        self.assertIn("repair", result, result.get("repair_note"))
        return {edit["line"]: edit["after"].strip() for edit in result["repair"]["edits"]}
