# The official sample of Baekjoon 2151.
weight: 5
cases:
  - input: |
      5
      ***#*
      *.!.*
      *!.!*
      *.!.*
      *#***
    output: 2
