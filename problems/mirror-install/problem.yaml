title: Installing Mirrors
aliases: [2151, mirror, 거울 설치, installing-mirrors]
points: 100
limits:
  time: 2s
  memory: 128MB
  output: 8MB
  after_timeouts: {count: 2, time: 100ms}
validator: validator.cpp
generator: generator.cpp
stress:
  - random 2-5 0-30 20-70 {seed}
  - far 3-6 0-30 20-70 {seed}
  - far 6-10 5-30 20-60 {seed}
  - far 10-20 5-30 10-50 {seed}
  - maze 5-15 75-100 0-50 {seed}
  - stairs 4-24 90-100 50 {seed}
  - maze 49-50 95-100 0-40 {seed}
  - far 50 0-30 3-90 {seed}
submissions:
  RayBfs.java: AC
  assumes_outer_walls.cpp: RE
  exhaustive_dfs.cpp: TLE
  freopen_left_in.cpp: WA
  no_visited_marks.cpp: MLE
  one_way_out_of_the_door.cpp: WA
  plain_queue.cpp: WA
  ray_bfs.c: AC
  ray_bfs.cpp: AC
  ray_bfs.py: AC
  ray_bfs.rs: AC
  turns_right_only.cpp: WA
  visited_without_direction.cpp: WA
  zero_one_bfs.cpp: AC
  zero_one_bfs.pypy: AC
