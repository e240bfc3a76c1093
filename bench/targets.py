"""One function for each measurement."""

import itertools
import json
import random
import shutil
from collections.abc import Callable
from pathlib import Path

import classroom
from lab import REPOSITORY, Lab, Row, against, medians, require, run

PROBLEM = "marble-escape"
SUM = """// {note}
#include <stdio.h>
int main(void) {{
  int a, b;
  return scanf("%d %d", &a, &b) != 2 || printf("%d\\n", a + b) < 0;
}}
"""


def sum_course(lab: Lab, count: int) -> list[tuple[str, str]]:
    cases = [(f"{n} {n * 7}\n", f"{n * 8}\n") for n in range(count)]
    listed = [{"input": text, "output": answer} for text, answer in cases]
    lab.write("course/problems/sum/problem.yaml", json.dumps({"cases": listed}, indent=1))
    return cases


def bundled_course(lab: Lab) -> Path:
    """A copy, since a case is added to it."""
    for part in ("problems", "reference"):
        shutil.copytree(REPOSITORY / part, lab.folder / "course" / part)
    return lab.folder / "course"


def bundled_cases(lab: Lab, course: Path) -> list[tuple[str, str]]:
    show = ("show", "-C", str(course), PROBLEM)
    sets = [lab.ask(*show, found["name"], "--reveal") for found in lab.ask(*show)["sets"]]
    return [(case["input"], case["expected"]) for found in sets for case in found["cases"]]


def per_case(lab: Lab) -> list[Row]:
    count = 1000
    inputs = lab.write_cases(sum_course(lab, count))
    source = lab.write("sum.cpp", SUM.format(note="trivial"))
    program = source.with_suffix("")
    lab.compile(source)
    grade = ("grade", "-C", str(lab.folder / "course"), str(source), "-j", "1", "--fresh")
    lab.judge(*grade)

    def loop(*wrapper: str) -> float:
        finished = lab.shell_loop(program, wrapper)
        require(int(finished.output) == count, "the shell loop failed a right program")
        return finished.seconds / count

    judge, floor = medians(
        5,
        lambda: lab.judge(*grade).seconds / count,
        lambda: run([lab.build / "bench/bench_spawn", program, "--", *inputs]).seconds / count,
    )
    what = "One trivial case"
    rows = [
        against(what, judge, "a bare spawn", floor, at_most=2),
        against(what, judge, "the shell loop", medians(3, loop)[0], faster_by=3),
    ]
    if wrapper := lab.bubblewrap():
        rows.append(against(what, judge, "a bubblewrap loop", loop(*map(str, wrapper))))
    return rows


def code_cases(lab: Lab) -> list[Row]:
    calls = [f"std::cout << {('twice', 'thrice', 'half')[n % 3]}({n});" for n in range(100)]
    cases = [{"code": call} for call in calls]
    lab.write("course/problems/f/problem.yaml", json.dumps({"cases": cases}, indent=1))
    some = "int twice(int n) { return 2 * n; }\nint thrice(int n) { return 3 * n; }\n"
    whole = some + "int half(int n) { return n / 2; }\n"
    lab.write("course/reference/f.cpp", whole)
    driver = lab.write("driver.cpp", f"#include <iostream>\n{whole}int main() {{ {calls[0]} }}\n")
    lab.judge("show", "-C", lab.folder / "course", "f", "main")
    runs = itertools.count()

    def grade(text: str, passing: int) -> float:
        # A copy of the cache, so that repeated edits earn no precompiled header.
        lab.cache = f"cache-{next(runs)}"
        shutil.copytree(lab.folder / "cache", lab.folder / lab.cache)
        source = lab.write("f.cpp", f"{text}// mine\n")
        words = ("grade", "-C", lab.folder / "course", source, "-j", "1", "--format", "json")
        finished = lab.judge(*words, codes=(0, 1))
        score = json.loads(finished.output)["submissions"][0]["score"]
        require(score == passing, f"{score} code cases passed, and not {passing}")
        return finished.seconds

    right, missing, one = medians(
        3, lambda: grade(whole, 100), lambda: grade(some, 67), lambda: lab.compile(driver).seconds
    )
    baseline = "g++ on one of them"
    return [
        against("100 `code` cases in C++", right, baseline, one, at_most=5),
        against("The same, with a function missing", missing, baseline, one, at_most=10),
    ]


