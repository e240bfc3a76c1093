title: Marble Escape 2
aliases: [13460, marble, 구슬 탈출 2, 구슬 탈출, marble-escape-2]
points: 100
limits:
  time: 2s
  memory: 512MB
  output: 8MB
  after_timeouts: {count: 2, time: 100ms}
validator: validator.cpp
generator: generator.cpp
stress:
  - random 3-6 5-7 0-30 {seed}
  - random 5-7 3-6 0-30 {seed}
  - random 5-10 5-10 5-35 {seed}
  - tilts 5-8 5-8 2-9 {seed}
  - tilts 6-7 6-7 10 {seed}
  - tilts 6-7 6-7 11 {seed}
  - tilts 9-10 9-10 6-12 {seed}
  - blue 4-7 5-7 2-8 {seed}
  - contact 5-7 4-7 2-8 {seed}
submissions:
  bfs.cpp: AC
  blue_falls_unnoticed.cpp: WA
  cap_of_eleven.cpp: WA
  cap_of_nine.cpp: WA
  compile_error.cpp: CE
  dfs_first_visit.cpp: WA
  n_and_m_swapped.cpp: WA
  prints_for_ever.cpp: OLE
  reads_past_last_row.cpp: WA
  red_only_visited.cpp: WA
  wrong_marble_stepped_back.cpp: WA
