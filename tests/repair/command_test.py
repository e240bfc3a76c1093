"""What `judge grade --repair` proves, and who is shown what."""

import json

from course import STATS, STATS_GENERATOR, WithRepairs, changed

SLIP = changed(STATS, ("x > best", "x < best"))
FIX = "x > best"


class Proof(WithRepairs):
    def test_a_mistake_that_only_new_inputs_show_is_mended_too(self):
        self.add_stats(makes_inputs=True)
        source = changed(SLIP, ("best = -1000", "best = 0"))
        one, four = (self.repair(source, "-j", jobs, "--budget", "300") for jobs in "14")
        self.assertEqual(list(self.edits(one)), [3, 8])
        self.assertEqual((one["repair"]["inputs_passed"], one["repair"]["new_inputs"]), (503, 500))
        self.assertEqual(one["repair"], four["repair"])

    def test_a_hidden_case_is_never_used(self):
        self.add_stats()
        self.write("course/problems/stats/tests/secret.yaml",
                   'hidden: true\ncases:\n  - input: "1\\n-17"\n')
        result = self.repair(changed(STATS, ("best = -1000", "best = 0")), "--reveal")
        self.assertEqual(result["verdict"], "WA")
        self.assertNotIn("repair", result)
        self.assertIn("only hidden cases", result["repair_note"])

    def test_an_answer_is_not_copied_into_the_program(self):
        self.add_cases("square", [("12", "144")])
        self.add_cases("name", [("12", "twelve")])
        for problem, printed in [("square", "7"), ("name", "hello")]:
            result = self.repair(f'int puts();\nint main() {{ puts("{printed}"); }}\n',
                                 problem=problem)
            self.assertNotIn("repair", result)
            self.assertIn("No repair was found", result["repair_note"])

    def test_a_problem_with_few_inputs_is_proved_on_all_of_them(self):
        self.add_stats(makes_inputs=True)
        self.write("course/problems/stats/generator.c",
                   changed(STATS_GENERATOR, ("1 + rand() % 4", "1"), ("% 41", "% 5")))
        self.assertEqual(self.repair(SLIP)["repair"]["new_inputs"], 5)

    def test_a_generator_that_gives_nothing_new_proves_nothing(self):
        self.add_cases("square", [("12", "144")], 'generator: make.c\nstress: ["{seed}"]\n')
        self.write("course/reference/square.c", 'int puts();\nint main() { puts("144"); }\n')
        for generator, note in [('puts("12")', "no edit"), ("return 1", "of the course")]:
            self.write("course/problems/square/make.c",
                       f"int puts();\nint main() {{ {generator}; }}\n")
            result = self.repair('int puts();\nint main() { puts("7"); }\n', problem="square")
            self.assertNotIn("repair", result)
            self.assertIn(note, result["repair_note"])

    def test_a_right_program_gets_nothing_and_the_others_a_reason(self):
        self.add_stats()
        self.assertFalse({"repair", "repair_note"} & set(self.repair(STATS)))
        self.assertIn("does not compile", self.repair("int main() {")["repair_note"])
        self.assertIn("longer than 64 KB", self.repair(SLIP + "\n" * 70000)["repair_note"])

    def test_the_budget_ends_the_search_of_an_endless_program(self):
        self.add_stats()
        endless = changed(STATS, ("sum += x;", "for (volatile int k = 0;;) k = sum += x;"),
                          ("sum / n", "sum / n * 7"), ("best,", "n,"))
        result = self.repair(endless, "--budget", "0.2")
        self.assertEqual(result["verdict"], "TLE")
        self.assertIn("time for searching ran out", result["repair_note"])

    def test_a_bad_budget_is_refused(self):
        self.add_stats()
        self.write("stats.c", SLIP)
        for words in (["--budget", "5"], ["--repair", "--budget", "0"]):
            finished = self.judge("grade", "stats.c", *words)
            self.assertEqual(finished.returncode, 2)
            self.assertIn("--budget", finished.stderr)


class Readers(WithRepairs):
    def read(self, name):
        return (self.folder / name).read_text().replace("&gt;", ">").replace("&lt;", "<")

    def test_staff_get_the_edit_and_students_the_line(self):
        self.add_stats()
        self.write("class/s001/stats.c", SLIP)
        self.write("class/s002/stats.c", SLIP.replace("best = x;", "best = x; // <b>\x1b[2J"))
        self.write("class/s003/stats.c", changed(STATS, ("max %d", "Max %d")))
        plain = self.judge("grade", "class", "--format", "csv")
        finished = self.judge(
            "grade", "class", "--repair", "--feedback", "feedback", "--report", "class.html",
            "--report", "class.json", "--report", "class.md", "--report", "class.xml",
            "--report", "class.csv")
        self.assertEqual(finished.returncode, plain.returncode)
        self.assertEqual((self.folder / "class.csv").read_text(), plain.stdout)
        self.assertIn("+ if (x > best) best = x;", finished.stdout)
        self.assertIn("Repaired: 3 of 3 failing programs.", finished.stdout)
        self.assertNotIn("\x1b", finished.stdout)

        page = (self.folder / "class.html").read_text()
        self.assertNotIn("// <b>", page)
        groups = page.split('id="edits"')[1].split("</section>")[0]
        self.assertRegex(groups, r'(?s)class="count">2<.*>s001</a> .*>s002</a>')
        self.assertNotIn("s003", groups)
        self.assertIn(FIX, self.read("class.html"))

        merged = self.without_course("merge", "class.json", "--format", "json").stdout
        before, after = ([one["repair"] for one in json.loads(report)["submissions"]]
                         for report in (self.read("class.json"), merged))
        self.assertEqual(after, before)

        gradescope = self.judge("grade", "class/s001/stats.c", "--repair", "--format", "gradescope",
                                "--report", "one.html")
        self.assertIn(FIX, self.read("one.html"))
        feedback, = (self.folder / "feedback").glob("*s001*")
        for text in (self.read(feedback), self.read("class.md"), self.read("class.xml"),
                     json.loads(gradescope.stdout)["output"]):
            self.assertIn("Look at this line", text)
            self.assertNotIn(FIX, text)

    def test_the_server_gives_a_student_the_line_alone(self):
        self.add_stats()
        server = self.start()
        state = server.explain("s001", {"main.c": SLIP}, "stats")
        self.assertEqual(state["result"]["repair"]["edits"],
                         [{"file": "main.c", "line": 8, "before": "    if (x < best) best = x;"}])
        self.assertIn("Look at this line", state["html"])
        self.assertNotRegex(json.dumps(state), "x (>|&gt;) best|becomes")
        staff = server.get("staff", "/api/submissions/1")["result"]
        self.assertIn(FIX, staff["repair"]["edits"][0]["after"])
        server.stop()
        state = self.start("--show", "cases").get("s001", "/api/submissions/1?html=1")
        self.assertNotIn("repair", json.dumps(state).lower())
