"""`judge serve` under the load of a whole class, on loopback."""

import csv
import http.client
import json
import os
import statistics
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lab import REPOSITORY, Lab, Row, against, duration, require
from mixed_class import FILE_NAMES, student

STUDENTS = [f"s{number:03}" for number in range(300)]


@dataclass
class Server:
    pid: int
    port: int
    tokens: dict[str, str]
    waits: list[float] = field(default_factory=list)

    def memory_kb(self) -> int:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return next(int(line.split()[1]) for line in status.splitlines() if "VmRSS" in line)


class Browser:
    """One person's connection. It notes how long each answer takes."""

    def __init__(self, server: Server, who: str) -> None:
        self.server = server
        self.headers = {"Authorization": "Bearer " + server.tokens[who]}
        self.connection = http.client.HTTPConnection("127.0.0.1", server.port)

    def close(self) -> None:
        self.connection.close()

    def fetch(self, path: str, body: Any = None) -> bytes:
        started = time.perf_counter()
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
        self.connection.request(method, path, text, self.headers)
        response = self.connection.getresponse()
        content = response.read()
        self.server.waits.append(time.perf_counter() - started)
        require(response.status in (200, 202), f"{path} gave {response.status}")
        return content

    def grade(self, problem: str, files: dict[str, str], pause: Callable[[Any], float]) -> Any:
        added = json.loads(self.fetch("/api/submissions", {"problem": problem, "files": files}))
        while True:
            state = json.loads(self.fetch(f"/api/submissions/{added['id']}?html=1"))
            if state["status"] == "done":
                return state["verdict"], state["score"]
            time.sleep(pause(state))


@contextmanager
def serving(lab: Lab, course: Path, *options: str) -> Iterator[Server]:
    roster = lab.write("roster.csv", "id\n" + "\n".join(STUDENTS) + "\n")
    data = lab.folder / f"data-{lab.cache}"
    command = [str(lab.build / "bin/judge"), "serve", "-C", str(course), "--roster", str(roster),
               "--data", str(data), "--listen", "127.0.0.1:0", "-j", "2", *options]
    environment = os.environ | {"JUDGE_CACHE_DIR": str(lab.folder / lab.cache)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            port = int(process.stdout.readline().rsplit(":", 1)[1])
            rows = csv.DictReader((data / "links.csv").read_text().splitlines())
            tokens = {row["student"]: row["link"].rsplit("/", 1)[1] for row in rows}
            yield Server(process.pid, port, tokens)
        finally:
            process.terminate()


def files_of(number: int) -> dict[str, str]:
    language = ("cpp", "python")[number % 2]
    return {FILE_NAMES[language]: student(number, language, ("WA", "AC", "AC")[number % 3]).text}


def grade_in_batch(lab: Lab, cache: str) -> tuple[float, list[Any]]:
    lab.cache = cache
    with serving(lab, REPOSITORY):
        pass  # A server has its answers ready before the class comes, so the batch gets them too.
    finished = lab.judge("grade", "-C", REPOSITORY, lab.folder / "class", "-p", "marble-escape",
                         "-j", "2", "--format", "json", codes=(1,))
    results = json.loads(finished.output)["submissions"]
    return finished.seconds, [(result["verdict"], result["score"]) for result in results]


def watch_class(server: Server, ended: threading.Event) -> float:
    """Does what an open class page does, and returns the longest time that it took to load."""
    longest, due = 0.0, 0.0
    with closing(Browser(server, "staff")) as quick:
        while not ended.wait(2):
            quick.fetch("/api/class")
            if time.monotonic() < due:
                continue
            apart = Server(server.pid, server.port, server.tokens)
            with closing(Browser(apart, "staff")) as slow:
                slow.fetch("/api/report?format=html")
            longest = max(longest, apart.waits[0])
            due = time.monotonic() + max(3, 20 * apart.waits[0])
    return longest


def grade_on_server(server: Server) -> tuple[float, list[Any], float]:
    started = time.perf_counter()

    def take_part(number: int) -> Any:
        time.sleep(max(0, started + 60 * number / len(STUDENTS) - time.perf_counter()))
        with closing(Browser(server, STUDENTS[number])) as browser:
            for path in ("/", "/static/codemirror/lib/codemirror.js", "/api/me", "/api/problems",
                         "/api/problems/marble-escape"):
                browser.fetch(path)
            # The pages ask less often from far back in the queue.
            return browser.grade("marble-escape", files_of(number),
                                 lambda state: min(5, 0.4 + 0.1 * (state["ahead"] or 0)))

    ended = threading.Event()
    with ThreadPoolExecutor(len(STUDENTS) + 1) as threads:
        staff = threads.submit(watch_class, server, ended)
        try:
            results = list(threads.map(take_part, range(len(STUDENTS))))
            seconds = time.perf_counter() - started
        finally:
            ended.set()
    return seconds, results, staff.result()


def burst(lab: Lab) -> list[Row]:
    for number, who in enumerate(STUDENTS):
        for name, text in files_of(number).items():
            lab.write(f"class/{who}/{name}", text)
    before, expected = grade_in_batch(lab, "before")
    lab.cache = "served"
    with serving(lab, REPOSITORY) as server:
        seconds, results, class_page = grade_on_server(server)
    after, _ = grade_in_batch(lab, "after")
    require(results == expected, "the server's verdicts differ from those of `judge grade`")
    slow = statistics.quantiles(server.waits, n=100)[-1]
    batch = (before + after) / 2
    return [
        against("300 submissions to `judge serve`", seconds, "`judge grade`", batch, at_most=1.1),
        Row(f"The 99th percentile of its {len(server.waits):,} answers", duration(slow), "100 ms",
            slow / 0.1, at_most=1),
        Row("The slowest class page meanwhile", duration(class_page), "100 ms", class_page / 0.1),
    ]


def memory(lab: Lab) -> list[Row]:
    cases = "".join(f"  - input: {number} 1\n" for number in range(10))
    lab.write("course/problems/sum/problem.yaml", "cases:\n" + cases)
    lab.write("course/reference/sum.py", "print(sum(map(int, input().split())))\n")
    c_source = '#include <stdio.h>\nint main() { int a, b; scanf("%d %d", &a, &b); ' \
               'printf("%d\\n", a + b + WRONG); }\n'
    sizes = []
    with serving(lab, lab.folder / "course") as server:

        def take_part(number: int) -> None:
            wrong = number % 20 == 0
            source = c_source if number % 3 else "print(sum(map(int, input().split())) + WRONG)\n"
            name, comment = ("main.c", "//") if number % 3 else ("main.py", "#")
            files = {name: f"{source.replace('WRONG', str(int(wrong)))}{comment} {number}\n"}
            with closing(Browser(server, STUDENTS[number % len(STUDENTS)])) as browser:
                verdict, _ = browser.grade("sum", files, lambda state: 0.1)
                browser.fetch("/api/problems")
            require(verdict == ("WA" if wrong else "AC"), f"submission {number} got {verdict}")

        with ThreadPoolExecutor(12) as threads:
            for numbers in (range(1000), range(1000, 3000)):
                list(threads.map(take_part, numbers))
                sizes.append(server.memory_kb())
    first, last = (f"{size / 1024:.1f} MB" for size in sizes)
    return [Row("The server's memory after 3,000 submissions", last, f"after 1,000, {first}",
                sizes[1] / sizes[0], at_most=1.1)]


SERVER_TARGETS: dict[str, Callable[[Lab], list[Row]]] = {"serve": burst, "serve-memory": memory}
