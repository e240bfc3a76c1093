# One rule or one extreme size at a time, on boards that can be checked by eye.
weight: 15
cases:
  - name: smallest board, red beside the hole
    input: |
      3 5
      #####
      #ROB#
      #####
  - name: smallest board, blue follows red into the hole
    input: |
      3 5
      #####
      #ORB#
      #####
  - name: smallest board, blue falls in ahead of red
    input: |
      3 5
      #####
      #OBR#
      #####
  - name: smallest upright board, for N and M swapped
    input: |
      5 3
      ###
      #B#
      #O#
      #R#
      ###
  - name: smallest upright board, blue follows red into the hole
    input: |
      5 3
      ###
      #B#
      #R#
      #O#
      ###
  - name: smallest square board, where only blue can fall
    input: |
      4 4
      ####
      #RB#
      ##O#
      ####
  - name: blue falls in long after red has stopped
    input: |
      3 10
      ##########
      #OR.....B#
      ##########
  - name: blue in line with the hole but behind a wall
    input: |
      3 10
      ##########
      #O.R#...B#
      ##########
  - name: red falls in halfway along a column
    input: |
      10 3
      ###
      #R#
      #.#
      #.#
      #O#
      #.#
      #.#
      ###
      #B#
      ###
  - name: red crosses the widest board in one tilt
    input: |
      4 10
      ##########
      #R......O#
      ########B#
      ##########
  - name: red crosses the tallest board in one tilt
    input: |
      10 4
      ####
      #OB#
      #.##
      #.##
      #.##
      #.##
      #.##
      #.##
      #R##
      ####
  - name: neither marble can move, so the search ends at once
    input: |
      5 5
      #####
      #R#O#
      #####
      #B#.#
      #####
  - name: the hole is walled in, so the marbles roll for ever
    input: |
      7 7
      #######
      #R...##
      #....##
      #..B.##
      #######
      #....O#
      #######
  - name: blue is walled in and never moves
    input: |
      5 6
      ######
      #R..##
      ###.##
      #B#.O#
      ######
  - name: red is walled in, and only blue can reach the hole
    input: |
      5 6
      ######
      #R#B.#
      ###..#
      #O...#
      ######
  - name: red never stops in line with the hole
    input: |
      7 7
      #######
      #R....#
      #.....#
      #..O..#
      #.....#
      #....B#
      #######
  - name: red needs blue as a stop to line up with the hole
    input: |
      6 6
      ######
      #B..R#
      #....#
      #.O..#
      #....#
      ######
  - name: empty full-size board, where blue always gets to the hole first
    input: |
      10 10
      ##########
      #R......B#
      #........#
      #........#
      #........#
      #........#
      #........#
      #........#
      #.......O#
      ##########
  - name: empty full-size board, where the marbles never part
    input: |
      10 10
      ##########
      #O.......#
      #........#
      #........#
      #........#
      #........#
      #........#
      #........#
      #......BR#
      ##########
