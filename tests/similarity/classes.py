"""A folder with a course and a class in it, and the judge to compare them."""

import json
import random

from random_programs import EXTENSIONS, random_program, source
from server import WithCourse


def students(pair):
    return pair["a"]["student"], pair["b"]["student"]


def flagged(found):
    return sorted(students(pair) for pair in found["pairs"] if pair["flagged"])


class WithClass(WithCourse):
    def setUp(self):
        super().setUp()
        self.chance = random.Random(1)

    def program(self):
        return random_program(self.chance)

    def write_class(self, size, language="python", folder="class", start=""):
        """Writes independent programs for s000, s001 and so on, and returns them."""
        programs = [self.program() for _ in range(size)]
        for number, program in enumerate(programs):
            self.write(f"{folder}/s{number:03}/main.{EXTENSIONS[language]}",
                       start + source(program, language))
        return programs

    def similar(self, *words):
        finished = self.judge("similar", *words, "--format", "json")
        self.assertEqual((finished.returncode, finished.stderr), (0, ""))
        return json.loads(finished.stdout)
