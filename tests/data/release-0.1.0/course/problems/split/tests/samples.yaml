cases:
  - input: 10
  - input: 1
