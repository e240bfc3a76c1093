"""Grades a class of 300, some of whom try to break the reports, for the tests that read them."""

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
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    run = subprocess.run(
        [JUDGE, "grade", "class", "--roster", "roster.csv", *arguments],
        cwd=folder,
        env=os.environ | {"JUDGE_CACHE_DIR": str(folder / "cache")},
        capture_output=True,
        check=False,
    )
    assert run.returncode == 1, run.stderr
