# Boards found by searching against solutions with planted mistakes. Each catches many, and is
# named for one that few other boards catch.
weight: 20
cases:
  - name: catches visited marks packed in base M
    input: |
      10 5
      #####
      ##BO#
      ##..#
      #.R.#
      #.#.#
      #.#.#
      ##..#
      #####
      #####
      #####
  - name: catches a queue of only 400 positions
    input: |
      10 10
      ##########
      ##....#..#
      ##.#.....#
      #.#.B..#.#
      #....#.O##
      ##....R..#
      #...##..##
      #.#....#.#
      ##...#...#
      ##########
  - name: catches visited marks indexed by N instead of M
    input: |
      5 8
      ########
      #..BO#.#
      #.R##..#
      #......#
      ########
  - name: catches blue rolling at most 6 cells when tilting down
    input: |
      10 10
      ##########
      #R.......#
      #........#
      #.#....#.#
      #..#..#..#
      #...#...B#
      #.....##.#
      #..#....O#
      #...#....#
      ##########
  - name: catches a queue of only 500 positions
    input: |
      10 10
      ##########
      #..#O#...#
      #.#.....##
      #...#....#
      ##.BR.#..#
      #....#.#.#
      #.##....##
      #..#...###
      ##..#....#
      ##########
  - name: catches missing blue falling in far behind red when tilting up
    input: |
      10 5
      #####
      #...#
      #O..#
      #.BR#
      #..##
      #..##
      #..##
      #...#
      #..##
      #####
  - name: catches visited marks packed too tightly
    input: |
      10 10
      ##########
      ##.#.....#
      #.#..#..B#
      ####.##..#
      #....#...#
      ##.##....#
      #........#
      ##R#.#...#
      #..##.#.O#
      ##########
  - name: catches assuming that blue falls if in line with the hole when tilting left
    input: |
      5 10
      ##########
      #..OB.#.R#
      ##.#.....#
      #.#..###.#
      ##########
  - name: catches assuming that blue falls if in line with the hole when tilting down
    input: |
      9 5
      #####
      #...#
      ##R.#
      #...#
      #..##
      #B..#
      #.###
      #O.##
      #####
  - name: catches accepting both marbles falling on move 10
    input: |
      10 10
      ##########
      #..##...R#
      ##.....###
      ##..##..##
      ##.#.B#..#
      #.......##
      ###.##..##
      #.####.#.#
      #..#...O.#
      ##########
  - name: catches overlooking the hole in the bottom right corner
    input: |
      10 10
      ##########
      ##.#.....#
      #.##.#..B#
      ####.##..#
      #....#...#
      ##.##....#
      #........#
      ##.#.....#
      #R.##.#.O#
      ##########
  - name: catches overlooking blue in the bottom right corner
    input: |
      10 10
      ##########
      ###..#.#O#
      ###..##..#
      ####.#..##
      ##.#.#..##
      #..#.#.###
      ###R##.###
      #......###
      ##.....#B#
      ##########
  - name: catches overlooking red in the bottom right corner
    input: |
      10 10
      ##########
      #.#..O...#
      #.......##
      #..#.....#
      ##...#...#
      #........#
      #....#...#
      ##.#...B.#
      #..#.#.#R#
      ##########
  - name: catches blue rolling at most 6 cells when tilting right
    input: |
      6 10
      ##########
      #.#.#O...#
      #....##..#
      #..B.....#
      #..R.....#
      ##########
  - name: catches missing blue falling in far behind red when tilting down
    input: |
      10 10
      ##########
      ##...##.##
      ##.#..##.#
      #...##.#.#
      #..##.##.#
      #..#.###.#
      ##B.#.#.##
      #.O.##R..#
      ###....###
      ##########
  - name: catches overlooking blue in the bottom left corner
    input: |
      10 9
      #########
      ##....#.#
      #....R#.#
      ##.##...#
      #.....#.#
      #O#.#...#
      #.#....##
      #...#...#
      #B..#.###
      #########
  - name: catches overlooking red in the top right corner
    input: |
      10 10
      ##########
      ##.##...R#
      ##.#.##..#
      #.####.#.#
      #......#.#
      ##.#.....#
      ##.##.B###
      #.###..O.#
      #.####..##
      ##########
  - name: catches overlooking the hole in the bottom left corner
    input: |
      10 10
      ##########
      ##....##.#
      #..#..#..#
      #...#....#
      #.#......#
      #..B#R#..#
      #....#...#
      ##....#..#
      #O.......#
      ##########
  - name: catches assuming that blue falls if in line with the hole when tilting up
    input: |
      10 10
      ##########
      ###..#.#O#
      ###..##..#
      ####.#..##
      ##.#.#..##
      #..###.###
      ######.###
      #....R.###
      ###.....B#
      ##########
  - name: catches red jumping a hole right beside it when tilting up
    input: |
      10 10
      ##########
      ####..#.##
      #.#B...###
      #.#..##.##
      #.##.....#
      #.###O..##
      #.#...##.#
      ##..###..#
      #.#.....R#
      ##########
  - name: catches red jumping a hole right beside it when tilting down
    input: |
      10 10
      ##########
      ##....#.##
      #R..#....#
      ###.##.#O#
      #.#.##..B#
      ##.###.#.#
      #..#####.#
      ###.###..#
      ####..#.##
      ##########
  - name: catches a ring buffer of only 100 positions
    input: |
      10 10
      ##########
      #..#.....#
      #.#....#.#
      #...#...##
      ##.BR.#..#
      #..##.O#.#
      #...#.#..#
      #.##....##
      #..#.#...#
      ##########
  - name: catches assuming that blue falls if in line with the hole when tilting right
    input: |
      5 10
      ##########
      #.##B.####
      ##R#...#.#
      ##...#..O#
      ##########
  - name: catches red jumping a hole right beside it when tilting left
    input: |
      7 10
      ##########
      #..##.O..#
      #...#...##
      ##..#...##
      #.B##.#R##
      #.......##
      ##########
  - name: catches missing blue falling in far behind red when tilting right
    input: |
      9 10
      ##########
      #.......O#
      #......###
      #...##.#.#
      #........#
      #....#...#
      #B.#.#.R.#
      #.....#..#
      ##########
  - name: catches missing blue falling in ahead of red when tilting up
    input: |
      8 6
      ######
      #...##
      ##...#
      #ORB.#
      #...##
      #..###
      ###.##
      ######
