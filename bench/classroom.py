"""Solutions to Marble Escape, written in the different ways that a class writes them."""

import random
from dataclasses import dataclass

SOLUTION = """\
// {student}
{preamble}{includes}
using namespace std;

struct Pos {{ int r, c; }};
struct State {{ Pos red, blue; int depth; }};
const int dr[4] = {{{row_steps}}}, dc[4] = {{{column_steps}}};
int n, m;
{board}
{seen}

int roll(Pos& p, int d) {{
  int steps = 0;
  while (board[p.r][p.c] != 'O' && board[p.r + dr[d]][p.c + dc[d]] != '#') {{
    p.r += dr[d];
    p.c += dc[d];
    steps++;
  }}
  return steps;
}}

int solve(State start) {{
  {queue}<State> q;
  q.{push}(start);
  while (!q.empty()) {{
    State now = q.front();
    q.{pop}();
    if (now.depth >= {most_tilts}) break;
    for (int d = 0; d < 4; d++) {{
      State s = now;
      s.depth++;
      int red = roll(s.red, d), blue = roll(s.blue, d);
      if (board[s.blue.r][s.blue.c] == 'O') continue;
      if (board[s.red.r][s.red.c] == 'O') return s.depth;
      if (s.red.r == s.blue.r && s.red.c == s.blue.c) {{
        Pos& late = red > blue ? s.red : s.blue;
        late.r -= dr[d];
        late.c -= dc[d];
      }}
      int code = ((s.red.r * {base} + s.red.c) * {base} + s.blue.r) * {base} + s.blue.c;
      if ({is_new}) q.{push}(s);
    }}
  }}
  return {impossible};
}}

int main() {{
  {read}
  State start = {{}};
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) {{
      if (board[r][c] == 'R') start.red = {{r, c}};
      if (board[r][c] == 'B') start.blue = {{r, c}};
    }}
  {write}
}}
"""

# The headers, the board, and how it is read and the answer written.
READERS = [
    (
        ["iostream"],
        "char board[12][12];",
        "cin >> n >> m;\n  for (int r = 0; r < n; r++) cin >> board[r];",
        "cout << solve(start) << endl;",
    ),
    (
        ["iostream", "string", "vector"],
        "vector<string> board;",
        "cin >> n >> m;\n  board.resize(n);\n  for (auto& row : board) cin >> row;",
        "cout << solve(start) << '\\n';",
    ),
    (
        ["cstdio"],
        "char board[12][12];",
        'scanf("%d %d", &n, &m);\n  for (int r = 0; r < n; r++) scanf("%s", board[r]);',
        'printf("%d\\n", solve(start));',
    ),
]
READER_WEIGHTS = [55, 20, 25]
MARKERS = [
    ([], "int seen[1 << 16];", "!seen[code]++"),
    (["set"], "set<int> seen;", "seen.insert(code).second"),
    (["map"], "map<int, int> seen;", "!seen[code]++"),
]
MARKER_WEIGHTS = [80, 12, 8]
# Included out of habit, with the chance of each.
HABITS = {
    "algorithm": 0.4,
    "vector": 0.35,
    "cstring": 0.2,
    "string": 0.15,
    "cmath": 0.1,
    "tuple": 0.1,
    "utility": 0.05,
    "stdio.h": 0.05,
}


@dataclass
class Solution:
    text: str
    verdict: str
    includes: list[str]


def solution(
    number: int, everything: bool, preamble: str = "", verdict: str = "AC"
) -> Solution:
    """Each number gives a different program. `everything` includes bits/stdc++.h alone."""
    dice = random.Random(number)
    reading, board, read, write = dice.choices(READERS, READER_WEIGHTS)[0]
    marking, seen, is_new = dice.choices(MARKERS, MARKER_WEIGHTS)[0]
    queue = "queue" if dice.random() < 0.85 else "deque"
    habits = [name for name, chance in HABITS.items() if dice.random() < chance]
    includes = ["bits/stdc++.h"] if everything else sorted({*reading, *marking, queue, *habits})
    steps = dice.sample([(0, 1), (0, -1), (1, 0), (-1, 0)], 4)
    text = SOLUTION.format(
        student=f"s{number:03}",
        preamble=preamble,
        includes="".join(f"#include <{name}>\n" for name in dice.sample(includes, len(includes))),
        row_steps=", ".join(str(row) for row, _ in steps),
        column_steps=", ".join(str(column) for _, column in steps),
        board=board,
        seen=seen,
        queue=queue,
        push="push" if queue == "queue" else "push_back",
        pop="pop" if queue == "queue" else "pop_front",
        most_tilts=9 if verdict == "WA" else 10,
        base=dice.randint(10, 16),
        is_new=is_new,
        impossible="IMPOSSIBLE" if verdict == "CE" else -1,
        read=read,
        write=write,
    )
    return Solution(text, verdict, includes)


def whole_class() -> list[Solution]:
    """100 files: 20 with bits/stdc++.h, 20 wrong, 3 that do not compile."""
    dice = random.Random(0)

    def dealt(*cards: str, otherwise: str) -> list[str]:
        return dice.sample([*cards, *[otherwise] * (100 - len(cards))], 100)

    verdicts = dealt(*["WA"] * 20, *["CE"] * 3, otherwise="AC")
    preambles = dealt(
        *["#define _CRT_SECURE_NO_WARNINGS\n"] * 8,
        *['#pragma GCC optimize("O3")\n'] * 2,
        *["#define MAX 11\n"] * 2,
        otherwise="",
    )
    return [solution(n + 1, n % 5 == 0, preambles[n], verdicts[n]) for n in range(100)]
