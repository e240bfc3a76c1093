"""That nothing is lost, and that nobody is held up."""

import http.client
import random
import resource
import sqlite3
import threading
import time
from contextlib import closing

from server import RIGHT, WRONG, WithCourse

ENDLESS = "while True: pass\n"


class Queue(WithCourse):
    def test_every_acknowledged_submission_gets_one_verdict_despite_kills(self):
        self.start().stop()
        with closing(sqlite3.connect(self.folder / "data/judge.sqlite")) as database:
            database.executescript("""
                CREATE TABLE given (attempt);
                CREATE TRIGGER note AFTER INSERT ON outcomes
                BEGIN INSERT INTO given VALUES (new.attempt); END""")
        chance, sources, port = random.Random(1), {}, 0
        for _ in range(8):
            server = self.start("--listen", f"127.0.0.1:{port}")
            port = server.port
            killer = threading.Timer(chance.uniform(0, 0.25), server.process.kill)
            killer.start()
            try:
                while True:
                    source = f"{RIGHT}# {time.time_ns()}\n"
                    answer = server.post(f"s00{len(sources) % 3 + 1}", source)
                    if answer.status == 202:
                        self.assertNotIn(answer.json()["id"], sources)
                        sources[answer.json()["id"]] = source
                    time.sleep(0.01)
            except (OSError, http.client.HTTPException):
                killer.join()
                server.process.wait()
                # A runner that was just being started holds the port for a moment longer.
                time.sleep(0.1)
        server = self.start()
        server.settle()
        self.assertTrue(sources)
        with closing(sqlite3.connect(self.folder / "data/judge.sqlite")) as database:
            given = [row[0] for row in database.execute("SELECT attempt FROM given")]
        for number, source in sources.items():
            result = server.get("staff", f"/api/submissions/{number}")["result"]
            self.assertEqual((result["verdict"], result["source"]), ("AC", source))
            self.assertEqual(given.count(number), 1)

    def test_a_failed_write_is_refused_and_loses_nothing(self):
        server = self.start()
        server.grade("s001", WRONG)
        before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (20_000, before[1]))
        for source in (RIGHT, "#" * 100_000):
            self.assert_refused(server.post("s001", source), 507, "nothing was saved")
        self.assertEqual(server.get("s001", "/api/problems/sum")["attempts_used"], 1)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
        self.assertEqual(server.grade("s001", RIGHT)["verdict"], "AC")

    def test_endless_loops_and_repeats_hold_up_nobody(self):
        self.write("course/problems/sum/problem.yaml", "limits: {time: 200ms}\n")
        self.write("course/problems/sum/tests/many.yaml",
                   "cases:\n" + "".join(f"  - input: {n} 0\n" for n in range(40)))
        self.write("course/course.yaml", "languages: {python: {time_factor: 1, extra_time: 0s}}\n")
        server = self.start("-j", "1")
        first = server.submit("s001", f"{ENDLESS}# {self.folder.name}\n")
        running = server.wait("s001", f"/api/submissions/{first}",
                              lambda now: now["progress"] and now["progress"]["done"] > 0)
        self.assertEqual((running["status"], running["progress"]["total"]), ("running", 42))
        self.assertEqual([server.post("s001", ENDLESS).status for _ in range(19)], [202] * 19)
        self.assert_refused(server.post("s001", ENDLESS), 429, "waiting")

        self.assertEqual(server.grade("s002", RIGHT)["verdict"], "AC")
        listed = server.get("s001", "/api/submissions")["submissions"]
        self.assertNotIn("done", [one["status"] for one in listed])
        self.assert_refused(server.ask("staff", "/api/archive"), 409, "still to be graded")
        grades = server.get("staff", "/api/report")["grades"]
        self.assertEqual([len(grade["doubts"]) for grade in grades], [1, 0, 0])