def edit(lab: Lab) -> list[Row]:
    course = bundled_course(lab)
    source = lab.folder / "marble.cpp"
    text = classroom.solution(1, everything=True).text
    edits = itertools.count(1)

    def grade_an_edit() -> float:
        source.write_text(f"{text}int edit = {next(edits)};\n")
        return lab.judge("grade", "-C", course, source).seconds

    def from_nothing() -> float:
        shutil.rmtree(lab.folder / lab.cache, ignore_errors=True)
        return grade_an_edit()

    first, beside_first = medians(15, from_nothing, lambda: lab.compile(source).seconds)
    second, third = grade_an_edit(), grade_an_edit()
    later, compiler = medians(5, grade_an_edit, lambda: lab.compile(source).seconds)
    return [
        against("First verdict, from an empty cache", first, "g++ alone", beside_first, at_most=1.25),
        against("Second edit", second, "g++ alone", compiler, at_most=1.6),
        against("Third edit, which builds a header", third, "g++ alone", compiler, at_most=1.6),
        against("Each edit from the fourth on", later, "g++ alone", compiler, at_most=0.5),
    ]


def class_baselines(lab: Lab, files: list[Path], cases: int) -> dict[str, float]:
    """Times every fifth file, and scales up. A bubblewrap loop costs the same for each file."""
    sample = files[2::5]
    compiled = {file: lab.compile(file) for file in sample}
    compiling = 5 * sum(finished.seconds for finished in compiled.values())
    programs = [file.with_suffix("") for file in sample if compiled[file].code == 0]
    loops = [lab.shell_loop(program) for program in programs]
    require(max(int(loop.output) for loop in loops) == cases, "the shell loop passed nobody")
    times = {"the shell loop": compiling + 5 * sum(loop.seconds for loop in loops)}
    if wrapper := lab.bubblewrap():
        each = medians(3, lambda: lab.shell_loop(programs[0], wrapper).seconds)[0]
        times["a bubblewrap loop"] = compiling + 5 * len(programs) * each
    return times


def whole_class(lab: Lab) -> list[Row]:
    course = bundled_course(lab)
    solutions = classroom.whole_class()
    files = [lab.write(f"class/s{n:03}/marble.cpp", s.text) for n, s in enumerate(solutions)]
    grade = ("grade", "-C", str(course), str(lab.folder / "class"))

    def timed(jobs: int) -> float:
        return lab.judge(*grade, "-j", str(jobs), codes=(1,)).seconds

    lab.cache = "cache-1"
    serial = timed(1)
    lab.cache = "cache-2"
    first = timed(2)
    [again] = medians(5, lambda: timed(2))
    before = lab.ask(*grade)["submissions"]
    require([s["verdict"] for s in before] == [s.verdict for s in solutions], "wrong verdicts")
    cases = bundled_cases(lab, course)

    lab.write(f"course/problems/{PROBLEM}/tests/z.yaml", '- input: "3 6\\n######\\n#O.RB#\\n######"')
    extended = timed(2)
    after = lab.ask(*grade)["submissions"]
    # A case that ran again would have new timings.
    kept = all(new["cases"][: len(cases)] == old["cases"][: len(cases)] for old, new in zip(before, after))
    require(kept, "adding a case made others run again")

    lab.write_cases(cases)
    by_includes = sorted(zip(solutions, files), key=lambda pair: pair[0].includes)
    baselines = class_baselines(lab, [file for _, file in by_includes], len(cases))
    what = f"A class of 100, {len(cases)} cases each, `-j 2`"
    rows = [against(what, first, "the shell loop", baselines.pop("the shell loop"), faster_by=4)]
    return rows + [
        *(against(what, first, name, seconds) for name, seconds in baselines.items()),
        against(what, first, "`-j 1`", serial, faster_by=1.7),
        against("The class again, unchanged", again, "its first run", first, at_most=0.01),
        against("The class again, with one more case", extended, "its first run", first),
    ]


def scale(lab: Lab) -> list[Row]:
    sum_course(lab, 10)
    runs = []
    # The small class runs before and after the large one, since the machine's speed drifts.
    for count in (300, 300, 3000, 300, 300):
        for n in range(count):
            lab.write(f"class-{count}/s{n:04}/sum.c", SUM.format(note=n))
        lab.cache = f"cache-{len(runs)}"
        grade = ("grade", "-C", str(lab.folder / "course"), str(lab.folder / f"class-{count}"))
        runs.append(lab.judge(*grade, "-j", "2", watch_memory=True))
    many, few = runs.pop(2), runs[0]
    mean = sum(finished.seconds for finished in runs) / len(runs)
    memory = f"{many.peak_kb / 1024:.0f} MB", f"300 of them, {few.peak_kb / 1024:.0f} MB"
    return [
        against("3,000 submissions: time", many.seconds, "300 of them", mean, at_most=11),
        Row("3,000 submissions: memory", *memory, many.peak_kb / few.peak_kb, at_most=11),
    ]


