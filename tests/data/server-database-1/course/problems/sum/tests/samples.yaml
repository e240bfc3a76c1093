weight: 40
cases:
  - input: 1 2
  - input: 30 40
