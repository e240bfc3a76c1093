# Houses found by searching against solutions with planted mistakes. Each catches many, and is
# named for one that few other houses catch.
weight: 15
cases:
  - name: catches rays that stop at a visited place when heading down
    input: |
      6
      .!#.!.
      !!..!.
      .!!.*.
      !!!*!#
      !!.!!.
      !!.!!!
  - name: catches rays that stop at a visited place when heading up
    input: |
      6
      !!!!.!
      *!.!!!
      !*..#!
      ..!..*
      !.!!..
      !.#...
  - name: catches rays that stop at a visited place when heading left
    input: |
      9
      #!....!!!
      !..!...!!
      !.!.!.*..
      !.!.!..!!
      ..!..!...
      ..!.!..!.
      ..!...!!!
      .....#!..
      !!!.!.!.!
  - name: catches 0-1 search that marks states when queued
    input: |
      4
      !!.!
      ..#.
      ..!!
      #!..
  - name: catches 0-1 search that stops on first sight of the door
    input: |
      8
      !..!!!!*
      .!!!!...
      *!.!!#..
      *.!*.*!.
      .!!.*!!!
      #*!.!.!!
      !.!!!!!!
      *!!!....
  - name: catches rays that stop at a visited place when heading right
    input: |
      8
      ...!!...
      !!!.!...
      !.......
      ...!*!..
      ...#!...
      !*!..!.!
      !.....#.
      ..!..!!.
  - name: catches leaving the door in three directions only
    input: |
      5
      ...*!
      !.#..
      .....
      .#...
      !!...
  - name: catches 0-1 search that never revisits a state
    input: |
      7
      !.!!!.!
      ..!!!!!
      !*.....
      ..#.!..
      ..!!.!!
      !#.!!..
      .!.....
  - name: catches light passing a wall beside the door when heading down
    input: |
      11
      .!!!*!.!!!*
      !!*!!.!*!#.
      .*.!#**!*..
      .*.**!!!!!!
      .*!!!!!*!!.
      !!.!!!.!..*
      ..!.!!.*!.!
      .!*!!.*.!!!
      !!.!.!.!*!.
      !***.!*.!.!
      .*.!.!!!!!.
  - name: catches light passing a wall beside the door when heading up
    input: |
      14
      *!.*!......*..
      .!.!.*..*!...!
      *..!*!.!......
      !.....!.!*....
      ....!!...!.!!!
      .!**!.*.*..!!*
      *..*..!..!!.*#
      !*!*!.!..*!..!
      .!!*.**.!.*!!*
      !..!...!**!..!
      !!!*.!*.!.....
      ..!!!..!*!....
      ......#..!.**.
      *..!..!.......
  - name: catches light passing a wall beside the door when heading left
    input: |
      7
      !.*#.!!
      ...**.!
      !!!*!!!
      .!!!!!.
      .!...*.
      #!!..!.
      !!.!.!!
  - name: catches missing a door right beside the first when heading up
    input: |
      4
      ....
      ..#.
      ..#.
      ....
  - name: catches light passing a wall beside the door when heading right
    input: |
      12
      ...*!..!#*!!
      .!.!.!....#.
      ......!!*!!.
      .!.!.!..!!!!
      .!....!*.!..
      !.....!.!..!
      ..!...!*!.!.
      *!*!.!.!.!..
      .!!.*!!....!
      .....!......
      ......!....!
      .!.*..!..!.*
  - name: catches rays that stop at a visited place
    input: |
      7
      **.!!!.
      .!!....
      ..!!!..
      .!...!.
      .*#!...
      !.*!*.!
      !.#..!.
  - name: catches a plain queue that never revisits a state
    input: |
      9
      !.!*.!...
      !!......!
      !#.!!...*
      !!..*!.!#
      .....!!.*
      !..*!..!!
      !...!.!.!
      !.*..!...
      **!.!.!!.
  - name: catches never leaving the door heading up
    input: |
      5
      !..!.
      .!!*.
      .#...
      ..#.!
      !*...
  - name: catches light passing a wall beside a mirror when heading down
    input: |
      8
      !!..!*!.
      *..**...
      !..*#..!
      !!.!*!!.
      !...!.!.
      .!!.!.!!
      #*!!!.!.
      !**.!!*.
  - name: catches not passing a place that is next to a place or a door
    input: |
      9
      !.!!!!.*.
      !!!.!!!!!
      !!!.*!***
      ...*.!..*
      !!*#.**!#
      .**!*!*!!
      *.!.!.!!*
      !*.!!*!!!
      !!!!.!!*!
  - name: catches turning at walls when heading down
    input: |
      4
      !!!!
      .!*!
      #*#!
      !!.!
