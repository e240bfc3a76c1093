# More boards found by searching against planted mistakes; none is in a visible set.
weight: 20
hidden: true
cases:
  - name: catches giving up after 200 positions
    input: |
      10 10
      ##########
      #...#....#
      ##.....#.#
      #..#...B##
      #.##.R#..#
      #..#.#.#.#
      ##....#O.#
      #...#..#.#
      #.#..#..##
      ##########
  - name: catches missing blue falling in far behind red when tilting left
    input: |
      5 10
      ##########
      #O....#.##
      ##.B###..#
      ##....R.##
      ##########
  - name: catches overlooking red in the bottom left corner
    input: |
      10 10
      ##########
      ##.#.....#
      #.#..#...#
      #.##.##..#
      #....#B..#
      ##.###...#
      #........#
      ##.#.#.#.#
      #R.##.#.O#
      ##########
  - name: catches missing blue falling in ahead of red when tilting down
    input: |
      10 5
      #####
      #...#
      ###.#
      #...#
      #...#
      #O.##
      #R.##
      #...#
      #B.##
      #####
  - name: catches visited marks packed in base N
    input: |
      5 9
      #########
      #B...#..#
      #..#..R##
      #..O#..##
      #########
  - name: catches overlooking the hole in the top right corner
    input: |
      10 10
      ##########
      #..##.#.O#
      #....#..##
      #...#....#
      #.......R#
      #........#
      #.....#.##
      #........#
      #B.......#
      ##########
  - name: catches missing blue falling in right behind red when tilting down
    input: |
      10 5
      #####
      #####
      #####
      #...#
      #.###
      #.#.#
      #...#
      #.R##
      #OB##
      #####
  - name: catches blue falling only where it stops when tilting right
    input: |
      5 6
      ######
      #.O.##
      #.#..#
      #..BR#
      ######
  - name: catches missing blue falling in right behind red when tilting left
    input: |
      10 5
      #####
      ###.#
      #..##
      ##.##
      #R.##
      ##..#
      #..##
      ##B.#
      #O..#
      #####
  - name: catches missing blue falling in ahead of red when tilting right
    input: |
      6 10
      ##########
      #...#..O.#
      ##..#.B###
      #..#..##.#
      ##R...#.##
      ##########
  - name: catches overlooking blue in the top left corner
    input: |
      5 6
      ######
      #B...#
      #R.#O#
      ##...#
      ######
  - name: catches red rolling at most 6 cells when tilting left
    input: |
      10 10
      ##########
      #...#.#.R#
      #........#
      ##.#.#..##
      #...##.#.#
      #.......##
      ###.#....#
      #.....#.##
      #O.#..#.B#
      ##########
  - name: catches blue falling only where it stops when tilting up
    input: |
      10 9
      #########
      #.##....#
      #.#.R..B#
      #O#...#.#
      #.......#
      #.......#
      ##.....##
      ##....###
      #.....#.#
      #########
  - name: catches overlooking blue in the top right corner
    input: |
      10 10
      ##########
      ##...#..B#
      #.#...#..#
      #...#...##
      ##....R.##
      #....#...#
      #..#...#.#
      #.#O..#..#
      #..#..#.##
      ##########
  - name: catches red rolling at most 6 cells when tilting up
    input: |
      10 10
      ##########
      #.#....O.#
      ##......##
      #.......##
      ##...#...#
      #.......##
      #....#...#
      ##.#...B.#
      #..#.#.#R#
      ##########
  - name: catches overlooking the hole in the top left corner
    input: |
      5 10
      ##########
      #O.#.R..B#
      #..#.....#
      ##...#.#.#
      ##########
  - name: catches missing blue falling in behind red when tilting down
    input: |
      10 5
      #####
      ##..#
      #...#
      #..##
      #.#.#
      #...#
      ##BO#
      ##..#
      #R.##
      #####
  - name: catches missing blue falling in far behind red
    input: |
      10 10
      ##########
      #..#.....#
      #...#.#..#
      #......#.#
      #.###.#..#
      #....#...#
      #...B.##.#
      #.#....#.#
      #O#..#.R.#
      ##########
  - name: catches missing blue falling in right behind red when tilting right
    input: |
      10 10
      ##########
      ##.#.....#
      #....#R..#
      #..#...###
      #....#...#
      ##.#B###.#
      ###..#...#
      ##.#.....#
      #.......O#
      ##########
  - name: catches blue falling only where it stops when tilting left
    input: |
      10 10
      ##########
      ##.##.##.#
      #.#.#....#
      #.##R..#.#
      #..#.#.###
      #........#
      #.....#..#
      #...##...#
      ###...O.B#
      ##########
  - name: catches missing blue falling in behind red when tilting right
    input: |
      10 5
      #####
      #BRO#
      #...#
      ##..#
      #...#
      #.#.#
      #...#
      ##.##
      #...#
      #####
  - name: catches overlooking red in the ninth column
    input: |
      10 10
      ##########
      #.##.#..R#
      ##....#..#
      #.O#.....#
      ##...#.B##
      #.#....###
      #.#.##.#.#
      ###....#.#
      #...###..#
      ##########
  - name: catches a queue of only 300 positions
    input: |
      10 10
      ##########
      #.#..#...#
      #..#.B.###
      #..O#.R#.#
      #..#.....#
      ##......##
      #..#..#..#
      #...#..#.#
      #.#..#..##
      ##########
  - name: catches assuming that blue falls if in line with the hole
    input: |
      6 8
      ########
      ######.#
      #...#BO#
      ##....##
      #...R###
      ########
  - name: catches missing blue falling in ahead of red when tilting left
    input: |
      10 10
      ##########
      #O.......#
      #....#...#
      ##.......#
      #....#..##
      ##.#.#...#
      ##...B...#
      ###......#
      ###....#R#
      ##########
  - name: catches red rolling over the hole when tilting down
    input: |
      10 10
      ##########
      #.#.#.#..#
      #....R##.#
      #.#.##..##
      #O.###..##
      #B.##.#.##
      ###.#..###
      ####.....#
      ##.#.##..#
      ##########
  - name: catches accepting both marbles falling on move 9
    input: |
      10 8
      ########
      #.#.R..#
      #.#..#.#
      ##O.#.##
      #....###
      #..B#..#
      #..#...#
      ##...###
      ##.###.#
      ########
  - name: catches red jumping a hole right beside it when tilting right
    input: |
      10 6
      ######
      #.O..#
      #.##.#
      #....#
      #..B##
      ###.##
      #...##
      #R...#
      #...##
      ######
