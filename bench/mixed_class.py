"""A class that solves Marble Escape in Python, C++ and Java."""

import random
from dataclasses import dataclass

import classroom

PYTHON = """\
# {student}
import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())
board = [sys.stdin.readline().strip() for _ in range(n)]


def find(letter):
    return next((r, row.index(letter)) for r, row in enumerate(board) if letter in row)


def roll(r, c, dr, dc):
    steps = 0
    while board[r][c] != "O" and board[r + dr][c + dc] != "#":
        r, c, steps = r + dr, c + dc, steps + 1
    return r, c, steps


def solve():
    start = (*find("R"), *find("B"))
    queue, seen = deque([(start, 0)]), {{start}}
    while queue:
        (rr, rc, br, bc), depth = queue.popleft()
        if depth >= {most_tilts}:
            break
        for dr, dc in {steps}:
            r1, c1, red = roll(rr, rc, dr, dc)
            r2, c2, blue = roll(br, bc, dr, dc)
            if board[r2][c2] == "O":
                continue
            if board[r1][c1] == "O":
                return depth + 1
            if (r1, c1) == (r2, c2):
                if red > blue:
                    r1, c1 = r1 - dr, c1 - dc
                else:
                    r2, c2 = r2 - dr, c2 - dc
            if (r1, c1, r2, c2) not in seen:
                seen.add((r1, c1, r2, c2))
                queue.append(((r1, c1, r2, c2), depth + 1))
    return -1


print(solve())
"""

JAVA = """\
// {student}
import java.io.*;
import java.util.*;

public class Main {{
  static char[][] board;

  static int[] roll(int r, int c, int dr, int dc) {{
    int steps = 0;
    while (board[r][c] != 'O' && board[r + dr][c + dc] != '#') {{
      r += dr;
      c += dc;
      steps++;
    }}
    return new int[] {{r, c, steps}};
  }}

  static int solve(int[] start) {{
    boolean[][][][] seen = new boolean[10][10][10][10];
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(start);
    while (!queue.isEmpty()) {{
      int[] now = queue.poll();
      if (now[4] >= {most_tilts}) break;
      for (int[] d : new int[][] {steps}) {{
        int[] red = roll(now[0], now[1], d[0], d[1]), blue = roll(now[2], now[3], d[0], d[1]);
        if (board[blue[0]][blue[1]] == 'O') continue;
        if (board[red[0]][red[1]] == 'O') return now[4] + 1;
        if (red[0] == blue[0] && red[1] == blue[1]) {{
          int[] late = red[2] > blue[2] ? red : blue;
          late[0] -= d[0];
          late[1] -= d[1];
        }}
        if (seen[red[0]][red[1]][blue[0]][blue[1]]) continue;
        seen[red[0]][red[1]][blue[0]][blue[1]] = true;
        queue.add(new int[] {{red[0], red[1], blue[0], blue[1], now[4] + 1}});
      }}
    }}
    return -1;
  }}

  public static void main(String[] args) throws IOException {{
    {reader}
    board = new char[Integer.parseInt(in.{line}().split(" ")[0])][];
    int[] start = new int[5];
    for (int r = 0; r < board.length; {next_row}) {{
      if (board[r] == null) board[r] = in.{line}().toCharArray();
      for (int c = 0; c < board[r].length; c++) {{
        int at = board[r][c] == 'R' ? 0 : board[r][c] == 'B' ? 2 : -1;
        if (at >= 0) {{
          start[at] = r;
          start[at + 1] = c;
        }}
      }}
    }}
    System.out.println(solve(start));
  }}
}}
"""
JAVA_READERS = [
    ("Scanner in = new Scanner(System.in);", "nextLine"),
    ("BufferedReader in = new BufferedReader(new InputStreamReader(System.in));", "readLine"),
]
# For each language: how many students are right, are wrong, and never end.
STUDENTS = {"python": (31, 17, 2), "cpp": (18, 10, 2), "java": (13, 6, 1)}
FILE_NAMES = {"python": "marble.py", "cpp": "marble.cpp", "java": "Main.java"}


@dataclass
class Student:
    language: str
    verdict: str
    text: str


def student(number: int, language: str, verdict: str) -> Student:
    """Each number gives a different program. One that gets TLE loops on every input."""
    endless = verdict == "TLE"
    if language == "cpp":
        text = classroom.solution(number, everything=number % 5 == 0, verdict=verdict).text
        loop = "  for (volatile int r = 0; r < n;) {}\n" if endless else ""
        return Student(language, verdict, text.replace("  State start =", loop + "  State start ="))
    steps = str(random.Random(number).sample([(0, 1), (0, -1), (1, 0), (-1, 0)], 4))
    shared = {"student": f"s{number:03}", "most_tilts": 9 if verdict == "WA" else 10}
    if language == "python":
        text = PYTHON.format(**shared, steps=steps)
        loop = "while n > 0:\n    pass\n" if endless else ""
        return Student(language, verdict, text.replace("print(solve", loop + "print(solve"))
    reader, line = JAVA_READERS[number % 2]
    text = JAVA.format(
        **shared,
        steps=steps.translate(str.maketrans("[]()", "{}{}")),
        reader=reader,
        line=line,
        next_row="" if endless else "r++",
    )
    return Student(language, verdict, text)


def whole_class() -> list[Student]:
    kinds = [
        (language, verdict)
        for language, counts in STUDENTS.items()
        for verdict, count in zip(("AC", "WA", "TLE"), counts)
        for _ in range(count)
    ]
    random.Random(0).shuffle(kinds)
    return [student(number, *kind) for number, kind in enumerate(kinds)]
