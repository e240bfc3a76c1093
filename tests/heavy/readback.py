"""Reads each report with a parser that shares no code with the judge."""

import csv
import json
import subprocess
import tempfile
import unittest
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

from report_class import HOSTILE_NAME, SCORES, STUDENTS, VERDICTS, grade

FORMATS = ["text", "json", "junit", "csv", "html", "markdown", "gradescope", "classroom50"]
EXPECTED = [(f"s{n:03}", VERDICTS[n % 5], SCORES[n % 5]) for n in range(1, STUDENTS)]
EXPECTED.append((f"s{STUDENTS}", "MISSING", 0))
TOTAL = sum(score for _, _, score in EXPECTED)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags = set()
        self.text = ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


class ReadBack(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        grade(cls.folder, *(f"--report={name}={name}" for name in FORMATS))

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8-sig")

    def test_no_format_commands_a_runner_or_shows_a_hidden_case(self):
        for name in FORMATS:
            with self.subTest(name):
                self.assertNotRegex(self.read(name), r"(?m)^\s*::|##\[|\x1b|\x00|7654321")

    def test_json(self):
        submissions = json.loads(self.read("json"))["submissions"]
        self.assertEqual([(s["student"], s["verdict"], s["score"]) for s in submissions], EXPECTED)
        self.assertEqual(submissions[1]["student_name"], HOSTILE_NAME)
        case = submissions[1]["cases"][0]
        self.assertTrue(case["output"].endswith("##[error]y \x1b[31m \ufffd(\0"))
        self.assertTrue(bytes.fromhex(case["output_hex"]).endswith(b"\xc3\x28\0"))

    def test_junit(self):
        root = ElementTree.parse(self.folder / "junit").getroot()
        for node in [root, *root]:
            for count, tag in [("tests", "testcase"), ("failures", "failure"), ("errors", "error")]:
                self.assertEqual(int(node.get(count)), len(list(node.iter(tag))))
        failed = [suite.get("failures") != "0" for suite in root]
        self.assertEqual(failed, [verdict != "AC" for _, verdict, _ in EXPECTED])
        names = [(case.get("classname"), case.get("name")) for case in root.iter("testcase")]
        self.assertEqual(len(names), len(set(names)))
        self.assertIn(HOSTILE_NAME, root[1].get("name"))
        self.assertIn("</pre><script>", next(root[1].iter("failure")).text)

    def test_csv(self):
        rows = list(csv.DictReader(self.read("csv").splitlines()))
        self.assertEqual([(r["student"], r["sum verdict"], int(r["total"])) for r in rows], EXPECTED)
        self.assertEqual(rows[1]["name"], "'" + HOSTILE_NAME)

    def test_markdown_as_github_renders_it(self):
        extensions = ["-e", "table", "-e", "autolink", "-e", "strikethrough"]
        command = ["cmark-gfm", "--unsafe", *extensions, self.folder / "markdown"]
        page = Page(subprocess.check_output(command, encoding="utf-8"))
        ours = "h2 p table thead tbody tr th td details summary pre code"
        self.assertEqual(page.tags, set(ours.split()))
        self.assertEqual(page.text.count(HOSTILE_NAME), 2)

    def test_gradescope(self):
        result = json.loads(self.read("gradescope"))
        self.assertEqual(result["score"], TOTAL)
        self.assertEqual(sum(test["score"] for test in result["tests"]), TOTAL)

    def test_classroom50(self):
        result = json.loads(self.read("classroom50"))
        self.assertNotIn("", result.values())
        self.assertEqual((result["score"], result["max-score"]), (TOTAL, 100 * STUDENTS))
        for test in result["tests"]:
            self.assertIsInstance(test["score"], int)
            self.assertTrue(0 <= test["score"] <= test["max-score"])


if __name__ == "__main__":
    unittest.main()
