"""Grades classes for the tests that read reports. Some students try to break the reports."""

import json
import os
import subprocess
from pathlib import Path

JUDGE = Path("build/bin/judge").resolve()
STUDENTS = 300
# As a C string: markup, workflow commands, a terminal escape, and bytes that are not UTF-8.
HOSTILE_OUTPUT = (
    r"</pre><script>document.title='hacked'</script><img/src=x>]]>&amp;```\n"
    r"::error::x ##[error]y \033[31m \303\050"
)
HOSTILE_NAME = '=1+1,"<img src=x>" | **합** _x_y_ [a](http://b.example) @c'


def program(statements):
    return (
        "#include <stdio.h>\nint main(void) {\n  long long a, b;\n"
        f'  if (scanf("%lld %lld", &a, &b) != 2) return 1;\n  {statements}\n}}\n'
    )


RIGHT = program(r'printf("%lld\n", a + b);')
# Student number n hands in SOURCES[n % 5], and gets VERDICTS[n % 5] and SCORES[n % 5].
SOURCES = [
    RIGHT,
    program(r'printf("%lld\n", a < 0 ? 0 : a + b);'),
    program(f'printf("{HOSTILE_OUTPUT}%c", 0);'),
    "#error </pre><img src=x> ##[error]z\n",
    RIGHT,
]
VERDICTS = ["AC", "WA", "WA", "CE", "AC"]
SCORES = [100, 80, 0, 0, 100]


def grade(folder, *arguments):
    """Runs `judge grade` on the class in `folder`. The last student hands in nothing."""
    name = HOSTILE_NAME.replace('"', '""')
    files = {
        "problems/sum/problem.yaml": "title: Sum\n",
        "problems/sum/tests/samples.yaml": "weight: 40\ncases: [{input: 1 2}, {input: -5 3}]\n",
        "problems/sum/tests/secret.yaml": "weight: 60\nhidden: true\ncases: [{input: 7654321 0}]\n",
        "reference/sum.c": RIGHT,
        "class/s001/<b>notes.pdf": "%PDF-1.4",
        "roster.csv": "id,name\n"
        + "".join(f's{n:03},"{name if n == 2 else ""}"\n' for n in range(1, STUDENTS + 1)),
    }
    files |= {f"class/s{n:03}/sum.c": SOURCES[n % 5] for n in range(1, STUDENTS)}
    grade_files(folder, files, *arguments)


LONG_INPUT = "-9 1\n" + "a line that no program reads\n" * 400
LONG_NAME = "a negative number first, and then a positive one that is too small to make up for it"


def grade_two_problems(folder, *arguments):
    """Grades a class of six on two problems that have many sets, with one doubt."""
    files = {"roster.csv": "id,name\ns1,José\ns2,\ns3,\ns4,\ns5,\ns6,\n"}
    for problem in ["add", "sum"]:
        tests = f"problems/{problem}/tests"
        files[f"problems/{problem}/problem.yaml"] = f"title: The {problem} of two long integers\n"
        files[f"reference/{problem}.c"] = RIGHT
        negatives = [{"input": f"-{n} 1"} for n in range(2, 14)]
        negatives[0]["name"] = LONG_NAME
        files[f"{tests}/negatives.yaml"] = json.dumps({"cases": negatives})
        files[f"{tests}/long.yaml"] = json.dumps({"cases": [{"input": LONG_INPUT}]})
        files[f"{tests}/strict.yaml"] = "scoring: all\ncases: [{input: 1 1}, {input: -20 1}]\n"
        files[f"{tests}/secret.yaml"] = "hidden: true\ncases: [{input: -7654321 0}]\n"
        for n, name in enumerate(["samples", "corner-cases", "random-small", "random-large"]):
            files[f"{tests}/{name}.yaml"] = f"cases: [{{input: {n} 100}}]\n"
    # s1, s3 and s5 make the same mistake, s4 skips a problem, and s6's encoding has to be guessed.
    for n in range(1, 7):
        files[f"class/s{n}/add.c"] = RIGHT
        files[f"class/s{n}/sum.c"] = SOURCES[1] if n % 2 else RIGHT
    del files["class/s4/sum.c"]
    files["class/s6/sum.c"] = program('puts("Сумма двух чисел равна нулю");').encode("cp1251")
    grade_files(folder, files, *arguments)


def grade_files(folder, files, *arguments):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)
    run = subprocess.run(
        [JUDGE, "grade", "class", "--roster", "roster.csv", *arguments],
        cwd=folder,
        env=os.environ | {"JUDGE_CACHE_DIR": str(folder / "cache")},
        capture_output=True,
        check=False,
    )
    assert run.returncode == 1, run.stderr
