"""Grades on a server, and that a batch gives the same."""

import json
import shutil
import sqlite3
from contextlib import closing

from server import ONLY_SMALL, REPOSITORY, RIGHT, WRONG, WithCourse, in_hours


class Term(WithCourse):
    def assign(self, hours, more=""):
        self.write("course/course.yaml", f"""\
timezone: Asia/Seoul
assignments:
  hw1:
    problems: [sum]
    due: '{in_hours(hours)}'
    late: {{per_day: 25%, until: 5d}}
    {more}
""")

    def move_back(self, attempt, days):
        with closing(sqlite3.connect(self.folder / "data/judge.sqlite")) as database, database:
            database.execute("UPDATE attempts SET handed_in = handed_in - ? WHERE id = ?",
                             (days * 86400, attempt["id"]))

    def assert_batch_agrees(self, server, *options):
        served = server.get("staff", "/api/report")
        self.write("class.zip", server.ask("staff", "/api/archive").body)
        batch = json.loads(self.judge("grade", "class.zip", "--roster", "roster.csv", "--format",
                                      "json", *options).stdout)
        self.assertEqual(batch["grades"], served["grades"])
        self.assertEqual(*[
            [(one["student"], one["problem"], one["verdict"], one.get("handed_in"),
              [file["name"] for file in one["files"]]) for one in report["submissions"]]
            for report in (batch, served)
        ])

    def test_the_best_attempt_after_its_penalty_counts(self):
        self.assign(-60)  # Work that comes now is 3 days late, and loses 75.
        server = self.start()
        self.move_back(server.grade("s001", ONLY_SMALL), 4)
        server.grade("s001", RIGHT)
        self.move_back(server.grade("s002", WRONG), 4)
        server.grade("s002", RIGHT)
        server.grade("s002", WRONG)
        self.assertEqual(server.totals(), {"s001": 40, "s002": 25, "s003": 0})
        own = server.get("s002", "/api/problems")
        problem = own["problems"][0]
        self.assertEqual((problem["score"], problem["counted"], problem["late"]), (25, 4, True))
        self.assertIn("loses 75%", problem["late_work"])
        self.assertEqual(own["assignments"][0]["changes"],
                         ["Late penalty for sum, -75: 3 days late"])
        self.assertIn("s002,Student B,100,AC,25,100,late",
                      server.ask("staff", "/api/report?format=csv").text)
        self.assert_batch_agrees(server, "--assignment", "hw1")

        self.assign(-24 * 8)
        self.assertEqual(server.get("staff", "/api/regrade", {})["regrading"], 0)
        self.assertIn("will not count", server.get("s001", "/api/problems/sum")["late_work"])
        self.assertEqual(server.totals(), {"s001": 0, "s002": 0, "s003": 0})

    def test_adjustments_apply_as_in_a_batch(self):
        self.assign(-1)
        self.write("roster.csv", "id,name\n" + "".join(f"s00{n},S{n}\n" for n in range(1, 7)))
        self.write("changes.yaml", "[]")
        server = self.start("--adjustments", "changes.yaml")
        for student in ("s001", "s002", "s004", "s005"):
            server.grade(student, RIGHT)
        server.grade("s004", ONLY_SMALL)
        server.grade("s005", ONLY_SMALL)
        server.grade("s003", ONLY_SMALL)
        self.write("changes.yaml", f"""\
- {{student: s001, due: '{in_hours(5)}', why: only for the first}}
- {{group: [s002, s003]}}
- {{student: s004, problem: sum, file: 5-s004-sum/main.py}}
- {{file: 4-s005-sum, ignore: true}}
- {{student: s006, assignment: hw1, score: 55}}
""")
        server.get("staff", "/api/regrade", {})
        totals = {"s001": 100, "s002": 75, "s003": 75, "s004": 15, "s005": 15, "s006": 55}
        self.assertEqual(server.totals(), totals)
        for student, total in totals.items():
            own = server.get(student, "/api/problems")
            self.assertEqual(own["assignments"][0]["total"], total)
            self.assertEqual("only for the first" in json.dumps(own), student == "s001")
        self.assertIsNone(server.get("s003", "/api/problems/sum")["counted"])
        grades = server.get("staff", "/api/report")["grades"]
        self.assertEqual([grade["doubts"] for grade in grades], [[]] * 6)
        self.assert_batch_agrees(server, "--assignment", "hw1", "--adjustments", "changes.yaml")
        self.write("changes.yaml", "- {student: s001, problem: sum, file: mail.py}\n")
        self.assert_refused(server.ask("staff", "/api/regrade", {}), 409, "no submission for sum")

    def test_names_in_the_archive_decide_nothing(self):
        self.add_problem("other")
        self.write("course/course.yaml", "assignments:\n  hw1: [sum, other]\n")
        server = self.start()
        main = "import helper\nprint(helper.add(*map(int, input().split())))\n"
        server.grade("s001", {"other.py": main, "helper.py": "def add(a, b): return a + b\n"})
        server.grade("s001", {"sum.py": main, "helper.py": "def add(a, b): return 3\n"}, "other")
        server.grade("s002", {"HW_s003_attempt_2020-01-01-00-00-00_other.py": RIGHT})
        server.grade("s002", {"1-s001-sum/main.py": WRONG, "judge-submissions.json": "{}"}, "other")
        # These have the shape of Canvas's names.
        server.grade("s003", {"lab_1_2_main.py": main.replace("helper", "lab_1_2_util"),
                              "lab_1_2_util.py": "def add(a, b): return a + b\n"})
        self.assertEqual(server.totals(), {"s001": 120, "s002": 120, "s003": 100})
        self.assert_batch_agrees(server, "--assignment", "hw1")

        shutil.unpack_archive(self.folder / "class.zip", self.folder / "unpacked")
        self.write("unpacked/judge-submissions.json", '{"format": 1, "submissions": [{}]}')
        self.assertIn("the list of submissions is damaged", self.judge("grade", "unpacked").stderr)

    def test_attempts_are_limited_for_each_student(self):
        self.assign(1, "attempts: 2")
        server = self.start()
        self.assertEqual([server.post("s001", WRONG).status for _ in range(2)], [202, 202])
        server.stop()
        server = self.start()
        self.assert_refused(server.post("s001", RIGHT), 429, "your 2 attempts")
        self.assertEqual(server.run("s001", RIGHT, input="2 2")["output"], "4\n")
        self.assertEqual(server.post("s002", RIGHT).status, 202)

    def test_regrading_needs_no_restart(self):
        self.add_problem("other")
        server = self.start()
        server.grade("s001", ONLY_SMALL)
        server.grade("s001", WRONG, "other")
        self.write("course/problems/sum/tests/secret.yaml", "cases: [")
        self.assert_refused(server.ask("staff", "/api/regrade", {}), 409, "secret.yaml")
        self.assertEqual(server.grade("s002", WRONG)["score"], 20)

        self.write("course/problems/sum/tests/secret.yaml", "weight: 60\ncases: [input: 5 5]\n")
        self.write("course/problems/sum/tests/samples.yaml",
                   "hidden: true\nweight: 40\ncases: [input: 1 2, input: 30 40]\n")
        self.assertEqual(server.get("staff", "/api/regrade", {})["regrading"], 2)
        self.assertNotIn("30 40", server.ask("s002", "/api/submissions/3").text)
        server.settle()
        self.assertEqual(server.totals(), {"s001": 120, "s002": 20, "s003": 0})

    def test_a_judge_error_is_no_grade_and_is_tried_again(self):
        self.write("course/problems/sum/tests/secret.yaml", "cases: [input_file: big.in]\n")
        self.write("course/problems/sum/tests/big.in", "5 5" + " " * 2_000_000 + "\n")
        server = self.start()
        server.grade("s001", WRONG)
        self.write("course/problems/sum/tests/big.in", "5 6" + " " * 3_000_000 + "\n")
        state = server.grade("s001", RIGHT + f"# {self.folder.name}\n")
        self.assertEqual((state["verdict"], state["result"]["message"]), ("JE", ""))
        self.assertIsNone(server.totals()["s001"])
        self.assertEqual(server.get("s001", "/api/problems/sum")["attempts_used"], 1)
        self.assertIn("failed on 1 submission", server.ask("staff", "/api/class").text)
        server.get("staff", "/api/regrade", {})
        server.settle()
        self.assertEqual(server.totals()["s001"], 100)

    def test_an_edit_that_was_not_taken_up_changes_no_grade(self):
        self.write("course/problems/sum/problem.yaml", "provide: given\n")
        self.write("course/problems/sum/given/constant.py", "ZERO = 0\n")
        self.write("course/lib/library.txt", "0")
        self.write("course/course.yaml", "languages: {python: {readable: [lib]}}\n")
        server = self.start()
        source = f"import constant\n{RIGHT[:-2]} + constant.ZERO)\n# {self.folder.name}\n"
        self.write("course/problems/sum/given/constant.py", "ZERO = 1\n")
        self.assertEqual(server.grade("s001", source)["verdict"], "AC")
        self.write("course/lib/library.txt", "10")
        self.assertEqual(server.grade("s002", RIGHT)["verdict"], "JE")

    def test_new_rules_for_files_leave_no_judge_error(self):
        server = self.start()
        files = {"main.py": "import helper\nprint(helper.add(*map(int, input().split())))\n",
                 "helper.py": "def add(a, b): return a + b\n", "scratch.py": ""}
        server.grade("s001", files)
        server.grade("s002", {"sum.py": RIGHT, "other.py": WRONG})
        for rule in ("[answer.py]", "['*.py']"):
            self.write("course/problems/sum/problem.yaml", f"files: {rule}\n")
            server.get("staff", "/api/regrade", {})
            server.settle()
            self.assertNotIn(None, server.totals().values())
            self.assertEqual(server.ask("staff", "/api/archive").status, 200)
        self.assertEqual(server.totals(), {"s001": 100, "s002": 100, "s003": 0})

    def test_staff_are_told_of_work_that_no_longer_counts(self):
        self.add_problem("other")
        self.write("changes.yaml", "[]")
        server = self.start("--adjustments", "changes.yaml")
        server.grade("s001", RIGHT, "other")
        self.write("roster.csv", "id,name\nS1,Student A\n")
        shutil.rmtree(self.folder / "course/problems/other")
        self.write("changes.yaml", "- {student: S1, handed_in: 2026-10-05 09:00}\n")
        self.write("course/course.yaml", "assignments:\n  hw1: [sum]\n"
                   f"  exam: {{problems: [sum], opens: '{in_hours(1)}'}}\n")
        warnings = json.dumps(server.get("staff", "/api/regrade", {})["warnings"])
        for part in ("no grade: s001", "not in the course: other", "later ones too", "hides it"):
            self.assertIn(part, warnings)

    def test_moodles_numbers_identify_nobody(self):
        sheet = "Identifier,Full name,Email address,Status,Grade,Maximum Grade\n" \
                "Participant {},Student A,s001@example.edu,,,100\n" \
                "Participant {},Student B,s002@example.edu,,,100\n"
        self.write("roster.csv", sheet.format(11, 12))
        server = self.start()
        server.grade("s001@example.edu", RIGHT)
        self.write("roster.csv", sheet.format(12, 11))
        server.get("staff", "/api/regrade", {})
        self.assertEqual(server.totals(), {"s001@example.edu": 100, "s002@example.edu": 0})

    def test_functions_arguments_and_files_in_a_run(self):
        self.write("course/problems/calls/problem.yaml", """\
cases:
  - {code: print(twice(2)), files: {data.txt: from the example}}
""")
        source = "import sys\ndef twice(n): return 2 * n\n"
        self.write("course/reference/calls.py", source)
        server = self.start()
        problem = server.get("s001", "/api/problems/calls")
        self.assertTrue(problem["takes_code"])
        ran = server.run("s001", source, "calls", case=problem["examples"][0]["case"], args=["x"],
                         code="print(twice(4), open('data.txt').read())")
        self.assertEqual(ran["output"].strip(), "8 from the example")
        self.assertEqual(server.run("s001", "import sys; print(sys.argv[1:])", args=["a b"])
                         ["output"], "['a b']\n")
        self.assertEqual(server.run("s001", "int main( {", name="a.c")["verdict"], "CE")

    def test_a_problem_opens_whatever_languages_the_course_adds(self):
        self.write("course/course.yaml", """languages:
  go: {extensions: [.go], run: "go run {source}"}
  perl: {extensions: [.pl], run: "perl {source}"}
""")
        languages = self.start().get("s001", "/api/problems/sum")["languages"]
        families = {one["id"]: one["family"] for one in languages}
        self.assertEqual([families[id] for id in ("java", "go", "perl")],
                         ["java", "other", "other"])

    def test_the_faulty_line_follows_the_verdict(self):
        source = '#include <stdio.h>\nint t[4];\nint main() {\n  int a, b;\n' \
                 '  scanf("%d %d", &a, &b);\n  printf("%d\\n", t[a] + 3);\n}\n'
        state = self.start().explain("s001", {"main.c": source})
        self.assertEqual(state["result"]["finding"]["line"], 6)
        self.assertIn('class="fault"', state["html"])

    def test_a_database_of_version_1_opens_whole(self):
        shutil.rmtree(self.folder / "course")
        shutil.copytree(REPOSITORY / "tests/data/server-database-1", self.folder,
                        dirs_exist_ok=True)
        server = self.start()
        saved = json.loads((self.folder / "answers.json").read_text())
        self.assertEqual(server.tokens, saved["tokens"])
        self.assertEqual(server.get("staff", "/api/report")["grades"], saved["grades"])
        for path, members in saved["routes"].items():
            answer = server.get("staff", path)
            for key, value in members.items():
                if key == "result":
                    answer[key] = {name: answer[key][name] for name in value}
                self.assertEqual(answer[key], value)
        self.assertEqual(server.submit("s001", RIGHT), 5)
        server.stop()

        with closing(sqlite3.connect(self.folder / "data/judge.sqlite")) as database:
            database.execute("PRAGMA user_version = 1000")
        refused = self.judge("serve", "--data", "data", "--listen", "127.0.0.1:0")
        self.assertIn("has version 1000", refused.stderr)
