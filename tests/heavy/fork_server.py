"""Usage: fork_server.py JUDGE BIN...

Grades a table of Python programs with and without the fork server, under PyPy and under the
Python in each folder BIN. Everything but the times and the memory must be the same.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

LIMITS = "{time: 400ms, memory: 200MB}"
# No answer is right, so that the report has each run's output. The last input is kept in a file.
CASES = [
    {"input": "1 2", "output": "?"},
    {"input": "3 4\n5 é\n", "args": ["a b", "", "é"], "output": "?"},
    {"input": "6 7\n" * 20_000, "output": "?"},
]
DEEP = "def f(n): return n and f(n - 1) + 1\n"
PROGRAMS = {
    "input": "print(input()); print(input())",
    "open_0": "print(len(open(0).read()))",
    "buffer": "print(sys.stdin.buffer.readline(), sys.stdin.tell(), sys.stdin.seekable())",
    "os_read": "print(os.read(0, 3), os.fstat(0).st_size, sys.stdin.readline())",
    "by_name": "open('/dev/stdout', 'w').write(open('/dev/stdin').readline())",
    "streams": "print(sys.stdin, sys.stdout, sys.stderr, sys.stdout.line_buffering, os.isatty(0))",
    "exit": "print(1); exit(3)",
    "exit_0": "print(1); sys.exit()",
    "exit_text": "raise SystemExit('bad')",
    "exit_cleared": "end = sys.exit; globals().clear(); __import__('sys').exit(4)",
    "os_exit": "print('lost'); os._exit(0)",
    "atexit": "import atexit; atexit.register(print, 'last'); atexit.register(lambda: 1 / 0)",
    "thread": "import threading, time\n"
    "threading.Thread(target=lambda: (time.sleep(0.05), print('late'))).start()",
    "thread_fails": "import threading; threading.Thread(target=lambda: 1 / 0).start()",
    "daemon": "import threading, time\n"
    "threading.Thread(target=time.sleep, args=[9], daemon=True).start(); print(1)",
    "thread_stack": "import threading; sys.setrecursionlimit(10**6)\n"
    + DEEP
    + "threading.stack_size(1 << 27); threading.Thread(target=lambda: print(f(20000))).start()",
    "recursion": DEEP + "sys.setrecursionlimit(10**6); print(f(20000))",
    "recursion_error": DEEP + "f(10**6)",
    "bad_limit": "sys.setrecursionlimit(1e6)",
    "seeded": "import random; random.seed(1); print(random.random(), list({'a', 'b', 'c'}))",
    "names": "print(__name__, os.path.relpath(__file__), sys.argv[0] == __file__, sys.argv[1:])\n"
    "print(sorted(globals()), sys.path[0] == os.getcwd(), len(sys.path), sorted(os.environ))",
    "modules": "print(sorted(sys.modules) if sys.implementation.name == 'cpython' else 0)",
    "stack": "import traceback; print(len(traceback.extract_stack()))",
    "ctypes": "import ctypes; ctypes.CDLL(None).printf(b'from C')",
    "unflushed": "sys.stdout.write('a'); sys.stdout.buffer.write(b'b'); sys.stderr.write('c')",
    "own_file": "def f(): pass\nout = open(1, 'w', closefd=False); out.write('kept')",
    "frozen": "import gc; out = open(1, 'w'); gc.freeze(); out.write('kept')",
    "own_stdout": "sys.stdout = open(1, 'w', closefd=False); print('kept')",
    "swapped": "print(1); sys.stdout = None",
    "wrapped": "class Out:\n  write = sys.stdout.write\n  def flush(self): pass\n"
    "sys.stdout = Out(); print(1)",
    "no_stdout": "print(1); del sys.stdout",
    "closed": "print(1); sys.stdout.close()",
    "closed_below": "print(1); os.close(1)",
    "finalizer": "class A:\n  def __del__(self): print('freed')\na = A(); os.b = A()",
    "generator": "def f():\n  try: yield\n  finally: print('closed')\ng = f(); next(g)",
    "weakref": "import weakref\nclass A: pass\n"
    "os.r = weakref.ref(a := A(), lambda _, write=os.write: write(1, b'gone'))",
    "exception": "def f(): return [][0]\nprint('before'); f()",
    "hook": "sys.excepthook = lambda *_: print('hooked'); 1 / 0",
    "interrupt": "raise KeyboardInterrupt",
    "abort": "os.abort()",
    "alarm": "import signal; signal.setitimer(signal.ITIMER_REAL, 0.01); signal.pause()",
    "memory": "rows = []\nwhile True: rows.append(b'x' * (1 << 24))",
    "one_block": "print(len([0] * 10**10))",
    "time": "while len(sys.argv) > 1: pass",
    "fork": "os.fork()",
    "wait": "os.wait()",
    "write": "open('file', 'w')",
}
INTERACTOR = """import sys
print(20, 22, flush=True)
sys.exit(0 if sys.stdin.readline().split() == ["42", "False"] else 1)
"""
TALKERS = {
    "answers": "print(sum(map(int, input().split())), sys.stdin.seekable(), flush=True)",
    "os_read": "print(sum(map(int, os.read(0, 99).split())), False)",
    "unflushed": "print(input()); input()",
    "crashes": "input(); 1 / 0",
}
# The one difference that is wanted, which shows that the fork server was used.
PROGRAMS["is_copy"] = "print(any(path.endswith('/ctypes') for path in sys.path_importer_cache))"


def grade(judge, top, language, bin_folder, forked):
    """Gives what must not differ, for each problem and program."""
    interpreter = "pypy3" if language == "pypy" else "python3"
    settings = {} if forked else {language: {"run": [interpreter, "-s", "-B", "{source}"]}}
    (top / "course.yaml").write_text(json.dumps({"languages": settings}))
    environment = {
        **os.environ,
        "JUDGE_CACHE_DIR": str(top / "cache"),
        "PATH": f"{bin_folder}:/usr/bin:/bin",
    }
    results = {}
    for problem in ("plain", "talk"):
        files = sorted((top / problem).iterdir())
        command = [judge, "grade", "-C", top, "-p", problem, "--language", language, *files]
        done = subprocess.run(
            [*command, "--format", "json"], env=environment, capture_output=True, check=False
        )
        assert done.stdout, done.stderr
        for submission in json.loads(re.sub(rb"0x[0-9a-f]+", b"0x", done.stdout))["submissions"]:
            assert len(submission["cases"]) > 0, submission
            for case in submission["cases"]:
                for measured in ("cpu_ms", "wall_ms", "memory_kb"):
                    del case[measured]
                case["message"] = case.get("message", "").split(", after ")[0]
            results[problem, Path(submission["path"]).stem] = submission["cases"]
    return results


def write_course(top):
    limits = f"limits: {{python: {LIMITS}, pypy: {LIMITS}}}\n"
    problems = {
        "plain": (PROGRAMS, f"cases: {json.dumps(CASES, ensure_ascii=False)}"),
        "talk": (TALKERS, "compare: {interactor: talk.py}\ncases: [{input: a}, {input: b}]"),
    }
    for problem, (programs, settings) in problems.items():
        (top / "problems" / problem).mkdir(parents=True)
        (top / "problems" / problem / "problem.yaml").write_text(limits + settings)
        (top / problem).mkdir()
        for name, text in programs.items():
            (top / problem / f"p_{name}.py").write_text(f"import os, sys\n{text}\n")
    (top / "problems/talk/talk.py").write_text(INTERACTOR)


def first_difference(forked, plain):
    for one, other in zip(forked, plain):
        for name in sorted({*one, *other}):
            if one.get(name) != other.get(name):
                return f"{name} is {one.get(name)!r}, not {other.get(name)!r}"
    return "no difference"


def main(judge, *folders):
    wrong = []
    with tempfile.TemporaryDirectory() as temporary:
        top = Path(temporary)
        write_course(top)
        for language, folder in [("pypy", "/usr/bin"), *(("python", f) for f in folders)]:
            forked, plain = (grade(judge, top, language, folder, way) for way in (True, False))
            assert len(forked) == len(PROGRAMS) + len(TALKERS)
            assert forked["talk", "p_answers"][0]["verdict"] == "AC"
            for key, cases in forked.items():
                if (cases != plain[key]) != (key[1] == "p_is_copy"):
                    difference = first_difference(cases, plain[key])
                    wrong.append(f"{language} in {folder}, {key}: {difference}")
    if wrong:
        sys.exit("\n\n".join(wrong))
    print(f"{len(PROGRAMS) + len(TALKERS)} programs do the same with and without the fork server.")


if __name__ == "__main__":
    main(*sys.argv[1:])
