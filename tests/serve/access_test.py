"""Who gets in, and what each may see."""

import base64
import json
import re
import stat

from server import ONLY_SMALL, REPOSITORY, RIGHT, WRONG, WithCourse, in_hours

PROGRAM = {"problem": "sum", "files": {"main.py": RIGHT}}
# Each route with its body, and its status for the owner of submission 1 and for another student.
ROUTES = [
    ("/api/me", None, 200, 200),
    ("/api/problems", None, 200, 200),
    ("/api/problems/sum", None, 200, 200),
    ("/api/submissions", PROGRAM, 202, 202),
    ("/api/submissions", None, 200, 200),
    ("/api/submissions/1", None, 200, 404),
    ("/api/submissions/1/files", None, 200, 404),
    ("/api/run", PROGRAM, 202, 202),
    ("/api/run", None, 200, 200),
    ("/api/class", None, 403, 403),
    ("/api/report", None, 403, 403),
    ("/api/similar", None, 403, 403),
    ("/api/archive", None, 403, 403),
    ("/api/links", None, 403, 403),
    ("/api/links", {"student": "s003"}, 403, 403),
    ("/api/regrade", {}, 403, 403),
]
MARKUP = "<img src=x onerror=alert(1)>'\"; DROP TABLE attempts; --"


