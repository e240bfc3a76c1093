"""Gives each sample both to a JSON Schema validator and to `judge list`, which must agree."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import jsonschema
import yaml

PLACES = {
    "problem": "problems/p/problem.yaml",
    "test-set": "problems/p/tests/a.yaml",
    "course": "course.yaml",
}

GOOD = {
    "problem": [
        "",
        "{title: 7, aliases: [13460, marble], points: 12.5, withheld_points: 5, cases: []}",
        "limits: {time: 500ms, memory: 512MB, output: 8, python: {time: 5 s}}",
        "limits: {time: 1.5, memory: 1GiB}",
        "limits: {after_timeouts: {count: 3, time: 100ms}}",
        "{reference: a.c, validator: a.c, generator: a.c, stress: ['random {seed}']}",
        "validator: [a.c, {file: a.c, args: [-n, 5]}]",
        "compare: lines",
        "compare: {float: 1e-6, exact_integers: true, ignore_case: yes, mode: lines}",
        "compare: {absolute: 0.5, relative: 0}",
        "compare: {checker: a.c, protocol: kattis, args: -x 1}",
        "compare: {interactor: a.c}",
        "compare: {checker: a.c, interactor: a.c, full_score: 10}",
        "{languages: [cpp, python], submissions: {a.c: WA, b.c: [RE, MLE]}}",
        "cases: [{input: 1, output: 2}]",
        "{files: [a.h, '*.c'], provide: lib, build: {command: make, program: a}, io: {input: a}}",
        "{files: a.c, provide: {c: lib}}",
        "reference: lib",
    ],
    "test-set": [
        "[{input: 007}, {input: ~, output: no, name: 5}]",
        "[{input: 1, void: unfair}, {input: 2, void: no}, {generate: {seed}, count: 3, void: [3]}]",
        "[{input_file: ../a.c, output_file: ../a.c}]",
        "[{generate: 'random {seed}', count: 50}, {generate: {seed}}, {generate: [a, {seed}]}]",
        "{weight: 40, scoring: all, hidden: true, validator_args: small, cases: [input: 1]}",
        "{needs: [samples], compare: lines, provide: ../lib, memory_check: true, cases: [args: 1]}",
        "{compare: {checker: ../a.c}, cases: [{input: 1, weight: 2, exit_code: 1}]}",
        "[{files: {a: 1, b: {file: ../a.c}}, writes: [c]}, {files: [../lib], writes: {c: 1}}]",
        "[{code: f()}, {code: {c: f();}}, {matches: a+}, {forbid: [sort], require: while}]",
        "[{unit: ../a.c, tests: [a, b]}]",
    ],
    "course": [
        "",
        "{secret: any text, assignments: {hw1: [p], hw2: p}}",
        "{timezone: Asia/Seoul, assignments: {hw1: {problems: p, due: 2026-10-05 23:59}}}",
        "assignments: {hw1: {problems: [p], due: 2026-10-05T23:59:59+09:00, attempts: 20,"
        " opens: 2026-09-28 09:00, late: {per_day: 2.5%, once: 0, grace: 10 min, until: 1d 12h}}}",
        "languages: {cpp: {}, c: {flags: -O2 -Wall, extra_flags: [-lm]}}",
        "languages: {java: {time_factor: 2, extra_time: 1s, memory_factor: 1.5, extra_memory: 16}}",
        "languages: {rb: {name: Ruby, extensions: [.rb], package: ruby, run: [ruby, '{source}'],"
        " readable: [/opt], environment: {A: 1}}}",
    ],
}

BAD = {
    "problem": [
        "limits: {after_timeouts: 3}",
        "limits: {after_timeouts: {count: 3}}",
        "limits: {after_timeouts: {count: 0, time: 100ms}}",
        "limts: {}",
        "[title]",
        "title: [a]",
        "title:",
        "points: -1",
        "points: many",
        "limits: {time: fast}",
        "limits: {time: 2000}",
        "limits: {memory: 5s}",
        "limits: {tim: 1}",
        "limits: {python: {speed: 1}}",
        "validator: [{args: x}]",
        "stress: [x]",
        "compare: float",
        "compare: {flaot: 1}",
        "compare: {checker: a.c, interactor: a.c, protocol: kattis}",
        "compare: {checker: a.c, protocol: other}",
        "languages: []",
        "submissions: {a.c: JE}",
        "submissions: [a.c]",
        "cases: [{}]",
        "files: []",
        "provide: {}",
        "build: {command: make}",
        "io: {in: a}",
    ],
    "test-set": [
        "[]",
        "{weight: 1}",
        "[1]",
        "[{output: 1}]",
        "[{input: [1]}]",
        "[{input: 1, ouput: 2}]",
        "[{input: 1, generate: x}]",
        "[{input: 1, output: 1, output_file: ../a.c}]",
        "[{input: 1, count: 2}]",
        "[{input: 1, void: [1]}]",
        "[{generate: '{seed}', count: 3, void: 3}]",
        "[{generate: '{seed}', count: 3, void: [0]}]",
        "[{generate: '{seed}', count: 0}]",
        "[{generate: '{seed}', count: 1.5}]",
        "{scoring: some, cases: [input: 1]}",
        "{hidden: maybe, cases: [input: 1]}",
        "{weight: -1, cases: [input: 1]}",
        "{compare: {interactor: ../a.c}, cases: [input: 1]}",
        "[{exit_code: 256}]",
        "[{forbid: []}]",
        "[{input: 1, tests: [a]}]",
        "[{files: {a: {path: b}}}]",
    ],
    "course": [
        "secrets: x",
        "assignments: [p]",
        "assignments: {hw1: []}",
        "assignments: {hw1: [p, p]}",
        "assignments: {hw1: {due: 2026-10-05 23:59}}",
        "assignments: {hw1: {problems: p, due: 2026-10-05}}",
        "assignments: {hw1: {problems: p, attempts: 0}}",
        "assignments: {hw1: {problems: p, late: {once: 5%}}}",
        "assignments: {hw1: {problems: p, due: 2026-10-05 23:59, late: {once: 5}}}",
        "assignments: {hw1: {problems: p, due: 2026-10-05 23:59, late: {once: 101%}}}",
        "assignments: {hw1: {problems: p, due: 2026-10-05 23:59, late: {grace: 10}}}",
        "languages: {cpp: {flag: x}}",
        "languages: {cpp: {extra_time: soon}}",
        "languages: {pyton: {}}",
    ],
}


# Only the schema gets these. tests/course/load/adjustments_test.cpp checks the loader.
ADJUSTMENTS = {
    "": True,
    "[{student: 007, due: 2026-10-08 23:59, why: extension}, {student: s2, excused: false}]": True,
    "[{student: s1, problem: p, add: -5}, {student: s2, problem: p, file: a.c, score: 0}]": True,
    "[{group: [s1, s2], assignment: hw1}, {file: notes, ignore: true}]": True,
    "{student: s1, add: 1}": False,
    "[{student: s1}]": False,
    "[{add: 1}]": False,
    "[{student: s1, add: 10%}]": False,
    "[{student: s1, score: -1}]": False,
    "[{student: s1, score: 1, add: 1}]": False,
    "[{student: s1, excused: true, add: 1}]": False,
    "[{student: s1, file: a.c}]": False,
    "[{student: s1, due: 2026-10-08}]": False,
    "[{student: s1, group: [s2, s3], add: 1}]": False,
    "[{group: [s1]}]": False,
    "[{group: [s1, s2], add: 1}]": False,
}


class TimesAsText(yaml.SafeLoader):
    """Leaves times as text, as editors do."""


TimesAsText.add_constructor("tag:yaml.org,2002:timestamp", TimesAsText.construct_scalar)


def schema_accepts(kind, text):
    schema = json.loads(Path(f"schemas/{kind}.schema.json").read_text())
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema).is_valid(yaml.load(text, TimesAsText))


def loader_accepts(judge, kind, text):
    files = {
        "reference/p.c": "",
        "problems/p/a.c": "",
        "problems/p/lib/a.h": "",
        "problems/p/problem.yaml": "generator: a.c",
        "problems/p/tests/samples.yaml": "- input: 1",
        PLACES[kind]: text,
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(content)
        code = subprocess.run([judge, "list", "-C", folder], capture_output=True).returncode
    assert code in (0, 2), f"exit code {code} for {text}"
    return code == 0


def main(judge):
    faults = []
    for samples, wanted in ((GOOD, True), (BAD, False)):
        for kind, texts in samples.items():
            for text in texts:
                got = schema_accepts(kind, text), loader_accepts(judge, kind, text)
                if got != (wanted, wanted):
                    faults.append(f"{kind}: {text}: schema accepts {got[0]}, loader {got[1]}")
    for text, wanted in ADJUSTMENTS.items():
        if schema_accepts("adjustments", text) != wanted:
            faults.append(f"adjustments: {text}: schema accepts {not wanted}")
    for kind, pattern in (("problem", "*/problem.yaml"), ("test-set", "*/tests/*.yaml")):
        for file in [*Path("problems").glob(pattern), *Path("examples/problems").glob(pattern)]:
            if not schema_accepts(kind, file.read_text(encoding="utf-8")):
                faults.append(f"{file} does not fit its schema")
    sys.exit("\n".join(faults) or None)


main(sys.argv[1])
