"""Copies in disguise are found in a class of independent programs, and nothing else is."""

from classes import WithClass, flagged, students
from random_programs import DISGUISES, EXTENSIONS, source


class Disguises(WithClass):
    def test_disguised_pairs_rank_first_and_a_class_without_them_has_no_flags(self):
        ways = [[one] for one in DISGUISES] + [DISGUISES]
        for language, extension in EXTENSIONS.items():
            with self.subTest(language=language):
                programs = self.write_class(30, language, language)
                self.assertEqual(flagged(self.similar(language)), [])

                for number, way in enumerate(ways):
                    copy = source(programs[number], language, way, number)
                    self.assertNotEqual(copy, source(programs[number], language))
                    self.write(f"{language}/t{number:03}/main.{extension}", copy)
                found = self.similar(language)
                planted = [(f"s{number:03}", f"t{number:03}") for number in range(len(ways))]
                first = found["pairs"][:len(ways)]
                self.assertEqual(sorted(map(students, first)), planted)
                self.assertEqual(flagged(found), planted)
                self.assertGreater(first[-1]["score"], 0.95)

    def test_a_disguise_keeps_what_a_program_does(self):
        program = self.program()
        self.write("plain.py", source(program, "python"))
        self.write("disguised.c", source(program, "c", DISGUISES))
        outputs = [self.judge("run", name, "-p", "sum") for name in ("plain.py", "disguised.c")]
        self.assertRegex(outputs[0].stdout, r"^\d+\n$")
        self.assertEqual(outputs[0].stdout, outputs[1].stdout)

    def test_a_program_that_is_split_into_files_is_found(self):
        programs = self.write_class(12, "c")
        head, first, *rest = source(programs[3], "c", ["names"]).split("\n\n")
        self.write("class/t/part.h", "// A header.\n\n" + first + "\n")
        self.write("class/t/main.c", "\n\n".join([head, '#include "part.h"', *rest]))
        pair = self.similar("class")["pairs"][0]
        self.assertEqual((students(pair), pair["score"]), (("s003", "t"), 1))
        own, copy = pair["matches"][0].values()
        self.assertEqual((own["file"], copy["file"]), ("main.c", "part.h"))
        # The function starts on line 3 of both files, and its first and last lines are everybody's.
        self.assertEqual(own["lines"], copy["lines"])
        self.assertTrue(3 < own["lines"][0] < own["lines"][1] < 2 + len(first.splitlines()))
        self.assertEqual(pair["matches"][-1]["b"]["file"], "main.c")

    def test_padding_with_functions_that_are_never_called_does_not_hide_a_copy(self):
        programs = self.write_class(12, "c")
        unused = [part for seed in (1, 2) for part in
                  source(self.program(), "c", ["names"], seed).split("\n\n")[1:-1]]
        self.write("class/t/main.c", source(programs[0], "c") + "\n".join(unused))
        found = self.similar("class")
        self.assertEqual(flagged(found), [("s000", "t")])
        self.assertGreater(found["pairs"][0]["score"], 0.7)

    def test_a_short_exercise_flags_nobody(self):
        solutions = [
            "n = int(input())\nt = 0\nfor i in range(n):\n    t += int(input())\nprint(t)\n",
            "n = int(input())\nprint(sum(int(input()) for _ in range(n)))\n",
            "import sys\nvalues = sys.stdin.read().split()[1:]\nprint(sum(map(int, values)))\n",
        ]
        for size in (3, 8, 60):
            for number in range(size):
                self.write(f"{size}/s{number}.py", solutions[(0, 0, 1, 0, 2, 1)[number % 6]])
            found = self.similar(str(size))
            self.assertEqual((flagged(found), found["clusters"]), ([], []))
            self.assertGreater(found["distributions"][0]["too_plain"], 0)
