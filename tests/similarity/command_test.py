"""What `judge similar`, `judge grade --similar` and the server compare, and what they show."""

import json
import shutil

from classes import WithClass, flagged, students
from random_programs import DISGUISES, source

MARKUP = "<img src=x onerror=alert(1)>"


class Command(WithClass):
    def add_copy(self, student, program, folder="class"):
        self.write(f"{folder}/{student}/main.py", source(program, "python", DISGUISES))

    def test_three_copies_are_one_cluster(self):
        programs = self.write_class(20)
        for student, number in (("t1", 0), ("t2", 0), ("u", 1)):
            self.add_copy(student, programs[number])
        found = self.similar("class")
        self.assertEqual(flagged(found), [("s000", "t1"), ("s000", "t2"), ("s001", "u"),
                                          ("t1", "t2")])
        self.assertEqual([[one["student"] for one in cluster["members"]]
                          for cluster in found["clusters"]], [["s000", "t1", "t2"]])
        text = self.judge("similar", "class").stdout
        self.assertIn("! 100%  A cluster of 3: s000, t1, t2\n  ! 100%  s001 and u\n", text)
        self.assertNotIn("t1 and t2", text)
        self.assertLess(len(text.splitlines()), 15)
        self.assertNotRegex(text, "(?i)plagiar|cheat|copied|suspic")

    def test_top_and_the_default_list(self):
        programs = self.write_class(30)
        self.write("class/short/main.py", "print(1)\n")
        for number in range(25):
            self.add_copy(f"t{number}", programs[number])
        every = self.similar("class", "--top", "0")["pairs"]
        self.assertEqual(len({students(pair) for pair in every}), 56 * 55 // 2)
        scores = [pair["score"] for pair in every]
        self.assertEqual(scores, sorted(scores, reverse=True))
        for top in (1, 40):
            self.assertEqual(self.similar("class", "--top", str(top))["pairs"], every[:top])
        self.assertEqual(self.similar("class")["pairs"], every[:25 + 20])

    def test_starter_code_counts_for_nothing(self):
        starter = source(self.program(), "python", ["names"], 1)
        self.write_class(12)
        for student in ("t1", "t2"):
            self.write(f"class/{student}/main.py", starter + f"print({student[1]})\n")
        self.write("starter/lib/start.py", starter.replace("\n", "\r\n").encode("utf-16"))
        shutil.make_archive(self.folder / "starter", "zip", self.folder / "starter")
        self.assertEqual(flagged(self.similar("class")), [("t1", "t2")])
        for base in ("starter", "starter.zip", "starter/lib/start.py"):
            self.assertEqual(flagged(self.similar("class", "--base", base)), [])
        self.write("course/problems/sum/given/start.py", starter)
        self.write("course/problems/sum/problem.yaml", "provide: given\n")
        self.assertEqual(flagged(self.similar("class")), [])

    def test_what_the_whole_class_has_counts_for_nothing(self):
        start = "".join(source(self.program(), "python", ["names"], seed) for seed in range(4))
        programs = self.write_class(10, start=start)
        self.write("class/t/main.py", start + source(programs[0], "python", DISGUISES, 9))
        found = self.similar("class")
        self.assertEqual(flagged(found), [("s000", "t")])
        self.assertLess(found["pairs"][1]["score"], 0.3)

    def test_earlier_classes_are_compared_only_with_this_one(self):
        self.write_class(10)
        old = self.write_class(10, folder="old")
        self.add_copy("s001", old[1])
        self.add_copy("t", old[2], "old")
        found = self.similar("class", "--past", "old")
        self.assertEqual(flagged(found), [("s001", "s001")])
        self.assertEqual(found["pairs"][0]["b"],
                         {"student": "s001", "path": "old/s001/main.py", "past": True})
        repeated = self.similar("class", "--past=old", "--past=./old", "--past=class")
        self.assertEqual(repeated, found)
        self.assertEqual(len(self.similar("class", "--past", "old", "--top", "0")["pairs"]),
                         45 + 10 * 11)

    def test_groups_and_own_attempts_are_no_pairs(self):
        programs = self.write_class(10)
        self.write("class/s000/again.py", source(programs[0], "python", ["names"]))
        self.add_copy("t", programs[1])
        self.add_copy("u", programs[0])
        self.assertEqual(flagged(self.similar("class")), [("s000", "u"), ("s001", "t")])
        self.write("adjustments.yaml", "- {group: [s001, t]}\n")
        self.assertEqual(flagged(self.similar("class", "--adjustments", "adjustments.yaml")),
                         [("s000", "u")])
        rows = [f"s{number:03},{'one' * (number == 0)}\n" for number in range(10)]
        self.write("roster.csv", "id,team\n" + "".join(rows) + "t,\nu,one\n")
        found = self.similar("class", "--roster", "roster.csv", "--roster-group-column", "team")
        self.assertEqual(flagged(found), [("s001", "t")])
        self.write("roster.csv", "id,team\ns002,a\ns003,a\ns000,b\nu,b\n")
        self.write("adjustments.yaml", "- {group: [s003, u]}\n")
        found = self.judge("similar", "class", "--roster", "roster.csv", "--adjustments",
                           "adjustments.yaml", "--roster-group-column", "team", "--format", "json")
        self.assertEqual(flagged(json.loads(found.stdout)), [("s001", "t")])

    def test_a_download_needs_no_course_and_nothing_is_run(self):
        programs = [self.program() for _ in range(8)]
        for number, program in enumerate([*programs, programs[0]]):
            self.write(f"canvas/student{'abcdefghi'[number]}_10{number}_50{number}_Main.java",
                       source(program, "java"))
        self.write("canvas/studentj_109_509_work.rar", "Rar!")
        shutil.make_archive(self.folder / "download", "zip", self.folder / "canvas")
        finished = self.without_course("similar", "download.zip", "--format", "json")
        self.assertEqual(finished.returncode, 0)
        self.assertEqual(flagged(json.loads(finished.stdout)), [("100", "108")])
        self.assertRegex(finished.stderr, "work.rar: .*not compared")

    def test_mistakes_are_refused_and_overwrite_nothing(self):
        self.write_class(3)
        self.write_class(1, folder="old")
        self.write("empty/notes.txt", "")
        self.write("blank/s1/main.py", "")
        for words, message in (
            (["similar", "empty"], "nothing to compare"),
            (["similar", "class", "--base", "absent"], "no such file"),
            (["similar", "class", "--base", "empty"], "holds no source code"),
            (["similar", "class", "--past", "empty"], "nothing to compare with in empty"),
            (["similar", "class", "--top", "-1"], "--top"),
            (["similar", "class", "--report", "a.csv"], "use text, json or html"),
            (["similar", "class", "--report", "json=class/s000/main.py"], "would overwrite"),
            (["similar", "class", "--report", "a.c"], "use text, json or html"),
            (["similar", "blank"], "nothing to compare"),
            (["similar", "class", "--past=old", "--report=html=old/s000/main.py"], "overwrite"),
            (["grade", "class", "--similar", "--base=old", "--report=csv=old/s000/main.py"],
             "would overwrite"),
            (["grade", "class", "--base", "class"], "--similar"),
            (["grade", "class", "--similar", "--shard", "1/2"], "whole class"),
        ):
            with self.subTest(words=words):
                finished = self.judge(*words)
                self.assertEqual(finished.returncode, 2)
                self.assertIn(message, finished.stderr)

    def test_what_is_not_compared_gets_a_warning(self):
        self.write_class(2)
        self.write("class/t/main.py", "print(1)  # \0 x\n")
        self.write("class/u/main.py", "#" * 140_000 + "\nprint(1)\n")
        warnings = self.judge("similar", "class").stderr
        self.assertRegex(warnings, "t/main.py: .*not compared")
        self.assertRegex(warnings, "u/main.py: .*over 128 KB")

    def test_users_text_stays_text(self):
        text = source(self.program(), "python") + f"# {MARKUP}\x1b[2J\n"
        for student in (MARKUP, "\x1b[2J"):
            self.write(f"class/{student}/main.py", text)
        printed = self.judge("similar", "class", "--report", "page.html").stdout
        page = (self.folder / "page.html").read_text()
        self.assertIn("&lt;img src=x", page)
        self.assertNotIn("<img", page)
        self.assertIn("\\x1b[2J", printed)
        self.assertNotIn("\x1b", printed + page)

    def write_graded_class(self):
        """s000 and t are alike. s001 and s002 are not, and only they make a certain mistake."""
        programs = self.write_class(8)
        for number, program in enumerate([*programs, programs[0]]):
            answer = "a * b + 77" if number in (1, 2) else "0"
            body = source(program, "python").replace("print(", "str(")
            self.write(f"class/{'t' if number == 8 else f's{number:03}'}/main.py",
                       f"{body}a, b = map(int, input().split())\nprint({answer})\n")

    def test_grading_adds_the_same_pairs_and_rare_wrong_outputs(self):
        self.write_graded_class()
        finished = self.judge("grade", "class", "--similar", "--report", "all.json",
                              "--report", "all.html")
        self.assertIn("s001 and s002, with the same rare wrong output on 2 cases", finished.stdout)
        report = json.loads((self.folder / "all.json").read_text())
        same = {students(pair): pair.pop("same_outputs") for pair in report["pairs"]
                if "same_outputs" in pair}
        self.assertEqual(same, {("s001", "s002"): [{"case": "samples/1", "students": 2},
                                                   {"case": "samples/2", "students": 2}]})
        self.assertEqual(report["pairs"][:21], self.similar("class")["pairs"])
        self.assertEqual(flagged(report), [("s000", "t")])
        self.assertNotIn("7654321", json.dumps(report))

        self.assertIn("stands out", (self.folder / "all.html").read_text())
        for kind in ("json", "html"):
            self.assertEqual(self.judge("merge", "all.json", "--format", kind).stdout,
                             (self.folder / f"all.{kind}").read_text())
        self.write("adjustments.yaml", "- {group: [s000, t]}\n")
        self.assertIn("no account of groups",
                      self.judge("merge", "all.json", "--adjustments", "adjustments.yaml").stderr)

    def test_no_grade_changes_and_nothing_reaches_a_student(self):
        self.write_graded_class()
        outputs = []
        for options in ([], ["--similar"]):
            out = self.folder / f"out{len(options)}"
            reports = [f"--report={kind}={out}/{kind}"
                       for kind in ("csv", "junit", "markdown", "gradescope", "classroom50")]
            finished = self.judge("grade", "class", *options, *reports, "--feedback", out)
            outputs.append((finished.returncode, {f.name: f.read_text() for f in out.iterdir()}))
        self.assertEqual(len(outputs[0][1]), 9 + 5)
        self.assertEqual(outputs[0], outputs[1])
        self.assertNotRegex(outputs[1][1]["t.html"], "(?i)similar|alike|s000")

    def test_the_server_compares_the_attempts_that_count(self):
        server = self.start()
        self.assertEqual(server.get("staff", "/api/similar")["pairs"], [])
        one, other = self.program(), self.program()
        for who, program in (("s001", one), ("s001", one), ("s002", other), ("s003", one)):
            shown = server.grade(who, source(program, "python", ["names"], int(who[-1])))
        self.assertEqual(flagged(server.get("staff", "/api/similar")), [("s001", "s003")])
        self.assertIn("s001 Student A and s003 Student C",
                      server.ask("staff", "/api/similar?format=html").text)
        self.assert_refused(server.ask("staff", "/api/similar?format=csv"), 400)
        self.assertNotRegex(json.dumps(shown), "(?i)similar|s001")
