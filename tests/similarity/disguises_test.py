"""Copies in disguise are found in a class of independent programs, and nothing else is."""

import json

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

    def test_a_main_that_calls_nothing_does_not_hide_the_functions(self):
        programs = self.write_class(12, "c")
        functions = source(programs[0], "c").rsplit("\n\n", 1)[0]
        self.write("class/s000/main.c", functions)
        self.write("class/t/main.c", functions + "\nint main(void) { return 0; }\n")
        self.assertEqual(self.similar("class")["pairs"][0]["score"], 1)
        self.write("class/t/main.c", "int main(void) { return 0; }\n")
        self.write("class/t/unused.c", functions)
        found = json.loads(self.without_course("similar", "class", "--format", "json").stdout)
        self.assertEqual(flagged(found), [("s000", "t")])

    def test_a_script_that_only_sets_variables_is_compared(self):
        text = "".join(f"v{n} = (a + {n}) * b[{n}] - len(c) // {n + 1}\n" for n in range(12))
        for student in "tu":
            self.write(f"class/{student}/main.py", text)
        self.write_class(6)
        self.assertEqual(flagged(self.similar("class")), [("t", "u")])

    def test_long_copies_stand_out_even_if_most_of_the_class_is_in_rings(self):
        programs = self.write_class(5)
        for number in range(4):
            self.write(f"class/t{number}/main.py",
                       source(programs[number % 2], "python") + f"print({number}, a, b)\n")
        self.assertEqual([len(one["members"]) for one in self.similar("class")["clusters"]], [3, 3])

    def test_nothing_stands_out_where_most_have_a_twin_by_chance(self):
        for number in range(60):
            kind = number % 12
            self.write(f"class/s{number}.py", "".join(
                f"print(a * {kind} + {line}, b - {kind})\n" for line in range(7)))
        found = self.similar("class")
        self.assertGreater(found["pairs"][0]["score"], 0.95)
        self.assertEqual(flagged(found), [])
        self.assertIn("nearly the same as", self.judge("similar", "class").stdout)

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