def adjusted_class(lab: Lab, count: int) -> tuple:
    """Writes a Blackboard download in which every student has two attempts and an adjustment."""
    folder = lab.folder / f"term-{count}"
    ids = [f"s{n:04}" for n in range(count)]
    decisions = ("due: 2026-10-08 23:59", "add: 5", "score: 80", "problem: sum, add: -5")
    sheet = "Last Name,First Name,Username,hw1 [Total Pts: 20 Score] |1\n"
    lab.write(f"{folder.name}/sheet.csv", sheet + "".join(f"{id},Student,{id},7\n" for id in ids))
    entries = [f"- {{student: {id}, {decisions[n % 4]}}}\n" for n, id in enumerate(ids)]
    entries += [f"- {{group: [{ids[n]}, {ids[n + 1]}]}}\n" for n in range(0, count, 10)]
    lab.write(f"{folder.name}/adjustments.yaml", "".join(entries))
    for id, day in itertools.product(ids, (5, 6)):
        name = f"HW1_{id}_attempt_2026-10-0{day}-12-00-00_sum.c"
        lab.write(f"{folder.name}/download/{name}", SUM.format(note=day))
    return (
        *("grade", "-C", lab.folder / "course", folder / "download", "--assignment", "hw1"),
        *("--roster", folder / "sheet.csv", "--gradebook", folder / "sheet.csv"),
        *("--adjustments", folder / "adjustments.yaml", "--feedback", folder / "feedback"),
        *("--report", folder / "all.json", "--report", folder / "all.html", "-j", "2"),
    )


def grades(lab: Lab) -> list[Row]:
    sum_course(lab, 10)
    hw1 = {"problems": ["sum"], "due": "2026-10-05 23:59", "late": {"per_day": "10%"}}
    lab.write("course/course.yaml", json.dumps({"timezone": "UTC", "assignments": {"hw1": hw1}}))
    small, large = adjusted_class(lab, 300), adjusted_class(lab, 3000)
    lab.judge(*small)
    few, many = medians(5, lambda: lab.judge(*small).seconds, lambda: lab.judge(*large).seconds)
    few_kb, many_kb = (lab.judge(*each, watch_memory=True).peak_kb for each in (small, large))
    memory = f"{many_kb / 1024:.0f} MB", f"300 of them, {few_kb / 1024:.0f} MB"
    return [
        against("3,000 adjusted grades: time", many, "300 of them", few, at_most=11),
        Row("3,000 adjusted grades: memory", *memory, many_kb / few_kb, at_most=11),
    ]


def compare(lab: Lab) -> list[Row]:
    dice = random.Random(0)
    lines = (" ".join(str(dice.randrange(10**9)) for _ in range(10)) for _ in range(10_000))
    block = "\n".join(lines) + "\n"
    text = block * -(-(100 << 20) // len(block))
    expected = lab.write("expected", text)
    same = lab.write("same", text)
    respaced = lab.write("respaced", text.replace("\n", " \n"))

    def comparing(output: Path) -> float:
        return float(run([lab.build / "bench/bench_compare", expected, output]).output)

    tokens, identical, counting = medians(
        5,
        lambda: comparing(respaced),
        lambda: comparing(same),
        lambda: run(["wc", "-w", respaced], LC_ALL="C").seconds,
    )
    return [
        against("Comparing 100 MB by tokens", tokens, "`wc -w`", counting, at_most=0.75),
        against("Comparing 100 MB, the same bytes", identical, "`wc -w`", counting, at_most=0.1),
    ]


def start(lab: Lab) -> list[Row]:
    grade = ("grade", "-C", str(REPOSITORY), str(REPOSITORY / "submissions" / PROBLEM / "bfs.cpp"))
    lab.judge(*grade)
    version, cached, compiler = medians(
        21,
        lambda: lab.judge("--version").seconds,
        lambda: lab.judge(*grade).seconds,
        lambda: run(["g++", "--version"]).seconds,
    )
    return [
        against("`judge --version`", version, "`g++ --version`", compiler),
        against("A fully cached grade", cached, "`g++ --version`", compiler),
    ]


def audit(lab: Lab) -> list[Row]:
    course = bundled_course(lab)
    rows = []
    for problem in (PROBLEM, "mirror-install"):
        finished = lab.judge(
            "audit", "-C", course, problem, "--budget", "0", "--format", "json", codes=(0, 1)
        )
        mutants = len(json.loads(finished.output)["mutants"])
        plain = ["g++", "-O2", str(course / f"reference/{problem}.cpp"), "-o", str(lab.folder / "a")]
        [each] = medians(5, lambda: run(plain).seconds)
        what = f"An audit of `{problem}`, {mutants} mutants"
        rows.append(against(what, finished.seconds, "`g++ -O2` on each", each * mutants, at_most=0.5))
    return rows


TARGETS: dict[str, Callable[[Lab], list[Row]]] = {
    "case": per_case,
    "code": code_cases,
    "edit": edit,
    "class": whole_class,
    "scale": scale,
    "grades": grades,
    "compare": compare,
    "start": start,
    "audit": audit,
}
