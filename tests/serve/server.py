"""A real `judge serve` on a free loopback port, with a small course, and a client for it."""

import csv
import http.client
import json
import os
import subprocess
import tempfile
import time
import unittest
from datetime import datetime, timedelta, timezone
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
JUDGE = Path(os.environ.get("JUDGE", REPOSITORY / "build/bin/judge"))

# No student may ever get one of these.
SECRETS = ["7654321", "16419753", "the-hidden-name", "REFERENCE-SOURCE", "REFERENCE-ERRORS"]
SUM = {
    "problem.yaml": """\
title: Sum
limits: {time: 1s}
generator: generator.py
stress: ["{seed}"]
""",
    "generator.py": "import random, sys\nrandom.seed(sys.argv[1])\n"
    "print(random.randint(0, 200), random.randint(0, 200))\n",
    "statement.md": "Add $a_1 + b_1$.\n",
    "tests/samples.yaml": "weight: 40\ncases:\n  - input: 1 2\n  - input: 30 40\n",
    "tests/secret.yaml": "weight: 60\nhidden: true\ncases:\n"
    "  - {name: the-hidden-name, input: 7654321 8765432}\n",
}
REFERENCE = """\
# REFERENCE-SOURCE
import sys
print("REFERENCE-ERRORS", file=sys.stderr)
print(sum(map(int, input().split())))
"""
RIGHT = "print(sum(map(int, input().split())))\n"
ONLY_SMALL = "print(sum(map(int, input().split())) % 100)\n"  # It earns 40.
WRONG = "print(3)\n"  # It earns 20.


def in_hours(hours):
    return (datetime.now(timezone.utc) + timedelta(hours=hours)).isoformat(timespec="seconds")


class Answer:
    def __init__(self, response):
        self.status, self.headers, self.body = response.status, response.headers, response.read()
        self.text = self.body.decode(errors="replace")

    def json(self):
        return json.loads(self.body)


class Server:
    def __init__(self, folder, options, wrapper=()):
        self.folder = folder
        command = [JUDGE, "serve", "-C", "course", "--data", "data", "--listen", "127.0.0.1:0"]
        if "--listen" in options:
            command = command[:-2]
        with open(folder / "log", "a") as log:
            self.process = subprocess.Popen(
                [*wrapper, *command, *options], cwd=folder, stdout=subprocess.PIPE, stderr=log,
                text=True,
            )
        self.first_line = self.process.stdout.readline()
        if not self.first_line:
            self.stop()
            raise AssertionError((folder / "log").read_text())
        self.port = int(self.first_line.rsplit(":", 1)[1])
        self.second_line = self.process.stdout.readline()
        self.tokens = {"local": self.second_line.strip().rsplit("/", 1)[1]}
        if "--roster" in options:
            self.read_links()

    def read_links(self):
        with open(self.folder / "data/links.csv", encoding="utf-8") as file:
            self.links = {row["student"]: row for row in csv.DictReader(file)}
        self.tokens = {who: row["link"].rsplit("/", 1)[1] for who, row in self.links.items()}

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
        self.process.wait()
        self.process.stdout.close()

    def ask(self, who, path, body=None, headers=(), method=None):
        headers = dict(headers)
        if who:
            headers["Authorization"] = "Bearer " + self.tokens.get(who, who)
        if isinstance(body, dict):
            body = json.dumps(body)
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method or ("GET" if body is None else "POST"), path, body, headers)
            return Answer(connection.getresponse())
        finally:
            connection.close()

    def get(self, who, path, body=None):
        answer = self.ask(who, path, body)
        assert answer.status in (200, 202), answer.text
        return answer.json()

    def post(self, who, files, problem="sum"):
        files = {"main.py": files} if isinstance(files, str) else files
        return self.ask(who, "/api/submissions", {"problem": problem, "files": files})

    def submit(self, who, files, problem="sum"):
        answer = self.post(who, files, problem)
        assert answer.status == 202, answer.text
        return answer.json()["id"]

    def wait(self, who, path, until=lambda state: state["status"] == "done"):
        for _ in range(6000):
            state = self.get(who, path)
            if until(state):
                return state
            time.sleep(0.02)
        raise AssertionError(f"{path} stays at {state}")

    def grade(self, who, files, problem="sum"):
        return self.wait(who, f"/api/submissions/{self.submit(who, files, problem)}?html=1")

    def explain(self, who, files, problem="sum"):
        path = f"/api/submissions/{self.submit(who, files, problem)}?html=1"
        return self.wait(who, path, lambda now: now["status"] == "done" and not now["explaining"])

    def run(self, who, source, problem="sum", name="main.py", **more):
        self.get(who, "/api/run", {"problem": problem, "files": {name: source}, **more})
        return self.wait(who, "/api/run")["result"]

    def settle(self):
        self.wait("staff", "/api/class", lambda now: now["waiting"] + now["running"] == 0)

    def totals(self, query=""):
        grades = self.get("staff", "/api/report" + query)["grades"]
        return {grade["student"]: grade["total"] for grade in grades}


class WithCourse(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        # A sanitizer writes its findings to the log.
        self.addCleanup(lambda: self.assertNotRegex(self.log(), "Sanitizer|runtime error:"))
        self.write("log", "")
        self.write("roster.csv", "id,name\ns001,Student A\ns002,Student B\ns003,Student C\n")
        self.add_problem("sum")

    def write(self, name, content):
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())

    def add_problem(self, name):
        for file, text in SUM.items():
            self.write(f"course/problems/{name}/{file}", text)
        self.write(f"course/reference/{name}.py", REFERENCE)

    def log(self):
        return (self.folder / "log").read_text()

    def start(self, *options, roster=True, wrapper=()):
        server = Server(self.folder, ["--roster", "roster.csv"] * roster + [*options], wrapper)
        self.addCleanup(server.stop)
        return server

    def judge(self, *words):
        return subprocess.run(
            [JUDGE, *words, "-C", "course"], cwd=self.folder, capture_output=True, text=True,
            timeout=120,
        )

    def without_course(self, *words):
        return subprocess.run([JUDGE, *words], cwd=self.folder, capture_output=True, text=True)

    def assert_refused(self, answer, status, part=""):
        self.assertEqual(answer.status, status, answer.text)
        self.assertIn(part, answer.json()["what"])
        self.assertTrue(answer.json()["fix"])

    def assert_no_secret(self, value):
        for secret in [*SECRETS, str(self.folder)]:
            self.assertNotIn(secret, json.dumps(value))