class Access(WithCourse):
    def test_every_route_for_every_kind_of_person(self):
        source = (REPOSITORY / "judge/serve/routes/router.cpp").read_text()
        self.assertEqual(len(re.findall(r'Route\{"', source)), len(ROUTES))
        server = self.start()
        server.grade("s001", RIGHT)
        for path, body, for_owner, for_other in ROUTES:
            with self.subTest(path=path, body=body):
                for stranger in (None, "0" * 32, server.tokens["staff"][:-1], "' OR 1=1"):
                    self.assert_refused(server.ask(stranger, path, body), 401)
                for foreign in ({"Host": "other.test"}, {"Origin": "http://other.test"},
                                {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}):
                    self.assert_refused(server.ask("staff", path, body, foreign), 403)
                self.assertEqual(server.ask("s001", path, body).status, for_owner)
                self.assertEqual(server.ask("s002", path, body).status, for_other)
                server.settle()
                self.assertIn(server.ask("staff", path, body).status, (200, 202))
        listed = server.get("s002", "/api/submissions?student=s001")["submissions"]
        self.assertEqual([one["student"] for one in listed], ["s002"])
        self.assert_refused(server.ask(None, "/", headers={"Host": "other.test"}), 403)
        preflight = server.ask(None, "/api/me", method="OPTIONS")
        self.assertNotIn("access-control", str(preflight.headers).lower())

    def test_links_are_private_random_and_replaceable(self):
        server = self.start()
        tokens = dict(server.tokens)
        self.assertRegex(server.first_line, r"^Listening on http://127\.0\.0\.1:\d+\n$")
        self.assertEqual(set(tokens), {"s001", "s002", "s003", "staff"})
        self.assertEqual(len({token for token in tokens.values() if len(token) == 32}), 4)
        for file in [self.folder / "data", *(self.folder / "data").glob("[jl]*")]:
            self.assertEqual(stat.S_IMODE(file.stat().st_mode) & 0o077, 0, file)

        server.get("staff", "/api/links", {"student": "s001"})
        self.assert_refused(server.ask("s001", "/api/me"), 401)
        self.write("roster.csv", "id,name\ns001,Student A\ns002,Student B\ns004,Student D\n")
        server.get("staff", "/api/regrade", {})
        self.assert_refused(server.ask("s003", "/api/me"), 401)
        server.stop()
        again = self.start()
        self.assertEqual(again.tokens["s002"], tokens["s002"])
        for student in ("s001", "s004"):
            self.assertEqual(again.get(student, "/api/me")["student"], student)
        for token in [*tokens.values(), *again.tokens.values()]:
            self.assertNotIn(token, self.log() + server.second_line)

    def test_without_a_roster_there_is_one_person_on_loopback(self):
        refused = self.judge("serve", "--listen", "127.0.0.1:0", "--url", "https://judge.test")
        self.assertEqual(refused.returncode, 2)
        self.assertIn("only for this machine", refused.stderr)
        server = self.start(roster=False)
        self.assert_refused(server.ask(None, "/api/problems"), 401)
        self.assertEqual(server.grade("local", RIGHT)["verdict"], "AC")
        server.stop()
        # That link was printed, so it must not become one for staff.
        self.assert_refused(self.start().ask(server.tokens["local"], "/api/me"), 401)

    def test_only_open_assigned_problems_exist(self):
        for name in ("later", "draft"):
            self.add_problem(name)
        self.write("course/course.yaml", "assignments:\n  hw1: [sum]\n  all: [sum, later]\n"
                   f"  exam: {{problems: [later], opens: '{in_hours(1)}'}}\n")
        server = self.start()
        self.assertNotRegex(server.ask("s001", "/api/problems").text, "later|draft|exam")
        for name in ("later", "draft", "none"):
            program = {**PROGRAM, "problem": name}
            self.assert_refused(server.ask("s001", "/api/problems/" + name), 404)
            self.assert_refused(server.ask("s001", "/api/submissions", program), 404)
            self.assert_refused(server.ask("s001", "/api/run", program), 404)
        self.assertEqual(server.grade("staff", RIGHT, "later")["verdict"], "AC")
        self.assertEqual(server.totals("?assignment=exam"), {"s001": 0, "s002": 0, "s003": 0})
        server.stop()
        self.assert_refused(self.start("--assignment", "hw1").post("staff", RIGHT, "later"), 404)

    def test_no_file_of_the_course_but_pictures(self):
        self.write("course/problems/sum/a b.png", b"\x89PNG picture")
        self.write("course/outside.png", "7654321")
        (self.folder / "course/problems/sum/link.png").symlink_to("tests/secret.yaml")
        self.write("course/problems/sum/statement.md", "![a](a%20b.png) ![b](../../outside.png) "
                   "![c](link.png) ![d](tests/secret.yaml) <!-- 7654321 -->\n")
        server = self.start()
        problem = server.get("s001", "/api/problems/sum")
        self.assert_no_secret(problem)
        self.assertEqual(re.findall(r'base64,([^"]*)', problem["statement"]),
                         [base64.b64encode(b"\x89PNG picture").decode()])
        self.assertEqual([one["input"] for one in problem["examples"]], ["1 2\n", "30 40\n"])
        self.assertIn('the picture "link.png" is not shown', self.log())
        for path in ("/static/../data/links.csv", "/static/%2e%2e/roster.csv", "/roster.csv",
                     "/api/problems/sum/tests/secret.yaml", "/api/problems/..%2f..%2froster.csv"):
            self.assert_refused(server.ask("s001", path), 404)
        self.assert_refused(server.ask("s001", "/api/run", {**PROGRAM, "case": "secret/1"}), 404)

    def test_a_hidden_case_gives_only_its_verdict(self):
        server = self.start()
        echo = "import sys\nline = input()\nprint(line)\nsys.exit(line)\n"
        for source in (echo, ONLY_SMALL):
            state = server.explain("s001", source)
            self.assert_no_secret(state)
            hidden = state["result"]["cases"][-1]
            self.assertEqual(hidden, {"set": "secret", "number": 1, "name": "1", "message": "",
                                      "verdict": "RE" if source == echo else "WA"})
            self.assertNotRegex(state["html"].split("secret (hidden)")[1].split("</table")[0],
                                r"\d (ms|KB|MB)")
        self.assertIn("counterexample", state["result"])
        self.assertIn("cpu_ms", server.get("staff", "/api/submissions/2")["result"]["cases"][-1])
        # Otherwise the reference would give the answer to a hidden input that is guessed.
        ran = server.run("s001", WRONG, input="7654321 8765432")
        self.assertEqual(ran["output"], "3\n")
        self.assert_no_secret(ran)

    def test_show_limits_what_a_student_is_told(self):
        server = self.start("--show", "cases")
        state = server.grade("s001", WRONG)
        self.assertEqual(state["result"]["cases"][1]["expected"], "70\n")
        server.wait("staff", "/api/submissions/1", lambda now: "counterexample" in now["result"])
        self.assertNotIn("ounterexample", server.ask("s001", "/api/submissions/1?html=1").text)
        server.stop()
        server = self.start("--show", "verdict")
        state = server.get("s001", "/api/submissions/1?html=1")
        self.assertEqual((state["result"]["verdict"], state["result"]["score"]), ("WA", 20))
        self.assertNotRegex(json.dumps(state), "30 40|samples|ounterexample")
        self.assertEqual(server.get("s001", "/api/problems/sum")["examples"], [])
        self.assert_refused(server.ask("s001", "/api/run", {**PROGRAM, "case": "samples/1"}), 404)

    def test_a_program_cannot_read_the_servers_files(self):
        # Even a course that opens the folder around them must not open these.
        self.write("course/course.yaml",
                   f"languages:\n  python: {{readable: [{self.folder}]}}\n")
        self.write("open.txt", "may be read")
        server = self.start()
        for name in ("open.txt", "data/links.csv", "data/judge.sqlite", "roster.csv"):
            ran = server.run("s001", f"print(open({str(self.folder / name)!r}, 'rb').read())")
            self.assertEqual("PermissionError" in ran["errors"], name != "open.txt", ran)
        source = f'#include "{self.folder}/data/links.csv"\nint main() {{}}\n'
        log = server.grade("s001", {"main.c": source})["result"]["compile_log"]
        self.assertIn("Permission denied", log)

    def test_staff_are_warned_of_a_readable_reference(self):
        self.write("course/course.yaml", "languages: {python: {readable: [reference]}}\n")
        self.assertIn("can read this secret file", self.start().ask("staff", "/api/class").text)

    def test_users_text_stays_text(self):
        name = "=" + MARKUP
        self.write("roster.csv", 'id,name\ns001,"%s"\ns002,B\n' % name.replace('"', '""'))
        server = self.start()
        state = server.grade("s001", {MARKUP + ".py": f"print({MARKUP!r})\n"})
        self.assertEqual((state["name"], state["file_name"]), (name, MARKUP + ".py"))
        page = server.ask("staff", "/api/report?format=html").text
        for html in (state["html"], page):
            self.assertIn("&lt;img src=x", html)
            self.assertNotIn("<img src=x", html)
        self.assertEqual(server.links["s001"]["name"], "'" + name.replace("--", "'--"))
        injected = "/api/submissions?student=%27%20OR%20%271%27=%271"
        self.assertEqual(server.get("staff", injected)["submissions"], [])
        answer = server.ask("staff", "/api/report?assignment=x%0d%0aX-Added:%201")
        self.assertNotIn("X-Added", answer.headers)
