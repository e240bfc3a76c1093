hidden: true
cases:
  - input: |
      10 3 -
      2 9 4 - *
  - input: |
      -5
      1 2
      1 2 3 4 + + +
