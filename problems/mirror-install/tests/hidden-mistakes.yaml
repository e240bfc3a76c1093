# More houses found by searching against planted mistakes; none is in a visible set.
weight: 15
hidden: true
cases:
  - name: catches reading one arrival direction only
    input: |
      12
      .!..!!!*!...
      !!*..!!!.!..
      .*.*.!!!!.*.
      .!.!.*.!*!..
      !!.*..!!....
      *..........!
      !.!*!.!.!!!.
      !..!!.!.!...
      !.......#!.!
      .*.......!..
      !!*!.!*.!..!
      ....!.!!..#.
  - name: catches a plain queue that marks states when queued
    input: |
      5
      #!..*
      .....
      ..!#!
      .!!!.
      !!!!!
  - name: catches swapped deque ends, and two directions sharing a mark
    input: |
      5
      !..!!
      .!#..
      !!!..
      ..!.*
      .!*#*
  - name: catches a plain queue that stops on first sight of the door
    input: |
      10
      ..........
      ..*!...!.!
      ..!!.!!.#.
      ..!!.!!..!
      !*.......*
      .!..!!....
      ...!!.!!..
      .!..#!.!..
      ...!.*....
      *.....!...
  - name: catches missing a door right beside the first when heading right
    input: |
      4
      ....
      .##.
      ..!!
      ....
  - name: catches light wrapping round the house when heading up
    input: |
      12
      !*!!!!....!!
      !!..!!!!!.*.
      .!!!!.!.!!!.
      ..!*!.!!!!!*
      ..!!.!.!!.*.
      !.!.!.!.!..!
      !!.!.!....!!
      !!*.*.!!.!..
      !*#*!...#.*.
      ..!....!.*!!
      !...!.!!....
      .!.!!!!.!...
  - name: catches light passing a wall beside a mirror when heading right
    input: |
      8
      .....!.!
      **...#!*
      !.#!!*!!
      .!.!...!
      ...!.!*!
      !!...!.!
      *!!!!.!!
      !.**.!.*
  - name: catches a plain queue that stops at first arrival
    input: |
      10
      !...**.*!*
      !..!.*.*..
      **!..!!!..
      !!..!..!!*
      !*!*.**!!!
      .*!!*!!!.*
      .!*!!..!.!
      #..*!.!.!.
      !!*!.#..!*
      !!!*!!*!.*
  - name: catches light wrapping round the house when heading down
    input: |
      11
      .*!..!!*!#!
      .*.**!!*.**
      !.!*!!!*!.!
      !***.*.***.
      #*!!!*.*!.!
      **.*!***.*!
      !.!*.*!.!*.
      .*****.**!!
      !!!*!.!*!!!
      .*!!!*.*!!!
      .*!!!.!.!*.
  - name: catches missing a door right beside the first when heading down
    input: |
      4
      .!!*
      !..#
      .*!#
      **.!
  - name: catches a plain queue with two directions sharing a mark
    input: |
      14
      .*....!!...!*.
      !.*.!!!!.!..!.
      .....*..!#.*.!
      *!.!.!*!...!..
      .!!!...!!.*!..
      ..!..*!!.*.!!.
      .!.!..!!*.*...
      .!..*..!.*....
      !...!.....*.!.
      #..*....*..!..
      ......!*......
      .!!..!..!.!!**
      .!*!!.!....!*!
      .!..!.!.!*...*
  - name: catches rays that stop at a lit cell when heading down
    input: |
      9
      !.!!!!.*.
      !!!.!!!!!
      !!!.*!***
      ...*.!..!
      *!*#.**!#
      .**!*.*!!
      *.!.!.!!*
      **.!**!!!
      !!!!.!!*!
  - name: catches light passing a wall beside a mirror when heading up
    input: |
      9
      .#!*!.!!.
      **.*.*!**
      !.!*#*!.!
      .**.****.
      !!!!!.!*.
      *!!*!*.*.
      .*!.!*!.!
      !*******!
      !.......!
  - name: catches missing a door right beside the first when heading left
    input: |
      4
      *.*!
      .*.!
      ##*.
      ...*
  - name: catches missing a door right beside the first
    input: |
      12
      ....!...!*!.
      ..#.*!*.!.!*
      *.#..*!...**
      **!...!!*!!*
      !***!!!!.*..
      *.!**..!!!!*
      ....!.*.*.*.
      .*......**!*
      ..*..**.**!.
      *!.!..*..!!*
      .**.**..!**.
      ..!.***.!*!.
  - name: catches 0-1 search with two directions sharing a mark
    input: |
      4
      .*!*
      *.!#
      #!!.
      .!!!
  - name: catches rays that stop at a lit cell when heading left
    input: |
      5
      .!!*.
      #.!!.
      *#.!!
      !!.*.
      !.!.*
  - name: catches rays that stop at a lit cell when heading right
    input: |
      11
      .*!#!*!.!..
      .*!!!*.*!**
      !!!!!.!*!.!
      .*********.
      !.!*!.!*!.!
      **.***!*.**
      .*!.!*!.!.!
      .***!.!***!
      !*!!!*.*!.!
      !*.***.*.**
      !.!!..!*!.#
  - name: catches a mirror on every place when heading up
    input: |
      9
      !.!!!!.*.
      !!!.!!!!!
      !!!.*!.**
      ...*.!..*
      !!*#.**!#
      .**!*!*!!
      ..!.!.!!*
      !*.!!*!!!
      !!!!.!!*!
  - name: catches charging a mirror for leaving the door heading up
    input: |
      4
      !.!.
      .*!.
      ..#!
      #!.*
