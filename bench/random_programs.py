"""Random programs that run, in five languages, and copies of them in disguise."""

import random
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

EXTENSIONS = {"c": "c", "cpp": "cpp", "java": "java", "python": "py", "rust": "rs"}
DISGUISES = ("names", "comments", "layout", "order", "dead", "while")
VARIABLES = ("a", "b", "x", "y", "z")


@dataclass
class Statement:
    """An assignment, an "if" with its "else", or a "for". Its text has names as in "{a}"."""

    kind: str
    text: str
    counter: str = ""
    body: list["Statement"] = field(default_factory=list)
    otherwise: list["Statement"] = field(default_factory=list)


Program = list[list[Statement]]


def expression(chance: random.Random, names: list[str], depth: int = 2) -> str:
    if depth == 0 or chance.random() < 0.15:
        return f"{{{chance.choice(names)}}}" if chance.random() < 0.7 else str(chance.randint(1, 9))
    left, right = (expression(chance, names, depth - 1) for _ in range(2))
    digit = chance.randint(2, 9)
    return chance.choice([f"{left} + {right}", f"({left} + {right}) % {digit}",
                          f"{left} * {digit} + {right}"])


def block(chance: random.Random, size: int, counters: list[str], depth: int) -> list[Statement]:
    names = [*VARIABLES, *counters]
    statements = []
    for _ in range(size):
        kind = chance.choice(["set", "set", "if", "for"] if depth < 2 else ["set"])
        if kind == "set":
            target = chance.choice(VARIABLES[2:])
            text = f"{{{target}}} = ({expression(chance, names)}) % 1000"
            statements.append(Statement(kind, text))
        elif kind == "if":
            sign = chance.choice(["<", ">", "==", "!="])
            text = f"{{{chance.choice(names)}}} {sign} {expression(chance, names, 1)}"
            branches = (block(chance, chance.randint(least, 2), counters, depth + 1)
                        for least in (1, 0))
            statements.append(Statement(kind, text, "", *branches))
        else:
            counter = "ij"[depth]
            body = block(chance, chance.randint(1, 3), [*counters, counter], depth + 1)
            statements.append(Statement(kind, chance.choice(["{a}", "{b}", "10"]), counter, body))
    return statements


def random_program(chance: random.Random) -> Program:
    return [block(chance, chance.randint(3, 5), [], 0) for _ in range(chance.randint(3, 4))]


class Writer:
    def __init__(self, language: str, disguises: Collection[str], chance: random.Random) -> None:
        self.language, self.disguises, self.chance = language, disguises, chance
        self.is_python = language == "python"
        self.end = "" if self.is_python else ";"
        self.let = {"python": "", "rust": "let mut "}.get(language, "int ")
        self.indent = "\t" if "layout" in disguises else "    "
        self.names = {name: f"v{chance.getrandbits(32):x}" if "names" in disguises else name
                      for name in (*VARIABLES, "i", "j", "f0", "f1", "f2", "f3")}

    def nest(self, header: str, lines: list[str]) -> list[str]:
        inside = [self.indent + line for line in lines]
        if self.is_python:
            return [header + ":", *inside]
        return [header, "{", *inside, "}"] if "layout" in self.disguises else [
            header + " {", *inside, "}"]

    def test(self, keyword: str, condition: str) -> str:
        bare = self.language in ("python", "rust")
        return f"{keyword} {condition}" if bare else f"{keyword} ({condition})"

    def dead_code(self) -> list[str]:
        name, number = f"spare{self.chance.getrandbits(32):x}", self.chance.randint(0, 99)
        declared = f"{self.let}{name} = {self.names['x']} + {number}{self.end}"
        never = {"python": "False", "c": "0"}.get(self.language, "false")
        return self.chance.choice([
            [declared],
            [declared, f"{name} = {name} * 2{self.end}"],
            [declared, *self.nest(self.test("if", f"{name} > 5"), [f"{name} -= 1{self.end}"])],
            self.nest(self.test("if", never), [f"{self.names['y']} = {number}{self.end}"]),
        ])

    def loop(self, statement: Statement, stop: str) -> list[str]:
        name, body = self.names[statement.counter], self.lines(statement.body)
        if "while" in self.disguises:
            start = f"{name} = 0{self.end}"
            lines = self.nest(self.test("while", f"{name} < {stop}"),
                              [*body, f"{name} += 1{self.end}"])
            return [start, *lines] if self.is_python else ["{", self.let + start, *lines, "}"]
        headers = {"python": f"for {name} in range({stop})", "rust": f"for {name} in 0..{stop}"}
        usual = f"for (int {name} = 0; {name} < {stop}; {name}++)"
        return self.nest(headers.get(self.language, usual), body)

    def lines(self, statements: list[Statement]) -> list[str]:
        lines = []
        for statement in statements:
            text = statement.text.format(**self.names)
            if "comments" in self.disguises:
                lines.append(("#" if self.is_python else "//") + f" Now {statement.kind} (x).")
            if "dead" in self.disguises:
                lines += self.dead_code()
            if statement.kind == "set":
                lines += [text.replace(" ", "") + self.end, ""] if "layout" in self.disguises else [
                    text + self.end]
            elif statement.kind == "for":
                lines += self.loop(statement, text)
            else:
                lines += self.nest(self.test("if", text), self.lines(statement.body))
                if statement.otherwise:
                    lines += self.nest("else", self.lines(statement.otherwise))
        return lines

    def function(self, number: int, body: list[Statement]) -> list[str]:
        headers = {"python": "def {f}({a}, {b})", "rust": "fn {f}({a}: i32, {b}: i32) -> i32"}
        header = headers.get(self.language, "static int {f}(int {a}, int {b})")
        start = [f"{self.let}{self.names[name]} = 1{self.end}" for name in VARIABLES[2:]]
        result = "return {x} + {y} + {z}".format(**self.names) + self.end
        return self.nest(header.format(f=self.names[f"f{number}"], **self.names),
                         [*start, *self.lines(body), result])

    def parts(self, program: Program) -> Iterator[list[str]]:
        functions = [self.function(number, body) for number, body in enumerate(program)]
        calls = " + ".join(f"{self.names[f'f{n}']}(5, 7)" for n in range(len(program)))
        yield {"c": ["#include <stdio.h>"], "cpp": ["#include <iostream>"],
               "java": ["class Main {"]}.get(self.language, [])
        yield from reversed(functions) if "order" in self.disguises else functions
        header, line = {
            "c": ("int main(void)", f'printf("%d\\n", {calls});'),
            "cpp": ("int main()", f'std::cout << {calls} << "\\n";'),
            "java": ("public static void main(String[] args)", f"System.out.println({calls});"),
            "python": ('if __name__ == "__main__"', f"print({calls})"),
            "rust": ("fn main()", f'println!("{{}}", {calls});'),
        }[self.language]
        yield self.nest(header, [line]) + ["}"] * (self.language == "java")


def source(program: Program, language: str, disguises: Collection[str] = (), seed: int = 0) -> str:
    parts = Writer(language, disguises, random.Random(seed)).parts(program)
    return "\n\n".join("\n".join(lines) for lines in parts if lines) + "\n"
