weight: 20
cases:
  - input: 1 3 2
  - input: 4 9 7 5
