"""The measurements of Python, Java, endless loops and a class that has them all."""

import itertools
import json
import shutil
from collections.abc import Callable
from pathlib import Path

import mixed_class
from lab import REPOSITORY, Command, Lab, Row, against, medians, require, run
from targets import PROBLEM, bundled_cases, bundled_course, sum_course

NAMES = {"python": "Python", "pypy": "PyPy", "cpp": "C++", "java": "Java"}
SUM_IN_JAVA = (REPOSITORY / "judge/toolchain/assets/sum.java").read_text()


def interpreter(name: str) -> str:
    """The real program, since a version manager's script on PATH would slow the baseline."""
    return run([name, "-c", "import sys; print(sys.executable)"]).output.strip()


def per_case(lab: Lab, source: Path, count: int, command: Command) -> list[float]:
    """Gives the judge's time for each case, and that of starting `command` on each input."""
    inputs = lab.write_cases(sum_course(lab, count))
    grade: Command = ("grade", "-C", lab.folder / "course", source, "-j", "1", "--fresh")
    lab.judge(*grade)
    spawn: Command = [lab.build / "bench/bench_spawn", *command, "--", *inputs[:100]]
    return medians(
        5,
        lambda: lab.judge(*grade).seconds / count,
        lambda: run(spawn).seconds / min(count, 100),
    )


def python(lab: Lab) -> list[Row]:
    rows = []
    for language, name, extension in (("python", "python3", "py"), ("pypy", "pypy3", "pypy")):
        if not shutil.which(name):
            continue
        source = lab.write(f"sum.{extension}", "print(sum(map(int, input().split())))\n")
        judge, alone = per_case(lab, source, 500, [interpreter(name), source])
        goal = {"at_most": 0.25} if language == "python" else {}
        what = f"One trivial case in {NAMES[language]}"
        rows.append(against(what, judge, f"starting `{name}`", alone, **goal))
    return rows


def java(lab: Lab) -> list[Row]:
    source = lab.write("java/Main.java", SUM_IN_JAVA)
    run(["javac", source])
    launcher = shutil.which("java") or "java"
    judge, alone = per_case(lab, source, 100, [launcher, "-cp", source.parent, "Main"])

    # A rule for the source is a case that runs nothing, which leaves the time of compiling.
    lab.write("rule/problems/sum/problem.yaml", json.dumps({"cases": [{"require": "main"}]}))
    edits = itertools.count()

    def compile_an_edit() -> float:
        source.write_text(mixed_class.student(next(edits), "java", "AC").text)
        return lab.judge("grade", "-C", lab.folder / "rule", source, "-j", "1").seconds

    compile_an_edit()
    compiling, javac = medians(7, compile_an_edit, lambda: run(["javac", source]).seconds)
    return [
        against("Compiling Java", compiling, "`javac`", javac, at_most=0.7),
        against("One trivial case in Java", judge, "a bare `java`", alone, at_most=1.05),
    ]


def endless(lab: Lab) -> list[Row]:
    course = bundled_course(lab)
    lab.judge("show", "-C", course, PROBLEM, "samples")
    settings = course / "problems" / PROBLEM / "problem.yaml"
    with_it = settings.read_text()
    without = "".join(line for line in with_it.splitlines(True) if "after_timeouts" not in line)
    rows = []
    for language in ("cpp", "python", "java"):
        text = mixed_class.student(1, language, "TLE").text
        source = lab.write(f"{language}/{mixed_class.FILE_NAMES[language]}", text)
        grade: Command = ("grade", "-C", course, "-p", PROBLEM, source, "--format", "json")
        settings.write_text(with_it)
        finished = lab.judge(*grade, "-j", "2", codes=(1,))
        verdicts = [c["verdict"] for c in json.loads(finished.output)["submissions"][0]["cases"]]
        require(set(verdicts) <= {"TLE", "SKIP"}, "a program that never ends did end")
        # The usual limit is timed on the first case alone. Two such cases can run at once.
        settings.write_text(without)
        first = lab.ask(*grade[:-2], "--fail-fast", "-j", "1")["submissions"][0]["cases"][0]
        usual = first["wall_ms"] / 1000 * verdicts.count("TLE") / 2
        what = f"An endless loop in {NAMES[language]}, `-j 2`"
        rows.append(against(what, finished.seconds, "without `after_timeouts`", usual, at_most=0.1))
    return rows


def time_in_shell(lab: Lab, student: mixed_class.Student, limit: float, cases: int) -> float:
    """Compiles a program and runs the loop. One that never ends is timed on one case."""
    source = lab.write(f"shell/{mixed_class.FILE_NAMES[student.language]}", student.text)
    program, compiling = source, 0.0
    start: Command = [interpreter("python3")]
    if student.language == "cpp":
        program, start, compiling = source.with_suffix(""), [], lab.compile(source).seconds
    elif student.language == "java":
        program, start = source.parent, ["java", "-cp", source.parent, "Main"]
        compiling = run(["javac", source]).seconds
    folder = lab.folder / ("one" if student.verdict == "TLE" else "cases")
    loop = run([REPOSITORY / "bench/loop.sh", program, folder, *start], LIMIT=str(limit))
    require((int(loop.output) == cases) == (student.verdict == "AC"), "the shell loop disagrees")
    return compiling + loop.seconds * (cases if student.verdict == "TLE" else 1)


def mixed(lab: Lab) -> list[Row]:
    course = bundled_course(lab)
    students = mixed_class.whole_class()
    for number, student in enumerate(students):
        lab.write(f"class/s{number:03}/{mixed_class.FILE_NAMES[student.language]}", student.text)
    grade: Command = ("grade", "-C", course, lab.folder / "class", "-p", PROBLEM, "-j", "2")
    seconds = lab.judge(*grade, codes=(1,)).seconds
    results = lab.ask(*grade)["submissions"]
    require([r["verdict"] for r in results] == [s.verdict for s in students], "wrong verdicts")
    limits = {r["language"]: r["limits"]["time_ms"] / 1000 for r in results}

    cases = bundled_cases(lab, course)
    lab.write_cases(cases)
    lab.write("one/0.in", cases[0][0])
    lab.write("one/0.ans", cases[0][1])
    shell = 0.0
    for language, never_ends in itertools.product(mixed_class.STUDENTS, (False, True)):
        alike = [s for s in students if (s.language, s.verdict == "TLE") == (language, never_ends)]
        sample = alike[: 1 if never_ends else 5 if language == "cpp" else 2]
        times = [time_in_shell(lab, one, limits[language], len(cases)) for one in sample]
        shell += sum(times) / len(sample) * len(alike)
    what = "A class of 100 in three languages, `-j 2`"
    return [against(what, seconds, "the shell loop", shell, faster_by=10)]


LANGUAGE_TARGETS: dict[str, Callable[[Lab], list[Row]]] = {
    "mixed": mixed,
    "python": python,
    "java": java,
    "endless": endless,
}
